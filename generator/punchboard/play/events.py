"""What phones send, and the log entry that the server makes of it.

Both are stored as they are. An event's stored `type` comes from its class's name.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from punchboard.play.rules.model import LARGEST, Answer, CellValue
from punchboard.play.rules.spec import Outcome, Step

Rating = Annotated[int, Meta(ge=1, le=5)]
Turn = Annotated[int, Meta(ge=1, le=LARGEST)]


class _Event(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag=lambda name: name.removesuffix("Event").lower(),
):
    id: Annotated[str, Meta(min_length=1)]
    player: int | None = None


class _Change(_Event, frozen=True, kw_only=True):
    """`turn` and `round` are what the phone showed, in case the change arrives after their end."""

    turn: Turn | None = None
    round: Turn | None = None


class _TurnEnd(_Event, frozen=True, kw_only=True):
    """`current` is whose turn the phone showed, and `at` is when it was tapped."""

    turn: int
    current: int | None = None
    at: float | None = None


class AdjustEvent(_Change, frozen=True, kw_only=True):
    """With `round`, the points go on that line of the score sheet, and `by` can be 0."""

    counter: str
    by: Annotated[int, Meta(ge=-2 * LARGEST, le=2 * LARGEST)]


class ActionEvent(_Change, frozen=True, kw_only=True):
    name: str
    inputs: dict[str, Answer] = {}


class ChooseEvent(_Change, frozen=True, kw_only=True):
    """`was` is what the phone saw, so that a late choice overwrites no newer one."""

    name: str
    value: CellValue
    was: CellValue | UnsetType = UNSET


class RollEvent(_Event, frozen=True, kw_only=True):
    name: str = ""
    inputs: dict[str, Answer] = {}


class NextEvent(_TurnEnd, frozen=True, kw_only=True):
    """The turn is over."""


class PassEvent(_TurnEnd, frozen=True, kw_only=True):
    """The player whose turn it is takes no more in this round. Without turns, `player` says who."""


class OrderEvent(_Event, frozen=True, kw_only=True):
    """The seats play in this order from the next round on."""

    seats: tuple[int, ...]


class PauseEvent(_Event, frozen=True, kw_only=True):
    """Stops this turn's timer, or lets it run on. `at` is when it was tapped."""

    turn: int
    paused: bool
    at: float | None = None


class ResumeEvent(_Event, frozen=True, kw_only=True):
    """Takes back each triggered end whose condition no longer holds."""


class ReadyEvent(_Event, frozen=True, kw_only=True):
    """`player` has entered all their points. Once all have, the results are shown."""


class FinishEvent(_Event, frozen=True, kw_only=True):
    """With `step`, two phones that end the play at once do not skip the scoring."""

    step: Step | None = None
    result: Outcome | None = None
    winners: Annotated[tuple[int, ...], Meta(min_length=1)] | None = None


class AbandonEvent(_Event, frozen=True, kw_only=True):
    """If it is `careful`, it is refused once the play is finished."""

    careful: bool = False


class UndoEvent(_Event, frozen=True, kw_only=True):
    """If it is `careful`, it is refused where it would move later turns or change a result."""

    event: str
    careful: bool = False


class NoteEvent(_Event, frozen=True, kw_only=True):
    """`turn` is when it was written, for a note that waited in a phone's outbox."""

    text: str
    piece: str | None = None
    turn: Turn | None = None


class FeedbackEvent(_Event, frozen=True, kw_only=True):
    fun: Rating | None = None
    clarity: Rating | None = None
    length: Literal["short", "right", "long"] | None = None
    again: bool | None = None
    change: str = ""
    survey: dict[str, Answer] = {}
    """Answers to the game's own questions, by their names."""


Event = (
    AdjustEvent
    | ActionEvent
    | ChooseEvent
    | RollEvent
    | NextEvent
    | PassEvent
    | OrderEvent
    | PauseEvent
    | ResumeEvent
    | ReadyEvent
    | FinishEvent
    | AbandonEvent
    | UndoEvent
    | NoteEvent
    | FeedbackEvent
)


class LogEntry(Struct, frozen=True, omit_defaults=True):
    """An event with all that the server added, so that folding it again gives the same."""

    event: Event
    at: float
    """Seconds since 1970."""
    faces: tuple[str, ...] = ()
    """What a roll showed."""
    title: str = ""
    """The title of the piece that a note is about."""
