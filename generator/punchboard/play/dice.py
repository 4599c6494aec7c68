"""Throwing a game's dice, and reading what they show."""

from random import Random

from punchboard.expressions.cells import Scope, number, show
from punchboard.expressions.compiler import evaluate
from punchboard.play.changes import answers, named
from punchboard.play.events import RollEvent
from punchboard.play.refusals import Malformed, Refused
from punchboard.play.rules import model
from punchboard.play.rules.evaluator import forms_over
from punchboard.play.rules.model import MOST_DICE, MOST_SIDES
from punchboard.play.scoring import evaluator_for
from punchboard.play.state import Play, PlayState


def roll_of(play: Play, event: RollEvent) -> model.RollRule:
    """Return the roll that an event names. Without a name, that is the game's first."""
    if not (rolls := play.rules.rolls):
        raise Malformed("This game has no dice to roll.")
    return named(rolls, event.name or next(iter(rolls), ""), "roll")


def throw(play: Play, state: PlayState, event: RollEvent, chance: Random) -> tuple[str, ...]:
    roll, evaluator = roll_of(play, event), evaluator_for(play, state)
    inputs = answers(roll.ask, event.inputs, evaluator, None)
    faces: list[str] = []
    for dice in roll.dice:
        count = int(number(evaluator.result(dice.count, None, inputs)))
        if not 0 <= count <= MOST_DICE - len(faces):
            raise Refused(f"A roll has up to {MOST_DICE} dice.")
        if dice.sides:
            sides = int(number(evaluator.result(dice.sides, None, inputs)))
            if not 1 <= sides <= MOST_SIDES:
                raise Refused(f"A die has 1 to {MOST_SIDES:,} sides.")
            faces += [str(chance.randint(1, sides)) for _ in range(count)]
        else:
            faces += [chance.choice(die) for die in _taken(dice, count, chance)]
    return tuple(faces)


def read_out(
    play: Play, state: PlayState, event: RollEvent, faces: tuple[str, ...]
) -> dict[str, str]:
    """Return the roll's results, by their labels."""
    roll, evaluator = roll_of(play, event), evaluator_for(play, state)
    inputs = answers(roll.ask, event.inputs, evaluator, None)
    scope: Scope = {**evaluator.scope(None), **inputs, "rolled": faces}
    forms = forms_over([{"face": face} for face in faces])
    return {label: show(evaluate(result, scope, forms)) for label, result in roll.results.items()}


def shapes(play: Play, state: PlayState, event: RollEvent) -> list[int]:
    """Return how many sides each die of a throw has."""
    roll, evaluator = roll_of(play, event), evaluator_for(play, state)
    inputs = answers(roll.ask, event.inputs, evaluator, None)

    def whole(source: str) -> int:
        return int(number(evaluator.result(source, None, inputs)))

    return [
        whole(dice.sides) if dice.sides else max(len(faces) for _, faces in dice.bag)
        for dice in roll.dice
        for _ in range(min(whole(dice.count), MOST_DICE))
    ]


def _taken(dice: model.DiceRule, count: int, chance: Random) -> list[tuple[str, ...]]:
    copies, kinds = [copies for copies, _ in dice.bag], [faces for _, faces in dice.bag]
    if not dice.drawn:
        return chance.choices(kinds, copies, k=count)
    if count > sum(copies):
        raise Refused(f"There are only {sum(copies)} of these dice.")
    return chance.sample(kinds, count, counts=copies)
