"""A game's playtest notes, for the preview to show beside their pieces."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

from msgspec import to_builtins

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
            printed = cache(lambda build: to_builtins(store.pieces(game, build)) if build else ())
            return [note for table in store.tables(game) for note in _notes(store, table, printed)]
    except NotSaved as failure:
        raise Invalid(str(failure), "unreadable") from None


def _notes(
    store: Store,
    table: StoredTable,
    printed_in: Callable[[str | None], Sequence[dict[str, object]]],
) -> Iterator[dict[str, object]]:
    rules, names = table.play.rules, table.play.setup.players
    lines = store.lines_of_type(table.code, "note")
    printed = printed_in(table.build) if lines else ()
    looks = {piece["id"]: piece["hash"] for piece in printed}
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
                "build": table.build,
                "printed": printed,
            }
