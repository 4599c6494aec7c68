"""A play's log: adding a line, and folding the later lines again when one is undone."""

from collections.abc import Sequence

from msgspec import Struct, structs

from punchboard.play.events import LogEntry, NoteEvent, UndoEvent
from punchboard.play.fold import check_seat, fold
from punchboard.play.lateness import check_fresh
from punchboard.play.state import Play, PlayState
from punchboard.problems import quoted
from punchboard_tracker.log_text import log_text
from punchboard_tracker.refusals import NeedsConsent, Refused


class LogLine(Struct, frozen=True, kw_only=True):
    """`state` is the fold of every entry up to this one that is not undone."""

    seq: int
    entry: LogEntry
    state: PlayState
    turn: int
    """The turn in which it happened."""
    words: str
    undone: bool = False


def new_line(play: Play, state: PlayState, seq: int, entry: LogEntry) -> LogLine:
    """Return the line for any entry but an undo."""
    event = entry.event
    check_seat(state, event)
    check_fresh(play, state, event)
    after, happened = fold(play, state, entry)
    words = log_text(play, event, happened)
    turn = min(event.turn or state.turn, state.turn) if isinstance(event, NoteEvent) else state.turn
    return LogLine(seq=seq, entry=entry, state=after, turn=turn, words=words)


def lines_after_undo(
    play: Play, before: PlayState, lines: Sequence[LogLine], entry: LogEntry
) -> list[LogLine]:
    """Return `lines` as they stand after this undo, followed by the undo's own line.

    They run from the first that it touches to the last, and `before` is the state before them.
    To undo an undo is to restore what it took back.
    """
    assert isinstance(entry.event, UndoEvent)
    check_seat(before, entry.event)
    first = lines[0]
    target = next(line for line in lines if line.entry.event.id == entry.event.event)
    if target.undone:
        raise Refused("That is undone already.")
    if isinstance(first.entry.event, UndoEvent):
        raise Refused("That restored an entry. Undo the entry itself.")
    restoring, state, again = target is not first, before, []
    for line in lines:
        undone = line.undone != (line is first or line is target)
        words = line.words
        if not undone and not isinstance(line.entry.event, UndoEvent):
            state, words = _refolded(play, state, line, first)
        turn = min(line.turn, state.turn)
        again.append(structs.replace(line, state=state, words=words, undone=undone, turn=turn))
    moved = _moved_turns(play, lines, again)
    if entry.event.careful:
        _check_surprises(before, lines, moved)
    verb = "Restored" if restoring else "Undone"
    by = "" if entry.event.player is None else f" by {play.setup.players[entry.event.player]}"
    words = f"{verb}{by}: {first.words}{f' This changes who played: {moved}.' if moved else ''}"
    own = LogLine(seq=lines[-1].seq + 1, entry=entry, state=state, turn=state.turn, words=words)
    return [*again, own]


def _moved_turns(play: Play, old: Sequence[LogLine], new: Sequence[LogLine]) -> str:
    """Say which turns an undo has given to other players, or nothing if it has moved none."""
    then = {line.state.turn: line.state.current for line in old}
    now = {line.state.turn: line.state.current for line in new}
    names, name = play.setup.players, play.rules.turn_name
    moved = [
        f"{name} {turn} {'is' if turn == max(now) else 'was'} {names[seat]}’s, not {names[was]}’s"
        for turn, seat in now.items()
        if seat is not None and (was := then.get(turn)) is not None and was != seat
    ]
    return ", and ".join(moved if len(moved) < 3 else [moved[0], f"so on until {moved[-1]}"])


def _check_surprises(before: PlayState, lines: Sequence[LogLine], moved: str) -> None:
    state = lines[-1].state
    ended_the_play = lines[0].state.is_over and not before.is_over
    has_answers = any(player.answered for player in state.players)
    if state.is_over and not before.is_over and (has_answers or not ended_the_play):
        raise NeedsConsent("The play is over, and this could change its result.")
    if moved:
        raise NeedsConsent(f"This would change who played: {moved}.")


def _refolded(play: Play, state: PlayState, line: LogLine, first: LogLine) -> tuple[PlayState, str]:
    try:
        after, happened = fold(play, state, line.entry)
    except Refused as refused:
        if line is first:
            raise Refused(f"That cannot be restored. {refused}") from None
        later = quoted(line.words, 100)
        raise Refused(f"A later entry depends on this one: {later} Undo that first.") from None
    return after, log_text(play, line.entry.event, happened)
