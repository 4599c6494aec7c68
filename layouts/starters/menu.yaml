# The components of game.yaml, in the order and the words in which the studio offers them.
cards: {title: A deck, about: "Poker-size cards, with a back", shown: 2}
tokens: {title: Tokens, about: "Coins, goods and markers", shown: 3}
dice: {title: Dice, about: Stickers for blank dice, shown: 3}
tiles: {title: Tiles, about: Hexagons to lay on the table, shown: 2}
standees: {title: Standees, about: Figures that fold and stand, shown: 3}
board: {title: A board, about: With a track round its edge}
mats: {title: Player mats, about: A place for everything}
screens: {title: Screens, about: To hide a player's goods}
box: {title: A box, about: Made to fit your cards}
rules: {title: Rules, about: Written beside their pages}
sell_sheet: {title: A sell sheet, about: One page for a publisher}
feedback_form: {title: A feedback form, about: For your playtesters}
