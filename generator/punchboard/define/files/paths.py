"""Paths as people type them, on any system."""

import os
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

GAME_FILE_NAMES = ("game.yaml", "game.yml")


def is_yaml(name: str | Path) -> bool:
    return str(name).lower().endswith((".yaml", ".yml"))


def find_game_file(folder: Path) -> Path | None:
    return next(filter(None, (find_file(folder, name) for name in GAME_FILE_NAMES)), None)


def find_file(folder: Path, typed: str) -> Path | None:
    """Return the file at that path from `folder`, typed with either slash and in any letter case.

    What a game is made from is found through `GameFolder` instead, so that it can be watched.
    """
    path = resolved(folder, typed, os.path.isfile)
    return path if path and os.path.isfile(path) else None  # noqa: PTH113 - This one never raises.


def resolved(folder: Path, typed: str, fits: Callable[[Path], bool]) -> Path | None:
    """Return the path as the disk spells it, as far as it exists, and from there on as typed."""
    name = typed.strip().strip('"').replace("\\", "/")
    # Windows would contact another computer merely to look at //server/share.
    if not name or name.startswith("//"):
        return None
    if fits(folder / name):
        return folder / name
    found, parts = folder, list(Path(name).parts)
    with suppress(OSError, ValueError):
        while parts:
            found = _entry(found, parts[0])
            parts.pop(0)
    return found.joinpath(*parts)


def _entry(folder: Path, name: str) -> Path:
    exact = folder / name
    if exact.exists():
        return exact
    alike = sorted(entry for entry in folder.iterdir() if folded(entry.name) == folded(name))
    return alike[0] if alike else exact


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
