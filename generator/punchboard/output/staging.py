"""A private folder inside the output, where files are made before anyone can see them."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from punchboard.problems import Origin, quoted, refusal

_PREFIX = ".punchboard-"
_MARK = "in-use"
_SETTLED = 60  # seconds, by when a new folder has its mark


@contextmanager
def plain_failures(folder: Path) -> Iterator[None]:
    """Turn what the system says about a file that cannot be written into a problem."""
    try:
        yield
    except OSError as error:
        target = Path(str(error.filename2 or error.filename or folder))
        place = folder if _PREFIX in str(target) else target
        raise refusal("unwritable", Origin(str(place)), _explained(error, place)) from None
    except UnicodeEncodeError as error:
        message = (
            f"File names here are in {error.encoding}, which lacks "
            f"{quoted(error.object[error.start : error.end])}. Set PYTHONUTF8=1 and try again."
        )
        raise refusal("unwritable", Origin(str(folder)), message) from None


def _explained(error: OSError, place: Path) -> str:
    if error.errno in (errno.ENOSPC, getattr(errno, "EDQUOT", errno.ENOSPC)):
        return "The disk is full. Make some room, or choose another disk with -o."
    if isinstance(error, PermissionError) or error.errno in (errno.EROFS, errno.EBUSY):
        with suppress(OSError):
            if place.is_file():
                return "This file is open in another program, or read-only. Close it and try again."
        return "Punchboard may not write in this folder. Choose another with -o."
    return f"This cannot be written: {error.strerror or error}. Choose another place with -o."


@contextmanager
def stage_in(folder: Path) -> Iterator[Path]:
    """Make a staging folder inside the output, so that moving a file out of it is one step."""
    made = [place for place in (folder, *folder.parents) if not place.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _sweep(folder)
        # Not `mkdtemp`: on Windows, files would keep its owner-only access once moved out.
        stage = folder / f"{_PREFIX}{os.urandom(4).hex()}"
        stage.mkdir()
        try:
            with (stage / _MARK).open("wb") as mark:
                _lock(mark)
                yield stage
        finally:
            _remove(stage)
    finally:
        # Only an empty folder can be removed, which is what a failure leaves.
        for place in made:
            with suppress(OSError):
                place.rmdir()


def _sweep(folder: Path) -> None:
    """Remove what killed builds left behind. The system unlocks a mark when its build dies."""
    for mark in folder.glob(f"{_PREFIX}*/{_MARK}"):
        if mark.parent.is_symlink() or not mark.is_file():
            continue
        with mark.open("rb") as file:
            abandoned = _lock(file)
        if not abandoned:
            message = "Another build is writing into this folder. Let it finish, then try again."
            raise refusal("unwritable", Origin(str(folder)), message)
        _remove(mark.parent)
    # Punchboard 1.0 took the mark away first, and so left some without one.
    for stage in folder.glob(_PREFIX + "[0-9a-f]" * 8):
        with suppress(OSError):
            if not (stage / _MARK).exists() and time.time() - stage.stat().st_mtime > _SETTLED:
                shutil.rmtree(stage)


def _remove(stage: Path) -> None:
    """Remove a staging folder, and its mark last.

    Windows will not delete the second name of a file that is open in another program. The mark then
    stays, so that a later build finds the folder and finishes the job.
    """
    with suppress(OSError):
        for entry in stage.iterdir():
            if entry.is_dir():
                shutil.rmtree(entry, ignore_errors=True)
            elif entry.name != _MARK:
                with suppress(OSError):
                    entry.unlink()
        if all(entry.name == _MARK for entry in stage.iterdir()):
            (stage / _MARK).unlink(missing_ok=True)
            stage.rmdir()


def _lock(file: BinaryIO) -> bool:
    """Try to lock the file. False means that another process holds it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError | PermissionError)
    return True
