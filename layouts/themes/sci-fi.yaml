about: An instrument panel, with the numbers on a rail down its side.
colour: "#1593a8"

let:
  hull: '"#161c28"'
  ink: '"#161c28"'
  glow: join(tone, " 50%")
  figure_font: '"orbitron"'
  headline_font: '"orbitron"'
  railed: most_numbers + cost + (icon if art else 0) < (4 if landscape or height < 1.2 * width else 7)  # if they fit on the rail
  largest: 11 if picture else 19 if alone and not line else 14
  centred: start

front:
  - {shape: rect, fill: <<hull>>}
  - padding: 3.6
    gap: 1.4
    column:
      - stack:
          - {shape: polygon, when: type or not bare and title, points: "0 0, 92% 0, 100% 45%, 100% 100%, 0 100%", fill: <<tone>>}
          - padding: [1.8, 5, 1.5, 2.4]
            align: left
            gap: 0.6
            column:
              - {for: title, when: not bare, text: <<cell>>, font: orbitron, bold: true, colour: auto, line_height: 1.1, size: {by: filled, under 15: 12.5, else: 9.5}}
              - row: [{for: type, text: // <<cell>>, size: <<7.5 if title and not bare else 12>>, bold: true, case: upper, spacing: 10%, colour: auto}]
                gap: 2
      - grow: 1
        gap: 1.4
        row:
          - note: The rail
            when: cost or (railed and (number or (art and icon)))
            width: 12.5
            gap: 1.2
            valign: top
            column:
              - {for: cost, part: gauge, fill: <<glow>>, let: {shade: ink}}
              - {for: number, leads: text art lines, when: railed, part: gauge, let: {shade: '"white"'}}
              - {part: side_icons, when: art and railed}
              - {part: ticks, leads: <<"text art lines numbers title" if cost else "text art lines">>}
          - grow: 1
            gap: 1.4
            <<beside>>:
              - part: picture_place
                stack:
                  - {shape: rect, fill: [white, <<tone>> 40%], gradient: radial}
                  - {part: picture}
                  - {shape: rect, stroke: <<glow>>}
              - note: The screen
                if: <<has_words>>
                grow: <<words_share>>
                stack:
                  - {shape: polygon, points: "0 0, 100% 0, 100% 93%, 91% 100%, 0 100%", fill: [white, <<tone>> 14%], stroke: <<glow>>, stroke_width: 0.5}
                  - padding: <<2.2 if picture else 3>>
                    gap: <<1.2 if picture else 2.2>>
                    align: <<start if text or ability else "center">>
                    column: [{part: contents}]
      - {for: answer, text: <<labelled>>, size: 10, colour: white, stroke: <<glow>>, padding: 1.5}
      - {leads: text art lines, when: not railed, part: number_strip, let: {each_number: '"strip_gauge"', shade: '"white"'}}
      - {part: small_print, let: {ink: '"#c3cbd9"'}}

back:
  - when: theme_back or back_text
    stack:
      - {shape: rect, fill: [<<colour>> 150%, <<hull>>], gradient: radial}
      - {shape: polygon, box: [6%, 4.5%, 88%, 91%], points: "12% 0, 100% 0, 100% 91%, 88% 100%, 0 100%, 0 9%", stroke: <<colour>> 70%}
      - {shape: circle, when: not back_text, width: <<side * 0.76>>mm, stroke: <<colour>> 60%, stroke_width: 1.4, dash: [0.4, 1.6]}
      - {shape: circle, when: not back_text, width: <<side * 0.66>>mm, fill: <<hull>>, stroke: <<colour>>, stroke_width: 0.7}
      - text: <<back_words>>
        width: <<"76%" if back_text else join(side * 0.54, "mm")>>
        height: <<"76%" if back_text else join(side * 0.36, "mm")>>
        font: <<"body" if back_text else "orbitron">>
        bold: true
        size: 15
        colour: white
  - {for: back_art, image: <<cell>>}

parts:
  gauge:
    stroke: <<glow>>
    padding: [1.1, 0.4]
    align: center
    valign: middle
    column:
      - {text: <<cell>>, font: orbitron, bold: true, size: 13, line_height: 1.15, colour: <<shade>>}
      - {text: <<label>>, font: oswald, size: 7, line_height: 1.1, colour: <<shade>>}
  strip_gauge: {for: number, part: gauge, grow: 1}
  crowded_number: {for: number, text: <<labelled>>, size: 7, colour: white}
  ticks: {row: [{shape: line, width: 1, stroke: <<glow>>, stroke_width: 3, dash: [0.25, 1.5]}], grow: 1, align: center}
