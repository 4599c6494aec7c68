"""How each piece differs from the game as it was when the marks were last cleared."""

from typing import Literal

from msgspec import Struct

from punchboard.versions.facts import CellChange, PieceFacts, cell_changes


class ChangeMark(Struct, frozen=True, omit_defaults=True):
    kind: Literal["new", "changed", "copies"]
    edits: tuple[CellChange, ...] = ()


def mark(old: PieceFacts | None, piece: PieceFacts) -> ChangeMark | None:
    """Only what would be printed differently counts, as it does for a reprint."""
    if old is None:
        return ChangeMark("new")
    if (old.hash, old.count) == (piece.hash, piece.count):
        return None
    return ChangeMark("changed" if old.hash != piece.hash else "copies", cell_changes(old, piece))
