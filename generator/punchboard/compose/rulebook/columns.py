"""Strips poured into columns, page after page. The last columns of a band end level."""

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct, structs

from punchboard.compose.rulebook.strips import ColumnSpan, Strip, height_of, spaced

_SLACK = 1e-6
_UNEVEN = 20  # How much longer a last column may run so that no section is broken.


class Band(Struct, frozen=True):
    """Strips that run down the same columns, given in reading order."""

    strips: Sequence[Strip]
    columns: Sequence[ColumnSpan]


class PlacedStrip(Struct, frozen=True):
    strip: Strip
    column: ColumnSpan
    y: float


def paginated(bands: Sequence[Band], depth: float, between: float) -> list[list[PlacedStrip]]:
    """Return the strips of each page. `between` is the space from one band to the next."""
    pages: list[list[PlacedStrip]] = [[]]
    top = 0.0
    for band in bands:
        start, count = 0, len(band.columns)
        while start < len(band.strips):
            room = depth - top
            ends = _breaks(band.strips, start, count, room, depth)
            if ends[-1] == len(band.strips) and count > 1:
                ends, height = _levelled(band.strips, start, count, room, depth)
                if band is bands[-1]:
                    ends = (
                        _by_section(band.strips, start, count, min(height + _UNEVEN, room)) or ends
                    )
            bottom = top
            for column, end in zip(band.columns, ends, strict=True):
                y = top
                for strip in _opened(band.strips[start:end]):
                    pages[-1].append(PlacedStrip(strip, column, y + strip.gap))
                    y += strip.gap + strip.height
                start, bottom = end, max(bottom, y)
            top = bottom + between
            if start < len(band.strips):
                pages, top = [*pages, []], 0.0
    return pages


def _opened(strips: Sequence[Strip]) -> list[Strip]:
    """Return strips as they open a column: with no gap above, and under any repeated heading."""
    return spaced([strips[0].head, *strips] if strips and strips[0].head else strips, 0)


def _breaks(
    strips: Sequence[Strip], start: int, count: int, room: float, depth: float
) -> list[int]:
    ends = [start]
    for _ in range(count):
        ends.append(_break(strips, ends[-1], room, depth))
    return ends[1:]


def _break(strips: Sequence[Strip], start: int, room: float, depth: float) -> int:
    """Return the index at which a column ends. On a part-filled page it may stay empty."""
    best, end, used = start, start, 0.0
    while end < len(strips):
        strip = strips[end]
        used += strip.gap + strip.height if end > start else height_of(_opened([strip]))
        if used > room + _SLACK:
            break
        end += 1
        best = end if not strip.keep or end == len(strips) else best
    if best > start or room < depth:
        return best
    return min(max(end, start + 1), len(strips))


def _levelled(
    strips: Sequence[Strip], start: int, count: int, room: float, depth: float
) -> tuple[list[int], float]:
    """Return the breaks and the height of the shortest columns that still hold every strip."""
    low, high = 0.0, room
    while high - low > 0.5:
        middle = (low + high) / 2
        holds = _breaks(strips, start, count, middle, depth)[-1] == len(strips)
        low, high = (low, middle) if holds else (middle, high)
    return _breaks(strips, start, count, high, depth), high


def _by_section(strips: Sequence[Strip], start: int, count: int, room: float) -> list[int] | None:
    """Return the breaks of level columns that split no section, or None if there are none."""
    whole = [structs.replace(one, keep=not after.opens) for one, after in pairwise(strips)]
    ends, _ = _levelled([*whole, strips[-1]], start, count, room, math.inf)
    return ends if ends[-1] == len(strips) else None
