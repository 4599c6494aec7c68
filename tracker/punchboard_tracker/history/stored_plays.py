"""Reads the database's plays into records, whether a table tracked them or not."""

from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import structs

from punchboard.play import events
from punchboard.play.rules import Rules
from punchboard.play.rules.survey import checked_answers
from punchboard.play.state import Play, PlayState
from punchboard.play.stats.records import (
    FeedbackRecord,
    NoteRecord,
    RecordedPlay,
    is_picked_afresh,
    record_of,
)
from punchboard_tracker.history.imported_surveys import with_questions
from punchboard_tracker.store import Store, StoredRecord, StoredTable


def read_plays(store: Store, game: str | None = None, slug: str = "") -> list[RecordedPlay]:
    """Return the plays, oldest first. An open table is among them only if it has notes.

    `slug` is that of the name of a game that has an id, under which its earlier plays may lie.
    """
    plays = [read_play(store, table) for table in reversed(tables_of(store, game, slug))]
    if records := with_rules(store, records_of(store, game, slug)[::-1]):
        plays = sorted(plays + records, key=lambda one: one.record.started)
    return [
        one
        for one in plays
        if one.record.status in ("finished", "abandoned") or one.record.notes or one.record.feedback
    ]


def tables_of(store: Store, game: str | None, slug: str = "") -> list[StoredTable]:
    """Return a game's tables, the newest first, and those from before it had an id."""
    tables = store.tables(game)
    if game and _lies_apart(store, game, slug):
        for table in (one for one in store.tables(slug) if not one.play.rules.slug):
            rules = structs.replace(table.play.rules, game=store.history_of(game))
            tables.append(structs.replace(table, play=Play(rules, table.play.setup)))
    return tables


def records_of(store: Store, game: str | None, slug: str = "") -> list[StoredRecord]:
    records = store.records(game)
    if game and _lies_apart(store, game, slug):
        for one in (one for one in store.records(slug) if not (one.rules and one.rules.slug)):
            record = structs.replace(one.record, game=store.history_of(game))
            records.append(structs.replace(one, record=record))
    return records


def with_rules(store: Store, records: Iterable[StoredRecord]) -> list[RecordedPlay]:
    """A play that came without rules takes its labels from the game's latest table, if any."""

    @cache
    def stand_in(game: str, name: str) -> Rules:
        latest = store.tables(game, most=1)
        return latest[0].play.rules if latest else Rules(game=game, name=name or game)

    def rules_of(one: StoredRecord) -> Rules:
        if one.rules and (one.rules.fields or one.source != "imported"):
            return one.rules
        # All that an imported play can have brought is its questions.
        rules = stand_in(one.record.game, one.record.name)
        return with_questions(rules, one.rules.survey) if one.rules else rules

    return [RecordedPlay(one.record, rules_of(one), one.source) for one in records]


def read_play(store: Store, table: StoredTable) -> RecordedPlay:
    has_picks = any(map(is_picked_afresh, table.play.rules.fields.values()))
    states = turn_ends(store, table) if has_picks else [table.state]
    notes, feedback = tuple(_notes(store, table.code)), _feedback(store, table)
    return record_of(table.play, states, table.code, table.build, notes, feedback)


def turn_ends(store: Store, table: StoredTable) -> list[PlayState]:
    """Return one state for each turn, as it ended. The last is the table as it stands."""
    return list({one.turn: one for one in (*store.turn_ends(table.code), table.state)}.values())


def _lies_apart(store: Store, game: str, slug: str) -> bool:
    return bool(slug) and store.history_of(slug) != store.history_of(game)


def _notes(store: Store, code: str) -> Iterator[NoteRecord]:
    for line in store.lines_of_type(code, "note"):
        if isinstance(note := line.entry.event, events.NoteEvent):
            text, title = note.text.strip(), line.entry.title
            yield NoteRecord(
                player=note.player, turn=line.turn, text=text, piece=note.piece, title=title
            )


def _feedback(store: Store, table: StoredTable) -> tuple[FeedbackRecord, ...]:
    """A player who answers twice counts once: each later answer replaces the earlier one."""
    forms: dict[int | str, FeedbackRecord] = {}
    survey = table.play.rules.survey
    for line in store.lines_of_type(table.code, "feedback"):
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
                survey=checked_answers(survey, old.survey) | checked_answers(survey, form.survey),
            )
    return tuple(forms.values())
