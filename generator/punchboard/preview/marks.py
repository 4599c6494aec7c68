"""How each piece differs from the game as it was when the marks were last cleared."""

from typing import Literal

from msgspec import Struct

from punchboard.preview.face_pictures import FacePictures
from punchboard.versions.facts import CellChange, PieceFacts, cell_changes
from punchboard.versions.keys import KeyedPieces


class ChangeMark(Struct, frozen=True, omit_defaults=True):
    kind: Literal["new", "changed", "copies"]
    edits: tuple[CellChange, ...] = ()
    sides: tuple[str, ...] = ()
    """The names of the faces that look different."""


class RemovedPiece(Struct, frozen=True):
    """A piece that has left the game, with the picture that it last had."""

    title: str
    picture: str
    width: float
    height: float


class UnmarkedGame(Struct, frozen=True):
    """The game that marks compare with."""

    keyed: KeyedPieces
    pictures: FacePictures

    def mark(self, key: str, piece: PieceFacts, pictures: FacePictures) -> ChangeMark | None:
        """Only what would be printed differently counts, as it does for a reprint."""
        if (old := self.keyed.pieces.get(key)) is None:
            return ChangeMark("new")
        if (old.hash, old.count) == (piece.hash, piece.count):
            return None
        if old.hash == piece.hash:
            return ChangeMark("copies", cell_changes(old, piece))
        was = {(face.name, face.picture) for face in self.pictures.faces[old.id]}
        sides = (f.name for f in pictures.faces[piece.id] if (f.name, f.picture) not in was)
        return ChangeMark("changed", cell_changes(old, piece), tuple(sides))

    def removed(self, keyed: KeyedPieces) -> tuple[RemovedPiece, ...]:
        found = []
        for old in (old for key, old in self.keyed.pieces.items() if key not in keyed.pieces):
            front = self.pictures.faces[old.id][0]
            shape = self.pictures.shapes[front.shape]
            found.append(
                RemovedPiece(
                    self.pictures.captions[old.id], front.picture, shape.width, shape.height
                )
            )
        return tuple(found)
