# One page that pitches a game to a publisher. Each part closes up if it has nothing to show.
defaults:
  name: $game_name
  tagline: ""
  time: ""
  age: ""
  text: $about
  hooks: ""
  steps: ""
  hooks_title: Why it stands out
  steps_title: How it plays
  contents_title: In the box
  player_word: player
  players_word: players
  contact: ""
  link: ""
  image: ""
  pieces: $main_deck
  board: $main_board
  colour: accent
elements:
  - column:
      - column:
          - {text: $name, font: display, size: 38, min_size: 14, line_height: 1.05, colour: auto}
          - {text: $tagline, italic: true, size: 14, colour: auto}
        fill: $colour
        radius: 3
        padding: [6, 8]
        gap: 1
        align: center
      - row:
          - row: [{icon: meeple, height: 7, colour: $colour 120%}, {text: "$players ${player_word if players = 1 else players_word}", bold: true, size: 12}]
            if: len(players)
            gap: 2
          - row: [{icon: hourglass, height: 7, colour: $colour 120%}, {text: $time, bold: true, size: 12}]
            if: len(time)
            gap: 2
          - row: [{icon: person, height: 7, colour: $colour 120%}, {text: $age, bold: true, size: 12}]
            if: len(age)
            gap: 2
        if: len(players) + len(time) + len(age)
        height: 8
        gap: 12
        align: center
      - {text: $text, size: 12, min_size: 9, line_height: 1.3, align: center, padding: [0, 8]}
      - stack:
          - {shape: rect, fill: $colour 9%, radius: 3}
          - {image: $image, fit: cover, radius: 3}
          - piece: $board
            box: ${"3%, 5%, 66%, 78%" if len(pieces) else "3%, 5%, 94%, 90%"}
            rotate: ${-2 if len(pieces) else 0}
            if: not image
          - piece: $pieces
            fan: ${3 if len(board) else 5}
            box: ${"46%, 36%, 52%, 60%" if len(board) else "4%, 7%, 92%, 86%"}
            valign: ${"bottom" if len(board) else "middle"}
            if: not image
        if: len(image) + len(board) + len(pieces)
        grow: 1
      - row:
          - column:
              - {use: page-heading, with: {words: $hooks_title}}
              - row: [{icon: round-star, box: [0, 0.3, 3.6, 3.6], colour: $colour}, {text: $item, size: 10, grow: 1}]
                each: $hooks
                gap: 1.8
                valign: top
            if: len(hooks)
            width: ${35 if len(hooks) and len(steps) else 56}%
            gap: 1.8
          - column:
              - {use: page-heading, with: {words: $steps_title}}
              - row: [{text: $item_number, width: 3, bold: true, size: 10, colour: $colour 125%}, {text: $item, size: 10, grow: 1}]
                each: $steps
                gap: 1.8
                valign: top
            if: len(steps)
            width: ${35 if len(hooks) and len(steps) else 56}%
            gap: 1.8
          - column:
              - {use: page-heading, with: {words: $contents_title}}
              - grid: [{text: '**${item["count"]}** × ${item["name"]}', each: $components, size: 10}]
                columns: ${1 if len(hooks) and len(steps) else 2 if len(hooks) or len(steps) else 4}
                gap: 0.8
                align: left
            if: len(components)
            grow: 1
            gap: 1.8
        gap: 7
        valign: top
      - row:
          - column:
              - {text: $designer, bold: true, size: 13, colour: $colour 125%}
              - {text: $contact, size: 10}
              - {text: $link, size: 10}
            grow: 1
            valign: middle
          - {qr: $link, width: 22, height: 22}
        if: len(designer) + len(contact) + len(link)
        fill: $colour 9%
        radius: 3
        padding: [3, 6]
    gap: 4.5
    padding: 0
