"""What phones send, and the log entry that the server makes of it.

Both are stored as they are. An event's stored `type` comes from its class's name.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from punchboard.play.rules.model import LARGEST, Answer, CellValue
from punchboard.play.rules.spec import Step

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


class AdjustEvent(_Event, frozen=True, kw_only=True):
    counter: str
    by: Annotated[int, Meta(ge=-2 * LARGEST, le=2 * LARGEST)]


class ActionEvent(_Event, frozen=True, kw_only=True):
    name: str
    inputs: dict[str, Answer] = {}


class ChooseEvent(_Event, frozen=True, kw_only=True):
    """`was` and `turn` say what the phone saw, so that a late choice overwrites no newer one."""

    name: str
    value: CellValue
    was: CellValue | UnsetType = UNSET
    turn: Turn | None = None


class RollEvent(_Event, frozen=True, kw_only=True):
    name: str = ""
    inputs: dict[str, Answer] = {}


class NextEvent(_Event, frozen=True, kw_only=True):
    turn: int


class FinishEvent(_Event, frozen=True, kw_only=True):
    """With `step`, two phones that end the play at once do not skip the scoring."""

    step: Step | None = None


class AbandonEvent(_Event, frozen=True, kw_only=True):
    pass


class UndoEvent(_Event, frozen=True, kw_only=True):
    event: str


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
