"""What a worker process can be asked to do. Each request is a value that knows how to do it."""

from typing import Protocol, TypeVar

from msgspec import Struct

from punchboard.simulation.bots import decide
from punchboard.simulation.execution import CompiledScript
from punchboard.simulation.matches import Lineup, ToldPlay, play_match, tell_match
from punchboard.simulation.outcomes import Outcome
from punchboard.simulation.positions import Position
from punchboard.simulation.script import BotName, ScriptFault, Seating
from punchboard.simulation.telling import ToldGame, position_of
from punchboard.simulation.totals import Totals

Reply = TypeVar("Reply", covariant=True)

# Large, so that runs from different seeds share no play. Prime, so that bots take every seat.
_SEED_STRIDE = 1_000_003
# The first plays are replayed as a check, and after them one in so many.
_CHECKED_FIRST = 8
_CHECKED_EVERY = 101


class WorkerRequest(Protocol[Reply]):
    def carry_out(self, script: CompiledScript) -> Reply: ...


def seed_of(first_seed: int, play: int) -> int:
    return first_seed + play * _SEED_STRIDE


class BatchRequest(Struct, frozen=True):
    lineup: Lineup
    first_seed: int
    plays: range

    def carry_out(self, script: CompiledScript) -> Totals:
        totals, outcomes = Totals(), dict[Outcome, int]()
        for play in self.plays:
            before, check = script.steps, play < _CHECKED_FIRST or play % _CHECKED_EVERY == 0
            result = play_match(script, self.lineup, seed_of(self.first_seed, play), [], check)
            if isinstance(result, ScriptFault):
                totals.add_unfinished(result, None if outcomes else script.steps - before)
            else:
                outcomes[result] = outcomes.get(result, 0) + 1
        totals.add(outcomes, script.script.highest_wins)
        return totals


class ReplayRequest(Struct, frozen=True):
    lineup: Lineup
    seed: int

    def carry_out(self, script: CompiledScript) -> ToldPlay:
        return tell_match(script, self.lineup, self.seed)


class PositionRequest(Struct, frozen=True):
    seating: Seating
    answers: tuple[int, ...]
    seed: str | None = None

    def carry_out(self, script: CompiledScript) -> Position:
        return position_of(script, ToldGame(script, self.seating, self.answers, self.seed))


class BotRequest(Struct, frozen=True):
    seating: Seating
    answers: tuple[int, ...]
    seat: int
    bot: BotName
    seed: str
    seconds: float

    def carry_out(self, script: CompiledScript) -> int | None:
        """Return the bot's answer, or None if its seat has nothing to choose."""
        game = ToldGame(script, self.seating, self.answers, None)
        if all(one.seat != self.seat for one in position_of(script, game).choices):
            return None
        decision = game._decisions[self.seat]
        seed = f"bot {self.seed} {len(decision.answers)} {self.seat}"
        return decide(script, self.bot, decision, seed, self.seconds)
