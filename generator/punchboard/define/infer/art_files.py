"""Finding the pictures that a column names."""

from collections.abc import Iterable
from pathlib import Path

from punchboard.define.files.folder import GameFolder
from punchboard.define.tables.pictures import SUFFIXES

_LOOKED_FOR = 12
_FOLDERS = 30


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
    for prefix in ("", *(f"{name}/" for name in folder.subfolders()[:_FOLDERS])):
        if any(picture_file(folder, prefix + name) for name in sample):
            return prefix
    return "" if any(map(is_picture, names)) else None
