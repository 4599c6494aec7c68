"""Exact chances, as JSON and as a small histogram."""

import math
from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, Protocol

from msgspec import Struct, structs

from punchboard.odds.bags import Face

_BAR = 30
_LONGEST_FRACTION = 15
_MOST_LINES = 40
_TAIL = Fraction(1, 200)


class _Weighted(Protocol):
    def items(self) -> Any: ...


class Chances(Struct, frozen=True):
    """Each outcome's chance. `answer` is that of "yes", if a question was asked."""

    outcomes: Mapping[Face, Fraction]
    answer: Fraction | None = None
    explosions: int = 0
    """How often an exploding die was rolled again, at the most."""
    places: int = 0
    """The decimal places of its numbers, which are kept whole: with 1, an outcome of 25 is 2.5."""

    @property
    def numbers(self) -> dict[int, Fraction]:
        """The chances of the outcomes that are numbers, and not words."""
        return {face: chance for face, chance in self.outcomes.items() if isinstance(face, int)}

    @property
    def mean(self) -> Fraction:
        total = sum((value * chance for value, chance in self.numbers.items()), Fraction())
        return total / Fraction(10) ** self.places

    def at_least(self, least: float) -> "Chances":
        lowest = Decimal(str(least)).scaleb(self.places)
        found = (chance for value, chance in self.numbers.items() if value >= lowest)
        return structs.replace(self, answer=sum(found, Fraction()))

    def shown(self, outcome: Face) -> str:
        if isinstance(outcome, int) and self.places:
            return f"{Decimal(outcome).scaleb(-self.places).normalize():f}"
        return str(outcome)


def chances_of(ways: _Weighted) -> Chances:
    """Work out the chances from the number of ways in which each outcome comes about."""
    counts = {outcome: count for outcome, count in sorted(ways.items()) if count}
    total = sum(counts.values())
    return Chances({outcome: Fraction(count, total) for outcome, count in counts.items()})


def fractions(chances: Chances) -> dict[str, str]:
    return {chances.shown(outcome): str(chance) for outcome, chance in chances.outcomes.items()}


def as_json(chances: Chances) -> dict[str, object]:
    followed = {"explosions": chances.explosions} if chances.explosions else {}
    if chances.answer is not None:
        return {"chance": str(chances.answer), **followed}
    mean = {"mean": str(chances.mean)} if chances.numbers else {}
    return {"outcomes": fractions(chances), **mean, **followed}


def as_text(chances: Chances, block: str = "█") -> str:
    times = "once" if chances.explosions == 1 else f"up to {chances.explosions} times"
    followed = f"\nAn exploding die is rolled again {times}, and its last roll then stands."
    return _table(chances, block) + followed * bool(chances.explosions)


def _table(chances: Chances, block: str) -> str:
    if chances.answer is not None:
        rows = [("yes", chances.answer), ("no", 1 - chances.answer)]
        return "\n".join(_histogram(rows, block))
    if not chances.numbers:
        rows = [(str(face), chance) for face, chance in chances.outcomes.items()]
        return "\n".join(_histogram(rows, block))
    rows = (
        _with_tail(chances.numbers)
        if chances.explosions
        else _grouped(chances.numbers, chances.shown)
    )
    left = Fraction(1)
    lines = _histogram(rows, block)
    width = max(map(len, lines))
    for place, (_, chance) in enumerate(rows):
        lines[place] = f"{lines[place]:<{width}}  {_percent(left):>8}"
        left -= chance
    mean = f"mean {round(float(chances.mean), 2):g}"
    return "\n".join([f"{'at least':>{width + 10}}", *lines, mean])


def _with_tail(numbers: Mapping[int, Fraction]) -> list[tuple[str, Fraction]]:
    """Give the long run of high and unlikely outcomes one line."""
    likely, tail, start = dict(numbers), Fraction(), 0
    while len(likely) > 1 and tail + likely[next(reversed(likely))] < _TAIL:
        start, chance = likely.popitem()
        tail += chance
    return _grouped(likely) + [(f"{start}+", tail)] * bool(tail)


def _grouped(
    numbers: Mapping[int, Fraction], shown: Callable[[int], str] = str
) -> list[tuple[str, Fraction]]:
    """A line for each outcome, or for each even span of them when they would fill screens."""
    if len(numbers) <= _MOST_LINES:
        return [(shown(value), chance) for value, chance in numbers.items()]
    low, high = min(numbers), max(numbers)
    step = math.ceil((high - low + 1) / (_MOST_LINES // 2))
    spans = dict.fromkeys(range(low, high + 1, step), Fraction())
    for value, chance in numbers.items():
        spans[value - (value - low) % step] += chance
    return [
        (f"{shown(start)}..{shown(min(start + step - 1, high))}", chance)
        for start, chance in spans.items()
    ]


def _histogram(rows: list[tuple[str, Fraction]], block: str) -> list[str]:
    exact = [str(chance) for _, chance in rows]
    if max(map(len, exact)) > _LONGEST_FRACTION:
        exact = [""] * len(rows)
    names, wide = max(len(name) for name, _ in rows), max(map(len, exact))
    tallest = max(chance for _, chance in rows)
    bars = [block * round(_BAR * chance / tallest) for _, chance in rows]
    return [
        f"{name:>{names}}  {fraction:>{wide}}  {_percent(chance):>6}  {bar}".rstrip()
        for (name, chance), fraction, bar in zip(rows, exact, bars, strict=True)
    ]


def _percent(chance: Fraction) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    shown = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown)
