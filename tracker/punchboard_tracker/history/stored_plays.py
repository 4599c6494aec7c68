"""Reads the database's tables into records."""

from collections.abc import Iterator

from punchboard.play import events
from punchboard.play.state import PlayState
from punchboard.play.stats.records import (
    FeedbackRecord,
    NoteRecord,
    RecordedPlay,
    is_picked_afresh,
    record_of,
)
from punchboard_tracker.store import Store, StoredTable


def read_plays(store: Store, game: str | None = None) -> list[RecordedPlay]:
    """Return the plays, oldest first. An open table is among them only if it has notes."""
    plays = [read_play(store, table) for table in reversed(store.tables(game))]
    return [
        one
        for one in plays
        if one.record.status in ("finished", "abandoned") or one.record.notes or one.record.feedback
    ]


def read_play(store: Store, table: StoredTable) -> RecordedPlay:
    has_picks = any(map(is_picked_afresh, table.play.rules.fields.values()))
    states = turn_ends(store, table) if has_picks else [table.state]
    notes, feedback = tuple(_notes(store, table.code)), _feedback(store, table.code)
    return record_of(table.play, states, table.code, table.build, notes, feedback)


def turn_ends(store: Store, table: StoredTable) -> list[PlayState]:
    """Return one state for each turn, as it ended. The last is the table as it stands."""
    return list({one.turn: one for one in (*store.turn_ends(table.code), table.state)}.values())


def _notes(store: Store, code: str) -> Iterator[NoteRecord]:
    for line in store.lines_of_type(code, "note"):
        if isinstance(note := line.entry.event, events.NoteEvent):
            text, title = note.text.strip(), line.entry.title
            yield NoteRecord(
                player=note.player, turn=line.turn, text=text, piece=note.piece, title=title
            )


def _feedback(store: Store, code: str) -> tuple[FeedbackRecord, ...]:
    """A player who answers twice counts once: each later answer replaces the earlier one."""
    forms: dict[int | str, FeedbackRecord] = {}
    for line in store.lines_of_type(code, "feedback"):
        if isinstance(form := line.entry.event, events.FeedbackEvent):
            who = form.id if form.player is None else form.player
            old = forms.get(who, form)
            changes = dict.fromkeys(filter(None, (old.change.strip(), form.change.strip())))
            forms[who] = FeedbackRecord(
                player=form.player,
                fun=form.fun or old.fun,
                clarity=form.clarity or old.clarity,
                length=form.length or old.length,
                again=old.again if form.again is None else form.again,
                change="\n".join(changes),
            )
    return tuple(forms.values())
