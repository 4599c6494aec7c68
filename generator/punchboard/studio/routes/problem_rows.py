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
    """Answer by file. One that holds several tables is left out, since a line may be any one's."""
    opened, found = open_game(), {}
    shown = opened.state.snapshot()
    places = {(one.file, one.line) for one in (shown.view.problems if shown else ())}
    with suppress(BuildError, Invalid):
        tables = OpenTables(opened).tables
        for file in {file for file, _ in places} - {opened.file and opened.file.name}:
            own = [one for one in tables if one.file == file]
            if len({one.options.sheet for one in own}) != 1:
                continue
            view = shown_table(opened, own[0].id)
            is_workbook = view.locked not in ("", "JSON")
            rows = {
                line: line if is_workbook else number
                for number, line in enumerate(view.lines, view.first + 1)
                if (file, line) in places
            }
            found[file] = TroubledTable(own[0].id, title_of(own[0]), rows)
    return answer(found)
