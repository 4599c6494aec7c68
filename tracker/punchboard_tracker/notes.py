"""A game's playtest notes, for the preview to show beside their pieces."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from punchboard.play.events import NoteEvent
from punchboard.problems import Invalid
from punchboard_tracker.refusals import NotSaved
from punchboard_tracker.store import Store, StoredTable, default_file


def piece_notes(game: str, db: Path | None = None) -> list[dict[str, object]]:
    """Every note that was not undone, from plays in any state. With no database there are none."""
    file = db or default_file()
    # Opening a store would make one.
    if not file.is_file() or not file.stat().st_size:
        return []
    try:
        with closing(Store(file)) as store:
            return [note for table in store.tables(game) for note in _notes(store, table)]
    except NotSaved as failure:
        raise Invalid(str(failure), "unreadable") from None


def _notes(store: Store, table: StoredTable) -> Iterator[dict[str, object]]:
    rules, names = table.play.rules, table.play.setup.players
    lines = store.lines_of_type(table.code, "note")
    printed = store.pieces(rules.game, table.build) if lines and table.build else ()
    looks = {piece.id: piece.hash for piece in printed}
    for line in lines:
        if isinstance(note := line.entry.event, NoteEvent):
            yield {
                "text": note.text.strip(),
                "at": line.entry.at,
                "piece": note.piece,
                "title": line.entry.title,
                "look": looks.get(note.piece or ""),
                "player": "" if note.player is None else names[note.player],
                "turn": line.turn,
                "version": rules.version,
            }
