# The title comes before the map, so that the towns' names keep off it.
- {image: art/land.svg, if: edition != "plain"}
- {shape: trim, stroke: accent, stroke_width: 5}
- {text: $game_name, style: title, size: 30, box: [9, 8, 68, 14]}
- text: "${words['slots']} | 2 | 3 | 4\n${words['points']} | **2** | **4** | **7**"
  rich: true
  size: 12
  box: [10, 24, 38, 15]
  padding: [1, 3]
  valign: middle
  fill: white
  stroke: accent 40%
  radius: 2
# A compass, whose letters are set on a circle
- {shape: star, sides: 4, box: [220, 150, 14, 14], fill: accent}
- text: $item
  each: ${words["compass"]}
  box: ["${224.5 + 10 * sin(90 * item_number - 90)}", "${154.5 - 10 * cos(90 * item_number - 90)}", 5, 5]
  style: title
  align: center
  valign: middle

- map: towns.csv
  routes: canals.csv
  style: town
  stroke: water
  stroke_width: 2.6
  place_size: 9
  slot_size: 12x5.6
  symbols: {wood: wood, stone: stone, clay: clay}
  slot:
    - {shape: rect, box: [0, 0, 100%, 100%], radius: 50%, fill: "${join(colour, ' 65%') if colour else 'white'}", stroke: accent}
    - {icon: $symbol, height: 70%}
  place:
    - {shape: circle, fill: "${'accent' if icon else 'white'}", stroke: accent, stroke_width: 0.7, shadow: 0.3}
    - {icon: "${icon or 'house'}", padding: 19%, colour: "${'white' if icon else 'clay 125%'}"}
