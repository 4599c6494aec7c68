"""Puts pieces on sheets of ready-cut labels."""

from collections.abc import Sequence

from punchboard.compose.convex import points_of
from punchboard.compose.measures import around, inside
from punchboard.define.labels import LabelStock
from punchboard.geometry import Box
from punchboard.impose.printable_area import EDGE
from punchboard.impose.sheets import Batch, PieceBlock, Placed, Sheet, TrimShape
from punchboard.problems import Problems, quoted

_PLAY = 0.06  # Makers round the sizes of their labels.


def label_sheets(
    stock: LabelStock, batches: Sequence[Batch], bleed: float, problems: Problems
) -> list[Sheet]:
    """Fill label sheets, with each component starting on the label after the last one's."""
    pages: list[list[PieceBlock]] = []
    place = len(stock.labels)
    for batch in batches:
        if (rotate := _rotation(batch, stock, problems)) is None:
            continue
        boxes = _within_reach(batch, stock, rotate, problems)
        figure: TrimShape = "rect" if batch.component.shape in ("rect", "round") else "other"
        items = batch.items if boxes else ()
        while items:
            if not (free := [number for number in boxes if number >= place][: len(items)]):
                pages.append([])
                place = 0
                continue
            placed = [Placed(i, boxes[n], rotate) for i, n in zip(items, free, strict=False)]
            room = min(bleed, _clearance(stock, placed[0].box))
            pages[-1].append(PieceBlock(figure, tuple(placed), room))
            items, place = items[len(free) :], free[-1] + 1
    kind, reserved = batches[0].component.stock, around(list(stock.labels))
    return [
        Sheet(stock=kind, paper=stock.paper, blocks=(*page,), labels=stock.name, reserved=reserved)
        for page in pages
    ]


def _within_reach(
    batch: Batch, stock: LabelStock, rotate: int, problems: Problems
) -> dict[int, Box]:
    """Map each label's number to the piece's place on it, where a printer can print there."""
    size, reach = batch.size.turned if rotate else batch.size, stock.paper.box.grown(1e-3 - EDGE)
    boxes = {number: label.centred(size) for number, label in enumerate(stock.labels)}
    usable = {n: box for n, box in boxes.items() if all(inside(c, reach) for c in box.corners)}
    if len(usable) < len(boxes):
        message = (
            f"On {len(boxes) - len(usable)} of a sheet's {len(boxes)} labels, "
            f"{quoted(batch.component.name)} would come within {EDGE:g} mm of the paper's edge, "
            "where printers cannot print. Those stay blank. To use them, give it a smaller size."
        )
        report = problems.warn if usable else problems.error
        report("label-edge", batch.component.at, message)
    return usable


def _rotation(batch: Batch, stock: LabelStock, problems: Problems) -> int | None:
    label, (cx, cy) = stock.labels[0], batch.size.box.centre
    points = [(abs(x - cx), abs(y - cy)) for x, y in points_of(batch.items[0].scene.trim)]
    for rotate, size in ((0, label.size), (90, label.size.turned)):
        shares = [(x / (size.width / 2 + _PLAY), y / (size.height / 2 + _PLAY)) for x, y in points]
        if all((x * x + y * y if stock.shape == "round" else max(x, y)) <= 1 for x, y in shares):
            return rotate
    shape = "round " if stock.shape == "round" else ""
    message = (
        f"{quoted(batch.component.name)} is {batch.size}, which does not fit on {shape}labels of "
        f"{label.size}. Give it a smaller size, or choose larger labels."
    )
    problems.error("too-large", batch.component.at, message)
    return None


def _clearance(stock: LabelStock, piece: Box) -> float:
    """How far a piece can bleed before it is halfway to the next label."""
    first = stock.labels[0]
    beside = next((label.x - first.x for label in stock.labels if label.x > first.x), 1e3)
    below = next((label.y - first.y for label in stock.labels if label.y > first.y), 1e3)
    return max(min(beside - piece.width, below - piece.height) / 2, 0)
