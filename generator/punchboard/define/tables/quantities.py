"""Which column says how many copies to print, and what its cells mean."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from punchboard import limits
from punchboard.define.tables.grid import ReadingLog, column_letters
from punchboard.define.tables.vocabulary import meanings
from punchboard.names import key, suggest
from punchboard.problems import Invalid, quoted

# 2.000 is two in one country and two thousand in the next, so it is not accepted.
_TYPED = re.compile(
    r"[x×*х]? ?\+?(\d+)(?:[.,]0{0,2})? ?(?:[x×х]|cop(?:y|ies)|cards?|pcs?\.?|st(?:k|ück)\.?)?"
)
_PLAUSIBLE = 20


def copies(cell: str) -> int | None:
    """Return the number that a cell asks for: 1 if it is empty, and None if it is no quantity."""
    if not cell:
        return 1
    typed = _TYPED.fullmatch(" ".join(unicodedata.normalize("NFKC", cell[:200]).lower().split()))
    return int(typed[1]) if typed else None


def count_of(cell: str, column: str, log: ReadingLog) -> int:
    count = copies(cell)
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


def chosen_column(names: Mapping[int, str], chosen: str) -> str | None:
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


def likely_column(columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> str | None:
    """Return a column such as "amount" or "#" that holds small counts, not a running number."""
    for name in columns:
        if "amount" in meanings(name) and len(columns) > 1:
            cells = [row[name] for row in rows if row[name]]
            counts = [copies(cell) or 0 for cell in cells if copies(cell) is not None]
            small = cells and len(counts) == len(cells) and max(counts) <= _PLAUSIBLE
            if small and not (name == "#" and len(set(counts)) == len(counts)):
                return name
    return None
