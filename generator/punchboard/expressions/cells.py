"""What a cell means in an expression, and how a result prints."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, SupportsIndex

from punchboard import limits
from punchboard.names import key
from punchboard.problems import Invalid, quoted

Result = float | str | tuple["Result", ...] | Mapping[str, "Result"]
Scope = Mapping[str, Result]
"""Values by `names.key`. Text in a scope is a cell: `"007"` counts as 7 and prints as 007."""

# 1,5 is a decimal. 1,500 could be either, so it stays text and arithmetic on it is refused.
_NUMERAL = re.compile(r"[+-]?(\d{1,15}(\.\d*|,\d{1,2}|,\d{4,})?|\.\d+|\d{1,3}(,\d{3})+\.\d+)")


class RecordingScope(Mapping[str, Result]):
    """A scope that adds each name that is asked for to the set `read`, found or not."""

    __slots__ = ("_values", "read")

    def __init__(self, values: Scope, read: set[str]) -> None:
        self._values, self.read = values, read

    def extended(self, values: Scope) -> "RecordingScope":
        """Return this scope with more values, recording into the same set."""
        return RecordingScope({**self._values, **values}, self.read)

    def get(self, name: str, default: Any = None) -> Any:
        self.read.add(name)
        return self._values.get(name, default)

    def __getitem__(self, name: str) -> Result:
        self.read.add(name)
        return self._values[name]

    def __contains__(self, name: object) -> bool:
        return self.get(str(name)) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class TableRow(dict[str, Result]):
    """A row of one of the game's `tables`, by heading. On its own it stands for its first cell."""

    @property
    def first(self) -> Result:
        return next(iter(self.values()), "")


class LookupTable(dict[str, Result]):
    """One of the game's `tables`: its rows by their first cells, and all of them in order."""

    def __init__(self, rows: Iterable[TableRow]) -> None:
        self.rows = tuple(rows)
        self.by_key: dict[str, list[TableRow]] = {}
        for row in self.rows:
            self.setdefault(original_of(show(row)).strip(), row)
            self.by_key.setdefault(key(original_of(show(row))), []).append(row)
        for row in (row for row in self.rows if isinstance(row.first, TranslatedText)):
            self.setdefault(str(show(row).strip()), row)
            self.by_key.setdefault(key(show(row)), [row])


class Numeral(float):
    """A numeric or empty cell, which still prints as the spreadsheet shows it."""

    __slots__ = ("shown",)
    shown: str


class FormattedNumber(str):
    """A cell whose text does not spell its number: `$1,500`, or `3` for 2.5."""

    amount: float


class TranslatedText(str):
    """A cell that prints in an edition's language, and still matches what it first said.

    So a template that tests `type = "Boat"`, or looks the type up, suits every edition.
    """

    original: str

    def __new__(cls, text: str, original: str = "") -> "TranslatedText":
        cell = super().__new__(cls, text)
        cell.original = original
        return cell

    def __repr__(self) -> str:
        return repr((str(self), self.original))

    def strip(self, chars: str | None = None, /) -> str:
        return TranslatedText(super().strip(chars), self.original.strip(chars))

    def split(self, sep: str | None = None, maxsplit: SupportsIndex = -1) -> list[str]:
        parts, originals = super().split(sep, maxsplit), self.original.split(sep, maxsplit)
        return (
            list(map(TranslatedText, parts, originals)) if len(parts) == len(originals) else parts
        )


def original_of(text: str) -> str:
    """Return a cell as it is in the game's own language."""
    return text.original if isinstance(text, TranslatedText) else text


def formatted_number(text: str, amount: float) -> str:
    """Return a cell that shows this text and counts as that number."""
    spelt = cell_value(text)
    if (not isinstance(spelt, str) and math.isclose(spelt, amount)) or not abs(
        amount
    ) <= limits.NUMBER:
        return text
    cell = FormattedNumber(text)
    cell.amount = amount
    return cell


def in_scope(cell: str) -> Result:
    if not isinstance(cell, FormattedNumber):
        return cell
    numeral = Numeral(cell.amount)
    numeral.shown = str(cell)
    return numeral


@lru_cache(maxsize=4096)
def cell_value(text: str) -> Numeral | str:
    plain = text.strip().replace("−", "-")
    digits = plain.removesuffix("%").rstrip()
    if plain and not _NUMERAL.fullmatch(digits):
        return text
    amount = float(digits.replace(",", "" if "." in digits else ".") or 0)
    numeral = Numeral(amount / 100 if plain.endswith("%") else amount)
    numeral.shown = text
    return numeral


def show(result: Result) -> str:
    if isinstance(result, str):
        return result
    if isinstance(result, Numeral):
        return result.shown
    if isinstance(result, bool):
        return "true" if result else "false"
    if isinstance(result, int | float):
        return f"{round(result, 6) + 0:.6f}".rstrip("0").rstrip(".")
    if isinstance(result, TableRow):
        return show(result.first)
    return joined(map(show, result), ", ")


def joined(parts: Iterable[str], between: str = "") -> str:
    """Join texts, stopping at the limit, since a few short values can multiply past any memory."""
    kept, length = [], 0
    for part in parts:
        kept.append(part)
        if (length := length + len(part) + len(between)) > limits.VALUE_CHARACTERS:
            most = f"{limits.VALUE_CHARACTERS:,} characters"
            raise Invalid(f"With its cells in, this value has over {most}. Shorten it.", "limit")
    return between.join(kept)


def list_of(items: Iterable[Result]) -> tuple[Result, ...]:
    level = [whole := tuple(items)]
    for _ in range(limits.NESTING):
        inner = {id(item): item for one in level for item in one if isinstance(item, tuple)}
        if not (level := list(inner.values())):
            return whole
    raise Invalid(f"This list is more than {limits.NESTING} levels deep. Flatten it.", "limit")


def storable(value: Result) -> Result:
    """Return a lookup or a table as plain dictionaries, lists and texts, which JSON can hold."""
    if isinstance(value, Mapping):
        return {name: storable(entry) for name, entry in value.items()}
    if isinstance(value, tuple):
        return tuple(map(storable, value))
    if isinstance(value, TranslatedText):
        return str(value)
    return show(float(value)) if isinstance(value, Numeral) else value


def truth(result: Result) -> bool:
    """Whether a value counts as true. Empty, 0, "false" and "no" do not."""
    if isinstance(result, str):
        value = cell_value(result)
        return bool(value) and result.strip().casefold() not in ("false", "no")
    return bool(result)


def number(result: Result) -> float:
    if isinstance(result, TableRow):
        result = result.first
    value = cell_value(result) if isinstance(result, str) else result
    if isinstance(value, int | float):
        return value
    message = f"{quoted(show(result))} is not a number, so it cannot be used in arithmetic."
    raise Invalid(f"{message} Put a number there, or leave it empty.", "bad-expression")


def listed(result: Result) -> tuple[Result, ...]:
    """Return a list's items, a lookup's names, a table's rows, or a cell's parts between commas."""
    if isinstance(result, LookupTable):
        return result.rows
    if isinstance(result, tuple | Mapping):
        return tuple(result)
    return tuple(part.strip() for part in show(result).split(",") if part.strip())
