"""How one simulated play came out."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from punchboard.problems import quoted
from punchboard.simulation.execution import CompiledScript, plain_amount
from punchboard.simulation.interface import GameInterface
from punchboard.simulation.script import BotName, ScriptFailed

Counted = tuple[tuple[int, str, str, int | float], ...]
"""Each of these is a seat, a name, an option or nothing, and the total."""


class Outcome(Struct, frozen=True, gc=False):
    """Equal outcomes are common, and are added up together."""

    bots: tuple[BotName, ...]
    scores: tuple[int | float, ...]
    turns: int
    rounds: int
    counted: Counted
    order: tuple[int, ...]
    """The seats, in the order of their first turns."""


def outcome_of(script: CompiledScript, game: GameInterface, bots: tuple[BotName, ...]) -> Outcome:
    counted = []
    for (seat, name, option), total in game._tallies.items():
        try:
            counted.append((int(seat), str(name), option, plain_amount(total)))
        except ValueError:
            message = f"The count of {quoted(str(name))} is not a usable number. Check its by=."
            raise ScriptFailed(script.fault("play-error", message)) from None
    rounds, order = _rounds_and_order(tuple(game._turns), len(game.seats))
    return Outcome(bots, script.scores(game), len(game._turns), rounds, tuple(counted), order)


# Most plays of a game have one of a few sequences of turns.
@lru_cache(maxsize=64)
def _rounds_and_order(turns: tuple[int | None, ...], players: int) -> tuple[int, tuple[int, ...]]:
    own = [int(seat) for seat in turns if seat is not None]
    rounds = _rounds(own) if own and players > 1 else len(turns)
    return rounds, tuple(dict.fromkeys([*own, *range(players)]))


def _rounds(turns: Sequence[int]) -> int:
    """A round begins when someone has a second turn, unless it follows straight on their first."""
    rounds, played, last = 1, set[int](), -1
    for seat in turns:
        if seat in played and seat != last:
            rounds += 1
            played.clear()
        played.add(last := seat)
    return rounds


def by_seat(
    counted: Counted, players: int
) -> tuple[tuple[dict[str, int | float], ...], tuple[dict[str, dict[str, int]], ...]]:
    """Return each seat's counters, and how often it took each option of each choice."""
    counters = tuple(dict[str, int | float]() for _ in range(players))
    picks = tuple(dict[str, dict[str, int]]() for _ in range(players))
    for seat, name, option, total in counted:
        if option:
            picks[seat].setdefault(name, {})[option] = round(total)
        else:
            counters[seat][name] = total
    return counters, picks
