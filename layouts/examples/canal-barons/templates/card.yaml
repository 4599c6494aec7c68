- {shape: rect, fill: cream}
- {text: $name, style: title, size: 19, box: [10, 4, 48.5, 9], valign: middle}
# Each card looks at its own part of the valley. The file in front is named after the card.
- stack:
    - {image: art/valley.svg, fit: cover, zoom: $zoom, focus: $focus, if: edition != "plain"}
    - {image: "art/${slug(name)}.svg", fit: contain, valign: bottom, if: edition != "plain"}
    - {icon: $icon, padding: 5, if: edition = "plain"}
  box: [10, 14, 48.5, 38]
  clip: rect
  radius: 3
  stroke: accent
  fill: white
  shadow: 0.4
- {text: $type, box: [4, 14, 5, 38], direction: up, align: center, valign: middle, case: small caps, spacing: 20%, colour: accent}
# "2S 1W" becomes stone, stone, wood.
- row: [{icon: "${goods[item]}", each: "${symbols(cost)}", height: 6}]
  box: [5, 54.5, 40, 6]
  gap: 1.4
- column:
    - text: $text
      rich: true
      size: 10.5
      grow: 1
      replace: {"%n": "\n"}
      highlight: {keyword: $keywords}
      around: # The words flow round the points.
        - stack: [{text: $points, style: title, size: 17, colour: white}]
          box: [43.5, -6, 10, 11.5]
          clip: hex
          fill: accent
          if: points
    - {text: '**$item:** ${item["reminder"]}', each: keywords, if: item in text, size: 7.5, colour: ink 80%}
  box: [5, 62.5, 53.5, 22.5]
