"""Pieces with their faces drawn: what `compose` hands on."""

from msgspec import Struct

from punchboard.compose.reads import Reads
from punchboard.compose.scene import Scene
from punchboard.define.game import Component, Entry
from punchboard.geometry import Size
from punchboard.problems import Origin, Problem


class Faces(Struct, frozen=True):
    """The sides of one copy. The back is as seen once it is turned over from left to right."""

    front: Scene
    back: Scene | None = None

    @property
    def sides(self) -> tuple[Scene, ...]:
        return (self.front,) if self.back is None else (self.front, self.back)


class Piece(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    hash: str
    data: dict[str, str]
    at: Origin
    entry: Entry
    """The row that it was drawn from."""
    reads: Reads
    copies: tuple[Faces, ...]
    """One for each that is printed. They are one object, unless they show their number."""
    pages: tuple[Scene, ...] = ()
    """The sides of a page or a rulebook, which are never cut. A rulebook's copies hold page 1."""
    problems: tuple[Problem, ...] = ()

    @property
    def count(self) -> int:
        return len(self.copies)


class Composed(Struct, frozen=True, kw_only=True):
    component: Component
    size: Size
    """Of each piece as it lies on the sheet: unfolded, if it folds."""
    pieces: tuple[Piece, ...]
    guides: tuple[Scene, ...] = ()
    """Pages that explain the pieces, such as which stickers go on which die."""
