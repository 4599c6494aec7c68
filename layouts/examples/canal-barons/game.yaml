# An example to take apart. `punchboard preview` shows each change as you save it.
format: 1
name: Canal Barons
version: "1.0"
players: 2-4
about: Gather wood, stone and clay, and dig your way from the hills to the sea before your rivals take the best cuts.

colours:
  accent: "#24596b"
  ink: "#2b2825"
  cream: "#fbf6e6"
  water: "#74aec4"
  wood: "#7fae63"
  stone: "#aab3bc"
  clay: "#d9826a"
  coin: "#e9b949"
fonts: {display: alegreya}
styles:
  title: {font: display, bold: true, colour: accent, wrap: false}
  keyword: {bold: true, colour: clay 135%, case: small caps}
  end: {italic: true}
  town: {font: display, bold: true, size: 10.5, line_height: 0.95, outline: cream}
# Each is one object of a drawing. The letters are those of the cards' Cost column.
icons:
  wood: art/goods.svg#wood
  stone: art/goods.svg#stone
  clay: art/goods.svg#clay
  coin: art/goods.svg#coin
lookups:
  goods: {W: wood, S: stone, C: clay}
  words: {slots: Slots, points: Points, to: to, players: players, compass: "N, E, S, W"}
# Spreadsheets that any template can look things up in, by their first column
tables: {keywords: keywords.csv, towns: towns.csv}

components:
  rules: {kind: rules, text: rules.md}
  board: {kind: board, size: 250x180, front: templates/board.yaml}
  cards:
    data: cards.csv
    corner: 3
    front: templates/card.yaml
    back: templates/back.yaml
  supplies:
    data: supplies.csv
    size: mini
    corner: 3
    with: {deck: Supply, tone: wood 150%}
    front: templates/supply.yaml
    back: templates/back.yaml
  contracts:
    data: contracts.csv
    size: mini
    corner: 3
    with: {deck: Contract, tone: clay 135%}
    front: templates/contract.yaml
    back: templates/back.yaml
  markers:
    kind: token
    size: 15
    data: barons.csv
    front: # One grey drawing, tinted for each baron
      - {image: art/marker.svg, tint: "${'white' if edition = 'plain' else colour}"}
      - {icon: $emblem, padding: 3.2}
  box:
    kind: box
    holds: [cards, supplies, contracts]
    front: templates/box.yaml
    back: box-back

  # Pages are read, not cut. Their templates come with Punchboard.
  sell_sheet:
    kind: page
    front: sell-sheet
    with:
      tagline: Dig first, or go the long way round
      time: 30 minutes
      age: Age 8+
      pieces: [cards/windmill, cards/lock, cards/barge]
      hooks: [One small action a turn, "The same supplies dig canals and buy cards, so every card costs you ground"]
      steps: [Gather supplies, Dig canals between towns, Fulfil your secret contracts]
      contact: Your name and address go here.
      link: https://example.org/canal-barons
  feedback: {kind: page, front: feedback-form}

# What the phones count once the game is over: `punchboard serve`
tracker:
  player:
    canals: {min: 0, step: scoring}
    cards: {min: 0, step: scoring}
    contracts: {step: scoring}
  score: canals + cards + contracts

# `punchboard build --edition de`. An edition lists only what differs.
editions:
  de: # It also takes the columns marked (de), and rules.de.md. A model wrote the German.
    language: de
    name: Kanalbarone
    about: Sammle Holz, Stein und Lehm, und grabe dich von den Hügeln bis zum Meer, bevor andere die besten Strecken nehmen.
    lookups:
      words: {slots: Felder, points: Punkte, to: nach, players: Personen, compass: "N, O, S, W"}
    components:
      supplies: {with: {deck: Baustoff}}
      contracts: {with: {deck: Auftrag}}
      sell_sheet:
        with:
          tagline: Grabe zuerst, oder nimm den Umweg
          time: 30 Minuten
          age: Ab 8 Jahren
          hooks: [Eine kleine Aktion pro Zug, "Dieselben Baustoffe graben Kanäle und kaufen Karten, also kostet jede Karte Boden"]
          steps: [Sammle Baustoffe, Grabe Kanäle zwischen den Städten, Erfülle deine geheimen Aufträge]
          contact: Hier stehen dein Name und deine Adresse.
  plain: # Black and white, with icons in place of the pictures
    colours: {accent: "#222222", ink: black, cream: white, water: "#bbbbbb", wood: "#dddddd", stone: "#dddddd", clay: "#999999", coin: "#dddddd"}
    icons: {wood: log, stone: stone-pile, clay: brick-wall, coin: two-coins}
    styles: {keyword: {colour: black}}
    components:
      supplies: {with: {tone: accent}}
      contracts: {with: {tone: accent}}
