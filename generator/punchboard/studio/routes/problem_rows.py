"""Where the game's problems are in its tables, as the Data page numbers their rows."""

from contextlib import suppress

from flask import Blueprint, Response
from msgspec import Struct

from punchboard.problems import BuildError, Invalid
from punchboard.studio.open_tables import OpenTables
from punchboard.studio.routes.data import shown_table, title_of
from punchboard.studio.running import answer, open_game

routes = Blueprint("problem_rows", __name__)


class TroubledTable(Struct, frozen=True):
    table: str
    title: str
    rows: dict[int, int]
    """Each row's number by its line. They differ below a cell of several lines."""


@routes.get("/api/problem-rows")
def problem_rows() -> Response:
    """Answer by file, or where one holds several tables, by file, a slash and the sheet."""
    opened, found = open_game(), {}
    shown = opened.state.snapshot()
    places = {(one.file, one.line) for one in (shown.view.problems if shown else ())}
    with suppress(BuildError, Invalid):
        tables = OpenTables(opened).tables
        for file in {file for file, _ in places} - {opened.file and opened.file.name}:
            own = {one.options.sheet: one for one in tables[::-1] if one.file == file}
            for sheet, table in own.items():
                view = shown_table(opened, table.id)
                is_workbook = view.locked not in ("", "JSON")
                rows = {
                    line: line if is_workbook else number
                    for number, line in enumerate(view.lines, view.first + 1)
                    if (file, line) in places
                }
                name = f"{file}/{(sheet or '').lower()}" if len(own) > 1 else file
                found[name] = TroubledTable(table.id, title_of(table), rows)
    return answer(found)
