"""Writing, replacing or removing a file that another program may be reading just now."""

import os
import time
from collections.abc import Callable
from pathlib import Path

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)  # seconds


def write_whole(file: Path, content: bytes) -> None:
    """Write a file so that no reader ever finds a part of it. Raises `OSError`."""
    file.parent.mkdir(parents=True, exist_ok=True)
    unfinished = file.with_name(f".{os.urandom(6).hex()}")
    try:
        unfinished.write_bytes(content)
        replace_file(unfinished, file)
    finally:
        unfinished.unlink(missing_ok=True)


def replace_file(new: Path, target: Path) -> None:
    """Move `new` into the place of `target`. Raises `OSError`."""
    _patiently(lambda: new.replace(target))


def remove_file(file: Path) -> None:
    """Remove the file, if it is there. Raises `OSError`."""
    _patiently(lambda: file.unlink(missing_ok=True))


def _patiently(act: Callable[[], object]) -> None:
    """Windows refuses either while anything has the file open, even only to read it.

    A virus scanner, OneDrive and our own redrawing all do so for a moment after each save.
    """
    for pause in _PAUSES:
        try:
            act()
        except PermissionError:
            time.sleep(pause)
        else:
            return
    act()
