# How the studio offers each key of an element. A key that is not listed gets a plain box under More.
#   control  words, colour, flag, choice, picture, icon, parts, condition, pairs, font, style, template, piece
#   group    content, look (the default), place or when
#   common   the kinds of element on which it shows without opening More, or all
#   usual    what holds when it is left empty;  step  what an arrow key adds
keys:
  text: {label: Words, control: words, group: content}
  image: {label: Picture, control: picture, group: content}
  icon: {label: Icon, control: icon, group: content}
  shape: {label: Shape, control: choice, group: content, choices: [rect, ellipse, circle, hex, polygon, star, line, trim, path]}
  pips: {label: Spots, group: content, step: 1}
  qr: {label: Address, control: words, group: content}
  use: {label: Template, control: template, group: content}
  with: {label: Values, control: pairs, group: content, common: all}
  piece: {label: Piece, control: piece, group: content}
  face: {label: Side, control: choice, group: content, choices: [front, back], usual: front, common: all}
  fan: {label: How many, group: content, step: 1, common: all}
  spread: {label: Spread, group: content, step: 5}
  spaces: {label: Spaces, control: choice, group: content, choices: [square, hex, flat-hex]}
  track: {label: Route, control: choice, group: content, choices: [zigzag, loop, spiral]}
  grid: {label: Across x down, group: content}
  numbers: {label: Numbers, group: content, usual: 1..30, common: all}
  start: {label: Start, control: choice, group: content, choices: [top-left, top-right, bottom-right, bottom-left], usual: top-left, common: all}
  arrows: {label: Arrows, control: choice, choices: ["true", "false"], usual: "true"}
  data: {label: Table, group: content}
  cell: {label: Each space, control: template, group: content}
  where: {label: Spaces where, group: content}
  terrain: {label: Edges, group: content}
  terrains: {label: Terrains, control: pairs, group: content}
  regions: {label: Regions, group: content, common: all}
  roads: {label: Roads, group: content, common: all}
  features: {label: Features, group: content, common: all}
  road_colour: {label: Road colour, control: colour}
  map: {label: Places, group: content}
  routes: {label: Routes, group: content, common: all}
  place: {label: Each place, control: template}
  slot: {label: Each slot, control: template}
  symbols: {label: Symbols, control: pairs}
  sides: {label: Sides, group: content, step: 1}
  columns: {label: Columns, group: content, step: 1, common: all}

  style: {label: Style, control: style}
  font: {label: Font, control: font, usual: body, common: all}
  size: {label: Size (pt), usual: 9, step: 1, common: all}
  min_size: {label: Shrink to, usual: 6, step: 0.5, help: "The smallest size, in points, for a text that does not fit"}
  colour: {label: Colour, control: colour, usual: ink, common: all}
  bold: {label: Bold, control: flag, common: all}
  italic: {label: Italic, control: flag, common: all}
  underline: {label: Underline, control: flag}
  case: {label: Capitals, control: choice, choices: [upper, lower, small caps, none]}
  align: {label: Across, control: choice, choices: [left, center, right, justify], common: [text, row, column]}
  valign: {label: Down, control: choice, choices: [top, middle, bottom, justify], common: [text, row, column]}
  spacing: {label: Letter gap, usual: 0, step: 0.02}
  line_height: {label: Line height, usual: 1.2, step: 0.05}
  outline: {label: Outline, control: colour}
  outline_width: {label: Outline width, step: 0.1}
  wrap: {label: Wrap, control: choice, choices: ["true", "false"], usual: "true"}
  rich: {label: Tags, control: flag, help: "Read tags for colour and underline inside the text"}
  direction: {label: Direction, control: choice, choices: [up, down], usual: across}
  replace: {label: Replace words, control: pairs, usual: "Add a word…"}
  highlight: {label: Keywords and their styles, control: pairs, usual: "Add a keyword…"}
  fit: {label: Fit, control: choice, choices: [contain, cover, stretch], common: all}
  zoom: {label: Zoom, usual: 1, step: 0.1}
  focus: {label: Keep in the middle, control: parts, parts: [Across, Down], usual: "50%, 50%", step: 5}
  clip: {label: Cut to, control: choice, choices: [rect, ellipse, circle, hex, star, triangle, diamond, pentagon, polygon, trim], common: [image]}
  tint: {label: Tint, control: colour}
  bleed: {label: Bleed, usual: 0, step: 1}
  fill: {label: Fill, control: colour, common: [shape, text, row, column, grid, stack, spaces, track]}
  gradient: {label: Gradient angle, usual: 90, step: 15}
  stroke: {label: Line, control: colour, common: [shape, row, column, grid, stack, spaces, track]}
  stroke_width: {label: Line width, usual: 0.3, step: 0.1, common: [shape]}
  dash: {label: Dashes, usual: "such as 2, 1"}
  radius: {label: Corners, usual: 0, step: 0.5, common: [shape, image]}
  padding: {label: Padding, usual: 0, step: 0.5, common: [row, column, grid, stack]}
  gap: {label: Gap, usual: 0, step: 0.5, common: [row, column, grid, spaces, track]}
  shadow: {label: Shadow, usual: "in mm", step: 0.25}
  shadow_colour: {label: Shadow colour, control: colour}
  opacity: {label: Opacity, usual: 100%, step: 5}

  box: {label: Place and size in mm, control: parts, group: place, parts: [Left, Top, Width, Height], step: 0.5}
  width: {label: Width, group: place, step: 0.5}
  height: {label: Height, group: place, step: 0.5}
  grow: {label: Grow, group: place, usual: 0, step: 1, help: "Its share of the spare room in its row or column"}
  rotate: {label: Turn (°), group: place, usual: 0, step: 15, common: all}
  if: {label: Show, control: condition, group: when, common: all}
  each: {label: Repeat, group: when, help: "A number, or a list with commas"}
  as: {label: Call each, group: when, usual: item}

# What each kind is like when it is added. `size` is its share of the face's width and height; with one share it is square.
examples:
  text: {help: "Words, which shrink to fit", size: [0.6, 0.1], values: {text: Your words, size: 12, align: center, valign: middle}}
  image: {help: A picture from this computer, size: [0.6], values: {}}
  icon: {help: One of some four thousand, size: [0.2], values: {icon: round-star}}
  shape: {help: "A panel, a circle, a star or a line", size: [0.4, 0.2], values: {shape: rect, fill: accent 25%}}
  pips: {help: A number as on a die, size: [0.25], values: {pips: 5}}
  row: {help: Things side by side, size: [0.6, 0.1], values: {row: [{icon: two-coins}, {text: "3", size: 12}], gap: 1, align: center}}
  column: {help: Things one under another, size: [0.6, 0.2], values: {column: [{text: Heading, bold: true}, {text: Your words}], gap: 1}}
  grid: {help: Things in equal cells, size: [0.4], values: {grid: [{icon: round-star, each: 4}], gap: 1}}
  stack: {help: Things on top of each other, size: [0.2], values: {stack: [{shape: circle, fill: accent}, {text: "1", size: 14, bold: true, colour: auto}]}}
  qr: {help: A link that phones can scan, size: [0.35], values: {qr: "https://example.org"}}
  spaces: {help: Squares or hexagons, size: [0.8], values: {spaces: square, grid: 5x5}}
  track: {help: Numbered spaces along a route, size: [0.8, 0.3], values: {track: zigzag, grid: 6x2}}
  terrain: {help: "Land, water and roads", size: [0.7], values: {terrain: [field, water, water, field]}}
  map:
    help: Places joined by routes
    size: [0.9, 0.6]
    values:
      map: [{name: Harbour, x: 10, y: 10}, {name: Market, x: 45, y: 35}]
      routes: [{from: Harbour, to: Market, length: 2}]
  piece: {help: A picture of another piece, size: [0.5], values: {}}
  use: {help: A template that pieces share, size: [0.4], values: {use: token, with: {name: Token, icon: round-star}}}
