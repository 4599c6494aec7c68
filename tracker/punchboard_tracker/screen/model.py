"""What is stored of a play on screen, and what phones may ask of it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from punchboard.play.rules.model import Answer
from punchboard.simulation.positions import PendingChoice, Position
from punchboard.simulation.script import Seating
from punchboard_tracker import limits

Strength = Literal["easy", "strong"]
Waiting = Literal["choice", "roll", "computer", "nothing"]


class NewScreenRequest(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str
    players: tuple[str, ...]
    computers: tuple[Strength | None, ...] = ()
    settings: dict[str, Answer | tuple[str, ...]] = {}
    first: int | Literal["random"] = 0
    rematch_of: str | None = None
    """The code of a play whose phones keep their players, and are invited to this one."""


class ScreenEvent(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=1, max_length=limits.ID_CHARACTERS)]
    type: Literal["answer", "roll", "continue", "undo", "abandon", "sit", "leave", "reload"]
    step: int | None = None
    """The step that the phone was showing, so that a late tap answers no later question."""
    seat: int | None = None
    option: int | None = None


class ScreenSeat(Struct, frozen=True):
    name: str
    computer: Strength | None = None
    phone: str = ""
    """The phone that has taken it. Until one has, the phone that set the table plays it."""
    undos: int = 0


class HeldAnswer(Struct, frozen=True):
    """An answer that waits for those of the others who choose at the same time."""

    seat: int
    option: int
    phone: str = ""


class UndoPoint(Struct, frozen=True):
    """A question that people answered, and how many answers and rolls had come before it."""

    seats: tuple[int, ...]
    answers: int
    rolls: int
    reveals: int


class TableRemark(Struct, frozen=True):
    """A line of the log that is not the script's, and that no undo takes away."""

    place: int
    """How many lines of the story come before it."""
    kind: Literal["undo", "table"]
    seat: int | None
    text: str


class ScreenPlay(Struct, frozen=True, kw_only=True):
    """The answers in `position` are the play. The rest of it is kept so that looking runs no code.

    A phone is named by a digest of its secret. Seat 0 starts.
    """

    code: str
    script: str
    """The digest of the copy of `play.py`, and of all that it reads, that this play runs."""
    seating: Seating
    seats: tuple[ScreenSeat, ...]
    host_phone: str
    seed: str
    position: Position
    roll_label: str
    """What the button that rolls says. Empty if the script only draws, which needs no button."""
    started: float
    ended: float | None = None
    abandoned: bool = False
    art: str | None = None
    """The digest of its `GameArt`. None until it is drawn."""
    seq: int = 0
    step: int = 0
    """Rises whenever the question changes. One secret answer of several does not change it."""
    rolls: int = 0
    reveals: int = 0
    """How many times secret choices have been shown."""
    held: tuple[HeldAnswer, ...] = ()
    undo_points: tuple[UndoPoint, ...] = ()
    remarks: tuple[TableRemark, ...] = ()
    fault: str = ""
    latest_events: tuple[ScreenEvent, ...] = ()
    rematch: str | None = None

    def is_played_by(self, seat: int, phone: str) -> bool:
        one = self.seats[seat]
        return not one.computer and (one.phone or self.host_phone) == phone

    def seats_of(self, phone: str) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self.is_played_by(seat, phone)]

    def has_a_say(self, phone: str) -> bool:
        return phone == self.host_phone or bool(self.seats_of(phone))

    @property
    def open_questions(self) -> list[PendingChoice]:
        answered = {one.seat for one in self.held}
        asked = () if self.abandoned else self.position.choices
        return [one for one in asked if one.seat not in answered]

    @property
    def waiting(self) -> Waiting:
        now = self.position
        if self.abandoned or now.waiting == "nothing":
            return "nothing"
        if now.waiting == "roll":
            by_hand = now.current is not None and not self.seats[now.current].computer
            return "roll" if by_hand and self.roll_label else "computer"
        is_computer = any(self.seats[one.seat].computer for one in self.open_questions)
        return "computer" if is_computer else "choice"
