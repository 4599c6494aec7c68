# What Punchboard itself prints on paper, in English.
# For another language, copy this file into a game's folder as languages/it.yaml or the like, and
# translate what follows each colon. Leave each {value} as it is. A missing phrase stays in English.

# Numbers. plural picks a form from each list of forms below, for the count n.
plural: 1 if n = 1 else 2
thousands: ","
decimal: "."

# Pieces
card: ["{n} card", "{n} cards"]
tile: ["{n} tile", "{n} tiles"]
token: ["{n} token", "{n} tokens"]
standee: ["{n} standee", "{n} standees"]
board: ["{n} board", "{n} boards"]
mat: ["{n} mat", "{n} mats"]
screen: ["{n} screen", "{n} screens"]
box: ["{n} box", "{n} boxes"]
page: ["{n} page", "{n} pages"]
copies: ["{n} copy", "{n} copies"]
sticker: ["{n} sticker", "{n} stickers"]
for_dice: ["{stickers} for {n} die", "{stickers} for {n} dice"]
shown: ["{n} shown"]
glue: glue

# The margins
version: version {version}
build: build {code}
edition: edition {name}
page_number: page {number}
on_card: on card
on_label: on label paper
on_paper: on plain paper
labels: "{name} labels"
backs: backs
backs_of_page: backs of page {number}
back_of: "{name} (back)"
part_of: "{name}, part {number} of {total}"
guide_to: "{name}: guide"
fold_on_dashes: fold on the dashes
ruler: 50 mm at 100%
icon_credits: Icons by {artists} from game-icons.net, CC BY 3.0.

# The first page
players: ["{range} player", "{range} players"]
by_designer: by {designer}
printing: Printing
actual_size: Print at 100% (Actual size).
check_ruler: "Turn off Fit to page, and check the ruler in the margin: it is 50 mm long."
flip_long: Print two-sided, flipped on the long edge.
flip_short: Print two-sided, flipped on the short edge.
blank_backs: One-sided sheets have a blank page behind them, so that one setting suits every page.
fold_sheet: Where a sheet has a dashed line across it, fold it with the print outside, glue it, and then cut.
cut_and_fold: Cut along solid lines, and fold along dashed ones.
one_page: Page {first}
pages: Pages {first}–{last}
stock_paper: Plain paper
stock_card: Card
stock_label: Sticker paper
one_sided: ["{n} sheet, one-sided", "{n} sheets, one-sided"]
two_sided: ["{n} sheet, two-sided", "{n} sheets, two-sided"]
this_guide: This guide
and_more: ["and {n} more"]
in_the_box: In the box
folding: Folding
fold_standee: Fold each strip in the middle, print outside. Fold its two feet under, and glue one onto the other.
fold_screen: Fold the two wings back until it stands.
fold_box: Cut round it, and cut the two slits by the lid. Fold every dashed line away from the print, and glue the long tab inside the far side. At the bottom, fold in the small flaps, then the hatched one, and glue the last onto it.

# The guide to dice
dice_guide: "{name}: which stickers go on each die"
dice_needed: ["You need {n} blank die with {faces} faces.", "You need {n} blank dice with {faces} faces."]
dice_like_this: ["{n} die like this", "{n} dice like this"]

# A board that is printed in parts
assembly_map: "{name}: assembly map"
in_parts: ["{size}, in {n} parts"]
cut_parts: Cut out every part along its outline. Its number is in the sheet's margin.
lay_parts: Lay the parts down in order. Each covers {overlap} mm of those before it, up to the line.
join_parts: Slide it until the half targets on its edge make whole ones, and glue or tape it.
strip: "Part {under}: lay part {over} on this strip"

# A reprint's list
what_has_changed: What has changed
take_out: Take out {pieces}.
peel_off: Peel off {pieces}.
new: "New: {pieces}."
all_of: ["all {n} ({name})"]
replace_parts: ["Replace only part {parts} of {pieces}.", "Replace only parts {parts} of {pieces}."]
changed: "Changed {piece}: {how}."
different_pieces: ["{n} different pieces ({name})"]
piece_with: "{piece} with {values}"
copies_changed: copies {was} → {now}
dice_gone: ["No longer needed: {n} die with {faces} ({name}).", "No longer needed: {n} dice with {faces} ({name})."]
dice_new: ["Now needed: {n} die with {faces} ({name}).", "Now needed: {n} dice with {faces} ({name})."]

# Why a piece is reprinted
because: "{things} changed"
both: "{first} and {last}"
other_things: ["{n} other things"]
upgrade: the upgrade from Punchboard {was} to {now}
some_upgrade: probably an upgrade of Punchboard
perhaps_by: "{reason}, perhaps by {upgrade}"
nothing_changed: no cell, design or art changed, so the cause is {upgrade}
no_cell_changed: no cell changed, so the cause is the design, art or fonts, or else an upgrade of Punchboard
the_size: the size
the_shape: the shape
the_text: the text
the_name: the game's name
the_accent: the accent or ink colour
the_contents: the list of components
the_front: the design of the front
the_back: the design of the back
the_sides: the design of the sides
the_template: the template {name}
the_table: the table {name}
the_image: the picture {name}
the_style: the style {name}
the_font: the font {name}
the_colour: the colour {name}
the_icon: the icon {name}
the_piece: the piece {name}
the_value: the value of {name}

# The sell sheet and the feedback form. Commas part the items of a list.
sell_sheet_hooks_title: Why it stands out
sell_sheet_steps_title: How it plays
sell_sheet_contents_title: In the box
sell_sheet_player_word: player
sell_sheet_players_word: players
feedback_form_title: Playtest feedback
feedback_form_text: Be frank. What did not work helps more than what did.
feedback_form_blanks: Your name, Date, Players, Minutes, Your score
feedback_form_ratings: I had fun, The rules were clear, My choices mattered, It was the right length, I would play again
feedback_form_scale: Not at all, Very much
feedback_form_questions: What was the best moment?, What was confusing or slow?, What one thing would you change?, Which piece seemed too strong or too weak?

# A kit's notes
kit_choose: "Print one of these, at 100% (Actual size):"
kit_rules: "The rules:"
kit_colour: "{paper}, in colour"
kit_low_ink: "{paper}, with less ink"
kit_pages: "Other pages:"

# What components, and headings on the inferred card, are called
# names: {cards: Carte, Cost: Costo}
