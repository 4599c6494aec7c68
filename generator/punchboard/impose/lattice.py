"""Equal pieces in rows: a grid, a honeycomb, or triangles nested point to base."""

from collections.abc import Iterator
from itertools import count, islice

from msgspec import Struct

from punchboard.compose.measures import around
from punchboard.geometry import Box, Size
from punchboard.impose.sheets import TrimShape

_SCISSORS = 2.0  # between pieces that cannot share a cut

Cell = tuple[Box, int]
"""A trim box, and how far its piece is turned."""


class Lattice(Struct, frozen=True):
    """How pieces of one size repeat, from the top left of a room that holds their bleed too."""

    size: Size
    figure: TrimShape
    bleed: float
    rotate: int = 0

    def cells(self, room: Size, most: int) -> list[Cell]:
        """Return the places of at most so many pieces, in reading order."""
        size = self.size.turned if self.rotate else self.size
        inner = room.box.grown(-self.bleed)
        if self.figure == "hex":
            places = _honeycomb(size, inner, self.bleed)
        elif self.figure == "triangle" and not self.bleed and not self.rotate:
            return list(islice(_nested(size, inner), most))
        else:
            gap = 2 * self.bleed if self.figure == "rect" else max(2 * self.bleed, _SCISSORS)
            places = _rows(size, inner, Size(size.width + gap, size.height + gap))
        return [(box, self.rotate) for box in islice(places, most)]

    def extent(self, cells: list[Cell]) -> Box:
        return around([box for box, _ in cells]).grown(self.bleed)


def both_ways(size: Size, figure: TrimShape, bleed: float) -> tuple[Lattice, Lattice]:
    """Return the upright lattice and then the turned one, so that upright wins a tie."""
    return Lattice(size, figure, bleed), Lattice(size, figure, bleed, 90)


def _rows(size: Size, room: Box, pitch: Size, indent: float = 0, drop: float = 0) -> Iterator[Box]:
    """Every other row is indented, and every other column dropped."""
    if not room.size.holds(size):
        return
    for row in count():
        top = room.y + row * pitch.height
        if top + size.height > room.bottom + 1e-6:
            return
        for column in count():
            x, y = room.x + column * pitch.width + row % 2 * indent, top + column % 2 * drop
            if x + size.width > room.right + 1e-6:
                break
            if y + size.height <= room.bottom + 1e-6:
                yield Box(x, y, size.width, size.height)


def _honeycomb(size: Size, room: Box, bleed: float) -> Iterator[Box]:
    flats, points = sorted((size.width, size.height))
    slanted = flats * points / 4 / (flats**2 / 4 + points**2 / 16) ** 0.5
    scale = 1 + bleed / min(flats / 2, slanted)
    flats, points = flats * scale, points * scale
    if size.width < size.height:
        return _rows(size, room, Size(flats, points * 0.75), indent=flats / 2)
    return _rows(size, room, Size(points * 0.75, flats), drop=flats / 2)


def _nested(size: Size, room: Box) -> Iterator[Cell]:
    for box in _rows(size, room, Size(size.width / 2, size.height)):
        column, row = (
            round((box.x - room.x) * 2 / size.width),
            round((box.y - room.y) / size.height),
        )
        yield box, (row + column) % 2 * 180
