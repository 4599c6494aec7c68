"""The files that a game was made from, and whether any has been saved since."""

import os
import stat
from collections.abc import Hashable
from pathlib import Path

from punchboard.define.files.paths import folded

_BY_PRODUCTS = (".", "~$")
"""How the names of editors' lock files and drafts start."""


class Sources:
    """Files are known by name, so one that is saved by renaming another over it still counts."""

    def __init__(self) -> None:
        self._stamps: dict[Path, Hashable] = {}
        self._awaited: dict[Path, set[str]] = {}
        """By folder, the names that were looked for there in vain."""

    def note(self, path: Path) -> None:
        """Call this before the file is read, so that a save in between is not missed."""
        if path in self._stamps:
            return
        if (stamp := _stamp(path)) is not None:
            self._stamps[path] = stamp
        else:
            self._awaited.setdefault(path.parent, set()).add(folded(path.name))

    def changed(self) -> dict[Path, Hashable]:
        """Each file that was saved, removed or added, with a value that every save alters."""
        now = {path: _stamp(path) for path in self._stamps}
        changed = {path: stamp for path, stamp in now.items() if stamp != self._stamps[path]}
        for folder, names in self._awaited.items():
            come = (folder / name for name in _listing(folder) if folded(name) in names)
            changed |= {path: stamp for path in come if (stamp := _stamp(path)) is not None}
        return changed

    def forget(self, path: Path) -> None:
        self._stamps.pop(path, None)
        self._awaited.get(path.parent, set()).discard(folded(path.name))

    def folders(self) -> frozenset[Path]:
        whole = (path for path, stamp in self._stamps.items() if isinstance(stamp, frozenset))
        places = {*(path.parent for path in self._stamps), *self._awaited, *whole}
        return frozenset(filter(os.path.isdir, places))


def _stamp(path: Path) -> Hashable:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    if stat.S_ISDIR(status.st_mode):
        return frozenset(name for name in _listing(path) if not name.startswith(_BY_PRODUCTS))
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def _listing(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - A crowded folder's paths take long to make.
    except (OSError, ValueError):
        return []
