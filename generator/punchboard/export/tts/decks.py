"""Cards as Tabletop Simulator decks, cut from sheets of faces."""

from collections.abc import Iterator, Sequence

from punchboard.compose.pieces import Composed, Faces
from punchboard.compose.scene import Scene
from punchboard.export.canvas import canvas, centred, placed
from punchboard.export.tts.objects import UNTINTED, CardSheet, TableObject, scaled
from punchboard.export.tts.textures import Textures, fitting
from punchboard.geometry import Size
from punchboard.output.faces import look

_COLUMNS, _ROWS = 10, 7
_HEIGHT = 88.9  # Of a card that is not scaled.
SHAPES = {"rect": 0, "square": 0, "round": 4}


def deck(
    composed: Composed, name: str, textures: Textures, plain: Scene, numbers: Iterator[int]
) -> TableObject:
    """`numbers` gives each sheet its own, for decks that are shuffled together must not clash."""
    designs = list({id(c): c for piece in composed.pieces for c in piece.copies}.values())
    homes: dict[int, tuple[int, dict[str, CardSheet]]] = {}
    sheets: dict[str, CardSheet] = {}
    for start in range(0, len(designs), _COLUMNS * _ROWS):
        batch, number = designs[start : start + _COLUMNS * _ROWS], next(numbers)
        sheet = {
            str(number): _sheet(batch, name, textures, plain, SHAPES[composed.component.shape])
        }
        homes |= {id(faces): (number * 100 + place, sheet) for place, faces in enumerate(batch)}
        sheets |= sheet
    scale = composed.size.height / _HEIGHT
    cards = tuple(
        TableObject(
            name="Card",
            nickname=piece.title,
            transform=scaled(scale),
            color_diffuse=UNTINTED,
            hands=True,
            card_id=homes[id(copy)][0],
            custom_deck=homes[id(copy)][1],
        )
        for piece in composed.pieces
        for copy in piece.copies
    )
    if len(cards) == 1:
        # The table has no decks of one card.
        return cards[0]
    return TableObject(
        name="Deck",
        nickname=composed.component.name,
        transform=scaled(scale, rot_z=180),
        color_diffuse=UNTINTED,
        deck_ids=tuple(card.card_id or 0 for card in cards),
        custom_deck=sheets,
        contained_objects=cards,
    )


def _sheet(
    batch: Sequence[Faces], name: str, textures: Textures, plain: Scene, shape: int
) -> CardSheet:
    size = batch[0].front.size
    columns, rows = _grid(len(batch), size)

    def gridded(label: str, faces: list[Scene]) -> str:
        cells = (
            placed(face, size.box.moved(n % columns * size.width, n // columns * size.height))
            for n, face in enumerate(faces)
        )
        scene = canvas(Size(size.width * columns, size.height * rows), list(cells))
        return textures.add(label, scene, fitting(size, columns, rows))

    backs = [faces.back or plain for faces in batch]
    unique = len(set(map(look, backs))) > 1
    return CardSheet(
        face_url=gridded(name, [faces.front for faces in batch]),
        back_url=gridded(f"{name}-backs", backs)
        if unique
        else textures.add(f"{name}-back", centred(backs[0], size)),
        num_width=columns,
        num_height=rows,
        unique_back=unique,
        type=shape,
    )


def _grid(count: int, size: Size) -> tuple[int, int]:
    """Choose the grid with the sharpest cards, then the least waste. It is at least 2 × 2."""
    grids = [
        (columns, rows)
        for columns in range(2, _COLUMNS + 1)
        for rows in range(2, _ROWS + 1)
        if columns * rows >= count
    ]
    return min(grids, key=lambda grid: (-fitting(size, *grid)[0] / grid[0], grid[0] * grid[1]))
