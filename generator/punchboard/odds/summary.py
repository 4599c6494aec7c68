"""What each deck holds, counting copies: the curve of every number and the count of every word."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, structs

from punchboard.define.game import Component, Entry, Game
from punchboard.define.infer.symbol_cells import cost_notation
from punchboard.define.kinds import READ_KINDS
from punchboard.define.tables.vocabulary import hints, meanings
from punchboard.expressions.cells import Numeral, cell_value, listed, show
from punchboard.expressions.text_functions import symbols
from punchboard.names import key, suggest
from punchboard.odds.against_cost import AgainstCost, PricedRow, against_cost
from punchboard.problems import Invalid, quoted


class ColumnSummary(Struct, frozen=True):
    name: str
    mean: float | None
    """Over the copies that have a number here. It is None for a column of words."""
    counts: dict[str, int]
    """Copies by cell: numbers from the lowest, and then words from the commonest."""
    empty: int
    """The copies whose cell is empty."""
    rows: int
    """The rows whose cell is filled. As many as `counts` has means that no two are alike."""


class ComponentSummary(Struct, frozen=True):
    name: str
    kind: str
    count: int
    rows: int
    columns: tuple[ColumnSummary, ...]
    cost: str | None
    """The column that the other numbers are set against."""
    cost_in_symbols: ColumnSummary | None
    """Where a cost is written like `2W 1S`, the curve of how many symbols it has."""
    against_cost: tuple[AgainstCost, ...]


class GameSummary(Struct, frozen=True):
    components: tuple[ComponentSummary, ...]


def summarise(game: Game, only: Sequence[str] = (), cost: str | None = None) -> GameSummary:
    """Summarise the components with these exact names, or all.

    `cost` names the column of costs where its heading does not say so. Raises `Invalid` if no
    component has such a column.
    """
    chosen = [
        one for one in game.components if (one.name in only if only else one.kind not in READ_KINDS)
    ]
    summary = GameSummary(tuple(_component(one, cost) for one in chosen))
    if cost is not None and not any(one.cost for one in summary.components):
        numbers = {
            c.name: None for s in summary.components for c in s.columns if c.mean is not None
        }
        raise Invalid(f"There is no column of numbers {quoted(cost)}. {suggest(cost, numbers)}")
    return summary


def _component(component: Component, typed_cost: str | None) -> ComponentSummary:
    entries = component.entries
    headings = dict.fromkeys(name for entry in entries for name in entry.cells)
    columns = tuple(_column(name, entries) for name in headings if name != component.quantity)
    cost, costs = _costs(component, columns, typed_cost)
    compared = []
    for column in columns if cost else ():
        if column.mean is None or column.name == cost or measures_nothing(column):
            continue
        rows = [
            PricedRow(entry.title or str(entry.at), entry.at, entry.count, price, value)
            for entry, price in zip(entries, costs, strict=True)
            if price is not None and (value := number_in(entry, column.name)) is not None
        ]
        compared.append(against_cost(column.name, rows))
    return ComponentSummary(
        component.name,
        component.kind,
        component.count,
        len(component.dice or entries),
        columns,
        cost,
        _symbol_curve(cost, costs, component) if cost and _is_symbolic(columns, cost) else None,
        tuple(filter(None, compared)),
    )


def measures_nothing(column: ColumnSummary) -> bool:
    """Whether a column only numbers the rows, or places their art."""
    numbering = "id" in meanings(column.name) or key(column.name) in ("#", "no", "no.", "nr")
    is_serial = numbering and len(column.counts) == column.rows
    return is_serial or key(column.name) in ("zoom", "focus")


def _is_symbolic(columns: Sequence[ColumnSummary], name: str) -> bool:
    return any(one.name == name and cost_notation(tuple(one.counts)) for one in columns)


def _symbol_curve(name: str, costs: Sequence[float | None], component: Component) -> ColumnSummary:
    both = zip(component.entries, costs, strict=True)
    counted = [
        structs.replace(entry, cells={name: "" if cost is None else show(cost)}, scope={})
        for entry, cost in both
    ]
    return _column(name, counted)


def number_in(entry: Entry, heading: str) -> float | None:
    if not (cell := entry.cells.get(heading, "").strip()):
        return None
    # A cell that shows $1,500 has its number only in the row's scope.
    known = entry.scope.get(key(heading))
    if isinstance(known, Numeral) and known.shown == cell:
        return float(known)
    value = cell_value(cell.strip("$€£¥") or cell)
    return float(value) if isinstance(value, float) else None


def _column(heading: str, entries: Sequence[Entry]) -> ColumnSummary:
    numbers, words, spelt = Counter[float](), Counter[str](), dict[float | str, str]()
    filled = [entry for entry in entries if entry.cells.get(heading, "").strip()]
    numeric_rows = 0
    for entry in filled:
        cell = " ".join(entry.cells[heading].split())
        if (value := number_in(entry, heading)) is None:
            words[cell.casefold()] += entry.count
            spelt.setdefault(cell.casefold(), cell)
        else:
            numbers[value] += entry.count
            spelt.setdefault(value, cell)
            numeric_rows += 1
    mean = None
    if numbers and 2 * numeric_rows >= len(filled):
        mean = sum(value * count for value, count in numbers.items()) / numbers.total()
    counts = Counter[str]()
    for value, count in sorted(numbers.items()):
        counts[spelt[value]] += count
    for word, count in words.most_common():
        counts[spelt[word]] += count
    empty = sum(entry.count for entry in entries) - counts.total()
    return ColumnSummary(heading, mean, dict(counts), empty, len(filled))


def _costs(
    component: Component, columns: Sequence[ColumnSummary], typed: str | None
) -> tuple[str | None, list[float | None]]:
    """Return the column of costs, and each row's. One such as `2W 1S` counts its symbols."""
    roles = component.design.roles if component.design else {}
    likely = [one for one in columns if roles.get(one.name) == "cost"]
    likely += [one for one in columns if "cost" in meanings(one.name)]
    hinted = [one for one in columns if "cost" in hints(one.name)]
    likely += hinted if len(hinted) == 1 and not roles else []
    for column in likely if typed is None else [c for c in columns if key(c.name) == key(typed)]:
        costs = [number_in(entry, column.name) for entry in component.entries]
        if _is_symbolic(columns, column.name):
            both = zip(component.entries, costs, strict=True)
            return column.name, [_symbols(e, column.name) if c is None else c for e, c in both]
        if column.mean is not None:
            return column.name, costs
    return None, []


def _symbols(entry: Entry, heading: str) -> float | None:
    try:
        parts = listed(symbols(entry.cells.get(heading, "")))
    except Invalid:
        return None
    return sum(int(part) if part.isdecimal() else 1 for part in map(show, parts)) if parts else None
