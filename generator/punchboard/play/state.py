"""A play before its first event, and as it stands after any. Stored, so additions need defaults."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, structs

from punchboard.expressions.cells import Scope
from punchboard.names import key
from punchboard.play.rules.model import DIRECTIONS, Answer, Cells, CellValue, FieldCell, Rules
from punchboard.play.rules.setup import fixed_scope
from punchboard.play.rules.spec import Outcome

Status = Literal["playing", "ending", "scoring", "finished", "abandoned"]


class PlaySetup(Struct, frozen=True, kw_only=True):
    players: tuple[str, ...]
    """Names, by seat, clockwise."""
    settings: dict[str, Answer]
    first: int
    started: float
    drawn: bool = False
    """Whether the start player was drawn at random."""
    teams: tuple[str, ...] = ()
    """Each seat's team, or nothing if each player is on their own."""
    timed: bool = False
    """Whether each player's time is kept. It is not known for a play that began without it."""
    waits: bool = False
    """Whether the clocks stand still at first, so that sitting down costs nobody their time."""


class PlayerState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    cells: Cells = {}
    """Counters, choices, flags and derived values, by `FieldCell.key`."""
    score: int | float = 0
    out: bool = False
    outlasted: int = 0
    """How many were out already when this player went out."""
    extra_turns: int = 0
    passed: int = 0
    """1 for the first to pass in this round, 2 for the second, and 0 before passing."""
    turns: int = 0
    seconds: float = 0
    """How long this player's `turns` took. The turn under way counts in neither."""
    ready: bool = False
    """Whether this player has entered all their points in the scoring step."""
    rank: int | None = None
    """From 1, once the play is finished. Tied players share one, and a lost play has none."""
    answered: bool = False
    """Whether this player has given feedback."""


class PlayState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    status: Status = "playing"
    turn: int = 1
    round: int = 1
    current: int | None = None
    order: tuple[int, ...] = ()
    """This round's seats, unless they are the first round's. Read it with `Play.order_in`."""
    next_order: tuple[int, ...] = ()
    """The next round's seats, if the table has set them by hand."""
    table: Cells = {}
    players: tuple[PlayerState, ...]
    ends: tuple[int, ...] = ()
    """The places in `Rules.ends` of those that are triggered."""
    why: str = ""
    result: Outcome | None = None
    named_winners: tuple[int, ...] = ()
    """The seats that the table said have won, whatever the scores say."""
    turn_started: float
    """Moved on by the length of each pause, so that the time since is the turn's own."""
    paused_at: float | None = None
    paused_seconds: float = 0
    """How long the pauses that are over took in all."""
    round_started: float
    ended: float | None = None
    """When play stopped: the scoring step is not part of a play's length."""

    @property
    def winners(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.rank == 1]

    @property
    def is_live(self) -> bool:
        """Whether turns are still being played."""
        return self.status in ("playing", "ending")

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")

    def cells(self, seat: int | None) -> Cells:
        return self.table if seat is None else self.players[seat].cells

    def value(self, cell: FieldCell) -> CellValue:
        return self.cells(cell.seat)[cell.key]

    def with_player(self, seat: int, player: PlayerState) -> "PlayState":
        players = (*self.players[:seat], player, *self.players[seat + 1 :])
        return structs.replace(self, players=players)

    def amount(self, cell: FieldCell) -> float:
        return float(self.value(cell) or 0)


class Play(Struct, frozen=True):
    """All that never changes at one table."""

    rules: Rules
    setup: PlaySetup

    @property
    def scope(self) -> Scope:
        return fixed_scope(self.rules, len(self.setup.players), self.setup.settings)

    @property
    def direction(self) -> int:
        """1 for clockwise, -1 for counterclockwise, 0 when nobody has a turn of their own."""
        turns = self.rules.turns
        return DIRECTIONS[turns if turns in DIRECTIONS else key(str(self.setup.settings[turns]))]

    @property
    def sides(self) -> list[list[int]]:
        """The seats of each team, or else each seat alone."""
        names: Sequence[object] = self.setup.teams or range(len(self.setup.players))
        return [[n for n, one in enumerate(names) if one == side] for side in dict.fromkeys(names)]

    def seconds_played(self, state: PlayState) -> float | None:
        """Return the length without the pauses, once play has stopped."""
        if state.ended is None:
            return None
        until = min(state.ended, state.paused_at or state.ended)
        # A clock that was set back in mid-play must not make a length negative.
        return max(until - self.setup.started - state.paused_seconds, 0)

    def order_in(self, state: PlayState) -> tuple[int, ...]:
        """Return the seats in the order of this round, with those that are out or have passed."""
        count, step = len(self.setup.players), self.direction or 1
        return state.order or tuple((self.setup.first + n * step) % count for n in range(count))
