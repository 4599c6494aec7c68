"""How each piece differs from the game as it was when the marks were last cleared."""

from typing import Literal

from msgspec import Struct

from punchboard.compose.pieces import Piece


class CellChange(Struct, frozen=True):
    column: str
    was: str
    now: str


class ChangeMark(Struct, frozen=True, omit_defaults=True):
    kind: Literal["new", "changed", "copies"]
    edits: tuple[CellChange, ...] = ()


def forerunners(before: dict[str, Piece], now: dict[str, Piece]) -> dict[str, Piece]:
    """By id, what each piece was. A row with a new name is known by its line."""
    found = {id: before[id] for id in now if id in before}
    gone = {(id.partition("/")[0], old.at): old for id, old in before.items() if id not in now}
    for id, piece in now.items():
        if id not in found and (old := gone.pop((id.partition("/")[0], piece.at), None)):
            found[id] = old
    return found


def mark(old: Piece | None, piece: Piece) -> ChangeMark | None:
    """Only what would be printed differently counts, as it does for a reprint."""
    if old is None:
        return ChangeMark("new")
    if (old.hash, old.count) == (piece.hash, piece.count):
        return None
    columns = dict.fromkeys([*piece.data, *old.data])
    cells = (CellChange(name, old.data.get(name, ""), piece.data.get(name, "")) for name in columns)
    edits = tuple(edit for edit in cells if edit.was != edit.now)
    return ChangeMark("changed" if old.hash != piece.hash else "copies", edits)
