"""A play before its first event, and as it stands after any. Stored, so additions need defaults."""

from typing import Literal

from msgspec import Struct

from punchboard.expressions.cells import Scope
from punchboard.names import key
from punchboard.play.rules.model import DIRECTIONS, Answer, Cells, CellValue, FieldCell, Rules
from punchboard.play.rules.setup import fixed_scope

Status = Literal["playing", "ending", "scoring", "finished", "abandoned"]


class PlaySetup(Struct, frozen=True, kw_only=True):
    players: tuple[str, ...]
    """Names, by seat, clockwise."""
    settings: dict[str, Answer]
    first: int
    started: float
    drawn: bool = False
    """Whether the start player was drawn at random."""


class PlayerState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    cells: Cells = {}
    """Counters, choices, flags and derived values, by `FieldCell.key`."""
    score: int | float = 0
    out: bool = False
    outlasted: int = 0
    """How many were out already when this player went out."""
    extra_turns: int = 0
    rank: int | None = None
    """From 1, once the play is finished. Tied players share one."""
    answered: bool = False
    """Whether this player has given feedback."""


class PlayState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    status: Status = "playing"
    turn: int = 1
    round: int = 1
    current: int | None = None
    table: Cells = {}
    players: tuple[PlayerState, ...]
    ends: tuple[int, ...] = ()
    """The places in `Rules.ends` of those that are triggered."""
    why: str = ""
    turn_started: float
    round_started: float
    ended: float | None = None
    """When play stopped: the scoring step is not part of a play's length."""

    @property
    def winners(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.rank == 1]

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")

    def cells(self, seat: int | None) -> Cells:
        return self.table if seat is None else self.players[seat].cells

    def value(self, cell: FieldCell) -> CellValue:
        return self.cells(cell.seat)[cell.key]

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
