"""The `row` and `column` elements: children one after another, sharing out the room."""

from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.blocks import Block, BlockItem
from punchboard.compose.context import Context
from punchboard.compose.elements.panel import alignment, on_panel
from punchboard.compose.scene import Node
from punchboard.compose.templates import BlockMaker, deeper, items_of
from punchboard.compose.typeset.setting import SHARE
from punchboard.define.elements import ColumnElement, RowElement
from punchboard.geometry import Box, Size

_LEAST_SHARE = 0.2  # What a growing picture keeps of a container, however long the text.


def row(element: RowElement, context: Context, block_of: BlockMaker) -> Block | None:
    align, valign = alignment(element.align, element.valign, context)
    items = items_of(
        element.row, deeper(element, context).aligning(None, valign or "middle"), block_of
    )
    block = _Row(items, context.length(element.gap, 0.0), align, valign or "middle")
    return on_panel(block, element, context) if items else None


def column(element: ColumnElement, context: Context, block_of: BlockMaker) -> Block | None:
    align, valign = alignment(element.align, element.valign, context)
    items = items_of(element.column, deeper(element, context).aligning(align, None), block_of)
    block = _Column(items, context.length(element.gap, 0.0), valign, align)
    return on_panel(block, element, context) if items else None


class _Claim(Struct, frozen=True):
    """What a child asks of the container's length. A `firm` one was set by the template."""

    length: float
    grow: float
    firm: bool


def _shared(claims: Sequence[_Claim], room: float) -> list[float]:
    """Return each child's length.

    Spare room goes to those that grow. If room is short, the longest that are not firm give way.
    """
    lengths = [claim.length for claim in claims]
    if sum(lengths) <= room:
        growing = [place for place, claim in enumerate(claims) if claim.grow]
        growing.sort(key=lambda place: -lengths[place] / claims[place].grow)
        left = room - sum(lengths) + sum(lengths[place] for place in growing)
        weight = sum(claims[place].grow for place in growing)
        for place in growing:
            lengths[place] = max(lengths[place], left * claims[place].grow / weight)
            left, weight = left - lengths[place], weight - claims[place].grow
        return lengths
    yielding = sorted(
        (p for p, claim in enumerate(claims) if not claim.firm), key=lengths.__getitem__
    )
    left = room - sum(claim.length for claim in claims if claim.firm)
    if left <= 0.05 * room or not yielding:
        return [length * room / sum(lengths) for length in lengths]
    for done, place in enumerate(yielding):
        lengths[place] = min(lengths[place], left / (len(yielding) - done))
        left -= lengths[place]
    return lengths


class _Flow(Block):
    """A row or a column. `along` aligns its children as a group, and `across` one by one."""

    def __init__(
        self, items: Sequence[BlockItem], gap: float, along: str | None, across: str | None
    ):
        self.items, self.gap, self.along, self.across = items, gap, along, across
        self.gaps = gap * (len(items) - 1)
        self.elastic = False

    def _lengths(self, wishes: Sequence[tuple[float, bool]], length: float) -> list[float]:
        claims = []
        for item, (wish, firm) in zip(self.items, wishes, strict=True):
            gives_way = item.grow and item.block.elastic and not firm
            claims.append(
                _Claim(min(wish, _LEAST_SHARE * length) if gives_way else wish, item.grow, firm)
            )
        return _shared(claims, max(length - self.gaps, length / 2))

    def _starts(self, lengths: Sequence[float], length: float) -> list[float]:
        between = max(len(lengths) - 1, 1)
        gap = min(self.gap, max(length - sum(lengths), 0) / between)
        spare = length - sum(lengths) - gap * (len(lengths) - 1)
        gap += spare / between if self.along == "justify" else 0
        starts = [spare * SHARE.get(self.along, 0)]
        for one in lengths[:-1]:
            starts.append(starts[-1] + one + gap)
        return starts

    def _drawn(self, item: BlockItem, box: Box, room: Size) -> list[Node]:
        nudge = item.given_box(room)
        start = Box(box.x, box.y, room.width, room.height)
        return item.draw(box.moved(nudge.x, nudge.y) if nudge else box, start)


class _Row(_Flow):
    def _widths(self, width: float, height: float | None) -> list[float]:
        room = Size(width, height or 0)
        wishes = [
            (item.wanted(width, height).width, item.given_size(room)[0] is not None)
            for item in self.items
        ]
        return self._lengths(wishes, width)

    def natural(self, width: float, height: float | None) -> Size:
        widths = self._widths(width, height)
        heights = [
            item.wanted(width if item.element.width else wide, height).height
            for item, wide in zip(self.items, widths, strict=True)
        ]
        return Size(min(sum(widths) + self.gaps, width), max(heights))

    def draw(self, box: Box) -> list[Node]:
        widths = self._widths(box.width, box.height)
        nodes: list[Node] = []
        for item, x, width in zip(self.items, self._starts(widths, box.width), widths, strict=True):
            height = item.given_size(box.size)[1]
            height = box.height if height is None else min(height, box.height)
            if item.block.aspect and not item.element.box:
                height = min(height, width / item.block.aspect)
            y = box.y + (box.height - height) * SHARE.get(self.across, 0)
            nodes += self._drawn(item, Box(box.x + x, y, width, height), box.size)
        return nodes


class _Column(_Flow):
    def natural(self, width: float, height: float | None) -> Size:
        sizes = [item.wanted(width, None) for item in self.items]
        return Size(max(size.width for size in sizes), sum(s.height for s in sizes) + self.gaps)

    def draw(self, box: Box) -> list[Node]:
        given = [item.given_size(box.size) for item in self.items]
        wishes = [
            (item.wanted(box.width, None).height if high is None else high, high is not None)
            for item, (_, high) in zip(self.items, given, strict=True)
        ]
        heights = self._lengths(wishes, box.height)
        starts = self._starts(heights, box.height)
        nodes: list[Node] = []
        for item, y, height, (wide, _) in zip(self.items, starts, heights, given, strict=True):
            width = box.width if wide is None else min(wide, box.width)
            aspect = None if item.element.box else item.block.aspect
            if aspect:
                width = min(width, height * aspect)
            share = SHARE.get(self.across or ("center" if aspect else "left"), 0)
            x = box.x + (box.width - width) * share
            nodes += self._drawn(item, Box(x, box.y + y, width, height), box.size)
        return nodes
