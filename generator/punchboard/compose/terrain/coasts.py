"""Divides a tile into its regions.

Every coast runs from corner to corner, so each edge is one terrain from end to end, and any two
like edges meet whatever the coasts do between. One region, the mainland, holds the centre. Each
other is cut off by a coast of its own, and may have further regions cut from it in turn.
"""

import math
import random
from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from punchboard.compose.terrain.cell_grid import Area
from punchboard.compose.terrain.description import Edges, TileDescription
from punchboard.compose.terrain.frame import Frame, SampledCurve, faded, gap, ripple
from punchboard.geometry import Point

_STEPS = 48
_WAVES = (1.3, 2.4, 4.1, 6.5, 10)
_ROUGHNESS = 0.085
_SHORE = 0.075
_NECK = 0.1  # The least width of land between two coasts, as a share of the tile's.


class Coast(Struct, frozen=True):
    """The line between the regions `inner` and `outer`, with a shore on each side of it."""

    inner: Edges
    outer: Edges
    line: list[Point]
    inner_shore: list[Point]
    outer_shore: list[Point]


class Land(Struct, frozen=True):
    regions: dict[Edges, list[Point]]
    areas: dict[Edges, Area]
    coasts: list[Coast]


class _Bay(Struct, frozen=True):
    """A run of edges that a coast cuts off: from `first` up to `end`, which may wrap round."""

    region: Edges
    outer: Edges
    first: int
    end: int


def divide(description: TileDescription, frame: Frame, chance: random.Random) -> Land:
    """Divide a tile. If coasts come too close, try again with straighter, shallower ones."""
    mainland = _mainland(description, chance)
    start = mainland[0]
    bays = list(_bays(description, mainland, start, start + frame.sides))
    for calm in range(11):
        coasts = {bay: _coast(bay, bays, frame, chance, 1 - calm / 10) for bay in bays}
        regions = {mainland: _border(mainland, start, start + frame.sides, coasts, frame)}
        for bay, coast in coasts.items():
            shore = _border(bay.region, bay.first, bay.end, coasts, frame)
            regions[bay.region] = shore + coast.line[:0:-1]
        areas = {region: frame.grid.polygon(border) for region, border in regions.items()}
        land = Land(regions, areas, list(coasts.values()))
        if _is_sound(land, frame):
            break
    return land


def _mainland(description: TileDescription, chance: random.Random) -> Edges:
    """Choose the region that the others are cut from.

    No coast may cut off over half the tile. After that, unlike neighbours and many edges decide.
    """
    sides = len(description.compass)

    def merit(region: Edges) -> tuple[float, ...]:
        bays = list(_bays(description, region, region[0], region[0] + sides))
        balanced = all(2 * (bay.end - bay.first) <= sides for bay in bays)
        alike = sum(
            description.terrains[bay.region[0]] == description.terrains[bay.outer[0]]
            for bay in bays
        )
        nested = sum(bay.outer != region for bay in bays)
        return balanced, -nested, -alike, len(region), chance.random()

    return max(description.regions, key=merit)


def _bays(description: TileDescription, outer: Edges, edge: int, end: int) -> Iterator[_Bay]:
    sides = len(description.compass)
    while edge < end:
        region = next(one for one in description.regions if edge % sides in one)
        last = edge
        if region != outer:
            last = max(one for one in range(edge, end) if one % sides in region)
            yield _Bay(region, outer, edge, last + 1)
            yield from _bays(description, region, edge, last + 1)
        edge = last + 1


def _border(
    region: Edges, edge: int, end: int, coasts: dict[_Bay, Coast], frame: Frame
) -> list[Point]:
    """Return a region's border: along its own edges, and round the bays that are cut from it."""
    points = []
    while edge < end:
        if bay := next((b for b in coasts if b.outer == region and b.first == edge), None):
            points += coasts[bay].line[:-1]
        else:
            points += frame.placed([frame.corner(edge)])
        edge = bay.end if bay else edge + 1
    return points


def _coast(bay: _Bay, bays: list[_Bay], frame: Frame, chance: random.Random, wild: float) -> Coast:
    start, end = frame.corner(bay.first), frame.corner(bay.end)
    span = bay.end - bay.first
    shared = [corner % frame.sides for one in bays if one != bay for corner in (one.first, one.end)]

    def handle(corner: int, side: int) -> complex:
        """Return a curve's handle. It aims at the centre, but away from a neighbouring coast."""
        here = frame.corner(corner)
        if 2 * span == frame.sides:
            lean, length = chance.uniform(-0.3, 0.35) * wild + 0.08, 0.6
        else:
            lean = 0.07 if corner % frame.sides in shared else -chance.uniform(0, 0.14) * wild
            length = (0.76 if span == 1 else 0.62) * (0.85 + wild * chance.uniform(0.12, 0.25))
        return here - here * length * complex(math.cos(lean), -side * math.sin(lean))

    curve = SampledCurve(start, handle(bay.first, 1), handle(bay.end, -1), end, _STEPS)
    size = abs(end - start) / 2
    drift = faded(ripple(chance, _WAVES, _STEPS), _ROUGHNESS * wild * min(size, 1.3), 0.25)

    def shore(side: int) -> list[Point]:
        # It narrows to nothing at the corners, or it would show as a step beside the next tile.
        swell = [1 + 0.4 * wave for wave in ripple(chance, _WAVES[1:3], _STEPS)]
        widths = faded(swell, side * _SHORE * min(size, 1), 0.2)
        return frame.placed(curve.moved([a + b for a, b in zip(drift, widths, strict=True)])[::2])

    line = frame.placed(curve.moved(drift))
    return Coast(bay.region, bay.outer, line, shore(-1), shore(1))


def _is_sound(land: Land, frame: Frame) -> bool:
    """Whether each region is in one piece, and wide enough everywhere to be seen as one."""
    if any(one & other for one, other in combinations(land.areas.values(), 2)):
        return False
    return all(
        gap(one.line, other.line) >= _NECK * frame.unit
        for one, other in combinations(land.coasts, 2)
        if not {one.line[0], one.line[-1]} & {other.line[0], other.line[-1]}
    )
