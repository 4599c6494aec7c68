# The values and parts that every theme starts with. A theme's own, of the same name, win.
let:
  landscape: width > height
  side: min(width, height)
  # Lengths and text sizes are written for a poker card, and multiplied by this.
  scale: min(max((width * height / 5645) ** 0.5 * (0.92 if landscape else 1), 0.7), 2.3)
  beside: '"row" if landscape else "column"'  # how a picture and its words share the card
  alone: not title and not picture and text = 1  # a question or a prompt, which is set large
  listed: text > 2 or (line and not terse) or ability  # too much to centre
  ink: '"ink"'
  strong: join(tone, " 145%")
  text_font: '"body"'
  line_font: text_font
  figure_font: '"oswald"'
  bold_figures: true
  headline_font: '"alegreya"'
  largest: 11.5 if picture else 24 if alone and not line else 16  # the size of a few words
  tiled: landscape or height < 1.2 * width  # whether large numbers stand side by side
  cropped: true
  words_share: 4 if text or ability or flavour or not picture else ""
  has_words: '"" if not picture else join(length("text ability line tag flavour"), " or not ", length("picture"))'
  centred: start if listed else "center"

parts:
  # All that a card says, as the inside of a column. What leads on the card is set large.
  contents:
    - {leads: text, part: prose, if: <<length("picture") if art_gaps else "">>}
    - {leads: text, part: prose, when: art_gaps, if: not <<length("picture")>>, let: {largest: 16}}
    - {leads: text, part: abilities, let: {points: 8.5 if picture else 10}}
    - {leads: numbers, part: large_numbers}
    - {leads: lines, part: large_lines}
    - leads: text art numbers
      gap: 0.4
      align: <<start if text or ability else "center">>
      column:
        - {for: line, text: <<labelled>>, font: <<line_font>>, colour: <<ink>>, size: <<8 if picture and text else 9 if picture or line > 4 else 10.5>>}
    - {part: tags}
    - for: flavour
      text: <<cell>>
      font: alegreya
      italic: true
      colour: <<ink>>
      align: {by: length("text"), under 150: <<centred if text or ability else "center">>, else: <<start>>}
      size: <<8.5 if picture else 10 if text or ability or number or line else 17>>
    - {for: sketch, when: art, text: <<cell>>, italic: true, size: 7.5, colour: <<ink>>}
    - leads: title
      for: headline
      text: <<cell>>
      font: <<headline_font>>
      bold: <<headline_font in ["alegreya", "cinzel"]>>
      colour: <<ink>>
      line_height: 1.1
      size: {by: filled, under 4: 64, under 13: 30, under 40: 24, else: 17}

  prose:
    for: text
    text: <<labelled>>
    font: <<text_font>>
    colour: <<ink>>
    line_height: 1.15
    size:
      by: length("text ability line flavour" if picture else "text ability line")
      under 20: <<largest * 1.5 if terse else largest>>
      under 45: <<largest>>
      under 100: <<max(largest * 0.84, 9.5)>>
      under 200: <<max(largest * 0.68, 9)>>
      else: <<max(largest * 0.56, 8)>>
    align: {by: length("text"), under 150: <<centred>>, else: <<start>>}

  abilities:
    - for: ability
      note: An ability, with its name and its cost
      align: <<start>>
      gap: 0.5
      column:
        - gap: 1.2
          row:
            - for: ability_cost
              text: <<cell>>
              size: <<points>>
              bold: true
              colour: <<ink if symbolic else "auto">>
              fill: <<"" if symbolic else strong>>
              radius: 50%
              padding: [0, <<0 if symbolic else 1.3>>]
            - {for: ability_name, text: <<cell>>, font: <<text_font>>, size: <<points>>, bold: true, colour: <<ink>>, grow: 1}
            - {text: <<label>>, when: not ability_name, font: <<text_font>>, size: <<points>>, bold: true, colour: <<ink>>, grow: 1}
            - {text: <<label>>, when: ability_name, size: 7, italic: true, colour: <<ink>>}
            - {for: ability_number, text: <<emblem>><<cell>>, size: <<points + 1>>, bold: true, colour: <<ink>>}
        - {for: ability_text, text: <<cell>>, font: <<text_font>>, size: {by: length("ability"), under 80: <<points - 0.5 if picture or text else points + 2>>, under 130: <<points - 0.5>>, else: 8}, colour: <<ink>>, line_height: 1.15}

  # The fewer numbers a card has, the larger they are.
  large_numbers:
    - note: A list of the numbers
      when: number > 1 and not tiled
      if: 1 < <<count("number")>> < 9
      grow: 1
      column:
        - for: number
          grow: 1
          gap: 1.5
          row:
            - part: swatch
            - {text: <<label>>, font: <<text_font>>, colour: <<ink>>, line_height: 1, size: {by: count("number"), under 4: 13, under 7: 11, else: 9}}
            - {shape: line, points: "0 50%, 100% 50%", grow: 1, stroke: <<strong>>, dash: [0, 1]}
            - {part: large_figure, size: {by: count("number"), under 4: 32, under 6: 22, else: 15}}
    - note: The numbers, side by side
      if: <<"" if tiled or number = 1 else join("not 1 < ", count("number"), " < 9")>>
      columns: {by: count("number"), under 2: 1, under 3: 2, under 4: 3, under 5: 2, else: <<4 if landscape else 3>>}
      grow: 1
      gap: 1
      grid:
        - for: number
          column:
            - {part: large_figure, size: {by: count("number"), under 2: 60, under 5: 32, under 7: 23, under 10: 18, else: 13}}
            - text: <<label>>
              colour: <<ink>>
              line_height: 1
              valign: top
              height: {by: count("number"), under 2: "", under 4: 7, else: ""}  # so that the figures line up
              size: {by: count("number"), under 3: 11, under 5: 9, else: 7.5}
  # A cost of many symbols is set smaller, on two lines, so that it leaves room for the title.
  symbol_cost:
    when: symbolic
    text: <<cell>>
    line_height: 1.3
    size: {by: filled, under 10: 13, else: 10}
    width: {by: filled, under 13: "", else: 13.5}
  # Numbers that are headed by colours, such as a price in gems, show their colour.
  swatch: {when: swatches and swatch, shape: circle, fill: <<swatch>>, stroke: <<ink>>, stroke_width: 0.2, width: 5, height: 5}
  large_figure: {text: <<cell>>, font: <<figure_font>>, bold: <<bold_figures>>, colour: <<strong>>, line_height: 1.1}

  large_lines:
    - {note: So many lines have no room for labels above them, when: line > 6, if: <<count("line")>> > 5, gap: 1, align: <<start>>, column: [{for: line, text: <<labelled>>, font: <<text_font>>, colour: <<ink>>, size: {by: length("line"), under 70: 13, else: 10}}]}
    - for: line
      if: <<join(count("line"), " < 6") if line > 6 else "">>
      align: center
      column:
        - {text: <<label>>, size: 8, case: upper, spacing: 6%, colour: <<strong>>}
        - text: <<cell>>
          font: <<text_font>>
          colour: <<ink>>
          line_height: 1.1
          size: {by: count("line"), under 2: 24, under 4: 18, else: <<12 if label else 17>>}

  # The numbers along the foot. A theme names its part for one of them as `each_number`.
  number_strip:
    - {when: number < 5, gap: 1.4, align: justify, row: [{part: side_icons}, {part: <<each_number>>, grow: 1}]}
    - when: number > 4 and most_numbers < 9
      gap: 1.2
      columns: {by: count("number"), under 2: 1, under 3: 2, under 4: 3, under 5: 4, under 6: 5, else: <<8 if landscape else 3 if most_numbers < 7 else 4>>}
      grid: [{part: side_icons}, {part: <<each_number>>}]
    - {when: most_numbers > 8, gap: 0.4, columns: <<4 if landscape else 3>>, align: left, grid: [{part: side_icons}, {part: crowded_number}]}
  side_icons: {part: icons, when: art, width: 9, height: 9, fill: white, radius: 2, padding: 0.8}

  tags:
    - {note: Each tag shows only where its cell is true, if: '<<join(count("tag"), " < 4") if tag > 3 else "">>', row: [{for: tag, part: tag}], gap: 1, align: <<centred if text or ability else "center">>}
    - note: Each tag shows only where its cell is true
      when: tag > 3
      if: <<count("tag")>> > 3
      gap: 1
      columns: {by: count("tag"), under 7: 2, else: 3}
      grid: [{for: tag, row: [{part: tag}], align: center}]
  tag:
    text: <<cell>>
    size: <<9.5 if tag < 3 else 8>>
    bold: true
    colour: <<ink>>
    stroke: <<strong>>
    radius: 50%
    padding: [0.5, 2.2]

  picture_place:
    leads: text art
    if: <<length("picture")>>
    grow: <<5 if text or ability or flavour else 20>>
    width: <<"42%" if landscape and (text or ability or flavour or line or tag) else "">>
  picture:
    - {grid: [{for: art, image: <<cell>>, fit: <<fit if cropped else "contain">>}], columns: <<art>>, padding: 0}
    - {when: not art, column: [{part: stand_in}], padding: 2, align: center, valign: middle}
  # What stands in a picture's place: an icon, an emoji or words.
  stand_in:
    - {row: [{part: icons}], gap: 1mm, align: center, grow: 1}
    - {for: sketch, text: <<cell>>, italic: <<not sign>>, size: <<60 if sign else 7.5>>}
  icons:
    for: icon
    icon: <<"$item" if several else cell>>
    each: <<cell if several else "">>
    colour: <<"" if files else join(tone, " 125%")>>

  small_print:
    note: Small print
    <<"grid" if small > 3 else "row">>:
      - {for: small, text: <<labelled>>, size: 7, colour: <<ink>>}
    columns: <<2 if small > 3 else "">>
    gap: <<"" if small > 3 else "2mm">>
    align: <<"left" if small > 3 else "justify">>
    padding: [0, 1mm]
