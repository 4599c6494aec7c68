"""Each player's points, round by round, read from a table's log."""

from collections.abc import Iterable

from msgspec import Struct

from punchboard.play.changes import cell_named
from punchboard.play.events import AdjustEvent, UndoEvent
from punchboard.play.fold import opening
from punchboard.play.rules.dependencies import names_behind
from punchboard.play.rules.questions import tidy
from punchboard.play.state import Play
from punchboard_tracker.log import LogLine

_Points = list[int | float | None]


class ScoreSheet(Struct, frozen=True):
    """Each list has a figure for each seat. None is nothing entered, which is not the same as 0."""

    seq: int
    start: _Points
    rounds: dict[int, _Points]
    """Only the rounds in which someone has a figure."""
    end: _Points
    """What the scoring step added."""


def score_sheet(play: Play, lines: Iterable[LogLine]) -> ScoreSheet:
    before, seq = opening(play), 0
    start: _Points = [player.score or None for player in before.players]
    end: _Points = [None] * len(start)
    rounds: dict[int, _Points] = {}
    scoring = names_behind(play.rules, [play.rules.score])
    for line in lines:
        seq, event = line.seq, line.entry.event
        if line.undone or isinstance(event, UndoEvent):
            continue
        round_, entered = before.round if before.is_live else None, None
        if isinstance(event, AdjustEvent) and cell_named(play, event).field in scoring:
            round_, entered = (
                min(event.round, before.round) if event.round else round_,
                event.player,
            )
        for seat, (then, now) in enumerate(zip(before.players, line.state.players, strict=True)):
            if now.score != then.score or seat == entered:
                row = end if round_ is None else rounds.setdefault(round_, [None] * len(start))
                row[seat] = tidy((row[seat] or 0) + now.score - then.score)
        before = line.state
    return ScoreSheet(seq, start, dict(sorted(rounds.items())), end)
