"""Areas of a tile as bits of one integer, a bit for each cell of a fine grid.

Joining, trimming and shrinking areas are then a few shifts, which is many times faster than
polygon arithmetic, and gives the same tile on every machine.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from punchboard.geometry import Box, Point

Area = int

_CELLS = 125  # Along the tile's longer side.
_STRIDE = 256  # Wide enough that nothing shifted off one row lands on the tile in the next.


class CellGrid:
    def __init__(self, box: Box) -> None:
        self._box = box
        self.cell = max(box.width, box.height) / _CELLS

    def cells(self, length: float) -> int:
        """Return how many cells a length covers, rounded up."""
        return min(math.ceil(length / self.cell - 1e-6), _CELLS)

    def point(self, bit: int) -> Point:
        row, column = divmod(bit, _STRIDE)
        return self._box.x + (column + 0.5) * self.cell, self._box.y + (row + 0.5) * self.cell

    def _on_grid(self, points: Sequence[Point]) -> list[Point]:
        left, top, cell = self._box.x, self._box.y, self.cell
        return [((x - left) / cell, (y - top) / cell) for x, y in points]

    def polygon(self, corners: Sequence[Point]) -> Area:
        """Return the cells whose centres lie inside a polygon."""
        rows = [0] * (_CELLS + 1)
        for (x, y), (u, v) in pairwise(self._on_grid([*corners, corners[0]])):
            if y > v:
                x, y, u, v = u, v, x, y
            for row in range(max(int(y + 0.5), 0), min(int(v + 0.5), _CELLS)):
                column = int(x + (u - x) * (row + 0.5 - y) / (v - y) + 0.5)
                rows[row] ^= (1 << min(max(column, 0), _CELLS)) - 1
        return int.from_bytes(
            b"".join([r.to_bytes(_STRIDE // 8, "little") for r in rows]), "little"
        )

    def band(self, line: Sequence[Point], reach: float) -> Area:
        """Return the cells within about `reach` of a line."""
        radius, area = self.cells(reach), 0
        brush, last = oval(radius, radius), None
        for x, y in self._on_grid(line):
            u, v = last or (x, y)
            steps = int(2 * math.hypot(x - u, y - v) / radius) + 1
            for step in range(steps):
                row, column = int(y + (v - y) * step / steps), int(x + (u - x) * step / steps)
                area |= stamp(brush, row * _STRIDE + column)
            last = x, y
        return area


Brush = tuple[Area, int]
"""A figure, and the bit at its centre."""


def stamp(brush: Brush, bit: int) -> Area:
    figure, centre = brush
    return figure << (bit - centre) if bit >= centre else figure >> (centre - bit)


@cache
def oval(across: int, down: int) -> Brush:
    figure = 0
    for row in range(-down, down + 1):
        half = int((across + 0.5) * math.sqrt(1 - (row / (down + 0.5)) ** 2))
        figure |= ((2 << 2 * half) - 1) << ((row + down) * _STRIDE + across - half)
    return figure, down * _STRIDE + across


@cache
def square(reach: int) -> Brush:
    row = (2 << 2 * reach) - 1
    return sum(row << (_STRIDE * number) for number in range(2 * reach + 1)), reach * (_STRIDE + 1)


def shrunk(area: Area, across: int, down: int) -> Area:
    """Return the area without `across` cells at each side, and `down` at the top and bottom."""
    for reach, pitch in (across, 1), (down, _STRIDE):
        done = 0
        while done < reach:
            step = min(done + 1, reach - done)
            area &= (area << step * pitch) & (area >> step * pitch)
            done += step
    return area


def pick(area: Area, share: float) -> int:
    """Return a cell of an area that is not empty: the last one before that share of the tile."""
    return ((area & ((1 << int(share * _CELLS * _STRIDE)) - 1)) or area).bit_length() - 1
