"""Playtest notes, from whatever is installed under the entry point `punchboard.notes`.

Each is called with a game's slug and a database's path, or None for the usual one. It gives
dictionaries with the keys of `Note`, or raises `Invalid` with a sentence for the designer.
"""

from collections.abc import Callable
from functools import cached_property
from importlib.metadata import entry_points
from pathlib import Path

import msgspec
from msgspec import Struct

from punchboard.pipeline import Composition
from punchboard.preview.view import pieces_of
from punchboard.problems import Invalid


class PlaytestNote(Struct, frozen=True, kw_only=True):
    text: str
    at: float
    """Seconds since 1970."""
    piece: str | None = None
    title: str = ""
    look: str | None = None
    """The hash that the piece had in that play."""
    player: str = ""
    turn: int | None = None
    version: str = ""


class PlacedNote(Struct, frozen=True):
    """A note, and the id that its piece has now, if it is still in the game."""

    note: PlaytestNote
    piece: str | None
    changed_since: bool


class NotesView(Struct, frozen=True):
    notes: list[PlacedNote]
    trouble: str = ""


class NoteReader:
    def __init__(self, db: Path | None) -> None:
        self._db = db

    @cached_property
    def _readers(self) -> list[Callable[[str, Path | None], object]]:
        return [entry.load() for entry in entry_points(group="punchboard.notes")]

    def about(self, composition: Composition) -> NotesView:
        """Return the game's notes from the newest, each with the piece that it is about."""
        try:
            found = [read(composition.game.slug, self._db) for read in self._readers]
        except Invalid as invalid:
            return NotesView([], invalid.message)
        notes = [note for some in found for note in msgspec.convert(some, list[PlaytestNote])]
        pieces = pieces_of(composition)
        # Rows that share a title get a new id with each edit, so their notes go to the first.
        known = {_stem(id): piece for id, piece in reversed(pieces.items())} | pieces
        pinned = []
        for note in sorted(notes, key=lambda note: -note.at):
            piece = known.get(note.piece or "") or known.get(_stem(note.piece or ""))
            changed = piece is not None and note.look not in (None, piece.hash)
            pinned.append(PlacedNote(note, piece.id if piece else None, changed))
        return NotesView(pinned)


def _stem(id: str) -> str:
    return id.partition("--")[0]
