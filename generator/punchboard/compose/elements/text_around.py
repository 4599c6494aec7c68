"""What a text flows `around`: elements in its own box, which its lines keep clear of."""

from collections.abc import Sequence

from punchboard.compose.blocks import BlockItem, aligned
from punchboard.compose.elements.panel import alignment
from punchboard.compose.scene import Node
from punchboard.geometry import Box, Size


class Obstacles:
    def __init__(self, items: Sequence[BlockItem], gap: float) -> None:
        self._items, self._gap = items, gap

    def boxes(self, room: Size, top: float = 0) -> tuple[Box, ...]:
        """Return what the lines must avoid, measured from `top` down a text's box of that size."""
        # The air round a line already parts it from what is above or below.
        return tuple(
            Box(box.x - self._gap, box.y - top, box.width + 2 * self._gap, box.height)
            for box in (_place(item, room) for item in self._items)
        )

    def draw(self, box: Box) -> list[Node]:
        places = (_place(item, box.size).moved(box.x, box.y) for item in self._items)
        return [
            node
            for item, at in zip(self._items, places, strict=True)
            for node in item.draw(at, box)
        ]


def _place(item: BlockItem, room: Size) -> Box:
    """Return an item's own box, or else the corner that its alignment picks: top left at first."""
    if box := item.given_box(room):
        return box
    width, height = item.given_size(room)
    if width is None or height is None:
        natural = item.natural(room.width / 2 if width is None else width, height)
        width, height = width or natural.width, height or natural.height
    keys = (getattr(item.element, name, None) for name in ("align", "valign"))
    align, valign = alignment(next(keys), next(keys), item.context.aligning("left", "top"))
    return aligned(Size(width, height), room.box, align, valign)
