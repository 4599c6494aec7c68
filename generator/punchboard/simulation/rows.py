"""A game's pieces, lookups and settings as a script sees them, and any option in words."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from punchboard.expressions.cells import cell_value
from punchboard.names import key, suggest
from punchboard.problems import quoted
from punchboard.simulation.script import PrintedRow

_NAMING_COLUMNS = ("name", "title", "face", "id")


class MissingName(KeyError):
    """A `KeyError` whose text is a whole sentence."""


class LooseDict(dict[Any, Any]):
    """A dictionary that, like game.yaml, does not mind a name's case, spaces or hyphens."""

    __slots__ = ()
    noun = "name"

    def __missing__(self, name: object) -> Any:
        for known, value in self.items():
            if key(str(known)) == key(str(name)):
                return value
        advice = suggest(str(name), map(str, self))
        raise MissingName(f"There is no {self.noun} {quoted(str(name))}. {advice}")

    def get(self, name: object, otherwise: Any = None) -> Any:
        wanted = key(str(name))
        return next((one for known, one in self.items() if key(str(known)) == wanted), otherwise)


class SettingValues(LooseDict):
    __slots__ = ()
    noun = "setting"


class PieceCells(LooseDict):
    """One copy of a piece: its row's cells, and whatever the script adds to them."""

    __slots__ = ("component", "printed")
    noun = "column"
    component: str
    printed: PrintedRow


def plain_value(text: str) -> int | float | str:
    """Return a cell as a number if it spells one, and else as its text."""
    value = cell_value(text)
    return text if isinstance(value, str) or not text.strip() else plain_number(value)


def plain_number(value: float) -> int | float:
    return int(value) if value == int(value) else float(value)


def read_only(lookup: Any) -> Any:
    """Return a lookup with numbers as numbers, in a form that no play can change for the next."""
    if isinstance(lookup, Mapping):
        entries = ((plain_value(name), read_only(value)) for name, value in lookup.items())
        return MappingProxyType(LooseDict(entries))
    return plain_value(lookup) if isinstance(lookup, str) else tuple(map(read_only, lookup))


def is_move(option: object) -> bool:
    """Whether this option is a piece and the space that it goes to."""
    return isinstance(option, tuple) and len(option) == 2 and isinstance(option[0], PieceCells)


def in_words(thing: Any) -> str:
    """Return an option, a face or a drawn item as a player would read it."""
    if type(thing) in (str, int):
        return str(thing)
    if thing is None or isinstance(thing, bool):
        return {None: "nothing", True: "yes", False: "no"}[thing]
    if is_move(thing):
        return f"{in_words(thing[0])} to {in_words(thing[1])}"
    if isinstance(thing, Mapping):
        cells = {key(str(name)): cell for name, cell in thing.items() if cell != ""}
        named = next((cells[name] for name in _NAMING_COLUMNS if name in cells), None)
        return in_words(list(cells.values()) if named is None else named)
    if isinstance(thing, set | frozenset):
        return ", ".join(sorted(map(in_words, thing)))
    if isinstance(thing, tuple | list):
        return ", ".join(map(in_words, thing)) or "none"
    if callable(thing) and hasattr(thing, "__name__"):
        return str(thing.__name__).replace("_", " ")
    if str(thing) == object.__repr__(thing):
        # The default text holds an address, which differs from one replay to the next.
        return str(getattr(thing, "name", type(thing).__name__))
    return str(thing)
