"""An end that a typo set off, and how the table stands once it is taken back."""

from msgspec import structs

from punchboard.expressions.cells import truth
from punchboard.play.counters import shifted
from punchboard.play.rules.dependencies import names_behind
from punchboard.play.rules.questions import bounds
from punchboard.play.rules.setup import starting_amount
from punchboard.play.scoring import evaluator_for
from punchboard.play.state import Play, PlayState


def without_lapsed_ends(play: Play, state: PlayState) -> PlayState | None:
    """Return the state with only the ends that still hold, or None if they all do."""
    if not state.ends:
        return None
    state = _overdrafts_repaid(play, state)
    evaluator, seats = evaluator_for(play, state), range(len(state.players))
    ends = tuple(
        place
        for place in state.ends
        if any(truth(evaluator.result(play.rules.ends[place].condition, seat)) for seat in seats)
    )
    if ends == state.ends:
        return None
    return structs.replace(state, status="playing", ends=ends, why="")


def _overdrafts_repaid(play: Play, state: PlayState) -> PlayState:
    """A typo of 90 on a supply of 30 overdraws 60, and its correction puts all 90 in the supply."""
    rules = play.rules
    read = names_behind(rules, (rules.ends[place].condition for place in state.ends))
    for field in rules.fields.values():
        if not (field.overdraft and read & {field.source, field.overdraft}):
            continue
        source, overdraft = rules.fields[field.source], rules.fields[field.overdraft]
        # Nothing tells which player's own overdraft the typo was in.
        if source.owner != overdraft.owner:
            continue
        for seat in range(len(state.players)):
            supply, reserve = rules.cell(field.source, seat), rules.cell(field.overdraft, seat)
            owed = state.amount(reserve) - starting_amount(overdraft, play.scope)
            spare = state.amount(supply) - bounds(source.min, source.max, play.scope)[0]
            if (repaid := min(owed, spare)) > 0:
                state = shifted(play, state, {supply: -repaid, reserve: -repaid}, clamp=True)
    return state
