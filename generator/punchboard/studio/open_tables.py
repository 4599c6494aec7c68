"""The open game's tables as the Data page shows them: every stored row, printed or not."""

from contextlib import suppress

from msgspec import Struct, structs

from punchboard.define.files.folder import GameFolder
from punchboard.define.game import Component, Die
from punchboard.define.load import bare_spec, read_spec
from punchboard.define.spec import GameSpec
from punchboard.define.tables.quantities import copies, plain_column
from punchboard.define.tables.sources import read_data
from punchboard.define.tables.table import Row, Table
from punchboard.define.tables.vocabulary import hints
from punchboard.define.yaml.nodes import read_yaml
from punchboard.editing.card_pictures import columns_under
from punchboard.editing.draft import Draft
from punchboard.editing.game_tables import GameTable, editable, game_tables
from punchboard.editing.stored_rows import NotEditable, StoredRow
from punchboard.editing.yaml_rows import YamlRows
from punchboard.problems import BuildError, Invalid, Origin, Problems
from punchboard.studio.open_game import OpenGame


class ShownTable(Struct, frozen=True, kw_only=True):
    id: str
    headings: list[str] = []
    first: int = 0
    """The number by which edits know the first row. Its program shows that number plus 1."""
    rows: list[list[str]] = []
    lines: list[int] = []
    """The line by which problems know each row."""
    entries: list[int] | None = None
    """For each row, the first entry that it gives, or -1. None if it was never drawn."""
    outdated: bool = False
    """Whether the game has errors, so that any entries are those that were last drawn."""
    dice: dict[int, Die] = {}
    """By its place among the rows, each row's die. Its entry is only the first of its stickers."""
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
        self.spec = _spec(opened)
        self._last_game = self.game or opened.drawn_game()
        self.tables = game_tables(self.spec, self.folder, self._last_game)

    def find(self, name: str) -> GameTable:
        if found := next((one for one in self.tables if one.id == name), None):
            return found
        raise Invalid("That table is no longer in the game.", "unknown-component")

    def component(self, table: GameTable) -> Component | None:
        components = self.game.components if self.game else ()
        return next((one for one in components if one.name == table.component), None)

    def read(self, table: GameTable) -> Table:
        """Return a table of any kind, with the rows that have a quantity of 0."""
        assert table.data is not None
        folder, options = GameFolder(self.folder), structs.replace(table.options, markup=None)
        with suppress(BuildError):
            return read_data(table.data, folder, options, Problems())
        # A quantity that cannot be read must not keep the table from being seen or copied.
        return read_data(table.data, folder, structs.replace(options, quantity="none"), Problems())

    def view(self, table: GameTable) -> ShownTable:
        if table.data is None:
            return ShownTable(id=table.id, entries=[] if self.game else None)
        component, locked, first = self.component(table), "", 0
        try:
            stored = editable(table, Draft(self.folder))
            headings, rows, first = stored.headings, stored.rows(), stored.first
            places = [Origin(table.file, row.line) for row in rows]
            if isinstance(stored, YamlRows):
                places = stored.places()  # Several rows may be written on one line.
        except NotEditable as refusal:
            locked, read = refusal.what, self._as_read(table, component)
            headings, places = list(read.columns), [row.at for row in read.rows]
            rows = [
                StoredRow(r.at.line or 0, [str(r.cells[n]) for n in headings]) for r in read.rows
            ]
        view = ShownTable(
            id=table.id,
            headings=headings,
            first=first,
            rows=[row.cells for row in rows],
            lines=[row.line for row in rows],
            locked=locked,
            outdated=self.game is None,
            icons=[one for one in headings if "icon" in hints(one)],
        )
        if (spec := self.spec.components.get(table.component)) is None:
            return view
        if not (self.game and component):
            # The error may be a column that was taken for the copies, which its menu can mend.
            roles = dict[str, str]() if spec.front is None and spec.kind == "card" else None
            quantity = spec.quantity or plain_column(headings)
            view = structs.replace(view, roles=roles, quantity=quantity, chosen=list(spec.columns))
            drawn = self._last_game.components if self._last_game else ()
            last = next((one for one in drawn if one.name == table.component), None)
            return _as_last_drawn(view, last, rows, places) if last else view
        design = component.design
        icons = columns_under("icon", self.game, component, spec, headings)
        entries = {one.at: place for place, one in list(enumerate(component.entries))[::-1]}
        dice = _dice_by_row(component, headings, rows) if component.dice else {}
        entries |= {places[row]: die.stickers[0] for row, die in dice.items()}
        return structs.replace(
            view,
            entries=[entries.get(at, -1) for at in places],
            dice=dice,
            quantity=component.quantity,
            icons=[*view.icons, *(one.heading for one in icons)],
            roles=dict(design.roles) if design else None,
            chosen=list(spec.columns),
            remarks=component.remarks[
                : len(component.remarks) - len(design.remarks if design else ())
            ],
        )

    def _as_read(self, table: GameTable, component: Component | None) -> Table:
        if table.link and component and component.entries and not component.dice:
            # The game has just fetched it, and a second fetch might not give the same rows.
            own = {one.at: one.cells for one in component.entries if one.at.file == table.file}
            rows = tuple(Row(cells, at) for at, cells in own.items())
            return Table(tuple(component.entries[0].cells), rows)
        return self.read(table)


def _as_last_drawn(
    view: ShownTable, component: Component, rows: list[StoredRow], places: list[Origin]
) -> ShownTable:
    """Find each row's entry by its cells, or if those were changed, by its title or its place."""
    if component.dice:
        dice = _dice_by_row(component, view.headings, rows)
        stickers = [dice[row].stickers[0] if row in dice else -1 for row in range(len(rows))]
        return structs.replace(view, entries=stickers, dice=dice)
    files = {at.file for at in places}
    own = [(n, one) for n, one in enumerate(component.entries) if one.at.file in files][::-1]
    by_cells = {tuple(one.cells.get(name, "") for name in view.headings): n for n, one in own}
    found = [by_cells.get(tuple(row.cells), -1) for row in rows]
    taken = set(found)
    by_title = {one.title: n for n, one in own if n not in taken and one.title}
    for row, stored in enumerate(rows):
        if found[row] < 0:
            found[row] = next((by_title.pop(one) for one in stored.cells if one in by_title), -1)
    taken = set(found)
    by_place = {one.at: n for n, one in own if n not in taken}
    entries = [by_place.get(at, -1) if n < 0 else n for n, at in zip(found, places, strict=True)]
    return structs.replace(view, entries=entries)


def _dice_by_row(
    component: Component, headings: list[str], rows: list[StoredRow]
) -> dict[int, Die]:
    """Dice share their stickers, so a die's row may be the origin of none."""
    counts = (dict(zip(headings, row.cells, strict=True)) for row in rows)
    printed = [
        row
        for row, cells in enumerate(counts)
        if any(cells.values()) and copies(cells.get(component.quantity or "", "")) != 0
    ]
    if len(printed) != len(component.dice):
        return {}
    return dict(zip(printed, component.dice, strict=True))


def _spec(opened: OpenGame) -> GameSpec:
    if opened.file:
        return read_spec(read_yaml(opened.file, opened.file.name))
    return bare_spec(opened.rebuilder.source, GameFolder(opened.folder), opened.rebuilder.table)[0]
