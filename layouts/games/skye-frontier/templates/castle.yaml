# A castle, on the land that the lookup `castle_land` describes.
- terrain: ['${castle_land["north"]}', '${castle_land["east"]}', '${castle_land["south"]}', '${castle_land["west"]}']
  regions: ${castle_land["regions"]}
  roads: ${castle_land["roads"]}
  over:
    - {icon: art/castle.svg, box: [27%, 19%, 46%, 46%]}
    - row:
        - {icon: $emblem, height: 4.4, colour: paper}
        - {text: $name, style: title, size: 10.5, colour: paper}
      box: [26%, 63%, 48%, 13%]
      gap: 1
      align: center
      valign: middle
      fill: $tint
      stroke: ink
      stroke_width: 0.2
      radius: 1.2
