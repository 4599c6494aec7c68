"""The open game's tables as the Data page shows them: every stored row, printed or not."""

from msgspec import Struct, structs

from punchboard.define.files.folder import GameFolder
from punchboard.define.game import Component
from punchboard.define.load import bare_spec, read_spec
from punchboard.define.spec import GameSpec
from punchboard.define.tables.sources import read_data
from punchboard.define.tables.table import Table
from punchboard.define.tables.vocabulary import hints
from punchboard.define.yaml.nodes import Items, read_yaml
from punchboard.editing.card_pictures import columns_under
from punchboard.editing.draft import Draft
from punchboard.editing.game_tables import GameTable, editable, game_tables
from punchboard.editing.stored_rows import NotEditable, StoredRow
from punchboard.problems import Invalid, Problems
from punchboard.studio.open_game import OpenGame


class TableView(Struct, frozen=True, kw_only=True):
    id: str
    headings: list[str] = []
    first: int = 0
    """The number by which edits know the first row. Its program shows that number plus 1."""
    rows: list[list[str]] = []
    lines: list[int] = []
    """The line by which problems know each row."""
    entries: list[int] | None = None
    """For each row, the first entry that it gives, or -1. None while the game has errors."""
    locked: str = ""
    """What it is, if its cells cannot be changed here."""
    quantity: str | None = None
    icons: list[str] = []
    """The columns whose cells are names of icons."""
    roles: dict[str, str] | None = None
    """What each column is for, while the design is inferred."""
    chosen: list[str] = []
    """The columns whose roles the user has chosen."""
    remarks: tuple[str, ...] = ()


class OpenTables:
    """The tables as the files are now. `game` is None while those have errors."""

    def __init__(self, opened: OpenGame) -> None:
        self.folder, self.game = opened.folder, opened.rebuilder.load().game
        shown = opened.state.snapshot()
        last = self.game or (shown.composition.game if shown and shown.composition else None)
        self.spec = _spec(opened)
        self.tables = game_tables(self.spec, self.folder, last)

    def find(self, name: str) -> GameTable:
        if found := next((one for one in self.tables if one.id == name), None):
            return found
        raise Invalid("That table is no longer in the game.", "unknown-component")

    def component(self, table: GameTable) -> Component | None:
        components = self.game.components if self.game else ()
        return next((one for one in components if one.name == table.component), None)

    def read(self, table: GameTable, quantity: str | None = None) -> Table:
        """Return a table of any kind, with the rows that have a quantity of 0."""
        assert table.data is not None
        options = structs.replace(table.options, quantity=quantity or "none", markup=None)
        return read_data(table.data, GameFolder(self.folder), options, Problems())

    def view(self, table: GameTable) -> TableView:
        if table.data is None:
            return TableView(id=table.id, entries=[] if self.game else None)
        component, locked, first = self.component(table), "", 0
        try:
            stored = editable(table, Draft(self.folder))
            headings, rows, first = stored.headings, stored.rows(), stored.first
        except NotEditable as refusal:
            locked, (headings, rows) = refusal.what, self._as_read(table, component)
        view = TableView(
            id=table.id,
            headings=headings,
            first=first,
            rows=[row.cells for row in rows],
            lines=[row.line for row in rows],
            locked=locked,
            icons=[one for one in headings if "icon" in hints(one)],
        )
        if not (self.game and component):
            return view
        spec, design = self.spec.components[component.name], component.design
        icons = columns_under("icon", self.game, component, spec, headings)
        return structs.replace(
            view,
            entries=_entries(table, component, rows, is_stored=not locked),
            quantity=component.quantity,
            icons=[*view.icons, *(one.heading for one in icons)],
            roles=dict(design.roles) if design else None,
            chosen=list(spec.columns),
            remarks=component.remarks[
                : len(component.remarks) - len(design.remarks if design else ())
            ],
        )

    def _as_read(
        self, table: GameTable, component: Component | None
    ) -> tuple[list[str], list[StoredRow]]:
        if table.link and component and component.entries and not component.dice:
            # The game has just fetched it, and a second fetch might not give the same rows.
            own = {one.at.line: one.cells for one in component.entries if one.at.file == table.file}
            rows = [StoredRow(line or 0, list(cells.values())) for line, cells in own.items()]
            return list(component.entries[0].cells), rows
        read = self.read(table)
        return list(read.columns), [
            StoredRow(row.at.line or 0, [str(row.cells[name]) for name in read.columns])
            for row in read.rows
        ]


def _entries(
    table: GameTable, component: Component, rows: list[StoredRow], is_stored: bool
) -> list[int]:
    entries = list(enumerate(component.entries))[::-1]
    if isinstance(table.data, Items):  # Several rows may be written on one line.
        places = {one.at.path: place for place, one in entries}
        return [places.get(item.at.path, -1) for item in table.data.items]
    if not is_stored and rows and not rows[0].line:  # Pictures are known by their files.
        files = {one.at.file: place for place, one in entries}
        return [files.get(row.cells[1], -1) for row in rows]
    lines = {one.at.line: place for place, one in entries if one.at.file == table.file}
    return [lines.get(row.line, -1) for row in rows]


def _spec(opened: OpenGame) -> GameSpec:
    if opened.file:
        return read_spec(read_yaml(opened.file, opened.file.name))
    return bare_spec(opened.rebuilder.source, GameFolder(opened.folder), opened.rebuilder.table)[0]
