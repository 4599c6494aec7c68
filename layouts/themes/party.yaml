about: Loud colour, confetti and big words in a speech bubble.
colour: "#e5356f"

let:
  ink: '"#1c1a24"'
  strong: join(tone, " 135%")
  yellow: '"#ffd83d"'
  text_font: '"righteous" if alone or terse or not (text or ability or number or picture) else "body"'
  figure_font: '"righteous"'
  bold_figures: false
  headline_font: '"righteous"'
  largest: 11.5 if picture else 25 if alone and not line else 20

front:
  - part: ground
  - padding: 4.2
    gap: 1.8
    column:
      - gap: 1.5
        row:
          - grow: 1
            gap: 1
            column:
              - for: title
                when: not bare
                text: <<cell>>
                font: righteous
                colour: white
                outline: <<ink>>
                outline_width: 0.45
                line_height: 1
                size: {by: filled, under 11: 23, under 22: 17, else: 13}
              - row: [{for: type, text: <<cell>>, size: <<8 if title and not bare else 12>>, bold: true, case: upper, spacing: 6%, colour: white, fill: <<ink>>, radius: 2, padding: [0.3, 2]}]
                gap: 1
          - for: cost
            when: not symbolic
            width: 13.5
            height: 13.5
            rotate: 10
            stack:
              - {shape: star, sides: 12, fill: <<yellow>>, stroke: <<ink>>, stroke_width: 0.45}
              - column: [{text: <<cell>>, font: righteous, size: 17, line_height: 0.9, colour: <<ink>>}, {text: <<label>>, when: cost > 1, size: 6}]
                padding: 2.2
          - for: cost
            part: sticker
            column: [{part: symbol_cost, font: righteous, colour: <<ink>>}]
            height: 11
            padding: [0, 1.2]
            align: center
            valign: middle
      - grow: 1
        gap: 2
        <<beside>>:
          - note: The picture, stuck on askew
            part: picture_place
            fill: white
            stroke: <<ink>>
            stroke_width: 0.6
            radius: 1
            rotate: -2.5
            padding: 1.3
            stack:
              - {part: picture}
          - note: The bubble and its tail
            if: <<has_words>>
            grow: <<words_share>>
            column:
              - part: sticker
                fill: white
                radius: <<3.5 if picture else 6>>
                grow: 1
                padding: <<2.4 if picture else 3.6>>
                gap: <<1.2 if picture else 2.2>>
                align: center
                valign: middle
                column: [{part: contents}]
              - when: not picture
                height: 4
                stack:
                  - {shape: polygon, box: [9, -0.5mm, 8, 4.8], points: "0 0, 0 100%, 100% 0", fill: white}
                  - {shape: line, box: [9, 0, 7.2, 4.3], points: "0 0, 0 100%, 100% 0", stroke: <<ink>>, stroke_width: 0.6}
      - {for: answer, text: <<labelled>>, part: sticker, size: 10.5, colour: <<ink>>, align: center, padding: 1.5}
      - {leads: text art lines, part: number_strip, let: {each_number: '"button"'}}
      - {part: small_print, let: {ink: '"auto"'}}

back:
  - when: theme_back or back_text
    stack:
      - {part: ground, let: {tone: colour}}
      - {shape: star, sides: 14, width: <<side * 0.9>>mm, fill: <<yellow>>, stroke: <<ink>>, stroke_width: 0.6, when: not back_text}
      - {part: sticker, shape: rect, width: 84%, height: 60%, radius: 6, when: back_text}
      - text: <<back_words>>
        width: <<"76%" if back_text else join(side * 0.62, "mm")>>
        height: <<"54%" if back_text else join(side * 0.4, "mm")>>
        rotate: <<"" if back_text else -8>>
        font: righteous
        size: 24
        line_height: 1
        colour: <<ink>>
  - {for: back_art, image: <<cell>>}

parts:
  sticker: {fill: <<yellow>>, stroke: <<ink>>, stroke_width: 0.6, radius: 3}
  ground:
    - {shape: rect, fill: <<tone>> 92%}
    - note: Confetti
      shape: circle
      each: 26
      box: ["${item * 37 % 97}%", "${item * 61 % 96}%", "${2 + item % 3 * 1.4}", "${2 + item % 3 * 1.4}"]
      fill: <<tone>> ${62 if item % 2 else 112}%
  button:
    for: number
    grow: 1
    fill: <<ink>>
    radius: 3
    padding: [0.8, 1]
    align: center
    column:
      - {text: <<cell>>, font: righteous, size: 16, line_height: 1, colour: <<yellow>>}
      - {text: <<label>>, size: 7, bold: true, line_height: 1.1, colour: white}
  crowded_number: {for: number, text: <<labelled>>, size: 7, colour: auto}
