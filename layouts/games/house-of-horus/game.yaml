format: 1
name: House of Horus
version: "1.1"
players: 2
about: A race through the dark on 25 squares, after the Egyptian game Senet.

colours:
  accent: "#1b4f8a"
  ink: "#2b2118"
  paper: "#fbf4e2"
  gold: "#a87400"
  nile: "#1c7a6e"
  # Each side has a colour and an icon of its own name, so `$side` picks both.
  sun: "#ad3a1c"
  moon: accent

icons:
  sun: {icon: sun, colour: sun}
  moon: {icon: moon, colour: moon}
  scout: torch
  soldier: spears
  broker: scales
  home: {icon: eye-of-horus, colour: accent}
  light: {icon: torch, colour: gold}
  fee: {icon: two-coins, colour: gold}
  rebirth: {icon: gold-scarab, colour: nile}
  marked: {icon: ankh, colour: accent}

fonts: {display: marcellus}

styles:
  carved: {font: display, case: upper, spacing: 8%, align: center}

lookups:
  throws: {1: 1, 2: 2, 3: 3, 4: 4, 0: 7}   # marked sticks: squares moved
  houses: &houses   # the board prints these, and play.py plays them
    - {space: 13, name: Rebirth, emblem: rebirth, hue: nile, rule: Take an extra turn.}
    - {space: 21, name: Beauty, emblem: lotus, hue: sun, rule: "If you pass before your Broker has paid, go to Waters."}
    - {space: 22, name: Waters, emblem: waves, hue: accent, rule: Go back to Rebirth.}
    - {space: 23, name: Three Judges, emblem: ibis, times: 3, hue: nile, rule: Leave only on a throw of **3**.}
    - {space: 24, name: Two Judges, emblem: egyptian-profile, times: 2, hue: nile, rule: Leave only on a throw of **2**.}
    - {space: 25, name: Horus, emblem: horus, hue: sun, rule: Home. Bring all five pawns here to win.}
  choices:   # where the designer's description was silent; rules.md prints these
    start: All pawns start off the board, just before square 1.
    swap: Landing on an enemy swaps the two pawns, even if that puts the enemy off the board.
    together: Soldiers are together when they stand on consecutive squares.
    wall: They bar it only while none of the three is frozen.
    light: Every square up to the furthest that your Scout has reached is lit for you.
    fee: Your Broker pays on reaching or passing Beauty.
    sent: Being sent to Rebirth gives no extra turn. If it is taken, use the nearest empty square before it.
    home: A pawn that reaches or passes square 25 is home, and leaves the board.
    houses: A house does nothing to a pawn that is swapped onto it or past it.
    back: No pawn may move back off the board.
    unpaid: A pawn that is sent to Waters swaps with nobody on the way.
    waters: A Scout that is sent to Waters has reached it, and lights the path that far.
    extra: One move never earns more than one extra turn.

components:
  board:
    kind: board
    size: 190x250
    front:
      - {shape: rect, fill: paper}
      - {use: templates/frieze.yaml, box: [5, 5, 180, 2.6]}
      - {use: templates/wings.yaml, box: [18, 12, 154, 10]}
      - {icon: home, box: [87, 9.5, 16, 16], padding: 2.4, radius: 8, fill: gold 35%, stroke: gold}
      - {text: $game_name, box: [30, 27, 130, 12], style: carved, size: 29, colour: accent}
      - {text: Start ▼, box: [5, 35.5, 24, 5], style: carved, size: 10, colour: sun, align: left}
      - track: zigzag
        grid: 5x5
        box: [5, 42, 180, 180]   # squares of 36 mm
        fill: ${hue or ("white" if space % 2 else "gold")} 12%
        stroke: accent
        cell: templates/square.yaml
        data: *houses
      - {use: templates/throws.yaml, box: [9, 226, 172, 13]}
      - {use: templates/frieze.yaml, box: [5, 242.4, 180, 2.6]}

  pawns:
    kind: standee
    size: 18x33
    data: [{name: Scout}, {name: Soldier, qty: 3}, {name: Broker}]
    combine: &sides {side: [Sun, Moon]}
    front: templates/pawn.yaml

  sticks:
    kind: token
    shape: rect
    size: 16x90
    copies: 4
    front:
      - {shape: rect, fill: accent}
      - column: [{icon: marked, each: 4, height: 10, rotate: 45, colour: gold 35%}]
        gap: 9
        align: center
        valign: middle
    back:
      - {shape: rect, fill: paper}
      - {shape: line, box: [7, 10, 2, 70], stroke: gold 50%}

  light_markers:
    kind: token
    combine: *sides
    with: {icon: light, label: Light}
    front: templates/marker.yaml
    back: templates/marker.yaml

  fee_markers:
    kind: token
    combine: *sides
    front: [{use: templates/marker.yaml, with: {icon: fee, label: Due}}]
    back: [{use: templates/marker.yaml, with: {icon: lotus, label: Paid}}]

  rules:
    kind: rules

tracker:
  player:
    home: {min: 0, max: 5, label: Pawns home}
    light: {min: 0, max: 25, label: Lit up to square}
    fee_paid: {flag: false, icon: fee}
  actions:
    pawn_home: {add: {home: 1}, icon: home}
    extra_turn: {turn: again, icon: rebirth, about: "For a throw of 4 or 7, or Rebirth."}
  rolls:
    sticks:
      label: Throw the sticks
      dice: {faces: [marked, plain], count: 4}
      results:
        Throw: count(face == "marked") or 7    # none marked is a 7
  end: {if: home == 5, why: All five pawns of one side are home.}
  score: home
