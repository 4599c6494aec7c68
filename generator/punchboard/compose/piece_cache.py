"""Pieces kept from one drawing of a game to the next, so that a save redraws only what it must."""

from collections.abc import Hashable

from msgspec import Struct, structs

from punchboard.compose.assets import Assets
from punchboard.compose.file_cache import FileCache
from punchboard.compose.fingerprints import Fingerprints, Inputs
from punchboard.compose.pieces import Piece
from punchboard.define.editions.wording import Wording
from punchboard.define.game import Component, Entry


class Numbering(Struct, frozen=True):
    """How many of a component's pieces come before a row's, and how many there are."""

    before: int
    total: int


class _CachedPiece(Struct, frozen=True):
    piece: Piece
    inputs: Inputs
    numbering: Numbering


class PieceCache:
    """A piece is used again if all that it read is still the same."""

    def __init__(self) -> None:
        self.files = FileCache()
        self._wording = Wording()
        self._earlier: dict[Hashable, _CachedPiece] = {}
        self._current: dict[Hashable, _CachedPiece] = {}

    def begin(self, assets: Assets) -> None:
        """Start on a game that was read again. Pieces that its last version lacked are let go."""
        self._earlier, self._current = self._current, {}
        if assets.game.wording != self._wording:
            self._earlier, self._wording = {}, assets.game.wording
        self._fingerprints = Fingerprints(assets, places=True)

    def find(self, component: Component, entry: Entry, numbering: Numbering) -> Piece | None:
        name = _name(component, entry)
        if (cached := self._earlier.get(name)) is None:
            return None
        piece = cached.piece
        if piece.reads.shows_number and cached.numbering != numbering:
            return None
        # A row may move, unless it has problems: those name its line.
        if piece.problems and piece.at.line != entry.at.line:
            return None
        if self._fingerprints.inputs(entry, piece.reads) != cached.inputs:
            return None
        piece = structs.replace(piece, at=entry.at, data=entry.cells, entry=entry)
        self._current[name] = _CachedPiece(piece, cached.inputs, numbering)
        return piece

    def keep(self, component: Component, piece: Piece, numbering: Numbering) -> None:
        inputs = self._fingerprints.inputs(piece.entry, piece.reads)
        self._current[_name(component, piece.entry)] = _CachedPiece(piece, inputs, numbering)


def _name(component: Component, entry: Entry) -> Hashable:
    form = component.kind, component.size, component.shape, component.corner, component.depth
    row = entry.at.file, entry.title, entry.count, entry.back is entry.front
    return component.name, form, row, *entry.cells.values()
