"""How a number rises with cost, and which rows give much more or less than their cost suggests."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import median

from msgspec import Struct

from punchboard.problems import Origin

_FEWEST = 5  # rows; with fewer, none can be called unusual
_MOST_PAIRED = 200  # rows, since every pair of them is compared
_FAR = 3  # times the usual distance from the line
_TO_DEVIATION = 1.4826  # turns the median distance into a normal distribution's standard deviation


class PricedRow(Struct, frozen=True):
    name: str
    at: Origin
    count: int
    cost: float
    value: float


class CostPoint(Struct, frozen=True):
    """How many copies have this cost and this value."""

    cost: float
    value: float
    count: int


class Outlier(Struct, frozen=True):
    name: str
    file: str
    line: int | None
    cost: float
    value: float
    expected: float


class AgainstCost(Struct, frozen=True):
    """A row of some cost is expected to have `base` + `slope` × cost."""

    name: str
    base: float
    slope: float
    points: tuple[CostPoint, ...]
    outliers: tuple[Outlier, ...]
    """From the farthest off the line."""


def against_cost(name: str, rows: Sequence[PricedRow]) -> AgainstCost | None:
    """Return None unless the rows have at least two costs."""
    if len({row.cost for row in rows}) < 2:
        return None
    base, slope = _line(rows)
    copies: dict[tuple[float, float], int] = {}
    for row in rows:
        copies[row.cost, row.value] = copies.get((row.cost, row.value), 0) + row.count
    points = tuple(CostPoint(*place, count) for place, count in sorted(copies.items()))
    off = [row.value - base - slope * row.cost for row in rows]
    # Where most rows lie right on the line, one step off it is still ordinary.
    usual = max(_TO_DEVIATION * median(map(abs, off)), _step(rows) / 2)
    far = [pair for pair in zip(off, rows, strict=True) if abs(pair[0]) > _FAR * usual + 1e-9]
    outliers = tuple(
        Outlier(row.name, row.at.file, row.at.line, row.cost, row.value, row.value - distance)
        for distance, row in sorted(far, key=lambda pair: -abs(pair[0]))
    )
    return AgainstCost(name, base, slope, points, outliers if len(rows) >= _FEWEST else ())


def _line(rows: Sequence[PricedRow]) -> tuple[float, float]:
    """Fit the Theil–Sen line, which the outliers cannot pull towards themselves.

    Each row counts once, or else the many copies of a starting card would decide what is fair.
    """
    ordered = sorted((row.cost, row.value) for row in rows)
    step = math.ceil(len(ordered) / _MOST_PAIRED)
    sample = ordered if step == 1 else [*ordered[::step], ordered[-1]]
    slope = median(
        (y2 - y1) / (x2 - x1) for (x1, y1), (x2, y2) in combinations(sample, 2) if x1 != x2
    )
    return median(y - slope * x for x, y in ordered), slope


def _step(rows: Sequence[PricedRow]) -> float:
    """Return the smallest change that the designer seems to make: 1, or 50 among prices."""
    values = sorted({row.value for row in rows})
    if all(value.is_integer() for value in values):
        return math.gcd(*map(int, values))
    return min((high - low for low, high in pairwise(values)), default=0)
