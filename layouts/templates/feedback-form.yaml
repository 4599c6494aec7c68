# What a playtester fills in after a game. The three lists can be replaced under `with`.
defaults:
  name: $game_name
  title: Playtest feedback
  text: Be frank. What did not work helps more than what did.
  blanks: Your name, Date, Players, Minutes, Your score
  ratings: I had fun, The rules were clear, My choices mattered, It was the right length, I would play again
  scale: Not at all, Very much
  questions: What was the best moment?, What was confusing or slow?, What one thing would you change?, Which piece seemed too strong or too weak?
  colour: accent
elements:
  - column:
      - row:
          - {text: $name, font: display, size: 26, min_size: 10, line_height: 1.05, colour: $colour 125%, grow: 1}
          - {text: $title, bold: true, case: upper, spacing: 8%, size: 10, colour: auto, fill: $colour, radius: 2, padding: [2, 4], height: 9}
        gap: 5
      - row:
          - {text: $text, italic: true, size: 11, grow: 1}
          - {text: v$game_version, size: 9, colour: ink 75%, if: len(game_version)}
        gap: 4
      - row:
          - column: [{shape: line, height: 0.5, stroke: ink 60%}, {text: $item, size: 8.5, colour: ink 75%}]
            each: $blanks
            width: 5%
            grow: ${2.4 if item_number = 1 else 1}
            gap: 0.5
        padding: [7, 0, 0, 0]
        gap: 4
      - column:
          - row: [{text: $item, each: $scale, size: 8.5, italic: true}]
            align: justify
            box: [0, 0, 100%, 5]
            padding: [0, 1, 0, 106]
          - row:
              - {text: $item, size: 11, grow: 1}
              - {text: $mark, each: 5, as: mark, width: 7, height: 7, radius: 50%, fill: white, stroke: $colour, size: 9, colour: $colour 125%, align: center}
            each: $ratings
            fill: ${join(colour, " 9%") if item_number % 2 else "white"}
            radius: 2
            padding: [1.5, 4]
            height: 10
            gap: 7.5
        if: len(ratings)
      - column:
          - {text: $item, bold: true, size: 12, colour: $colour 125%}
          - {shape: rect, grow: 1, radius: 2, stroke: $colour 50%}
        each: $questions
        grow: 1
        gap: 1.2
    gap: 4
    padding: 0.5
