"""Keeps a play on screen in the database, together with its record in the history."""

import gzip
import hashlib
import zlib
from datetime import UTC, datetime
from functools import lru_cache
from typing import TypeVar

from msgspec import DecodeError, Struct, json, structs

from punchboard.play.rules import Rules
from punchboard.play.state import Status
from punchboard.play.stats.records import PlayRecord, scored_record
from punchboard.simulation.script import Script
from punchboard_tracker.refusals import NotFound, NotSaved
from punchboard_tracker.screen.art import DrawnArt, GameArt
from punchboard_tracker.screen.model import ScreenPlay
from punchboard_tracker.store import Store, StoredRecord
from punchboard_tracker.tables import NO_TABLE

T = TypeVar("T")
_DAMAGED = "This play is damaged in the database. Delete it, or put a backup in its place."


class ScreenTable(Struct, frozen=True):
    play: ScreenPlay
    rules: Rules


def record_on_screen(table: ScreenTable) -> PlayRecord:
    play, now = table.play, table.play.position
    scored = scored_record(
        table.rules, play.seating.settings, now.scores, now.turns, now.rounds, code=play.code
    ).record
    is_over = now.waiting == "nothing"
    status: Status = "abandoned" if play.abandoned else "finished" if is_over else "playing"
    players = tuple(
        structs.replace(
            player,
            name=seat.name,
            computer=seat.computer,
            rank=player.rank if is_over else None,
            counters={**counters, **({"moves_taken_back": seat.undos} if seat.undos else {})},
            picks=picks,
        )
        for player, seat, counters, picks in zip(
            scored.players, play.seats, now.counters, now.picks, strict=True
        )
    )
    return structs.replace(
        scored,
        on_screen=True,
        status=status,
        started=datetime.fromtimestamp(int(play.started), UTC),
        minutes=None if play.ended is None else round(max(play.ended - play.started, 0) / 60, 2),
        players=players,
        winners=scored.winners if is_over else (),
    )


class ScreenStore:
    """Scripts and pictures are kept by their digests, so that plays share them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.art = lru_cache(maxsize=8)(lambda digest: self._read(digest, GameArt))

    def find(self, code: str) -> ScreenTable | None:
        text, stored = self._store.screen_play(code), self._store.record(code)
        if text is None or stored is None or stored.rules is None:
            return None
        try:
            return ScreenTable(json.decode(text, type=ScreenPlay), stored.rules)
        except DecodeError:
            raise NotSaved(_DAMAGED) from None

    def get(self, code: str) -> ScreenTable:
        if table := self.find(code):
            return table
        raise NotFound(NO_TABLE)

    def put(self, table: ScreenTable) -> None:
        """Call this within a transaction."""
        self._store.put_record(StoredRecord(record_on_screen(table), table.rules, "screen"))
        self._store.put_screen_play(table.play.code, json.encode(table.play).decode())

    def script(self, digest: str) -> Script:
        return self._read(digest, Script)

    def keep(self, content: bytes) -> str:
        digest = hashlib.sha256(content).hexdigest()
        self._store.put_screen_file(digest, gzip.compress(content, 6))
        return digest

    def keep_art(self, drawn: DrawnArt) -> str:
        with self._store.transaction():
            for picture in drawn.pictures.values():
                self.keep(picture.encode())
            return self.keep(json.encode(drawn.art))

    def content(self, digest: str) -> bytes:
        try:
            return gzip.decompress(self._store.screen_file(digest) or b"damaged")
        except (OSError, EOFError, zlib.error):
            raise NotSaved(_DAMAGED) from None

    def _read(self, digest: str, kind: type[T]) -> T:
        try:
            return json.decode(self.content(digest), type=kind)
        except DecodeError:
            raise NotSaved(_DAMAGED) from None
