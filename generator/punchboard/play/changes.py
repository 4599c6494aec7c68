"""The events that change cells: adjusting a counter, making a choice and taking an action."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from punchboard.expressions.cells import Scope, number, show, truth
from punchboard.names import key, suggest
from punchboard.play.counters import shifted, with_values
from punchboard.play.events import ActionEvent, AdjustEvent, ChooseEvent
from punchboard.play.refusals import Malformed, Refused
from punchboard.play.rules.evaluator import Evaluator
from punchboard.play.rules.model import Answer, CellValue, Effect, Field, FieldCell, Question
from punchboard.play.rules.questions import checked_answer, chosen, usual_answer
from punchboard.play.rules.spec import Step
from punchboard.play.scoring import evaluator_for
from punchboard.play.state import Play, PlayState
from punchboard.play.turns import with_extra_turns
from punchboard.problems import quoted

T = TypeVar("T")


def named(things: Mapping[str, T], name: str, what: str) -> T:
    if key(name) not in things:
        raise Malformed(f"This game has no {what} {quoted(name)}. {suggest(name, things)}")
    return things[key(name)]


def cell_named(play: Play, event: AdjustEvent | ChooseEvent) -> FieldCell:
    """Return the cell that an event names, as `coins` or as `placed[3]`."""
    typed, what, kinds = (
        (event.counter, "counter", ("counter",))
        if isinstance(event, AdjustEvent)
        else (event.name, "choice or flag", ("choice", "flag"))
    )
    name, bracket, item = typed.partition("[")
    fitting = {name: one for name, one in play.rules.fields.items() if one.kind in kinds}
    field, name = named(fitting, name, what), key(name)
    if field.owner == "player" and event.player is None:
        raise Malformed(f"Each player has their own {name}. Give the seat as player.")
    if field.owner == "table" and event.player is not None and isinstance(event, AdjustEvent):
        raise Malformed(f"{name} belongs to the table. Leave out player.")
    if bool(bracket) != bool(field.per):
        raise Malformed(f"Name it as {field.cells(name)[0].key}.")
    item = chosen(item.removesuffix("]"), field.per) if field.per else ""
    return play.rules.cell(name, event.player, item)


def adjust(play: Play, state: PlayState, event: AdjustEvent) -> PlayState:
    cell = cell_named(play, event)
    field = play.rules.fields[cell.field]
    if not event.by and event.round is None:
        raise Malformed("A change of 0 changes nothing.")
    if play.rules.is_pooled(cell.field):
        raise Refused(f"{field.look.label} follows what is taken from it. Change that instead.")
    _check_step(state, field.step, field.look.label)
    return shifted(play, state, {cell: event.by}, clamp=False)


def choose(play: Play, state: PlayState, event: ChooseEvent) -> PlayState:
    cell = cell_named(play, event)
    field = play.rules.fields[cell.field]
    _check_step(state, field.step, field.look.label)
    return _with_choices(play, state, [(cell, as_choice(field, event.value))])


def as_choice(field: Field, value: CellValue) -> CellValue:
    if (field.kind == "flag") != isinstance(value, bool):
        wanted = "true or false" if field.kind == "flag" else "one of its choices, or null"
        raise Malformed(f"{field.look.label} takes {wanted}.")
    if isinstance(value, bool):
        return value
    return None if value is None or value == "" else chosen(show(value), field.options)


def act(play: Play, state: PlayState, event: ActionEvent) -> tuple[PlayState, dict[str, Answer]]:
    """Return the state after an action, and the answer to each of its questions."""
    action, seat = named(play.rules.actions, event.name, "action"), event.player
    if action.personal and seat is None:
        raise Malformed(f"{action.look.label} is one player's action. Give the seat as player.")
    _check_step(state, action.step, action.look.label)
    evaluator = evaluator_for(play, state)
    inputs = answers(action.ask, event.inputs, evaluator, seat)
    if action.only_if and not truth(evaluator.result(action.only_if, seat, inputs)):
        raise Refused(action.otherwise or f"{action.look.label} is not possible just now.")
    amounts: dict[FieldCell, float] = {}
    choices: list[tuple[FieldCell, CellValue]] = []
    for effect in action.effects:
        field = play.rules.fields[effect.field]
        for cell, extra in _targets(play, effect, evaluator, seat, inputs):
            result = evaluator.result(effect.value, seat, extra)
            if field.kind == "counter":
                before = state.amount(cell) if effect.verb == "set" else 0
                amounts[cell] = amounts.get(cell, 0) + number(result) - before
            else:
                value = truth(result) if field.kind == "flag" else show(result)
                choices.append((cell, as_choice(field, value)))
    state = _with_choices(play, shifted(play, state, amounts, action.clamp), choices)
    return with_extra_turns(state, seat, 1) if action.again and seat is not None else state, inputs


def answers(
    ask: Mapping[str, Question], given: Mapping[str, Answer], evaluator: Evaluator, seat: int | None
) -> dict[str, Answer]:
    for name in given:
        named(ask, name, "input here named")
    given, scope = {key(name): one for name, one in given.items()}, evaluator.scope(seat)
    found = {}
    for name, question in ask.items():
        if name not in given and not question.default:
            raise Malformed(f"This needs the input {name}.")
        answer = given[name] if name in given else usual_answer(question, scope, evaluator.forms)
        found[name] = checked_answer(question, answer, scope, evaluator.forms)
    return found


def _targets(
    play: Play, effect: Effect, evaluator: Evaluator, seat: int | None, inputs: Scope
) -> Iterator[tuple[FieldCell, Scope]]:
    name, items = effect.field, play.rules.fields[effect.field].per
    if not items:
        yield play.rules.cell(name, seat), inputs
    elif effect.item:
        label = chosen(show(evaluator.result(effect.item, seat, inputs)), items)
        yield play.rules.cell(name, seat, label), inputs
    else:
        for label in (item.label for item in items):
            yield play.rules.cell(name, seat, label), {**inputs, "item": label}


def _with_choices(
    play: Play, state: PlayState, choices: Iterable[tuple[FieldCell, CellValue]]
) -> PlayState:
    """A unique choice is refused while another holds it. A unique flag changes hands."""
    for cell, value in choices:
        field = play.rules.fields[cell.field]
        holders = [
            FieldCell(cell.field, cell.item, seat)
            for seat, player in enumerate(state.players)
            if field.unique and value and seat != cell.seat
            if player.cells.get(cell.key) == value
        ]
        if holders and field.kind == "choice":
            raise Refused(f"{play.setup.players[holders[0].seat or 0]} has {value} already.")
        state = with_values(state, [*((holder, False) for holder in holders), (cell, value)])
    return state


def _check_step(state: PlayState, step: Step, label: str) -> None:
    if step == "scoring" and state.status != "scoring":
        raise Refused(f"{label} is entered in the scoring step, once play has ended.")
