"""The colours and small pictures that the rulebook, the guides and the first page share."""

from msgspec import Struct

from punchboard.compose.outlines import transformed
from punchboard.compose.scene import Group, Node, Path, Scene, Stroke
from punchboard.compose.typeset.fonts import Fonts
from punchboard.define.colours import BLACK, WHITE, Colour, contrast
from punchboard.define.game import Game
from punchboard.geometry import Box, onto

_EDGE = Stroke(Colour(150, 150, 150), 0.15, join="round")


class PageColours(Struct, frozen=True):
    text: Colour
    quiet: Colour
    heading: Colour
    rule: Colour
    tint: Colour

    @classmethod
    def of(cls, game: Game) -> "PageColours":
        text, heading = _darkened(game.colours["ink"], 9), _darkened(game.colours["accent"], 4)
        accent = _darkened(game.colours["accent"], 1.5)
        return cls(
            text=text,
            quiet=text.mixed(WHITE, 0.25),
            heading=heading,
            rule=heading.mixed(WHITE, 0.6),
            tint=accent.mixed(WHITE, 0.9),
        )


def _darkened(colour: Colour, least: float) -> Colour:
    """Darken a colour until its contrast with white paper is at least `least`."""
    colour = WHITE.mixed(colour, colour.alpha)
    while contrast(colour, WHITE) < least:
        colour = colour.mixed(BLACK, 0.08)
    return colour


def has_bold_display(fonts: Fonts) -> bool:
    """Whether the display font has a real bold. An imitated one would clog its letters."""
    return not fonts.font_face(fonts.family("display"), True, False).thicken


def miniature(face: Scene, box: Box) -> tuple[Node, ...]:
    """Return the face as large as the box allows, with its cut drawn round it."""
    matrix = onto(face.size.box, box.fitted(face.size))
    return Group(face.nodes, matrix, face.trim), Path(transformed(face.trim, matrix), stroke=_EDGE)
