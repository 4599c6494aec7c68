"""Whose turn comes next, and what a turn's end brings."""

from msgspec import structs

from punchboard.play.counters import shifted, with_values
from punchboard.play.rules.model import CellValue, FieldCell
from punchboard.play.rules.setup import starting_value
from punchboard.play.rules.spec import Moment
from punchboard.play.scoring import recalculated, stopped_if_due
from punchboard.play.state import Play, PlayerState, PlayState


def coming(play: Play, state: PlayState) -> tuple[int | None, bool]:
    """Return the seat that plays next, and whether a new round begins with it."""
    if state.current is None:
        return None, True
    if state.players[state.current].extra_turns and not state.players[state.current].out:
        return state.current, False
    seat, lapped = state.current, False
    for _ in state.players:
        seat = (seat + play.direction) % len(state.players)
        lapped |= seat == play.setup.first
        if not state.players[seat].out:
            break
    return seat, lapped


def advanced(play: Play, state: PlayState, at: float) -> PlayState:
    seat, lapped = coming(play, state)
    moments: tuple[Moment, ...] = ("turn", "round") if lapped else ("turn",)
    if over := stopped_if_due(play, state, at, moments):
        return over
    if seat is not None and seat == state.current and not lapped:
        state = with_extra_turns(state, seat, -1)
    state = structs.replace(
        _reset(play, state, moments),
        current=seat,
        turn=state.turn + 1,
        turn_started=at,
        round=state.round + lapped,
        round_started=at if lapped else state.round_started,
    )
    return recalculated(play, state, at, new_turn=True)


def with_extra_turns(state: PlayState, seat: int, more: int) -> PlayState:
    player = state.players[seat]
    return with_seat(state, seat, structs.replace(player, extra_turns=player.extra_turns + more))


def with_seat(state: PlayState, seat: int, player: PlayerState) -> PlayState:
    players = (*state.players[:seat], player, *state.players[seat + 1 :])
    return structs.replace(state, players=players)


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
