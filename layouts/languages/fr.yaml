# What Punchboard itself prints on paper, in French. A language model wrote it.
# To correct a phrase, put its line in your game's own languages/fr.yaml.

# Numbers. plural picks a form from each list of forms below, for the count n.
plural: 1 if n < 2 else 2
thousands: "\_"
decimal: ","

# Pieces
card: ["{n} carte", "{n} cartes"]
tile: ["{n} tuile", "{n} tuiles"]
token: ["{n} jeton", "{n} jetons"]
standee: ["{n} silhouette", "{n} silhouettes"]
board: ["{n} plateau", "{n} plateaux"]
mat: ["{n} tapis"]
screen: ["{n} paravent", "{n} paravents"]
box: ["{n} boîte", "{n} boîtes"]
page: ["{n} page", "{n} pages"]
copies: ["{n} exemplaire", "{n} exemplaires"]
sticker: ["{n} autocollant", "{n} autocollants"]
for_dice: ["{stickers} pour {n}\_dé", "{stickers} pour {n}\_dés"]
shown: ["{n} à l’image"]
glue: coller

# The margins
version: version {version}
build: tirage {code}
edition: édition {name}
page_number: page {number}
on_card: sur papier cartonné
on_label: sur papier autocollant
on_paper: sur papier ordinaire
labels: étiquettes {name}
backs: versos
backs_of_page: versos de la page {number}
back_of: "{name} (verso)"
part_of: "{name}, partie {number} sur {total}"
guide_to: "{name}\_: guide"
fold_on_dashes: plier sur les pointillés
ruler: "50 mm à 100\_%"
icon_credits: Icônes de {artists}, game-icons.net, CC BY 3.0.

# The first page
players: ["{range} joueur", "{range} joueurs"]
by_designer: par {designer}
printing: Impression
actual_size: "Imprimez à 100\_% (Taille réelle)."
check_ruler: "Désactivez «\_Ajuster à la page\_» et vérifiez la règle dans la marge\_: elle mesure 50 mm."
flip_long: Imprimez en recto verso, retourné sur le bord long.
flip_short: Imprimez en recto verso, retourné sur le bord court.
blank_backs: "Les feuilles en recto seul sont suivies d’une page blanche\_: un seul réglage suffit pour toutes les pages."
fold_sheet: Si des pointillés traversent une feuille, pliez-la, impression vers l’extérieur, collez-la, puis découpez.
cut_and_fold: Découpez le long des traits pleins et pliez le long des pointillés.
one_page: Page {first}
pages: Pages {first}–{last}
stock_paper: Papier ordinaire
stock_card: Papier cartonné
stock_label: Papier autocollant
one_sided: ["{n} feuille, recto", "{n} feuilles, recto"]
two_sided: ["{n} feuille, recto verso", "{n} feuilles, recto verso"]
this_guide: Ce guide
and_more: ["et {n} de plus"]
in_the_box: Matériel
folding: Pliage
fold_standee: Pliez chaque bande en son milieu, impression vers l’extérieur. Rabattez les deux pieds dessous et collez-les l’un sur l’autre.
fold_screen: Repliez les deux volets vers l’arrière jusqu’à ce qu’il tienne debout.
fold_box: Découpez le contour et les deux fentes près du couvercle. Pliez tous les pointillés vers l’arrière et collez la longue languette à l’intérieur du côté opposé. Au fond, rabattez les petits rabats, puis celui qui est hachuré, et collez le dernier dessus.

# The guide to dice
dice_guide: "{name}\_: les autocollants de chaque dé"
dice_needed: ["Il vous faut {n} dé vierge à {faces} faces.", "Il vous faut {n} dés vierges à {faces} faces."]
dice_like_this: ["{n} dé comme celui-ci", "{n} dés comme celui-ci"]

# A board that is printed in parts
assembly_map: "{name}\_: plan d’assemblage"
in_parts: ["{size}, en {n} parties"]
cut_parts: Découpez chaque partie le long de son contour. Son numéro figure dans la marge.
lay_parts: Posez les parties dans l’ordre. Chacune recouvre {overlap} mm des précédentes, jusqu’au trait.
join_parts: Faites-la glisser jusqu’à compléter les demi-repères du bord, puis collez-la.
strip: "Partie {under}\_: poser la partie {over} ici"

# A reprint's list
what_has_changed: Ce qui a changé
take_out: Retirez {pieces}.
peel_off: Décollez {pieces}.
new: "Nouveau\_: {pieces}."
all_of: ["les {n} éléments ({name})"]
replace_parts: ["Remplacez seulement la partie {parts} de {pieces}.", "Remplacez seulement les parties {parts} de {pieces}."]
changed: "Modifié, {piece}\_: {how}."
different_pieces: ["{n} éléments différents ({name})"]
piece_with: "{piece} avec {values}"
copies_changed: exemplaires {was} → {now}
dice_gone: ["Désormais inutile\_: {n} dé avec {faces} ({name}).", "Désormais inutiles\_: {n} dés avec {faces} ({name})."]
dice_new: ["Il faut désormais {n} dé avec {faces} ({name}).", "Il faut désormais {n} dés avec {faces} ({name})."]

# Why a piece is reprinted
because: "{things}"
both: "{first} et {last}"
other_things: ["{n} autres choses"]
upgrade: la mise à jour de Punchboard {was} vers {now}
some_upgrade: sans doute une mise à jour de Punchboard
perhaps_by: "{reason}, peut-être depuis {upgrade}"
nothing_changed: ni cellule, ni maquette, ni image n’a changé, la cause est donc {upgrade}
no_cell_changed: aucune cellule n’a changé, la cause est donc la maquette, les images, les polices ou une mise à jour de Punchboard
the_size: la taille
the_shape: la forme
the_text: le texte
the_name: le nom du jeu
the_accent: la couleur d’accent ou du texte
the_contents: la liste du matériel
the_front: la maquette du recto
the_back: la maquette du verso
the_sides: la maquette des côtés
the_template: le modèle {name}
the_table: le tableau {name}
the_image: l’image {name}
the_style: le style {name}
the_font: la police {name}
the_colour: la couleur {name}
the_icon: l’icône {name}
the_piece: l’élément {name}
the_value: la valeur de {name}

# The sell sheet and the feedback form. Commas part the items of a list.
sell_sheet_hooks_title: Ses atouts
sell_sheet_steps_title: Comment on joue
sell_sheet_contents_title: Matériel
sell_sheet_player_word: joueur
sell_sheet_players_word: joueurs
feedback_form_title: Fiche de test
feedback_form_text: Parlez franchement. Les défauts nous aident plus que les compliments.
feedback_form_blanks: Votre nom, Date, Joueurs, Minutes, Votre score
feedback_form_ratings: J’ai passé un bon moment, Les règles étaient claires, Mes choix comptaient, La durée était la bonne, J’y rejouerais
feedback_form_scale: Pas du tout, Tout à fait
feedback_form_questions: "Quel a été le meilleur moment\_?, Qu’est-ce qui était confus ou lent\_?, Que changeriez-vous en premier\_?, Quel élément semblait trop fort ou trop faible\_?"

# A kit's notes
kit_choose: "Imprimez l’un de ces fichiers, à 100\_% (Taille réelle)\_:"
kit_rules: "Les règles\_:"
kit_colour: "{paper}, en couleur"
kit_low_ink: "{paper}, économe en encre"
kit_pages: "Autres pages\_:"

# What components, and headings on the inferred card, are called
names:
  cards: cartes
  deck: paquet
  dice: dés
  tiles: tuiles
  tokens: jetons
  coins: pièces
  standees: silhouettes
  board: plateau
  mats: tapis
  screens: paravents
  box: boîte
  rules: règles
  sell_sheet: fiche de présentation
  feedback: fiche de test
