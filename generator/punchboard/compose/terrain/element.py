"""Reads a `terrain` element's values for one row, and draws its tile."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from punchboard.compose.blocks import Block, BlockItem
from punchboard.compose.context import Context
from punchboard.compose.icons import LoadedIcon
from punchboard.compose.outlines import polygon
from punchboard.compose.scene import Node
from punchboard.compose.templates import BlockMaker, deeper, items_of
from punchboard.compose.terrain import picture
from punchboard.compose.terrain.description import (
    FLAT_HEX,
    POINTED_HEX,
    SQUARE,
    TileDescription,
    read_features,
    read_regions,
    read_roads,
)
from punchboard.compose.terrain.frame import Frame
from punchboard.compose.terrain.layout import lay_out_tile
from punchboard.compose.terrain.legend import read_legend
from punchboard.define.colours import Colour
from punchboard.define.elements import TerrainElement, Values
from punchboard.expressions.insertions import Value
from punchboard.geometry import Box, Size, apply, bounds, turn
from punchboard.names import key, suggest
from punchboard.problems import Invalid, quoted, refusal

T = TypeVar("T")

_ROAD = Colour(240, 224, 184)
_FEATURE = {4: 0.18, 6: 0.15}  # By the number of edges, as a share of the tile's width.
_HEX = 0.75**0.5  # Across the flats, over across the points.
_LEAST = 1.0  # mm


def terrain(element: TerrainElement, context: Context, block_of: BlockMaker) -> Block:
    return _Tile(element, context, block_of)


class _Tile(Block):
    def __init__(self, element: TerrainElement, context: Context, block_of: BlockMaker) -> None:
        self.element, self.context = element, context
        self.legend = read_legend(element, context)
        self.over = items_of(element.over, deeper(element, context), block_of)

    def draw(self, box: Box) -> list[Node]:
        if min(box.width, box.height) < _LEAST:
            return []
        element, context, icon_set = (
            self.element,
            self.context,
            self.context.assets.typesetter.icon_set,
        )
        whole = box == context.surface.box
        description = self._description(box, whole)
        icons = self._icons(description)
        frame = Frame(len(description.compass), box if whole else _regular(box, description))
        usual = _FEATURE[frame.sides] * frame.unit
        side = context.length(element.feature_size, 0, frame.unit) or usual
        kept = [_kept(item, box) for item in self.over]
        with self._blaming(element.features):
            tile = lay_out_tile(description, frame, kept, side)
        styles = {
            region: self.legend[description.terrains[region[0]]] for region in description.regions
        }
        nodes = list(picture.land(tile, styles, frame.unit))
        for region, ground in tile.open_ground.items():
            context.surface.lay(polygon(tile.land.regions[region]), box, styles[region].colour)
            nodes += picture.texture(ground, styles[region], frame, icon_set, description.seed)
        nodes += picture.roads(tile, styles, context.colour(element.road_colour, _ROAD), frame.unit)
        for name, site in tile.features:
            nodes += picture.feature(icons[name], site, context.assets.colour("ink"), icon_set)
        context.surface.spend(element.at, len(nodes))
        return nodes + [node for item in self.over for node in item.draw_within(box)]

    def _description(self, box: Box, whole: bool) -> TileDescription:
        element = self.element
        hexagon = FLAT_HEX if box.width > box.height else POINTED_HEX
        own = hexagon if self.context.surface.cut == "hex" else SQUARE
        with self._blaming(element.terrain):
            names = self._parts(element.terrain)
            compass = own if whole else {4: SQUARE, 6: hexagon}.get(len(names), own)
            terrains = self._terrains(names, compass)
        regions = self._read(element.regions, lambda parts: read_regions(parts, terrains, compass))
        roads = self._read(element.roads, lambda parts: read_roads(parts, compass))
        found = self._read(element.features, lambda parts: read_features(parts, regions, compass))
        return TileDescription(compass, terrains, regions, roads, found)

    def _terrains(self, names: list[str], compass: tuple[str, ...]) -> tuple[str, ...]:
        if not names:
            raise Invalid(
                "It has no terrain. Name one, or give the element an if to skip such rows."
            )
        if len(names) not in (1, len(compass)):
            shape = "Give the component shape: hex, or list" if len(names) == 6 else "List"
            raise Invalid(
                f"It has {len(compass)} edges and {len(names)} terrains. "
                f"{shape} one for each of {', '.join(compass)}."
            )
        names = names * (len(compass) // len(names))
        for edge, name in zip(compass, names, strict=True):
            if not name:
                raise Invalid(f"Its edge {edge} has no terrain. {suggest('', self.legend)}")
            if key(name) not in self.legend:
                advice = f"{suggest(name, self.legend)} A new one goes under terrains."
                raise Invalid(f"{quoted(name)}, at {edge}, is not a terrain. {advice}")
        return tuple(map(key, names))

    def _icons(self, description: TileDescription) -> dict[str, LoadedIcon]:
        """Find each feature's icon. Features bear on play, so a missing one is an error."""
        icon_set, icons = self.context.assets.typesetter.icon_set, {}
        with self._blaming(self.element.features):
            for name in (feature.icon for feature in description.features):
                if not (icon := icon_set.find(name.strip(":"))):
                    raise Invalid(
                        f"Each feature is one icon, then a comma. {icon_set.advice(name)}"
                    )
                icons[name] = icon
        return icons

    def _parts(self, values: Values | None) -> list[str]:
        return self.context.several(values, list, list[str]())

    def _read(self, values: Values | None, parse: Callable[[list[str]], T]) -> T:
        parts = [part.strip() for cell in self._parts(values) for part in cell.split(",")]
        with self._blaming(values):
            return parse([part for part in parts if part])

    @contextmanager
    def _blaming(self, values: Values | None) -> Iterator[None]:
        """Report a fault at the row if the value takes a cell, and else at the template."""
        try:
            yield
        except Invalid as invalid:
            written = [values] if isinstance(values, Value) else values or ()
            from_row = any("$" in value.source for value in written)
            at = self.context.row if from_row else written[0].at if written else self.element.at
            name = quoted(self.context.title) if from_row and self.context.title else "This tile"
            raise refusal("bad-tile", at, f"{name} cannot be drawn. {invalid.message}") from None


def _regular(box: Box, description: TileDescription) -> Box:
    if description.compass == SQUARE:
        return box
    return box.fitted(Size(1, _HEX) if description.compass == FLAT_HEX else Size(_HEX, 1))


def _kept(item: BlockItem, tile: Box) -> Box:
    if not (box := item.given_box(tile.size)):
        message = "What lies over a terrain needs a box, for the features to avoid. Give it one."
        raise refusal("missing-key", item.element.at, message)
    box = box.moved(tile.x, tile.y)
    turned = turn(item.context.number(item.element.rotate, -36000, 36000, 0.0), box.centre)
    return bounds([apply(turned, corner) for corner in box.corners])
