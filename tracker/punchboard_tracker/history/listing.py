"""Every table and every play without one, as rows to list and search."""

from datetime import datetime

from msgspec import Struct

from punchboard.names import key
from punchboard.play.stats.records import PlayRecord, PlaySource, record_of
from punchboard_tracker.history.stored_plays import with_rules
from punchboard_tracker.history.wording import outcome
from punchboard_tracker.new_table import code_meant
from punchboard_tracker.store import Store


class ListedPlay(Struct, frozen=True):
    code: str
    game: str
    name: str
    version: str
    players: tuple[str, ...]
    started: datetime
    standing: str
    """Who won, or how far the play is."""
    is_over: bool
    source: PlaySource


def listed_plays(store: Store, most: int = -1) -> list[ListedPlay]:
    """Return the newest first. `most` bounds the tables and the other plays, each apart."""
    tables = (record_of(one.play, [one.state], one.code) for one in store.tables(most=most))
    rows = [
        _row(one.record, one.rules.name, one.rules.turn_name, one.source)
        for one in (*tables, *with_rules(store, store.records(most=most)))
    ]
    return sorted(rows, key=lambda row: row.started, reverse=True)


def matching(rows: list[ListedPlay], typed: str) -> list[ListedPlay]:
    """Keep the row with this code, or else those that have each word somewhere."""
    code, words = code_meant(typed), [key(word) for word in typed.replace(",", " ").split()]

    def has_words(row: ListedPlay) -> bool:
        day = f"{row.started.astimezone():%Y-%m-%d %B}"
        text = key(" ".join((row.name, row.version, *row.players, day, row.standing, row.source)))
        return all(word in text for word in words)

    return [row for row in rows if row.code == code] or list(filter(has_words, rows))


def _row(record: PlayRecord, name: str, turn_name: str, source: PlaySource) -> ListedPlay:
    standings = {
        "finished": outcome(record),
        "playing": f"{turn_name} {record.turns}",
        "ending": f"{turn_name} {record.turns}",
    }
    return ListedPlay(
        code=record.code,
        game=record.game,
        name=name,
        version=record.version,
        players=tuple(player.name for player in record.players),
        started=record.started,
        standing=standings.get(record.status, record.status),
        is_over=source not in ("table", "screen") or record.status in ("finished", "abandoned"),
        source=source,
    )
