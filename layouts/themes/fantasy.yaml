about: A deep frame edged with gold, with parchment and shields.
colour: "#6b2d2a"

let:
  gold: '"#d2b064"'
  paper: '"#f8efd9"'
  ink: '"#2e2013"'
  strong: join(tone, " 150%")
  text_font: '"alegreya"'
  line_font: text_font
  figure_font: '"cinzel"'
  headline_font: '"cinzel"'

front:
  - {part: frame}
  - padding: 4.4
    gap: 1.3
    column:
      - note: The cost, as a jewel beside the title's banner
        gap: 1
        align: <<"center" if bare or not title else "">>
        row:
          - for: cost
            height: 10
            width: <<"" if symbolic or cost > 1 else 10>>
            column:
              - {text: <<cell>>, when: not symbolic, font: cinzel, bold: true, size: 14, line_height: 0.9, colour: <<ink>>}
              - {part: symbol_cost, font: cinzel, bold: true, colour: <<ink>>}
              - {text: <<label>>, when: cost > 1, size: 6.5, colour: <<ink>>}
            fill: ["#f7e7b0", <<gold>>]
            stroke: <<gold>> 140%
            radius: 50%
            padding: [0.5, <<2 if cost > 1 else 1.2>>]
            align: center
            valign: middle
          - for: title
            when: not bare
            grow: 1
            stack:
              - {part: ribbon, fill: [<<paper>>, "#ecdcb2"], points: "4% 0, 96% 0, 100% 50%, 96% 100%, 4% 100%, 0 50%"}
              - text: <<cell>>
                font: cinzel
                bold: true
                colour: <<ink>>
                line_height: 1
                padding: [2.2, 3]
                size: {by: filled, under 14: <<12 if cost else 14>>, under 24: 10.5, else: 9}
      - grow: 1
        gap: 1.3
        <<beside>>:
          - note: The window for the picture
            part: picture_place
            stack:
              - {shape: rect, fill: [<<paper>>, <<tone>> 35%], gradient: radial}
              - {part: picture}
              - {shape: rect, stroke: <<gold>>, stroke_width: 0.5}
          - grow: <<words_share>>
            gap: 1.3
            column:
              - row: [{for: type, text: <<cell>>, font: marcellus, size: {by: length("type"), under 26: <<8.5 if title and not bare else 12>>, else: 7}, align: center, case: upper, spacing: 8%, colour: "#f5e3ad"}]
                gap: 3
                align: center
              - note: The scroll
                grow: 1
                fill: [<<paper>>, <<paper>>, "#ead8ab"]
                stroke: <<gold>>
                stroke_width: 0.5
                radius: 1.2
                padding: <<2.2 if picture else 3>>
                gap: <<1.2 if picture else 2.4>>
                align: center
                valign: middle
                column:
                  - {part: flourish}
                  - {part: contents}
                  - {for: answer, text: <<labelled>>, font: alegreya, size: 10, colour: <<ink>>, fill: <<gold>> 45%, radius: 1, padding: 1.5}
                  - {part: flourish}
      - note: The numbers, on shields
        leads: text art lines
        part: number_strip
        let: {each_number: '"shield"'}
      - {part: small_print, let: {ink: '"#f5e3ad"'}}

back:
  - when: theme_back or back_text
    stack:
      - {part: frame, let: {tone: colour}}
      - {shape: polygon, sides: 4, box: [7%, 5%, 86%, 90%], fill: <<colour>> 115%, stroke: <<gold>>, stroke_width: 0.4, when: not back_text}
      - {shape: star, sides: 4, box: [32%, 9%, 36%, 82%], fill: <<gold>> 120%, when: not back_text and not landscape}
      - {shape: star, sides: 32, width: <<side * 0.74>>mm, fill: <<gold>>, when: not back_text}
      - {shape: circle, width: <<side * 0.62>>mm, fill: <<colour>> 150%, stroke: "#f7e7b0", when: not back_text}
      - text: <<back_words>>
        width: <<"80%" if back_text else join(side * 0.52, "mm")>>
        height: <<"80%" if back_text else join(side * 0.38, "mm")>>
        font: <<"alegreya" if back_text else "cinzel">>
        bold: true
        size: 16
        line_height: 1.1
        colour: "#f7e7b0"
  - {for: back_art, image: <<cell>>}

parts:
  frame:
    - {shape: rect, fill: [<<tone>> 145%, <<tone>> 168%], note: The frame}
    - {shape: rect, box: [2.7, 2.7, <<width - 5.4 * scale>>mm, <<height - 5.4 * scale>>mm], stroke: <<gold>>, stroke_width: 0.35, radius: 2}
  ribbon: {shape: polygon, stroke: <<gold>>, stroke_width: 0.5}
  flourish:
    when: (art_gaps or not picture) and not (ability or line or answer or (tiled and number))
    leads: text title
    if: <<length("text ability line flavour")>> < 150 and not <<length("picture")>>
    gap: 1.2
    align: center
    row:
      - {shape: rect, width: 11, height: 0.25mm, fill: <<gold>> 125%}
      - {shape: star, sides: 4, width: 3.2, height: 3.2, fill: <<strong>>}
      - {shape: rect, width: 11, height: 0.25mm, fill: <<gold>> 125%}
  shield:
    for: number
    align: center
    gap: 0.3
    column:
      - width: {by: filled, under 3: 9.5, under 5: 13, else: 20}
        height: 9
        stack:
          - {shape: path, path: M0 1 Q3 1 5 0 Q7 1 10 1 L10 5 Q10 9 5 11 Q0 9 0 5 Z, width: 100%, height: 100%, fill: [<<paper>>, <<gold>> 70%], stroke: <<gold>>}
          - {text: <<cell>>, font: cinzel, bold: true, size: 13, line_height: 1, colour: <<ink>>, padding: [0, 0.8, 1, 0.8]}
      - {text: <<label>>, font: marcellus, size: 7.5, line_height: 1, colour: "#f5e3ad"}
  crowded_number: {for: number, text: <<labelled>>, size: 7, colour: "#f5e3ad"}
