"""What is known of a piece in one version of a game, whether it is drawn now or was stored."""

from collections.abc import Iterable

from msgspec import Struct

from punchboard.compose.pieces import Composed


class PieceFacts(Struct, frozen=True, kw_only=True):
    id: str
    component: str
    title: str = ""
    hash: str = ""
    kind: str = ""
    count: int = 1
    data: dict[str, str] = {}
    """Its row's cells. There are none if it has no row, or if they were not stored."""

    @property
    def title_cell(self) -> str:
        """Its title, unless that was made up for a row that has none."""
        return self.title if self.title in map(str.strip, self.data.values()) else ""


class CellChange(Struct, frozen=True):
    column: str
    was: str
    now: str


def facts_of(components: Iterable[Composed]) -> list[PieceFacts]:
    return [
        PieceFacts(
            id=piece.id,
            component=composed.component.name,
            title=piece.title,
            hash=piece.hash,
            kind=composed.component.kind,
            count=piece.count,
            data=piece.data,
        )
        for composed in components
        for piece in composed.pieces
    ]


def cell_changes(old: PieceFacts, new: PieceFacts) -> tuple[CellChange, ...]:
    """List the cells that differ. A value that only moved under a new heading has not changed."""
    come = {cell for column, cell in new.data.items() if column not in old.data}
    moved = come & {cell for column, cell in old.data.items() if column not in new.data}
    cells = (
        CellChange(column, old.data.get(column, ""), new.data.get(column, ""))
        for column in dict.fromkeys([*new.data, *old.data])
        if (column in old.data and column in new.data)
        or new.data.get(column, old.data.get(column)) not in moved
    )
    return tuple(cell for cell in cells if cell.was != cell.now)
