"""The bots. To look ahead, one replays the answers so far, tries an option and guesses the rest.

A bot is given the answers that came before its question, and dice of its own. So it has no way to
learn a secret choice made at the same time, or a roll that is still to come.
"""

import math
import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from msgspec import Struct, structs

from punchboard.simulation.execution import CompiledScript, plain_amount
from punchboard.simulation.interface import GameInterface
from punchboard.simulation.script import BotName, Halt, Misuse, ScriptFailed, Seating

LONGEST_REPLAY = 2_000
"""Past this many answers a replay costs too much, and every bot picks at random."""

# Effort is counted in answers replayed, never in seconds, so that a seed gives one result.
_GREEDY_STEPS = 2_000
_SEARCH_STEPS = 5_000
_GREEDY_SAMPLES = 6
_SEARCH_SAMPLES = 32
_MOST_PLAYOUTS = 500
_MOST_OPTIONS = 60
_CHOICES_AHEAD = 5
_FOLLOW_UPS = 4
"""So many more choices of the bot's own, in the same turn, count as part of its move."""
_SHORT_ENDGAME = 30
_LONGEST_PLAYOUT = 500
_WIN = 1_000
"""What a win is worth, in points of the score or of the hint."""
_EXPLORATION = 0.8


class Decision(Struct, frozen=True):
    """All that a bot is shown."""

    seating: Seating
    answers: tuple[int, ...]
    seat: int
    options: tuple[int, ...]
    """The places of the options that are worth weighing."""


def worth_weighing(options: Sequence[Any], shortlist: Sequence[Any] | None) -> tuple[int, ...]:
    if not shortlist:
        return tuple(range(len(options)))
    return tuple(dict.fromkeys(place_among(options, one) for one in shortlist))


def place_among(options: Sequence[Any], option: Any) -> int:
    try:
        return options.index(option)
    except ValueError:
        raise Misuse("The shortlist has something that is not among the options.") from None


def decide(
    script: CompiledScript, bot: BotName, decision: Decision, seed: str, seconds: float = math.inf
) -> int:
    """Return the place of the option that this bot picks, thinking for at most `seconds`."""
    if len(decision.options) == 1:
        return decision.options[0]
    dice, options = Random(seed), list(decision.options)
    dice.shuffle(options)  # Of equal options, the first is taken.
    if bot == "random" or len(decision.answers) > LONGEST_REPLAY:
        return options[0]
    steps = _GREEDY_STEPS if bot == "greedy" else _SEARCH_STEPS
    thinking = _Thinking(script, decision, dice, steps, seconds)
    options = options[:_MOST_OPTIONS]
    try:
        if bot == "greedy":
            return thinking.best_on_average(options, 1, _GREEDY_SAMPLES)
        if thinking.can_judge_positions(options[0]):
            return thinking.best_on_average(options, _CHOICES_AHEAD, _SEARCH_SAMPLES)
        return thinking.best_by_playouts(options)
    except ScriptFailed as failed:
        # The play's story will stop short of the fault, which would puzzle its reader.
        message = f"{failed.fault.message} A bot met this while it was looking ahead."
        raise ScriptFailed(structs.replace(failed.fault, message=message)) from None


class _Trial:
    """One imagined future: the option being tried, then guesses, for so many more questions."""

    def __init__(self, decision: Decision, option: int, dice: Random, questions: int) -> None:
        self.decision, self.option, self.random = decision, option, dice.random
        self.questions_left = questions
        self.guessed = False
        self.turn, self.follow_ups_left = 0, _FOLLOW_UPS

    def chance(self, game: GameInterface, count: int) -> int:
        self.guessed = True
        return int(self.random() * count)

    def choice(
        self,
        game: GameInterface,
        seat: int,
        options: Sequence[Any],
        shortlist: Sequence[Any] | None,
        start: int,
    ) -> int:
        if start == len(self.decision.answers):
            if seat == self.decision.seat:
                self.turn = len(game._turns)
                return self.option
        elif self.follow_ups_left and (seat, len(game._turns)) == (self.decision.seat, self.turn):
            self.follow_ups_left -= 1
        elif start == game._used:
            self.follow_ups_left = 0
            self.reached_question(game)
            self.questions_left -= 1
            if self.questions_left <= 0:
                raise Halt
        self.guessed = True
        return self.guess(seat, options, shortlist, start)

    def reached_question(self, game: GameInterface) -> None:
        pass

    def guess(
        self, seat: int, options: Sequence[Any], shortlist: Sequence[Any] | None, start: int
    ) -> int:
        if shortlist:
            return place_among(options, shortlist[int(self.random() * len(shortlist))])
        return int(self.random() * len(options))


class _JudgedTrial(_Trial):
    """A trial that notes how far ahead the bot is at each question."""

    def __init__(self, decision: Decision, option: int, dice: Random, questions: int) -> None:
        super().__init__(decision, option, dice, questions)
        self.leads: list[float] = []

    def reached_question(self, game: GameInterface) -> None:
        self.leads.append(_lead(game, self.decision.seat))


class _Branch:
    """One option in the tree of playouts, and what its chooser won by it."""

    __slots__ = ("next", "tried", "wins_at_once", "won")

    def __init__(self) -> None:
        self.tried, self.won, self.wins_at_once = 0, 0.0, False
        self.next: dict[object, dict[int, _Branch]] = {}


class _Playout(_Trial):
    """A trial to the end of the game, in which every player repeats what has worked (UCT)."""

    def __init__(self, decision: Decision, option: int, dice: Random, root: _Branch) -> None:
        super().__init__(decision, option, dice, _LONGEST_PLAYOUT)
        self.path = [(decision.seat, root)]
        self.in_tree, self.seen = True, list[int]()
        self.start, self.known, self.events = len(decision.answers), root, tuple[int, ...]()

    def chance(self, game: GameInterface, count: int) -> int:
        answer = int(self.random() * count)
        self.seen.append(answer)
        return answer

    def guess(
        self, seat: int, options: Sequence[Any], shortlist: Sequence[Any] | None, start: int
    ) -> int:
        if not self.in_tree or start == len(self.decision.answers):
            answer = super().guess(seat, options, shortlist, start)
            self.seen.append(answer)
            return answer
        if start != self.start:
            # Those who choose together all choose from what was known before the first did.
            self.start, self.known = start, self.path[-1][1]
            self.events, self.seen = tuple(self.seen), []
        branches = self.known.next.setdefault((seat, self.events), {})
        answer = _most_promising(branches, worth_weighing(options, shortlist), self.random)
        self.in_tree = branches[answer].tried > 0
        self.path.append((seat, branches[answer]))
        self.seen.append(answer)
        return answer


def _most_promising(
    branches: dict[int, _Branch], options: Sequence[int], random: Callable[[], float]
) -> int:
    for option in options:
        if option in branches and branches[option].wins_at_once:
            return option
    if untried := [option for option in options if option not in branches]:
        option = untried[int(random() * len(untried))]
        branches[option] = _Branch()
        return option
    reach = _EXPLORATION * math.sqrt(math.log(sum(branches[one].tried for one in options)))
    return max(
        options,
        key=lambda one: (b := branches[one]).won / b.tried + reach / math.sqrt(b.tried),
    )


class _Thinking:
    """One decision's trials, within its allowance of work."""

    def __init__(
        self, script: CompiledScript, decision: Decision, dice: Random, steps: int, seconds: float
    ) -> None:
        self.script, self.decision, self.dice = script, decision, dice
        self.last_step, self.deadline = script.steps + steps, time.monotonic() + seconds

    def can_judge_positions(self, option: int) -> bool:
        """Whether a hint or the scores say more than playing on at random to the end would."""
        trial = _ProbingTrial(self.decision, option, self.dice, _LONGEST_PLAYOUT)
        game, _ = self._run(trial)
        is_long = len(trial.leads) > _SHORT_ENDGAME
        return game._worth is not None or (is_long and len(set(trial.leads)) > 1)

    def best_on_average(self, options: list[int], questions: int, samples: int) -> int:
        """Try every option under the same luck, again and again, dropping the worst as it goes."""
        totals = dict.fromkeys(options, 0.0)
        for sample in range(1, samples + 1):
            luck, values, guessed = self.dice.getrandbits(32), dict[int, float](), False
            for option in options:
                if values and time.monotonic() > self.deadline:
                    return options[0] if sample > 1 else max(values, key=values.__getitem__)
                trial = _JudgedTrial(self.decision, option, Random(luck), questions)
                values[option] = self._value(trial, questions)
                guessed |= trial.guessed
            for option, value in values.items():
                totals[option] += value
            options = sorted(options, key=lambda option: -totals[option])
            if not guessed or self.script.steps > self.last_step:
                break
            if sample % 2 == 0:
                options = options[: max(2, (len(options) + 1) // 2)]
        return options[0]

    def best_by_playouts(self, options: list[int]) -> int:
        branches: dict[int, _Branch] = {}
        for played in range(_MOST_PLAYOUTS):
            is_spent = played >= len(options) and self.script.steps > self.last_step
            if is_spent or (played and time.monotonic() > self.deadline):
                break
            option = _most_promising(branches, options, self.dice.random)
            playout = _Playout(self.decision, option, self.dice, branches[option])
            game, ended = self._run(playout)
            parts, (last_seat, last) = self._parts_of_win(game), playout.path[-1]
            if ended and game._used == playout.start + 1 and parts[last_seat] == 1:
                last.wins_at_once = True
            for seat, branch in playout.path:
                branch.tried += 1
                branch.won += parts[seat]
        return max(branches, key=lambda option: (branches[option].tried, branches[option].won))

    def _run(self, trial: _Trial) -> tuple[GameInterface, bool]:
        game = self.script.game(self.decision.seating, list(self.decision.answers), trial)
        return game, self.script.run(game) is None

    def _value(self, trial: _JudgedTrial, questions: int) -> float:
        """Return the average lead over the questions ahead. Once the game ends, it stays ended."""
        game, ended = self._run(trial)
        if ended:
            seat, scores = self.decision.seat, self._merits(game)
            surplus = self._parts_of_win(game)[seat] - 1 / len(scores)
            final = _ahead(scores, seat) + _WIN * surplus
            trial.leads += [final] * (questions - len(trial.leads))
        return sum(trial.leads) / max(len(trial.leads), 1)

    def _merits(self, game: GameInterface) -> list[float]:
        sign = 1 if self.script.script.highest_wins else -1
        return [sign * score for score in self.script.scores(game)]

    def _parts_of_win(self, game: GameInterface) -> list[float]:
        merits = self._merits(game)
        best = max(merits)
        if len(merits) == 1:
            # Alone, there is nobody to beat, and a better score is a better result.
            return [0.5 + math.atan(best / 20) / math.pi]
        return [(merit == best) / merits.count(best) for merit in merits]


class _ProbingTrial(_JudgedTrial):
    """A trial that watches the scores move, and stops at once if there is a hint."""

    def reached_question(self, game: GameInterface) -> None:
        if game._worth is not None:
            raise Halt
        super().reached_question(game)


def _lead(game: GameInterface, seat: int) -> float:
    """Return how far this seat is ahead of its best rival, by the hint or else by the scores."""
    if game._worth is None:
        sign, said = 1 if game._script.highest_wins else -1, game.scores
    else:
        sign, said = 1, [game._worth(one) for one in game.seats]
    try:
        return _ahead([sign * plain_amount(said[one]) for one in game.seats], seat)
    except (ValueError, LookupError, TypeError):
        source = "game.scores holds" if game._worth is None else "The hint gives"
        raise Misuse(f"{source} {said!r}. Make that one number for each seat.") from None


def _ahead(merits: list[float], seat: int) -> float:
    return merits[seat] - max(merits[:seat] + merits[seat + 1 :], default=0)
