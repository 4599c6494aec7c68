"""Whose turn comes next, and what a turn's end brings."""

from msgspec import structs

from punchboard.expressions.cells import number, truth
from punchboard.play.counters import shifted, with_values
from punchboard.play.rules.model import CellValue, FieldCell
from punchboard.play.rules.questions import tidy
from punchboard.play.rules.setup import starting_value
from punchboard.play.rules.spec import Moment
from punchboard.play.scoring import evaluator_for, recalculated, stopped_if_due, with_turn_timed
from punchboard.play.state import Play, PlayState


def coming(play: Play, state: PlayState) -> tuple[int | None, bool]:
    """Return the seat that plays next, and whether a new round begins with it."""
    if state.current is None:
        return None, True
    players, order = state.players, play.order_in(state)
    waiting = [seat for seat in order if not players[seat].out and not players[seat].passed]
    if state.current in waiting and players[state.current].extra_turns:
        return state.current, False
    later = [seat for seat in order[order.index(state.current) + 1 :] if seat in waiting]
    # Once there is passing, a round goes on around the table until everyone has passed.
    goes_around = play.rules.passing or any(player.passed for player in players)
    if following := later or (waiting if goes_around else []):
        return following[0], False
    still_in = (seat for seat in next_order(play, state) if not players[seat].out)
    return next(still_in, state.current), True


def next_order(play: Play, state: PlayState) -> tuple[int, ...]:
    """Return the order that the next round would have if this one ended now."""
    rules, order = play.rules, play.order_in(state)
    if state.next_order or not (rules.order or rules.starts):
        return state.next_order or order
    evaluator = evaluator_for(play, state)
    if rules.order:
        return tuple(sorted(order, key=lambda s: tidy(number(evaluator.result(rules.order, s)))))
    holds = (n for n, seat in enumerate(order) if truth(evaluator.result(rules.starts, seat)))
    first = next(holds, 0)
    return order[first:] + order[:first]


def advanced(play: Play, state: PlayState, at: float) -> PlayState:
    """End the turn, and begin the next one unless play stops here."""
    seat, lapped = coming(play, state)
    moments: tuple[Moment, ...] = ("turn", "round") if lapped else ("turn",)
    if over := stopped_if_due(play, state, at, moments):
        return over
    state = with_timer(with_turn_timed(play, state, at), False, at)
    if lapped:
        state = _new_round(play, state, at)
    elif seat is not None and seat == state.current and state.players[seat].extra_turns:
        state = with_extra_turns(state, seat, -1)
    state = _reset(play, state, moments)
    state = structs.replace(state, current=seat, turn=state.turn + 1, turn_started=at)
    return recalculated(play, state, at, new_turn=True)


def after_pass(play: Play, state: PlayState, seat: int, at: float) -> PlayState:
    """Where nobody has a turn of their own, the turn goes on until the last player passes."""
    place = 1 + max(player.passed for player in state.players)
    player = structs.replace(state.players[seat], passed=place, extra_turns=0)
    state = recalculated(play, state.with_player(seat, player), at)
    is_last = all(player.passed or player.out for player in state.players)
    ends_turn = state.is_live and (state.current is not None or is_last)
    return advanced(play, state, at) if ends_turn else state


def with_timer(state: PlayState, paused: bool, at: float) -> PlayState:
    """Stop the clocks or let them run on. Two phones that do the same do it once."""
    if paused:
        return structs.replace(state, paused_at=state.paused_at or at)
    if not state.paused_at:
        return state
    pause = max(at - state.paused_at, 0)
    return structs.replace(
        state,
        paused_at=None,
        paused_seconds=round(state.paused_seconds + pause, 3),
        turn_started=round(state.turn_started + pause, 3),
        round_started=round(state.round_started + pause, 3),
    )


def with_extra_turns(state: PlayState, seat: int, more: int) -> PlayState:
    player = state.players[seat]
    return state.with_player(seat, structs.replace(player, extra_turns=player.extra_turns + more))


def _new_round(play: Play, state: PlayState, at: float) -> PlayState:
    order = next_order(play, state)
    return structs.replace(
        state,
        order=state.order if order == play.order_in(state) else order,
        next_order=(),
        players=tuple(structs.replace(player, passed=0) for player in state.players),
        round=state.round + 1,
        round_started=at,
    )


def _reset(play: Play, state: PlayState, moments: tuple[Moment, ...]) -> PlayState:
    """Fields that last a turn or a round go back to their start, and to their supply."""
    amounts: dict[FieldCell, float] = {}
    others: list[tuple[FieldCell, CellValue]] = []
    for name, field in play.rules.fields.items():
        if field.lasts in moments:
            start = starting_value(field, play.scope)
            seats = [None] if field.owner == "table" else range(len(state.players))
            for cell in (cell for seat in seats for cell in field.cells(name, seat)):
                if field.kind == "counter":
                    amounts[cell] = float(start or 0) - state.amount(cell)
                else:
                    others.append((cell, start))
    return with_values(shifted(play, state, amounts, clamp=True), others)
