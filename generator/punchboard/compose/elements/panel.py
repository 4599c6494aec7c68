"""Fills, strokes and padding, which shapes, text, icons and containers share."""

import math

from msgspec import Struct

from punchboard.compose.blocks import Block
from punchboard.compose.context import Context, positive_length
from punchboard.compose.elements.clipping import clip_outline
from punchboard.compose.outlines import rectangle, transformed
from punchboard.compose.scene import Gradient, Group, Node, Outline, Path, Stroke
from punchboard.compose.surface import safe_box
from punchboard.compose.typeset.setting import Align, Valign
from punchboard.define.colours import WHITE, Colour
from punchboard.define.elements import PaintedElement, PanelElement
from punchboard.define.yaml.reader import parse_number
from punchboard.expressions.insertions import Value
from punchboard.geometry import Box, Size
from punchboard.problems import Invalid

ALIGNS: tuple[Align, ...] = ("left", "center", "right", "justify")
VALIGNS: tuple[Valign, ...] = ("top", "middle", "bottom", "justify")
_LINE_WIDTH = 0.3


class Padding(Struct, frozen=True):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


def alignment(
    align: Value | None, valign: Value | None, context: Context
) -> tuple[Align | None, Valign | None]:
    """Return an element's own alignment, or else that of its container."""
    if align is None and valign is None:
        return context.align, context.valign
    across = context.choice(align, (*ALIGNS, "middle"), context.align)
    down = context.choice(valign, (*VALIGNS, "center"), context.valign)
    return (
        next((one for one in ALIGNS if one == across), "center" if across else None),
        next((one for one in VALIGNS if one == down), "middle" if down else None),
    )


def fill_of(element: PaintedElement, box: Box, context: Context) -> Colour | Gradient | None:
    values = element.fill if isinstance(element.fill, tuple) else (element.fill,)
    colours = [colour for value in values if (colour := context.colour(value, None))]
    if len(colours) < 2:
        return colours[0] if colours and colours[0].alpha else None
    opaque = tuple(WHITE.mixed(colour, colour.alpha) for colour in colours)
    degrees = context.read(element.gradient, _angle, 90.0)
    x, y = box.centre
    if degrees is None:
        return Gradient(opaque, (x, y), (x + max(box.width, box.height) / 2, y), radial=True)
    across, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    half = (abs(box.width * across) + abs(box.height * down)) / 2
    return Gradient(
        opaque, (x - across * half, y - down * half), (x + across * half, y + down * half)
    )


def stroke_of(
    element: PaintedElement, context: Context, usual: Colour | None = None
) -> Stroke | None:
    if element.stroke is None and (element.stroke_width or element.dash):
        usual = context.assets.colour("ink")
    colour = context.colour(element.stroke, None) if element.stroke else usual
    if not colour or not colour.alpha:
        return None
    width = context.length(element.stroke_width, _LINE_WIDTH)
    dash = context.several(element.dash, lambda parts: _dash(parts, context), ())
    # Dashes of no length are dots, which only round ends can show.
    cap_is_round = bool(dash) and not dash[0]
    return Stroke(colour, width, dash, "round" if cap_is_round else "butt") if width else None


def painted(
    outline: Outline,
    box: Box,
    fill: Colour | Gradient | None,
    stroke: Stroke | None,
    context: Context,
) -> list[Node]:
    """Return a filled and stroked outline, and note its colour for the text that is drawn on it."""
    surface = context.surface
    if fill:
        surface.lay(outline, box, fill)
    if fill and box == surface.box and outline in (surface.trim, rectangle(box)):
        edge: list[Node] = [Path(surface.trim, stroke=stroke)] if stroke else []
        return [Path(rectangle(box), fill, role="background"), *edge]
    return [Path(outline, fill, stroke)] if fill or stroke else []


def rounded(element: PaintedElement, box: Box, context: Context) -> Outline:
    return rectangle(box, context.length(element.radius, 0.0, min(box.width, box.height)))


def on_panel(
    block: Block, element: PanelElement, context: Context, keeps_clear: bool = True
) -> Block:
    """Return the block inside its padding, over its fill and stroke.

    One that `keeps_clear` and is given the whole face stays in the safe zone, unless it is padded.
    """
    bare = not (element.fill or element.stroke or element.padding or element.stroke_width)
    if bare and element.box and not element.clip:
        return block
    return _Panelled(block, element, context, keeps_clear)


class _Panelled(Block):
    def __init__(
        self, block: Block, element: PanelElement, context: Context, keeps_clear: bool
    ) -> None:
        self.block, self.element, self.context = block, element, context
        self.elastic, self.aspect = block.elastic, block.aspect
        padding = context.several(element.padding, lambda parts: _padding(parts, context), None)
        self.keeps_clear = keeps_clear and padding is None and not element.box
        self.padding = padding or Padding()

    def natural(self, width: float, height: float | None) -> Size:
        pad = self.padding
        across, down = pad.left + pad.right, pad.top + pad.bottom
        inner = self.block.natural(
            max(width - across, 0), None if height is None else max(height - down, 0)
        )
        return Size(inner.width + across, inner.height + down)

    def draw(self, box: Box) -> list[Node]:
        element, context, pad = self.element, self.context, self.padding
        fill, stroke = fill_of(element, box, context), stroke_of(element, context)
        width, height = box.width - pad.left - pad.right, box.height - pad.top - pad.bottom
        inner = Box(box.x + pad.left, box.y + pad.top, max(width, 0), max(height, 0))
        if self.keeps_clear and box == context.surface.box:
            inner = safe_box(box.size, context.surface.cut)
        if element.clip and (clip := clip_outline(element, box, context)):
            # The line goes on last, so that it frames a picture that reaches the edge.
            nodes = [*painted(clip, box, fill, None, context), self._clipped(inner, clip)]
            return nodes + painted(clip, box, None, stroke, context)
        if not (fill or stroke):
            return self.block.draw(inner)
        nodes = painted(rounded(element, box, context), box, fill, stroke, context)
        return nodes + self.block.draw(inner)

    def _clipped(self, inner: Box, clip: Outline) -> Group:
        surface = self.context.surface
        outer = surface.clips
        surface.clips = (*outer, transformed(clip, surface.matrix))
        nodes = self.block.draw(inner)
        surface.clips = outer
        return Group(tuple(nodes), clip=clip)


def _angle(text: str) -> float | None:
    if text.lower() == "radial":
        return None
    try:
        return parse_number(text)
    except Invalid:
        raise Invalid("gradient is an angle (0 runs right, 90 down), or radial.") from None


def _dash(parts: list[str], context: Context) -> tuple[float, ...]:
    lengths = tuple(positive_length(part, context.surface.unit) for part in parts)
    if 0 < sum(lengths) < 0.05:
        raise Invalid("These dashes are too fine to print. Write dash: [2, 1], in millimetres.")
    return lengths if any(lengths) else ()


def _padding(parts: list[str], context: Context) -> Padding:
    if len(parts) not in (1, 2, 4):
        raise Invalid("padding is one length, [down, across], or [top, right, bottom, left].")
    return Padding(*([positive_length(part, context.surface.unit) for part in parts] * 4)[:4])
