# One place of a map: a ring round its icon, or round the symbol of its colour.
defaults: {colour: "", icon: "", symbol: ""}
elements:
  - {shape: circle, box: [2%, 2%, 96%, 96%], fill: white, stroke: ink, stroke_width: 6%}
  - {shape: circle, box: [12%, 12%, 76%, 76%], fill: $colour, stroke: $colour 130%, stroke_width: 2%, if: colour}
  - {shape: circle, box: [24%, 24%, 52%, 52%], fill: accent, if: not (colour or icon)}
  - {icon: $icon, box: [22%, 22%, 56%, 56%], colour: auto}
  - {icon: $symbol, box: [26%, 26%, 48%, 48%], colour: auto, if: not icon}
  # With an icon in the middle, the symbol moves to the rim.
  - {icon: $symbol, box: [60%, 60%, 40%, 40%], padding: 7%, radius: 50%, fill: white, stroke: ink, stroke_width: 3%, if: icon}
