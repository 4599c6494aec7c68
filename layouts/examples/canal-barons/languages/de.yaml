# What the first page and the rules' list call the components in German
names: {rules: Regeln, board: Spielplan, cards: Karten, supplies: Baustoffe, contracts: Aufträge, markers: Marker, box: Schachtel}
