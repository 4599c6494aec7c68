about: A band of colour over panels for the picture, words and numbers.

# Printed decks are compared with this design, so any change to it makes their owners reprint.
let:
  scale: min(max(min(width / 63.5, height / 88.9), 0.7), 1.7)
  index: number = 1 and not (title or cost or picture or text or line or flavour)
  banded: cost or type or index or (title and not bare)
  alone: not title and not picture and text = 1
  dense: text > 3 or line > 5
  # The sizes of short and of long rules text
  long: (7.5 if picture else 9.5) if dense else 14 if alone and not line else 8.5 if picture else 10.5
  short: long + 1 if dense else 10 if picture else 14 if not alone else 16 if line else 21
  roomy: number < 9 and not picture
  uneven: number > 6 or line or flavour or text or ability  # Its cards may list few of the numbers.

front:
  - note: One part under another. Lengths are in mm, and text sizes in points.
    gap: 1.5
    column:
      - part: band
      - part: pictures
      - {leads: text, part: <<"words" if banded or picture else "framed_words">>, if: <<length("picture") if little_art else "">>}
      - {leads: text, part: words, when: little_art, if: not <<length("picture")>>, let: {picture: 0, long: 9.5 if dense else 10.5, short: 10.5 if dense else 14}}
      - {leads: lines title, part: large_words}
      - {leads: numbers, part: large_number, when: number = 1}
      - {leads: numbers, part: large_number, when: number > 1, if: <<count("number")>> = 1}
      - {leads: numbers, part: number_list, when: number > 1, if: <<count("number")>> > 1, grow: 4}
      - {leads: art, part: number_list, when: number > 3}
      - {leads: art numbers, part: strip}
      - {leads: <<"text lines" if number > 3 else "text lines art">>, part: number_row}
      - note: The answer stands apart, where a thumb can hide it
        for: answer
        text: <<labelled>>
        fill: <<tone>> 25%
        radius: 2
        align: center
        size: 10
        padding: 2
      - part: small_print

back:
  - when: theme_back
    note: The same on every card, so that it gives nothing away
    padding: 4
    column:
      - part: frame
        stroke: <<colour>> 110%
        column:
          - {part: panel, fill: <<colour>> 12%, stroke: "", radius: 1.2, align: center, gap: 5, column: [{part: back_words}]}
  - {for: back_art, image: <<cell>>}
  - when: not theme_back
    column:
      - {part: panel, align: center, column: [{for: back_text, text: <<cell>>, font: alegreya, bold: true, size: 16}]}

parts:
  band:
    note: The band at the top, which shows when cards are held in a fan
    fill: <<tone>>
    radius: 2
    gap: 2
    padding: [<<1.5 if cost or index else 2>>, <<1.5 if cost or index else 2.5>>]
    row:
      - for: <<"number" if index else "cost">>
        align: center
        fill: paper
        radius: 1.2
        padding: [0.6, 2]
        column:
          - {text: <<cell>>, when: not symbolic, size: 15, bold: true, line_height: 0.9}
          - {part: symbol_cost, bold: true}
          - {text: <<label>>, size: 7}
      - grow: 1
        gap: 0.4
        column:
          - for: title
            when: not bare
            text: <<cell>>
            font: alegreya
            bold: true
            size: {by: filled, under 19: 15, else: 11.5}
            line_height: 1
            colour: auto
          - {part: type, when: type = 1}
          - {row: [{part: type, when: type > 1 and place < 3}], gap: 2}
          - {row: [{part: type, when: place > 2}], gap: 2}
  type:
    for: type
    text: <<cell>>
    size: <<8.5 if title and not bare else 13>>
    colour: auto
    bold: <<"" if title and not bare else "true">>
    italic: <<"" if place % 2 else "true">>

  pictures:
    - {part: art, when: art = 1, note: The art gives up room to long text}
    - {row: [{part: art}], when: art > 1, gap: 1.5, grow: <<5 if text or ability or flavour else 12>>}
    - note: Where the art will go
      leads: text art
      when: not art
      part: panel
      fill: <<tone>> 25%
      align: center
      grow: <<6 if text or ability or flavour else 13>>
      column: [{part: stand_in}]
  art: {for: art, image: <<cell>>, fit: <<fit>>, radius: 2, grow: <<5 if text or ability or flavour else 12>>}

  # Without a picture it covers most of the card, so it is drawn with a line to save ink.
  panel:
    grow: 4
    radius: 2
    valign: middle
    fill: <<join(tone, " 12%") if picture else "">>
    stroke: <<"" if picture else join(tone, " 110%")>>
    stroke_width: <<"" if picture else 0.4>>
    padding: <<2.5 if picture else 3.5>>
  frame: {stroke: <<tone>> 110%, stroke_width: 1.2, radius: 2.6, grow: 4, padding: 1.6}

  framed_words: {part: frame, column: [{part: words, stroke_width: 0.3, radius: 1.2}]}
  words:
    part: panel
    note: Short text is larger, and centred
    gap: <<0.6 if text + min(line, 1) + flavour + (sketch if art else 0) > 5 else 1.5 if picture else 3>>
    align: {by: length("text"), under 100: <<centred>>, else: <<centred if alone or not text else start>>}
    column:
      - for: text
        text: <<labelled>>
        size: {by: length("text ability"), under 20: <<26 if terse and not alone and not picture else short>>, under 100: <<short>>, under 240: <<long>>, else: <<long - 1.5 if dense and not picture else long>>}
        font: <<"alegreya" if alone else "">>
        line_height: <<1.1 if alone else "">>
      - {part: abilities, let: {points: 8.5 if picture else 10}}
      - gap: <<1.2 if alone else 0.4>>
        align: <<"center" if terse and not alone else start>>
        let: {usual: "long + 1 if alone and line < 6 else max(long - 1, 8)"}
        column:
          - {for: line, text: <<labelled>>, size: {by: length("text ability"), under 1: <<13 if text and line < 5 and not picture else usual>>, else: <<usual>>}}
      - part: tags
      - {for: flavour, text: <<cell>>, font: alegreya, italic: true, size: <<long>>}
      - {for: sketch, when: art, text: <<cell>>, italic: <<not sign>>, size: <<12 if sign else 7.5>>}

  large_words:
    part: frame
    column:
      - part: panel
        fill: ""
        stroke: <<tone>> 110%
        stroke_width: 0.3
        radius: 1.2
        align: center
        gap: <<5 if bare else 2.5>>
        column:
          - {leads: lines, part: large_lines}
          - {leads: lines, part: tags}
          - {leads: lines, for: flavour, text: <<cell>>, font: alegreya, italic: true, size: <<11 if line else 17>>}
          - {leads: title, part: stars}
          - {leads: title, for: headline, text: <<cell>>, font: alegreya, bold: true, size: 24, line_height: 1.1}
          - {leads: title, part: stars}
  stars: {row: [{shape: star, sides: 4, each: 3, fill: <<tone>>, width: 3, height: 3}], gap: 1.5mm}

  strip:
    note: The few words of a card that is about its picture or its numbers
    when: not text and not ability
    fill: <<tone>> 12%
    radius: 2
    padding: 2
    gap: 1
    align: center
    column:
      - {for: line, text: <<labelled>>, size: <<11 if line < 3 else 8.5>>}
      - part: tags
      - {for: flavour, text: <<cell>>, font: alegreya, italic: true, size: 9.5}
      - {for: sketch, when: art, text: <<cell>>, italic: <<not sign>>, size: <<12 if sign else 7.5>>}

  large_number:
    part: panel
    align: center
    column:
      - for: number
        column:
          - {text: <<cell>>, size: 72, bold: true, font: oswald, colour: <<tone>> 140%}
          - {text: <<label>>, size: 10}
  number_list:
    note: The numbers
    gap: <<1 if roomy or (most_numbers < 9 and not picture) else 0.4>>
    column:
      - for: number
        let:
          label_size: 11.5 if roomy else 9
          few: not picture and uneven
        grow: <<"" if picture else 1>>
        fill: <<tone>> <<18 if place % 2 else 7>>%
        radius: <<2 if roomy else 1>>
        padding: [0, 2.5]
        gap: <<2 if swatches else "">>
        row:
          - {part: swatch, width: <<3 if picture else 5>>, height: <<3 if picture else 5>>}
          - text: <<label>>
            grow: 1
            size: {by: count("number"), under 4: <<9 if picture else 14>>, under 9: <<9 if picture else 11.5>>, else: <<label_size>>}
          - text: <<cell>>
            bold: true
            size:
              by: count("number")
              under 4: <<11.7 if picture else 36.4>>
              under 6: <<26 if few else label_size * 1.3>>
              under 9: <<18 if few and not roomy else label_size * 1.3>>
              else: <<label_size * 1.3>>
      - {part: icons, when: art, width: 8}

  number_row:
    - {note: The numbers, when: number < 5, gap: 1.5, row: [{part: icons, when: art, width: 9}, {part: chip}]}
    - note: The numbers
      when: number > 4
      if: <<join(count("number"), " < 9") if most_numbers > 8 else "">>
      gap: 1.5
      columns: {by: count("number"), under 2: 1, under 3: 2, under 4: 3, under 5: 4, else: <<3 if number < 7 else 4>>}
      grid: [{part: icons, when: art, width: 9}, {part: chip}]
    - note: The numbers
      when: most_numbers > 8
      if: <<count("number")>> > 8
      gap: 0.4mm
      columns: {by: count("number"), under 15: <<3 if picture or dense else 2>>, else: 3}
      align: left
      grid: [{part: icons, when: art, width: 9}, {part: table_cell}]
  table_cell:
    for: number
    fill: <<tone>> 15%
    radius: 0.8
    padding: [0.2, 1.2]
    gap: 0.6
    row:
      - {text: <<label>>, size: 7, line_height: 1, grow: 1}
      - {text: <<cell>>, size: <<7 if picture or dense or most_numbers > 14 else 9>>, bold: true}
  chip:
    for: number
    grow: 1
    fill: <<tone>> 25%
    radius: 2
    padding: 0.8
    align: center
    column:
      - {text: <<emblem>><<cell>>, size: <<13 if number < 4 else 11>>, bold: true}
      - {text: <<label>>, size: 7}

  back_words:
    - {part: stars, let: {tone: colour}}
    - {text: <<back_words>>, font: alegreya, bold: true, size: <<16 if back_text else 22>>, line_height: 1.1, colour: <<colour>> 120%}
    - {part: stars, let: {tone: colour}}
