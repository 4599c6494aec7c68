"""Each table as the history tells it. A `Record` is public: the API and `--json` give it out."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime

from msgspec import Struct

from punchboard.expressions.cells import show
from punchboard.play.rules.model import Answer, Cells, Field, Rules
from punchboard_tracker.play import events
from punchboard_tracker.play.state import Play, State, Status
from punchboard_tracker.store import Store, Table

Picks = dict[str, dict[str, int]]


class Player(Struct, frozen=True, kw_only=True):
    name: str
    order: int
    """From 1, the start player, in the direction of play."""
    score: int | float
    rank: int | None
    out: bool
    counters: Cells
    choices: Cells
    values: Cells
    picks: Picks
    """For each choice that lasts a turn or a round: how often each option was taken."""


class Note(Struct, frozen=True, kw_only=True):
    player: int | None
    turn: int
    text: str
    piece: str | None
    title: str


class Feedback(Struct, frozen=True, kw_only=True):
    player: int | None
    fun: int | None
    clarity: int | None
    length: str | None
    again: bool | None
    change: str


class Record(Struct, frozen=True, kw_only=True):
    code: str
    game: str
    version: str
    build: str | None
    settings: dict[str, Answer]
    status: Status
    started: datetime
    minutes: float | None
    turns: int
    rounds: int
    table: Cells
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    notes: tuple[Note, ...]
    feedback: tuple[Feedback, ...]


class Played(Struct, frozen=True):
    """A record, and the rules that its table was played under."""

    record: Record
    rules: Rules

    @property
    def counts(self) -> bool:
        return self.record.status == "finished"


def read_plays(store: Store, game: str | None = None) -> list[Played]:
    """The oldest first. A table that is still open is among them only if it has notes."""
    plays = [played(store, table) for table in reversed(store.tables(game))]
    return [
        one
        for one in plays
        if one.record.status in ("finished", "abandoned") or one.record.notes or one.record.feedback
    ]


def played(store: Store, table: Table) -> Played:
    rules, setup, state = table.play.rules, table.play.setup, table.state
    passing = any(map(is_passing, rules.fields.values()))
    picks = _picks(rules, turn_ends(store, table) if passing else [state])
    # A clock that was set back in mid-play must not make a length negative.
    minutes = None if state.ended is None else round(max(state.ended - setup.started, 0) / 60, 2)
    record = Record(
        code=table.code,
        game=rules.game,
        version=rules.version,
        build=table.build,
        settings=setup.settings,
        status=state.status,
        started=datetime.fromtimestamp(int(setup.started), UTC),
        minutes=minutes,
        turns=state.turn,
        rounds=state.round,
        table=state.table,
        players=tuple(_player(table.play, state, *each) for each in enumerate(picks)),
        winners=tuple(state.winners),
        notes=tuple(_notes(store, table.code)),
        feedback=_feedback(store, table.code),
    )
    return Played(record, rules)


def turn_ends(store: Store, table: Table) -> list[State]:
    """One state for each turn, as it ended. The last is the table as it stands."""
    return list({one.turn: one for one in (*store.turn_ends(table.code), table.state)}.values())


def is_passing(field: Field) -> bool:
    """Whether this is a choice that is made afresh each turn or round, as a role is."""
    return field.kind in ("choice", "flag") and field.lasts != "game"


def option_name(held: Answer) -> str:
    return ("yes" if held else "no") if isinstance(held, bool) else show(held)


def _player(play: Play, state: State, seat: int, picks: Picks) -> Player:
    held: dict[str, Cells] = {"counter": {}, "choice": {}, "value": {}}
    player = state.players[seat]
    for cell, value in player.cells.items():
        kind = play.rules.fields[cell.partition("[")[0]].kind
        held["choice" if kind == "flag" else kind][cell] = value
    return Player(
        name=play.setup.players[seat],
        order=(seat - play.setup.first) * (play.direction or 1) % len(state.players) + 1,
        score=player.score,
        rank=player.rank,
        out=player.out,
        counters=held["counter"],
        choices=held["choice"],
        values=held["value"],
        picks=picks,
    )


def _picks(rules: Rules, states: list[State]) -> list[Picks]:
    picks: list[Picks] = [{} for _ in states[0].players]
    for name, field in rules.fields.items():
        if not is_passing(field):
            continue
        spans = {one.round: one for one in states}.values() if field.lasts == "round" else states
        for cell in field.cells(name):
            taken = Counter(pick for state in spans for pick in _taken(field, cell, state))
            for (seat, option), times in sorted(taken.items()):
                picks[seat].setdefault(cell, {})[option] = times
    return picks


def _taken(field: Field, cell: str, state: State) -> Iterator[tuple[int, str]]:
    """The table's choice for one turn belongs to whoever's turn it is."""
    if field.owner == "player":
        held = [(seat, player.cells[cell]) for seat, player in enumerate(state.players)]
    elif field.lasts == "turn" and state.current is not None:
        held = [(state.current, state.table[cell])]
    else:
        held = []
    return ((seat, option_name(one)) for seat, one in held if one is not None and one is not False)


def _notes(store: Store, code: str) -> Iterator[Note]:
    for line in store.lines_of_type(code, "note"):
        if isinstance(note := line.entry.event, events.Note):
            text, title = note.text.strip(), line.entry.title
            yield Note(player=note.player, turn=line.turn, text=text, piece=note.piece, title=title)


def _feedback(store: Store, code: str) -> tuple[Feedback, ...]:
    """A player who answers twice counts once: each later answer replaces the earlier one."""
    forms: dict[int | str, Feedback] = {}
    for line in store.lines_of_type(code, "feedback"):
        if isinstance(form := line.entry.event, events.Feedback):
            who = form.id if form.player is None else form.player
            old = forms.get(who, form)
            changes = dict.fromkeys(filter(None, (old.change.strip(), form.change.strip())))
            forms[who] = Feedback(
                player=form.player,
                fun=form.fun or old.fun,
                clarity=form.clarity or old.clarity,
                length=form.length or old.length,
                again=old.again if form.again is None else form.again,
                change="\n".join(changes),
            )
    return tuple(forms.values())
