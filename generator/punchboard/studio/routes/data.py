"""The Data page: a game's tables, and edits to their cells, rows and columns."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Literal

from flask import Blueprint, Response, request
from msgspec import Struct

from punchboard import limits
from punchboard.define.tables.grid import tidy
from punchboard.editing.column_edits import ColumnEditor, checked_heading, script_naming
from punchboard.editing.draft import ChangedElsewhere, Draft
from punchboard.editing.game_tables import EditableTable, GameTable, editable
from punchboard.editing.stored_rows import no_column
from punchboard.problems import Invalid, quoted
from punchboard.studio.open_game import EditRequest, OpenGame
from punchboard.studio.open_tables import OpenTables, ShownTable
from punchboard.studio.running import answer, body, open_game, studio

_NUMBER = re.compile(r"[-+]?\d{1,15}(?:[.,]\d{1,15})?")

routes = Blueprint("data", __name__)


class TableChoice(Struct, frozen=True):
    id: str
    title: str
    component: str
    file: str
    link: str
    sheet: str
    shares_file: bool
    """Whether it is one of several sheets, whose problems a line alone does not tell apart."""


class SeenRow(Struct, frozen=True):
    """A row as the page shows it. If it is no longer so, the edit was meant for another row."""

    row: int
    was: dict[str, str]
    cells: dict[str, str] = {}
    """What to write in it."""


class TableEdit(EditRequest, frozen=True, kw_only=True):
    table: str


class RowsEdit(TableEdit, frozen=True, kw_only=True):
    op: Literal["set", "insert", "copy", "delete"]
    rows: list[SeenRow]
    columns: list[str] = []
    """Columns to add first, for a paste that is wider than the table."""


class ColumnEdit(TableEdit, frozen=True, kw_only=True):
    op: Literal["add", "rename", "delete", "ascending", "descending"]
    heading: str = ""
    name: str = ""


@routes.get("/api/tables")
def tables() -> Response:
    known = OpenTables(open_game()).tables
    return answer([_choice(one, known) for one in known])


def title_of(table: GameTable) -> str:
    title = table.component or table.lookup or PurePosixPath(table.file).stem
    return f"{title} ({table.file})" if table.joined else title


def _choice(table: GameTable, known: list[GameTable]) -> TableChoice:
    link = table.link if table.link.startswith("https://docs.google.com/") else ""
    sheets = {one.options.sheet for one in known if one.file == table.file}
    title, sheet = title_of(table), table.options.sheet or ""
    return TableChoice(table.id, title, table.component, table.file, link, sheet, len(sheets) > 1)


@routes.get("/api/table")
def table_view() -> Response:
    return answer(shown_table(open_game(), request.args.get("id", "")))


def shown_table(opened: OpenGame, name: str) -> ShownTable:
    with studio().activity.serving():
        loaded = opened.rebuilder.load()
        # A game with errors may have stopped short of this file, and so not notice its saves.
        view = _view if loaded.game else _view.__wrapped__
        return view(opened, loaded.revision, name)


@lru_cache(maxsize=2)
def _view(opened: OpenGame, revision: str, name: str) -> ShownTable:
    """A page asks again at every news, and mostly the files are as they were."""
    known = OpenTables(opened)
    return known.view(known.find(name))


def edit_table(
    wanted: TableEdit, change: Callable[[OpenTables, GameTable, Draft], object]
) -> Response:
    opened = open_game()

    def in_table(draft: Draft) -> object:
        known = OpenTables(opened)
        return change(known, known.find(wanted.table), draft)

    with studio().activity.serving():
        return answer(opened.edit(wanted, in_table))


@routes.post("/api/table/rows")
def edit_rows() -> Response:
    wanted = body(RowsEdit)

    def change(_: OpenTables, table: GameTable, draft: Draft) -> None:
        stored, numbers = editable(table, draft), [one.row for one in wanted.rows]
        check_rows(stored, wanted.rows)
        end = 0 if wanted.op == "set" else stored.first + len(stored.rows())
        held = [row for row in numbers if row < end]
        for heading in wanted.columns[: limits.TABLE_COLUMNS]:
            stored.add_column(checked_heading(heading, stored.headings))
        if wanted.op == "set":
            stored.set_cells(
                {one.row: {n: tidy(text) for n, text in one.cells.items()} for one in wanted.rows}
            )
        elif held and wanted.op == "insert":
            stored.insert_row(held[0])
        elif held:
            stored.copy_rows(held) if wanted.op == "copy" else stored.delete_rows(held)

    return edit_table(wanted, change)


def check_rows(stored: EditableTable, seen: list[SeenRow]) -> None:
    rows, headings = stored.rows(), stored.headings
    for one in seen:
        place = one.row - stored.first
        if place > limits.TABLE_ROWS:
            raise Invalid(f"A table can have {limits.TABLE_ROWS:,} rows. Split it.", "limit")
        cells = rows[place].cells if 0 <= place < len(rows) else []
        now = {name: tidy(cell) for name, cell in zip(headings, cells, strict=False) if cell}
        if place < 0 or now != {name: tidy(cell) for name, cell in one.was.items() if tidy(cell)}:
            raise ChangedElsewhere(stored.name)


@routes.post("/api/table/columns")
def edit_columns() -> Response:
    """Answer with the column's name, and with any script that still has its old one."""
    opened, wanted = open_game(), body(ColumnEdit)

    def change(known: OpenTables, table: GameTable, draft: Draft) -> str:
        stored = editable(table, draft)
        if wanted.op == "add":
            stored.add_column(name := checked_heading(wanted.name, stored.headings))
            if name not in stored.headings:
                raise Invalid(f"{quoted(name)} would not be read as a heading. Try another name.")
            return name
        if wanted.heading not in stored.headings:
            raise no_column(wanted.heading, stored.name)
        if wanted.op in ("ascending", "descending"):
            _sort(stored, wanted.heading, wanted.op == "descending", _fixed_rows(known, table))
            return wanted.heading
        if known.game is None:
            raise Invalid("Mend the game's errors first, so that its design can be kept in step.")
        editor = ColumnEditor(
            draft, lambda: opened.game_file(draft), known.game, known.spec, known.tables, table
        )
        if wanted.op == "rename":
            return editor.rename(wanted.heading, wanted.name)
        editor.delete(wanted.heading)
        return wanted.heading

    script = script_naming(opened.folder, wanted.heading) if wanted.op == "rename" else ""
    return edit_table(wanted, lambda *given: {"name": change(*given), "script": script})


def _fixed_rows(known: OpenTables, table: GameTable) -> Callable[[int], bool]:
    """Return a test for the lines that are no pieces, such as a total, which a sort leaves."""
    lines = {row.at.line for row in known.read(table).rows}
    return lambda line: line not in lines


def _sort(
    stored: EditableTable, heading: str, descending: bool, is_fixed: Callable[[int], bool]
) -> None:
    """Sort as a spreadsheet does: numbers by value and before words, and empty cells last."""
    place, rows = stored.headings.index(heading), enumerate(stored.rows(), stored.first)
    cells = {number: row.cells[place] for number, row in rows if not is_fixed(row.line)}
    filled = [number for number, cell in cells.items() if cell]
    filled.sort(key=lambda number: _sorting_key(cells[number]), reverse=descending)
    stored.reorder([*filled, *(number for number, cell in cells.items() if not cell)])


def _sorting_key(cell: str) -> tuple[bool, float, str]:
    if _NUMBER.fullmatch(cell):
        return False, float(cell.replace(",", ".")), ""
    letters = unicodedata.normalize("NFKD", cell.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return True, 0, re.sub(r"\d+", lambda digits: digits[0].zfill(20), plain)
