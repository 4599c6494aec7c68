"""Which parts of a map are taken, on a fine grid, so that asking is quick however full it is."""

import math
from collections.abc import Callable, Iterable

from punchboard.geometry import Box

_CELLS = 700  # along the map's longer side
_STEPS_AN_ELEMENT = 500


class Effort:
    """Counts the steps of a search toward the face's limit, so that a jumble cannot take hours."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend, self._steps = spend, 0

    def add(self, steps: int) -> None:
        self._steps += steps
        if self._steps >= _STEPS_AN_ELEMENT:
            elements, self._steps = divmod(self._steps, _STEPS_AN_ELEMENT)
            self._spend(elements)


class Coverage:
    """Each row of the grid is one integer, with a bit for each cell."""

    def __init__(self, area: Box, effort: Effort) -> None:
        self._area, self.effort = area, effort
        self.cell = max(area.width, area.height) / _CELLS
        self._rows = [0] * (int(area.height / self.cell) + 1)

    def take_box(self, box: Box) -> None:
        top, bottom, mask = self._cells(box.x, box.y, box.right, box.bottom)
        self._rows[top:bottom] = [row | mask for row in self._rows[top:bottom]]

    def take_discs(self, centres: Iterable[complex], radius: float) -> None:
        cell, rows, reach = self.cell, self._rows, radius / self.cell
        steps = range(-round(reach), round(reach) + 1)
        halves = [(step, round(math.sqrt(max(reach**2 - step**2, 0)))) for step in steps]
        spans = [(step, half, (1 << 2 * half + 1) - 1) for step, half in halves]
        for centre in centres:
            self.effort.add(len(spans))
            x = math.floor((centre.real - self._area.x) / cell)
            y = math.floor((centre.imag - self._area.y) / cell)
            for step, half, mask in spans:
                if 0 <= y + step < len(rows) and x - half <= _CELLS:
                    rows[y + step] |= mask << x - half if x >= half else mask >> half - x

    def taken(self, box: Box) -> float:
        """Return how many square millimetres of a box are taken."""
        top, bottom, mask = self._cells(box.x, box.y, box.right, box.bottom)
        self.effort.add(20 + max(min(bottom, len(self._rows)) - top, 0))
        return sum([(row & mask).bit_count() for row in self._rows[top:bottom]]) * self.cell**2

    def taken_near(self, centres: Iterable[complex], reach: float) -> float:
        """Return what is taken in the squares about these points, added up."""
        side = 2 * reach
        return sum(self.taken(Box(c.real - reach, c.imag - reach, side, side)) for c in centres)

    def _cells(self, left: float, top: float, right: float, bottom: float) -> tuple[int, int, int]:
        x, y, cell = self._area.x, self._area.y, self.cell
        first = min(max(math.floor((left - x) / cell), 0), _CELLS)
        last = min(math.floor((right - x) / cell), _CELLS)
        mask = ((1 << max(last - first + 1, 0)) - 1) << first
        return (
            max(math.floor((top - y) / cell), 0),
            max(math.floor((bottom - y) / cell) + 1, 0),
            mask,
        )
