"""Which kind of workbook a file is, and which of its sheets to read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from punchboard import limits
from punchboard.define.tables.grid import Grid, ReadingLog
from punchboard.define.tables.ods import Ods
from punchboard.define.tables.packages import DAMAGE, ZippedWorkbook
from punchboard.define.tables.sheet_kinds import (
    SheetOutline,
    cards_elsewhere,
    is_cover,
    outline,
    verdicts,
)
from punchboard.define.tables.xlsx import Xlsx
from punchboard.names import key, suggest
from punchboard.problems import quoted
from punchboard.sentences import listing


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
        return verdicts(_outlines(book), book.sheets)


def better_sheet(content: bytes, log: ReadingLog) -> tuple[str, str] | None:
    """Return the sheet to print and a remark on it, if the first is plainly not the cards."""
    with _opened(content, log) as book:
        if not 1 < len(book.sheets) <= limits.SHEETS:
            return None
        if not (found := cards_elsewhere(_outlines(book))):
            return None
    first, name = found
    others = listing([quoted(other) for other in book.sheets if other != name], 20)
    return name, (
        f"Read sheet {quoted(name)}, since {quoted(first)} does not look like cards. "
        f"For {others}, use {log.sheet_options()}."
    )


def _outlines(book: Workbook) -> Iterator[SheetOutline]:
    """Read the visible sheets one by one, so that a caller who has seen enough reads no more."""
    for name in filter(book.sheets.get, book.sheets):
        grid = book.read(name)
        yield outline(name, grid, book.sheets, is_contents=_is_export_summary(grid, book))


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
                said.append(f"For {listing(others, 20)}, use {log.sheet_options()}.")
                if log.bare and is_cover(grid):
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


def _named(book: Workbook, sought: str, log: ReadingLog) -> str:
    by_key = {str(number): name for number, name in enumerate(book.sheets, 1)}
    by_key |= {key(name): name for name in book.sheets}
    if sought not in book.sheets and key(sought) not in by_key:
        message = f"There is no sheet {quoted(sought)}. {suggest(sought, book.sheets)}"
        raise log.refusal("unreadable", None, message)
    return sought if sought in book.sheets else by_key[key(sought)]
