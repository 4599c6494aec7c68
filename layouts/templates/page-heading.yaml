# A heading over a thin line, as the sell sheet has them.
defaults: {words: "", colour: accent}
elements:
  - column:
      - {text: $words, bold: true, size: 13, colour: $colour 125%}
      - {shape: line, height: 0.6, stroke: $colour 45%}
    gap: 0.6
