"""A play as a person follows it: the story so far, the board, and what is asked next."""

from typing import Literal

from msgspec import Struct


class StoryLine(Struct, frozen=True):
    kind: Literal["turn", "roll", "draw", "choice", "score", "said", "printed"]
    """A `draw` may be of a hidden card, so its `text` is for `--replay` and not for a table."""
    seat: int | None
    """None if it is about nobody. What is `said` or `printed` is then a whole line."""
    text: str
    """What follows the player's name, such as "rolls 5". For a turn, it is the turn's number."""
    after: int
    """How many answers had been used, which tells the lines that an answer has added."""


class PlacedPiece(Struct, frozen=True, kw_only=True):
    """Where one piece stands. On one space, later pieces lie on top of earlier ones."""

    id: str
    """The same for this piece throughout a play."""
    component: str
    entry: int
    """Its place among the component's entries. For a die, that of the face on top."""
    name: str
    space: str
    """A space of the board. Any other name, such as "Home", is a place beside the board."""
    seat: int | None = None
    flipped: bool = False
    note: str = ""


class BoardPosition(Struct, frozen=True):
    component: str
    pieces: tuple[PlacedPiece, ...]


class OfferedOption(Struct, frozen=True):
    """One option. On a board it may mean a piece (by its `id`), a space, or both: a move."""

    label: str
    piece: str | None = None
    space: str | None = None


class PendingChoice(Struct, frozen=True):
    """A question to one player, whose answer is a place in `options`, from 0."""

    seat: int
    question: str
    options: tuple[OfferedOption, ...]
    secret: bool


class Position(Struct, frozen=True, kw_only=True):
    answers: tuple[int, ...]
    """Those that were given, and any rolls that were asked for."""
    waiting: Literal["choice", "roll", "nothing"]
    """`nothing` means that the play is over, and `roll` covers a draw too."""
    choices: tuple[PendingChoice, ...] = ()
    """Several when players choose together. Their answers are added in this order."""
    current: int | None
    """Whose turn it is."""
    turns: int
    rounds: int
    scores: tuple[int | float, ...]
    counters: tuple[dict[str, int | float], ...]
    picks: tuple[dict[str, dict[str, int]], ...]
    story: tuple[StoryLine, ...]
    board: BoardPosition | None = None
