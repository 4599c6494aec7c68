"""The marks that tell terrains apart without their colours."""

from functools import cache

from msgspec import Struct

from punchboard.compose.path_data import parse_path
from punchboard.compose.scene import Node, Path, Stroke
from punchboard.define.colours import BLACK, WHITE, Colour

GRID = 20
"""A mark is drawn this wide, about the origin."""


class MarkPath(Struct, frozen=True):
    """One path of a texture's mark, filled unless it has a `pen`. A negative `tone` lightens."""

    path: str
    tone: float
    pen: float = 0


class Texture(Struct, frozen=True):
    """A repeated mark. `width` is a share of the tile's; other lengths are in the mark's widths."""

    width: float
    height: float
    spacing: float
    layers: tuple[MarkPath, ...] = ()


_PEAK = "M-10 6L-6 0L-4.6 .8L-1 -6.5L3 -.5L4.6 -1.8L10 6"
_TREE = "M0 -10L5 -3H2.8L7.5 3H4.5L9 8H-9L-4.5 3H-7.5L-2.8 -3H-5Z"

TEXTURES = {
    "grass": Texture(
        0.055, 0.65, 2.6, (MarkPath("M-3 5Q-4 0 -8 -2M0 5Q-1 -1 1 -5M3 5Q4 1 8 -1", 0.33, 1.8),)
    ),
    "waves": Texture(
        0.11, 0.3, 1.55, (MarkPath("M-9 1Q-5 3 -3 -1.6Q0 3.4 3 -1.6Q5 3 9 1", -0.75, 1.15),)
    ),
    "peaks": Texture(
        0.17,
        0.7,
        0.86,
        (
            MarkPath(f"{_PEAK}Z", -0.22),
            MarkPath("M-1 -6.5L3 -.5L4.6 -1.8L10 6H2.5L-.4 2L.6 -1Z", 0.24),
            MarkPath("M-1 -6.5L1.5 -2.7L.1 -3.1L-1 -1.6L-1.9 -2.9L-3.3 -1.8Z", -0.92),
            MarkPath(_PEAK, 0.5, 0.55),
        ),
    ),
    "trees": Texture(
        0.085,
        1.1,
        1.1,
        (
            MarkPath("M0 7V10.2", 0.55, 1.6),
            MarkPath(_TREE, 0.36),
            MarkPath("M0 -10V8H-9L-4.5 3H-7.5L-2.8 -3H-5Z", 0.18),
        ),
    ),
    "dots": Texture(0.045, 0.8, 1.9, (MarkPath("M-7 4h.1M0 -5h.1M7 3h.1", 0.35, 4),)),
    "reeds": Texture(
        0.075,
        0.9,
        1.6,
        (
            MarkPath("M-9 5H9M-4 8H5M0 5V-7M-3 5L-5 -2M3 5L5.5 -3", 0.42, 1.1),
            MarkPath("M0 -4V-7.5M5 -1.5L5.8 -4", 0.5, 2.4),
        ),
    ),
    "bricks": Texture(0.1, 0.5, 1.3, (MarkPath("M-9 0H9V4H-9ZM0 0V4M-4.5 0V-4H4.5V0", 0.36, 0.9),)),
}

OF_ICONS = Texture(0.07, 1, 1.7)


def toned(ground: Colour, tone: float) -> Colour:
    """Darken or lighten a colour, going the other way if it is too dark or pale already."""
    if (tone > 0 and ground.luminance < 0.06) or (tone < -0.5 and ground.luminance > 0.7):
        tone = -tone / (1 if tone > 0 else 2)
    return ground.mixed(BLACK if tone > 0 else WHITE, abs(tone))


@cache
def mark(texture: Texture, ground: Colour) -> tuple[Node, ...]:
    nodes = []
    for layer in texture.layers:
        outline, colour = parse_path(layer.path), toned(ground, layer.tone)
        pen = Stroke(colour, layer.pen, cap="round", join="round")
        nodes.append(Path(outline, stroke=pen) if layer.pen else Path(outline, colour))
    return tuple(nodes)
