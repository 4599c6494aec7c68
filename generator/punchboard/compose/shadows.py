"""The shadow of whatever an element draws.

A PDF cannot blur. So the element's silhouette is stored once, and laid down faintly at many
points of a small disc, which every format draws alike and keeps as paths.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct, structs

from punchboard.compose.art.recolouring import silhouette_bitmap
from punchboard.compose.context import Context, positive_length
from punchboard.compose.hashes import look_hash
from punchboard.compose.measures import control_box
from punchboard.compose.outlines import transformed
from punchboard.compose.scene import Gradient, Group, Image, Node, Path, Run, Scene
from punchboard.compose.typeset.glyphs import glyph_outline, placed_glyphs
from punchboard.define.colours import Colour
from punchboard.define.elements import BaseElement
from punchboard.define.units import parse_length
from punchboard.define.yaml.reader import parse_flag
from punchboard.geometry import Box, shift
from punchboard.problems import Invalid

_USUAL_COLOUR = Colour(0, 0, 0, 0.45)
_USUAL_DISTANCE = 0.6
_LAYERS = 16  # for a blur of up to 1 mm; a wider one gets twice as many, or its steps would show
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class _Shadow(Struct, frozen=True):
    across: float
    down: float
    blur: float


def shadow_under(
    nodes: Sequence[Node], box: Box, element: BaseElement, context: Context
) -> list[Node]:
    """Return the shadow that these nodes cast, which is drawn before them."""
    shadow = context.several(element.shadow, lambda parts: _read(parts, context), None)
    colour = context.colour(element.shadow_colour, _USUAL_COLOUR)
    if not (shadow and nodes and colour.alpha):
        return []
    solid = Colour(colour.red, colour.green, colour.blue)
    shapes = tuple(_Silhouette(solid, element, context).of(_casting(nodes, box)))
    name = f"shadow {look_hash([Scene(box.size, shapes, ())])}"
    points = list(_disc(shadow.blur)) if shadow.blur else [(0.0, 0.0)]
    context.surface.spend(element.at, len(points))
    # Where all the layers overlap, they add up to the colour's own opacity.
    opacity = (
        1 - (1 - min(colour.alpha, 0.97)) ** (1 / len(points)) if shadow.blur else colour.alpha
    )
    layers = tuple(
        Group(shapes, shift(shadow.across + x, shadow.down + y), opacity=opacity, name=name)
        for x, y in points
    )
    return [Group(layers, role="shadow")]


def _read(parts: list[str], context: Context) -> _Shadow | None:
    unit = context.surface.unit
    parts = " ".join(parts).split() if len(parts) == 1 and parts[0][-1:].isdigit() else parts
    if len(parts) == 1:
        with suppress(Invalid):
            return _Shadow(*[_USUAL_DISTANCE] * 3) if parse_flag(parts[0]) else None
    try:
        across, down = (parse_length(part or "0", unit) for part in (parts * 2)[:2])
        blur = max(abs(across), abs(down))
        if len(parts) > 2:
            (last,) = parts[2:]
            blur = positive_length(last or "0", unit)
    except (Invalid, ValueError):
        message = "shadow is a distance such as 0.8, or [across, down, blur], in millimetres."
        raise Invalid(f"{message} Its colour goes under shadow_colour.") from None
    return _Shadow(across, down, blur) if across or down or blur else None


def _disc(radius: float) -> Iterator[tuple[float, float]]:
    """Yield points spread evenly over a disc, in opposite pairs so that none pulls it aside."""
    count = _LAYERS if radius <= 1 else 2 * _LAYERS
    for step in range(count // 2):
        reach, angle = radius * math.sqrt((2 * step + 1) / count), step * _GOLDEN_ANGLE
        yield reach * math.cos(angle), reach * math.sin(angle)
        yield -reach * math.cos(angle), -reach * math.sin(angle)


def _casting(nodes: Sequence[Node], box: Box) -> Sequence[Node]:
    """Leave out what stands on a filled panel, since the panel's own shadow covers it."""
    first = nodes[0]
    if isinstance(first, Path) and first.fill and len(first.outline) == 1:
        span = control_box(first.outline)
        is_rectangle = len(first.outline[0].segments) in (3, 8)
        if is_rectangle and math.isclose(span.width * span.height, box.width * box.height):
            return [first, *(node for node in nodes[1:] if not isinstance(node, Run))]
    return nodes


class _Silhouette:
    def __init__(self, colour: Colour, element: BaseElement, context: Context) -> None:
        self._colour, self._at, self._surface = colour, element.at, context.surface

    def of(self, nodes: Sequence[Node]) -> Iterator[Node]:
        self._surface.spend(self._at, len(nodes))
        for node in nodes:
            if isinstance(node, Run):
                yield self._letters(node)
            elif isinstance(node, Image):
                yield Image(silhouette_bitmap(node.bitmap, self._colour), node.box)
            elif isinstance(node, Path):
                yield self._path(node)
            elif node.role != "shadow":
                yield Group(tuple(self.of(node.children)), node.matrix, node.clip, node.opacity)

    def _path(self, path: Path) -> Path:
        fill, stroke = path.fill, path.stroke
        alpha = 1 if isinstance(fill, Gradient) else fill.alpha if fill else 0
        stroke = stroke and structs.replace(stroke, colour=self._faded(stroke.colour.alpha))
        return Path(path.outline, self._faded(alpha) if alpha else None, stroke, path.even_odd)

    def _letters(self, run: Run) -> Path:
        """Draw a text as outlines, or else it would be found and copied twice in the PDF."""
        scale = run.size / run.typeface.em
        outline = tuple(
            contour
            for glyph, x, y in placed_glyphs(run.words)
            for contour in transformed(
                glyph_outline(run.typeface, glyph.id),
                (scale, 0, 0, -scale, run.x + x * run.size, run.y - y * run.size),
            )
        )
        self._surface.spend(self._at, len(outline))
        return self._path(Path(outline, run.colour, run.outline))

    def _faded(self, alpha: float) -> Colour:
        return structs.replace(self._colour, alpha=alpha)
