"""`punchboard summary`: what each deck holds."""

import json
import math
import textwrap
from collections.abc import Iterator

import click
import msgspec

from punchboard.cli.flags import TABLE_FLAGS, flags
from punchboard.cli.report import show_problems
from punchboard.cli.terminal import bar_block, counted, say
from punchboard.define.load import load_game
from punchboard.expressions.cells import cell_value
from punchboard.odds.against_cost import AgainstCost
from punchboard.odds.summary import ColumnSummary, ComponentSummary, measures_nothing, summarise
from punchboard.output.options import known_components, read_request
from punchboard.problems import Invalid, Origin, Problems

_BAR = 30
_MOST_LINES = 14  # for one column
_MOST_OUTLIERS = 8
_LONGEST = 28  # characters of a cell


@click.command()
@click.argument("source")
@click.option("--cost", metavar="COLUMN", help="The column to set the other numbers against.")
@click.option("--json", "as_json", is_flag=True, help="Print every column as JSON.")
@flags("edition", "only", *TABLE_FLAGS)
def summary(source: str, cost: str | None, as_json: bool, **options: object) -> None:
    """Show each deck's curves and counts, and the cards that stand out for their cost.

    It takes the same SOURCE as build, and counts every copy.
    """
    problems, request = Problems(), read_request(options)
    game = load_game(source, problems, request.table, edition=request.edition)
    only = known_components(game, request.print.get("only", ()), problems)
    problems.stop_on_errors()
    show_problems(problems.concerning(only))
    try:
        found = summarise(game, only, cost)
    except Invalid as invalid:
        raise click.BadParameter(invalid.message, param_hint="--cost") from None
    if as_json:
        say(json.dumps(msgspec.to_builtins(found)))
        return
    lines = [line for component in found.components for line in ("", *_component(component))]
    for line in lines[1:] or [f"{game.name} has no pieces to count."]:
        say(line)


def _component(component: ComponentSummary) -> Iterator[str]:
    noun = {"dice": ("die", "dice"), "box": ("box", "boxes")}.get(component.kind, (component.kind,))
    different = f", {component.rows:,} different" if 1 < component.rows < component.count else ""
    yield f"{component.name}: {counted(component.count, *noun)}{different}"
    if component.rows < 2 and component.kind != "dice":
        return
    charted = _worth_a_chart(component)
    for column in charted:
        symbols = component.cost_in_symbols if column.name == component.cost else None
        yield from ("", *_chart(symbols or column, ", counting its symbols" if symbols else ""))
    for compared in component.against_cost:
        yield from ("", *_against(compared, component.cost or ""))
    if charted and (others := [one.name for one in component.columns if one not in charted]):
        yield from ("", *_wrapped(f"Not charted: {', '.join(others)}.", "  "))


def _worth_a_chart(component: ComponentSummary) -> list[ColumnSummary]:
    """Choose the numbers, and the short words that sort the rows into a few kinds."""
    chosen, names_are_wanted = [], component.rows < component.count or component.kind == "dice"
    for column in component.columns:
        if not column.counts or measures_nothing(column):
            continue
        kinds, is_short = len(column.counts), max(map(len, column.counts)) <= _LONGEST
        is_few = is_short and kinds <= max(_MOST_LINES, column.rows // 2)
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


def _chart(column: ColumnSummary, note: str) -> Iterator[str]:
    mean = "" if column.mean is None else f": mean {_figure(column.mean)}"
    yield f"  {column.name}{note}{mean}"
    bars = _bars(column) + [("(empty)", column.empty)] * bool(column.empty)
    total, tallest = sum(count for _, count in bars), max(count for _, count in bars)
    width = max(len(name) for name, _ in bars)
    for name, count in bars:
        label = name.ljust(width) if column.mean is None else name.rjust(width)
        bar = bar_block() * math.ceil(_BAR * count / tallest)
        yield f"    {label}  {count:>{len(str(tallest))}}  {count / total:>4.0%}  {bar}".rstrip()


def _bars(column: ColumnSummary) -> list[tuple[str, int]]:
    """Return a bar for each cell. A curve shows its gaps, and a long one has even spans."""
    values = {cell: cell_value(cell) for cell in column.counts if column.mean is not None}
    numbers = {v: column.counts[cell] for cell, v in values.items() if isinstance(v, float)}
    bars, words = [], list(column.counts.items())
    is_whole = all(value.is_integer() for value in numbers)
    low, high = math.floor(min(numbers, default=0)), math.floor(max(numbers, default=0))
    if numbers and is_whole and (high - low < _MOST_LINES or len(numbers) > _MOST_LINES):
        step = math.ceil((high - low + 1) / _MOST_LINES)
        for start in range(low, high + 1, step):
            copies = sum(n for value, n in numbers.items() if start <= value < start + step)
            bars.append((f"{start}..{start + step - 1}" if step > 1 else str(start), copies))
        words = [(cell, n) for cell, n in words if not isinstance(values[cell], float)]
    if len(words) > _MOST_LINES:
        rest = words[_MOST_LINES - 1 :]
        words[_MOST_LINES - 1 :] = [(f"({len(rest):,} others)", sum(n for _, n in rest))]
    return bars + [(_short(cell), count) for cell, count in words]


def _against(compared: AgainstCost, cost: str) -> Iterator[str]:
    slope = f"{'+' if compared.slope >= 0 else '-'} {_figure(abs(compared.slope))}"
    line = f"about {_figure(compared.base)} {slope} × {cost}"
    yield f"  {compared.name} against {cost}: {line if compared.slope else 'no trend'}"
    prices = list(dict.fromkeys(point.cost for point in compared.points))
    if len(prices) <= _MOST_LINES:
        means = []
        for price in prices:
            points = [point for point in compared.points if point.cost == price]
            means.append(sum(p.value * p.count for p in points) / sum(p.count for p in points))
        width = max(len(_figure(value)) for value in (*prices, *means))
        for label, row in ((cost, prices), ("mean", means)):
            figures = "  ".join(_figure(value).rjust(width) for value in row)
            yield f"    {label:{max(len(cost), 4)}}  {figures}"
    for one in compared.outliers[:_MOST_OUTLIERS]:
        yield (
            f"    {'High' if one.value > one.expected else 'Low'}: {_short(one.name)} has "
            f"{_figure(one.value)} for {_figure(one.cost)}, where about {_figure(one.expected)} "
            f"is usual ({Origin(one.file, one.line)})"
        )
    if more := compared.outliers[_MOST_OUTLIERS:]:
        yield f"    And {len(more):,} more, which --json lists."


def _figure(value: float) -> str:
    return f"{round(value, 2) + 0:.2f}".rstrip("0").rstrip(".")


def _short(cell: str) -> str:
    line = " ".join(cell.split())
    return line if len(line) <= _LONGEST else f"{line[: _LONGEST - 1]}…"


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(text, 96, initial_indent=indent, subsequent_indent=indent)
