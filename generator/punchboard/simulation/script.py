"""What a worker process is told about a game, and the faults that it reports."""

from typing import Any, Literal

from msgspec import Struct

BotName = Literal["random", "greedy", "search"]
BOT_NAMES: tuple[BotName, ...] = ("random", "greedy", "search")

MOST_ANSWERS = 20_000
"""A play that is still going after this many rolls and choices is taken never to end."""


class PrintedRow(Struct, frozen=True):
    """One row of a component. For dice it is one kind of die, and its cells include `faces`."""

    cells: dict[str, Any]
    count: int
    entries: tuple[int, ...]
    """Its place among the component's entries. A die has one for each face."""


class Script(Struct, frozen=True, kw_only=True):
    """A trusted `play.py` and all that it can read. It can be stored as JSON."""

    file: str
    source: str
    highest_wins: bool = True
    components: dict[str, tuple[PrintedRow, ...]] = {}
    lookups: dict[str, Any] = {}


class Seating(Struct, frozen=True):
    """The players' names, by seat, and a value for every setting. Seat 0 starts."""

    names: tuple[str, ...]
    settings: dict[str, bool | int | float | str] = {}


def numbered_players(count: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(count))


class ScriptFault(Struct, frozen=True):
    """Something wrong in a script. `code` is a problem's code."""

    code: str
    message: str
    file: str = "play.py"
    line: int | None = None
    seed: int | None = None
    """The seed of the simulated play in which it happened."""


class ScriptFailed(BaseException):
    """Carries a fault out of the play in which it was found, past the script's own `except`."""

    def __init__(self, fault: ScriptFault) -> None:
        super().__init__(fault)
        self.fault = fault


class Misuse(BaseException):
    """The script asked for something impossible. Its own `except Exception` cannot hide this."""

    def __init__(self, message: str, code: str = "play-error") -> None:
        super().__init__(message)
        self.message, self.code = message, code


class Halt(BaseException):
    """Stops a script in mid-play, once whoever runs it has seen enough."""


class Endless(Halt):
    """The play has reached `MOST_ANSWERS`."""
