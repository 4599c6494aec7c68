"""Which cell a picture belongs to, from where it floats on a sheet. Lengths are in points."""

from bisect import bisect_right
from collections.abc import Callable

from msgspec import Struct

_SNAPPED = 1.5  # A picture this near to the start of a row or column was put there on purpose.


class SheetPicture(Struct, frozen=True):
    """A picture in a workbook. Rows count from 1 and columns from 0, as in a grid."""

    row: int
    column: int
    read: Callable[[], list[bytes]]
    """This returns the picture in each format that the workbook keeps, best first."""
    rows_covered: int = 1
    in_cell: bool = False
    """Whether it is the cell's own value, and does not float."""
    altered: bool = False
    """Whether the sheet shows it cropped, turned or flipped."""


class SheetAxis:
    """The sizes of a sheet's rows, or of its columns, counted from 0."""

    def __init__(self, usual: float) -> None:
        self.usual = usual
        # Each run of equal sizes has a first index and a position. The last run has no end.
        self._firsts, self._positions, self._sizes = [0], [0.0], list[float]()

    def set(self, indexes: range, size: float) -> None:
        """Give these rows or columns a size. They must come after all that were set before."""
        if indexes and indexes.start >= self._firsts[-1] and 0 <= size < 1e6:
            for stop, each in ((indexes.start, self.usual), (indexes.stop, size)):
                if count := stop - self._firsts[-1]:
                    self._positions.append(self._positions[-1] + count * each)
                    self._firsts.append(stop)
                    self._sizes.append(each)

    def position(self, index: int) -> float:
        run = bisect_right(self._firsts, max(index, 0)) - 1
        return self._positions[run] + (index - self._firsts[run]) * self._size(run)

    def _size(self, run: int) -> float:
        return self._sizes[run] if run < len(self._sizes) else self.usual or 1

    def _index_at(self, position: float) -> int:
        run = bisect_right(self._positions, max(position, 0)) - 1
        return self._firsts[run] + int(max(position - self._positions[run], 0) / self._size(run))

    def place(self, anchor: int | None, offset: float, length: float) -> tuple[int, int]:
        """Return the row or column that a picture belongs to, and how many it covers.

        It starts `offset` into `anchor`, or into the sheet if there is none. A picture that only
        pokes into the row above still belongs to the row that holds most of it.
        """
        start = self.position(anchor or 0) + max(offset, 0)
        first = self._index_at(start + _SNAPPED / 2) if anchor is None else anchor
        last = max(self._index_at(start + length - _SNAPPED), first)
        edge = self.position(first + 1)
        # An offset past the edge shows a row that is taller on the screen than the file says.
        if last > first and self.position(first) + _SNAPPED < start <= edge:
            following = self._index_at(edge + 0.01)
            below = min(start + length, self.position(following + 1)) - edge
            if edge - start < (below if last == following else below / 2):
                first = following
        return first, last - first + 1
