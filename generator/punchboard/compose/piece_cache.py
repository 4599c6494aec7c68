"""Pieces kept from one composing of a game to the next, so that only edited rows are redrawn."""

from collections.abc import Hashable

from msgspec import Struct, structs

from punchboard.compose.context import Assets
from punchboard.compose.pieces import Piece
from punchboard.define.game import Component, Entry, Game


class Numbering(Struct, frozen=True):
    """How many of a component's pieces come before a row's, and how many there are."""

    before: int
    total: int


class _CachedPiece(Struct, frozen=True):
    entry: Entry
    place: Numbering | None
    """Only for a piece that shows its number."""
    piece: Piece


class PieceCache:
    """Good only for as long as the game's YAML, fonts and art stay as they are."""

    def __init__(self) -> None:
        self._assets: Assets | None = None
        self._earlier: dict[Hashable, _CachedPiece] = {}
        self._current: dict[Hashable, _CachedPiece] = {}

    def reopened(self, game: Game) -> Assets:
        """The same fonts and art for a game that was read again. Unused pieces are let go."""
        self._earlier, self._current = self._current, {}
        self._assets = self._assets or Assets(game)
        self._assets.game = game
        self._assets.numbering.clear()
        return self._assets

    def find(self, component: Component, entry: Entry, place: Numbering) -> Piece | None:
        sketch = self._earlier.get(_name(component, entry))
        if sketch is None or sketch.place not in (None, place):
            return None
        # A row may move, unless it has problems: those name its line.
        at = entry.at if sketch.piece.problems else sketch.entry.at
        if structs.replace(entry, at=at) != sketch.entry:
            return None
        piece = structs.replace(sketch.piece, at=entry.at)
        self.keep(component, entry, sketch.place, piece)
        return piece

    def keep(
        self, component: Component, entry: Entry, place: Numbering | None, piece: Piece
    ) -> None:
        self._current[_name(component, entry)] = _CachedPiece(entry, place, piece)


def _name(component: Component, entry: Entry) -> Hashable:
    form = component.name, component.size, component.shape, component.depth
    return form, entry.at.file, entry.title, *entry.cells.values()
