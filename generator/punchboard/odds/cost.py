"""Whether an expression makes sense, and how much work it is, judged before any is done."""

import math
from collections.abc import Mapping

from msgspec import Struct, structs

from punchboard import limits
from punchboard.names import suggest
from punchboard.odds.terms import (
    COMPARISONS,
    Constant,
    CountMatches,
    DicePool,
    KeepDice,
    NamedRoll,
    Operation,
    RollName,
    Term,
)
from punchboard.problems import Invalid, quoted

MOST_STEPS = 4_000_000
"""A step is about one pair of outcomes combined. This many take a few seconds."""

_OVERHEAD = 100  # The steps that making any distribution takes, however small.


class _Bounds(Struct, frozen=True):
    """Bounds on a term's outcomes, and on the steps that finding their chances takes."""

    low: int
    high: int
    outcomes: int
    steps: int
    dice: int = 0
    words: frozenset[str] = frozenset()


_Rolls = Mapping[str, tuple[Term, _Bounds]]


def check_cost(term: Term) -> None:
    """Raises `Invalid` if the term cannot be computed, or not soon."""
    reach = _reach(term, {})
    if reach.words and not reach.dice:
        _numeric(reach)
    if reach.outcomes > limits.ODDS_OUTCOMES:
        raise _too_large()


def _too_large() -> Invalid:
    message = "This is too large to compute exactly. Use fewer dice, faces or named rolls."
    return Invalid(message, "limit")


def _reach(term: Term, rolls: _Rolls) -> _Bounds:
    match term:
        case Constant(value=str(word)):
            reach = _Bounds(0, 0, 1, _OVERHEAD, words=frozenset([word]))
        case Constant(value=int(value)):
            reach = _Bounds(value, value, 1, _OVERHEAD)
        case RollName():
            reach = rolls[term.name][1]
        case DicePool():
            reach = _total(term)
        case Operation():
            reach = _operation(term.sign, _reach(term.left, rolls), _reach(term.right, rolls))
        case CountMatches():
            reach = _count(term, rolls)
        case KeepDice():
            reach = _keep(term, rolls)
        case NamedRoll():
            reach = _named(term, rolls)
    if reach.steps > MOST_STEPS or max(-reach.low, reach.high) > limits.NUMBER:
        raise _too_large()
    if reach.dice > limits.ODDS_DICE:
        raise _too_large()
    return reach


def _numeric(*reaches: _Bounds) -> None:
    for reach in reaches:
        if reach.words and reach.dice:
            example = f"count(2d{{…}} = {min(reach.words)})"
            message = f"These dice show words, which have no sum or order. Count one: {example}"
            raise Invalid(message, "bad-expression")
        if reach.words:
            message = f"{quoted(min(reach.words))} is not a number, dice or the name of a roll."
            raise Invalid(f"{message} Name a roll first: stat = d8; stat + 1", "bad-expression")


def _comparable(sign: str, one: _Bounds, other: _Bounds) -> None:
    """Refuse a face that no die has, which would otherwise be given a chance of 0."""
    faces, sought = (one, other) if one.words and one.dice else (other, one)
    if sign not in ("=", "!=") or not (faces.words and faces.dice):
        _numeric(one, other)
    elif not sought.dice and (sought.words or sought.low == sought.high):
        word = min(sought.words, default=str(sought.low))
        if word not in faces.words:
            message = f"These dice have no face {quoted(word)}."
            raise Invalid(f"{message} {suggest(word, sorted(faces.words))}", "bad-expression")


def _one_die(dice: DicePool) -> _Bounds:
    if dice.count > limits.ODDS_DICE:
        raise _too_large()
    faces = dice.bag.faces
    numbers = [face for face in faces if isinstance(face, int)] or [0]
    words = frozenset(face for face in faces if isinstance(face, str))
    steps = sum(_OVERHEAD + 3 * len(kind) for kind, _ in dice.bag.kinds)
    rolls = dice.explosions + 1
    runs = [(max(numbers) * n + min(numbers), max(numbers) * (n + 1)) for n in range(rolls)]
    low, high = min(min(run) for run in runs), max(max(run) for run in runs)
    outcomes = len(faces) if rolls == 1 else rolls * sum(len(set(k)) for k, _ in dice.bag.kinds)
    return _Bounds(low, high, outcomes, steps * rolls**2, 1, words)


def _multisets(count: int, kinds: int) -> int:
    return math.comb(count + kinds - 1, count)


def _hands(dice: DicePool) -> int:
    return _multisets(dice.count, len(dice.bag.kinds))


def _sums(die: _Bounds, count: int) -> int:
    return min((die.high - die.low) * count + 1, _multisets(count, die.outcomes))


def _total(dice: DicePool) -> _Bounds:
    die, count = _one_die(dice), dice.count
    if count == 1:
        return die
    _numeric(die)
    outcomes = _sums(die, count)
    steps = die.steps + _hands(dice) * (count + 1) * (outcomes * (die.outcomes + 3) + _OVERHEAD)
    return _Bounds(die.low * count, die.high * count, outcomes, steps, count)


def _operation(sign: str, left: _Bounds, right: _Bounds) -> _Bounds:
    if sign in COMPARISONS:
        _comparable(sign, left, right)
    else:
        _numeric(left, right)
    ends = {
        "+": [left.low + right.low, left.high + right.high],
        "-": [left.low - right.high, left.high - right.low],
        "*": [a * b for a in (left.low, left.high) for b in (right.low, right.high)],
        "max": [max(left.low, right.low), max(left.high, right.high)],
        "min": [min(left.low, right.low), min(left.high, right.high)],
    }.get(sign, [0, 1])
    pairs = left.outcomes * right.outcomes
    outcomes = min(max(ends) - min(ends) + 1, pairs)
    steps = left.steps + right.steps + pairs + 3 * outcomes + _OVERHEAD
    return _Bounds(min(ends), max(ends), outcomes, steps, left.dice + right.dice)


def _dice(pool: DicePool | RollName, rolls: _Rolls) -> DicePool:
    dice = rolls[pool.name][0] if isinstance(pool, RollName) else pool
    assert isinstance(dice, DicePool)
    return dice


def _count(term: CountMatches, rolls: _Rolls) -> _Bounds:
    dice, target = _dice(term.pool, rolls), _reach(term.target, rolls)
    die, count = _one_die(dice), dice.count
    _comparable(term.sign, die, target)
    if isinstance(term.pool, RollName):
        steps = target.steps + target.outcomes * count + _OVERHEAD
        return _Bounds(0, count, count + 1, steps, 1 + target.dice)
    each = _hands(dice) * (die.steps + (count + 1) * (5 * count + _OVERHEAD))
    return _Bounds(0, count, count + 1, target.steps + target.outcomes * each, count + target.dice)


def _keep(term: KeepDice, rolls: _Rolls) -> _Bounds:
    dice = _dice(term.pool, rolls)
    die, kept = _one_die(dice), term.count
    _numeric(die)
    if isinstance(term.pool, RollName):
        return _Bounds(die.low * kept, die.high * kept, _sums(die, kept), kept + _OVERHEAD, 1)
    # For each face, each number of dice still to place meets each sum so far.
    kinds = max(min(len(dice.bag.kinds), dice.count), 1)
    states = (kept + 1) * (math.ceil(dice.count / kinds) + 1) ** kinds
    steps = _hands(dice) * (die.outcomes * states * (_sums(die, kept) + 10) + 10 * _OVERHEAD)
    return _Bounds(die.low * kept, die.high * kept, _sums(die, kept), steps, dice.count)


def _named(term: NamedRoll, rolls: _Rolls) -> _Bounds:
    if term.as_pool and isinstance(term.roll, DicePool):
        die, count = _one_die(term.roll), term.roll.count
        cases = _multisets(count, die.outcomes)
        steps = _hands(term.roll) * cases * (count + 10) * len(term.roll.bag.kinds) ** 2
        roll = _Bounds(die.low * count, die.high * count, cases, steps, count, die.words)
        if die.words and count > 1 and _totalled(term.body, term.name):
            _numeric(die)
    else:
        roll = _reach(term.roll, rolls)
    known = structs.replace(roll, outcomes=1, steps=_OVERHEAD, dice=min(roll.dice, 1))
    body = _reach(term.body, {**rolls, term.name: (term.roll, known)})
    spread = len(body.words) or body.high - body.low + 1
    outcomes = min(spread, roll.outcomes * body.outcomes)
    steps = roll.steps + roll.outcomes * (body.steps + 3 * body.outcomes)
    return structs.replace(body, outcomes=outcomes, steps=steps, dice=roll.dice + body.dice)


def _totalled(term: Term, name: str) -> bool:
    """Whether the term reads that roll as one value."""
    match term:
        case Operation(left=one, right=other) | NamedRoll(roll=one, body=other):
            return _totalled(one, name) or _totalled(other, name)
        case CountMatches():
            return _totalled(term.target, name)
    return term == RollName(name)
