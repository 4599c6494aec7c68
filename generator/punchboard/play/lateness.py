"""Refuses an event that was meant for a moment which has passed.

Only a new event is checked. One in the log is folded again whatever an undo has changed before it.
"""

from msgspec import UnsetType

from punchboard.play import changes, events
from punchboard.play.refusals import Refused, as_refusals
from punchboard.play.rules.dependencies import names_in_action
from punchboard.play.rules.model import ActionRule, Rules
from punchboard.play.state import Play, PlayState

_Change = events.AdjustEvent | events.ActionEvent | events.ChooseEvent


def check_fresh(play: Play, state: PlayState, event: events.Event) -> None:
    if isinstance(event, _Change) and state.is_live:
        with as_refusals():
            _check_moment(play, state, event)
    if isinstance(event, events.ChooseEvent) and not state.is_over:
        with as_refusals():
            _check_unchanged(play, state, event)
    if isinstance(event, events.NextEvent | events.PassEvent):
        _check_whose_turn(play, state, event)
    if isinstance(event, events.PauseEvent) and state.is_live and event.turn != state.turn:
        turn = play.rules.turn_name
        raise Refused(f"It is {turn} {state.turn}, not {turn} {event.turn}.")
    if isinstance(event, events.AbandonEvent) and event.careful and state.status == "finished":
        raise Refused("The play was finished in the meantime.")


def lifetime_of(rules: Rules, action: ActionRule) -> str:
    """Return `turn`, `round` or `game`: how long the action keeps the meaning it has now."""
    names = names_in_action(rules, action)
    spans = {field.lasts for name, field in rules.fields.items() if name in names}
    if action.again or "turn" in names or "turn" in spans:
        return "turn"
    return "round" if "round" in names or "round" in spans else "game"


def _check_moment(play: Play, state: PlayState, event: _Change) -> None:
    if event.turn in (None, state.turn) and event.round in (None, state.round):
        return
    if isinstance(event, events.ActionEvent):
        action = changes.named(play.rules.actions, event.name, "action")
        label, lasts = action.look.label, lifetime_of(play.rules, action)
    else:
        cell = changes.cell_named(play, event)
        label, lasts = play.rules.label_of(cell), play.rules.fields[cell.field].lasts
    meant, now = (event.turn, state.turn) if lasts == "turn" else (event.round, state.round)
    if lasts != "game" and meant not in (None, now):
        span = play.rules.turn_name if lasts == "turn" else "round"
        when = "is over" if (meant or 0) < now else "has not begun"
        raise Refused(f"{label} was meant for {span} {meant}, which {when}. It is {span} {now}.")


def _check_unchanged(play: Play, state: PlayState, event: events.ChooseEvent) -> None:
    cell = changes.cell_named(play, event)
    wanted = changes.as_choice(play.rules.fields[cell.field], event.value)
    if not isinstance(event.was, UnsetType) and state.value(cell) not in (event.was, wanted):
        raise Refused(f"{play.rules.label_of(cell)} was changed on another phone in the meantime.")


def _check_whose_turn(
    play: Play, state: PlayState, event: events.NextEvent | events.PassEvent
) -> None:
    is_pass = isinstance(event, events.PassEvent)
    meant = event.player if is_pass and event.current is None else event.current
    if state.is_live and event.turn == state.turn and state.current is not None:
        names = dict(enumerate(play.setup.players))
        if meant is not None and meant != state.current:
            turn, other = f"{play.rules.turn_name.capitalize()} {state.turn}", names.get(meant)
            instead = f", not {other}’s" if other else ""
            raise Refused(f"{turn} is {names[state.current]}’s{instead}.")
