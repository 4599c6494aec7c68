"""What guides the scissors: crop marks, hairlines, corner crosses and captions."""

from collections.abc import Sequence

from punchboard.compose.measures import common, overlap
from punchboard.compose.outlines import line
from punchboard.compose.scene import Node, Outline, Path, Stroke
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import WHITE, Colour
from punchboard.geometry import POINT, Box, Point, Size, bounds
from punchboard.impose.printable_area import EDGE
from punchboard.impose.sheets import Axis, PieceBlock

GREY = Colour(90, 90, 90)
MARK = Stroke(Colour(0, 0, 0), 0.4 * POINT)
HAIRLINE = Stroke(Colour(140, 140, 140), 0.3 * POINT)
FOLD = Stroke(GREY, 0.5 * POINT, dash=(2.5, 1.5))

_CLEAR, _LENGTH, _SHORT, _CROSS = 0.6, 4.5, 1.6, 1.2


def crop_marks(block: PieceBlock, avoid: Sequence[Box], paper: Size) -> list[Box]:
    """Place a line beyond both ends of each cut, clear of the bleed and the boxes to avoid."""
    downs: dict[float, list[float]] = {}
    acrosses: dict[float, list[float]] = {}
    for trim in (placed.visible for placed in block.placed):
        for x in (trim.x, trim.right):
            downs.setdefault(round(x, 4), []).extend((trim.y, trim.bottom))
        for y in (trim.y, trim.bottom):
            acrosses.setdefault(round(y, 4), []).extend((trim.x, trim.right))
    clear, room = block.bleed + _CLEAR, paper.box.grown(-1)
    ends = [
        *(((x, min(ys) - clear), (0, -1)) for x, ys in downs.items()),
        *(((x, max(ys) + clear), (0, 1)) for x, ys in downs.items()),
        *(((min(xs) - clear, y), (-1, 0)) for y, xs in acrosses.items()),
        *(((max(xs) + clear, y), (1, 0)) for y, xs in acrosses.items()),
    ]
    marks = [common(mark, room) for end in ends if (mark := _mark(*end, avoid))]
    return [mark for mark in marks if min(mark.width, mark.height) > -1e-6]


def _mark(start: Point, way: Point, avoid: Sequence[Box]) -> Box | None:
    """Place one crop mark. Near another block it is short, so as not to pass for that block's."""

    def reaching(length: float) -> Box:
        return bounds([start, (start[0] + way[0] * length, start[1] + way[1] * length)])

    for length, free in ((_LENGTH, 2 * _LENGTH), (_SHORT, _SHORT)):
        path = reaching(free).grown(0.2)
        if not any(overlap(path, box) for box in avoid):
            return reaching(length)
    return None


def on_any_ground(lines: Outline) -> list[Node]:
    return [Path(lines, stroke=Stroke(WHITE, 0.35)), Path(lines, stroke=MARK)]


def corner_crosses(block: PieceBlock) -> Outline:
    """Mark each corner, for cutting a strip whose crop marks are gone. Use the bleed if any."""
    near, far = (_CLEAR, block.bleed) if block.bleed else (0, _CROSS)
    arms: dict[Outline, None] = {}
    for placed in block.placed if far > near else ():
        for (x, y), (dx, dy) in zip(placed.box.corners, _OUTWARD, strict=True):
            x, y = round(x, 4), round(y, 4)
            dx, dy = (dx, dy) if block.bleed else (-dx, -dy)
            arms[line((x + dx * near, y), (x + dx * far, y))] = None
            arms[line((x, y + dy * near), (x, y + dy * far))] = None
    return tuple(contour for arm in arms for contour in arm)


_OUTWARD = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def captions(blocks: Sequence[PieceBlock], typesetter: Typesetter) -> tuple[list[Node], list[Box]]:
    """Write each block's name above it where there is room. Also return the boxes taken."""
    nodes: list[Node] = []
    boxes, taken = [block.box for block in blocks], []
    for block, box in zip(blocks, boxes, strict=True):
        name = ", ".join(map(typesetter.wording.name, block.names)).replace("_", " ")
        width = typesetter.measure(name, 1000, 6).width + 0.5
        place = Box(box.x + block.bleed + 1, box.y - 3.4, width, 2.9)
        if (
            place.y >= EDGE
            and width <= box.width + 3
            and not any(overlap(place, other) for other in boxes)
        ):
            nodes += typesetter.draw(name, place, 6, colour=GREY)
            taken.append(place)
    return nodes, taken


def fold_line(axis: Axis, paper: Size) -> Outline:
    x, y = paper.box.centre
    if axis == "vertical":
        return line((x, EDGE), (x, paper.height - EDGE))
    return line((EDGE, y), (paper.width - EDGE, y))
