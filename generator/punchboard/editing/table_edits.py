"""Changes to the cells of one piece's row, wherever that row is written."""

from collections.abc import Mapping
from pathlib import Path

from punchboard.define.files.paths import is_yaml
from punchboard.define.game import Component, Entry, Game
from punchboard.define.tables.grid import tidy
from punchboard.define.yaml.nodes import Entries
from punchboard.editing.draft import PICTURES, WORKBOOKS, Draft
from punchboard.editing.separated_file import SeparatedFile
from punchboard.editing.stored_rows import NotEditable
from punchboard.editing.yaml_edits import YamlFile, find_node
from punchboard.editing.yaml_rows import set_record
from punchboard.names import key
from punchboard.problems import Invalid, quoted


def set_cells(
    draft: Draft, game: Game, component: Component, entry: Entry, cells: Mapping[str, str]
) -> None:
    """Write these cells, by their headings, in an entry's row. A missing column is added.

    Raise `Invalid` if the row is in a workbook, a link or a folder of pictures.
    """
    known = {key(heading): heading for heading in entry.cells}
    typed = {known.get(key(heading), heading): tidy(text) for heading, text in cells.items()}
    name = entry.at.file
    if what := kept_elsewhere(name, game.folder):
        raise NotEditable(name, what)
    if is_yaml(name):
        _set_in_yaml(YamlFile(draft, name), component, entry, typed)
        return
    file = SeparatedFile(draft, name, component.reading)
    row, own = file.row_at(entry.at.line), dict[str, str]()
    for heading, text in typed.items():
        # Where several tables are joined, this one may have another heading for the column.
        place = entry.cell_at(heading)
        its = file.heading_at(place.column - 1) if place and place.column else None
        its = its or next((one for one in file.headings if key(one) == key(heading)), None)
        if its is None and entry.cells.get(heading):
            raise _combined(heading)
        if its is None and text:
            file.add_column(heading)
            its = file.headings[-1]
        own |= {its: text} if its else {}
    file.set_cells({row: own})


def kept_elsewhere(name: str, folder: Path) -> str | None:
    """Say what a table is, if by its name it is not one whose cells are written here."""
    lower = name.strip().lower()
    if name == "Google Sheet":
        return "kept online"
    if lower.endswith(PICTURES) or (folder / name).is_dir():
        return "a folder of pictures"
    if lower.endswith(WORKBOOKS):
        return "a workbook"
    return "JSON" if lower.endswith(".json") else None


def _set_in_yaml(file: YamlFile, component: Component, entry: Entry, cells: dict[str, str]) -> None:
    path, own = entry.at.path, {}
    for heading, text in cells.items():
        place = entry.cell_at(heading)
        if place is None and entry.cells.get(heading):
            raise _combined(heading)
        if place and place.path == path and isinstance(find_node(file.tree(), path), Entries):
            file.rename(path, text)  # The record stands under its name.
            path = (*path[:-1], text)
        elif place and place.path[: len(path)] == path and place.path[len(path) + 1 :]:
            file.set(place.path, text)  # It is in a record within the record.
        else:
            own[heading] = text
    if entry.at != component.at:
        set_record(file, path, own)
    elif file.get((*path, "data")) is None:
        file.set((*path, "data"), [dict(own)])
    else:
        set_record(file, (*path, "data", 0), own)


def _combined(heading: str) -> Invalid:
    return Invalid(f"{quoted(heading)} is not in the table: combine gives it to every row.")
