# One back for all three decks. A deck changes these values under `with`.
defaults: {deck: $game_name, tone: accent}
elements:
  - {shape: rect, fill: cream}
  - {shape: rect, box: [6%, 4.3%, 88%, 91.4%], radius: 2, fill: $tone 14%, stroke: $tone, stroke_width: 0.5}
  - stack:
      - {image: art/valley.svg, fit: cover, focus: [70%, 50%]}
      - {image: art/barge.svg, fit: cover}
    box: [13%, 22%, 74%, 40%]
    clip: ellipse
    stroke: $tone
    stroke_width: 0.8
    if: edition != "plain"
  - {text: $deck, style: title, size: 13%, colour: $tone, box: [11%, 66%, 78%, 13%], align: center, valign: middle}
