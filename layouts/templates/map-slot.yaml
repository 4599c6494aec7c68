# One slot of a route, lying on its long side, with the symbol of its colour and any icon.
defaults: {colour: "#c9c6bf", icon: "", symbol: ""}
elements:
  - {shape: rect, box: [1%, 3%, 98%, 94%], radius: 22%, fill: $colour 88%, stroke: $colour 145%, stroke_width: 6%}
  - row:
      - {icon: $symbol, height: 64%, colour: auto}
      - {icon: $icon, height: 70%, colour: auto}
    box: [6%, 0, 88%, 100%]
    gap: 15%
    align: center
