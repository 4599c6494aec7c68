"""A game's playtest notes, for the preview to show beside their pieces."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, repeat
from pathlib import Path

from msgspec import to_builtins

from punchboard.play.stats.records import PlayRecord
from punchboard.problems import Invalid
from punchboard_tracker.history.stored_plays import read_play, records_of, tables_of
from punchboard_tracker.refusals import NotSaved
from punchboard_tracker.store import Store, StoredTable, default_file, store_to_read

_PiecesOf = Callable[[str | None], Sequence[dict[str, object]]]


def piece_notes(game: str, db: Path | None = None, slug: str = "") -> list[dict[str, object]]:
    """Return every note that was not undone, from plays in any state, here or imported.

    `slug` is that of the name of a game that has an id. With no database there are no notes.
    """
    try:
        with store_to_read(db or default_file()) as store:
            if store is None:
                return []
            # Another group's build may never have been played here.
            printed = cache(lambda build: to_builtins(store.pieces_of_build(build)))
            tables, records = tables_of(store, game, slug), records_of(store, game, slug)
            return [
                *(note for table in tables for note in _notes(store, table, printed)),
                *(note for one in records for note in _recorded_notes(one.record, printed)),
            ]
    except NotSaved as failure:
        raise Invalid(str(failure), "unreadable") from None


def _notes(store: Store, table: StoredTable, printed_in: _PiecesOf) -> Iterator[dict[str, object]]:
    if lines := store.lines_of_type(table.code, "note"):
        times = [line.entry.at for line in lines]
        yield from _recorded_notes(read_play(store, table).record, printed_in, times)


def _recorded_notes(
    record: PlayRecord, printed_in: _PiecesOf, times: Sequence[float] = ()
) -> Iterator[dict[str, object]]:
    """A play without a log has no `times` for its notes, and so they take that of its start."""
    printed = printed_in(record.build) if record.notes else ()
    looks = {piece["id"]: piece["hash"] for piece in printed}
    for note, at in zip(
        record.notes, chain(times, repeat(record.started.timestamp())), strict=False
    ):
        yield {
            "text": note.text,
            "at": at,
            "piece": note.piece,
            "title": note.title,
            "look": looks.get(note.piece or ""),
            "player": "" if note.player is None else record.players[note.player].name,
            "turn": note.turn,
            "version": record.version,
            "build": record.build,
            "printed": printed,
        }
