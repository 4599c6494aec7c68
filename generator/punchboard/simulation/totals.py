"""What any number of simulated plays add up to. No play is kept, so a million take no more room.

Each worker adds up its own plays. All sums are exact, so their order never changes a figure.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct, field

from punchboard.simulation.outcomes import Outcome
from punchboard.simulation.script import BotName, ScriptFault

WinParts = Counter[tuple[float, float]]
"""How many plays gave some seats this part of the win, where that part would have been fair."""
Seats = tuple[int, ...]
_Column = Counter[tuple[Seats, tuple[float, ...]]]
"""How many plays had these winners, and this much of something for each seat."""

_UNIT = 2**80
"""Sums count in so many parts of 1, since whole numbers add up with no rounding."""


class Sums(Struct):
    """All that an average and its interval need."""

    plays: int = 0
    total: int = 0
    squares: int = 0
    least: float = math.inf
    most: float = -math.inf

    def add(self, values: Mapping[float, int]) -> None:
        """Add each value as many times as it came up."""
        for value, times in values.items():
            parts = int(value * _UNIT)
            self.plays += times
            self.total += parts * times
            self.squares += parts * parts * times
        self.least, self.most = min([self.least, *values]), max([self.most, *values])

    def merge(self, other: "Sums") -> None:
        self.plays += other.plays
        self.total += other.total
        self.squares += other.squares
        self.least, self.most = min(self.least, other.least), max(self.most, other.most)

    @property
    def mean(self) -> float:
        return self.total / (self.plays * _UNIT)

    @property
    def deviation(self) -> float:
        scatter = self.plays * self.squares - self.total**2
        return math.sqrt(scatter / (self.plays * max(self.plays - 1, 1) * _UNIT**2))


class CounterTotals(Struct):
    """One counter, or one option of a choice, over the plays in which it was counted."""

    winners: Sums = field(default_factory=Sums)
    others: Sums = field(default_factory=Sums)
    difference: Sums = field(default_factory=Sums)
    leaders: WinParts = field(default_factory=Counter)
    """The wins of whoever had the most."""
    favourite: WinParts = field(default_factory=Counter)
    """The wins of whoever picked this option more than any other."""
    picked: int = 0

    def add(self, column: _Column) -> None:
        won, lost, gaps = (defaultdict[float, int](int) for _ in range(3))
        for (winners, amounts), times in column.items():
            if len(winners) < len(amounts):
                theirs = math.fsum([amounts[seat] for seat in winners])
                rest = math.fsum([one for seat, one in enumerate(amounts) if seat not in winners])
                theirs, rest = theirs / len(winners), rest / (len(amounts) - len(winners))
                won[theirs] += times
                lost[rest] += times
                gaps[theirs - rest] += times
            if (most := max(amounts)) > min(amounts):
                leading = [seat for seat, one in enumerate(amounts) if one == most]
                self.leaders[part_of_win(leading, winners, len(amounts))] += times
        self.winners.add(won)
        self.others.add(lost)
        self.difference.add(gaps)

    def merge(self, other: "CounterTotals") -> None:
        self.winners.merge(other.winners)
        self.others.merge(other.others)
        self.difference.merge(other.difference)
        self.leaders.update(other.leaders)
        self.favourite.update(other.favourite)
        self.picked += other.picked


class Totals(Struct):
    plays: int = 0
    """Those that ended."""
    unfinished: int = 0
    first_unfinished: ScriptFault | None = None
    wasted: list[int] = []
    """The work, in answers, of each play that came before the first to end."""
    turns: Counter[float] = field(default_factory=Counter)
    rounds: Sums = field(default_factory=Sums)
    winning_score: Sums = field(default_factory=Sums)
    spread: Sums = field(default_factory=Sums)
    rounded_spreads: Counter[float] = field(default_factory=Counter)
    wins: Counter[tuple[tuple[BotName, ...], Seats, Seats]] = field(default_factory=Counter)
    """How many plays had these bots, this order of first turns and these winners."""
    counted: dict[tuple[str, str], CounterTotals] = {}
    """By name and, for a choice, option."""

    def add_unfinished(self, fault: ScriptFault, work: int | None) -> None:
        self.unfinished += 1
        self.first_unfinished = self.first_unfinished or fault
        if work is not None:
            self.wasted.append(work)

    def add(self, outcomes: Mapping[Outcome, int], highest_wins: bool) -> None:
        """Add each outcome as many times as it came up."""
        rounds, bests, spreads = (defaultdict[float, int](int) for _ in range(3))
        columns: dict[tuple[str, str], _Column] = defaultdict(Counter)
        for outcome, times in outcomes.items():
            scores = outcome.scores
            best = max(scores) if highest_wins else min(scores)
            winners = tuple([seat for seat, score in enumerate(scores) if score == best])
            self.plays += times
            self.turns[outcome.turns] += times
            self.wins[outcome.bots, outcome.order, winners] += times
            rounds[outcome.rounds] += times
            bests[best] += times
            if len(scores) > 1:
                spreads[max(scores) - min(scores)] += times
            if outcome.counted:
                for counted, amounts in self._add_picks(outcome, winners, times).items():
                    columns[counted][winners, tuple(amounts)] += times
        self.rounds.add(rounds)
        self.winning_score.add(bests)
        self.spread.add(spreads)
        for spread, times in spreads.items():
            self.rounded_spreads[round(float(spread), 1)] += times
        for counted, column in columns.items():
            self.counted[counted].add(column)

    def merge(self, later: "Totals") -> None:
        if not self.plays:
            self.wasted += later.wasted
        self.plays += later.plays
        self.unfinished += later.unfinished
        self.first_unfinished = self.first_unfinished or later.first_unfinished
        self.turns.update(later.turns)
        self.rounds.merge(later.rounds)
        self.winning_score.merge(later.winning_score)
        self.spread.merge(later.spread)
        self.rounded_spreads.update(later.rounded_spreads)
        self.wins.update(later.wins)
        for counted, totals in later.counted.items():
            self.counted.setdefault(counted, CounterTotals()).merge(totals)

    def _add_picks(
        self, outcome: Outcome, winners: Seats, times: int
    ) -> dict[tuple[str, str], list[float]]:
        """Add this outcome's choices, and return how much of each counted thing each seat had."""
        players = len(outcome.scores)
        amounts: dict[tuple[str, str], list[float]] = {}
        most_picked: dict[tuple[str, int], tuple[float, str]] = {}
        for seat, name, option, total in outcome.counted:
            if (name, option) not in amounts:
                amounts[name, option] = [0] * players
                if (name, option) not in self.counted:
                    self.counted[name, option] = CounterTotals()
            amounts[name, option][seat] = picked = round(total) if option else total
            if option:
                self.counted[name, option].picked += round(total) * times
                most, _ = most_picked.get((name, seat), (-math.inf, ""))
                if picked >= most:
                    # Two options that were picked equally often leave no favourite.
                    most_picked[name, seat] = picked, option if picked > most else ""
        favoured = defaultdict[tuple[str, str], list[int]](list)
        for (name, seat), (_, option) in most_picked.items():
            favoured[name, option].append(seat)
        for (name, option), seats in favoured.items():
            if option and len(seats) < players:
                self.counted[name, option].favourite[part_of_win(seats, winners, players)] += times
        return amounts


def part_of_win(seats: Sequence[int], winners: Iterable[int], players: int) -> tuple[float, float]:
    """Return the part of the win that these seats took, and their fair part. A tie splits it."""
    taken = [seat in seats for seat in winners]
    return sum(taken) / len(taken), len(seats) / players
