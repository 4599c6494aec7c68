"""`punchboard summary`: what each deck holds."""

import json
import math
import textwrap
from collections.abc import Iterator

import click
import msgspec

from punchboard.cli.flags import TABLE_FLAGS, flags
from punchboard.cli.report import show_problems
from punchboard.cli.terminal import bar_block, say
from punchboard.define.load import load_game
from punchboard.odds.against_cost import AgainstCost
from punchboard.odds.summary import ColumnSummary, ComponentSummary, summarise
from punchboard.odds.summary_bars import MOST_BARS, bars_of, shortened, worth_a_chart
from punchboard.output.options import known_components, read_request
from punchboard.problems import Invalid, Origin, Problems
from punchboard.sentences import counted

_BAR = 30
_MOST_OUTLIERS = 8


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
    charted = worth_a_chart(component)
    for column in charted:
        symbols = component.cost_in_symbols if column.name == component.cost else None
        yield from ("", *_chart(symbols or column, ", counting its symbols" if symbols else ""))
    for compared in component.against_cost:
        yield from ("", *_against(compared, component.cost or ""))
    if charted and (others := [one.name for one in component.columns if one not in charted]):
        yield from ("", *_wrapped(f"Not charted: {', '.join(others)}.", "  "))


def _chart(column: ColumnSummary, note: str) -> Iterator[str]:
    mean = "" if column.mean is None else f": mean {_figure(column.mean)}"
    yield f"  {column.name}{note}{mean}"
    bars = bars_of(column) + [("(empty)", column.empty)] * bool(column.empty)
    total, tallest = sum(count for _, count in bars), max(count for _, count in bars)
    width = max(len(name) for name, _ in bars)
    for name, count in bars:
        label = name.ljust(width) if column.mean is None else name.rjust(width)
        bar = bar_block() * math.ceil(_BAR * count / tallest)
        yield f"    {label}  {count:>{len(str(tallest))}}  {count / total:>4.0%}  {bar}".rstrip()


def _against(compared: AgainstCost, cost: str) -> Iterator[str]:
    slope = f"{'+' if compared.slope >= 0 else '-'} {_figure(abs(compared.slope))}"
    line = f"about {_figure(compared.base)} {slope} × {cost}"
    yield f"  {compared.name} against {cost}: {line if compared.slope else 'no trend'}"
    prices = list(dict.fromkeys(point.cost for point in compared.points))
    if len(prices) <= MOST_BARS:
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
            f"    {'High' if one.value > one.expected else 'Low'}: {shortened(one.name)} has "
            f"{_figure(one.value)} for {_figure(one.cost)}, where about {_figure(one.expected)} "
            f"is usual ({Origin(one.file, one.line)})"
        )
    if more := compared.outliers[_MOST_OUTLIERS:]:
        yield f"    And {len(more):,} more, which --json lists."


def _figure(value: float) -> str:
    return f"{round(value, 2) + 0:.2f}".rstrip("0").rstrip(".")


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(text, 96, initial_indent=indent, subsequent_indent=indent)
