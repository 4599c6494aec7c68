# A plain page: a title over a picture and a text. Any of them can be left out.
defaults: {name: $game_name, image: "", text: "", colour: accent}
elements:
  - column:
      - {text: $name, font: display, size: 28, colour: $colour 125%, line_height: 1.05}
      - {shape: line, height: 1, stroke: $colour, stroke_width: 0.7}
      - {image: $image, height: 40%}
      - {text: $text, size: 12, line_height: 1.35}
    gap: 4
