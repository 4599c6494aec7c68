"""Finding the files that a game names, as typed on any system."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_LOOKOUT: ContextVar[Callable[[Path], None] | None] = ContextVar("lookout", default=None)


@contextmanager
def lookout(tell: Callable[[Path], None]) -> Iterator[None]:
    """Tell of each path that is looked for inside, found or not, before it is read."""
    token = _LOOKOUT.set(tell)
    try:
        yield
    finally:
        _LOOKOUT.reset(token)


def find_file(folder: Path, typed: str) -> Path | None:
    """The file at that path from `folder`, with either slash and in any letter case."""
    return _find(folder, typed, Path.is_file)


def find_folder(folder: Path, typed: str) -> Path | None:
    return _find(folder, typed, Path.is_dir)


def _find(folder: Path, typed: str, fits: Callable[[Path], bool]) -> Path | None:
    name = typed.strip().strip('"').replace("\\", "/")
    # Windows would contact another computer merely to look at //server/share.
    if not name or name.startswith("//"):
        return None
    found = folder / name
    try:
        if fits(found):
            return found
        found = folder
        for part in Path(name).parts:
            found = _entry(found, part)
        return found if fits(found) else None
    except (OSError, ValueError):
        return None
    finally:
        if tell := _LOOKOUT.get():
            tell(found)


def _entry(folder: Path, name: str) -> Path:
    exact = folder / name
    if exact.exists():
        return exact
    alike = sorted(entry for entry in folder.iterdir() if folded(entry.name) == folded(name))
    return alike[0] if alike else exact


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
