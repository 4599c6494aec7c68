"""Finds room on open ground: for features, which must all fit, and for a texture's marks."""

import random

from punchboard.compose.terrain.cell_grid import Area, CellGrid, oval, pick, shrunk, square, stamp
from punchboard.geometry import Box, Point

_MARGINS = (0.5, 0.35, 0.2, 0.2, 0.1, 0.1, 0, 0, 0, 0, 0, 0)
"""For each try, how much more than its own square a feature asks for, in its widths."""
_SCALES = (1, 0.7, 0.45)
_ENOUGH = 4  # Marks in a region, below which even the smallest are used.


def feature_sites(
    ground: Area, grid: CellGrid, count: int, side: float, chance: random.Random
) -> list[Box] | None:
    """Find `count` squares on the ground, as far apart as they can be, or None if none fit."""
    for number, spare in enumerate(_MARGINS, 1):
        reach = grid.cells(side * (0.5 + spare))
        free, apart = shrunk(ground, reach, reach), square(grid.cells(side * (1 + spare)))
        sites: list[Box] = []
        while free and len(sites) < count:
            # The last try packs them row by row.
            bit = pick(free, chance.random() if number < len(_MARGINS) else 1)
            free &= ~stamp(apart, bit)
            sites.append(Box(*grid.point(bit), 0, 0).grown(side / 2))
        if len(sites) == count:
            return sites
    return None


def mark_sites(
    ground: Area, grid: CellGrid, width: float, height: float, spacing: float, chance: random.Random
) -> list[tuple[Point, float]]:
    """Return the centre and scale of each texture mark. Small marks fill what large ones miss."""
    taken: list[tuple[int, float]] = []
    apart = oval(grid.cells(width * spacing), grid.cells((width + height) / 2 * spacing))
    crowded = 0
    for scale in _SCALES:
        if scale == _SCALES[-1] and len(taken) >= _ENOUGH:
            break
        free = shrunk(ground, grid.cells(width * scale / 2), grid.cells(height * scale / 2))
        while free := free & ~crowded:
            bit = pick(free, chance.random())
            crowded |= stamp(apart, bit)
            taken.append((bit, scale))
    return [(grid.point(bit), scale) for bit, scale in sorted(taken)]
