"""The tables of a game, found without reading them, so that a broken one can still be mended."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath

from msgspec import Struct

from punchboard.bundled import is_supplied
from punchboard.define.components import table_options
from punchboard.define.files.folder import GameFolder
from punchboard.define.files.paths import is_yaml
from punchboard.define.game import Game
from punchboard.define.spec import GameSpec, TableSpec
from punchboard.define.tables.sources import named_tables
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.nodes import Items, Scalar
from punchboard.editing.draft import Draft
from punchboard.editing.separated_file import SeparatedFile
from punchboard.editing.stored_rows import NotEditable
from punchboard.editing.table_edits import kept_elsewhere
from punchboard.editing.yaml_edits import YamlFile
from punchboard.editing.yaml_rows import YamlRows
from punchboard.problems import Invalid

EditableTable = SeparatedFile | YamlRows


class GameTable(Struct, frozen=True, kw_only=True):
    """A component's table, one under `tables`, or that of a board's spaces or a map."""

    id: str
    data: Scalar | Items | None
    """None for a component that has no table yet."""
    options: TableOptions
    component: str = ""
    lookup: str = ""
    joined: bool = False
    """Whether it is one of several that a component reads as one."""

    @property
    def file(self) -> str:
        """What problems and rows call the place where it is written."""
        if isinstance(self.data, Scalar):
            return "Google Sheet" if self.link else self.data.text
        return self.data.at.file if self.data else ""

    @property
    def link(self) -> str:
        text = self.data.text.strip() if isinstance(self.data, Scalar) else ""
        return text if text.startswith(("http://", "https://")) else ""

    def is_same(self, other: "GameTable") -> bool:
        """Whether both are the same rows, which two components may read."""
        if isinstance(self.data, Scalar) and isinstance(other.data, Scalar):
            same_file = PurePosixPath(self.data.text) == PurePosixPath(other.data.text)
            return same_file and self.options.sheet == other.options.sheet
        return self.data is not None and other.data is not None and self.data.at == other.data.at


def game_tables(spec: GameSpec, folder: Path, game: Game | None) -> list[GameTable]:
    """Return every table. Those of boards and maps are known only to a `game` that was read."""
    found = list(_of_components(spec, GameFolder(folder)))
    for name, written in spec.tables.items():
        one = written if isinstance(written, TableSpec) else TableSpec(data=written)
        options = TableOptions(sheet=one.sheet, encoding=one.encoding, quantity="none")
        found.append(GameTable(id=f"tables/{name}", data=one.data, options=options, lookup=name))
    for source in game.references.tables if game else ():
        at = source.data.at
        name = "/".join(map(str, ("board", at.file, *at.path)))
        table = GameTable(id=name, data=source.data, options=source.options)
        if not is_supplied(at.file) and not any(map(table.is_same, found)):
            found.append(table)
    return found


def _of_components(spec: GameSpec, folder: GameFolder) -> Iterator[GameTable]:
    for name, one in spec.components.items():
        parts = named_tables(one.data, folder) if isinstance(one.data, Items) else []
        options = table_options(one)
        for place, data in enumerate(parts):
            own = f"{name}/{place}"
            yield GameTable(id=own, data=data, options=options, component=name, joined=True)
        if not parts and one.kind != "rules":
            yield GameTable(id=name, data=one.data, options=options, component=name)


def editable(table: GameTable, draft: Draft) -> EditableTable:
    """Open a table for editing, or raise `NotEditable` to say what it is instead."""
    if table.data is None:
        raise Invalid("These pieces have no table yet. Give them one first.")
    if isinstance(table.data, Items):
        return YamlRows(YamlFile(draft, table.file), table.data.at.path)
    name = table.file
    if what := kept_elsewhere(name, draft.folder):
        raise NotEditable(name, what)
    found = GameFolder(draft.folder).find_file(name)
    if found and not found.resolve().is_relative_to(draft.folder):
        raise NotEditable(name, "outside the game's folder")
    if not is_yaml(name):
        return SeparatedFile(draft, name, table.options)
    if not isinstance((file := YamlFile(draft, name)).tree(), Items):
        raise NotEditable(name, "written with records under names")
    return YamlRows(file, ())


def csv_file(rows: Iterable[Sequence[str]]) -> bytes:
    """Return a new table. It has the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    for row in rows:
        # With these in quotes, no other mark can be taken for the separator.
        tricky = any(mark in cell for cell in row for mark in ";|\t")
        csv.writer(
            text, lineterminator="\n", quoting=csv.QUOTE_ALL if tricky else csv.QUOTE_MINIMAL
        ).writerow(row)
    return text.getvalue().encode("utf-8-sig", "replace")
