"""Fills sheets with pieces, and lets what is left of each component share a sheet."""

import math

from msgspec import Struct, structs

from punchboard.compose.measures import around
from punchboard.define.print_options import PrintOptions
from punchboard.define.spec import Stock
from punchboard.geometry import Box, Size
from punchboard.impose.lattice import Cell, Lattice, both_ways
from punchboard.impose.printable_area import USUAL, before_fold, printable_areas
from punchboard.impose.sheets import Axis, Batch, Cutout, PieceBlock, Placed, Sheet, TrimShape

_BETWEEN_BLOCKS = 6.0  # for a caption
_LOOK_BACK = 8  # part-filled sheets, so that time stays linear
_MOST_ON_A_SHEET = 20_000


class SheetLayout(Struct, frozen=True):
    """A full sheet of one component. Cells count from the room's top left."""

    room: Box
    fold: Axis | None
    lattice: Lattice
    cells: list[Cell]
    usual: bool
    """Whether its margins are the usual ones, so that others may share its sheet."""


def best_layout(batch: Batch, options: PrintOptions, shifted: bool) -> SheetLayout | None:
    """The layout that holds the most, or None if not one piece fits."""
    folded = options.backs == "fold" and batch.has_backs
    axes: tuple[Axis | None, ...] = ("vertical", "horizontal") if folded else (None,)
    best: SheetLayout | None = None
    for rank, whole in enumerate(printable_areas(options, shifted)):
        if best and rank >= USUAL:
            break
        layouts = [
            SheetLayout(
                room, axis, lattice, lattice.cells(room.size, _MOST_ON_A_SHEET), rank < USUAL
            )
            for lattice in both_ways(batch.size, batch.figure, options.bleed)
            for axis in axes
            for room in [before_fold(whole, axis) if axis else whole]
        ]
        most = max(layouts, key=lambda layout: min(len(layout.cells), len(batch.items)))
        # Narrower margins have to earn their place by saving a sheet.
        if most.cells and (best is None or _sheets(batch, most) < _sheets(batch, best)):
            best = most
    return best


def _sheets(batch: Batch, layout: SheetLayout) -> int:
    return math.ceil(len(batch.items) / len(layout.cells))


def packed(batches: list[Batch], options: PrintOptions, shifted: bool) -> list[Sheet]:
    """Fill sheets of one stock. Components stay apart and in order unless mixing saves a sheet."""
    joined = _joined(batches, options.backs == "fold")
    largest = sorted(joined, key=lambda batch: -batch.size.width * batch.size.height)
    tries = {tuple(map(id, order)): order for order in (batches, joined, largest)}
    found = []
    for order in tries.values():
        packer = _Packer(batches[0].component.stock, options.paper)
        for batch in order:
            layout = best_layout(batch, options, shifted)
            assert layout, "What cannot fit is refused before it comes here."
            packer.add(batch, layout)
        found.append(packer.sheets())
    return min(found, key=len)


def _joined(batches: list[Batch], folding: bool) -> list[Batch]:
    """Join components of one size and shape, so that each runs on where the last one ends."""
    alike: dict[tuple[Size, TrimShape, bool], list[Batch]] = {}
    for batch in batches:
        alike.setdefault((batch.size, batch.figure, folding and batch.has_backs), []).append(batch)
    return [
        structs.replace(first, items=tuple(i for b in (first, *rest) for i in b.items))
        if rest
        else first
        for first, *rest in alike.values()
    ]


class _OpenSheet:
    """A part-filled sheet. Each block splits a free box in two, so straight cuts part them all."""

    def __init__(self, layout: SheetLayout, alone: Sheet) -> None:
        self.layout = layout
        self.alone = alone
        self.free = [layout.room]
        self.blocks: list[PieceBlock] = []

    def put(self, block: PieceBlock, free: Box) -> None:
        box = block.box
        self.blocks.append(block)
        self.free.remove(free)
        self.free.append(Box(box.right, free.y, free.right - box.right, box.bottom - free.y))
        self.free.append(Box(free.x, box.bottom, free.width, free.bottom - box.bottom))

    def take(self, batch: Batch, items: tuple[Cutout, ...], bleed: float, gap: float) -> bool:
        room = self.layout.room
        for free in self.free:
            x = free.x + (gap if free.x > room.x + 1e-6 else 0)
            y = free.y + (gap if free.y > room.y + 1e-6 else 0)
            for lattice in both_ways(batch.size, batch.figure, bleed):
                cells = lattice.cells(Size(free.right - x, free.bottom - y), len(items))
                if len(cells) == len(items):
                    self.put(_block(batch, items, cells, x, y, bleed), free)
                    return True
        return False

    def sheet(self) -> Sheet:
        if len(self.blocks) == 1:
            return self.alone
        used, room = around([block.box for block in self.blocks]), self.layout.room
        dx, dy = _settled(used, self.layout)
        if not self.layout.fold:
            dy = min(dy, room.y + 2 * _BETWEEN_BLOCKS - used.y)  # The rest stays in one piece.
        blocks = tuple(block.moved(dx, dy) for block in self.blocks)
        return structs.replace(self.alone, blocks=blocks)


class _Packer:
    """Collects the sheets of one stock, in order."""

    def __init__(self, stock: Stock, paper: Size) -> None:
        self._stock = stock
        self._paper = paper
        self._sheets: dict[int, Sheet | _OpenSheet] = {}
        self._open: list[_OpenSheet] = []

    def sheets(self) -> list[Sheet]:
        return [
            one.sheet() if isinstance(one, _OpenSheet) else one for one in self._sheets.values()
        ]

    def _append(self, sheet: Sheet | _OpenSheet) -> None:
        self._sheets.pop(id(sheet), None)
        self._sheets[id(sheet)] = sheet

    def add(self, batch: Batch, layout: SheetLayout) -> None:
        each, items = len(layout.cells), batch.items
        *earlier, last = [items[start : start + each] for start in range(0, len(items), each)]
        # A part-filled sheet keeps the cuts of a full one, so that a stack can be cut at once.
        room, bleed = layout.room, layout.lattice.bleed
        dx, dy = _settled(layout.lattice.extent(layout.cells).moved(room.x, room.y), layout)

        def sheet_of(some: tuple[Cutout, ...]) -> Sheet:
            block = _block(batch, some, layout.cells, room.x + dx, room.y + dy, bleed)
            return Sheet(stock=self._stock, paper=self._paper, blocks=(block,), fold=layout.fold)

        for some in earlier:
            self._append(sheet_of(some))
        # A few large pieces may fill their sheet and still leave room for small ones.
        if not layout.usual or (earlier and len(last) == each > 1):
            self._append(sheet_of(last))
        elif host := self._host(batch, last, layout):
            if earlier:
                self._append(host)  # The last pieces must not come before the first.
        else:
            opened = _OpenSheet(layout, sheet_of(last))
            opened.put(_block(batch, last, layout.cells, room.x, room.y, bleed), room)
            self._open = [*self._open[-_LOOK_BACK:], opened]
            self._append(opened)

    def _host(
        self, batch: Batch, items: tuple[Cutout, ...], layout: SheetLayout
    ) -> _OpenSheet | None:
        for gap in (_BETWEEN_BLOCKS, 0):
            for host in self._open:
                alike = bool(host.layout.fold) == bool(layout.fold)
                if alike and host.take(batch, items, layout.lattice.bleed, gap):
                    return host
        return None


def _settled(used: Box, layout: SheetLayout) -> tuple[float, float]:
    """Return the move that centres a box in the printable area, or brings it up to the fold."""
    room = layout.room
    dx, dy = room.centre[0] - used.centre[0], room.centre[1] - used.centre[1]
    return (
        room.right - used.right if layout.fold == "vertical" else dx,
        room.bottom - used.bottom if layout.fold == "horizontal" else dy,
    )


def _block(
    batch: Batch, items: tuple[Cutout, ...], cells: list[Cell], x: float, y: float, bleed: float
) -> PieceBlock:
    placed = [
        Placed(item, box.moved(x, y), rotate)
        for item, (box, rotate) in zip(items, cells, strict=False)
    ]
    return PieceBlock(batch.figure, tuple(placed), bleed)
