"""Tiles, tokens, boards, standees and dice as Tabletop Simulator objects."""

from collections.abc import Iterator

from punchboard.compose.pieces import Composed, Faces, Piece
from punchboard.compose.scene import Group, Scene
from punchboard.define.game import Component
from punchboard.export.canvas import canvas, centred, placed
from punchboard.export.tts.objects import (
    UNIT,
    UNTINTED,
    CustomDice,
    CustomImage,
    CustomTile,
    CustomToken,
    TableObject,
    Transform,
    scaled,
)
from punchboard.export.tts.textures import Textures
from punchboard.geometry import Size, shift
from punchboard.output.faces import piece_name

_TILES = {"rect": 0, "square": 0, "hex": 1, "round": 2}
_TILE_UNITS = 2  # Across a tile that is not scaled.
_TOKEN_UNITS = 3.6
_BLANK = (32, 32)  # pixels
_D6 = 1
# Column and row of faces 1 to 6 on a texture of 3 × 3 squares, whose top row is not used.
_D6_PLACES = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
_D6_PIXELS = 1536


def copies_of(
    piece: Piece, component: Component, folder: str, textures: Textures
) -> list[TableObject]:
    name = f"{folder}-{piece_name(piece)}"
    make = _figure if component.kind == "standee" else _tile if component.shape in _TILES else _cut
    made = {}
    for copy in {id(copy): copy for copy in piece.copies}.values():
        kind, transform, skin = make(copy, component, name, textures)
        made[id(copy)] = TableObject(
            name=kind,
            nickname=piece.title,
            transform=transform,
            color_diffuse=UNTINTED,
            custom_image=skin,
        )
    return [made[id(copy)] for copy in piece.copies]


def _tile(
    faces: Faces, of: Component, name: str, textures: Textures
) -> tuple[str, Transform, CustomImage]:
    size, turn = faces.front.size, 0
    if of.shape == "hex":
        # The table's hexagon lies on its flat side, in the middle of a square picture.
        turn = 90 if size.height > size.width else 0
        size = Size(max(size.width, size.height), max(size.width, size.height))
    back = faces.back or Scene(faces.front.size, (), faces.front.trim)
    skin = CustomImage(
        textures.add(name, centred(faces.front, size, turn)),
        textures.add(
            f"{name}-back", centred(back, size, -turn % 360), None if faces.back else _BLANK
        ),
        custom_tile=CustomTile(_TILES[of.shape], stretch=size.width != size.height),
    )
    scale = min(size.width, size.height) / (_TILE_UNITS * UNIT)
    return "Custom_Tile", scaled(scale, rot_y=180 - turn), skin


def _cut(
    faces: Faces, of: Component, name: str, textures: Textures
) -> tuple[str, Transform, CustomImage]:
    """The table traces any other shape from where its picture is see-through."""
    skin = CustomImage(textures.add(name, faces.front), "", custom_token=CustomToken())
    return "Custom_Token", scaled(faces.front.size.width / (_TOKEN_UNITS * UNIT)), skin


def _figure(
    faces: Faces, of: Component, name: str, textures: Textures
) -> tuple[str, Transform, CustomImage]:
    size = faces.front.size
    front = textures.add(name, centred(faces.front, size))
    back = textures.add(f"{name}-back", centred(faces.back or faces.front, size))
    scale = round(size.width / (1.5 * UNIT), 4)
    transform = Transform(scale_x=scale, scale_y=scale, scale_z=scale)
    return "Figurine_Custom", transform, CustomImage(front, back)


def fits_a_cube(component: Component) -> bool:
    """A die of two or three faces rolls alike with each face repeated."""
    return all(6 % len(die.faces) == 0 for die in component.dice)


def dice_of(composed: Composed, folder: str, textures: Textures) -> Iterator[TableObject]:
    stickers = _stickers(composed)
    side = max(composed.size.width, composed.size.height) * 1.15
    cell = Size(side, side).box
    for die in composed.component.dice:
        nodes = [
            Group((placed(stickers[sticker], cell),), shift(column * side, row * side))
            for (column, row), sticker in zip(_D6_PLACES, die.stickers * 3, strict=False)
        ]
        url = textures.add(
            folder, canvas(Size(3 * side, 3 * side), nodes), (_D6_PIXELS, _D6_PIXELS)
        )
        thing = TableObject(
            name="Custom_Dice",
            nickname=die.name,
            description=", ".join(die.faces),
            transform=Transform(),
            color_diffuse=UNTINTED,
            custom_image=CustomImage(url, "", custom_dice=CustomDice(_D6)),
        )
        yield from [thing] * die.count


def _stickers(composed: Composed) -> list[Scene]:
    """List the face of each of the component's entries, in their order."""
    faces = {tuple(piece.data.items()): piece.copies[0].front for piece in composed.pieces}
    return [faces[tuple(entry.cells.items())] for entry in composed.component.entries]
