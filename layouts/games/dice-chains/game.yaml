format: 1
name: Dice Chains
version: "1.0"
players: 2-5
about: Roll, place and cover dice to build the largest connected group of your colour.

colours:
  accent: "#0f6a80"
  ink: "#18282e"
  red: "#c62838"
  blue: "#1f5fbf"
  green: "#1d7a3e"
  orange: "#c95f00"
  purple: "#7238a8"

icons:
  chain: {icon: linked-rings, colour: accent}
  # Each colour's pips have a shape of their own, for players who cannot tell the colours apart.
  red: {icon: hearts, colour: red}
  blue: {icon: plain-circle, colour: blue}
  green: {icon: clubs, colour: green}
  orange: {icon: round-star, colour: orange}
  purple: {icon: health-normal, colour: purple}

fonts: {display: righteous}

styles:
  heading: {font: display, size: 17, colour: accent, valign: bottom}
  note: {size: 11, line_height: 1.15}

lookups:
  grid: &grid 15x13   # the mat's squares, for play.py too
  choices:   # where the designer's description was silent; rules.md prints these
    last_die: If you have only one die left, roll it alone and place it.
    ties: Players who tie share the win.
    cover: A die that covers must still match each of your own dice beside it.

templates:
  die:   # one $face in the colour $name
    - {shape: rect, fill: $name 24%}
    - {pips: $face, if: len(face) = 1, icon: $name, box: [11%, 11%, 78%, 78%]}
    - {icon: $face, if: len(face) > 1, padding: 20%, colour: $name}
    - {icon: $name, if: len(face) > 1, box: [7%, 7%, 17%, 17%]}

components:
  dice:
    kind: dice
    size: 14   # for blank dice of 16 mm
    faces: [1, 2, 3, 4, 5, 6]   # to change a face, put an icon's name in place of its number
    combine: {name: [red, blue, green, orange, purple]}
    copies: 14
    front: die

  mat:
    kind: mat
    size: 360x258
    front:
      - {shape: rect, box: [0, 0, 72, 100%], fill: accent 9%}
      - spaces: square
        grid: *grid
        box: [81, 12, 270, 234]   # 18 mm a square, which leaves room round a die
        fill: ${"accent 7%" if (column + row) % 2 else "white"}
        stroke: accent 55%
      - {shape: rect, box: [79, 10, 274, 238], radius: 3, stroke: accent, stroke_width: 1.2}
      - {use: templates/lessons.yaml, box: [9, 10, 55, 238]}

  rules:
    kind: rules

tracker:
  settings:
    placing:   # the designer would like everyone to place equally many dice
      choice: [usual, single, all]
      about: With single, a double places one die. With all, play goes on until every die is placed.
  player:
    dice: {start: 14, min: 0, label: Dice left, icon: cubes}
    doubles: {min: 0, icon: rolling-dices}     # do they decide the game? See: punchboard plays
    chain: {min: 0, step: scoring, label: Largest group}
  actions:
    place: {add: {dice: -1}, label: Place a die, icon: dice-six-faces-five}
    double: {add: {dice: '-1 if placing == "single" else -2', doubles: 1}, label: Place a double, icon: rolling-dices}
  rolls:
    two: {dice: {component: dice, count: 2}, label: Roll two dice}
    one: {dice: {component: dice}, label: Roll a last die}
  end:
    if: dice == 0 and (placing != "all" or count(dice > 0) == 0)
    at: turn_start
    why: A player starts a turn with no dice.
  score: chain
