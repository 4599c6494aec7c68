"""Which columns of a summary get a chart, and the bars of each."""

import math

from punchboard.define.tables.vocabulary import hints
from punchboard.expressions.cells import cell_value
from punchboard.odds.summary import ColumnSummary, ComponentSummary, measures_nothing

MOST_BARS = 14  # for one column
_LONGEST = 28  # characters of a cell


def worth_a_chart(component: ComponentSummary) -> list[ColumnSummary]:
    """Choose the numbers, and the short words that sort the rows into a few kinds."""
    chosen, names_are_wanted = [], component.rows < component.count or component.kind == "dice"
    for column in component.columns:
        if not column.counts or measures_nothing(column) or _only_adorns(column):
            continue
        kinds, is_short = len(column.counts), max(map(len, column.counts)) <= _LONGEST
        is_few = is_short and kinds <= max(MOST_BARS, column.rows // 2)
        if (
            column.mean is not None
            or column.name == component.cost
            or (is_few and kinds < column.rows)
        ):
            chosen.append(column)
        elif is_few and names_are_wanted:
            # One column that differs in every row shows the copies. Another would only repeat it.
            chosen.append(column)
            names_are_wanted = False
    return chosen


def bars_of(column: ColumnSummary) -> list[tuple[str, int]]:
    """Return a bar for each cell. A curve shows its gaps, and a long one has even spans."""
    values = {cell: cell_value(cell) for cell in column.counts if column.mean is not None}
    numbers = {v: column.counts[cell] for cell, v in values.items() if isinstance(v, float)}
    bars, words = [], list(column.counts.items())
    is_whole = all(value.is_integer() for value in numbers)
    low, high = math.floor(min(numbers, default=0)), math.floor(max(numbers, default=0))
    if numbers and is_whole and (high - low < MOST_BARS or len(numbers) > MOST_BARS):
        step = math.ceil((high - low + 1) / MOST_BARS)
        for start in range(low, high + 1, step):
            copies = sum(n for value, n in numbers.items() if start <= value < start + step)
            bars.append((f"{start}..{start + step - 1}" if step > 1 else str(start), copies))
        words = [(cell, n) for cell, n in words if not isinstance(values[cell], float)]
    if len(words) > MOST_BARS:
        rest = words[MOST_BARS - 1 :]
        words[MOST_BARS - 1 :] = [(f"({len(rest):,} others)", sum(n for _, n in rest))]
    return bars + [(shortened(cell), count) for cell, count in words]


def shortened(cell: str) -> str:
    line = " ".join(cell.split())
    return line if len(line) <= _LONGEST else f"{line[: _LONGEST - 1]}…"


def _only_adorns(column: ColumnSummary) -> bool:
    """Whether it holds pictures or flavour, which have no bearing on play."""
    said = hints(column.name)
    return column.mean is None and bool(said & {"art", "flavour"}) and "type" not in said
