"""What follows from the cells: derived values, scores, who is out, the end and the ranks."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.expressions.cells import number, truth
from punchboard.play.rules.evaluator import Evaluator
from punchboard.play.rules.questions import tidy
from punchboard.play.rules.spec import Moment
from punchboard.play.state import Play, PlayState


def evaluator_for(play: Play, state: PlayState) -> Evaluator:
    evaluator = Evaluator(
        play.rules,
        play.setup.settings,
        state.table,
        [player.cells for player in state.players],
        state.turn,
        state.round,
        play.setup.teams,
        [player.passed for player in state.players],
    )
    for name in play.rules.derived:
        evaluator.derive(name)
    return evaluator


def recalculated(play: Play, state: PlayState, at: float, new_turn: bool = False) -> PlayState:
    """Return the state with its values, scores and ends worked out from its cells."""
    evaluator = evaluator_for(play, state)
    state = _derived(state, evaluator)
    if not state.is_live:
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


def with_turn_timed(play: Play, state: PlayState, at: float) -> PlayState:
    """Add the turn that ends now to its player's time."""
    if state.current is None or not play.setup.timed:
        return state
    player = state.players[state.current]
    seconds = round(player.seconds + max((state.paused_at or at) - state.turn_started, 0), 3)
    timed = structs.replace(player, turns=player.turns + 1, seconds=seconds)
    return state.with_player(state.current, timed)


def stopped_if_due(
    play: Play, state: PlayState, at: float, moments: tuple[Moment, ...]
) -> PlayState | None:
    for end in (play.rules.ends[place] for place in state.ends):
        if end.at in moments:
            return stopped(play, structs.replace(state, why=end.why, result=end.result), at)
    return None


def stopped(play: Play, state: PlayState, at: float) -> PlayState:
    state = structs.replace(with_turn_timed(play, state, at), status="scoring", ended=at)
    return state if play.rules.has_scoring_step else finished(play, state)


def finished(play: Play, state: PlayState) -> PlayState:
    ranks: dict[int, int | None] = {}
    if state.result:
        ranks = dict.fromkeys(range(len(state.players)), 1 if state.result == "won" else None)
    else:
        evaluator, sides = evaluator_for(play, state), play.sides
        merits = [_merit(play, state, evaluator, side) for side in sides]
        for side, rank in zip(sides, ranks_of(merits), strict=True):
            ranks |= dict.fromkeys(side, rank)
    players = tuple(structs.replace(one, rank=ranks[n]) for n, one in enumerate(state.players))
    return structs.replace(state, status="finished", players=players)


def leaders(play: Play, state: PlayState) -> list[int]:
    """Return the seats whose side has the best score, or none while all sides are level."""
    sign = 1 if play.rules.wins == "highest" else -1
    sides = [side for side in play.sides if not all(state.players[seat].out for seat in side)]
    scores = [sign * score_of(state, side) for side in sides]
    if len(set(scores)) < 2 or play.rules.is_cooperative:
        return []
    best = (side for side, score in zip(sides, scores, strict=True) if score == max(scores))
    return sorted(seat for side in best for seat in side)


def score_of(state: PlayState, side: Sequence[int]) -> int | float:
    return tidy(sum(state.players[seat].score for seat in side))


def _merit(
    play: Play, state: PlayState, evaluator: Evaluator, side: list[int]
) -> tuple[float, ...]:
    """Sides still in rank above those that are out, and of those the last to go is best."""
    members, sign = [state.players[n] for n in side], 1 if play.rules.wins == "highest" else -1
    if any(seat in state.named_winners for seat in side):
        return (1,)
    is_out = all(member.out for member in members)
    ties = (sum(number(evaluator.result(tie, seat)) for seat in side) for tie in play.rules.ties)
    return (
        0,
        not is_out,
        max(member.outlasted for member in members) if is_out else 0,
        sign * score_of(state, side),
        *(sign * tidy(tie) for tie in ties),
    )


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
