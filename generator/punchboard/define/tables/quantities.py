"""Which column says how many copies to print, and what its cells mean."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from punchboard import limits
from punchboard.define.tables.grid import ReadingLog, column_letters
from punchboard.define.tables.table import TableOptions
from punchboard.define.tables.vocabulary import hints, meanings, words
from punchboard.expressions.cells import FormattedNumber
from punchboard.names import key, suggest
from punchboard.problems import Invalid, quoted

# 2.000 is two in one country and two thousand in the next, so it is not accepted.
_TYPED = re.compile(
    r"[x×*х]? ?\+?(\d+)(?:[.,]0{0,2})? ?(?:[x×х]|cop(?:y|ies)|cards?|pcs?\.?|st(?:k|ück)\.?)?"
)
_PLAUSIBLE = 20
_SHORTENED = re.compile(r"cnt|qnt(?!y)|qt(?![adey])|cpy|pcs|itemcount|duplication")
_PERHAPS_COPIES = frozenset(
    ["n", "x", "num", "number", "no", "nr", "cards", "deck", "print", "duplicates"]
)


def copies(cell: str) -> int | None:
    """Return the number that a cell asks for: 1 if it is empty, and None if it is no quantity."""
    # A format may show 0 as a dash, or any number as nothing.
    if isinstance(cell, FormattedNumber) and not (cell and cell.amount):
        return _whole_amount(cell)
    if not cell:
        return 1
    typed = _TYPED.fullmatch(" ".join(unicodedata.normalize("NFKC", cell[:200]).lower().split()))
    return int(typed[1]) if typed else None


def _whole_amount(cell: FormattedNumber) -> int | None:
    return int(cell.amount) if cell.amount >= 0 and cell.amount.is_integer() else None


def count_of(cell: str, column: str, log: ReadingLog) -> int:
    count = copies(cell)
    if count is None and isinstance(cell, FormattedNumber):
        count = _whole_amount(cell)
    if count is None:
        message = (
            f"{quoted(cell)} in column {quoted(column)} is not a number of copies. Type a whole "
            f"number such as 3, or 0 for none. If the column means something else, "
            f"add {log.option('quantity', 'none')}."
        )
        raise Invalid(message, "bad-quantity")
    if count > limits.PIECES:
        message = f"{quoted(cell)} copies is past the limit of {limits.PIECES:,} pieces. Lower it."
        raise Invalid(message, "limit")
    return count


def quantity_column(names: Mapping[int, str], options: TableOptions) -> str | None:
    """Return the column that the user chose, or else the one that is plainly headed as copies."""
    if options.quantity is not None:
        return _chosen_column(names, options.quantity)
    return plain_column(_candidates(names.values(), options))


def _candidates(columns: Iterable[str], options: TableOptions) -> list[str]:
    """Return the columns that may count copies unasked.

    Games use `copies` to count by a column with a shortened heading, which must not count twice.
    """
    return [n for n in columns if not (options.has_copies and _SHORTENED.search("".join(words(n))))]


def _chosen_column(names: Mapping[int, str], chosen: str) -> str | None:
    """Return the column that is meant by a heading, a position from 1, a letter or `none`."""
    by_key = {column_letters(place).lower(): name for place, name in names.items()}
    by_key |= {str(place + 1): name for place, name in names.items()}
    by_key |= {key(name): name for name in names.values()}
    if key(chosen) not in by_key and key(chosen) != "none":
        advice = suggest(chosen, names.values())
        message = f"There is no column {quoted(chosen)} to take quantities from. {advice}"
        raise Invalid(message, "unknown-column")
    return by_key.get(key(chosen))


def plain_column(columns: Sequence[str]) -> str | None:
    """Return the column whose heading can only mean copies."""
    named = [name for name in columns if "quantity" in meanings(name)]
    # A game may well count other things, but "qty" and "copies" are for the printer.
    return min(named, key=lambda name: key(name) not in ("qty", "quantity", "copies"), default=None)


def likely_column(
    columns: Sequence[str], rows: Sequence[Mapping[str, str]], options: TableOptions
) -> str | None:
    """Return a column such as "amount" or "#" that holds small counts, not a running number."""
    for name in _candidates(columns, options):
        if "amount" in meanings(name) and len(columns) > 1:
            cells = [row[name] for row in rows if row[name]]
            counts = [copies(cell) or 0 for cell in cells if copies(cell) is not None]
            small = cells and len(counts) == len(cells) and max(counts) <= _PLAUSIBLE
            if small and not (name == "#" and len(set(counts)) == len(counts)):
                return name
    return None


def possible_column(columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> str | None:
    """Return a column that may count copies, though it is not plain enough to be taken for that."""
    for name in columns:
        if hints(name) & {"quantity", "amount"} or "".join(words(name)) in _PERHAPS_COPIES:
            counts = [copies(row[name]) for row in rows if row[name]]
            small = all(count is not None and count <= 2 * _PLAUSIBLE for count in counts)
            if small and 1 < len(set(counts)) < len(counts):
                return name
    return None
