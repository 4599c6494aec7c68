"""What follows from the cells: derived values, scores, who is out, the end and the ranks."""

from msgspec import structs

from punchboard.expressions.cells import number, truth
from punchboard.play.rules.questions import tidy
from punchboard.play.rules.reckoning import Reckoning
from punchboard.play.rules.spec import Moment
from punchboard_tracker.play.state import Play, State


def reckon(play: Play, state: State) -> Reckoning:
    seats = [player.cells for player in state.players]
    reckoning = Reckoning(
        play.rules, play.setup.settings, state.table, seats, state.turn, state.round
    )
    for name in play.rules.derived:
        reckoning.derive(name)
    return reckoning


def settled(play: Play, state: State, at: float, new_turn: bool = False) -> State:
    """The state with all that its cells imply, an end included."""
    reckoning = reckon(play, state)
    state = _derived(state, reckoning)
    if state.status not in ("playing", "ending"):
        return state
    ends = dict.fromkeys(state.ends)
    for place, end in enumerate(play.rules.ends):
        seats = list(range(len(state.players)))
        if end.at == "turn_start":
            seats = [seat for seat in seats if new_turn and state.current in (seat, None)]
        if any(truth(reckoning.result(end.condition, seat)) for seat in seats):
            ends[place] = None
    if not ends:
        return state
    why = play.rules.ends[next(iter(ends))].why
    state = structs.replace(state, status="ending", ends=tuple(ends), why=why)
    return stopped_if_due(play, state, at, ("now", "turn_start")) or state


def stopped_if_due(
    play: Play, state: State, at: float, moments: tuple[Moment, ...]
) -> State | None:
    for end in (play.rules.ends[place] for place in state.ends):
        if end.at in moments:
            return stopped(play, structs.replace(state, why=end.why), at)
    return None


def stopped(play: Play, state: State, at: float) -> State:
    state = structs.replace(state, status="scoring", ended=at)
    return state if play.rules.has_scoring_step else finished(play, state)


def finished(play: Play, state: State) -> State:
    """Those still in rank above those who are out, and of those, the last to go ranks best."""
    reckoning, sign = reckon(play, state), 1 if play.rules.wins == "highest" else -1
    merits = [
        (
            not player.out,
            player.outlasted,
            sign * player.score,
            *(sign * tidy(number(reckoning.result(tie, seat))) for tie in play.rules.ties),
        )
        for seat, player in enumerate(state.players)
    ]
    players = tuple(
        structs.replace(player, rank=1 + sum(other > merit for other in merits))
        for player, merit in zip(state.players, merits, strict=True)
    )
    return structs.replace(state, status="finished", players=players)


def _derived(state: State, reckoning: Reckoning) -> State:
    gone, players = sum(player.out for player in state.players), []
    for seat, player in enumerate(state.players):
        scope = reckoning.scope(seat)
        out = truth(scope["out"])
        players.append(
            structs.replace(
                player,
                cells=player.cells | reckoning.values(seat),
                score=tidy(number(scope["score"])),
                out=out,
                outlasted=0 if not out else player.outlasted if player.out else gone,
            )
        )
    table = state.table | reckoning.values(None)
    return structs.replace(state, table=table, players=tuple(players))
