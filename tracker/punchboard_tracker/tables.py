"""The tables of one server: each event is checked, folded and saved before anyone hears of it."""

import time
from collections.abc import Callable
from random import SystemRandom

from msgspec import json

from punchboard.play import dice
from punchboard.play.events import (
    Event,
    FeedbackEvent,
    LogEntry,
    NoteEvent,
    PassEvent,
    RollEvent,
    UndoEvent,
)
from punchboard.play.fold import opening
from punchboard.play.refusals import as_refusals
from punchboard.play.rules import Rules
from punchboard_tracker import limits
from punchboard_tracker.any_game import ANY
from punchboard_tracker.log import LogLine, lines_after_undo, new_line
from punchboard_tracker.new_table import NewTableRequest, code_meant, new_code, new_play
from punchboard_tracker.refusals import Malformed, NotFound, Refused, TooLarge
from punchboard_tracker.store import PrintedPiece, Store, StoredTable

NO_TABLE = "There is no table with that code. Check it with the host."


class Tables:
    """`changed` is called with a table's code once a change to it is on disk."""

    def __init__(self, store: Store, changed: Callable[[str], None]) -> None:
        self._store, self._changed, self._chance = store, changed, SystemRandom()

    def get(self, code: str) -> StoredTable:
        if table := self._store.table(code):
            return table
        raise NotFound(NO_TABLE)

    def create(self, rules: Rules, wanted: NewTableRequest) -> StoredTable:
        play = new_play(rules, wanted, _now(), self._chance)
        table = StoredTable(code=new_code(), play=play, state=opening(play))
        earlier = code_meant(wanted.rematch_of or "")
        with self._store.transaction():
            if self._store.count_tables() >= limits.TABLES:
                most = f"{limits.TABLES:,} tables"
                raise Refused(f"This database has its {most}. Delete some, or use another --db.")
            self._store.add_table(table)
            if earlier:
                self._store.set_rematch(self.get(earlier).code, table.code)
        if earlier:
            self._changed(earlier)
        return table

    def delete(self, code: str) -> None:
        with self._store.transaction():
            table = self.get(code)
            inviting = [one.code for one in self._store.tables() if one.rematch == table.code]
            self._store.delete_table(table.code)
        for changed in (code, *inviting):
            self._changed(changed)

    def record_build(
        self, table: StoredTable, build: str, pieces: tuple[PrintedPiece, ...]
    ) -> None:
        with self._store.transaction():
            self._store.put_build(table.play.rules.game, build, pieces)
            self._store.set_build(table.code, build)

    def pieces(self, table: StoredTable) -> tuple[PrintedPiece, ...]:
        return self._store.pieces(table.play.rules.game, table.build)

    def submit(self, code: str, event: Event) -> None:
        _check_size(event)
        with self._store.transaction():
            table = self.get(code)
            if known := self._store.line(code, event.id):
                if _canonical(known.entry.event) != _canonical(event):
                    raise Refused("Another event has this id already. Give each its own.")
                return
            if table.seq >= limits.EVENTS:
                raise Refused(f"This table has its {limits.EVENTS:,} entries. Start another.")
            self._store.put_lines(code, self._lines_for(table, event))
        self._changed(code)

    def _lines_for(self, table: StoredTable, event: Event) -> list[LogLine]:
        rules = table.play.rules
        if isinstance(event, UndoEvent):
            return self._undone(table, event)
        if isinstance(event, PassEvent) and not rules.passing and rules.game != ANY:
            raise Malformed("This game has no passing. End the turn with next.")
        faces: tuple[str, ...] = ()
        title = ""
        if isinstance(event, RollEvent):
            with as_refusals():
                faces = dice.throw(table.play, table.state, event, self._chance)
        if isinstance(event, NoteEvent) and event.piece:
            title = next((one.title for one in self.pieces(table) if one.id == event.piece), "")
        return [
            new_line(table.play, table.state, table.seq + 1, LogEntry(event, _now(), faces, title))
        ]

    def _undone(self, table: StoredTable, event: UndoEvent) -> list[LogLine]:
        first = self._store.line(table.code, event.event)
        if first and isinstance(first.entry.event, UndoEvent):
            first = self._store.line(table.code, first.entry.event.event)
        if first is None:
            raise Refused("The log has no such entry, so there is nothing to undo.")
        lines = self._store.lines(table.code, first.seq - 1)
        before = lines.pop(0).state if first.seq > 1 else opening(table.play)
        return lines_after_undo(table.play, before, lines, LogEntry(event, _now()))


def _now() -> float:
    return round(time.time(), 3)


def _canonical(event: Event) -> bytes:
    return json.encode(event, order="deterministic")


def _check_size(event: Event) -> None:
    texts = {"An event's id": (event.id, limits.ID_CHARACTERS)}
    if isinstance(event, NoteEvent):
        texts["A note"] = event.text, limits.NOTE_CHARACTERS
        texts["A piece's id"] = event.piece or "", limits.PIECE_CHARACTERS
    if isinstance(event, FeedbackEvent):
        longest = max(event.change, *map(str, event.survey.values()), "", key=len)
        texts["An answer"] = longest, limits.NOTE_CHARACTERS
    for what, (text, most) in texts.items():
        if len(text) > most:
            raise TooLarge(f"{what} can have {most:,} characters. Shorten it.")
