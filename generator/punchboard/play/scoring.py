"""What follows from the cells: derived values, scores, who is out, the end and the ranks."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.expressions.cells import number, truth
from punchboard.play.rules.evaluator import Evaluator
from punchboard.play.rules.questions import tidy
from punchboard.play.rules.spec import Moment
from punchboard.play.state import Play, PlayState


def evaluator_for(play: Play, state: PlayState) -> Evaluator:
    seats = [player.cells for player in state.players]
    evaluator = Evaluator(
        play.rules, play.setup.settings, state.table, seats, state.turn, state.round
    )
    for name in play.rules.derived:
        evaluator.derive(name)
    return evaluator


def recalculated(play: Play, state: PlayState, at: float, new_turn: bool = False) -> PlayState:
    """Return the state with its values, scores and ends worked out from its cells."""
    evaluator = evaluator_for(play, state)
    state = _derived(state, evaluator)
    if state.status not in ("playing", "ending"):
        return state
    ends = dict.fromkeys(state.ends)
    for place, end in enumerate(play.rules.ends):
        seats = list(range(len(state.players)))
        if end.at == "turn_start":
            seats = [seat for seat in seats if new_turn and state.current in (seat, None)]
        if any(truth(evaluator.result(end.condition, seat)) for seat in seats):
            ends[place] = None
    if not ends:
        return state
    why = play.rules.ends[next(iter(ends))].why
    state = structs.replace(state, status="ending", ends=tuple(ends), why=why)
    return stopped_if_due(play, state, at, ("now", "turn_start")) or state


def stopped_if_due(
    play: Play, state: PlayState, at: float, moments: tuple[Moment, ...]
) -> PlayState | None:
    for end in (play.rules.ends[place] for place in state.ends):
        if end.at in moments:
            return stopped(play, structs.replace(state, why=end.why), at)
    return None


def stopped(play: Play, state: PlayState, at: float) -> PlayState:
    state = structs.replace(state, status="scoring", ended=at)
    return state if play.rules.has_scoring_step else finished(play, state)


def finished(play: Play, state: PlayState) -> PlayState:
    """Those still in rank above those who are out, and of those, the last to go ranks best."""
    evaluator, sign = evaluator_for(play, state), 1 if play.rules.wins == "highest" else -1
    merits = [
        (
            not player.out,
            player.outlasted,
            sign * player.score,
            *(sign * tidy(number(evaluator.result(tie, seat))) for tie in play.rules.ties),
        )
        for seat, player in enumerate(state.players)
    ]
    players = tuple(
        structs.replace(player, rank=rank)
        for player, rank in zip(state.players, ranks_of(merits), strict=True)
    )
    return structs.replace(state, status="finished", players=players)


def ranks_of(merits: Sequence[tuple[float, ...]]) -> list[int]:
    """Rank the highest merit 1. Equal merits share a rank, and the next rank is left out."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _derived(state: PlayState, evaluator: Evaluator) -> PlayState:
    gone, players = sum(player.out for player in state.players), []
    for seat, player in enumerate(state.players):
        scope = evaluator.scope(seat)
        out = truth(scope["out"])
        players.append(
            structs.replace(
                player,
                cells=player.cells | evaluator.values(seat),
                score=tidy(number(scope["score"])),
                out=out,
                outlasted=0 if not out else player.outlasted if player.out else gone,
            )
        )
    table = state.table | evaluator.values(None)
    return structs.replace(state, table=table, players=tuple(players))
