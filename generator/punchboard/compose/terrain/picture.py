"""Draws a tile that is laid out: land, shores, textures, roads and features, in that order."""

import random
from collections.abc import Iterator, Mapping

from punchboard.compose.icons import IconSet, LoadedIcon
from punchboard.compose.outlines import ellipse, polygon
from punchboard.compose.path_data import parse_path
from punchboard.compose.scene import Group, Node, Path, Stroke
from punchboard.compose.terrain.cell_grid import Area
from punchboard.compose.terrain.coasts import Coast
from punchboard.compose.terrain.description import Edges
from punchboard.compose.terrain.frame import Frame
from punchboard.compose.terrain.layout import TileLayout
from punchboard.compose.terrain.legend import TerrainStyle
from punchboard.compose.terrain.roads import WIDTH
from punchboard.compose.terrain.sites import mark_sites
from punchboard.compose.terrain.textures import GRID, OF_ICONS, TEXTURES, mark, toned
from punchboard.define.colours import WHITE, Colour
from punchboard.define.icons import Icon
from punchboard.geometry import Box, onto

_SAND = Colour(243, 230, 186)
_TIMBER = Colour(176, 128, 78)
_LINE = 0.005  # As a share of the tile's width.


def land(tile: TileLayout, styles: Mapping[Edges, TerrainStyle], unit: float) -> Iterator[Node]:
    for region, border in tile.land.regions.items():
        yield Path(polygon(border), styles[region].colour)
    for coast in tile.land.coasts:
        inner, outer = styles[coast.inner], styles[coast.outer]
        for own, other, far in (inner, outer, coast.inner_shore), (outer, inner, coast.outer_shore):
            yield Path(polygon(coast.line + far[-2:0:-1]), _shore(own, other))
    for coast in tile.land.coasts:
        yield from _coastline(coast, styles[coast.inner], styles[coast.outer], unit)


def _shore(own: TerrainStyle, other: TerrainStyle) -> Colour:
    if own.wet:
        return toned(own.colour, -0.35)
    return own.colour.mixed(_SAND, 0.8) if other.wet else toned(own.colour, 0.09)


def _coastline(
    coast: Coast, inner: TerrainStyle, outer: TerrainStyle, unit: float
) -> Iterator[Node]:
    line, pen = polygon(coast.line, closed=False), _LINE * unit
    darker = min(inner.colour, outer.colour, key=lambda colour: colour.luminance)
    if inner != outer:
        yield Path(line, stroke=Stroke(toned(darker, 0.42), pen, join="round"))
        return
    # Nothing else parts two regions of one terrain, so this must read as a wall.
    yield Path(line, stroke=Stroke(toned(darker, 0.6), 4 * pen, join="round"))
    yield Path(line, stroke=Stroke(toned(darker, -0.5), 2 * pen, (4 * pen, 1.5 * pen)))


def texture(
    ground: Area, style: TerrainStyle, frame: Frame, icon_set: IconSet, seed: str
) -> list[Node]:
    kind = style.texture
    pattern = TEXTURES[kind] if isinstance(kind, str) else OF_ICONS
    width, chance = pattern.width * frame.unit, random.Random(seed)
    sites = mark_sites(ground, frame.grid, width, width * pattern.height, pattern.spacing, chance)
    if isinstance(kind, str):
        marks, name = mark(pattern, style.colour), f"texture {kind} {style.colour.hex}"
        scaled = [(width * share / GRID, x, y) for (x, y), share in sites]
        return [Group(marks, (scale, 0, 0, scale, x, y), name=name) for scale, x, y in scaled]
    tone = toned(style.colour, 0.35)
    boxes = [Box(*centre, 0, 0).grown(width * share / 2) for centre, share in sites]
    return [icon_set.draw(kind, box.fitted(kind.size), tone, tone) for box in boxes]


def roads(
    tile: TileLayout, styles: Mapping[Edges, TerrainStyle], colour: Colour, unit: float
) -> list[Node]:
    """Draw the tile's roads, as bridges where they cross water."""
    if not tile.roads:
        return []
    width, pen = WIDTH * unit, _LINE * unit
    ways = tuple(polygon(line, closed=False)[0] for road in tile.roads for line in road.lines)

    def paving(paint: Colour, inset: float) -> list[Node]:
        hubs = [Path(ellipse(road.hub.grown(-inset)), paint) for road in tile.roads if road.hub]
        return [Path(ways, stroke=Stroke(paint, width - 2 * inset, join="round")), *hubs]

    nodes = [*paving(toned(colour, 0.55), 0), *paving(colour, pen)]
    planks = Stroke(toned(_TIMBER, 0.45), width - 2 * pen, (width / 16, width / 3), join="round")
    for region, border in tile.land.regions.items():
        if styles[region].wet and tile.paved & tile.land.areas[region]:
            bridge = (*paving(_TIMBER, pen), Path(ways, stroke=planks))
            nodes.append(Group(bridge, clip=polygon(border)))
    return nodes


def feature(icon: LoadedIcon, site: Box, ink: Colour, icon_set: IconSet) -> Iterator[Node]:
    """Draw a feature. A bundled icon has one colour, so it gets a rim to show on any ground."""
    if not isinstance(icon.art, Icon):
        yield icon_set.draw(icon, site.fitted(icon.size), ink)
        return
    box = site.grown(-0.05 * site.width)
    rim = ink if (icon.colour or ink).luminance > 0.4 else WHITE
    pen = Stroke(rim, 0.1 * icon.size.width, join="round")
    halo = Path(parse_path(icon.art.path), rim, pen)
    yield Group((halo,), onto(icon.size.box, box), name=f"rim {icon.art.name} {rim.hex}")
    yield icon_set.draw(icon, box, ink)
