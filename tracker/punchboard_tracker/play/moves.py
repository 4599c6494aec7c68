"""The events that change cells: adjusting a counter, making a choice and taking an action."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from punchboard.expressions.cells import Scope, number, show, truth
from punchboard.names import key, suggest
from punchboard.play.rules.model import Answer, Effect, Field, Held, Question
from punchboard.play.rules.questions import checked_answer, chosen, usual_answer
from punchboard.play.rules.reckoning import Reckoning
from punchboard.play.rules.spec import Step
from punchboard.problems import quoted
from punchboard_tracker.play.counters import Place, amount_at, place_for, shifted, with_values
from punchboard_tracker.play.events import Action, Adjust, Choose
from punchboard_tracker.play.standing import reckon
from punchboard_tracker.play.state import Play, State
from punchboard_tracker.play.turns import with_extra_turns
from punchboard_tracker.refusals import Malformed, Refused

T = TypeVar("T")


def named(things: Mapping[str, T], name: str, what: str) -> T:
    if key(name) not in things:
        raise Malformed(f"This game has no {what} {quoted(name)}. {suggest(name, things)}")
    return things[key(name)]


def place_of(play: Play, event: Adjust | Choose) -> Place:
    """The cell that an event names, as `coins` or as `placed[3]`."""
    typed, what, kinds = (
        (event.counter, "counter", ("counter",))
        if isinstance(event, Adjust)
        else (event.name, "choice or flag", ("choice", "flag"))
    )
    name, bracket, item = typed.partition("[")
    fitting = {name: one for name, one in play.rules.fields.items() if one.kind in kinds}
    field, name = named(fitting, name, what), key(name)
    if field.owner == "player" and event.player is None:
        raise Malformed(f"Each player has their own {name}. Give the seat as player.")
    if field.owner == "table" and event.player is not None and isinstance(event, Adjust):
        raise Malformed(f"{name} belongs to the table. Leave out player.")
    if bool(bracket) != bool(field.per):
        raise Malformed(f"Name it as {field.cells(name)[0]}.")
    cell = f"{name}[{chosen(item.removesuffix(']'), field.per)}]" if field.per else name
    return place_for(play, name, event.player, cell)


def adjust(play: Play, state: State, event: Adjust) -> State:
    place = place_of(play, event)
    field = play.rules.fields[place.field]
    if not event.by:
        raise Malformed("A change of 0 changes nothing.")
    if play.rules.is_pooled(place.field):
        raise Refused(f"{field.look.label} follows what is taken from it. Change that instead.")
    _check_step(state, field.step, field.look.label)
    return shifted(play, state, {place: event.by}, clamp=False)


def choose(play: Play, state: State, event: Choose) -> State:
    place = place_of(play, event)
    field = play.rules.fields[place.field]
    _check_step(state, field.step, field.look.label)
    return _with_choices(play, state, [(place, as_choice(field, event.value))])


def as_choice(field: Field, value: Held) -> Held:
    if (field.kind == "flag") != isinstance(value, bool):
        wanted = "true or false" if field.kind == "flag" else "one of its choices, or null"
        raise Malformed(f"{field.look.label} takes {wanted}.")
    if isinstance(value, bool):
        return value
    return None if value is None or value == "" else chosen(show(value), field.options)


def act(play: Play, state: State, event: Action) -> tuple[State, dict[str, Answer]]:
    """Also gives the answer to each of the action's questions."""
    action, seat = named(play.rules.actions, event.name, "action"), event.player
    if action.personal and seat is None:
        raise Malformed(f"{action.look.label} is one player's action. Give the seat as player.")
    _check_step(state, action.step, action.look.label)
    reckoning = reckon(play, state)
    inputs = answers(action.ask, event.inputs, reckoning, seat)
    if action.only_if and not truth(reckoning.result(action.only_if, seat, inputs)):
        raise Refused(action.otherwise or f"{action.look.label} is not possible just now.")
    amounts: dict[Place, float] = {}
    choices: list[tuple[Place, Held]] = []
    for effect in action.effects:
        field = play.rules.fields[effect.field]
        for place, extra in _targets(play, effect, reckoning, seat, inputs):
            result = reckoning.result(effect.value, seat, extra)
            if field.kind == "counter":
                before = amount_at(state, place) if effect.verb == "set" else 0
                amounts[place] = amounts.get(place, 0) + number(result) - before
            else:
                value = truth(result) if field.kind == "flag" else show(result)
                choices.append((place, as_choice(field, value)))
    state = _with_choices(play, shifted(play, state, amounts, action.clamp), choices)
    return with_extra_turns(state, seat, 1) if action.again and seat is not None else state, inputs


def answers(
    ask: Mapping[str, Question], given: Mapping[str, Answer], reckoning: Reckoning, seat: int | None
) -> dict[str, Answer]:
    for name in given:
        named(ask, name, "input here named")
    given, scope = {key(name): one for name, one in given.items()}, reckoning.scope(seat)
    found = {}
    for name, question in ask.items():
        if name not in given and not question.default:
            raise Malformed(f"This needs the input {name}.")
        answer = given[name] if name in given else usual_answer(question, scope, reckoning.forms)
        found[name] = checked_answer(question, answer, scope, reckoning.forms)
    return found


def _targets(
    play: Play, effect: Effect, reckoning: Reckoning, seat: int | None, inputs: Scope
) -> Iterator[tuple[Place, Scope]]:
    name, items = effect.field, play.rules.fields[effect.field].per
    if not items:
        yield place_for(play, name, seat), inputs
    elif effect.item:
        label = chosen(show(reckoning.result(effect.item, seat, inputs)), items)
        yield place_for(play, name, seat, f"{name}[{label}]"), inputs
    else:
        for label in (item.label for item in items):
            yield place_for(play, name, seat, f"{name}[{label}]"), {**inputs, "item": label}


def _with_choices(play: Play, state: State, choices: Iterable[tuple[Place, Held]]) -> State:
    """A unique choice is refused while another holds it. A unique flag changes hands."""
    for place, value in choices:
        field = play.rules.fields[place.field]
        holders = [
            Place(seat, place.field, place.cell)
            for seat, player in enumerate(state.players)
            if field.unique and value and seat != place.seat
            if player.cells.get(place.cell) == value
        ]
        if holders and field.kind == "choice":
            raise Refused(f"{play.setup.players[holders[0].seat or 0]} has {value} already.")
        state = with_values(state, [*((holder, False) for holder in holders), (place, value)])
    return state


def _check_step(state: State, step: Step, label: str) -> None:
    if step == "scoring" and state.status != "scoring":
        raise Refused(f"{label} is entered in the scoring step, once play has ended.")
