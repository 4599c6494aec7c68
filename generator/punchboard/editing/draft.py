"""Changes to the files of one game, gathered before any of them is written."""

import hashlib
import os
from collections.abc import Hashable, Mapping
from pathlib import Path, PurePosixPath

from msgspec import Struct

from punchboard import limits
from punchboard.define.files.folder import file_stamp
from punchboard.define.files.paths import resolved
from punchboard.define.files.text import read_bytes
from punchboard.define.tables import pictures
from punchboard.editing.text_file import TextFile
from punchboard.names import free_name, slug
from punchboard.problems import Invalid, Origin, quoted

TEXTS = (".yaml", ".yml", ".csv", ".tsv", ".txt", ".md", ".json")
PICTURES = pictures.SUFFIXES
FONTS = (".ttf", ".otf")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_WRITABLE = (*TEXTS, *PICTURES, *FONTS, *WORKBOOKS)
"""No program is among these, so an edit can never bring in code that a later command runs."""


class FileChange(Struct, frozen=True):
    """A file's bytes before and after an edit. None stands for a file that is not there."""

    path: Path
    before: bytes | None
    after: bytes | None


def version_of(stamp: Hashable) -> str:
    """Return a short name for a `file_stamp`, which a page can hold and send back."""
    return hashlib.sha256(repr(stamp).encode()).hexdigest()[:12]


class ChangedElsewhere(Invalid):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"{name} was just changed in another program, so this was not saved. Do it again."
        )


class Draft:
    """Each method that changes a file sees the changes made before it.

    `seen` has the version of each file, by its path from the folder, as the user last saw it.
    A file that has been saved since then is refused.
    """

    def __init__(self, folder: Path, seen: Mapping[str, str] | None = None) -> None:
        self.folder = folder.resolve()
        self._seen = seen or {}
        self._before: dict[Path, bytes | None] = {}
        self._after: dict[Path, bytes | None] = {}

    def changes(self) -> list[FileChange]:
        pairs = ((path, self._before[path], after) for path, after in self._after.items())
        return [FileChange(path, before, after) for path, before, after in pairs if before != after]

    def exists(self, name: str) -> bool:
        path = self._path(name)
        return self._after[path] is not None if path in self._after else os.path.lexists(path)

    def content(self, name: str) -> bytes:
        if (content := self._current(self._path(name))) is None:
            raise Invalid(f"There is no file {quoted(name, 80)} any more.", "unreadable")
        return content

    def text(self, name: str, encoding: str | None = None, joins_accents: bool = True) -> TextFile:
        return TextFile(name, self.content(name), encoding, joins_accents)

    def put(self, name: str, content: bytes | None) -> None:
        """Give a file this content, or with None remove it."""
        path = self._path(name)
        self._current(path)
        self._after[path] = content

    def add(self, folder: str, name: str, content: bytes) -> str:
        """Add a file under a safe form of its name that no other has, and return its path.

        If a file of that name already has this content, it serves again.
        """
        typed = PurePosixPath(name.replace("\\", "/"))
        stem, suffix = slug(typed.stem, "file"), typed.suffix.lower()
        wanted = PurePosixPath(folder, stem).as_posix()
        free = free_name(
            wanted, lambda one: self.exists(one) and self.content(one) != content, suffix
        )
        self.put(free, content)
        return free

    def _current(self, path: Path) -> bytes | None:
        if path not in self._before:
            name, stamp = path.relative_to(self.folder).as_posix(), file_stamp(path)
            if self._seen.get(name) not in (None, version_of(stamp)):
                raise ChangedElsewhere(name)
            content = None if stamp is None else read_bytes(path, Origin(name), limits.ART_BYTES)
            self._before[path] = self._after[path] = content
        return self._after[path]

    def _path(self, name: str) -> Path:
        """Return where a file really is, behind any link, if it is one that may be written."""
        try:
            found = resolved(self.folder, name, os.path.isfile)
            path = found.resolve() if found else None
        except (OSError, ValueError, RuntimeError):
            path = None
        if path is None or not path.is_relative_to(self.folder):
            message = f"{quoted(name, 80)} is outside the game's folder. Move it there to edit it."
            raise Invalid(message)
        parts = path.relative_to(self.folder).parts
        if path.suffix.lower() not in _WRITABLE or any(p[0] == "." or ":" in p for p in parts):
            message = f"{quoted(name, 80)} is not a table, a picture, a font or a text of the game."
            raise Invalid(message)
        return path
