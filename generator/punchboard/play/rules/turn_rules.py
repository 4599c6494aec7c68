"""Reads the keys that say who plays when, for how long, and on which side."""

from punchboard.names import key, suggest
from punchboard.play.rules.appearance import AppearanceReader
from punchboard.play.rules.known_names import KnownNames
from punchboard.play.rules.model import DIRECTIONS, Appearance, Question, TimerRule
from punchboard.play.rules.questions import place_of
from punchboard.play.rules.spec import TrackerSpec
from punchboard.problems import quoted, refusal

_SPELLINGS = {"anticlockwise": "counterclockwise", "counter_clockwise": "counterclockwise"}


def read_direction(spec: TrackerSpec, settings: dict[str, Question]) -> str:
    """Return a direction, or the name of the setting that holds one."""
    if spec.turns is None:
        return "clockwise"
    name = _SPELLINGS.get(key(spec.turns.text), key(spec.turns.text))
    fitting = [*DIRECTIONS] + [
        setting
        for setting, question in settings.items()
        if question.options and all(key(one.label) in DIRECTIONS for one in question.options)
    ]
    if name not in fitting:
        message = f"{quoted(spec.turns.text)} is not a direction, nor a setting that holds one."
        raise refusal("bad-value", spec.turns.at, f"{message} {suggest(name, fitting)}")
    return name


def read_starts(spec: TrackerSpec, live: KnownNames) -> str:
    if spec.order and spec.starts:
        message = "order and starts both say who begins a round. Keep one of them."
        raise refusal("bad-value", spec.starts.at, message)
    return live.check(spec.starts)


def read_timer(spec: TrackerSpec, fixed: KnownNames) -> TimerRule | None:
    if (timer := spec.timer) is None:
        return None
    if bool(timer.turn) == bool(timer.bank) or (timer.add and not timer.bank):
        message = "A timer is {turn: 60}, or else {bank: 600, add: 10}, in seconds. Write one."
        raise refusal("bad-value", timer.at, message)
    if timer.bank and spec.turns and key(spec.turns.text) == "none":
        message = "With turns: none, nobody's bank would run down. Write {turn: 60} instead."
        raise refusal("bad-value", timer.at, message)
    turn, bank, add = map(fixed.check, (timer.turn, timer.bank, timer.add))
    return TimerRule(turn=turn, bank=bank, add=add)


def read_teams(spec: TrackerSpec, appearances: AppearanceReader) -> tuple[Appearance, ...]:
    if spec.teams is None:
        return ()
    at = place_of(spec.teams, spec.at)
    if len(teams := appearances.options(spec.teams, at)) < 2:
        message = "Name two teams or more. If all play together, give each end a result."
        raise refusal("bad-value", at, message)
    return teams
