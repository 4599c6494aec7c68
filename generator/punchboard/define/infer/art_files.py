"""Finding the pictures that a column names."""

from collections.abc import Iterable
from pathlib import Path

from punchboard.define.files.folder import GameFolder
from punchboard.define.tables.pictures import SUFFIXES

_LOOKED_FOR = 12
_FOLDERS = 30
_FOR_TABLES = ("data", "csv", "csvs", "sheets", "spreadsheets", "tables")


def is_picture(cell: str) -> bool:
    return cell.lower().endswith(SUFFIXES) and "://" not in cell


def picture_file(folder: GameFolder, name: str) -> Path | None:
    """Return the picture of that name, which may lack its ending."""
    names = [name] if is_picture(name) else [name + suffix for suffix in SUFFIXES[:5]]
    return next(filter(None, (folder.find_file(one) for one in names)), None)


def art_prefix(cells: Iterable[str], folder: GameFolder) -> str | None:
    """Return what to put before each cell to reach its file, or None if these are no pictures."""
    names = sorted(set(cells))
    sample = [name for name in names if len(name) < 300][:_LOOKED_FOR]
    prefixes = ["", *(f"{name}/" for name in folder.subfolders()[:_FOLDERS])]
    if holds_only_tables(folder):
        beside = folder.log.subfolders(folder.path / "..")[:_FOLDERS]
        prefixes += ["../", *(f"../{name}/" for name in beside)]
    for prefix in prefixes:
        if any(picture_file(folder, prefix + name) for name in sample):
            return prefix
    return "" if any(map(is_picture, names)) else None


def holds_only_tables(folder: GameFolder) -> bool:
    """Say whether this is a project's folder of data, whose art lies in a folder beside it."""
    named = folder.path.resolve().name.lower() in _FOR_TABLES
    return named and not folder.find_file("game.yaml")


def icon_files(cells: Iterable[str], prefix: str, folder: GameFolder) -> dict[str, str]:
    """Return each cell's file, or the cell if it has none. It is empty if all have an ending.

    An icon's name with no ending would be looked for among the bundled icons alone.
    """
    names = sorted(set(cells))
    if all(map(is_picture, names)):
        return {}
    found = {
        name: folder.find_file(f"{prefix}{name}.svg") or picture_file(folder, prefix + name)
        for name in names
        if len(name) < 300
    }
    return {
        name: prefix + name + ("" if is_picture(name) else file.suffix)
        if file and file.stat().st_size
        else name
        for name, file in found.items()
    }
