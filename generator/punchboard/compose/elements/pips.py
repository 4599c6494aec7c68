"""The `pips` element: a number as the spots of a die."""

import math

from punchboard import limits
from punchboard.compose.blocks import Block
from punchboard.compose.context import Context
from punchboard.compose.elements.icon import find_icon
from punchboard.compose.elements.text import chosen_colour
from punchboard.compose.outlines import ellipse
from punchboard.compose.scene import Node, Path
from punchboard.compose.surface import safe_box
from punchboard.define.elements import PipsElement
from punchboard.define.yaml.reader import parse_whole
from punchboard.geometry import Box, Size
from punchboard.problems import Invalid

_FACES = ("4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")
"""For 1 to 9, the places that are filled in a grid of three by three."""


def pips(element: PipsElement, context: Context) -> Block | None:
    count = context.read(element.pips, _count, 0)
    context.surface.spend(element.at, count)
    return _Pips(count, element, context) if count else None


def _count(text: str) -> int:
    if not 0 <= (count := parse_whole(text)) <= limits.PIPS:
        message = f"pips can show 0 to {limits.PIPS}. Print another number as text."
        raise Invalid(message, "limit" if count > 0 else "bad-value")
    return count


class _Pips(Block):
    aspect = 1

    def __init__(self, count: int, element: PipsElement, context: Context) -> None:
        self.count, self.element, self.context = count, element, context
        self.icon = find_icon(element.icon, context) if element.icon else None

    def draw(self, box: Box) -> list[Node]:
        context, count = self.context, self.count
        if not box.width or not box.height:
            return []
        if box == context.surface.box:
            box = safe_box(box.size, context.surface.cut).grown(-0.05 * context.surface.unit)
        square = box.fitted(Size(1, 1))
        across = max(3, math.ceil(math.sqrt(count)))
        pitch = square.width / across
        chosen = chosen_colour(self.element.colour, context.surface.beneath(box.centre), context)
        ink = context.assets.colour("ink")
        nodes: list[Node] = []
        for place in map(int, _FACES[count - 1]) if count <= len(_FACES) else range(count):
            row, column = divmod(place, across)
            cell = Box(square.x + column * pitch, square.y + row * pitch, pitch, pitch)
            if self.icon:
                icon_set = context.assets.typesetter.icon_set
                nodes.append(icon_set.draw(self.icon, cell.fitted(self.icon.size), ink, chosen))
            else:
                nodes.append(Path(ellipse(cell.grown(-0.13 * pitch)), chosen or ink))
        return nodes
