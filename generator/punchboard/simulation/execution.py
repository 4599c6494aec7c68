"""Runs a script's `play` once, and turns whatever goes wrong into a fault with its line."""

import traceback
from collections.abc import Callable, Iterable
from numbers import Real
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from punchboard.problems import quoted
from punchboard.simulation.interface import DIVERGED, Answerer, GameInterface
from punchboard.simulation.mistakes import explained, unreadable
from punchboard.simulation.rows import plain_number, read_only
from punchboard.simulation.script import (
    MOST_ANSWERS,
    Endless,
    Halt,
    Misuse,
    Script,
    ScriptFailed,
    ScriptFault,
    Seating,
)

_LARGEST = 1e15


class CompiledScript:
    """A script that is ready to run any number of times, also from within one of its own runs."""

    def __init__(self, script: Script) -> None:
        self.script, self.folder = script, Path(script.file).parent
        self.lookups = read_only(script.lookups)
        self.running: GameInterface | None = None
        self.runs = 0
        self.steps = 0
        """How many answers all runs so far have taken: a measure of work that no clock affects."""
        self.seed: int | None = None
        """That of the simulated play in hand, for a fault to name."""
        try:
            self._code: CodeType = compile(script.source, script.file, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None)
            raise ScriptFailed(ScriptFault("play-error", unreadable(error), line=line)) from None

    def game(self, seating: Seating, answers: list[int], answerer: Answerer) -> GameInterface:
        return GameInterface(self.script, self.lookups, seating, answers, answerer)

    def run(self, game: GameInterface) -> Halt | None:
        """Return what stopped the play, or None if it ran to its end. Raises `ScriptFailed`."""
        halt = self.guarded(game, lambda: self._play(game))
        self.steps += game._used
        return halt

    def guarded(self, game: GameInterface, work: Callable[[], None]) -> Halt | None:
        """Do work that calls the script's own code."""
        outer, self.running = self.running, game
        self.runs += 1
        try:
            work()
        except Halt as halt:
            # Only an endless play needs its frames, and they would wait for the collector.
            return halt if isinstance(halt, Endless) else halt.with_traceback(None)
        except ScriptFailed:
            raise
        except BaseException as error:
            code = error.code if isinstance(error, Misuse) else "play-error"
            raise ScriptFailed(self.fault(code, explained(error), _frames(error))) from None
        finally:
            self.running = outer
        return None

    def _play(self, game: GameInterface) -> None:
        # The whole file runs afresh, so that a list at its top cannot carry over to a replay.
        names: dict[str, Any] = {"__name__": "play", "__file__": self.script.file}
        exec(self._code, names)
        if not callable(play := names.get("play")):
            raise Misuse('There is no function play. Begin the rules with "def play(game):".')
        if hasattr(play(game), "send"):
            raise Misuse("play must be an ordinary function. Take out yield and async.")
        if game._used < game._given:
            raise Misuse(DIVERGED, "own-randomness")

    def fault(
        self, code: str, message: str, frames: Iterable[tuple[FrameType, int]] = ()
    ) -> ScriptFault:
        """Return a fault at the last of these frames that is in the game's own files."""
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        file, line = own_place(places, self.folder)
        return ScriptFault(code, message, file, line, self.seed)

    def endless(self, halt: Endless) -> ScriptFault:
        message = (
            f"A play was still going here after {MOST_ANSWERS:,} rolls and choices. "
            "Check that the game can always end."
        )
        return self.fault("never-ends", message, _frames(halt))

    def scores(self, game: GameInterface) -> tuple[int | float, ...]:
        """Return the game's scores as plain numbers. Raises `ScriptFailed` if they are not."""
        try:
            scores = tuple([plain_amount(game.scores[seat]) for seat in game.seats])
            if len(game.scores) == len(scores):
                return scores
        except (ValueError, LookupError, TypeError, OverflowError):
            pass
        message = f"game.scores is {quoted(repr(game.scores))}. Keep one number for each seat."
        raise ScriptFailed(self.fault("play-error", message))


def plain_amount(value: Any) -> int | float:
    """Raises `ValueError` for anything that statistics cannot use."""
    if type(value) is int and -_LARGEST < value < _LARGEST:
        return value
    if not isinstance(value, Real) or not -_LARGEST < float(value) < _LARGEST:
        raise ValueError(value)
    return plain_number(float(value))


def own_place(places: Iterable[tuple[str, int]], folder: Path) -> tuple[str, int | None]:
    """Return the last of these files and lines that is a script beside game.yaml."""
    own = [(Path(file).name, line) for file, line in places if Path(file).parent == folder]
    return own[-1] if own else ("play.py", None)


def _frames(error: BaseException) -> Iterable[tuple[FrameType, int]]:
    return traceback.walk_tb(error.__traceback__)
