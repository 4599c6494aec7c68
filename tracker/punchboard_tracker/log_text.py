"""Puts the facts of an event into the log's English."""

from collections.abc import Sequence

from punchboard.expressions.cells import show
from punchboard.play import facts
from punchboard.play.changes import cell_named
from punchboard.play.events import ActionEvent, AdjustEvent, ChooseEvent, Event
from punchboard.play.facts import Fact
from punchboard.play.rules.model import CellValue
from punchboard.play.state import Play
from punchboard.sentences import listing


def log_text(play: Play, event: Event, happened: Sequence[Fact]) -> str:
    """Return an event's line in the log, such as "Ana: Coins +2, now 5. The end is near."."""
    if isinstance(event, AdjustEvent | ChooseEvent | ActionEvent):
        said = _by(play, event.player, _changes(play, event, happened))
    else:
        direct = (one for one in happened if not isinstance(one, facts.Consequence))
        said = " ".join(_sentence(play, event.player, one) for one in direct)
    after = (_consequence(play, one) for one in happened if isinstance(one, facts.Consequence))
    more = " ".join(filter(None, after))
    return f"{said.removesuffix('.')}. {more}" if more else said


def verdict(play: Play, winners: Sequence[int], result: str | None) -> str:
    """Return who won a finished play, such as "Red wins" or "Everyone loses"."""
    names = play.setup.players
    if result:
        return f"{'Everyone' if names[1:] else names[0]} {'wins' if result == 'won' else 'loses'}"
    if not names[1:]:
        return f"{names[0]} has finished"
    sides = list(dict.fromkeys((play.setup.teams or names)[seat] for seat in winners))
    return f"{listing(sides, len(sides))} {'share the win' if sides[1:] else 'wins'}"


def _by(play: Play, seat: int | None, words: str) -> str:
    return words if seat is None else f"{play.setup.players[seat]}: {words}"


def _sentence(play: Play, by: int | None, fact: Fact) -> str:
    names, turn_name = play.setup.players, play.rules.turn_name.capitalize()
    match fact:
        case facts.DiceRolled(label, faces, results):
            read = "".join(f" {name}: {result}." for name, result in results.items())
            return _by(play, by, f"{label}: {', '.join(faces) or 'no dice'}.{read}")
        case facts.TurnBegan(turn, seat, again):
            if seat is None:
                return f"{turn_name} {turn} begins."
            return f"{turn_name} {turn}: {names[seat]}{' again' if again else ''}."
        case facts.PlayerPassed(seat):
            return f"{names[seat]} passes."
        case facts.OrderSet(seats):
            return f"From the next round: {', '.join(names[seat] for seat in seats)}."
        case facts.TimerSwitched(paused):
            return "The clocks are paused." if paused else "The clocks are running."
        case facts.EndTakenBack():
            return "The end was taken back."
        case facts.CellChanged(cell, old, new):
            return _by(play, cell.seat, f"{play.rules.label_of(cell)}{_change(old, new)}.")
        case facts.PlayerReady(seat):
            return f"{names[seat]}’s points are in."
        case facts.ResultCorrected():
            return "The table settled the result."
        case facts.LastTurnEnded(turn):
            return f"{turn_name} {turn} was the last."
        case facts.EndedByHand():
            return "The table ended the play."
        case facts.ScoringClosed():
            return "The scores are in."
        case facts.PlayAbandoned():
            return "The play was abandoned."
        case facts.NoteAdded(text, piece):
            return _by(play, by, f"Note{f' on {piece}' if piece else ''}: {text}")
        case facts.FeedbackGiven(seat):
            return f"{'Someone' if seat is None else names[seat]} gave feedback."
    raise AssertionError(f"{fact} has no sentence of its own.")


def _changes(
    play: Play, event: AdjustEvent | ChooseEvent | ActionEvent, happened: Sequence[Fact]
) -> str:
    """Supplies go unsaid, since they only mirror what is said."""
    rules, seat = play.rules, event.player
    if isinstance(event, AdjustEvent) and not event.by:
        return f"{rules.label_of(cell_named(play, event))} 0 in round {event.round}."
    supplies = {field.source for field in rules.fields.values()}
    actions = [_action(one) for one in happened if isinstance(one, facts.ActionTaken)]
    cells = "; ".join(
        rules.label_of(one.cell) + _change(one.old, one.new)
        for one in happened
        if isinstance(one, facts.CellChanged) and one.cell.seat in (seat, None)
        if not (one.cell.field in supplies and rules.is_pooled(one.cell.field))
    )
    return f"{'. '.join(filter(None, [*actions, cells])) or 'No change'}."


def _action(action: facts.ActionTaken) -> str:
    given = (f"{name.replace('_', ' ')} {show(one)}" for name, one in action.inputs.items())
    return f"{action.label} ({', '.join(given)})" if action.inputs else action.label


def _change(old: CellValue, new: CellValue) -> str:
    if isinstance(new, bool):
        return ", yes" if new else ", no"
    if isinstance(new, int | float) and isinstance(old, int | float):
        sign = "+" if new > old else "−"
        return f" {sign}{show(abs(new - old))}, now {show(new).replace('-', '−')}"
    return " cleared" if new is None else f" is {new}"


def _consequence(play: Play, fact: facts.Consequence) -> str:
    names = play.setup.players
    match fact:
        case facts.OutChanged(seat, out):
            return f"{names[seat]} is {'out' if out else 'back in'}."
        case facts.EndMet(why):
            return why
        case facts.StatusChanged("finished", winners, result):
            return f"{verdict(play, winners, result)}."
        case _:
            return {"ending": "The end is near.", "scoring": "Time to score."}.get(fact.status, "")
