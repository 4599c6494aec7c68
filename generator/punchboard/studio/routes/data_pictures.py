"""Pictures that are added to a table: one for a row, or many that find their own rows."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from flask import Blueprint, Response
from msgspec import Struct

from punchboard import limits
from punchboard.editing.card_pictures import (
    PictureColumn,
    add_as_named,
    add_for_cell,
    add_named_after,
    cell_names,
    picture_column,
)
from punchboard.editing.draft import ChangedElsewhere, Draft
from punchboard.editing.game_tables import GameTable, editable
from punchboard.editing.stored_rows import NotEditable
from punchboard.names import slug
from punchboard.problems import Invalid, quoted
from punchboard.studio.open_tables import OpenTables
from punchboard.studio.routes.data import SeenRow, TableEdit, check_rows, edit_table
from punchboard.studio.routes.edits import Upload
from punchboard.studio.running import body

routes = Blueprint("data_pictures", __name__)


class PictureEdit(TableEdit, frozen=True, kw_only=True):
    row: SeenRow
    file: Upload
    heading: str = ""


class PicturesEdit(TableEdit, frozen=True, kw_only=True):
    files: list[Upload]


class PlacedPictures(Struct, frozen=True):
    rows: int
    """How many rows got a picture."""
    left: list[str]
    """The files that were not added, since no row waits for them."""


class _TablePictures:
    """Adds pictures to one table's rows, which are known by their places in its view."""

    def __init__(self, known: OpenTables, table: GameTable, draft: Draft, heading: str) -> None:
        component, self.view = known.component(table), known.view(table)
        if not (known.game and component and self.view.entries is not None):
            raise Invalid("A picture can only be put on a piece, and while there are no errors.")
        self._table, self._draft, self._component = table, draft, component
        spec = known.spec.components[component.name]
        self.column = picture_column(known.game, component, spec, self.view.headings, heading)
        design = component.design
        if self.view.locked and design and not design.pictures:
            self.column = None
        self._heading = self.column.heading if self.column else None

    def cell(self, place: int, heading: str | None) -> str:
        cells = self.view.rows[place] if place < len(self.view.rows) else []
        return dict(zip(self.view.headings, cells, strict=False)).get(heading or "", "")

    def naming(self, file: Upload) -> list[int]:
        """Return the rows whose cells name this file."""
        places = range(len(self.view.rows))
        return [one for one in places if cell_names(self.cell(one, self._heading), file.name)]

    def titled(self, file: Upload) -> Iterator[int]:
        """Yield the rows that are called as this file is, and name no picture."""
        name = slug(PurePosixPath(file.name).stem)
        for place, entry in enumerate(self.view.entries or ()):
            is_free = entry >= 0 and not self.cell(place, self._heading)
            if name and is_free and slug(self._component.entries[entry].title) == name:
                yield place

    def put(self, places: list[int], file: Upload) -> None:
        if len(file.content) > limits.ART_BYTES:
            raise Invalid(f"{quoted(file.name)} is too large. Save a smaller copy.", "limit")
        draft, component, column = self._draft, self._component, self.column
        if column is None:
            title = self.cell(places[0], component.design.title if component.design else None)
            add_named_after(draft, component, title, file.name, file.content)
        elif others := [one for one in places if not self._put_as_named(one, column, file)]:
            if self.view.locked:
                raise NotEditable(self._table.file, self.view.locked)
            stored = editable(self._table, draft)
            cell = add_for_cell(draft, component, column, file.name, file.content)
            if column.heading not in stored.headings:
                stored.add_column(column.heading)
            stored.set_cells({self.view.first + one: {column.heading: cell} for one in others})

    def _put_as_named(self, place: int, column: PictureColumn, file: Upload) -> bool:
        cell = self.cell(place, column.heading)
        return add_as_named(self._draft, self._component, column, cell, file.name, file.content)


@routes.post("/api/table/picture")
def put_picture() -> Response:
    """Answer with the picture's column, and whether the design shows that column."""
    wanted = body(PictureEdit)

    def change(known: OpenTables, table: GameTable, draft: Draft) -> tuple[str, bool]:
        pictures = _TablePictures(known, table, draft, wanted.heading)
        view, column = pictures.view, pictures.column
        place, seen = wanted.row.row - view.first, wanted.row.was
        if not view.locked:
            check_rows(editable(table, draft), [wanted.row])
        elif view.rows[place : place + 1] != [[seen.get(one, "") for one in view.headings]]:
            raise ChangedElsewhere(table.file)
        pictures.put([place], wanted.file)
        return (column.heading, column.is_shown) if column else ("", True)

    return edit_table(wanted, change)


@routes.post("/api/table/pictures")
def put_pictures() -> Response:
    """Give each picture to the rows that name its file, or else to those with its name."""
    wanted = body(PicturesEdit)

    def change(known: OpenTables, table: GameTable, draft: Draft) -> PlacedPictures:
        pictures, filled, left = _TablePictures(known, table, draft, ""), set[int](), []
        for file in wanted.files:
            places = pictures.naming(file) or pictures.titled(file)
            if free := [one for one in places if one not in filled]:
                pictures.put(free, file)
                filled.update(free)
            else:
                left.append(file.name)
        return PlacedPictures(len(filled), left)

    return edit_table(wanted, change)
