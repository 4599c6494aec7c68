"""A tile's description to its geometry: coasts, roads, and a place for every feature."""

import random
from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.terrain.cell_grid import Area, CellGrid, shrunk
from punchboard.compose.terrain.coasts import Land, divide
from punchboard.compose.terrain.description import Edges, TileDescription, spelt
from punchboard.compose.terrain.frame import Frame
from punchboard.compose.terrain.roads import WIDTH, Road, lay_roads
from punchboard.compose.terrain.sites import feature_sites
from punchboard.geometry import Box
from punchboard.problems import Invalid

_SHRINKING = (1, 1, 1, 1, 1, 1, 0.9, 0.9, 0.9, 0.8, 0.8, 0.7, 0.7, 0.6, 0.6, 0.6, *[0.5] * 8)
_RIM = 0.03  # Left clear of features along the cut, as a share of the tile's width.


class TileLayout(Struct, frozen=True):
    land: Land
    roads: list[Road]
    paved: Area
    features: list[tuple[str, Box]]
    open_ground: dict[Edges, Area]
    """What each region has left for its texture."""


def lay_out_tile(
    description: TileDescription, frame: Frame, kept: Sequence[Box], side: float
) -> TileLayout:
    """Lay out a tile. If its features do not fit, try other coasts, and then smaller features."""
    chance, grid = random.Random(description.seed), frame.grid
    covered, rim = _under(kept, grid), grid.cells(_RIM * frame.unit)
    for share in _SHRINKING:
        land, roads = (
            divide(description, frame, chance),
            lay_roads(description.roads, frame, chance),
        )
        paved, inland = _paved(roads, frame), shrunk(sum(land.areas.values()), rim, rim)
        # Giving up one more cell all round makes up for the coarseness of the grid.
        grounds = {r: shrunk(area & ~(paved | covered), 1, 1) for r, area in land.areas.items()}
        features: list[tuple[str, Box]] = []
        for region, ground in grounds.items():
            if icons := [one.icon for one in description.features if one.region == region]:
                sites = feature_sites(ground & inland, grid, len(icons), side * share, chance)
                if not sites:
                    break
                features += zip(icons, sites, strict=True)
                grounds[region] &= ~_under(sites, grid)
        else:
            return TileLayout(land, roads, paved, features, grounds)
    terrain, edges = description.terrains[region[0]], spelt(region, description.compass)
    raise Invalid(
        f"The {terrain} at {edges} has no room for "
        f"{len(icons)} feature{'s' * (len(icons) > 1)}, even at {side * share:.1f} mm. "
        "Move one to another region, or lower feature_size."
    )


def _under(boxes: Sequence[Box], grid: CellGrid) -> Area:
    area = 0
    for box in boxes:
        area |= grid.polygon(box.grown(grid.cell / 2).corners)
    return area


def _paved(roads: Sequence[Road], frame: Frame) -> Area:
    area, width = 0, WIDTH * frame.unit
    for road in roads:
        for line in road.lines:
            area |= frame.grid.band(line, width / 2)
        if road.hub:
            area |= frame.grid.band([road.hub.centre], road.hub.width / 2)
    return area
