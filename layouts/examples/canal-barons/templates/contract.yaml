- {shape: rect, fill: cream}
- column:
    - {text: '${cell("from")}', style: title, size: 13}
    - {text: '${words["to"]}', italic: true, size: 8, line_height: 0.9}
    - {text: $to, style: title, size: 13}
  box: [3.5, 4, 37.5, 15]
  align: center
# The real board at 15% of its size, with a pin in each of the two towns
- stack:
    - {piece: board}
    - {shape: rect, fill: white, opacity: 45%}
    - shape: circle
      each: ['${cell("from")}', $to]
      box: ['${towns[item]["x"] * 0.15 - 1.7}', '${towns[item]["y"] * 0.15 - 1.7}', 3.4, 3.4]
      fill: clay 135%
      stroke: white
      stroke_width: 0.5
      shadow: 0.3
  box: [3.5, 20.5, 37.5, 27]
- stack: [{text: $points, style: title, size: 16, colour: white}]
  box: [17.5, 49, 9.5, 11]
  clip: hex
  fill: accent
