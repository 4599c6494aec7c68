"""The `shape` element."""

from collections.abc import Callable

from punchboard.compose.blocks import Block
from punchboard.compose.context import Context
from punchboard.compose.elements.clipping import SPELLINGS
from punchboard.compose.elements.panel import fill_of, painted, rounded, stroke_of
from punchboard.compose.outlines import (
    ellipse,
    extent,
    line,
    polygon,
    regular_corners,
    star,
    transformed,
)
from punchboard.compose.path_data import parse_path
from punchboard.compose.scene import Node, Outline
from punchboard.compose.surface import CUTS
from punchboard.define.elements import ShapeElement
from punchboard.define.units import parse_length
from punchboard.define.yaml.reader import parse_choice
from punchboard.expressions.insertions import Value
from punchboard.geometry import Box, Point, Size, onto, shift
from punchboard.names import key
from punchboard.problems import Invalid, refusal


def shape(element: ShapeElement, context: Context) -> Block | None:
    def parse(text: str) -> str:
        return parse_choice(SPELLINGS.get(key(text), text), tuple(_FIGURES))

    name = context.read(element.shape, parse, None)
    return _Figure(name, element, context) if name else None


class _Figure(Block):
    def __init__(self, name: str, element: ShapeElement, context: Context) -> None:
        self.name, self.element, self.context = name, element, context
        self.aspect = 1 if name in ("circle", "star") else None
        is_open = name == "line"
        plain = element.fill is None or is_open
        ink = context.colour(element.fill, None) if isinstance(element.fill, Value) else None
        self.stroke = stroke_of(
            element, context, ink or context.assets.colour("ink") if plain else None
        )
        self.elastic = not is_open

    def natural(self, width: float, height: float | None) -> Size:
        if self.name != "line":
            return super().natural(width, height)
        thickness = self.stroke.width if self.stroke else 0
        return Size(thickness, thickness)

    def draw(self, box: Box) -> list[Node]:
        element, context = self.element, self.context
        outline = _FIGURES[self.name](element, box, context)
        if element.points or element.path or element.sides:
            context.surface.spend(element.at, sum(len(part.segments) for part in outline) // 3)
        if element.points or element.path:
            box = extent(outline)
        fill = None if self.name == "line" else fill_of(element, box, context)
        return painted(outline, box, fill, self.stroke, context)


def _polygon(element: ShapeElement, box: Box, context: Context) -> Outline:
    if element.points:
        return polygon(_points(element, box, context, 3))
    return polygon(regular_corners(int(context.number(element.sides, 3, 360, 6)), box))


def _star(element: ShapeElement, box: Box, context: Context) -> Outline:
    return star(int(context.number(element.sides, 3, 360, 5)), box)


def _line(element: ShapeElement, box: Box, context: Context) -> Outline:
    if element.points:
        return polygon(_points(element, box, context, 2), closed=False)
    x, y = box.centre
    if box.width >= box.height:
        return line((box.x, y), (box.right, y))
    return line((x, box.y), (x, box.bottom))


def _path(element: ShapeElement, box: Box, context: Context) -> Outline:
    outline = context.read(element.path, parse_path, None)
    if not outline:
        message = "This shape needs SVG path data. Add it, as in path: M0 0 L10 0 L5 8 Z."
        raise refusal("missing-key", element.at, message)
    span = extent(outline)
    if (element.box or element.width or element.height) and span.width and span.height:
        return transformed(outline, onto(span, box))
    return transformed(outline, shift(box.x, box.y))


def _points(element: ShapeElement, box: Box, context: Context, least: int) -> list[Point]:
    def pairs(parts: list[str]) -> list[Point]:
        lengths = " ".join(parts).split()
        if len(lengths) % 2:
            raise Invalid("Each point is [x, y], and one of these lacks its y.")
        return [
            (box.x + parse_length(x, box.width), box.y + parse_length(y, box.height))
            for x, y in zip(lengths[::2], lengths[1::2], strict=True)
        ]

    written = element.points or ()
    if isinstance(written, Value):
        points = context.several(written, pairs, [])
    else:
        flat = tuple(v for one in written for v in (one if isinstance(one, tuple) else (one,)))
        points = context.several(
            flat, lambda parts: pairs([p.replace(",", " ") for p in parts]), []
        )
    if len(points) < least:
        message = f"This shape needs {least} points or more, as in [[0, 0], [10, 0], [5, 8]]."
        raise refusal("bad-value", element.at, message)
    return points


_FIGURES: dict[str, Callable[[ShapeElement, Box, Context], Outline]] = {
    "rect": rounded,
    "ellipse": lambda element, box, context: ellipse(box),
    "circle": lambda element, box, context: ellipse(box.fitted(Size(1, 1))),
    "hex": lambda element, box, context: CUTS["hex"](box),
    "trim": lambda element, box, context: context.surface.cut_outline(box),
    "polygon": _polygon,
    "star": _star,
    "line": _line,
    "path": _path,
}
