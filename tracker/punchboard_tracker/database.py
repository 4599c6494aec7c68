"""One SQLite file, opened in today's format. Whatever a transaction wrote is on disk at its end."""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec import DecodeError, json

from punchboard_tracker.refusals import NotSaved
from punchboard_tracker.store_format import APPLICATION, FORMAT, STAND_INS, STEPS

T = TypeVar("T")
_FULL = "The host's disk is full, so this was not saved. Free some space there and try again."


class Database:
    """Safe to share between threads. Every fault of the file or the disk raises `NotSaved`.

    A file of an earlier format is migrated as it is opened, unless it is opened `only_to_read`.
    """

    def __init__(self, file: Path, *, only_to_read: bool = False) -> None:
        self.file, self._only_to_read = file, only_to_read
        self._lock = threading.RLock()
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            if not file.exists():
                file.touch(0o600)  # It holds the host key.
            self._db = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise NotSaved(
                f"{file} cannot be opened ({error}). Choose another with --db."
            ) from None
        try:
            self._prepare()
        except NotSaved:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._lock:
            self._run("BEGIN IMMEDIATE")
            try:
                yield
                self._run("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error):
                    self._db.rollback()
                raise

    def check(self) -> None:
        """Read the whole file, so that no evening is written into one that is damaged."""
        if self._run("PRAGMA quick_check(1)") != [("ok",)]:
            raise self._damaged()

    def host_key(self) -> str:
        return str(self._only("SELECT key FROM host"))

    def _prepare(self) -> None:
        found = self._format()
        for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            self._run(f"PRAGMA {setting}")
        if found == FORMAT:
            return
        if found and self._only_to_read:
            for statement in STAND_INS:
                self._run(statement)
            return
        if not found:
            self._run("PRAGMA journal_mode = WAL")
        # In one transaction, so that a process that is killed here leaves the file as it was.
        with self.transaction():
            found = self._format()  # Another process may have been quicker.
            for step in STEPS[found:]:
                for statement in step:
                    self._run(statement)
            if not found:
                self._run("INSERT INTO host VALUES (?)", secrets.token_urlsafe(16))
            self._run(f"PRAGMA user_version = {FORMAT}")

    def _format(self) -> int:
        """Return the file's format, which is 0 if it is empty."""
        if not self._run("SELECT 1 FROM sqlite_master LIMIT 1"):
            return 0
        if self._only("PRAGMA application_id") != APPLICATION:
            raise NotSaved(f"{self.file} is another program's database. Choose another with --db.")
        if (found := int(self._only("PRAGMA user_version"))) > FORMAT:
            raise NotSaved(f"{self.file} was written by a newer Punchboard. Upgrade this one.")
        return max(found, 1)

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise NotSaved(self._explained(error)) from error

    def _explained(self, error: sqlite3.Error) -> str:
        name = getattr(error, "sqlite_errorname", "")
        if name == "SQLITE_FULL":
            return _FULL
        if name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            return str(self._damaged())
        if name.startswith("SQLITE_IOERR"):
            return "The host's disk cannot be written, so this was not saved. It may be full."
        return f"{self.file.name} on the host cannot be used ({error}), so this was not saved."

    def _damaged(self) -> NotSaved:
        cure = "Put a backup in its place, or choose another with --db."
        return NotSaved(f"{self.file.name} is damaged, or is no database. {cure}")

    def _only(self, statement: str, *values: object) -> Any:
        if not (rows := self._run(statement, *values)):
            raise self._damaged()
        return rows[0][0]

    def _read(self, text: str, kind: type[T]) -> T:
        try:
            return json.decode(text, type=kind)
        except (DecodeError, TypeError):
            raise self._damaged() from None
