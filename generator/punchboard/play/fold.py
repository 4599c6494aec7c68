"""Folds one log entry into a state, and says what it did."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import structs

from punchboard.play import changes, dice, events, facts
from punchboard.play.events import Event, LogEntry
from punchboard.play.facts import Fact
from punchboard.play.lapsed_ends import without_lapsed_ends
from punchboard.play.refusals import Malformed, Refused, as_refusals
from punchboard.play.rules.setup import starting_cells
from punchboard.play.rules.survey import checked_answers
from punchboard.play.scoring import finished, recalculated, stopped, with_turn_timed
from punchboard.play.state import Play, PlayerState, PlayState
from punchboard.play.turns import advanced, after_pass, with_timer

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
            paused_at=setup.started if setup.waits else None,
            round_started=setup.started,
        )
        return recalculated(play, state, setup.started)


def fold(play: Play, state: PlayState, entry: LogEntry) -> _Outcome:
    """Return the state after an entry and the facts of it, or raise `Refused`.

    An undo is not folded. The log is folded again without the entry that it names.
    """
    event = entry.event
    check_seat(state, event)
    if state.is_over and not _is_for_afterwards(state, event):
        raise Refused(f"This play is {state.status}. Undo its last step to go on.")
    with as_refusals():
        after, done = _FOLDS[type(event)](play, state, event, entry)
    return after, [*done, *_consequences(state, after)]


def check_seat(state: PlayState, event: Event) -> None:
    if event.player is not None and not 0 <= event.player < len(state.players):
        raise Malformed(f"The seats at this table are 0 to {len(state.players) - 1}.")


def _is_for_afterwards(state: PlayState, event: Event) -> bool:
    if isinstance(event, events.FinishEvent):
        # This is how a tie is broken by hand, once the ranks have shown it.
        return state.status == "finished" and bool(event.result or event.winners)
    return isinstance(event, events.NoteEvent | events.FeedbackEvent | events.AbandonEvent)


def _consequences(before: PlayState, after: PlayState) -> Iterator[facts.Consequence]:
    for seat, (then, now) in enumerate(zip(before.players, after.players, strict=True)):
        if now.out != then.out:
            yield facts.OutChanged(seat, now.out)
    if after.why != before.why:
        yield facts.EndMet(after.why)
    if (after.status, after.winners) != (before.status, before.winners):
        yield facts.StatusChanged(after.status, tuple(after.winners), after.result)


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
    after = advanced(play, state, _end_of_turn(play, state, event, entry))
    return after, [_turn_change(state, after)]


def _pass(play: Play, state: PlayState, event: events.PassEvent, entry: LogEntry) -> _Outcome:
    at = _end_of_turn(play, state, event, entry)
    seat = event.player if state.current is None else state.current
    if seat is None:
        raise Malformed("Nobody has a turn of their own here. Give the seat that passes as player.")
    if state.players[seat].passed:
        raise Refused(f"{play.setup.players[seat]} has passed already.")
    after = after_pass(play, state, seat, at)
    goes_on = after.is_live and after.turn == state.turn
    return after, [facts.PlayerPassed(seat), *([] if goes_on else [_turn_change(state, after)])]


def _end_of_turn(
    play: Play, state: PlayState, event: events.NextEvent | events.PassEvent, entry: LogEntry
) -> float:
    """Return when the turn ended: a tap that waited offline ended it before it arrived."""
    turn = play.rules.turn_name
    if state.status == "scoring":
        raise Refused(f"Play has ended, so there is no next {turn}.")
    if event.turn != state.turn:
        raise Refused(f"It is {turn} {state.turn}, not {turn} {event.turn}.")
    return _tapped_at(state, event.at, entry)


def _tapped_at(state: PlayState, said: float | None, entry: LogEntry) -> float:
    return entry.at if said is None else min(max(said, state.turn_started), entry.at)


def _turn_change(before: PlayState, after: PlayState) -> Fact:
    if after.turn == before.turn:
        return facts.LastTurnEnded(before.turn)
    return facts.TurnBegan(after.turn, after.current, after.current == before.current)


def _order(play: Play, state: PlayState, event: events.OrderEvent, entry: LogEntry) -> _Outcome:
    if sorted(event.seats) != list(range(len(state.players))):
        raise Malformed(f"An order names each seat from 0 to {len(state.players) - 1} once.")
    if not state.is_live:
        raise Refused("Play has ended, so there is no next round.")
    return structs.replace(state, next_order=event.seats), [facts.OrderSet(event.seats)]


def _pause(play: Play, state: PlayState, event: events.PauseEvent, entry: LogEntry) -> _Outcome:
    if not state.is_live:
        raise Refused("Play has ended, so no clock is running.")
    at = _tapped_at(state, event.at, entry)
    return with_timer(state, event.paused, at), [facts.TimerSwitched(event.paused)]


def _resume(play: Play, state: PlayState, event: events.ResumeEvent, entry: LogEntry) -> _Outcome:
    if state.status != "ending":
        raise Refused("No end is waiting, so there is none to take back.")
    if (after := without_lapsed_ends(play, state)) is None:
        raise Refused("The end's condition still holds. Correct the numbers first.")
    after, changed = _changed(play, state, after, entry)
    return after, [facts.EndTakenBack(), *changed]


def _ready(play: Play, state: PlayState, event: events.ReadyEvent, entry: LogEntry) -> _Outcome:
    if event.player is None:
        raise Malformed("Give the seat that is ready as player.")
    if state.status != "scoring":
        raise Refused("Play has not ended yet.")
    after = state.with_player(
        event.player, structs.replace(state.players[event.player], ready=True)
    )
    all_ready = all(player.ready for player in after.players)
    return finished(play, after) if all_ready else after, [facts.PlayerReady(event.player)]


def _finish(play: Play, state: PlayState, event: events.FinishEvent, entry: LogEntry) -> _Outcome:
    if event.step == "play" and not state.is_live:
        raise Refused("Play has ended already.")
    if event.step == "scoring" and state.is_live:
        raise Refused("Play has not ended yet.")
    state = _with_verdict(play, state, event)
    if state.is_live:
        return stopped(play, state, entry.at), [facts.EndedByHand()]
    done = facts.ScoringClosed() if state.status == "scoring" else facts.ResultCorrected()
    return finished(play, state), [done]


def _with_verdict(play: Play, state: PlayState, event: events.FinishEvent) -> PlayState:
    if event.result and event.winners:
        raise Malformed("A result is the whole table's. Give result or winners, not both.")
    if not set(event.winners or ()) <= set(range(len(state.players))):
        raise Malformed(f"The seats at this table are 0 to {len(state.players) - 1}.")
    if event.result or event.winners:
        return structs.replace(state, result=event.result, named_winners=event.winners or ())
    if play.rules.is_cooperative and state.is_live:
        raise Malformed("Everyone wins or loses together here. Give the result, won or lost.")
    return state


def _abandon(play: Play, state: PlayState, event: events.AbandonEvent, entry: LogEntry) -> _Outcome:
    if state.status == "abandoned":
        raise Refused("This play is abandoned already.")
    if state.is_live:
        state = with_turn_timed(play, state, entry.at)
    players = tuple(structs.replace(player, rank=None) for player in state.players)
    ended = state.ended or entry.at
    after = structs.replace(state, status="abandoned", players=players, ended=ended, result=None)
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
        state = state.with_player(event.player, player)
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
    events.OrderEvent: _order,
    events.PassEvent: _pass,
    events.PauseEvent: _pause,
    events.ReadyEvent: _ready,
    events.ResumeEvent: _resume,
    events.RollEvent: _roll,
}
