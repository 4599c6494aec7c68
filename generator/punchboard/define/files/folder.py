"""A game's folder, and the log of every file that was looked for in it."""

import os
import stat
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path

from punchboard.define.files.pasted_pictures import pasted_picture
from punchboard.define.files.paths import folded, resolved

_BY_PRODUCTS = (".", "~$")
"""How the names of editors' lock files and drafts start."""


class FileLog:
    """The state of each path when it was looked for, so that a later save can be noticed.

    Files are known by name, so one that is saved by renaming another over it still counts.
    """

    def __init__(self) -> None:
        self._stamps: dict[Path, Hashable] = {}
        self._missing: dict[Path, set[str]] = {}
        """By folder, the names that were looked for there in vain."""
        self._subfolders: dict[Path, tuple[str, ...]] = {}
        self._searches: dict[tuple[Path, tuple[str, ...]], tuple[str, ...]] = {}

    def note(self, path: Path) -> None:
        """Call this before the file is read, so that a save in between is not missed."""
        if path in self._stamps:
            return
        if (stamp := file_stamp(path)) is not None:
            self._stamps[path] = stamp
        else:
            self._missing.setdefault(path.parent, set()).add(folded(path.name))

    def found(self) -> Mapping[Path, Hashable]:
        """Return the `file_stamp` that each path had when it was found."""
        return self._stamps

    def subfolders(self, folder: Path) -> tuple[str, ...]:
        if folder not in self._subfolders:
            self._subfolders[folder] = _subfolders(folder)
        return self._subfolders[folder]

    def files_ending(self, folder: Path, endings: tuple[str, ...]) -> tuple[str, ...]:
        """Return the names in a folder that have one of these endings, and notice new ones."""
        if (folder, endings) not in self._searches:
            self._searches[folder, endings] = _ending(folder, endings)
        return self._searches[folder, endings]

    def changed(self) -> dict[Path, Hashable]:
        """Return each path that was saved, removed or added, with a value that each save alters."""
        now = {path: file_stamp(path) for path in self._stamps}
        changed = {path: stamp for path, stamp in now.items() if stamp != self._stamps[path]}
        for folder, names in self._missing.items():
            come = (folder / name for name in _listing(folder) if folded(name) in names)
            changed |= {path: stamp for path in come if (stamp := file_stamp(path)) is not None}
        for folder, known in self._subfolders.items():
            for name in set(known).symmetric_difference(_subfolders(folder)):
                changed[folder / name] = file_stamp(folder / name)
        for (folder, endings), known in self._searches.items():
            for name in set(known).symmetric_difference(_ending(folder, endings)):
                changed[folder / name] = file_stamp(folder / name)
        return changed

    def folders(self) -> frozenset[Path]:
        """Return the folders in which a change could matter."""
        listed = (path for path, stamp in self._stamps.items() if isinstance(stamp, frozenset))
        parents = (path.parent for path in self._stamps)
        places = {*parents, *listed, *self._missing, *self._subfolders}
        places.update(folder for folder, _ in self._searches)
        return frozenset(filter(os.path.isdir, places))


class GameFolder:
    """Finds the files that a game names, and notes each search in a log."""

    def __init__(self, path: Path, log: FileLog | None = None) -> None:
        self.path = path
        self.log = log or FileLog()

    def find_file(self, typed: str) -> Path | None:
        """Return the file at that path, typed with either slash and in any letter case."""
        return self._find(typed, os.path.isfile)

    def find_folder(self, typed: str) -> Path | None:
        return self._find(typed, os.path.isdir)

    def subfolders(self) -> tuple[str, ...]:
        """Return the names of the folders in this one, but for hidden ones and `output`."""
        return self.log.subfolders(self.path)

    def at(self, path: Path) -> "GameFolder":
        """Return another folder whose searches go into the same log."""
        return GameFolder(path, self.log)

    def _find(self, typed: str, fits: Callable[[Path], bool]) -> Path | None:
        if (path := pasted_picture(typed) or resolved(self.path, typed, fits)) is None:
            return None
        self.log.note(path)
        return path if fits(path) else None


def file_stamp(path: Path) -> Hashable:
    """Return a value that differs after every save, or None if nothing is there."""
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


def _ending(folder: Path, endings: tuple[str, ...]) -> tuple[str, ...]:
    names = (name for name in _listing(folder) if not name.startswith(_BY_PRODUCTS))
    return tuple(sorted(name for name in names if name.lower().endswith(endings)))


def _subfolders(folder: Path) -> tuple[str, ...]:
    try:
        with os.scandir(folder) as entries:
            names = [entry.name for entry in entries if entry.is_dir()]
    except (OSError, ValueError):
        return ()
    return tuple(sorted(name for name in names if name[0] != "." and name != "output"))
