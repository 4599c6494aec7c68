"""The `grid` element: children in equal cells, filled row by row."""

import math
from collections.abc import Sequence

from punchboard import limits
from punchboard.compose.blocks import Block, BlockItem
from punchboard.compose.context import Context
from punchboard.compose.elements.panel import alignment, on_panel
from punchboard.compose.scene import Node
from punchboard.compose.templates import BlockMaker, deeper, items_of
from punchboard.define.elements import GridElement
from punchboard.geometry import Box, Size


def grid(element: GridElement, context: Context, block_of: BlockMaker) -> Block | None:
    align, valign = alignment(element.align, element.valign, context.aligning("center", "middle"))
    items = items_of(element.grid, deeper(element, context).aligning(align, valign), block_of)
    if not items:
        return None
    columns = context.number(element.columns, 1, limits.REPEATS, math.ceil(math.sqrt(len(items))))
    return on_panel(_Cells(items, int(columns), context.length(element.gap, 0.0)), element, context)


class _Cells(Block):
    def __init__(self, items: Sequence[BlockItem], columns: int, gap: float) -> None:
        self.items, self.columns, self.gap = items, columns, gap
        self.rows = math.ceil(len(items) / columns)
        self.elastic = all(item.block.elastic for item in items)

    def _cell(self, length: float, count: int) -> float:
        return max(length - self.gap * (count - 1), 0) / count

    def natural(self, width: float, height: float | None) -> Size:
        high = None if height is None else self._cell(height, self.rows)
        sizes = [item.wanted(self._cell(width, self.columns), high) for item in self.items]
        return Size(
            (max(size.width for size in sizes) + self.gap) * self.columns - self.gap,
            (max(size.height for size in sizes) + self.gap) * self.rows - self.gap,
        )

    def draw(self, box: Box) -> list[Node]:
        width, height = self._cell(box.width, self.columns), self._cell(box.height, self.rows)
        nodes: list[Node] = []
        for place, item in enumerate(self.items):
            row, column = divmod(place, self.columns)
            x, y = box.x + column * (width + self.gap), box.y + row * (height + self.gap)
            nodes += item.draw_within(Box(x, y, width, height))
        return nodes
