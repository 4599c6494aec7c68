# A supply's id names its icon and its colour, in every language.
- {shape: rect, fill: cream}
- {icon: $id, box: [3.5, 3.5, 7, 7]}
- {text: $name, style: title, size: 15, box: [12.5, 3.5, 28, 7], valign: middle}
- {shape: circle, box: [5.2, 15, 34, 34], fill: $id 55%, stroke: $id, stroke_width: 0.8}
- {icon: $id, box: [12.2, 22, 20, 20], shadow: 0.5}
- {text: $note, box: [3.5, 52, 37.5, 7], size: 8.5, italic: true, align: center, valign: middle}
