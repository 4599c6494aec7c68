format: 1
name: Skye Frontier
version: "2.0"
players: 2-4
designer: Seth Jaffee
about: Lay tiles around your castle, choose roles, and trade what the land produces.

colours:
  accent: "#23675a"
  ink: "#2b2622"
  paper: "#fbf3dc"
  heather: "#69406f"
  gold: "#e9bd4c"
  field: "#b7d070"                             # a terrain takes the colour of its own name
  mountain: "#aaa097"
  water: "#72b7d6"

fonts: {display: uncial-antiqua, body: alegreya}

styles:
  middle: {align: center, valign: middle}
  title: {style: middle, bold: true, size: 13}   # the display face is hard to read this small

icons:
  coin: {icon: two-coins, colour: "#a87400"}
  scroll: {icon: scroll-unfurled, colour: "#8a5a2b"}
  explore: {icon: compass, colour: "#23675a"}
  build: {icon: flat-hammer, colour: "#8a4b2b"}
  produce: {icon: wheat, colour: "#55801f"}
  trade: {icon: trade, colour: "#24599c"}
  sheep: art/sheep.svg
  yak: art/yak.svg
  farm: art/farm.svg
  tower: art/tower.svg
  barrel: art/barrel.svg
  boat: art/boat.svg
  lighthouse: art/lighthouse.svg
  green: art/green.svg                         # the cubes
  black: art/black.svg
  blue: art/blue.svg
  any: art/any.svg

lookups:
  # The cube that each feature costs. A tile's cost is worked out from this.
  cube: {sheep: green, yak: green, farm: green, tower: black, barrel: black, boat: blue, lighthouse: blue}
  scroll_cost: [any]                           # the designer also weighs [green, black, blue]
  # Every castle stands on the same land, so no player starts ahead.
  castle_land: {north: mountain, east: field, south: water, west: field, regions: E W, roads: N E W}
  roles:
    Explore: Take a face-up tile. Pay to place it, or store it.
    Build: Pay to place a stored tile.
    Produce: Add a cube to each tile of one region.
    Trade: In one region, sell a cube from each tile with a road to your castle, or one for each :boat:.
  privilege:
    Explore: Or take a scroll tile.
    Build: One more, free but for mismatches.
    default: A second region.
  choices:                                     # gaps in the designer's notes, as rules.md prints them
    first_tile: free
    cubes_come_from: anywhere on your land
    no_cubes_left: "Cubes are not limited: if they run out, use anything."
    part_roles: you may do less than it allows
    refill: Afterwards, refill the display from the bag and the face-up scrolls from their stack.
    castle_linked: The castle’s own tile always is.
    spent_coins: go back to the supply
    last_turn: finish the round
    ties: a tie is shared

components:
  rules: {kind: rules, text: rules.md}

  landscape:
    kind: tile
    size: &tile 50
    data: landscape.csv                        # one row a tile: edit it, and the picture follows
    front: templates/tile.yaml
    back: [{use: templates/back.yaml, with: {tint: accent, emblem: hill-fort, words: $game_name}}]

  scrolls:
    kind: tile
    size: *tile
    data: scrolls.csv                          # the scroll lies on the south edge: keep roads off it
    front: templates/tile.yaml
    back: [{use: templates/back.yaml, with: {tint: heather, emblem: tied-scroll, words: Scroll}}]

  castles:
    kind: tile
    size: *tile
    data:
      - {name: Stag, tint: "#a8322a", emblem: stag-head}
      - {name: Raven, tint: heather, emblem: raven}
      - {name: Salmon, tint: "#24599c", emblem: salmon}
      - {name: Eagle, tint: "#8f5c0a", emblem: eagle-head}
    front: templates/castle.yaml
    back: [{use: templates/back.yaml, with: {words: $name}}]

  scoring:
    kind: tile
    size: *tile
    data: scoring.csv
    front: templates/scoring.yaml
    back: [{use: templates/back.yaml, with: {tint: "#8f5c0a", emblem: laurels, words: Scoring}}]

  references:
    copies: most_players
    front: templates/roles.yaml
    back: templates/costs.yaml

  coins:
    kind: token
    size: 18
    data:
      - {name: gold 1s, value: 1, metal: gold, qty: 60}      # the supply: 15 a player
      - {name: silver 1s, value: 1, metal: silver, qty: 12}  # the reserve
      - {name: silver 5s, value: 5, metal: silver, qty: 6}
    front:
      - {shape: rect, fill: $metal}
      - {shape: circle, box: [2, 2, 14, 14], fill: $metal 55%, stroke: $metal 140%, stroke_width: 0.6, dash: [0, 1.1]}
      - {text: $value, style: middle, font: source-sans-3, size: 19, bold: true}
      - {text: reserve, if: metal = "silver", box: [4, 3.4, 10, 3], style: middle, size: 7}

  cubes:                                       # for those with no wooden ones
    kind: token
    shape: square
    size: 11
    combine: {name: [green, black, blue]}
    copies: 30
    front: [{icon: $name}]

  marker:
    kind: token
    size: 36
    front: [{use: templates/back.yaml, with: {tint: "#a8322a", emblem: round-star, words: Start player}}]

  score_pad:
    kind: mat
    size: 180x120
    stock: paper
    copies: 2
    front: templates/score-pad.yaml

tracker:
  settings:                                    # the designer's open questions
    coins_per_player: {default: 15, min: 1}
    cube_price: {default: 2, min: 1, about: Coins that stand in for a cube. Try 3.}
    display: {default: 4, min: 1, label: Tiles face up, about: Try one more than the players.}
    scrolls_face_up: [4, 3]
    cubes_on_a_tile: [no limit, 3]
  turn_name: round                             # everyone acts, and then the marker passes left
  table:
    role: {choice: [Explore, Build, Produce, Trade], lasts: turn}
    supply: {start: coins_per_player * players, min: 0, label: Coin supply, icon: coin}
    bag: {start: 59 - display - players, min: 0, label: Tiles in the bag, icon: swap-bag}
    from_reserve: {min: 0, label: From the reserve, icon: open-treasure-chest}
  player:
    # Gains leave the supply and spending returns to it. What it lacks comes from the reserve.
    coins: {min: 0, from: supply, overdraft: from_reserve, icon: coin}
    scrolls: {min: 0, step: scoring, icon: scroll, about: Points for scrolls in completed regions.}
    bonuses: {step: scoring, icon: laurels, about: Points from the four scoring tiles.}
  actions:
    complete_region:
      label: Complete a region
      icon: island
      ask: {size: {min: 2, label: Tiles in the region}}
      add: {coins: "max(size - 2, 0)"}
    trade:
      ask: {cubes: {min: 1, label: Cubes traded}}
      add: {coins: cubes}
    buy_cube: {add: {coins: -cube_price}, label: Buy a cube, icon: cube}
    draw_tile: {add: {bag: -1}, label: Draw a tile, icon: card-draw}
  end:
    - {if: supply == 0, at: turn, why: The coin supply has run out.}
    - {if: bag == 0, at: turn, why: The bag is empty.}
  score: coins + scrolls + bonuses
