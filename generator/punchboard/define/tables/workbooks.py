"""Which kind of workbook a file is, and which of its sheets to read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from punchboard import limits
from punchboard.define.tables.grid import Grid, ReadingLog, is_number, some
from punchboard.define.tables.headings import find_header
from punchboard.define.tables.ods import Ods
from punchboard.define.tables.packages import DAMAGE, ZippedWorkbook
from punchboard.define.tables.vocabulary import hints, meanings, words
from punchboard.define.tables.xlsx import Xlsx
from punchboard.expressions.cells import FormattedNumber
from punchboard.names import key, suggest
from punchboard.problems import quoted

_SHORTEST_LIST = 10
_NOTES = re.compile(
    r"notes?|notizen|readme|changelog|changes|todo|settings|config|stats|statistics|summary"
    r"|analysis|balance|balancing|playtests?|instructions|legend|lookups?|credits|economy"
)
_SET_ASIDE = re.compile(
    r"(removed|unused|archived?|backup|cut|old|retired)( cards)?|copy of .+|.+ (ideas|old|backup)"
)


class Workbook(Protocol):
    sheets: dict[str, bool]
    """The sheets' names in order, each with whether it is visible."""

    def read(self, sheet: str) -> Grid: ...


def read_workbook(content: bytes, sheet: str | None, log: ReadingLog) -> Grid:
    with _opened(content, log) as book:
        if sheet is None:
            return _first(book, log)
        name = _named(book, sheet, log)
        log.sheet = name if len(book.sheets) > 1 else None
        return book.read(name)


def judge_sheets(content: bytes, log: ReadingLog) -> dict[str, str | None]:
    """Return each sheet's name, with why it holds no pieces, or None if it does."""
    with _opened(content, log) as book:
        if len(book.sheets) > limits.SHEETS:
            raise log.too_large(limits.SHEETS, "sheets")
        return {
            name: _why_not(name, book.read(name), book) if visible else "hidden"
            for name, visible in book.sheets.items()
        }


@contextmanager
def _opened(content: bytes, log: ReadingLog) -> Iterator[Workbook]:
    try:
        if content.startswith(b"PK"):
            package = ZippedWorkbook(content, log)
            yield Ods(package, log) if package.has("content.xml") else Xlsx(package, log)
        else:
            from punchboard.define.tables.xls import Xls

            yield Xls(content, log)
    except DAMAGE:
        message = (
            "This workbook is damaged, locked with a password or of another kind. "
            "Open it, and save it again as XLSX, ODS or CSV."
        )
        raise log.refusal("unreadable", None, message) from None


def _first(book: Workbook, log: ReadingLog) -> Grid:
    """Read the first sheet that can be seen, is not empty and is not a program's own summary."""
    summaries = []
    for name in sorted(book.sheets, key=lambda name: not book.sheets[name]):
        grid = book.read(name)
        if _is_export_summary(grid, book):
            summaries.append(name)
        elif grid.lines:
            said = [f"Read sheet {quoted(name)}."]
            said += [f"{quoted(other)} only lists the sheets." for other in summaries]
            if others := [
                quoted(other) for other in book.sheets if other not in (name, *summaries)
            ]:
                said.append(f"For {some(others, 20)}, use {log.sheet_options()}.")
                if log.bare and _is_cover(grid):
                    message = f"Sheet {quoted(name)} was read, but looks like notes. {said[-1]}"
                    log.warn("no-header", grid.lines[0].number, message)
            log.remarks += [" ".join(said)] if len(said) > 1 else []
            return grid
    return Grid(log)


def _is_export_summary(grid: Grid, book: Workbook) -> bool:
    """Say whether this is the contents page that Apple's Numbers puts first, in any language."""
    opening = [cell for line in grid.lines[:2] for cell in line.cells.values()]
    if sum("Numbers" in cell for cell in opening) < 2 or not any("Excel" in c for c in opening):
        return False
    return any(cell in book.sheets for line in grid.lines for cell in line.cells.values())


def _is_cover(grid: Grid) -> bool:
    cells = [cell for line in grid.lines[:20] for cell in line.cells.values()]
    return len(cells) == len(grid.lines[:20]) and not any(map(meanings, cells))


def _why_not(name: str, grid: Grid, book: Workbook) -> str | None:
    if not grid.lines:
        return "empty"
    if _is_export_summary(grid, book):
        return "a list of the sheets"
    place = find_header(grid.lines)
    headings, below = list(grid.lines[place].cells.values()), grid.lines[place + 1 :]
    meant = frozenset[str]().union(*map(meanings, headings))
    if not below and not grid.pictures:
        return "only headings" if meant else "notes"
    if _SET_ASIDE.fullmatch(" ".join(words(name))):
        return "set aside"
    if {"title", "rules"} <= meant:
        return None
    if any(map(_NOTES.fullmatch, [*words(name), "".join(words(name))])):
        return "notes"
    if "quantity" in meant:
        return None
    cells = [cell for line in below for cell in line.cells.values()]
    if "title" not in meant and _are_worked_out(cells):
        return "figures"
    if _is_cover(grid):
        # A plain list of words or prompts is a deck, and has more lines than a note has.
        return None if len(below) >= _SHORTEST_LIST else "notes"
    if any(hints(heading) & {"title", "subject", "rules", "art"} for heading in headings):
        return None
    few_words = 2 * sum(not is_number(cell) for cell in cells) < len(below)
    return "figures" if few_words and not meant else None


def _are_worked_out(cells: list[str]) -> bool:
    """Say whether most cells are numbers, and many are unrounded, as a formula leaves them."""
    numbers = [cell for cell in cells if is_number(cell)]
    exact = (str(cell.amount) if isinstance(cell, FormattedNumber) else cell for cell in numbers)
    unrounded = sum(bool(re.search(r"\.\d{4}", number)) for number in exact)
    return 2 * len(numbers) > len(cells) and 10 * unrounded > len(numbers)


def _named(book: Workbook, sought: str, log: ReadingLog) -> str:
    by_key = {str(number): name for number, name in enumerate(book.sheets, 1)}
    by_key |= {key(name): name for name in book.sheets}
    if sought not in book.sheets and key(sought) not in by_key:
        message = f"There is no sheet {quoted(sought)}. {suggest(sought, book.sheets)}"
        raise log.refusal("unreadable", None, message)
    return sought if sought in book.sheets else by_key[key(sought)]
