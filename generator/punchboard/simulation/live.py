"""A script for a table to play on screen: the table keeps the answers, and this reads them."""

from collections.abc import Sequence

from punchboard.simulation.positions import Position
from punchboard.simulation.process import WorkerProcess
from punchboard.simulation.requests import BotRequest, PositionRequest
from punchboard.simulation.script import BotName, Script, Seating
from punchboard.simulation.worker import WAITING_SECONDS

_THINKING_SECONDS = 0.6
# Longer than the worker's own patience, since its report names the line. On a busy computer,
# the worker takes seconds to start.
_REPLY_SECONDS = 2 * WAITING_SECONDS + 4


class LiveScript:
    """Holds no play of its own, so tables and threads can share one. Close it when done.

    Every call returns, or raises `ScriptError`, within 20 seconds of its turn. The script runs
    in another process, which is started again after a fault.
    """

    def __init__(self, script: Script) -> None:
        self._worker = WorkerProcess(script)

    def position(self, seating: Seating, answers: Sequence[int]) -> Position:
        """Return where these answers lead."""
        return self._worker.ask(PositionRequest(seating, _checked(answers)), _REPLY_SECONDS)

    def after_rolling(self, seating: Seating, answers: Sequence[int], seed: str) -> Position:
        """Make the rolls and draws that are due, as far as the next choice or the next turn.

        The position's `answers` include them. One seed gives the same rolls after an undo.
        """
        return self._worker.ask(PositionRequest(seating, _checked(answers), seed), _REPLY_SECONDS)

    def bot_answer(
        self, seating: Seating, answers: Sequence[int], seat: int, bot: BotName, seed: str
    ) -> int:
        """Return a bot's answer for this seat, within a second. Secret answers are kept from it."""
        request = BotRequest(seating, _checked(answers), seat, bot, seed, _THINKING_SECONDS)
        answer = self._worker.ask(request, _REPLY_SECONDS)
        if answer is None:
            raise ValueError(f"Seat {seat} has nothing to choose.")
        return answer

    def close(self) -> None:
        self._worker.close()


def _checked(answers: Sequence[int]) -> tuple[int, ...]:
    if not all(type(answer) is int and answer >= 0 for answer in answers):
        raise ValueError("An answer is a place among the options, counted from 0.")
    return tuple(answers)
