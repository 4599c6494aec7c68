"""Parses a typed dice expression into its terms."""

import math
import re
from collections.abc import Callable, Mapping

from punchboard import limits
from punchboard.define.rows import spread
from punchboard.names import key, suggest
from punchboard.odds.bags import Bag, bag_of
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

_DICE = re.compile(
    r"([0-9]*)d(?:([0-9]+|%|f)|\{([^{}]*)\}|\[([^\[\]]*)\])"
    r"(!(?!=[^=]))?"  # The ! of d6!=3 belongs to the comparison.
    r"(?:k([hl])([0-9]*))?",
    re.IGNORECASE,
)
_TOKEN = re.compile(rf"""(?:{_DICE.pattern})(?!\w)|\w+|"[^"]*"|'[^']*'|[<>=!]=|<>|\S""", re.I)
_SPELLINGS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "−": "-"}
_FUNCTIONS = ("count", "highest", "lowest", "max", "min")
_LEVELS = (("or",), ("and",), COMPARISONS, ("+", "-"), ("*",))
_NAMED_DICE = {"%": "1..100", "f": "-1..1"}
_RARE = 1e-6  # An exploding die is followed until its chance of going on is below this.
_SUMS = 3  # The level just inside a comparison.


def parse_roll(text: str, bags: Mapping[str, Bag]) -> Term:
    """`bags` are the dice that `d[name]` can mean."""
    found = [match[0] for match in _TOKEN.finditer(text[: limits.EXPRESSION_CHARACTERS])]
    if len(text) > limits.EXPRESSION_CHARACTERS or len(found) > limits.ODDS_SIGNS:
        raise Invalid("This expression is too long. Shorten it.", "limit")
    reader = _RollParser([_SPELLINGS.get(token, token.lower()) for token in found], bags)
    term = reader.statements()
    reader.expect("")
    return term


def _fault(message: str) -> Invalid:
    return Invalid(message, "bad-expression")


class _RollParser:
    def __init__(self, tokens: list[str], bags: Mapping[str, Bag]) -> None:
        self.tokens, self.bags = tokens, bags
        self.rolls: dict[str, Term] = {}
        self.pools: set[str] = set()
        self.depth = 0

    def peek(self) -> str:
        return self.tokens[0] if self.tokens else ""

    def take(self, *wanted: str) -> str:
        return self.tokens.pop(0) if self.tokens and self.tokens[0] in wanted else ""

    def expect(self, wanted: str) -> None:
        if self.peek() != wanted:
            raise self.unexpected(quoted(wanted) if wanted else "the end")
        self.take(wanted)

    def unexpected(self, wanted: str) -> Invalid:
        found = quoted(self.peek()) if self.tokens else "the end"
        return _fault(f"Expected {wanted}, and found {found}. Write such as: 2d6 + 1 >= d12")

    def statements(self) -> Term:
        if ";" not in self.tokens[:-1]:
            term = self.level()
            self.take(";")
            return term
        name = self.tokens.pop(0)
        is_dice = _DICE.fullmatch(name) and name != "df"  # That may still name a roll.
        if not name.isidentifier() or is_dice or not self.take("="):
            raise _fault("Before each ; name one roll, such as: stat = d8; count(2d6 < stat)")
        if name in self.rolls:
            raise _fault(f"{quoted(name)} names two rolls. Give each its own name.")
        self.rolls[name] = roll = self.level()
        self.expect(";")
        body = self.statements()
        return NamedRoll(name, roll, body, name in self.pools)

    def level(self, level: int = 0) -> Term:
        if level == len(_LEVELS):
            return self.atom()
        term = self.level(level + 1)
        while sign := self.take(*_LEVELS[level]):
            term = Operation(sign, term, self.level(level + 1))
            if sign in COMPARISONS and self.peek() in COMPARISONS:
                raise _fault("Compare two things at a time, such as: r = d6; r > 1 and r < 5")
        return term

    def atom(self) -> Term:
        token = self.peek()
        if self.take("-"):
            return Operation("-", Constant(0), self.atom())
        if token == "(":
            return self.bracketed(self.level)
        if not (token[:1].isalnum() or token[:1] == "_" or (len(token) > 1 and token[0] in "\"'")):
            raise self.unexpected("a number, a name or dice")
        self.take(token)
        if token not in self.rolls and (match := _DICE.fullmatch(token)):
            return self.dice(match)
        if self.peek() == "(":
            return self.bracketed(lambda: self.call(token))
        if token in self.rolls:
            return RollName(token)
        if re.fullmatch(r"[0-9]+", token):
            return Constant(_whole(token))
        return Constant(key(token.strip("\"'")))

    def bracketed(self, inside: Callable[[], Term]) -> Term:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise Invalid("This expression has too many brackets. Simplify it.", "limit")
        self.expect("(")
        term = inside()
        self.expect(")")
        self.depth -= 1
        return term

    def call(self, function: str) -> Term:
        if function not in _FUNCTIONS:
            raise _fault(f"{quoted(function)} is not a function. {suggest(function, _FUNCTIONS)}")
        if function in ("max", "min"):
            term = self.level()
            self.expect(",")
            term = Operation(function, term, self.level())
            while self.take(","):
                term = Operation(function, term, self.level())
            return term
        pool = self.pool(function)
        if function == "count":
            if not (sign := self.take(*COMPARISONS)):
                raise _fault("count needs a comparison, such as: count(3d6 >= 5)")
            return CountMatches(pool, sign, self.level(_SUMS))
        kept = self.atom() if self.take(",") else Constant(1)
        if not (isinstance(kept, Constant) and isinstance(kept.value, int)):
            raise _fault(f"Say how many dice to keep, as in {function}(4d6, 3), or use max or min.")
        return self.keep(pool, kept.value, function == "highest")

    def pool(self, function: str) -> DicePool | RollName:
        pool = self.atom()
        if isinstance(pool, RollName) and isinstance(self.rolls[pool.name], DicePool):
            self.pools.add(pool.name)
            return pool
        if isinstance(pool, DicePool):
            return pool
        raise _fault(f"{function} starts with plain dice, such as 3d6, or with their name.")

    def keep(self, pool: DicePool | RollName, count: int, highest: bool) -> KeepDice:
        dice = self.rolls[pool.name] if isinstance(pool, RollName) else pool
        if isinstance(dice, DicePool) and not 1 <= count <= dice.count:
            raise _fault(f"{count} of {dice.count} dice cannot be kept. Keep fewer, or roll more.")
        return KeepDice(pool, count, highest)

    def dice(self, match: re.Match[str]) -> Term:
        typed, sides, faces, name, explodes, keep, kept = match.groups()
        count = _whole(typed or "1")
        bag = self.named_bag(name) if name is not None else _typed_bag(sides, faces)
        if len(bag.kinds) > 1 and count > bag.size:
            raise _fault(f"{quoted(name)} has only {bag.size} dice. Roll fewer.")
        dice = DicePool(count, bag, _explosions(bag) if explodes else 0)
        return self.keep(dice, _whole(kept or "1"), keep == "h") if keep else dice

    def named_bag(self, name: str) -> Bag:
        if key(name) in self.bags:
            return self.bags[key(name)]
        advice = suggest(name, self.bags) if self.bags else "Name a game that has dice."
        raise _fault(f"There are no dice called {quoted(name)}. {advice}")


def _whole(digits: str) -> int:
    if int(digits) > limits.NUMBER:
        raise Invalid(f"{quoted(digits)} is too large a number. Use a smaller one.", "limit")
    return int(digits)


def _explosions(bag: Bag) -> int:
    if any(isinstance(face, str) for face in bag.faces):
        raise _fault("Dice that show words have no highest face to explode on. Remove the !")
    again = max(faces.count(faces[-1]) / len(faces) for faces, _ in bag.kinds)
    if again == 1:
        raise _fault("A die whose faces are all alike would explode for ever. Remove the !")
    return min(max(math.ceil(math.log(_RARE, again) - 1e-9) - 1, 1), limits.ODDS_EXPLOSIONS)


def _typed_bag(sides: str | None, listed: str | None) -> Bag:
    if sides in _NAMED_DICE:
        faces = spread(_NAMED_DICE[sides])
    elif sides:
        faces = [str(face + 1) for face in range(min(int(sides), limits.ODDS_FACES + 1))]
    else:
        faces = []
        for part in listed.split(",") if listed else ():
            faces += spread(part.strip() or "blank") if len(faces) <= limits.ODDS_FACES else []
    if not faces:
        raise _fault("A die needs faces. Write such as d6, or d{0, 0, 1, 2}.")
    if len(faces) > limits.ODDS_FACES:
        raise Invalid(f"A die has at most {limits.ODDS_FACES:,} faces. Use a smaller one.", "limit")
    return bag_of([(faces, 1)])
