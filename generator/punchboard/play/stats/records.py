"""What the statistics know of a play. A `PlayRecord` is public: the API and `--json` give it out.

`record_of` makes one from a tracked play's states, and `scored_record` from final scores alone.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from punchboard.expressions.cells import show
from punchboard.play.rules.model import Answer, Cells, Field, Rules
from punchboard.play.rules.spec import Outcome
from punchboard.play.scoring import ranks_of
from punchboard.play.state import Play, PlayState, Status

Picks = dict[str, dict[str, int]]
PlaySource = Literal["table", "entered", "imported", "screen"]


class PlayerRecord(Struct, frozen=True, kw_only=True, gc=False):
    name: str
    order: int | None
    """The place in the first round. The start player's is 1. None if nobody recalled it."""
    score: int | float
    rank: int | None
    out: bool = False
    team: str | None = None
    seconds: float | None = None
    """How long this player's turns took in all."""
    counters: Cells = {}
    choices: Cells = {}
    values: Cells = {}
    picks: Picks = {}
    """For each choice that lasts a turn or a round: how often each option was taken."""
    computer: str | None = None
    """How strong the computer was, if it played this seat on screen."""


class NoteRecord(Struct, frozen=True, kw_only=True):
    player: int | None
    turn: int | None
    text: str
    piece: str | None
    title: str


class FeedbackRecord(Struct, frozen=True, kw_only=True):
    player: int | None
    fun: int | None
    clarity: int | None
    length: str | None
    again: bool | None
    change: str
    survey: dict[str, Answer] = {}


class PlayRecord(Struct, frozen=True, kw_only=True, gc=False):
    code: str
    game: str
    name: str = ""
    """What the game was called then."""
    version: str
    build: str | None = None
    settings: dict[str, Answer]
    status: Status = "finished"
    started: datetime = datetime.fromtimestamp(0, UTC)
    minutes: float | None = None
    turns: int | None
    rounds: int | None
    table: Cells = {}
    players: tuple[PlayerRecord, ...]
    winners: tuple[int, ...]
    result: Outcome | None = None
    """Only a play that the whole table wins or loses has one."""
    notes: tuple[NoteRecord, ...] = ()
    feedback: tuple[FeedbackRecord, ...] = ()
    on_screen: bool = False
    """Whether `play.py` ran the rules, with no printed pieces."""

    @property
    def medium(self) -> str:
        """Nothing for a play with printed pieces. Plays are compared only within one medium."""
        if not self.on_screen:
            return ""
        return "On screen" + " with the computer" * any(one.computer for one in self.players)

    @property
    def sides(self) -> list[list[int]]:
        """The seats of each team, or of each player who is in none."""
        found: dict[str | int, list[int]] = {}
        for seat, player in enumerate(self.players):
            found.setdefault(player.team or seat, []).append(seat)
        return list(found.values())

    @property
    def is_contest(self) -> bool:
        """Whether the players played against each other, so that a share of the wins is fair."""
        return self.result is None and len(self.sides) > 1

    @property
    def has_scores(self) -> bool:
        """Whether the scores mean anything. Many co-operative games keep none."""
        return self.status == "finished" and (
            self.result is None or any(player.score for player in self.players)
        )

    def side_score(self, seats: Sequence[int]) -> int | float:
        return sum(self.players[seat].score for seat in seats)


class RecordedPlay(Struct, frozen=True, gc=False):
    """A record, and the rules that its table was played under."""

    record: PlayRecord
    rules: Rules
    source: PlaySource = "table"

    @property
    def counts(self) -> bool:
        return self.record.status == "finished"


def record_of(
    play: Play,
    turn_ends: Sequence[PlayState],
    code: str = "",
    build: str | None = None,
    notes: tuple[NoteRecord, ...] = (),
    feedback: tuple[FeedbackRecord, ...] = (),
) -> RecordedPlay:
    """Record a play from its state at the end of each turn.

    The last state is enough unless the game has a choice that `is_picked_afresh`.
    """
    rules, setup, state = play.rules, play.setup, turn_ends[-1]
    picks = _picks(rules, turn_ends)
    seconds = play.seconds_played(state)
    record = PlayRecord(
        code=code,
        game=rules.game,
        name=rules.name,
        version=rules.version,
        build=build,
        settings=setup.settings,
        status=state.status,
        started=datetime.fromtimestamp(int(setup.started), UTC),
        minutes=None if seconds is None else round(seconds / 60, 2),
        turns=state.turn,
        rounds=state.round,
        table=state.table,
        players=tuple(_player(play, state, *each) for each in enumerate(picks)),
        winners=tuple(state.winners),
        result=state.result if state.status == "finished" else None,
        notes=notes,
        feedback=feedback,
    )
    return RecordedPlay(record, rules)


def scored_record(
    rules: Rules,
    settings: Mapping[str, Answer],
    scores: Sequence[int | float],
    turns: int,
    rounds: int = 1,
    counters: Sequence[Cells] = (),
    code: str = "",
) -> RecordedPlay:
    """Record a finished play that no table tracked. Seat 0 started, and `counters` are by seat."""
    sign = 1 if rules.wins == "highest" else -1
    ranks = ranks_of([(sign * score,) for score in scores])
    players = tuple(
        PlayerRecord(
            name=f"Player {seat + 1}",
            order=seat + 1,
            score=score,
            rank=ranks[seat],
            counters=counters[seat] if counters else {},
        )
        for seat, score in enumerate(scores)
    )
    record = PlayRecord(
        code=code,
        game=rules.game,
        name=rules.name,
        version=rules.version,
        settings=dict(settings),
        turns=turns,
        rounds=rounds,
        players=players,
        winners=tuple(seat for seat, rank in enumerate(ranks) if rank == 1),
    )
    return RecordedPlay(record, rules)


def is_picked_afresh(field: Field) -> bool:
    """Whether this is a choice that is made afresh each turn or round, as a role is."""
    return field.kind in ("choice", "flag") and field.lasts != "game"


def label_for(name: str) -> str:
    """Return a label for a field or a question of which only the name is known."""
    return name[:1].upper() + name[1:].replace("_", " ")


def option_name(held: Answer) -> str:
    return ("yes" if held else "no") if isinstance(held, bool) else show(held)


def _player(play: Play, state: PlayState, seat: int, picks: Picks) -> PlayerRecord:
    player = state.players[seat]
    held = play.rules.by_kind(player.cells)
    return PlayerRecord(
        name=play.setup.players[seat],
        order=(seat - play.setup.first) * (play.direction or 1) % len(state.players) + 1,
        score=player.score,
        rank=player.rank,
        out=player.out,
        team=play.setup.teams[seat] if play.setup.teams else None,
        seconds=round(float(player.seconds), 1) if play.setup.timed and play.direction else None,
        counters=held.counters,
        choices=held.choices,
        values=held.values,
        picks=picks,
    )


def _picks(rules: Rules, states: Sequence[PlayState]) -> list[Picks]:
    picks: list[Picks] = [{} for _ in states[0].players]
    for name, field in rules.fields.items():
        if not is_picked_afresh(field):
            continue
        spans = {one.round: one for one in states}.values() if field.lasts == "round" else states
        for cell in (one.key for one in field.cells(name)):
            taken = Counter(pick for state in spans for pick in _taken(field, cell, state))
            for (seat, option), times in sorted(taken.items()):
                picks[seat].setdefault(cell, {})[option] = times
    return picks


def _taken(field: Field, cell: str, state: PlayState) -> Iterator[tuple[int, str]]:
    """The table's choice for one turn belongs to whoever's turn it is."""
    if field.owner == "player":
        held = [(seat, player.cells[cell]) for seat, player in enumerate(state.players)]
    elif field.lasts == "turn" and state.current is not None:
        held = [(state.current, state.table[cell])]
    else:
        held = []
    return ((seat, option_name(one)) for seat, one in held if one is not None and one is not False)
