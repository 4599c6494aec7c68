"""Folds one log entry into a state, and says what it did."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import UnsetType, structs

from punchboard.play import changes, dice, events, facts
from punchboard.play.events import Event, LogEntry
from punchboard.play.facts import Fact
from punchboard.play.refusals import Malformed, Refused, as_refusals
from punchboard.play.rules.setup import starting_cells
from punchboard.play.rules.survey import checked_answers
from punchboard.play.scoring import finished, recalculated, stopped
from punchboard.play.state import Play, PlayerState, PlayState
from punchboard.play.turns import advanced, with_seat

_Outcome = tuple[PlayState, list[Fact]]


def opening(play: Play) -> PlayState:
    rules, setup = play.rules, play.setup
    with as_refusals():
        seat = PlayerState(cells=starting_cells(rules, "player", play.scope))
        state = PlayState(
            current=setup.first if play.direction else None,
            table=starting_cells(rules, "table", play.scope),
            players=(seat,) * len(setup.players),
            turn_started=setup.started,
            round_started=setup.started,
        )
        return recalculated(play, state, setup.started)


def fold(play: Play, state: PlayState, entry: LogEntry) -> _Outcome:
    """Return the state after an entry and the facts of it, or raise `Refused`.

    An undo is not folded. The log is folded again without the entry that it names.
    """
    event = entry.event
    if event.player is not None and not 0 <= event.player < len(state.players):
        raise Malformed(f"The seats at this table are 0 to {len(state.players) - 1}.")
    if state.is_over and not isinstance(
        event, events.NoteEvent | events.FeedbackEvent | events.AbandonEvent
    ):
        raise Refused(f"This play is {state.status}. Undo its last step to go on.")
    with as_refusals():
        after, done = _FOLDS[type(event)](play, state, event, entry)
    return after, [*done, *_consequences(state, after)]


def check_fresh(play: Play, state: PlayState, event: Event) -> None:
    """Refuse a choice made by a phone that had not seen a later one. A replay does not ask."""
    if not isinstance(event, events.ChooseEvent):
        return
    with as_refusals():
        cell = changes.cell_named(play, event)
        field, label = play.rules.fields[cell.field], play.rules.label_of(cell)
        wanted = changes.as_choice(field, event.value)
    now = state.value(cell)
    if field.lasts == "turn" and event.turn not in (None, state.turn):
        raise Refused(f"{label} was chosen for a {play.rules.turn_name} that is over.")
    if not isinstance(event.was, UnsetType) and now not in (event.was, wanted):
        raise Refused(f"{label} was changed on another phone in the meantime.")


def _consequences(before: PlayState, after: PlayState) -> Iterator[facts.Consequence]:
    for seat, (then, now) in enumerate(zip(before.players, after.players, strict=True)):
        if now.out != then.out:
            yield facts.OutChanged(seat, now.out)
    if after.why != before.why:
        yield facts.EndMet(after.why)
    if after.status != before.status:
        yield facts.StatusChanged(after.status, tuple(after.winners))


def _adjust(play: Play, state: PlayState, event: events.AdjustEvent, entry: LogEntry) -> _Outcome:
    return _changed(play, state, changes.adjust(play, state, event), entry)


def _choose(play: Play, state: PlayState, event: events.ChooseEvent, entry: LogEntry) -> _Outcome:
    return _changed(play, state, changes.choose(play, state, event), entry)


def _action(play: Play, state: PlayState, event: events.ActionEvent, entry: LogEntry) -> _Outcome:
    after, inputs = changes.act(play, state, event)
    label = changes.named(play.rules.actions, event.name, "action").look.label
    after, changed = _changed(play, state, after, entry)
    return after, [facts.ActionTaken(label, inputs), *changed]


def _changed(play: Play, before: PlayState, after: PlayState, entry: LogEntry) -> _Outcome:
    changed: list[Fact] = [
        facts.CellChanged(cell, before.value(cell), after.value(cell))
        for seat in (*range(len(before.players)), None)
        if before.cells(seat) != after.cells(seat)
        for name, field in play.rules.fields.items()
        if (field.owner == "table") == (seat is None)
        for cell in field.cells(name, seat)
        if before.value(cell) != after.value(cell)
    ]
    return recalculated(play, after, entry.at), changed


def _roll(play: Play, state: PlayState, event: events.RollEvent, entry: LogEntry) -> _Outcome:
    results = dice.read_out(play, state, event, entry.faces)
    return state, [facts.DiceRolled(dice.roll_of(play, event).look.label, entry.faces, results)]


def _next(play: Play, state: PlayState, event: events.NextEvent, entry: LogEntry) -> _Outcome:
    turn = play.rules.turn_name
    if state.status == "scoring":
        raise Refused(f"Play has ended, so there is no next {turn}.")
    if event.turn != state.turn:
        raise Refused(f"It is {turn} {state.turn}, not {turn} {event.turn}.")
    after = advanced(play, state, entry.at)
    if after.turn == state.turn:
        return after, [facts.LastTurnEnded(state.turn)]
    return after, [facts.TurnBegan(after.turn, after.current, after.current == state.current)]


def _finish(play: Play, state: PlayState, event: events.FinishEvent, entry: LogEntry) -> _Outcome:
    if state.status == "scoring":
        if event.step == "play":
            raise Refused("Play has ended already.")
        return finished(play, state), [facts.ScoringClosed()]
    if event.step == "scoring":
        raise Refused("Play has not ended yet.")
    return stopped(play, state, entry.at), [facts.EndedByHand()]


def _abandon(play: Play, state: PlayState, event: events.AbandonEvent, entry: LogEntry) -> _Outcome:
    if state.status == "abandoned":
        raise Refused("This play is abandoned already.")
    players = tuple(structs.replace(player, rank=None) for player in state.players)
    ended = state.ended or entry.at
    after = structs.replace(state, status="abandoned", players=players, ended=ended)
    return after, [facts.PlayAbandoned()]


def _note(play: Play, state: PlayState, event: events.NoteEvent, entry: LogEntry) -> _Outcome:
    if not event.text.strip():
        raise Malformed("A note needs some words.")
    about = (entry.title or event.piece) if event.piece else ""
    return state, [facts.NoteAdded(event.text.strip(), about)]


def _feedback(
    play: Play, state: PlayState, event: events.FeedbackEvent, entry: LogEntry
) -> _Outcome:
    ratings = (event.fun, event.clarity, event.length, event.again)
    answers = checked_answers(play.rules.survey, event.survey)
    if all(rating is None for rating in ratings) and not (answers or event.change.strip()):
        raise Malformed("Answer at least one question.")
    if event.player is not None:
        player = structs.replace(state.players[event.player], answered=True)
        state = with_seat(state, event.player, player)
    return state, [facts.FeedbackGiven(event.player)]


_FOLDS: dict[type[Event], Callable[[Play, PlayState, Any, LogEntry], _Outcome]] = {
    events.AbandonEvent: _abandon,
    events.ActionEvent: _action,
    events.AdjustEvent: _adjust,
    events.ChooseEvent: _choose,
    events.FeedbackEvent: _feedback,
    events.FinishEvent: _finish,
    events.NextEvent: _next,
    events.NoteEvent: _note,
    events.RollEvent: _roll,
}
