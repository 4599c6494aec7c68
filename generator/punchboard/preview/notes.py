"""Playtest notes, from whatever is installed under the entry point `punchboard.notes`.

Each is called with a game's id (or else its slug), a database's path (or None for the usual one)
and the slug. It gives dictionaries with the keys of `PlaytestNote`, or raises `Invalid` with a
sentence for the designer.
A note may also have `printed`: every piece of its build, as dictionaries like `PieceFacts`.
"""

import threading
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from punchboard.define.game import Game
from punchboard.problems import Invalid
from punchboard.versions.facts import PieceFacts
from punchboard.versions.keys import KeyedPieces
from punchboard.versions.pairing import pair_pieces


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
    build: str | None = None


class PlacedNote(Struct, frozen=True):
    """A note, and the id that its piece has now, if it is still in the game."""

    note: PlaytestNote
    piece: str | None
    changed_since: bool


class NotesView(Struct, frozen=True):
    notes: list[PlacedNote]
    trouble: str = ""


class _PlayedPieces:
    """The pieces of a build that was played, and the keys that they have in the preview."""

    def __init__(self, pieces: Sequence[PieceFacts]) -> None:
        self._pieces = pieces
        self._keys: dict[str, str] = {}
        self._paired_with: KeyedPieces | None = None

    def find(self, id: str, keyed: KeyedPieces) -> PieceFacts | None:
        """Once a piece is found its key is kept, which follows it through any number of edits."""
        if id not in self._keys and keyed is not self._paired_with:
            self._paired_with, keys, taken = keyed, keyed.keys_by_id, set(self._keys.values())
            for now, old in pair_pieces(self._pieces, list(keyed.pieces.values())).items():
                if keys[now] not in taken:
                    self._keys.setdefault(old.id, keys[now])
        return keyed.pieces.get(self._keys.get(id, ""))


class NoteReader:
    """Reads the notes and finds their pieces. It is safe to share between threads."""

    def __init__(self, db: Path | None) -> None:
        self._db = db
        self._played: dict[Hashable, _PlayedPieces] = {}
        self._lock = threading.Lock()

    @cached_property
    def _readers(self) -> list[Callable[[str, Path | None, str], list[dict[str, Any]]]]:
        return [entry.load() for entry in entry_points(group="punchboard.notes")]

    def about(self, game: Game, keyed: KeyedPieces) -> NotesView:
        """Return the game's notes from the newest, each with the piece that it is about."""
        try:
            asked = (game.id or game.slug, self._db, game.slug)
            found = [note for read in self._readers for note in read(*asked)]
        except Invalid as invalid:
            return NotesView([], invalid.message)
        with self._lock:
            placed = [self._placed(note, keyed) for note in found]
        return NotesView(sorted(placed, key=lambda one: -one.note.at))

    def _placed(self, given: dict[str, Any], keyed: KeyedPieces) -> PlacedNote:
        note = msgspec.convert(given, PlaytestNote)
        if not note.piece:
            return PlacedNote(note, None, False)
        # Without a look, the note's piece is not among those stored, and has only its name.
        printed = given.get("printed") if note.look else None
        name = note.build if printed else (note.piece, note.title, note.look)
        if name not in self._played:
            alone = PieceFacts(
                id=note.piece,
                component=note.piece.partition("/")[0],
                title=note.title,
                hash=note.look or "",
            )
            pieces = msgspec.convert(printed, list[PieceFacts]) if printed else [alone]
            self._played[name] = _PlayedPieces(pieces)
        piece = self._played[name].find(note.piece, keyed)
        changed = piece is not None and note.look not in (None, piece.hash)
        return PlacedNote(note, piece.id if piece else None, changed)
