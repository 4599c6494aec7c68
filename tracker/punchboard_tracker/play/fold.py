"""One entry and the state before it, to the state after it and its line in the log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import UnsetType, structs

from punchboard.expressions.cells import show
from punchboard.play.rules.questions import OUT_OF_BOUNDS
from punchboard.play.rules.setup import starting_cells
from punchboard.problems import Invalid
from punchboard_tracker.play import dice, events, moves, words
from punchboard_tracker.play.counters import label_of
from punchboard_tracker.play.events import Entry, Event
from punchboard_tracker.play.standing import finished, settled, stopped
from punchboard_tracker.play.state import Play, Seat, State
from punchboard_tracker.play.turns import advanced, with_seat
from punchboard_tracker.refusals import Malformed, Refused

_Outcome = tuple[State, str]


def opening(play: Play) -> State:
    rules, setup = play.rules, play.setup
    with as_refusals():
        seat = Seat(cells=starting_cells(rules, "player", play.scope))
        state = State(
            current=setup.first if play.direction else None,
            table=starting_cells(rules, "table", play.scope),
            players=(seat,) * len(setup.players),
            turn_started=setup.started,
            round_started=setup.started,
        )
        return settled(play, state, setup.started)


def fold(play: Play, state: State, entry: Entry) -> _Outcome:
    """Raises `Refused`. An undo is not folded: `undoing` leaves out what it names."""
    event = entry.event
    if event.player is not None and not 0 <= event.player < len(state.players):
        raise Malformed(f"The seats at this table are 0 to {len(state.players) - 1}.")
    if state.is_over and not isinstance(event, events.Note | events.Feedback | events.Abandon):
        raise Refused(f"This play is {state.status}. Undo its last step to go on.")
    with as_refusals():
        after, said = _FOLDS[type(event)](play, state, event, entry)
    if more := words.consequences(play, state, after):
        said = f"{said.removesuffix('.')}. {more}"
    return after, said


def check_fresh(play: Play, state: State, event: Event) -> None:
    """Refuse a choice made by a phone that had not seen a later one. A replay does not ask."""
    if not isinstance(event, events.Choose):
        return
    with as_refusals():
        place = moves.place_of(play, event)
        field, label = play.rules.fields[place.field], label_of(play, place)
        wanted = moves.as_choice(field, event.value)
    now = state.cells(place.seat)[place.cell]
    if field.lasts == "turn" and event.turn not in (None, state.turn):
        raise Refused(f"{label} was chosen for a {play.rules.turn_name} that is over.")
    if not isinstance(event.was, UnsetType) and now not in (event.was, wanted):
        raise Refused(f"{label} was changed on another phone in the meantime.")


@contextmanager
def as_refusals() -> Iterator[None]:
    try:
        yield
    except Invalid as invalid:
        if invalid.code == "bad-value":
            raise Malformed(invalid.message) from None
        lead = "" if invalid.code == OUT_OF_BOUNDS else "The game's rules cannot work this out. "
        raise Refused(lead + invalid.message) from None


def _adjust(play: Play, state: State, event: events.Adjust, entry: Entry) -> _Outcome:
    return _changed(play, state, moves.adjust(play, state, event), entry)


def _choose(play: Play, state: State, event: events.Choose, entry: Entry) -> _Outcome:
    return _changed(play, state, moves.choose(play, state, event), entry)


def _action(play: Play, state: State, event: events.Action, entry: Entry) -> _Outcome:
    after, inputs = moves.act(play, state, event)
    label = moves.named(play.rules.actions, event.name, "action").look.label
    given = ", ".join(f"{name.replace('_', ' ')} {show(one)}" for name, one in inputs.items())
    return _changed(play, state, after, entry, f"{label} ({given})" if given else label)


def _changed(play: Play, before: State, after: State, entry: Entry, doing: str = "") -> _Outcome:
    seat = entry.event.player
    said = ". ".join(filter(None, [doing, words.changes(play, before, after, seat)]))
    return settled(play, after, entry.at), words.by(play, seat, f"{said or 'No change'}.")


def _roll(play: Play, state: State, event: events.Roll, entry: Entry) -> _Outcome:
    results = dice.read_out(play, state, event, entry.faces)
    said = f"{dice.roll_of(play, event).look.label}: {', '.join(entry.faces) or 'no dice'}."
    said += "".join(f" {label}: {result}." for label, result in results.items())
    return state, words.by(play, event.player, said)


def _next(play: Play, state: State, event: events.Next, entry: Entry) -> _Outcome:
    turn = play.rules.turn_name
    if state.status == "scoring":
        raise Refused(f"Play has ended, so there is no next {turn}.")
    if event.turn != state.turn:
        raise Refused(f"It is {turn} {state.turn}, not {turn} {event.turn}.")
    after = advanced(play, state, entry.at)
    if after.turn == state.turn:
        return after, f"{turn.capitalize()} {state.turn} was the last."
    if after.current is None:
        return after, f"{turn.capitalize()} {after.turn} begins."
    again = " again" if after.current == state.current else ""
    return after, f"{turn.capitalize()} {after.turn}: {play.setup.players[after.current]}{again}."


def _finish(play: Play, state: State, event: events.Finish, entry: Entry) -> _Outcome:
    if state.status == "scoring":
        if event.step == "play":
            raise Refused("Play has ended already.")
        return finished(play, state), "The scores are in."
    if event.step == "scoring":
        raise Refused("Play has not ended yet.")
    return stopped(play, state, entry.at), "The table ended the play."


def _abandon(play: Play, state: State, event: events.Abandon, entry: Entry) -> _Outcome:
    if state.status == "abandoned":
        raise Refused("This play is abandoned already.")
    players = tuple(structs.replace(player, rank=None) for player in state.players)
    ended = state.ended or entry.at
    after = structs.replace(state, status="abandoned", players=players, ended=ended)
    return after, "The play was abandoned."


def _note(play: Play, state: State, event: events.Note, entry: Entry) -> _Outcome:
    if not event.text.strip():
        raise Malformed("A note needs some words.")
    about = f" on {entry.title or event.piece}" if event.piece else ""
    return state, words.by(play, event.player, f"Note{about}: {event.text.strip()}")


def _feedback(play: Play, state: State, event: events.Feedback, entry: Entry) -> _Outcome:
    ratings = (event.fun, event.clarity, event.length, event.again)
    if all(rating is None for rating in ratings) and not event.change.strip():
        raise Malformed("Answer at least one question.")
    if event.player is None:
        return state, "Someone gave feedback."
    player = structs.replace(state.players[event.player], answered=True)
    name = play.setup.players[event.player]
    return with_seat(state, event.player, player), f"{name} gave feedback."


_FOLDS: dict[type[Event], Callable[[Play, State, Any, Entry], _Outcome]] = {
    events.Abandon: _abandon,
    events.Action: _action,
    events.Adjust: _adjust,
    events.Choose: _choose,
    events.Feedback: _feedback,
    events.Finish: _finish,
    events.Next: _next,
    events.Note: _note,
    events.Roll: _roll,
}
