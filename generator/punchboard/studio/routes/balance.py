"""What a deck holds, and the exact odds of a hand and of dice."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from flask import Blueprint, Response, request
from msgspec import Struct, structs

from punchboard.define.game import Component, Entry
from punchboard.expressions.cells import cell_value
from punchboard.odds import draws
from punchboard.odds.against_cost import AgainstCost
from punchboard.odds.bags import Face, game_bags
from punchboard.odds.chances import Chances
from punchboard.odds.rolls import roll_chances
from punchboard.odds.summary import ColumnSummary, number_in, summarise
from punchboard.odds.summary_bars import bars_of, worth_a_chart
from punchboard.problems import Invalid, quoted
from punchboard.studio.running import answer, body, open_game

_MOST_VALUES = 300

routes = Blueprint("balance", __name__)


class ColumnView(Struct, frozen=True):
    name: str
    mean: float | None
    values: list[str]
    empty: int
    bars: list[tuple[str, int]]
    """Empty for a column that is not worth a chart."""


class DeckView(Struct, frozen=True, kw_only=True):
    name: str
    copies: list[int]
    """Of each row."""
    columns: list[ColumnView]
    cost: str | None
    cost_in_symbols: ColumnView | None
    against_cost: tuple[AgainstCost, ...]


class HandQuestion(Struct, frozen=True):
    component: str
    drawn: int
    kind: Literal["count", "total", "alike"]
    column: str
    test: Literal["is", "is not", "at least", "at most", "contains"] = "is"
    value: str = ""


class OddsView(Struct, frozen=True):
    outcomes: list[tuple[Face, float]]
    mean: float | None
    answer: float | None
    """The chance of yes, if a roll asked a question."""


@routes.get("/api/balance/deck")
def deck() -> Response:
    opened = open_game()
    component = opened.component(request.args.get("component", ""))
    try:
        (summary,) = summarise(opened.game(), [component.name], request.args.get("cost")).components
    except Invalid:  # The chosen column of costs has gone.
        (summary,) = summarise(opened.game(), [component.name]).components
    symbols, charted = summary.cost_in_symbols, {one.name for one in worth_a_chart(summary)}
    return answer(
        DeckView(
            name=component.name,
            copies=[entry.count for entry in component.entries],
            columns=[
                _column_view(one, one.name in charted) for one in summary.columns if one.counts
            ],
            cost=summary.cost,
            cost_in_symbols=_column_view(symbols, True) if symbols else None,
            against_cost=summary.against_cost,
        )
    )


@routes.post("/api/balance/hand")
def hand() -> Response:
    asked = body(HandQuestion)
    component = open_game().component(asked.component)
    if asked.drawn < 1:
        raise Invalid("Draw at least one.")
    if asked.kind == "alike":
        return answer(_odds_view(draws.alike(component, asked.drawn, asked.column)))
    count = _total if asked.kind == "total" else _matching
    return answer(_odds_view(count(component, asked)))


@routes.get("/api/balance/dice")
def dice() -> Response:
    """Answer with the faces of each of the game's dice, by the name that a roll gives it."""
    bags = game_bags(open_game().game().components)
    return answer({name: sorted(bag.faces) for name, bag in bags.items()})


@routes.get("/api/balance/roll")
def roll() -> Response:
    bags = game_bags(open_game().game().components)
    return answer(_odds_view(roll_chances(request.args.get("roll", ""), bags)))


def _column_view(column: ColumnSummary, is_charted: bool) -> ColumnView:
    bars = bars_of(column) if is_charted else []
    values = list(column.counts)[:_MOST_VALUES]
    return ColumnView(column.name, column.mean, values, column.empty, bars)


def _meets(entry: Entry, asked: HandQuestion) -> bool:
    """A cell is matched by the text that the menu shows, or else by its number."""
    text = " ".join(entry.cells.get(asked.column, "").split()).casefold()
    typed = asked.value.strip()
    number, wanted = number_in(entry, asked.column), cell_value(typed)
    if asked.test == "contains":
        return typed.casefold() in text
    if asked.test in ("is", "is not"):
        return (text == typed.casefold() or number == wanted) == (asked.test == "is")
    if isinstance(wanted, str):
        raise Invalid(f"{quoted(typed)} is not a number. Type one.")
    return number is not None and (
        number >= wanted if asked.test == "at least" else number <= wanted
    )


def _with_amounts(component: Component, amounts: Sequence[float]) -> Component:
    """Give each row the one name `amount`, so that no cell or heading is ever part of a formula."""
    both = zip(component.entries, amounts, strict=True)
    rows = tuple(structs.replace(entry, scope={"amount": amount}) for entry, amount in both)
    return structs.replace(component, entries=rows)


def _matching(component: Component, asked: HandQuestion) -> Chances:
    meeting = [float(_meets(entry, asked)) for entry in component.entries]
    if not any(meeting):
        return Chances({0: Fraction(1)})
    return draws.matching(_with_amounts(component, meeting), asked.drawn, "amount")


def _total(component: Component, asked: HandQuestion) -> Chances:
    """A cell without a number adds nothing."""
    amounts = [number_in(entry, asked.column) or 0.0 for entry in component.entries]
    if not all(amount.is_integer() for amount in amounts):
        raise Invalid(f"{quoted(asked.column)} has fractions, and only whole numbers are added up.")
    return draws.total(_with_amounts(component, amounts), asked.drawn, "amount")


def _odds_view(chances: Chances) -> OddsView:
    return OddsView(
        [(outcome, float(chance)) for outcome, chance in chances.outcomes.items()],
        float(chances.mean) if chances.numbers else None,
        None if chances.answer is None else float(chances.answer),
    )
