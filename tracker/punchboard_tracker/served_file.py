"""Care of the database's file while it is served: one server at a time, and a file fit to copy."""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from punchboard_tracker.refusals import NotSaved

_CHECKPOINT_SECONDS = 2


class AlreadyServed(NotSaved):
    """Another server has this database."""


@contextmanager
def served_alone(file: Path) -> Iterator[None]:
    """Hold the right to serve this file, or raise `NotSaved`.

    A second server would save its taps and never tell the first one's phones. The lock is SQLite's
    own, on an empty file beside the database: it works alike on every system, and ends with the
    process, however that ends.
    """
    try:
        real = file.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        lock_file = real.with_name(f"{real.name}-lock")
        lock = sqlite3.connect(lock_file, timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise NotSaved(f"{file} cannot be opened ({error}). Choose another with --db.") from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise AlreadyServed(
                    f"Another punchboard serve is already using {file}. Use that one, or stop it "
                    "with Ctrl+C in its window, or give this one another --db."
                ) from None
            raise NotSaved(f"{lock_file} cannot be locked ({error}). Delete it.") from None
        try:
            yield
        finally:
            # While it is held, so that nobody locks a file that is about to go.
            with suppress(OSError):
                lock_file.unlink()
            lock.close()
            # Windows deletes only a file that nobody has open.
            if sys.platform == "win32":
                with suppress(OSError):
                    lock_file.unlink()


@contextmanager
def kept_whole(file: Path) -> Iterator[None]:
    """Move what is saved from the write-ahead file into the database, now and then and at the end.

    Windows gives a program no time to do so when its window is closed, and nor does a power cut.
    """
    stop = threading.Event()

    def checkpoint() -> None:
        with suppress(sqlite3.Error), closing(sqlite3.connect(file, isolation_level=None)) as db:
            db.execute("PRAGMA fullfsync = ON")
            stopping = False
            while not stopping:
                stopping = stop.wait(_CHECKPOINT_SECONDS)
                with suppress(sqlite3.Error):
                    db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    thread = threading.Thread(target=checkpoint, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
