"""Splits a face that is larger than the paper into the fewest overlapping parts."""

import math
from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from punchboard import limits
from punchboard.compose.convex import cropped, points_of
from punchboard.compose.measures import common, mapped, overlap
from punchboard.compose.scene import Scene
from punchboard.define.print_options import PrintOptions
from punchboard.geometry import Box, Size, onto, then, turn
from punchboard.impose.printable_area import printable_areas
from punchboard.impose.sheets import Batch, Cutout, Part, PieceBlock, Placed, Sheet, SheetPart
from punchboard.problems import Invalid

OVERLAP = 10.0


class Joint(Struct, frozen=True):
    """Where one part lies on another. Its edge is the strip's left side, or else its top."""

    under: int
    over: int
    strip: Box
    upright: bool


class _PartRow(Struct, frozen=True):
    """A row of equal parts across the whole face, at most `depth` high with the overlap off."""

    parts: int
    depth: float
    rotate: int


class _Tiling(Struct, frozen=True):
    bands: tuple[_PartRow, ...]
    downward: bool
    """Whether the bands are columns."""

    @property
    def sheets(self) -> int:
        return sum(band.parts for band in self.bands)


def split(face: Scene, options: PrintOptions, shifted: bool) -> tuple[Part, ...]:
    """Split a face over the fewest sheets. A plain grid wins a tie, then the widest margins."""
    sizes = [room.grown(-options.bleed).size for room in printable_areas(options, shifted)]
    ways = [way for room in sizes for way in _ways(face.size, room)]
    way = min(ways, key=lambda way: (way.sheets, len(set(way.bands))))
    if way.sheets > limits.BOARD_SHEETS:
        message = (
            f"This would take {way.sheets:,} sheets, past the limit of {limits.BOARD_SHEETS}. "
            "Make it smaller, or print on larger paper with --paper."
        )
        raise Invalid(message, "limit")
    trim = points_of(face.trim)
    # The corners of a large round board are empty.
    kept = [(box, rotate) for box, rotate in _boxes(face.size, way) if cropped(trim, box)]
    return tuple(Part(number, *part) for number, part in enumerate(kept, 1))


def _ways(size: Size, room: Size) -> Iterator[_Tiling]:
    """Some bands of upright sheets and then some of turned ones can beat any plain grid."""
    for downward in (False, True):
        face, paper = (size.turned, room.turned) if downward else (size, room)
        upright, turned = (
            _PartRow(_count(face.width, _step(sheet.width)), _step(sheet.height), rotate)
            for sheet, rotate in ((paper, 0), (paper.turned, 90))
        )
        most = _count(face.height, upright.depth)
        yield _Tiling((upright,) * most, downward)
        for some in range(min(most, limits.BOARD_SHEETS)):
            others = _count(face.height - some * upright.depth, turned.depth)
            yield _Tiling((upright,) * some + (turned,) * others, downward)


def _step(length: float) -> float:
    return max(length - OVERLAP, 1)


def _count(length: float, step: float) -> int:
    return max(math.ceil((length - OVERLAP) / step - 1e-9), 1)


def _boxes(size: Size, way: _Tiling) -> Iterator[tuple[Box, int]]:
    face = size.turned if way.downward else size
    share, y = (face.height - OVERLAP) / sum(band.depth for band in way.bands), 0.0
    for band in way.bands:
        across, down = (face.width - OVERLAP) / band.parts, band.depth * share
        for column in range(band.parts):
            x, width, height = column * across, across + OVERLAP, down + OVERLAP
            yield (
                Box(y, x, height, width) if way.downward else Box(x, y, width, height),
                band.rotate,
            )
        y += down


def joints(parts: tuple[Part, ...]) -> list[Joint]:
    """List where one part lies on another. Parts that meet only at a corner have no joint."""
    found = []
    for under, over in combinations(parts, 2):
        if overlap(under.box, over.box):
            strip = common(under.box, over.box)
            upright, level = (abs(side - OVERLAP) < 1e-6 for side in (strip.width, strip.height))
            beside = under.box.x == over.box.x or under.box.y == over.box.y
            if beside or max(strip.width, strip.height) > OVERLAP + 1e-6:
                upright = upright and not (level and under.box.x == over.box.x)
                found.append(Joint(under.number, over.number, strip, upright))
    return found


def part_sheets(batch: Batch, parts: tuple[Part, ...], options: PrintOptions) -> list[Sheet]:
    """Give each part of each piece a sheet, and centre it there."""
    several, paper = len({item.piece for item in batch.items}) > 1, options.paper.box

    def sheet(item: Cutout, part: Part) -> Sheet:
        centred = onto(part.box, paper.centred(part.box.size))
        matrix = then(centred, turn(part.rotate, paper.centre))
        whole, window = mapped(item.scene.size.box, matrix), mapped(part.box, matrix)
        name = item.piece if several else item.component
        return Sheet(
            stock=batch.component.stock,
            paper=options.paper,
            blocks=(
                PieceBlock("rect", (Placed(item, whole, part.rotate, window),), options.bleed),
            ),
            part=SheetPart(name, part.number, parts, matrix),
        )

    return [sheet(item, part) for item in batch.items for part in parts]
