"""Rows that are no pieces because they are struck out, or are spare rows under the deck."""

import re

from punchboard.define.tables.grid import Grid, GridRow, ReadingLog, is_number
from punchboard.define.tables.vocabulary import meanings
from punchboard.problems import quoted
from punchboard.sentences import listing

_NOTHING = re.compile(
    r"[$€£]?0([.,]0+)?( ?[%€])?|FALSE|FALSCH|FAUX|FALSO|N/A|TBD|TODO|#N/A|#DIV/0!"
    r"|[-–—_.,:;/|(){}\[\] ]+",
    re.IGNORECASE,
)
_SHORT = 20  # characters in a default that is filled down, such as a type


def title_place(header: GridRow | None) -> int | None:
    """Return the column whose heading says that it holds the pieces' names."""
    headings = header.cells.items() if header else ()
    return next((place for place, cell in headings if "title" in meanings(cell)), None)


def without_struck(
    grid: Grid, lines: list[GridRow], header: GridRow | None, quantity: int | None, log: ReadingLog
) -> list[GridRow]:
    """Leave out each row whose name or quantity is struck out, and report all struck text."""
    top, title = header.number if header else 0, title_place(header)
    standing = {line.number: line.cells for line in lines}
    dropped, edited = dict[int, str](), dict[int, str]()
    for number, struck in grid.struck.items():
        cells = standing.get(number, {})
        gone = struck.keys() - cells.keys()
        nameless = title is None and (len(gone) > len(cells) or min(struck | cells) in gone)
        if number > top and (not cells or nameless or gone & {title, quantity}):
            dropped[number] = next(iter(struck.values()))
        elif number >= top:
            edited[number] = next(iter(struck.values()))
    if dropped:
        log.warn("skipped-row", min(dropped), _struck_message("rows are", dropped))
    if edited:
        log.warn("struck-text", min(edited), _struck_message("text is", edited))
    return [line for line in lines if line.number not in dropped]


def _struck_message(what: str, rows: dict[int, str]) -> str:
    return (
        f"Struck-out {what} left out, such as {quoted(rows[min(rows)])} "
        f"(row{'s' * (len(rows) > 1)} {listing(list(map(str, sorted(rows))))}). "
        "Delete what is struck out, or to print it, take the line off."
    )


def without_spares(lines: list[GridRow], header: GridRow, log: ReadingLog) -> list[GridRow]:
    """Leave out the rows where formulas, tick boxes, ids or defaults were dragged too far down."""
    title = title_place(header)
    if title is None:
        return lines
    end = _end_of_names(lines, title)
    named = [line for line in lines[:end] if title in line.cells]
    nameless = [line for line in lines[:end] if title not in line.cells] + lines[end:]
    if not named or not nameless:
        return lines
    free = {place for place, cell in header.cells.items() if meanings(cell) & {"id", "note"}}
    free |= _filled_down(named, nameless, header)
    if not all(
        place in free or _NOTHING.fullmatch(cell)
        for line in nameless
        for place, cell in line.cells.items()
    ):
        return lines
    spare = {line.number for line in nameless}
    message = (
        "Rows with no name, and only ids, zeros, empty tick boxes or placeholders, are left out: "
        f"{listing(list(map(str, sorted(spare))))}. Delete them, or give them names."
    )
    log.warn("skipped-row", min(spare), message)
    return [line for line in lines if line.number not in spare]


def _end_of_names(lines: list[GridRow], title: int) -> int:
    """Return where a run of names such as 0 starts, which a formula shows for an empty one."""
    end = len(lines)
    while end and lines[end - 1].cells.get(title, "0") in ("0", "#N/A", "{}"):
        end -= 1
    # One such name may be a piece's, and so may any in a deck of numbers.
    numbers = (is_number(line.cells.get(title, "")) for line in lines[:end])
    return end if len(lines) - end > 1 and 2 * sum(numbers) < end else len(lines)


def _filled_down(named: list[GridRow], nameless: list[GridRow], header: GridRow) -> set[int]:
    """Return the columns that only repeat a default, or go on counting, below the last piece.

    Such rows lack the rules text that the pieces have. Without that sign they could be pieces.
    """
    texts = {place for place, cell in header.cells.items() if "rules" in meanings(cell)}

    def has_text(line: GridRow) -> bool:
        return any(not _NOTHING.fullmatch(line.cells.get(place, "-")) for place in texts)

    below = len(nameless) > 1 and nameless[0].number > named[-1].number
    if not below or any(map(has_text, nameless)) or 2 * sum(map(has_text, named)) <= len(named):
        return set()
    places = set()
    for place, first in nameless[0].cells.items():
        cells = [line.cells.get(place, "") for line in (named[-1], *nameless)]
        counts_on = all(cell.isdecimal() and len(cell) < 10 for cell in cells) and all(
            int(cell) == int(cells[0]) + step for step, cell in enumerate(cells)
        )
        if counts_on or (len(first) <= _SHORT and set(cells[1:]) == {first}):
            places.add(place)
    return places
