# What each print shop makes, at 300 dpi. `margin` is the pixels past the cut on each side.
# `size` is the cut size, lying as the shop's template does. `pixels` is given where the template
# is not simply that size and the margins. Of two that are alike, the one with a piece's `kind` wins.
gamecrafter:
  name: The Game Crafter
  margin: 37.5
  products:
    Poker Deck: {size: 2.5x3.5in}
    Bridge Deck: {size: 2.25x3.5in}
    Business Deck: {size: 2x3.5in}
    Domino Deck: {size: 1.75x3.5in}
    Tarot Deck: {size: 2.75x4.75in}
    Jumbo Deck: {size: 3.5x5.5in}
    Mini Deck: {size: 1.75x2.5in}
    Micro Deck: {size: 1.25x1.75in}
    US Game Deck: {size: 56x87, pixels: [750, 1125]}
    Small Square Deck: {size: 2.5in}
    Euro Square Deck: {size: 70, pixels: [900, 900]}
    Square Deck: {size: 3.5in}
    Small Square Tile: {size: 2in, kind: tile}
    Medium Square Tile: {size: 2.5in, kind: tile}
    Small Square Chit: {size: 0.5in}
    Medium Square Chit: {size: 0.75in}
    Large Square Chit: {size: 1in}
    Small Circle Chit: {size: 0.5in, shape: round}
    Medium Circle Chit: {size: 0.75in, shape: round}
    Large Circle Chit: {size: 1in, shape: round}
    Mini Hex Tile: {size: 1.25x1.08in, shape: hex, pixels: [450, 450]}
    Small Hex Tile: {size: 2x1.73in, shape: hex, pixels: [675, 600]}
    Medium Hex Tile: {size: 2.5x2.17in, shape: hex, pixels: [825, 750]}
    Large Hex Tile or Hex Deck: {size: 3.75x3.25in, shape: hex, pixels: [1200, 1050]}
    Domino Board or Mat: {size: 4x8in}
    Square Mat: {size: 8in}
    Accordion Board: {size: 8x16in}
mpc:
  name: MakePlayingCards
  margin: 36
  products:
    poker cards: {size: 2.5x3.5in}
    63 x 88 mm game cards: {size: 63x88, pixels: [816, 1110]}
    US game cards: {size: 56x87, pixels: [732, 1101]}
    mini American cards: {size: 41x63, pixels: [555, 816]}
    mini European cards: {size: 44x67, pixels: [591, 864]}
    bridge cards: {size: 2.25x3.5in}
    business cards: {size: 2x3.5in}
    domino cards: {size: 1.75x3.5in}
    tarot cards: {size: 2.75x4.75in}
    jumbo cards: {size: 3.5x5in}
    mini cards: {size: 1.75x2.5in}
    micro cards: {size: 1.25x1.75in}
    small square cards: {size: 2in}
    2.5 in square cards: {size: 2.5in}
    70 mm square cards: {size: 70, pixels: [897, 897]}
    3.5 in square cards: {size: 3.5in}
