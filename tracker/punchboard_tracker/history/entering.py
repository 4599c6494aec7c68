"""Makes a record of a play that was finished with no tracker at the table."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import combinations
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from punchboard.play.changes import as_choice
from punchboard.play.events import Rating
from punchboard.play.refusals import as_refusals
from punchboard.play.rules import Rules
from punchboard.play.rules.model import LARGEST, Answer, Cells, Field
from punchboard.play.rules.questions import tidy
from punchboard.play.rules.spec import Outcome
from punchboard.play.rules.survey import checked_answers
from punchboard.play.scoring import ranks_of
from punchboard.play.state import Play
from punchboard.play.stats.records import FeedbackRecord, NoteRecord, PlayerRecord, PlayRecord
from punchboard.problems import quoted
from punchboard_tracker import limits
from punchboard_tracker.any_game import ANY
from punchboard_tracker.new_table import NewTableRequest, new_play
from punchboard_tracker.refusals import Malformed, Refused
from punchboard_tracker.store import Store, StoredRecord

_Short = Annotated[str, Meta(max_length=limits.NAME_CHARACTERS)]
_Words = Annotated[str, Meta(max_length=limits.NOTE_CHARACTERS)]


class EnteredAnswers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    fun: Rating | None = None
    clarity: Rating | None = None
    length: Literal["short", "right", "long"] | None = None
    again: bool | None = None
    change: _Words = ""
    survey: dict[str, int | _Words] = {}


class EnteredPlayer(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    score: Annotated[float, Meta(ge=-LARGEST, le=LARGEST)] = 0
    team: _Short = ""
    choices: dict[str, str] = {}
    answers: EnteredAnswers = EnteredAnswers()


class EnteredPlay(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    code: str
    """The page brings it, so that a form that is sent twice makes one play."""
    game: str
    players: tuple[EnteredPlayer, ...]
    started: Annotated[datetime, Meta(tz=True)]
    version: _Short = ""
    settings: dict[str, Answer] = {}
    first: int | None = None
    winners: tuple[int, ...] = ()
    """If there are none, and no result, the scores decide."""
    result: Outcome | None = None
    minutes: Annotated[float, Meta(gt=0, le=100_000)] | None = None
    note: _Words = ""


def lasting_choices(rules: Rules) -> dict[str, Field]:
    """Return what a player picks for a whole play, such as a faction, and so may recall."""
    return {
        name: field
        for name, field in rules.fields.items()
        if (field.kind, field.owner, field.lasts) == ("choice", "player", "game")
        and not (field.hidden or field.per)
    }


def enter_play(store: Store, rules: Rules, entered: EnteredPlay) -> None:
    stored = _as_record(rules, entered)
    with store.transaction():
        earlier = store.record(entered.code)
        if store.table(entered.code) or (earlier and earlier.source != "entered"):
            raise Refused("Another play has this code. Load the page again.")
        if not earlier and store.count_records() >= limits.RECORDS:
            most = f"{limits.RECORDS:,} entered and imported plays"
            raise Refused(f"A database holds {most}. Delete some, or use another --db.")
        store.put_record(stored)


def _as_record(rules: Rules, entered: EnteredPlay) -> StoredRecord:
    if not re.fullmatch("[0-9A-HJKMNP-TV-Z]{10}", entered.code):
        raise Malformed("This form's code is faulty. Load the page again.")
    if not datetime(1971, 1, 1, tzinfo=UTC) < entered.started < datetime.now(UTC) + timedelta(1):
        raise Malformed("That day is still to come, or too long ago. Check the year.")
    play = _as_play(rules, entered)
    ranks, direction = _ranks(play, entered), play.direction or 1
    players = tuple(
        PlayerRecord(
            name=play.setup.players[seat],
            order=None
            if entered.first is None
            else (seat - entered.first) * direction % len(entered.players) + 1,
            score=tidy(one.score),
            rank=ranks[seat],
            team=play.setup.teams[seat] if play.setup.teams else None,
            choices=_choices(play, one),
        )
        for seat, one in enumerate(entered.players)
    )
    _check_unique(play.rules, players)
    note = NoteRecord(player=None, turn=None, text=entered.note.strip(), piece=None, title="")
    record = PlayRecord(
        code=entered.code,
        game=rules.game,
        name=play.rules.name,
        version=entered.version.strip(),
        settings=play.setup.settings,
        started=entered.started.astimezone(UTC).replace(microsecond=0),
        minutes=entered.minutes,
        turns=None,
        rounds=None,
        players=players,
        winners=tuple(seat for seat, rank in enumerate(ranks) if rank == 1),
        result=entered.result,
        notes=(note,) if note.text else (),
        feedback=tuple(_feedback(play, entered)),
    )
    return StoredRecord(record, play.rules, "entered")


def _as_play(rules: Rules, entered: EnteredPlay) -> Play:
    """Check the names, teams and settings as those of a new table are."""
    teams = tuple(one.team for one in entered.players)
    # So that it is grouped with the plays that were tracked as co-operative.
    together = {"together": True} if rules.game == ANY and entered.result else {}
    wanted = NewTableRequest(
        game=rules.game,
        players=tuple(one.name for one in entered.players),
        teams=teams if any(teams) else (),
        settings={**entered.settings, **together},
        first=entered.first or 0,
    )
    play = new_play(rules, wanted, 0, Random())
    if play.rules.is_cooperative and not entered.result:
        raise Malformed("Say whether the table won or lost.")
    return play


def _ranks(play: Play, entered: EnteredPlay) -> list[int | None]:
    """Rank the named winners first, and then each team, or each player without one, by score."""
    seats, sides = range(len(entered.players)), play.sides
    if not set(entered.winners) <= set(seats):
        raise Malformed(f"The seats in this play are 0 to {len(seats) - 1}.")
    if entered.result:
        return [1 if entered.result == "won" else None for _ in seats]
    sign = 1 if play.rules.wins == "highest" else -1
    totals = [tidy(sign * sum(entered.players[seat].score for seat in side)) for side in sides]
    named = [any(seat in entered.winners for seat in side) for side in sides]
    ranks = ranks_of([(1, 0) if won else (0, n) for won, n in zip(named, totals, strict=True)])
    rank_of = {seat: rank for side, rank in zip(sides, ranks, strict=True) for seat in side}
    return [rank_of[seat] for seat in seats]


def _feedback(play: Play, entered: EnteredPlay) -> Iterator[FeedbackRecord]:
    """Yield the form of each player who answered anything."""
    for seat, player in enumerate(entered.players):
        with as_refusals():
            survey = checked_answers(play.rules.survey, player.answers.survey)
        given = structs.replace(player.answers, change=player.answers.change.strip(), survey=survey)
        if given != EnteredAnswers():
            yield FeedbackRecord(player=seat, **structs.asdict(given))


def _check_unique(rules: Rules, players: tuple[PlayerRecord, ...]) -> None:
    for one, other in combinations(players, 2):
        for name, choice in one.choices.items():
            if rules.fields[name].unique and other.choices.get(name) == choice:
                what = f"{rules.fields[name].look.label}: {choice}"
                raise Malformed(f"{one.name} and {other.name} cannot both have {what}. Change one.")


def _choices(play: Play, player: EnteredPlayer) -> Cells:
    fields = lasting_choices(play.rules)
    if unknown := next((name for name in player.choices if name not in fields), None):
        raise Malformed(f"{play.rules.name} has no choice {quoted(unknown)}.")
    with as_refusals():
        return {name: as_choice(fields[name], one) for name, one in player.choices.items() if one}
