"""Which kind of workbook a file is, and which of its sheets to read."""

from typing import Protocol

from punchboard.define.tables.grid import Grid, ReadingLog, some
from punchboard.define.tables.ods import Ods
from punchboard.define.tables.packages import DAMAGE, Package
from punchboard.define.tables.vocabulary import meanings
from punchboard.define.tables.xlsx import Xlsx
from punchboard.names import key, suggest
from punchboard.problems import quoted


class Workbook(Protocol):
    sheets: dict[str, bool]
    """Whether each is visible, in order."""

    def read(self, sheet: str) -> Grid: ...


def read_workbook(content: bytes, sheet: str | None, notes: ReadingLog) -> Grid:
    try:
        book = _opened(content, notes)
        return _first(book, notes) if sheet is None else book.read(_named(book, sheet, notes))
    except DAMAGE:
        message = (
            "This workbook is damaged, locked with a password or of another kind. "
            "Open it, and save it again as XLSX, ODS or CSV."
        )
        raise notes.refusal("unreadable", None, message) from None


def _opened(content: bytes, notes: ReadingLog) -> Workbook:
    if not content.startswith(b"PK"):
        from punchboard.define.tables.xls import Xls

        return Xls(content, notes)
    package = Package(content, notes)
    return Ods(package, notes) if package.has("content.xml") else Xlsx(package, notes)


def _first(book: Workbook, notes: ReadingLog) -> Grid:
    """The first sheet that can be seen and is not empty."""
    for name in sorted(book.sheets, key=lambda name: not book.sheets[name]):
        grid = book.read(name)
        if grid.lines:
            if others := [quoted(other) for other in book.sheets if other != name]:
                advice = f"For {some(others, 20)}, use {notes.option('sheet', 'NAME')}."
                notes.remarks.append(f"Read sheet {quoted(name)}. {advice}")
                if notes.bare and _is_cover(grid):
                    message = f"Sheet {quoted(name)} was read, but looks like notes. {advice}"
                    notes.warn("no-header", grid.lines[0].number, message)
            return grid
    return Grid(notes)


def _is_cover(grid: Grid) -> bool:
    cells = [cell for line in grid.lines[:20] for cell in line.cells.values()]
    return len(cells) == len(grid.lines[:20]) and not any(map(meanings, cells))


def _named(book: Workbook, sought: str, notes: ReadingLog) -> str:
    by_key = {str(number): name for number, name in enumerate(book.sheets, 1)}
    by_key |= {key(name): name for name in book.sheets}
    if sought not in book.sheets and key(sought) not in by_key:
        message = f"There is no sheet {quoted(sought)}. {suggest(sought, book.sheets)}"
        raise notes.refusal("unreadable", None, message)
    return sought if sought in book.sheets else by_key[key(sought)]
