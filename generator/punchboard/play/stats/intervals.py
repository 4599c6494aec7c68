"""Averages and shares, each with its 95% interval and how far it can be trusted.

A play is the unit throughout: the players at one table are not independent of each other.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import exp, fsum, inf, isclose, lgamma, log, log1p, sqrt
from typing import Literal

from msgspec import Struct, structs

Evidence = Literal["too few", "chance", "hint", "clear"]
ENOUGH_PLAYS = 10
_TAIL = 0.025
_TINY = 1e-300  # in place of a zero that would be divided by
_HINT = 0.05
# A page makes ten comparisons or so, and one of them passes 1 in 20 by luck far too often.
_CLEAR = 0.005


class Mean(Struct, frozen=True):
    """Student's interval. There is none while all plays agree: they show no spread to go by."""

    plays: int
    mean: float
    low: float | None
    high: float | None
    least: float
    most: float
    deviation: float


class Share(Struct, frozen=True):
    """The exact (Clopper-Pearson) interval. `fair` is the share that luck alone would give."""

    plays: int
    wins: float
    share: float
    low: float
    high: float
    fair: float
    evidence: Evidence


def mean_of(values: Sequence[float], floor: float = -inf, ceiling: float = inf) -> Mean | None:
    if not values:
        return None
    count, mean = len(values), fsum(values) / len(values)
    deviation = sqrt(fsum((value - mean) ** 2 for value in values) / max(count - 1, 1))
    bare = Mean(count, mean, None, None, min(values), max(values), deviation)
    return with_interval(bare, floor, ceiling)


def with_interval(bare: Mean, floor: float = -inf, ceiling: float = inf) -> Mean:
    if isclose(bare.least, bare.most, abs_tol=1e-9):
        return structs.replace(bare, deviation=0)
    reach = _student(bare.plays - 1) * bare.deviation / sqrt(bare.plays)
    low, high = max(bare.mean - reach, floor), min(bare.mean + reach, ceiling)
    return structs.replace(bare, low=low, high=high)


def share_of(outcomes: Iterable[tuple[float, float]]) -> Share | None:
    """Each play gives the part of the win that was taken, and the part that would be fair.

    A `Counter` of these stands for as many plays as it has counted.
    """
    counts = Counter(outcomes)
    if not (plays := counts.total()):
        return None
    wins = round(fsum(taken * times for (taken, _), times in counts.items()), 9)
    fair = fsum(part * times for (_, part), times in counts.items()) / plays
    luck = 2 * min(_at_least(wins, plays, fair), _at_least(plays - wins, plays, 1 - fair))
    low, high = _lowest_rate(wins, plays), 1 - _lowest_rate(plays - wins, plays)
    return Share(plays, wins, wins / plays, low, high, fair, _evidence(plays, luck))


def differs_from_zero(mean: Mean) -> Evidence:
    if not mean.deviation:
        # The same gap in every play: as likely by luck as a coin that keeps falling one way.
        return _evidence(mean.plays, 2 * 0.5**mean.plays if abs(mean.mean) > 1e-9 else 1)
    score = mean.mean * sqrt(mean.plays) / mean.deviation
    return _evidence(mean.plays, _beyond(score, mean.plays - 1))


def differ(one: Mean, other: Mean) -> Evidence:
    """Welch's test, which does not assume that the two vary alike."""
    plays = min(one.plays, other.plays)
    if plays < ENOUGH_PLAYS:
        return "too few"
    first, second = (each.deviation**2 / each.plays for each in (one, other))
    if not first + second:
        return _evidence(plays, 1 if isclose(one.mean, other.mean) else 2 * 0.5**plays)
    freedom = (first + second) ** 2 / (first**2 / (one.plays - 1) + second**2 / (other.plays - 1))
    return _evidence(plays, _beyond((one.mean - other.mean) / sqrt(first + second), freedom))


def _evidence(plays: int, luck: float) -> Evidence:
    if plays < ENOUGH_PLAYS:
        return "too few"
    return "clear" if luck < _CLEAR else "hint" if luck < _HINT else "chance"


def _at_least(wins: float, plays: int, rate: float) -> float:
    """The chance of this many wins or more."""
    return _beta(rate, wins, plays - wins + 1) if wins > 0 else 1


def _beyond(score: float, freedom: float) -> float:
    """The chance that Student's t is this far from 0, on either side."""
    return _beta(freedom / (freedom + score**2), freedom / 2, 0.5)


@lru_cache(maxsize=4096)
def _lowest_rate(wins: float, plays: int) -> float:
    return _crossing(lambda rate: _at_least(wins, plays, rate) > _TAIL, 1) if wins > 0 else 0


@lru_cache(maxsize=1024)
def _student(freedom: int) -> float:
    return _crossing(lambda score: _beyond(score, freedom) < 2 * _TAIL, 16)


def _crossing(is_past: Callable[[float], bool], high: float) -> float:
    low = 0.0
    for _ in range(36):
        middle = (low + high) / 2
        low, high = (low, middle) if is_past(middle) else (middle, high)
    return high


def _beta(x: float, a: float, b: float) -> float:
    """The regularized incomplete beta function, by its continued fraction (Lentz's method)."""
    if not 0 < x < 1:
        return float(x >= 1)
    # Past the distribution's middle the fraction is slow, and its mirror image is quick.
    mirrored = x > (a + 1) / (a + b + 2)
    if mirrored:
        x, a, b = 1 - x, b, a
    above, below = 1.0, 1 / (1 - (a + b) * x / (a + 1))
    total, change, step = below, 0.0, 0
    while abs(change - 1) > 1e-13:
        step += 1
        even = step * (b - step) * x / ((a + 2 * step - 1) * (a + 2 * step))
        odd = -(a + step) * (a + b + step) * x / ((a + 2 * step) * (a + 2 * step + 1))
        for term in (even, odd):
            above, below = 1 + term / above or _TINY, 1 / (1 + term * below or _TINY)
            total *= (change := above * below)
    part = total * exp(a * log(x) + b * log1p(-x) + lgamma(a + b) - lgamma(a + 1) - lgamma(b))
    return 1 - part if mirrored else part
