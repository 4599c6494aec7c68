"""Tables, log lines and games as the API shows them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from punchboard.play import dice
from punchboard.play.events import RollEvent
from punchboard.play.rules.model import Answer, Cells, Rules
from punchboard.play.rules.setup import resolve_settings
from punchboard.play.state import Play, Status
from punchboard.play.turns import coming
from punchboard.problems import Invalid
from punchboard_tracker.log import LogLine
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
    """Only a roll has `faces`, `results` and `sides`."""
    results: dict[str, str] | None = None
    sides: list[int] | None = None


class TableView(Struct, frozen=True, kw_only=True):
    code: str
    game: str
    version: str
    seq: int
    status: Status
    why: str
    ends_with: Literal["turn", "round"] | None
    turn: int
    round: int
    current: int | None
    next: int | None
    first: int
    settings: dict[str, Answer]
    table: Cells
    choices: Cells
    values: Cells
    players: list[PlayerView]
    winners: list[int]
    started: float
    round_started: float
    turn_started: float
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
    rules, setup, live = play.rules, play.setup, state.status in ("playing", "ending")
    shared = rules.by_kind(state.table)
    return TableView(
        code=table.code,
        game=rules.game,
        version=rules.version,
        seq=table.seq,
        status=state.status,
        why=state.why,
        ends_with=_ends_with(table),
        turn=state.turn,
        round=state.round,
        current=state.current,
        next=coming(play, state)[0] if live else None,
        first=setup.first,
        settings=setup.settings,
        table=shared.counters,
        choices=shared.choices,
        values=shared.values,
        players=[_player_view(table, seat) for seat in range(len(state.players))],
        winners=state.winners,
        started=setup.started,
        round_started=state.round_started,
        turn_started=state.turn_started,
        ended=state.ended,
        rematch=table.rematch,
        log=[line_view(play, line) for line in lines],
    )


def line_view(play: Play, line: LogLine) -> LineView:
    event = line.entry.event
    faces, results, sides = None, None, None
    if isinstance(event, RollEvent):
        faces, results, sides = line.entry.faces, dict[str, str](), list[int]()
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
    )


def _ends_with(table: StoredTable) -> Literal["turn", "round"] | None:
    moments = {table.play.rules.ends[place].at for place in table.state.ends}
    if table.state.status != "ending":
        return None
    return "turn" if "turn" in moments else "round"
