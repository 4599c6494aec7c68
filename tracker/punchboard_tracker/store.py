"""What the database holds: tables and their logs, plays without a log, and joined histories."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct, json, structs

from punchboard.play.events import LogEntry
from punchboard.play.rules import Rules
from punchboard.play.state import Play, PlaySetup, PlayState
from punchboard.play.stats.records import PlayRecord, PlaySource
from punchboard.user_folders import data_folder
from punchboard_tracker.database import Database
from punchboard_tracker.log import LogLine

# A row keeps the game that it was played as. This gives the history that it belongs to now.
_HISTORY = "coalesce((SELECT history FROM joined WHERE joined.game = t.game), t.game)"
_TABLES = f"""
    SELECT t.code, {_HISTORY}, t.rules, t.setup, t.build, t.rematch, coalesce(l.seq, 0),
        coalesce(l.state, t.opening)
    FROM tables t LEFT JOIN lines l
        ON l.code = t.code AND l.seq = (SELECT max(seq) FROM lines WHERE code = t.code)"""
_RECORDS = f"SELECT {_HISTORY}, t.rules, t.source, t.record FROM records t"
_OF_A_GAME = f"WHERE ?1 IS NULL OR {_HISTORY} = ?1"
_LINES = "SELECT seq, entry, state, turn, words, undone FROM lines WHERE code = ?"


class StoredTable(Struct, frozen=True, kw_only=True):
    """A table as it stands. `play.rules.game` is the history that it is in now."""

    code: str
    play: Play
    state: PlayState
    seq: int = 0
    build: str | None = None
    """The code of the printed pieces. None if the game has none, or they could not be drawn."""
    rematch: str | None = None


class StoredRecord(Struct, frozen=True):
    """A play that no table here tracked. An imported one has no rules if its game is unknown."""

    record: PlayRecord
    rules: Rules | None
    source: PlaySource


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
    return data_folder() / "plays.sqlite3"


class Store(Database):
    """Wherever a game is asked for, the games that were joined to it are meant too."""

    def __init__(self, file: Path, *, only_to_read: bool = False) -> None:
        self._rules = lru_cache(maxsize=64)(self._read_rules)
        super().__init__(file, only_to_read=only_to_read)

    def table(self, code: str) -> StoredTable | None:
        return next(map(self._table, self._run(f"{_TABLES} WHERE t.code = ?", code)), None)

    def tables(self, game: str | None = None, most: int = -1) -> list[StoredTable]:
        """Return the tables of one game or of all, the newest first."""
        query = f"{_TABLES} {_OF_A_GAME} ORDER BY t.rowid DESC LIMIT ?2"
        return list(map(self._table, self._run(query, game and self.history_of(game), most)))

    def record(self, code: str) -> StoredRecord | None:
        return next(map(self._record, self._run(f"{_RECORDS} WHERE t.code = ?", code)), None)

    def records(self, game: str | None = None, most: int = -1) -> list[StoredRecord]:
        """Return the plays without a log, of one game or of all, the last added first."""
        query = f"{_RECORDS} {_OF_A_GAME} ORDER BY t.rowid DESC LIMIT ?2"
        return list(map(self._record, self._run(query, game and self.history_of(game), most)))

    def count_records(self) -> int:
        return int(self._only("SELECT count(*) FROM records"))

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
        """Return the state just before each `next` or `pass` that is not undone."""
        query = """
            SELECT coalesce(l.state, t.opening) FROM lines n JOIN tables t USING (code)
                LEFT JOIN lines l ON l.code = n.code AND l.seq = n.seq - 1
            WHERE n.code = ? AND n.type IN ('next', 'pass') AND NOT n.undone ORDER BY n.seq"""
        return [self._read(state, PlayState) for (state,) in self._run(query, code)]

    def games(self) -> list[str]:
        """Return each history, the last played first, and then those that have no table."""
        query = f"SELECT {_HISTORY} FROM {{}} t GROUP BY 1 ORDER BY max(t.rowid) DESC"
        rows = (row for kind in ("tables", "records") for row in self._run(query.format(kind)))
        return list(dict.fromkeys(game for (game,) in rows))

    def history_of(self, game: str) -> str:
        """Return the game that this one was joined to, or else itself."""
        rows = self._run("SELECT history FROM joined WHERE game = ?", game)
        return str(rows[0][0]) if rows else game

    def joined_to(self, history: str) -> list[str]:
        rows = self._run("SELECT game FROM joined WHERE history = ? ORDER BY rowid", history)
        return [game for (game,) in rows]

    def line(self, code: str, id: str) -> LogLine | None:
        return next(map(self._line, self._run(f"{_LINES} AND id = ?", code, id)), None)

    def pieces(self, game: str, build: str | None) -> tuple[PrintedPiece, ...]:
        """Return the pieces of that build, or else those of the game's latest."""
        query = f"""SELECT pieces FROM builds t WHERE {_HISTORY} = ?1 OR build = ?2
            ORDER BY build IS ?2 DESC, {_HISTORY} = ?1 DESC, rowid DESC LIMIT 1"""
        rows = self._run(query, self.history_of(game), build)
        return self._read(rows[0][0], tuple[PrintedPiece, ...]) if rows else ()

    def pieces_of_build(self, build: str | None) -> tuple[PrintedPiece, ...]:
        rows = self._run("SELECT pieces FROM builds WHERE build = ? ORDER BY rowid DESC", build)
        return self._read(rows[0][0], tuple[PrintedPiece, ...]) if rows else ()

    def add_table(self, table: StoredTable) -> None:
        digest = self._put_rules(table.play.rules)
        game, setup, state = table.play.rules.game, _text(table.play.setup), _text(table.state)
        query = "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, NULL)"
        self._run(query, table.code, game, table.build, digest, setup, state)

    def put_record(self, stored: StoredRecord) -> None:
        record, digest = stored.record, self._put_rules(stored.rules) if stored.rules else None
        query = "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?)"
        self._run(query, record.code, record.game, digest, stored.source, _text(record))

    def delete_record(self, code: str) -> None:
        self._run("DELETE FROM records WHERE code = ?", code)
        self._run("DELETE FROM screen_plays WHERE code = ?", code)

    def screen_play(self, code: str) -> str | None:
        """Return a play on screen as JSON. Its record, under the same code, has its rules."""
        rows = self._run("SELECT play FROM screen_plays WHERE code = ?", code)
        return str(rows[0][0]) if rows else None

    def put_screen_play(self, code: str, play: str) -> None:
        self._run("INSERT OR REPLACE INTO screen_plays VALUES (?, ?)", code, play)

    def screen_file(self, digest: str) -> bytes | None:
        rows = self._run("SELECT content FROM screen_files WHERE digest = ?", digest)
        return bytes(rows[0][0]) if rows else None

    def put_screen_file(self, digest: str, content: bytes) -> None:
        self._run("INSERT OR IGNORE INTO screen_files VALUES (?, ?)", digest, content)

    def join(self, game: str, history: str) -> None:
        """Put this game's history and that one together, under the name of that one."""
        for head in {self.history_of(game), self.history_of(history)} - {history}:
            self._run("UPDATE joined SET history = ? WHERE history = ?", history, head)
            self._run("INSERT INTO joined VALUES (?, ?)", head, history)
        self.separate(history)

    def separate(self, game: str) -> None:
        self._run("DELETE FROM joined WHERE game = ?", game)

    def move_to_id(self, slug: str, id: str) -> None:
        """Give a game that has gained an id the plays that were kept under its name's slug."""
        moved = False
        for kind in ("tables", "records"):
            for (digest,) in self._run(f"SELECT DISTINCT rules FROM {kind} WHERE game = ?", slug):
                if digest is None or not self._rules(digest).slug:
                    query = f"UPDATE {kind} SET game = ? WHERE game = ? AND rules IS ?"
                    self._run(query, id, slug, digest)
                    moved = True
        if moved:
            for game in {self.history_of(slug), *self.joined_to(self.history_of(slug))} - {slug}:
                self.separate(slug)
                self.separate(game)
                self.join(game, id)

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

    def _put_rules(self, rules: Rules) -> str:
        text = _text(rules)
        digest = hashlib.sha256(text.encode()).hexdigest()
        self._run("INSERT OR IGNORE INTO rules VALUES (?, ?)", digest, text)
        return digest

    def _read_rules(self, digest: str, game: str = "") -> Rules:
        rules = self._read(self._only("SELECT rules FROM rules WHERE digest = ?", digest), Rules)
        return structs.replace(rules, game=game or rules.game)

    def _record(self, row: Any) -> StoredRecord:
        game, digest, source, text = row
        record = structs.replace(self._read(text, PlayRecord), game=game)
        return StoredRecord(record, self._rules(digest, game) if digest else None, source)

    def _table(self, row: Any) -> StoredTable:
        code, game, digest, setup, build, rematch, seq, state = row
        play = Play(self._rules(digest, game), self._read(setup, PlaySetup))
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


@contextmanager
def store_to_read(file: Path) -> Iterator[Store | None]:
    """Open a database without changing it. Give None if there is none, and never make one."""
    if not file.is_file() or not file.stat().st_size:
        yield None
        return
    with closing(Store(file, only_to_read=True)) as store:
        yield store
