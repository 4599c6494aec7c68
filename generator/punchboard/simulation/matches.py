"""One play between bots, from its seed."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from punchboard.simulation.bots import Decision, decide, place_among, worth_weighing
from punchboard.simulation.execution import CompiledScript
from punchboard.simulation.interface import DIVERGED, GameInterface
from punchboard.simulation.outcomes import Outcome, outcome_of
from punchboard.simulation.positions import StoryLine
from punchboard.simulation.script import BotName, Endless, ScriptFailed, ScriptFault, Seating
from punchboard.simulation.telling import ToldGame, run_told, story_of


class Lineup(Struct, frozen=True):
    """Who plays. `bots` has one for each seat, and moves round by one seat from seed to seed."""

    seating: Seating
    bots: tuple[BotName, ...]

    def seated(self, seed: int) -> tuple[BotName, ...]:
        turn = -seed % len(self.bots)
        return self.bots[turn:] + self.bots[:turn]


class ToldPlay(Struct, frozen=True):
    """One simulated play in words, as far as it went. It has an outcome, or else a fault."""

    bots: tuple[BotName, ...]
    story: tuple[StoryLine, ...]
    outcome: Outcome | None
    fault: ScriptFault | None


class _Match:
    """Rolls the dice of one play, and asks its bots."""

    def __init__(self, script: CompiledScript, lineup: Lineup, seed: int) -> None:
        self.script, self.seed, self.bots = script, seed, lineup.seated(seed)
        self.random = Random(seed).random

    def chance(self, game: GameInterface, count: int) -> int:
        return int(self.random() * count)

    def choice(
        self,
        game: GameInterface,
        seat: int,
        options: Sequence[Any],
        shortlist: Sequence[Any] | None,
        start: int,
    ) -> int:
        bot = self.bots[seat]
        if bot == "random":
            if shortlist:
                return place_among(options, shortlist[int(self.random() * len(shortlist))])
            return int(self.random() * len(options))
        known = tuple(game._answers[:start])
        decision = Decision(game._seating, known, seat, worth_weighing(options, shortlist))
        return decide(self.script, bot, decision, f"bot {self.seed} {start} {seat}")


def play_match(
    script: CompiledScript, lineup: Lineup, seed: int, answers: list[int], check: bool
) -> Outcome | ScriptFault:
    """Return the outcome, or where a play that never ends was stopped. Raises `ScriptFailed`.

    The play's answers are added to `answers`. With `check`, it is replayed from them.
    """
    script.seed = seed
    match = _Match(script, lineup, seed)
    game = script.game(lineup.seating, answers, match)
    halt = script.run(game)
    if isinstance(halt, Endless):
        return script.endless(halt)
    outcome = outcome_of(script, game, match.bots)
    if check:
        _check_replay(script, lineup.seating, answers, outcome)
    return outcome


def _check_replay(
    script: CompiledScript, seating: Seating, answers: list[int], outcome: Outcome
) -> None:
    """Raise `ScriptFailed` unless the same answers give the same play."""
    again = ToldGame(script, seating, answers, None)
    if run_told(script, again) or outcome_of(script, again, outcome.bots) != outcome:
        raise ScriptFailed(script.fault("own-randomness", DIVERGED))
    script.guarded(again, again._look_at_board)


def tell_match(script: CompiledScript, lineup: Lineup, seed: int) -> ToldPlay:
    answers: list[int] = []
    try:
        result = play_match(script, lineup, seed, answers, check=True)
    except ScriptFailed as failed:
        result = failed.fault
    told = ToldGame(script, lineup.seating, answers, None)
    try:
        run_told(script, told)
    except ScriptFailed as failed:
        result = result if isinstance(result, ScriptFault) else failed.fault
    if isinstance(result, ScriptFault):
        return ToldPlay(lineup.seated(seed), story_of(told), None, result)
    return ToldPlay(lineup.seated(seed), story_of(told), result, None)
