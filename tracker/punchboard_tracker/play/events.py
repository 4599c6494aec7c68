"""What phones send, and the entry that the server makes of it. Both are stored as they are."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from punchboard.play.rules.model import LARGEST, Answer, Held
from punchboard.play.rules.spec import Step

Rating = Annotated[int, Meta(ge=1, le=5)]
Turn = Annotated[int, Meta(ge=1, le=LARGEST)]


class _Event(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag=str.lower,
):
    id: Annotated[str, Meta(min_length=1)]
    player: int | None = None


class Adjust(_Event, frozen=True, kw_only=True):
    counter: str
    by: Annotated[int, Meta(ge=-2 * LARGEST, le=2 * LARGEST)]


class Action(_Event, frozen=True, kw_only=True):
    name: str
    inputs: dict[str, Answer] = {}


class Choose(_Event, frozen=True, kw_only=True):
    """`was` and `turn` say what the phone saw, so that a late choice overwrites no newer one."""

    name: str
    value: Held
    was: Held | UnsetType = UNSET
    turn: Turn | None = None


class Roll(_Event, frozen=True, kw_only=True):
    name: str = ""
    inputs: dict[str, Answer] = {}


class Next(_Event, frozen=True, kw_only=True):
    turn: int


class Finish(_Event, frozen=True, kw_only=True):
    """With `step`, two phones that end the play at once do not skip the scoring."""

    step: Step | None = None


class Abandon(_Event, frozen=True, kw_only=True):
    pass


class Undo(_Event, frozen=True, kw_only=True):
    event: str


class Note(_Event, frozen=True, kw_only=True):
    """`turn` is when it was written, for a note that waited in a phone's outbox."""

    text: str
    piece: str | None = None
    turn: Turn | None = None


class Feedback(_Event, frozen=True, kw_only=True):
    fun: Rating | None = None
    clarity: Rating | None = None
    length: Literal["short", "right", "long"] | None = None
    again: bool | None = None
    change: str = ""


Event = Adjust | Action | Choose | Roll | Next | Finish | Abandon | Undo | Note | Feedback


class Entry(Struct, frozen=True, omit_defaults=True):
    """An event with all that the server added, so that folding it again gives the same."""

    event: Event
    at: float
    """Seconds since 1970."""
    faces: tuple[str, ...] = ()
    """What a roll showed."""
    title: str = ""
    """Of a note's piece."""
