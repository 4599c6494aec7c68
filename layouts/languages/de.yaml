# What Punchboard itself prints on paper, in German. A language model wrote it.
# To correct a phrase, put its line in your game's own languages/de.yaml.

# Numbers. plural picks a form from each list of forms below, for the count n.
plural: 1 if n = 1 else 2
thousands: "."
decimal: ","

# Pieces
card: ["{n} Karte", "{n} Karten"]
tile: ["{n} Plättchen"]
token: ["{n} Marker"]
standee: ["{n} Aufsteller"]
board: ["{n} Spielplan", "{n} Spielpläne"]
mat: ["{n} Tableau", "{n} Tableaus"]
screen: ["{n} Sichtschirm", "{n} Sichtschirme"]
box: ["{n} Schachtel", "{n} Schachteln"]
page: ["{n} Seite", "{n} Seiten"]
copies: ["{n} Exemplar", "{n} Exemplare"]
sticker: ["{n} Aufkleber"]
for_dice: ["{stickers} für {n}\_Würfel"]
shown: ["{n} abgebildet"]
glue: kleben

# The margins
version: Version {version}
build: Stand {code}
edition: Ausgabe {name}
page_number: Seite {number}
on_card: auf Karton
on_label: auf Etikettenpapier
on_paper: auf Normalpapier
labels: Etiketten {name}
backs: Rückseiten
backs_of_page: Rückseiten zu Seite {number}
back_of: "{name} (Rückseite)"
part_of: "{name}, Teil {number} von {total}"
guide_to: "{name}: Anleitung"
fold_on_dashes: an der Strichlinie falten
ruler: "50 mm bei 100\_%"
icon_credits: Symbole von {artists}, game-icons.net, CC BY 3.0.

# The first page
players: ["{range} Person", "{range} Personen"]
by_designer: von {designer}
printing: Drucken
actual_size: "Mit 100\_% drucken (Tatsächliche Größe)."
check_ruler: "Schalte „An Seite anpassen“ aus und miss das Lineal am Rand nach: Es ist 50 mm lang."
flip_long: Drucke beidseitig, an der langen Kante gewendet.
flip_short: Drucke beidseitig, an der kurzen Kante gewendet.
blank_backs: Auf einseitige Bögen folgt eine leere Seite, damit eine Einstellung für alle Seiten passt.
fold_sheet: Läuft eine Strichlinie quer über einen Bogen, falte ihn dort mit dem Druck nach außen, klebe ihn zusammen und schneide erst dann.
cut_and_fold: Schneide an durchgezogenen Linien und falte an gestrichelten.
one_page: Seite {first}
pages: Seiten {first}–{last}
stock_paper: Normalpapier
stock_card: Karton
stock_label: Etikettenpapier
one_sided: ["{n} Blatt, einseitig"]
two_sided: ["{n} Blatt, beidseitig"]
this_guide: Diese Anleitung
and_more: ["und {n} mehr"]
in_the_box: Spielmaterial
folding: Falten
fold_standee: Falte jeden Streifen in der Mitte, mit dem Druck nach außen. Knicke beide Füße nach innen und klebe sie aufeinander.
fold_screen: Falte beide Flügel nach hinten, bis er steht.
fold_box: Schneide sie aus, dazu die beiden Schlitze am Deckel. Falte alle Strichlinien nach hinten und klebe die lange Lasche innen an die gegenüberliegende Seite. Klappe am Boden erst die kleinen Laschen ein, dann die schraffierte, und klebe die letzte darauf.

# The guide to dice
dice_guide: "{name}: welche Aufkleber auf welchen Würfel gehören"
dice_needed: ["Du brauchst {n} Blankowürfel mit {faces} Seiten."]
dice_like_this: ["{n} Würfel wie dieser"]

# A board that is printed in parts
assembly_map: "{name}: Montageplan"
in_parts: ["{size}, in {n} Teilen"]
cut_parts: Schneide jedes Teil an seinem Umriss aus. Seine Nummer steht am Blattrand.
lay_parts: Lege die Teile der Reihe nach aus. Jedes deckt {overlap} mm der vorigen ab, bis zur Linie.
join_parts: Verschiebe es, bis die halben Passmarken an der Kante ganze ergeben, und klebe es fest.
strip: "Teil {under}: Teil {over} auf diesen Streifen"

# A reprint's list
what_has_changed: Was sich geändert hat
take_out: "Herausnehmen: {pieces}."
peel_off: "Abziehen: {pieces}."
new: "Neu: {pieces}."
all_of: ["alle {n} ({name})"]
replace_parts: ["Ersetze nur Teil {parts} von {pieces}.", "Ersetze nur die Teile {parts} von {pieces}."]
changed: "Geändert, {piece}: {how}."
different_pieces: ["{n} verschiedene Teile ({name})"]
piece_with: "{piece} mit {values}"
copies_changed: Anzahl {was} → {now}
dice_gone: ["Nicht mehr nötig: {n} Würfel mit {faces} ({name})."]
dice_new: ["Jetzt nötig: {n} Würfel mit {faces} ({name})."]

# Why a piece is reprinted
because: "{things}"
both: "{first} und {last}"
other_things: ["{n} weitere Dinge"]
upgrade: das Update von Punchboard {was} auf {now}
some_upgrade: vermutlich ein Update von Punchboard
perhaps_by: "{reason}, vielleicht durch {upgrade}"
nothing_changed: Zellen, Gestaltung und Bilder sind gleich, der Grund ist also {upgrade}
no_cell_changed: keine Zelle ist anders, es liegt also an Gestaltung, Bildern, Schriften oder einem Update von Punchboard
the_size: die Größe
the_shape: die Form
the_text: der Text
the_name: der Name des Spiels
the_accent: die Akzent- oder Textfarbe
the_contents: die Materialliste
the_front: die Gestaltung der Vorderseite
the_back: die Gestaltung der Rückseite
the_sides: die Gestaltung der Seiten
the_template: die Vorlage {name}
the_table: die Tabelle {name}
the_image: das Bild {name}
the_style: der Stil {name}
the_font: die Schrift {name}
the_colour: die Farbe {name}
the_icon: das Symbol {name}
the_piece: das Teil {name}
the_value: der Wert von {name}

# The sell sheet and the feedback form. Commas part the items of a list.
sell_sheet_hooks_title: Das Besondere
sell_sheet_steps_title: So wird gespielt
sell_sheet_contents_title: Spielmaterial
sell_sheet_player_word: Person
sell_sheet_players_word: Personen
feedback_form_title: Testbogen
feedback_form_text: Sei ehrlich. Was nicht geklappt hat, hilft mehr als Lob.
feedback_form_blanks: Dein Name, Datum, Personen, Minuten, Deine Punkte
feedback_form_ratings: Es hat Spaß gemacht, Die Regeln waren klar, Meine Entscheidungen zählten, Die Länge war richtig, Ich würde wieder spielen
feedback_form_scale: Gar nicht, Sehr
feedback_form_questions: Was war der beste Moment?, Was war verwirrend oder zäh?, Welche eine Sache würdest du ändern?, Was schien zu stark oder zu schwach?

# A kit's notes
kit_choose: "Drucke eine dieser Dateien, mit 100\_% (Tatsächliche Größe):"
kit_rules: "Die Spielregel:"
kit_colour: "{paper}, in Farbe"
kit_low_ink: "{paper}, tintensparend"
kit_pages: "Weitere Seiten:"

# What components, and headings on the inferred card, are called
names:
  cards: Karten
  deck: Karten
  dice: Würfel
  tiles: Plättchen
  tokens: Marker
  coins: Münzen
  standees: Aufsteller
  board: Spielplan
  mats: Tableaus
  screens: Sichtschirme
  box: Schachtel
  rules: Spielregel
  sell_sheet: Infoblatt
  feedback: Testbogen
