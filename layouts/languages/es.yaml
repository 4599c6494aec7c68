# What Punchboard itself prints on paper, in Spanish. A language model wrote it.
# To correct a phrase, put its line in your game's own languages/es.yaml.

# Numbers. plural picks a form from each list of forms below, for the count n.
plural: 1 if n = 1 else 2
thousands: "\_"
decimal: ","

# Pieces
card: ["{n} carta", "{n} cartas"]
tile: ["{n} loseta", "{n} losetas"]
token: ["{n} ficha", "{n} fichas"]
standee: ["{n} figura", "{n} figuras"]
board: ["{n} tablero", "{n} tableros"]
mat: ["{n} tapete", "{n} tapetes"]
screen: ["{n} pantalla", "{n} pantallas"]
box: ["{n} caja", "{n} cajas"]
page: ["{n} página", "{n} páginas"]
copies: ["{n} ejemplar", "{n} ejemplares"]
sticker: ["{n} pegatina", "{n} pegatinas"]
for_dice: ["{stickers} para {n}\_dado", "{stickers} para {n}\_dados"]
shown: ["{n} en la imagen"]
glue: pegar

# The margins
version: versión {version}
build: tirada {code}
edition: edición {name}
page_number: página {number}
on_card: en cartulina
on_label: en papel adhesivo
on_paper: en papel normal
labels: etiquetas {name}
backs: reversos
backs_of_page: reversos de la página {number}
back_of: "{name} (reverso)"
part_of: "{name}, parte {number} de {total}"
guide_to: "{name}: guía"
fold_on_dashes: doblar por la línea discontinua
ruler: "50 mm al 100\_%"
icon_credits: Iconos de {artists}, game-icons.net, CC BY 3.0.

# The first page
players: ["{range} jugador", "{range} jugadores"]
by_designer: de {designer}
printing: Impresión
actual_size: "Imprime al 100\_% (Tamaño real)."
check_ruler: "Desactiva «Ajustar a la página» y comprueba la regla del margen: mide 50 mm."
flip_long: Imprime a doble cara, girando por el borde largo.
flip_short: Imprime a doble cara, girando por el borde corto.
blank_backs: Las hojas de una cara llevan detrás una página en blanco, así que un solo ajuste sirve para todas.
fold_sheet: Si una línea discontinua cruza la hoja, dóblala con la impresión hacia fuera, pégala y después recorta.
cut_and_fold: Recorta por las líneas continuas y dobla por las discontinuas.
one_page: Página {first}
pages: Páginas {first}–{last}
stock_paper: Papel normal
stock_card: Cartulina
stock_label: Papel adhesivo
one_sided: ["{n} hoja, una cara", "{n} hojas, una cara"]
two_sided: ["{n} hoja, doble cara", "{n} hojas, doble cara"]
this_guide: Esta guía
and_more: ["y {n} más"]
in_the_box: Contenido
folding: Plegado
fold_standee: Dobla cada tira por la mitad, con la impresión hacia fuera. Dobla los dos pies hacia dentro y pega uno sobre otro.
fold_screen: Dobla las dos alas hacia atrás hasta que se sostenga.
fold_box: Recorta el contorno y las dos ranuras junto a la tapa. Dobla hacia atrás todas las líneas discontinuas y pega la pestaña larga por dentro del lado opuesto. En el fondo, dobla las solapas pequeñas, luego la rayada, y pega la última encima.

# The guide to dice
dice_guide: "{name}: las pegatinas de cada dado"
dice_needed: ["Necesitas {n} dado en blanco de {faces} caras.", "Necesitas {n} dados en blanco de {faces} caras."]
dice_like_this: ["{n} dado como este", "{n} dados como este"]

# A board that is printed in parts
assembly_map: "{name}: plano de montaje"
in_parts: ["{size}, en {n} partes"]
cut_parts: Recorta cada parte por su contorno. Su número está en el margen de la hoja.
lay_parts: Coloca las partes en orden. Cada una cubre {overlap} mm de las anteriores, hasta la línea.
join_parts: Deslízala hasta completar las medias marcas del borde, y pégala.
strip: "Parte {under}: pon aquí la parte {over}"

# A reprint's list
what_has_changed: Qué ha cambiado
take_out: Retira {pieces}.
peel_off: Despega {pieces}.
new: "Nuevo: {pieces}."
all_of: ["las {n} piezas ({name})"]
replace_parts: ["Sustituye solo la parte {parts} de {pieces}.", "Sustituye solo las partes {parts} de {pieces}."]
changed: "Cambio en {piece}: {how}."
different_pieces: ["{n} piezas distintas ({name})"]
piece_with: "{piece} con {values}"
copies_changed: ejemplares {was} → {now}
dice_gone: ["Ya no hace falta: {n} dado con {faces} ({name}).", "Ya no hacen falta: {n} dados con {faces} ({name})."]
dice_new: ["Ahora hace falta {n} dado con {faces} ({name}).", "Ahora hacen falta {n} dados con {faces} ({name})."]

# Why a piece is reprinted
because: "{things}"
both: "{first} y {last}"
other_things: ["otras {n} cosas"]
upgrade: la actualización de Punchboard {was} a {now}
some_upgrade: probablemente una actualización de Punchboard
perhaps_by: "{reason}, quizá por {upgrade}"
nothing_changed: no cambió ninguna celda, diseño ni imagen, así que la causa es {upgrade}
no_cell_changed: no cambió ninguna celda, así que la causa es el diseño, las imágenes, las fuentes o una actualización de Punchboard
the_size: el tamaño
the_shape: la forma
the_text: el texto
the_name: el nombre del juego
the_accent: el color de acento o del texto
the_contents: la lista de componentes
the_front: el diseño del anverso
the_back: el diseño del reverso
the_sides: el diseño de los laterales
the_template: la plantilla {name}
the_table: la tabla {name}
the_image: la imagen {name}
the_style: el estilo {name}
the_font: la fuente {name}
the_colour: el color {name}
the_icon: el icono {name}
the_piece: la pieza {name}
the_value: el valor de {name}

# The sell sheet and the feedback form. Commas part the items of a list.
sell_sheet_hooks_title: Por qué destaca
sell_sheet_steps_title: Cómo se juega
sell_sheet_contents_title: Contenido
sell_sheet_player_word: jugador
sell_sheet_players_word: jugadores
feedback_form_title: Hoja de prueba
feedback_form_text: Habla con franqueza. Lo que falló ayuda más que lo que funcionó.
feedback_form_blanks: Tu nombre, Fecha, Jugadores, Minutos, Tus puntos
feedback_form_ratings: Me divertí, Las reglas eran claras, Mis decisiones importaban, La duración fue adecuada, Volvería a jugar
feedback_form_scale: Nada, Mucho
feedback_form_questions: "¿Cuál fue el mejor momento?, ¿Qué resultó confuso o lento?, ¿Qué cambiarías primero?, ¿Qué pieza parecía demasiado fuerte o débil?"

# A kit's notes
kit_choose: "Imprime uno de estos archivos, al 100\_% (Tamaño real):"
kit_rules: "Las reglas:"
kit_colour: "{paper}, en color"
kit_low_ink: "{paper}, con menos tinta"
kit_pages: "Otras páginas:"

# What components, and headings on the inferred card, are called
names:
  cards: cartas
  deck: mazo
  dice: dados
  tiles: losetas
  tokens: fichas
  coins: monedas
  standees: figuras
  board: tablero
  mats: tapetes
  screens: pantallas
  box: caja
  rules: reglas
  sell_sheet: hoja de presentación
  feedback: hoja de prueba
