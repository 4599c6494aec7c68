"""The exact chances of a dice expression."""

import operator
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import icepool

from punchboard.odds.bags import Bag, Face, Faces
from punchboard.odds.chances import Chances, chances_of
from punchboard.odds.cost import check_cost
from punchboard.odds.notation import parse_roll
from punchboard.odds.terms import (
    Constant,
    CountMatches,
    DicePool,
    KeepDice,
    NamedRoll,
    Operation,
    RollName,
    Term,
    fewest_explosions,
    is_question,
)

_Die: TypeAlias = icepool.Die[Any]
_Hand = Sequence[tuple[_Die, int]]
"""Kinds of dice, and how many of each are rolled."""
_Known = Mapping[str, tuple[Any, ...]]
"""What each named roll showed: its dice in rising order, or only their total."""

_SIGNS: dict[str, Callable[[Any, Any], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "max": max,
    "min": min,
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
    # A die with a word on any face has its numbers as words too.
    "=": lambda left, right: str(left) == str(right),
    "!=": lambda left, right: str(left) != str(right),
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def roll_chances(text: str, bags: Mapping[str, Bag]) -> Chances:
    """Raises `Invalid`, before any work, for an expression that is wrong or too large."""
    term = parse_roll(text, bags)
    check_cost(term)
    chances = Chances(chances_of(_die(term, {})).outcomes, explosions=fewest_explosions(term))
    return chances.at_least(1) if is_question(term) else chances


def _die(term: Term, known: _Known) -> _Die:
    match term:
        case Constant():
            return icepool.Die([term.value])
        case RollName():
            shown = known[term.name]
            return icepool.Die([shown[0] if len(shown) == 1 else sum(shown)])
        case DicePool():
            return _drawn(term, _added)
        case Operation():
            return _combined(term.sign, _die(term.left, known), _die(term.right, known))
        case CountMatches():
            return _given(_die(term.target, known), lambda target: _count(term, target, known))
        case KeepDice():
            return _kept(term, known)
        case NamedRoll():
            return _given(
                _cases(term, known), lambda case: _die(term.body, {**known, term.name: case})
            )


def _given(first: _Die, then: Callable[[Any], _Die]) -> _Die:
    """Work out what follows a roll, over all the ways in which that roll can fall."""
    return icepool.Die([then(outcome) for outcome in first.outcomes()], times=first.quantities())


def _combined(sign: str, left: _Die, right: _Die) -> _Die:
    ways: Counter[int] = Counter()
    combine, rights = _SIGNS[sign], list(right.items())
    for one, these in left.items():
        for other, those in rights:
            ways[int(combine(one, other))] += these * those
    return icepool.Die(ways)


def _drawn(dice: DicePool, read: Callable[[_Hand], _Die]) -> _Die:
    """Dice that differ are first drawn blind from their bag."""
    kinds = dice.bag.kinds
    each = [_one_die(faces, dice.explosions) for faces, _ in kinds]
    if len(kinds) == 1:
        return read([(each[0], dice.count)])
    bag = icepool.Deck({place: count for place, (_, count) in enumerate(kinds)})
    hands: Any = bag.deal(dice.count).expand()
    return _given(hands, lambda hand: read([(each[p], n) for p, n in Counter(hand).items()]))


def _one_die(faces: Faces, explosions: int) -> _Die:
    die: _Die = icepool.Die(faces)
    return die.explode(depth=explosions) if explosions else die


def _added(dice: _Hand) -> _Die:
    totals = [die if count == 1 else count @ die for die, count in dice]
    return sum(totals[1:], totals[0]) if totals else icepool.Die([0])


def _pool(hand: _Hand) -> icepool.Pool[Any]:
    return icepool.Pool([die for die, _ in hand], times=[count for _, count in hand])


def _count(term: CountMatches, target: Face, known: _Known) -> _Die:
    def scores(faces: Sequence[Face]) -> list[int]:
        return [int(_SIGNS[term.sign](face, target)) for face in faces]

    def successes(hand: _Hand) -> _Die:
        return _added(
            [(icepool.Die(scores(d.outcomes()), times=d.quantities()), n) for d, n in hand]
        )

    if isinstance(term.pool, RollName):
        return icepool.Die([sum(scores(known[term.pool.name]))])
    return _drawn(term.pool, successes)


def _kept(term: KeepDice, known: _Known) -> _Die:
    def kept(hand: _Hand) -> Any:
        pool = _pool(hand)
        return (pool.highest(term.count) if term.highest else pool.lowest(term.count)).sum()

    if isinstance(term.pool, RollName):
        shown = known[term.pool.name]
        return icepool.Die([sum(shown[-term.count :] if term.highest else shown[: term.count])])
    return _drawn(term.pool, kept)


def _cases(term: NamedRoll, known: _Known) -> _Die:
    def sorted_faces(hand: _Hand) -> Any:
        return _pool(hand).expand()

    if term.as_pool and isinstance(term.roll, DicePool):
        return _drawn(term.roll, sorted_faces)
    return icepool.Die({(total,): ways for total, ways in _die(term.roll, known).items()})
