"""What an event did, as values. Whoever tells of a play puts them into words."""

from msgspec import Struct

from punchboard.play.rules.model import Answer, CellValue, FieldCell
from punchboard.play.rules.spec import Outcome
from punchboard.play.state import Status


class ActionTaken(Struct, frozen=True):
    label: str
    inputs: dict[str, Answer]


class CellChanged(Struct, frozen=True):
    cell: FieldCell
    old: CellValue
    new: CellValue


class DiceRolled(Struct, frozen=True):
    label: str
    faces: tuple[str, ...]
    results: dict[str, str]


class TurnBegan(Struct, frozen=True):
    turn: int
    seat: int | None
    again: bool
    """Whether the same seat had the turn before."""


class PlayerPassed(Struct, frozen=True):
    seat: int


class OrderSet(Struct, frozen=True):
    """The table set the next round's order by hand."""

    seats: tuple[int, ...]


class TimerSwitched(Struct, frozen=True):
    paused: bool


class EndTakenBack(Struct, frozen=True):
    """A triggered end no longer counts."""


class PlayerReady(Struct, frozen=True):
    seat: int


class ResultCorrected(Struct, frozen=True):
    """The table named the winners or the result of a play that was finished already."""


class LastTurnEnded(Struct, frozen=True):
    turn: int


class EndedByHand(Struct, frozen=True):
    """The table stopped the play, and no rule did."""


class ScoringClosed(Struct, frozen=True):
    """The scoring step is over."""


class PlayAbandoned(Struct, frozen=True):
    """The table gave the play up."""


class NoteAdded(Struct, frozen=True):
    text: str
    piece: str
    """The title or id of the piece that it is about, if any."""


class FeedbackGiven(Struct, frozen=True):
    seat: int | None


class OutChanged(Struct, frozen=True):
    """A player went out, or came back in."""

    seat: int
    out: bool


class EndMet(Struct, frozen=True):
    why: str


class StatusChanged(Struct, frozen=True):
    """The status changed, or else who won."""

    status: Status
    winners: tuple[int, ...]
    result: Outcome | None = None


Consequence = OutChanged | EndMet | StatusChanged
"""What any kind of event can bring about. These come last among an event's facts."""
Fact = (
    ActionTaken
    | CellChanged
    | DiceRolled
    | TurnBegan
    | PlayerPassed
    | OrderSet
    | TimerSwitched
    | EndTakenBack
    | PlayerReady
    | ResultCorrected
    | LastTurnEnded
    | EndedByHand
    | ScoringClosed
    | PlayAbandoned
    | NoteAdded
    | FeedbackGiven
    | Consequence
)
