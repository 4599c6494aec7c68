"""Where things go in a chart, in percent of its width and height, so that it fits any screen."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, floor, log10

from msgspec import Struct

from punchboard.play.fold import opening
from punchboard.play.rules.model import CellValue
from punchboard.play.state import PlayerState, PlayState
from punchboard.play.stats.groups import PlayGroup
from punchboard.play.stats.intervals import Mean, mean_of
from punchboard.play.stats.winning import cells_of, sides
from punchboard_tracker.history.stored_plays import turn_ends
from punchboard_tracker.store import Store, StoredTable

_Point = tuple[float, float]
_STAGES = 10
_PLAYS_AVERAGED = 100
_MOST_POINTS = 400


class ChartScale(Struct, frozen=True):
    ticks: tuple[float, ...]

    def at(self, value: float) -> float:
        part = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(100 * min(max(part, 0), 1), 2)


class ChartLine(Struct, frozen=True):
    name: str
    last: float
    points: str
    band: str = ""


class LineChart(Struct, frozen=True):
    title: str
    across: tuple[tuple[float, str], ...]
    up: ChartScale
    curves: tuple[ChartLine, ...]
    plays: int = 1


def scale(values: Iterable[float], steps: int = 4) -> ChartScale:
    """Round numbers that take in all of these, and 0."""
    spanned = [0, *values]
    low, high = min(spanned), max(spanned)
    rough = max((high - low) / steps, 0.01) if high > low else 1
    unit = 10 ** floor(log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    first = floor(low / step + 1e-9)
    last = max(ceil(high / step - 1e-9), first + 1)
    return ChartScale(tuple(round(place * step, 6) for place in range(first, last + 1)))


def scale_for(means: Iterable[Mean], measure: str = "") -> ChartScale:
    if measure in ("fun", "clarity"):
        return ChartScale((1, 2, 3, 4, 5))
    if measure in ("again", "win_rate"):
        return ChartScale((0, 0.5, 1))
    ends: list[float] = []
    for one in means:
        # Two plays have an interval so wide that it would squeeze every other row into a corner.
        ends += [one.least, one.most] if one.plays < 4 else [one.mean, one.low or 0, one.high or 0]
    return scale(ends)


def of_one_play(store: Store, table: StoredTable) -> list[LineChart]:
    """The score turn by turn, and then each counter that moved and is not just the score."""
    states = [opening(table.play), *turn_ends(store, table)]
    stride = ceil(len(states) / _MOST_POINTS)
    turns = [*range(0, len(states) - 1, stride), len(states) - 1]
    labels = {"": "Score"} | {n: one.label for n, one in cells_of([table.play.rules]).items()}
    charts, drawn = [], []
    for cell, label in labels.items():
        rows = [_amounts(states[turn], cell) for turn in turns]
        moved = any(row != rows[0] for row in rows)
        if all(rows) and rows not in drawn and (moved or not cell):
            drawn.append(rows)
            charts.append(_by_turn(label, table.play.setup.players, turns, rows))
    # A score that is only entered at the end would be a flat line with a cliff.
    is_late = all(row == drawn[0][0] for row in drawn[0][:-1])
    return charts[1:] if is_late and len(charts) > 1 and len(turns) > 2 else charts


def of_a_group(store: Store, group: PlayGroup) -> LineChart | None:
    """Chart the winners' score beside the others', or a counter if no score moves in play."""
    contests = [one for one in group.finished if one.is_contest and one.turns]
    tables = filter(None, (store.table(one.code) for one in contests[-_PLAYS_AVERAGED:]))
    plays = [[opening(table.play), *turn_ends(store, table)] for table in tables]
    counters = sorted(
        (one for one in group.statistics.counters if not one.in_score),
        key=lambda one: (one.evidence not in ("clear", "hint"), one.difference.mean < 0),
    )
    for cell, label in [("", "Score"), *((one.name, one.label) for one in counters)]:
        courses = [course for states in plays if (course := _course(states, cell))]
        if any(stage != course[0] for course in courses for stage in course[:-1]):
            return _by_stage(label, courses)
    return None


def _amounts(state: PlayState, cell: str) -> list[float]:
    """Return each player's amount, or nothing if it is no number. An empty name is the score."""
    read: Callable[[PlayerState], CellValue] = (
        (lambda s: s.cells.get(cell)) if cell else (lambda s: s.score)
    )
    amounts = [one for one in map(read, state.players) if type(one) in (int, float)]
    return [float(one or 0) for one in amounts] if len(amounts) == len(state.players) else []


def _course(states: Sequence[PlayState], cell: str) -> list[_Point]:
    """The winners' and the others' average at each tenth of the turns."""
    last, course = len(states) - 1, []
    for stage in range(_STAGES + 1):
        amounts = _amounts(states[stage * last // _STAGES], cell)
        if not (pair := amounts and sides(states[-1].winners, amounts)):
            return []
        course.append(pair)
    return course


def _by_stage(title: str, courses: list[list[_Point]]) -> LineChart:
    means = {}
    for side, name in enumerate(("Winners", "Others")):
        stages = [[pair[side] for pair in stage] for stage in zip(*courses, strict=True)]
        means[name] = list(filter(None, map(mean_of, stages)))
    up = scale(
        end
        for row in means.values()
        for one in row
        for end in (max(one.low or one.mean, one.least), min(one.high or one.mean, one.most))
    )
    curves = []
    for name, row in means.items():
        stops = [(100 * stage / _STAGES, one) for stage, one in enumerate(row)]
        upper = [(x, one.mean if one.high is None else one.high) for x, one in stops]
        lower = [(x, one.mean if one.low is None else one.low) for x, one in reversed(stops)]
        line = _points([(x, one.mean) for x, one in stops], up)
        curves.append(ChartLine(name, row[-1].mean, line, _points(upper + lower, up)))
    return LineChart(
        title, ((0, "start"), (50, "halfway"), (100, "end")), up, tuple(curves), len(courses)
    )


def _by_turn(
    title: str, names: Sequence[str], turns: list[int], rows: list[list[float]]
) -> LineChart:
    up, last = scale(amount for row in rows for amount in row), turns[-1]
    across = [100 * turn / last for turn in turns]
    curves = tuple(
        ChartLine(name, amounts[-1], _points(zip(across, amounts, strict=True), up))
        for name, amounts in zip(names, zip(*rows, strict=True), strict=True)
    )
    marked = [int(one) for one in scale([last], 6).ticks if one == int(one) and one <= last]
    return LineChart(
        title, tuple((round(100 * one / last, 2), f"{one:,}") for one in marked), up, curves
    )


def _points(points: Iterable[_Point], up: ChartScale) -> str:
    return " ".join(f"{x:.4g},{100 - up.at(value):.4g}" for x, value in points)
