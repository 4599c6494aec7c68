"""Edits to rows that are written in YAML: in the game file, or in a file of their own."""

from collections.abc import Collection, Mapping, Sequence

from punchboard.define.tables.records import typed_text
from punchboard.define.yaml.nodes import Entries, Items, KeyPath, Node, Scalar
from punchboard.editing.stored_rows import NotEditable, StoredRow, no_column
from punchboard.editing.yaml_edits import YamlFile, find_node
from punchboard.names import key
from punchboard.problems import Invalid, Origin


class YamlRows:
    """The list at `path`. A row is names with their cells, or one word, which is its name."""

    first = 0

    def __init__(self, file: YamlFile, path: KeyPath) -> None:
        self._file, self._path, self.name = file, path, file.name

    @property
    def headings(self) -> list[str]:
        names: dict[str, str] = {}
        for item in self._items():
            for name, _ in _cells(item):
                names.setdefault(key(name), name)
        return list(names.values())

    def rows(self) -> list[StoredRow]:
        keys, rows = list(map(key, self.headings)), []
        for item in self._items():
            if any(isinstance(value, Entries) for _, value in _cells(item)):
                raise NotEditable(self.name, "written with records inside records")
            cells = {key(name): typed_text(value) for name, value in _cells(item)}
            rows.append(StoredRow(item.at.line or 0, [cells.get(one, "") for one in keys]))
        return rows

    def places(self) -> list[Origin]:
        return [item.at for item in self._items()]

    def set_cells(self, changes: Mapping[int, Mapping[str, str]]) -> None:
        count = len(self._items())
        for row, cells in sorted(changes.items()):
            if row < count:
                set_record(self._file, (*self._path, row), cells)
            elif filled := {heading: text for heading, text in cells.items() if text}:
                self._file.insert(self._path, row, dict(filled))

    def insert_row(self, before: int) -> None:
        self._file.insert(self._path, before, dict.fromkeys(self.headings[:1], ""))

    def copy_rows(self, rows: Sequence[int]) -> None:
        values = (self._file.get((*self._path, row)) for row in sorted(rows))
        for value in reversed([one for one in values if one is not None]):
            self._file.insert(self._path, min(max(rows) + 1, len(self._items())), value)

    def delete_rows(self, rows: Collection[int]) -> None:
        if set(range(len(self._items()))) <= set(rows):
            raise Invalid("The last row holds the headings too, so it stays. Type over it instead.")
        for row in sorted(rows, reverse=True):
            self._file.delete((*self._path, row))

    def reorder(self, order: Sequence[int]) -> None:
        """Put the rows in this order, each with its comments."""
        now = sorted(order)
        for place, row in enumerate(order):
            if (found := now.index(row)) != place:
                self._file.move((*self._path, found), self._path, place)
                now.insert(place, now.pop(found))

    def add_column(self, heading: str) -> None:
        if not (items := self._items()):
            self._file.insert(self._path, 0, {heading: ""})
            return
        # Columns come in the order of their first mention, so the last row puts this one last.
        path = (*self._path, len(items) - 1)
        if isinstance(items[-1], Scalar):
            self._file.set(path, {"name": items[-1].text, heading: ""})
        else:
            self._file.set((*path, heading), "")

    def rename_column(self, heading: str, name: str) -> None:
        for row, item, written in self._holding(heading):
            if isinstance(item, Scalar):
                self._file.set((*self._path, row), {name: item.text})
            elif self._file.get((*self._path, row, written)) is not None:
                self._file.rename((*self._path, row, written), name)

    def delete_column(self, heading: str) -> None:
        for row, item, written in self._holding(heading):
            if isinstance(item, Scalar):
                self._file.set((*self._path, row), {})
            else:
                self._file.delete((*self._path, row, written))

    def _items(self) -> tuple[Node, ...]:
        found = find_node(self._file.tree(), self._path)
        if not isinstance(found, Items):
            raise Invalid(f"These rows are no longer in {self.name}. Try again.")
        return found.items

    def _holding(self, heading: str) -> list[tuple[int, Node, str]]:
        """Return each row that has this column, with the way that it spells the heading."""
        found = [
            (row, item, name)
            for row, item in enumerate(self._items())
            for name, _ in _cells(item)
            if key(name) == key(heading)
        ]
        if not found:
            raise no_column(heading, self.name)
        return found


def set_record(file: YamlFile, path: KeyPath, cells: Mapping[str, str]) -> None:
    """Write cells of the row at this path. One that it omits is added, unless it stays empty."""
    if (item := find_node(file.tree(), path)) is None:
        raise Invalid(f"That row is no longer in {file.name}. Try again.")
    written = {key(name): (name, value) for name, value in _cells(item)}
    changed = {}
    for heading, text in cells.items():
        name, value = written.get(key(heading), (heading, None))
        if text != ("" if value is None else typed_text(value)):
            changed[name] = text
    if isinstance(item, Entries):
        for name, text in changed.items():
            file.set((*path, name), text)
    elif changed:
        whole = {"name": typed_text(item), **changed}
        file.set(path, whole["name"] if len(whole) == 1 else dict(whole))


def _cells(item: Node) -> list[tuple[str, Node]]:
    if isinstance(item, Entries):
        return [(name.text, value) for name, value in item.entries]
    return [("name", item)]
