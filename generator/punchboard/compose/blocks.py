"""Elements with their values read, ready to be measured and then drawn in a box."""

from collections.abc import Sequence
from functools import lru_cache

from punchboard.compose.context import Context, positive_length
from punchboard.compose.scene import ElementBox, Group, Node
from punchboard.compose.typeset.setting import SHARE
from punchboard.define.elements import BaseElement
from punchboard.define.units import parse_length
from punchboard.define.yaml.reader import leading_key
from punchboard.geometry import IDENTITY, Box, Size, then, turn
from punchboard.problems import Invalid

_USUAL_SIDE = 6.0


class Block:
    """What an element draws. Unless it says otherwise, it has no size of its own."""

    elastic = True
    """Whether it looks right at any size, so that it can give way to text."""
    aspect: float | None = None
    """Width over height, if it keeps its proportions."""

    def natural(self, width: float, height: float | None) -> Size:
        """Return the size that suits it, within `width`, and at `height` if that is settled."""
        high = _USUAL_SIDE if height is None else height
        wide = min(high * (self.aspect or 1), width)
        return Size(wide, wide / self.aspect if self.aspect else high)

    def draw(self, box: Box) -> list[Node]:
        raise NotImplementedError


class BlockItem:
    """A block together with the keys that every element takes, such as `box` and `rotate`."""

    def __init__(self, block: Block, element: BaseElement, context: Context) -> None:
        self.block = block
        self.element = element
        self.context = context
        self.grow = context.number(element.grow, 0, 1000, 0.0)
        self._natural: dict[tuple[float, float | None], Size] = {}

    def given_box(self, room: Size) -> Box | None:
        return self.context.several(self.element.box, lambda parts: _box(room, *parts), None)

    def given_size(self, room: Size) -> tuple[float | None, float | None]:
        if box := self.given_box(room):
            return box.width, box.height
        width = self.context.length(self.element.width, None, room.width)
        height = self.context.length(self.element.height, None, room.height)
        if aspect := self.block.aspect:
            if width is None and height is not None:
                return height * aspect, height
            if height is None and width is not None:
                return width, width / aspect
        return width, height

    def natural(self, width: float, height: float | None) -> Size:
        """Return the block's natural size, measuring it only once for each width and height."""
        if (width, height) not in self._natural:
            self.context.surface.spend(self.element.at)
            self._natural[width, height] = self.block.natural(width, height)
        return self._natural[width, height]

    def wanted(self, width: float, height: float | None) -> Size:
        """Return its natural size, with any width or height that the template sets put in place."""
        room = Size(width, self.context.surface.box.height if height is None else height)
        wide, high = self.given_size(room)
        if wide is not None and high is not None:
            return Size(wide, high)
        natural = self.natural(width if wide is None else wide, height if high is None else high)
        return Size(
            natural.width if wide is None else wide, natural.height if high is None else high
        )

    def draw_within(self, parent: Box) -> list[Node]:
        """Draw it in its own `box`, or else over the parent's, at any size that it sets."""
        if box := self.given_box(parent.size):
            return self.draw(box.moved(parent.x, parent.y), parent)
        if self.element.width is None and self.element.height is None:
            return self.draw(parent, parent)
        width, height = self.given_size(parent.size)
        size = Size(
            parent.width if width is None else width, parent.height if height is None else height
        )
        return self.draw(aligned(size, parent, self.context.align, self.context.valign), parent)

    def draw(self, box: Box, room: Box) -> list[Node]:
        """Draw it in a box. `room` is what the element's own `box` key is measured from."""
        element, context, surface = self.element, self.context, self.context.surface
        if element.rotate is None and element.opacity is None and element.shadow is None:
            self._note(box, room, 0)
            return self.block.draw(box)
        degrees = context.number(element.rotate, -36000, 36000, 0.0) % 360
        opacity = context.number(element.opacity, 0, 1, 1.0)
        matrix = turn(degrees, box.centre) if degrees else IDENTITY
        self._note(box, room, degrees)
        outer = surface.matrix, surface.opacity
        surface.matrix, surface.opacity = then(matrix, outer[0]), opacity * outer[1]
        nodes = self.block.draw(box)
        surface.matrix, surface.opacity = outer
        if degrees or opacity < 1:
            nodes = [Group(tuple(nodes), matrix, opacity=opacity)]
        if element.shadow is None:
            return nodes
        from punchboard.compose.shadows import shadow_under

        # It is cast after the turn, so that the light falls alike on a fan of cards.
        return shadow_under(nodes, box, element, context) + nodes

    def _note(self, box: Box, room: Box, degrees: float) -> None:
        kind, at, context = leading_key(type(self.element)), self.element.at, self.context
        matrix, align, valign = context.surface.matrix, context.align, context.valign
        noted = ElementBox(kind, at, box, room, matrix, degrees, align, valign)
        context.surface.element_boxes.append(noted)


class Layers(Block):
    """Items painted in order over one box."""

    def __init__(self, items: Sequence[BlockItem]) -> None:
        self.items = items
        self.elastic = all(item.block.elastic for item in items)

    def natural(self, width: float, height: float | None) -> Size:
        solid = [item for item in self.items if not item.block.elastic and not item.element.box]
        sizes = [item.wanted(width, height) for item in solid or self.items]
        return Size(max(size.width for size in sizes), max(size.height for size in sizes))

    def draw(self, box: Box) -> list[Node]:
        return [node for item in self.items for node in item.draw_within(box)]


def aligned(size: Size, box: Box, align: str | None, valign: str | None) -> Box:
    """Return a box of that size within another: in its centre, unless an alignment is given."""
    x = box.x + (box.width - size.width) * SHARE.get(align or "center", 0)
    y = box.y + (box.height - size.height) * SHARE.get(valign or "middle", 0)
    return Box(x, y, size.width, size.height)


@lru_cache(maxsize=1024)
def _box(room: Size, *parts: str) -> Box:
    if len(parts) != 4:
        raise Invalid(f"A box is [x, y, width, height], and this has {len(parts)} values.")
    return Box(
        parse_length(parts[0], room.width),
        parse_length(parts[1], room.height),
        positive_length(parts[2], room.width),
        positive_length(parts[3], room.height),
    )
