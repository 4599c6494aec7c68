"""Tables, log lines and games as the API shows them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from punchboard.names import key
from punchboard.play import dice
from punchboard.play.events import RollEvent, UndoEvent
from punchboard.play.lapsed_ends import without_lapsed_ends
from punchboard.play.rules.model import Answer, Cells, Rules
from punchboard.play.rules.setup import resolve_settings
from punchboard.play.rules.spec import Outcome
from punchboard.play.scoring import leaders, score_of
from punchboard.play.state import Play, Status
from punchboard.play.turns import coming, next_order
from punchboard.problems import Invalid
from punchboard_tracker.log import LogLine
from punchboard_tracker.log_text import verdict
from punchboard_tracker.refusals import Refused
from punchboard_tracker.store import StoredTable

LATEST_LINES = 12


class PlayerView(Struct, frozen=True, kw_only=True):
    name: str
    counters: Cells
    choices: Cells
    values: Cells
    score: int | float
    out: bool
    rank: int | None
    answered: bool
    team: str | None
    seconds: float
    turns: int
    extra_turns: int
    passed: int
    ready: bool


class TeamView(Struct, frozen=True):
    name: str
    seats: list[int]
    score: int | float


class LineView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    seq: int
    id: str
    type: str
    player: int | None
    turn: int
    at: float
    text: str
    undone: bool
    faces: tuple[str, ...] | None = None
    """Only a roll has `faces`, `results`, `sides` and the name of its `roll`."""
    results: dict[str, str] | None = None
    sides: list[int] | None = None
    roll: str | None = None
    undoes: str | None = None
    """The id of the event that an undo names."""


class TableView(Struct, frozen=True, kw_only=True):
    code: str
    game: str
    version: str
    seq: int
    status: Status
    why: str
    ends_with: Literal["turn", "round"] | None
    end_lapsed: bool
    """Whether a triggered end's condition no longer holds, so that it can be taken back."""
    result: Outcome | None
    verdict: str
    turn: int
    round: int
    current: int | None
    next: int | None
    order: tuple[int, ...]
    next_order: tuple[int, ...] | None
    """The next round's order as things stand. None if the rules cannot work it out."""
    rearranged: bool
    """Whether any round has had another order than the first."""
    by_hand: bool
    """Whether the table has set `next_order` itself."""
    first: int
    settings: dict[str, Answer]
    table: Cells
    choices: Cells
    values: Cells
    players: list[PlayerView]
    teams: list[TeamView]
    leaders: list[int]
    winners: list[int]
    started: float
    round_started: float
    turn_started: float
    paused_at: float | None
    paused_seconds: float
    seconds_played: float | None
    ended: float | None
    rematch: str | None
    log: list[LineView]


class OfferedGameView(Struct, frozen=True, kw_only=True):
    game: str
    name: str
    version: str
    about: str
    players: tuple[int, int]
    """The fewest and the most."""
    settings: dict[str, Answer]


def table_view(table: StoredTable, lines: Iterable[LogLine]) -> TableView:
    play, state = table.play, table.state
    rules, setup = play.rules, play.setup
    following, coming_order, lapsed = None, None, False
    # An expression that fails just now must not hide the table from those who can mend it.
    with suppress(Invalid):
        if state.is_live:
            lapsed = without_lapsed_ends(play, state) is not None
            following = coming(play, state)[0]
            coming_order = next_order(play, state)
    shared = rules.by_kind(state.table)
    return TableView(
        code=table.code,
        game=rules.game,
        version=rules.version,
        seq=table.seq,
        status=state.status,
        why=state.why,
        ends_with=_ends_with(table),
        end_lapsed=lapsed,
        result=state.result,
        verdict=verdict(play, state.winners, state.result) if state.status == "finished" else "",
        turn=state.turn,
        round=state.round,
        current=state.current,
        next=following,
        order=play.order_in(state),
        next_order=coming_order,
        rearranged=bool(state.order),
        by_hand=bool(state.next_order),
        first=setup.first,
        settings=setup.settings,
        table=shared.counters,
        choices=shared.choices,
        values=shared.values,
        players=[_player_view(table, seat) for seat in range(len(state.players))],
        teams=[
            TeamView(setup.teams[side[0]], side, score_of(state, side))
            for side in play.sides
            if setup.teams
        ],
        leaders=leaders(play, state),
        winners=state.winners,
        started=setup.started,
        round_started=state.round_started,
        turn_started=state.turn_started,
        paused_at=state.paused_at if state.is_live else None,
        paused_seconds=state.paused_seconds,
        seconds_played=play.seconds_played(state),
        ended=state.ended,
        rematch=table.rematch,
        log=[line_view(play, line) for line in lines],
    )


def line_view(play: Play, line: LogLine) -> LineView:
    event = line.entry.event
    faces, results, sides, roll = None, None, None, None
    if isinstance(event, RollEvent):
        faces, results, sides = line.entry.faces, dict[str, str](), list[int]()
        roll = key(event.name) or next(iter(play.rules.rolls))
        with suppress(Invalid, Refused):  # An undone roll may not fit the state beside it.
            results = dice.read_out(play, line.state, event, faces)
            sides = dice.shapes(play, line.state, event)
    return LineView(
        seq=line.seq,
        id=event.id,
        type=str(event.__struct_config__.tag),
        player=event.player,
        turn=line.turn,
        at=line.entry.at,
        text=line.words,
        undone=line.undone,
        faces=faces,
        results=results,
        sides=sides,
        roll=roll,
        undoes=event.event if isinstance(event, UndoEvent) else None,
    )


def game_view(rules: Rules) -> OfferedGameView:
    return OfferedGameView(
        game=rules.game,
        name=rules.name,
        version=rules.version,
        about=rules.about,
        players=(rules.fewest_players, rules.most_players),
        settings=resolve_settings(rules, rules.fewest_players, {}),
    )


def _player_view(table: StoredTable, seat: int) -> PlayerView:
    player = table.state.players[seat]
    held = table.play.rules.by_kind(player.cells)
    return PlayerView(
        name=table.play.setup.players[seat],
        counters=held.counters,
        choices=held.choices,
        values=held.values,
        score=player.score,
        out=player.out,
        rank=player.rank,
        answered=player.answered,
        team=teams[seat] if (teams := table.play.setup.teams) else None,
        seconds=player.seconds,
        turns=player.turns,
        extra_turns=player.extra_turns,
        passed=player.passed,
        ready=player.ready,
    )


def _ends_with(table: StoredTable) -> Literal["turn", "round"] | None:
    moments = {table.play.rules.ends[place].at for place in table.state.ends}
    if table.state.status != "ending":
        return None
    return "turn" if "turn" in moments else "round"
