# What the studio adds to a game. Each component is copied, with the files that it names.
format: 1
name: Your game
components:
  cards:
    data: cards.csv
    theme_back: true
  tokens:
    kind: token
    data: tokens.csv
  dice:
    kind: dice
    data: dice.csv
  tiles:
    kind: tile
    shape: hex
    size: 45
    data: tiles.csv
  standees:
    kind: standee
    size: 22x34
    data: standees.csv
  board:
    kind: board
    data: board.csv
    front:
      - {shape: rect, fill: $colour 7%}
      - track: loop
        grid: 9x9
        box: [3%, 3%, 94%, 94%]
        fill: ${join(colour, " 25%") if space % 4 = 1 else "white"}
        stroke: $colour
      - column:
          - {icon: $icon, height: 44%, colour: $colour 45%}
          - {text: $name, font: display, bold: true, size: 7%, colour: $colour 140%}
          - {text: $text, size: 2.4%}
        box: [20%, 20%, 60%, 60%]
        gap: 3
        align: center
        valign: middle
  mats:
    kind: mat
    data: mats.csv
  screens:
    kind: screen
    data: screens.csv
  box:
    kind: box
    holds: cards
    data: box.csv
  rules:
    kind: rules
    text: rules.md
  sell_sheet:
    kind: page
    data: sell-sheet.csv
    front: sell-sheet
  feedback_form:
    kind: page
    data: feedback-form.csv
    front: feedback-form
