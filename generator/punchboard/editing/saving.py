"""Writes the changes of one edit: each file whole, and all of them or none."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from punchboard.editing.draft import ChangedElsewhere, FileChange
from punchboard.problems import Invalid
from punchboard.replacing import remove_file, replace_file

_UNFINISHED = ".punchboard-saving"


def save(changes: Sequence[FileChange]) -> None:
    """Write the changes, unless another program has changed or holds any of the files."""
    done: list[FileChange] = []
    change = None
    try:
        for change in changes:
            _refuse_if_open(change.path)
            _prepare(change.path, change.after)
        # As late as can be, so that a save from another program has the least room to slip in.
        for change in changes:
            if (change.path.read_bytes() if change.path.exists() else None) != change.before:
                raise ChangedElsewhere(change.path.name)
        # New files come first, so that a kill in between leaves no game naming one that is missing.
        for change in sorted(changes, key=lambda one: (one.before is not None, one.after is None)):
            _finish(change.path, change.after)
            done.append(change)
    except OSError as failure:
        for earlier in reversed(done):
            with suppress(OSError):
                _prepare(earlier.path, earlier.before)
                _finish(earlier.path, earlier.before)
        raise _unsaved(change.path.name if change else "", failure) from None
    finally:
        for one in changes:
            with suppress(OSError):
                _unfinished(one.path).unlink()


def _unfinished(path: Path) -> Path:
    return path.with_name(f".{path.name}{_UNFINISHED}")


def _prepare(path: Path, content: bytes | None) -> None:
    if content is None:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    _unfinished(path).unlink(missing_ok=True)  # One that a kill left, or a link to elsewhere.
    with _unfinished(path).open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    with suppress(OSError):
        shutil.copymode(path, _unfinished(path))


def _finish(path: Path, content: bytes | None) -> None:
    if content is None:
        remove_file(path)
    else:
        replace_file(_unfinished(path), path)


def _refuse_if_open(path: Path) -> None:
    """Refuse a file that a spreadsheet program has open, since its next save would undo ours."""
    for lock in (f"~${path.name}", f".~lock.{path.name}#"):
        if path.with_name(lock).exists():
            message = (
                f"{path.name} is open in a spreadsheet program. Edit it there, or close it there "
                f"and do this again. If it is closed, delete {lock} from its folder."
            )
            raise Invalid(message, "in-the-way")
    if path.exists() and not path.stat().st_mode & 0o200:
        raise Invalid(
            f"{path.name} is read-only. Allow changes to it, then try again.", "in-the-way"
        )


def _unsaved(name: str, failure: OSError) -> Invalid:
    if isinstance(failure, PermissionError):  # Which is how Windows says that Excel has it.
        message = (
            f"{name} is open in another program, such as Excel. Close it there, and try again."
        )
        return Invalid(message, "in-the-way")
    return Invalid(
        f"{name} could not be saved ({failure.strerror}). Nothing changed.", "unreadable"
    )
