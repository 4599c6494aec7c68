"""The parts that a dice expression is made of."""

from msgspec import Struct, structs

from punchboard.odds.bags import Bag, Face

COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")


class Constant(Struct, frozen=True):
    """A number, or the name of a face."""

    value: Face


class DicePool(Struct, frozen=True):
    count: int
    bag: Bag
    explosions: int = 0
    """How often a die that shows its highest face is rolled again and added, at the most."""


class RollName(Struct, frozen=True):
    name: str


class Operation(Struct, frozen=True):
    sign: str
    left: "Term"
    right: "Term"


class CountMatches(Struct, frozen=True):
    """How many dice of a pool compare so with a target, which is rolled once for them all."""

    pool: DicePool | RollName
    sign: str
    target: "Term"


class KeepDice(Struct, frozen=True):
    pool: DicePool | RollName
    count: int
    highest: bool


class NamedRoll(Struct, frozen=True):
    """A roll that is made once, and read wherever `body` names it."""

    name: str
    roll: "Term"
    body: "Term"
    as_pool: bool
    """Whether the body looks at its dice one by one, and not only at their total."""


Term = Constant | DicePool | RollName | Operation | CountMatches | KeepDice | NamedRoll


def fewest_explosions(term: Term) -> int:
    """Return how far every exploding die in the term is followed, or 0 if it has none."""
    if isinstance(term, DicePool):
        return term.explosions
    parts = (part for part in structs.astuple(term) if isinstance(part, Term))
    return min(filter(None, map(fewest_explosions, parts)), default=0)


def is_question(term: Term) -> bool:
    """Whether it comes out as yes or no."""
    if isinstance(term, NamedRoll):
        asks_it = term.body == RollName(term.name)
        return is_question(term.roll if asks_it else term.body)
    return isinstance(term, Operation) and term.sign in (*COMPARISONS, "and", "or")
