"""Which kind of workbook a file is, and which of its sheets to read."""

from typing import Protocol

from punchboard.define.tables.grid import Grid, ReadingLog, some
from punchboard.define.tables.ods import Ods
from punchboard.define.tables.packages import DAMAGE, ZippedWorkbook
from punchboard.define.tables.vocabulary import meanings
from punchboard.define.tables.xlsx import Xlsx
from punchboard.names import key, suggest
from punchboard.problems import quoted


class Workbook(Protocol):
    sheets: dict[str, bool]
    """The sheets' names in order, each with whether it is visible."""

    def read(self, sheet: str) -> Grid: ...


def read_workbook(content: bytes, sheet: str | None, log: ReadingLog) -> Grid:
    try:
        book = _opened(content, log)
        return _first(book, log) if sheet is None else book.read(_named(book, sheet, log))
    except DAMAGE:
        message = (
            "This workbook is damaged, locked with a password or of another kind. "
            "Open it, and save it again as XLSX, ODS or CSV."
        )
        raise log.refusal("unreadable", None, message) from None


def _opened(content: bytes, log: ReadingLog) -> Workbook:
    if not content.startswith(b"PK"):
        from punchboard.define.tables.xls import Xls

        return Xls(content, log)
    package = ZippedWorkbook(content, log)
    return Ods(package, log) if package.has("content.xml") else Xlsx(package, log)


def _first(book: Workbook, log: ReadingLog) -> Grid:
    """Read the first sheet that can be seen and is not empty."""
    for name in sorted(book.sheets, key=lambda name: not book.sheets[name]):
        grid = book.read(name)
        if grid.lines:
            if others := [quoted(other) for other in book.sheets if other != name]:
                advice = f"For {some(others, 20)}, use {log.option('sheet', 'NAME')}."
                log.remarks.append(f"Read sheet {quoted(name)}. {advice}")
                if log.bare and _is_cover(grid):
                    message = f"Sheet {quoted(name)} was read, but looks like notes. {advice}"
                    log.warn("no-header", grid.lines[0].number, message)
            return grid
    return Grid(log)


def _is_cover(grid: Grid) -> bool:
    cells = [cell for line in grid.lines[:20] for cell in line.cells.values()]
    return len(cells) == len(grid.lines[:20]) and not any(map(meanings, cells))


def _named(book: Workbook, sought: str, log: ReadingLog) -> str:
    by_key = {str(number): name for number, name in enumerate(book.sheets, 1)}
    by_key |= {key(name): name for name in book.sheets}
    if sought not in book.sheets and key(sought) not in by_key:
        message = f"There is no sheet {quoted(sought)}. {suggest(sought, book.sheets)}"
        raise log.refusal("unreadable", None, message)
    return sought if sought in book.sheets else by_key[key(sought)]
