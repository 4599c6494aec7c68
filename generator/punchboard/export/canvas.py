"""Faces placed on the pictures that others ask for."""

from collections.abc import Sequence

from punchboard.compose.outlines import rectangle, transformed
from punchboard.compose.scene import Group, Node, Path, Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import WHITE
from punchboard.define.game import Game
from punchboard.geometry import Box, Size
from punchboard.impose.sheets import placement
from punchboard.treatments.bleed import with_bleed


def canvas(size: Size, nodes: Sequence[Node]) -> Scene:
    """Put nodes on white, since nothing that is printed or made a texture may be see-through."""
    edge = rectangle(size.box)
    return Scene(size, (Path(edge, WHITE), *nodes), edge)


def placed(face: Scene, box: Box, rotate: int = 0) -> Group:
    """Place a face at its true size in the middle of a box, bleeding to the box's edges."""
    lying = face.size.turned if rotate % 180 else face.size
    gap = max(box.width - lying.width, box.height - lying.height) / 2
    if len(face.trim[0].segments) > 4:
        # A texture is not cut exactly either, and a round or six-sided one would show white.
        gap = max(gap, 1.0)
    bled = with_bleed(face, gap + 0.2) if gap > 0 else face
    drawn = Group(bled.nodes, placement(bled.size, box, rotate), bled.trim)
    return Group((drawn,), clip=rectangle(box))


def centred(face: Scene, size: Size, rotate: int = 0) -> Scene:
    return canvas(size, [placed(face, size.box, rotate)])


def plain_back(front: Scene, game: Game, typesetter: Typesetter) -> Scene:
    """Draw the game's name on its accent colour, for a piece that has no back of its own."""
    box, accent = front.size.box, game.colours["accent"]
    ink = WHITE if accent.luminance < 0.3 else game.colours["ink"]
    room = box.grown(-min(box.width, box.height) / 6)
    name = typesetter.draw(
        game.name, room, room.width / 3, bold=True, colour=ink, align="center", valign="middle"
    )
    mirrored = transformed(front.trim, (-1, 0, 0, 1, box.width, 0))
    return Scene(front.size, (Path(rectangle(box), accent, role="background"), *name), mirrored)
