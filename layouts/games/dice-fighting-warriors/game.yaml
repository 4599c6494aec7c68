format: 1
name: Dice Fighting Warriors
version: "1.0"
players: 2-4
about: Duels in which each side secretly assigns three dice to Attack, Defend and Move.

colours:
  accent: "#a8281e"
  ink: "#24211f"
  # Each warrior has a colour and an icon of its own name, so `$name` picks both.
  ninja: "#43386e"
  pirate: accent
  viking: "#1f6f6b"
  knight: "#2a5aa0"

icons:
  ninja: {icon: ninja-head, colour: ninja}
  pirate: {icon: pirate-captain, colour: pirate}
  viking: {icon: viking-head, colour: viking}
  knight: {icon: visored-helm, colour: knight}
  vitality: {icon: hearts, colour: "#c22a45"}
  attack: broadsword
  defend: checked-shield
  move: sprint

fonts: {display: oswald}

styles:
  heading: {font: display, size: 11, bold: true, case: upper, spacing: 6%}
  banner: {style: heading, colour: white}

lookups:
  rolls:   # who is ahead in successes, and what follows
    Move:
      Level: Smaller Move die attacks; if equal, lower roll; else roll again.
      Up by 1: You attack.
      Up by 2: Choose to attack or defend.
      Up by 3+: "Regain 1 :vitality:, then choose."
    Attack:
      Attacker ahead: "The defender loses 1 :vitality:."
      Defender by 0–1: Nothing happens.
      Defender by 2: A counterattack, if they wish. It cannot be countered.
      Defender by 3+: "The attacker loses 2 :vitality:."
  d6s: {vitality: &vitality 5, resolution: 2}   # for each player, as play.py deals them
  against: {Move: Move, Attack: Defend}
  choices:   # where the designer's description was silent; rules.md prints these
    spent: A Vitality die that was rolled goes back on its card when the turn ends.

components:
  warriors:
    size: 127x89
    combine: {name: [Ninja, Pirate, Viking, Knight]}
    front: templates/warrior.yaml

  screens:
    kind: screen
    size: 140x70   # wide enough to hide a warrior card
    copies: &sides 2   # one for each side of a duel
    front: templates/arena.yaml
    back: templates/outcomes.yaml
    sides: templates/wing.yaml

  reference:
    size: 46x115.5   # a strip, which fits beside the screens on their sheet
    copies: *sides
    front: templates/reference.yaml

  rules:
    kind: rules

tracker:
  settings:
    direction: [counterclockwise, clockwise]   # the designer says that it does not matter
    stat_dice: [d4 d8 d12, d4 d6 d8]           # the designer began with the second set
  turns: direction
  player:
    warrior: {choice: [Ninja, Pirate, Viking, Knight], unique: true}
    vitality: {start: *vitality, min: 0, max: *vitality}
  actions:
    hit:
      add: {vitality: -1}
      about: "{player} loses 1 vitality"
      icon: sword-wound
      colour: accent
    devastated:
      add: {vitality: -2}
      clamp: true
      about: "{player} loses 2 vitality"
      icon: broken-heart
      colour: accent
    recover:
      if: not out
      otherwise: A warrior who is out cannot recover.
      add: {vitality: 1}
      about: "{player} regains 1"
      icon: heart-plus
      colour: "#2e7d4f"
  rolls:
    duel:
      label: Roll for a duel
      opposed: true                            # the phones show both sides next to each other
      ask:
        stat: {choice: [4, 6, 8, 12], label: Sides of the stat die}
        extra: {min: 0, max: 5, label: Vitality dice added}
      dice: [{sides: stat}, {sides: 6, count: 2 + extra}]
      results:
        Successes: count(face < rolled[1])     # each d6 that is lower than the stat die
  out: vitality == 0
  end: {if: count(not out) <= 1, why: One warrior is left standing.}
  score: vitality
