about: Art to every edge, or a landscape, with the words on dark glass.
colour: "#2f6f8f"

let:
  glass: '"#12141ce0"'
  ink: '"white"'
  strong: join(tone, " 35%")
  headline_font: '"marcellus"'
  tiled: true
  largest: 11.5 if picture else 18 if alone and not line else 13

front:
  - note: A card with no picture gets hills in its own colour, placed by the length of its name
    if: not <<length("picture")>>
    stack:
      - {shape: rect, fill: [<<tone>> 75%, <<tone>> 30%, "#fff3dc", "#fff3dc"]}
      - {shape: circle, box: ["${8 + <<length('headline text')>> * 17 % 50}%", 21%, 24, 24], fill: "#fffaf0e6"}
      - {shape: polygon, points: "0 46%, 14% 37%, 27% 44%, ${38 + <<length('headline text')>> * 7 % 25}% 31%, 76% 44%, 88% 38%, 100% 44%, 100% 100%, 0 100%", fill: [<<tone>> 55%, <<tone>> 25%]}
      - {shape: polygon, points: "0 49%, ${12 + <<length('headline text')>> * 11 % 20}% 43%, 48% 55%, 72% 47%, 100% 57%, 100% 100%, 0 100%", fill: [<<tone>> 85%, <<tone>> 50%]}
      - {shape: path, path: M0 10 C20 2 35 12 55 9 S85 0 100 3 L100 60 L0 60 Z, box: [0, 56%, 100%, 44%], fill: [<<tone>> 120%, <<tone>> 150%]}
  # A photo covers the face. A drawing or an icon stands on a glow, clear of the words.
  - {shape: rect, when: picture, if: <<length("picture")>>, fill: [white, <<tone>> 25%, <<tone>> 70%], gradient: radial}
  - {for: art, when: place = 1, image: <<cell>>, fit: cover, if: not <<whole>>}
  - padding: 3.4
    gap: 1.4
    column:
      - gap: 1.4
        row:
          - grow: 1
            fill: <<glass>>
            radius: 2
            padding: [1.6, 2.6]
            valign: middle
            column:
              - {for: title, when: not bare, text: <<cell>>, font: marcellus, colour: white, line_height: 1.05, size: {by: filled, under 17: 15, else: 11.5}}
              - row: [{for: type, text: <<cell>>, size: 7.5, bold: true, case: upper, spacing: 10%, colour: <<strong>>}]
                gap: 2.5
          - for: cost
            part: badge
            padding: [1, <<1.5 if symbolic else 3>>]
            column:
              - {text: <<cell>>, when: not symbolic, font: oswald, bold: true, size: 17, line_height: 1.15, colour: auto}
              - {part: symbol_cost, font: oswald, bold: true, colour: auto}
              - {text: <<label>>, size: 6.5, line_height: 1, colour: auto}
      - note: The picture shows through here
        grow: 1
        gap: 1.4
        <<beside>>:
          - grow: 1
            stack:
              - {shape: rect, fill: none}
              - {grid: [{for: art, image: <<cell>>, fit: contain, radius: 2, if: <<whole if place = 1 else "true">>}], padding: 1}
              - {when: not art, column: [{part: stand_in}], padding: 3, align: center, valign: middle}
          - note: The glass is as tall as its words
            width: <<"62%" if landscape else "">>
            fill: <<glass>>
            stroke: <<tone>> 70%
            stroke_width: 0.25
            radius: 2
            padding: [<<2.4 if picture else 3.4>>, 3]
            gap: <<1.2 if picture else 2>>
            align: center
            valign: middle
            column:
              - {part: contents}
              - {for: answer, text: <<labelled>>, size: 9.5, colour: white, stroke: <<strong>>, radius: 1.2, padding: 1.2}
      - {leads: text art lines, part: number_strip, let: {each_number: '"pill"'}}
      - {part: small_print, fill: <<glass>>, radius: 1, padding: [0.2, 1.5]}

back:
  - when: theme_back or back_text
    stack:
      - {shape: rect, fill: [<<colour>> 175%, <<colour>> 125%, <<colour>> 60%]}
      - {shape: circle, box: [<<width / 2 - 9 * scale>>mm, 15%, 18, 18], fill: "#fffaf0", when: not back_text}
      - {shape: polygon, points: "0 80%, 22% 68%, 40% 77%, 66% 64%, 100% 80%, 100% 100%, 0 100%", fill: <<colour>> 140%}
      - {shape: polygon, points: "0 84%, 30% 90%, 70% 81%, 100% 89%, 100% 100%, 0 100%", fill: <<colour>> 170%}
      - {text: <<back_words>>, box: [10%, <<"10%" if back_text else "40%">>, 80%, <<"54%" if back_text else "23%">>], font: marcellus, size: 20, line_height: 1.1, colour: white}
  - {for: back_art, image: <<cell>>}

parts:
  badge: {fill: <<tone>>, stroke: white, stroke_width: 0.4, radius: 2, align: center, valign: middle}
  pill:
    for: number
    part: badge
    grow: 1
    padding: [0.7, 1]
    column:
      - {text: <<emblem>><<cell>>, font: oswald, bold: true, size: 13, line_height: 1.1, colour: auto}
      - {text: <<label>>, size: 7, line_height: 1.05, colour: auto}
  crowded_number: {for: number, text: <<labelled>>, size: 7, colour: white, fill: <<glass>>, padding: [0, 1]}
