# The cards on the box are the real ones, so it changes when they do.
- {image: art/valley.svg, focus: [75%, 50%], if: edition != "plain"}
- {text: $game_name, style: title, size: 27, box: [7%, 10%, 86%, 15%], align: center, outline: cream}
- {piece: [cards/windmill, cards/lock, cards/barge], box: [6%, 32%, 88%, 52%], spread: 15}
- {text: '$players ${words["players"]}', bold: true, colour: white, fill: accent, box: [0, 87%, 100%, 13%], align: center, padding: 3}
