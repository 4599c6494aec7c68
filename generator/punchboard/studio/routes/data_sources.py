"""Where a component's rows come from: a new deck, a first table, a copy, or another program."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath

from flask import Blueprint, Response, request
from msgspec import Struct

from punchboard.define.files.folder import GameFolder
from punchboard.define.files.pasted_pictures import pasted_picture
from punchboard.define.tables.quantities import copies
from punchboard.define.tables.table import Table
from punchboard.editing.draft import WORKBOOKS, Draft
from punchboard.editing.game_tables import GameTable, csv_file
from punchboard.editing.new_decks import DeckKeys, DeckSource, add_decks, add_table
from punchboard.editing.workbook_sheets import unread_sheets
from punchboard.editing.yaml_edits import YamlFile
from punchboard.names import free_name, slug
from punchboard.problems import Invalid, quoted
from punchboard.studio.open_game import EditRequest
from punchboard.studio.open_tables import OpenTables
from punchboard.studio.routes.data import TableEdit, edit_table
from punchboard.studio.running import answer, body, open_game

routes = Blueprint("data_sources", __name__)


class DeckEdit(EditRequest, frozen=True, kw_only=True):
    source: DeckSource
    name: str = ""


class SheetEdit(TableEdit, frozen=True, kw_only=True):
    sheet: str


class NamedTable(Struct, frozen=True):
    table: str


@routes.post("/api/decks")
def add_deck() -> Response:
    """Answer with the names of the new components. A workbook gives one for each sheet."""
    opened, wanted = open_game(), body(DeckEdit)

    def change(draft: Draft) -> list[str]:
        known = OpenTables(opened)
        if workbook := _same_workbook(known, wanted.source):
            # A copy would not follow the saves of the one that its owner keeps working in.
            if not (sheets := unread_sheets(workbook, known.tables, known.folder)):
                raise Invalid(f"The game already has every sheet of pieces in {workbook}.")
            return _put_decks(draft, _sheet_decks(known, workbook, sheets))
        taken = list(known.spec.components)
        return _put_decks(draft, add_decks(draft, wanted.source, wanted.name, taken))

    return answer(opened.edit(wanted, change))


@routes.get("/api/table/sheets")
def other_sheets() -> Response:
    """Answer with the sheets of a table's workbook that could be decks, and are not."""
    known = OpenTables(open_game())
    workbook = known.find(request.args.get("id", "")).file
    return answer(unread_sheets(workbook, known.tables, known.folder))


@routes.post("/api/table/sheet")
def add_sheet() -> Response:
    wanted = body(SheetEdit)

    def change(known: OpenTables, table: GameTable, draft: Draft) -> list[str]:
        if wanted.sheet not in unread_sheets(table.file, known.tables, known.folder):
            raise Invalid(f"{table.file} has no sheet {quoted(wanted.sheet)} left to add.")
        return _put_decks(draft, _sheet_decks(known, table.file, [wanted.sheet]))

    return edit_table(wanted, change)


def _same_workbook(known: OpenTables, source: DeckSource) -> str | None:
    """Return the name under which the game already reads the one file that is given."""
    for name in {one.file for one in known.tables if one.file.lower().endswith(WORKBOOKS)}:
        file = GameFolder(known.folder).find_file(name)
        with suppress(OSError):
            if file and [one.content for one in source.files] == [file.read_bytes()]:
                return name
    return None


def _sheet_decks(known: OpenTables, workbook: str, sheets: list[str]) -> dict[str, DeckKeys]:
    taken, decks = set(map(slug, known.spec.components)), {}
    for sheet in sheets:
        taken.add(name := free_name(slug(sheet, "cards"), taken.__contains__))
        decks[name] = {"data": workbook, "sheet": sheet}
    return decks


def _put_decks(draft: Draft, decks: dict[str, DeckKeys]) -> list[str]:
    game_file = open_game().game_file(draft)
    for name, keys in decks.items():
        game_file.set(("components", name), {**keys})
    return list(decks)


@routes.post("/api/table/first")
def first_table() -> Response:
    """Give a component that has no table one of a single row, which prints the same piece."""
    opened = open_game()

    def change(known: OpenTables, table: GameTable, draft: Draft) -> None:
        if table.data is None:
            spec = known.spec.components[table.component]
            rows = [["Name", "Qty"], ["", "1"]] if "name" not in spec.combine else [["Qty"], ["1"]]
            file = add_table(draft, f"{table.component}.csv", csv_file(rows))
            opened.game_file(draft).set(("components", table.component, "data"), file)

    return edit_table(body(TableEdit), change)


@routes.post("/api/table/copy")
def editable_copy() -> Response:
    """Write the table as a CSV file, and let the game read that. Its source is left as it is."""
    opened = open_game()

    def change(known: OpenTables, table: GameTable, draft: Draft) -> str:
        if table.data is None:
            raise Invalid("These pieces have no table to copy.")
        component, at = known.component(table), table.data.at
        read = known.read(table)
        stem = table.component or table.lookup or PurePosixPath(table.file).stem
        name = add_table(draft, f"{stem}.csv", csv_file(_copied_rows(read, draft)))
        file = YamlFile(draft, at.file) if at.path else opened.game_file(draft)
        path = at.path or ("components", table.component, "data")
        file.set(path, name)
        if path[-1] == "data":
            for option in ("sheet", "encoding", "no_header"):
                file.delete((*path[:-1], option))
            if component and component.quantity and table.options.quantity:
                file.set((*path[:-1], "quantity"), component.quantity)  # It may have been a letter.
            if read.pictures and component and component.design:
                file.set((*path[:-1], "columns", "name"), "hide")  # The pictures stay whole cards.
        return name

    return edit_table(body(TableEdit), change)


def _copied_rows(table: Table, draft: Draft) -> list[list[str]]:
    """Return the headings and the rows. A picture inside a workbook becomes a file of its own."""
    rows = [list(table.columns)]
    for row in table.rows:
        rows.append(cells := [str(row.cells[name]) for name in table.columns])
        # A number's format can show 0 as a dash, or as nothing.
        if table.quantity and copies(str(row.cells[table.quantity])) != row.count:
            cells[table.columns.index(table.quantity)] = str(row.count)
        for place, cell in enumerate(cells):
            if (picture := pasted_picture(cell)) and picture.is_file():
                name = picture.name.replace("pasted-", "picture-")
                cells[place] = draft.add("art", name, picture.read_bytes())
    return rows


@routes.post("/api/table/open")
def open_in_program() -> Response:
    known = OpenTables(open_game())
    name = known.find(body(NamedTable).table).file
    file = GameFolder(known.folder).find_file(name)
    if file is None or file.resolve().suffix.lower() not in WORKBOOKS:
        raise Invalid(f"{name} is not a workbook.")
    try:
        _launch(file.resolve())
    except OSError:
        raise Invalid(f"No program offered to open it. It is at {file}") from None
    return Response(status=204)


def _launch(file: Path) -> None:
    if sys.platform == "win32":
        os.startfile(file)
    else:
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(file)]
        subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
