"""Gives each piece a key that it keeps through a run of edits, however its id changes."""

from collections.abc import Iterable, Sequence
from itertools import count

from msgspec import Struct, structs

from punchboard.versions.facts import PieceFacts
from punchboard.versions.pairing import pair_pieces

_MOST_REMOVED = 20_000


class KeyedPieces(Struct, frozen=True):
    """One version of a game. `followed_by` makes the next."""

    pieces: dict[str, PieceFacts] = {}
    """The pieces by their keys, in the game's order."""
    removed: dict[str, PieceFacts] = {}
    """The pieces that earlier versions had, so that one that is put back gets its key again."""

    @property
    def keys_by_id(self) -> dict[str, str]:
        return {piece.id: name for name, piece in self.pieces.items()}

    def ids_of(self, names: Iterable[str]) -> list[str]:
        """Return the ids of the pieces that have these keys or ids, and are still in the game."""
        keys = self.keys_by_id
        pieces = (self.pieces.get(keys.get(name, name)) for name in names)
        return [piece.id for piece in pieces if piece]

    def followed_by(self, after: Sequence[PieceFacts]) -> "KeyedPieces":
        before = self.keys_by_id
        pairs = pair_pieces(list(self.pieces.values()), after)
        keys = {id: before[old.id] for id, old in pairs.items()}
        if come := [piece for piece in after if piece.id not in keys]:
            # Ids are used again as time goes on, so removed pieces go by their keys.
            gone = [structs.replace(piece, id=name) for name, piece in self.removed.items()]
            keys |= {id: old.id for id, old in pair_pieces(gone, come, edited=False).items()}
        pieces = {keys.get(piece.id) or self._new_key(piece): piece for piece in after}
        removed = [one for one in (self.removed | self.pieces).items() if one[0] not in pieces]
        return KeyedPieces(pieces, dict(removed[-_MOST_REMOVED:]))

    def _new_key(self, piece: PieceFacts) -> str:
        """Make it of the id and the look, so that it never means another piece after a restart."""
        names = (f"{piece.id}@{piece.hash}.{number}" for number in count())
        return next(name for name in names if name not in self.pieces and name not in self.removed)
