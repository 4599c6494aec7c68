about: Black type and fine rules on bare paper. It uses almost no ink.

let:
  strong: '"ink"'
  figure_font: '"oswald"'
  bold_figures: false
  headline_font: '"marcellus"'
  text_font: '"alegreya"'
  line_font: text_font
  centred: start

front:
  - padding: [5, 5.5]
    gap: 2
    column:
      - gap: 2.5
        valign: top
        row:
          - grow: 1
            gap: 1
            column:
              - {for: title, when: not bare, text: <<cell>>, font: marcellus, line_height: 1.05, size: {by: filled, under 14: 18, under 26: 14, else: 11.5}}
              - row: [{for: type, text: <<cell>>, size: <<7.5 if title and not bare else 12>>, case: upper, spacing: 14%}]
                gap: 3
          - for: cost
            align: center
            column:
              - {text: <<cell>>, when: not symbolic, font: oswald, size: 20, line_height: 1.05}
              - {part: symbol_cost, font: oswald}
              - {text: <<label>>, size: 6.5, case: upper, spacing: 8%}
      - note: The card's colour, as a short bar on a rule
        row: [{shape: rect, width: 12, height: 1.1, fill: <<tone>>}, {part: rule, grow: 1}]
      - grow: 1
        gap: 2.5
        <<beside>>:
          - note: The picture is shown whole, and so smaller, since it takes most of the ink
            part: picture_place
            grow: <<6 if text or ability or flavour else 20>>
            stack:
              - {part: picture, let: {cropped: false}}
          - grow: <<words_share>>
            gap: <<1.5 if picture else 2.5>>
            align: <<start if text or ability else "center">>
            valign: middle
            column: [{part: contents}]
      - {part: rule}
      - {for: answer, text: <<labelled>>, font: alegreya, size: 10.5}
      - {leads: text art lines, part: number_strip, let: {each_number: '"figure"'}}
      - {part: small_print, padding: 0}

back:
  - when: theme_back or back_text
    padding: 7
    gap: 4
    align: center
    valign: middle
    column:
      - {shape: polygon, sides: 4, width: 4, height: 4, stroke: <<colour>>}
      - {text: <<back_words>>, font: <<"alegreya" if back_text else "marcellus">>, size: 18, spacing: <<"" if back_text else "8%">>}
      - {shape: rect, width: 12, height: 1.1, fill: <<colour>>}
  - {for: back_art, image: <<cell>>}

parts:
  rule: {shape: rect, height: 0.15mm, fill: ink}
  figure:
    for: number
    grow: 1
    align: center
    column:
      - {text: <<cell>>, font: oswald, size: 17, line_height: 1.15}
      - {text: <<label>>, size: 7, line_height: 1.1}
  crowded_number: {for: number, text: <<labelled>>, size: 7}
