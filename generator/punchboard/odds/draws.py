"""The chances of a hand drawn from a game's shuffled deck."""

import math
import re
from collections import Counter
from decimal import Decimal

import icepool
from msgspec import structs

from punchboard import limits
from punchboard.define.game import Component, Entry, Game
from punchboard.expressions.cells import number, show, truth
from punchboard.expressions.compiler import evaluate, read_name
from punchboard.names import key, suggest
from punchboard.odds.chances import Chances, chances_of
from punchboard.odds.cost import MOST_STEPS
from punchboard.problems import Invalid, quoted

_MOST_PLACES = 4
_SYMBOLS = re.compile(r"(?:\d*+[A-Z] *+){2,}|\d+[A-Z]")


def component_named(game: Game, name: str) -> Component:
    for component in game.components:
        if key(component.name) == key(name):
            return component
    names = [component.name for component in game.components]
    raise Invalid(f"There is no component {quoted(name)}. {suggest(name, names)}")


def _is_drawable(component: Component) -> bool:
    return not component.dice and component.kind != "page" and len(component.entries) > 1


def only_deck(game: Game) -> Component:
    """The one component that a draw can mean."""
    drawable = [one for one in game.components if _is_drawable(one)]
    decks = [one for one in drawable if one.kind == "card"] or drawable or game.components
    if len(decks) != 1:
        names = [one.name for one in decks]
        raise Invalid(f"Say which component to draw from, with --only. {suggest('', names)}")
    return decks[0]


def matching(deck: Component, drawn: int, where: str) -> Chances:
    """How many of the pieces drawn meet a condition."""
    _check_draw(deck, drawn)
    wanted = sum(entry.count for entry in deck.entries if truth(evaluate(where, entry.scope)))
    if not wanted:
        raise _unmet(deck, where)
    return chances_of(icepool.Deck({1: wanted, 0: deck.count - wanted}).deal(drawn).sum())


def alike(deck: Component, drawn: int, column: str) -> Chances:
    """The most pieces drawn that share a value in that column. Empty cells match nothing."""
    _check_draw(deck, drawn)
    kinds: Counter[str] = Counter()
    for entry in deck.entries:
        kinds[show(read_name(column, entry.scope)).strip().casefold()] += entry.count
    if len(kinds) * (drawn + 3) * (min(drawn, max(kinds.values())) + 1) ** 2 > MOST_STEPS:
        raise Invalid("This is too large to compute exactly. Draw fewer.", "limit")
    # icepool goes one call deeper for each kind, which a deck of unique cards would overrun.
    ways = Counter({(0, 0): 1})
    for name, count in kinds.items():
        ways = _with_kind(ways, count, drawn, counts=bool(name))
    return chances_of({most: count for (held, most), count in ways.items() if held == drawn})


def total(deck: Component, drawn: int, column: str, where: str | None = None) -> Chances:
    """The total of a column over the pieces drawn, or over those of them that meet a condition."""
    _check_draw(deck, drawn)
    amounts: Counter[Decimal] = Counter()
    for entry in deck.entries:
        counts = where is None or truth(evaluate(where, entry.scope))
        amounts[_amount(entry, column) if counts else Decimal()] += entry.count
    # Decimals are totalled as whole tenths or hundredths, so that nothing is lost to rounding.
    places = next(n for n in range(_MOST_PLACES + 1) if all(a == round(a, n) for a in amounts))
    copies = {int(amount.scaleb(places)): count for amount, count in amounts.items()}
    if where is not None and not any(truth(evaluate(where, one.scope)) for one in deck.entries):
        raise _unmet(deck, where)
    step = math.gcd(*(amount - min(copies) for amount in copies)) or 1
    span = (max(copies) - min(copies)) // step * drawn + 1
    totals = min(span, math.comb(drawn + len(copies) - 1, drawn))
    work = totals * drawn * sum(min(count, drawn) + 1 for count in copies.values()) // 3
    if totals > limits.ODDS_OUTCOMES or work > MOST_STEPS:
        raise Invalid("This is too large to compute exactly. Draw fewer.", "limit")
    ways = Counter({(0, 0): 1})
    for amount, count in copies.items():
        choices = [math.comb(count, taken) for taken in range(min(count, drawn) + 1)]
        ways, before = Counter(), ways
        for (held, so_far), these in before.items():
            for taken, choice in enumerate(choices[: drawn - held + 1]):
                ways[held + taken, so_far + taken * amount] += these * choice
    totals_found = {found: count for (held, found), count in ways.items() if held == drawn}
    return structs.replace(chances_of(totals_found), places=places)


def _amount(entry: Entry, column: str) -> Decimal:
    value = evaluate(column, entry.scope)
    try:
        amount = Decimal(str(round(float(number(value)), 9)))
    except Invalid:
        advice = "Put a number there, or leave such rows out of the total with --where."
        if _SYMBOLS.fullmatch(show(value).strip()):
            advice += f' To count its symbols, give --sum "len(symbols({key(column)}))".'
        raise Invalid(f"{entry.at}: {quoted(show(value))} is not a number. {advice}") from None
    if amount != round(amount, _MOST_PLACES):
        advice = f'Round it, as in --sum "round({column}, 2)".'
        message = f"{quoted(show(value))} has more than {_MOST_PLACES} decimal places. {advice}"
        raise Invalid(f"{entry.at}: {message}")
    return amount


def _unmet(deck: Component, where: str) -> Invalid:
    return Invalid(f"Nothing in {quoted(deck.name)} meets {quoted(where)}. Check its spelling.")


def _with_kind(
    ways: Counter[tuple[int, int]], copies: int, drawn: int, counts: bool
) -> Counter[tuple[int, int]]:
    """The ways to hold so many pieces with at most so many alike, once another kind is in."""
    choices = [math.comb(copies, taken) for taken in range(min(copies, drawn) + 1)]
    after: Counter[tuple[int, int]] = Counter()
    for (held, most), count in ways.items():
        for taken, choice in enumerate(choices[: drawn - held + 1]):
            after[held + taken, max(most, taken) if counts else most] += count * choice
    return after


def _check_draw(deck: Component, drawn: int) -> None:
    if deck.dice:
        raise Invalid(f'{quoted(deck.name)} holds dice. Roll them: --roll "{drawn}d[{deck.name}]"')
    if drawn > deck.count:
        raise Invalid(f"{quoted(deck.name)} has only {deck.count} pieces. Draw fewer.")
    if drawn > limits.ODDS_DRAWN:
        raise Invalid(f"At most {limits.ODDS_DRAWN} pieces can be drawn. Draw fewer.", "limit")
