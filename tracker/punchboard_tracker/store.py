"""Tables and their logs in one SQLite file. Whatever a transaction wrote is on disk at its end."""

import hashlib
import secrets
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import DecodeError, Struct, json

from punchboard.play.events import LogEntry
from punchboard.play.rules import Rules
from punchboard.play.state import Play, PlaySetup, PlayState
from punchboard_tracker.log import LogLine
from punchboard_tracker.refusals import NotSaved

T = TypeVar("T")
FORMAT = 1
_APPLICATION = int.from_bytes(b"PnBd")
_SCHEMA = (
    "CREATE TABLE host (key TEXT NOT NULL)",
    "CREATE TABLE rules (digest TEXT PRIMARY KEY, rules TEXT NOT NULL)",
    "CREATE TABLE builds (game TEXT, build TEXT, pieces TEXT NOT NULL, PRIMARY KEY (game, build))",
    """CREATE TABLE tables (
        code TEXT PRIMARY KEY, game TEXT NOT NULL, build TEXT, rules TEXT NOT NULL REFERENCES rules,
        setup TEXT NOT NULL, opening TEXT NOT NULL, rematch TEXT)""",
    """CREATE TABLE lines (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, seq INTEGER NOT NULL,
        id TEXT NOT NULL, type TEXT NOT NULL, entry TEXT NOT NULL, state TEXT NOT NULL,
        turn INTEGER NOT NULL, words TEXT NOT NULL, undone INTEGER NOT NULL,
        PRIMARY KEY (code, seq), UNIQUE (code, id))""",
    "CREATE INDEX lines_by_type ON lines (code, type, seq)",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)
_TABLES = """
    SELECT t.code, t.rules, t.setup, t.build, t.rematch, coalesce(l.seq, 0),
        coalesce(l.state, t.opening)
    FROM tables t LEFT JOIN lines l
        ON l.code = t.code AND l.seq = (SELECT max(seq) FROM lines WHERE code = t.code)"""
_LINES = "SELECT seq, entry, state, turn, words, undone FROM lines WHERE code = ?"
_FULL = "The host's disk is full, so this was not saved. Free some space there and try again."


class StoredTable(Struct, frozen=True, kw_only=True):
    """A table as it stands. The game's slug and version are in `play.rules`."""

    code: str
    play: Play
    state: PlayState
    seq: int = 0
    build: str | None = None
    """The code of the printed pieces. None if the game has none, or they could not be drawn."""
    rematch: str | None = None


class PrintedPiece(Struct, frozen=True):
    """A printed piece that a note can name. Its picture is cached under its hash."""

    id: str
    title: str
    component: str
    hash: str
    kind: str = ""
    data: dict[str, str] = {}
    """Its row's cells, by which a note finds the piece after an edit. Phones never get them."""


def default_file() -> Path:
    from platformdirs import user_data_path

    return user_data_path("punchboard", appauthor=False) / "plays.sqlite3"


class Store:
    """Safe to share between threads. Every fault of the file or the disk raises `NotSaved`."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._lock = threading.RLock()
        self._rules = lru_cache(maxsize=64)(self._read_rules)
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

    def table(self, code: str) -> StoredTable | None:
        return next(map(self._table, self._run(f"{_TABLES} WHERE t.code = ?", code)), None)

    def tables(self, game: str | None = None, most: int = -1) -> list[StoredTable]:
        """Return the tables of one game or of all, the newest first."""
        query = f"{_TABLES} WHERE t.game = coalesce(?, t.game) ORDER BY t.rowid DESC LIMIT ?"
        return list(map(self._table, self._run(query, game, most)))

    def count_tables(self) -> int:
        return int(self._run("SELECT count(*) FROM tables")[0][0])

    def lines(self, code: str, start: int = 1, end: int | None = None) -> list[LogLine]:
        """Return the lines from one `seq` to another, with both ends and the undone ones."""
        query = f"{_LINES} AND seq BETWEEN ? AND ? ORDER BY seq"
        return list(map(self._line, self._run(query, code, start, 2**62 if end is None else end)))

    def lines_of_type(self, code: str, type: str) -> list[LogLine]:
        """Return the lines of one type, such as `note`, that are not undone."""
        query = f"{_LINES} AND type = ? AND NOT undone ORDER BY seq"
        return list(map(self._line, self._run(query, code, type)))

    def turn_ends(self, code: str) -> list[PlayState]:
        """Return the state just before each `next` that is not undone."""
        query = """
            SELECT coalesce(l.state, t.opening) FROM lines n JOIN tables t USING (code)
                LEFT JOIN lines l ON l.code = n.code AND l.seq = n.seq - 1
            WHERE n.code = ? AND n.type = 'next' AND NOT n.undone ORDER BY n.seq"""
        return [self._read(state, PlayState) for (state,) in self._run(query, code)]

    def games(self) -> list[str]:
        """The slug of each game that has a table, the last played first."""
        rows = self._run("SELECT game FROM tables GROUP BY game ORDER BY max(rowid) DESC")
        return [game for (game,) in rows]

    def line(self, code: str, id: str) -> LogLine | None:
        return next(map(self._line, self._run(f"{_LINES} AND id = ?", code, id)), None)

    def pieces(self, game: str, build: str | None) -> tuple[PrintedPiece, ...]:
        """Return the pieces of that build, or else those of the game's latest."""
        query = "SELECT pieces FROM builds WHERE game = ? ORDER BY build IS ? DESC, rowid DESC"
        rows = self._run(f"{query} LIMIT 1", game, build)
        return self._read(rows[0][0], tuple[PrintedPiece, ...]) if rows else ()

    def add_table(self, table: StoredTable) -> None:
        rules = _text(table.play.rules)
        digest = hashlib.sha256(rules.encode()).hexdigest()
        self._run("INSERT OR IGNORE INTO rules VALUES (?, ?)", digest, rules)
        game, setup, state = table.play.rules.game, _text(table.play.setup), _text(table.state)
        query = "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, NULL)"
        self._run(query, table.code, game, table.build, digest, setup, state)

    def delete_table(self, code: str) -> None:
        self._run("DELETE FROM tables WHERE code = ?", code)
        self._run("UPDATE tables SET rematch = NULL WHERE rematch = ?", code)

    def put_lines(self, code: str, lines: Iterable[LogLine]) -> None:
        """Add these lines, or replace those that an undo has folded again."""
        for line in lines:
            event = line.entry.event
            self._run(
                """INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (code, seq) DO UPDATE SET state = excluded.state, turn = excluded.turn,
                    words = excluded.words, undone = excluded.undone""",
                *(code, line.seq, event.id, event.__struct_config__.tag, _text(line.entry)),
                *(_text(line.state), line.turn, line.words, line.undone),
            )

    def put_build(self, game: str, build: str, pieces: tuple[PrintedPiece, ...]) -> None:
        self._run("INSERT OR REPLACE INTO builds VALUES (?, ?, ?)", game, build, _text(pieces))

    def set_build(self, code: str, build: str) -> None:
        self._run("UPDATE tables SET build = ? WHERE code = ?", build, code)

    def set_rematch(self, code: str, rematch: str) -> None:
        self._run("UPDATE tables SET rematch = ? WHERE code = ?", rematch, code)

    def _prepare(self) -> None:
        if not self._run("SELECT 1 FROM sqlite_master LIMIT 1"):
            self._run("PRAGMA journal_mode = WAL")
            with self.transaction():
                # Another process may have been quicker.
                if not self._run("SELECT 1 FROM sqlite_master LIMIT 1"):
                    for statement in _SCHEMA:
                        self._run(statement)
                    self._run("INSERT INTO host VALUES (?)", secrets.token_urlsafe(16))
        if self._run("PRAGMA application_id")[0][0] != _APPLICATION:
            raise NotSaved(f"{self.file} is another program's database. Choose another with --db.")
        if self._run("PRAGMA user_version")[0][0] > FORMAT:
            raise NotSaved(f"{self.file} was written by a newer Punchboard. Upgrade this one.")
        for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            self._run(f"PRAGMA {setting}")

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

    def _read_rules(self, digest: str) -> Rules:
        return self._read(self._only("SELECT rules FROM rules WHERE digest = ?", digest), Rules)

    def _table(self, row: Any) -> StoredTable:
        code, digest, setup, build, rematch, seq, state = row
        play = Play(self._rules(digest), self._read(setup, PlaySetup))
        state = self._read(state, PlayState)
        return StoredTable(code=code, play=play, state=state, seq=seq, build=build, rematch=rematch)

    def _line(self, row: Any) -> LogLine:
        seq, entry, state, turn, words, undone = row
        entry, state = self._read(entry, LogEntry), self._read(state, PlayState)
        return LogLine(
            seq=seq, entry=entry, state=state, turn=turn, words=words, undone=bool(undone)
        )


def _text(value: object) -> str:
    return json.encode(value).decode()
