"""Writes in a page's margins what it is, with a ruler to check the printer's scale."""

from itertools import pairwise

from msgspec import Struct

from punchboard.compose.measures import mapped, overlap
from punchboard.compose.outlines import line
from punchboard.compose.scene import Group, Node, Path
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.geometry import Box, Matrix, Size
from punchboard.pages.marks.crop_marks import GREY, MARK
from punchboard.pages.page import SheetSide

_REACH = 4.3  # from the paper's edge to where every printer prints
_HEIGHT = 2.7
_ENDS = 8.0


class _MarginLine(Struct, frozen=True):
    """One line's room in a margin. `matrix` takes it from its own top left to the page."""

    matrix: Matrix
    length: float

    def start(self, width: float, marks: tuple[Box, ...]) -> float:
        """Find where writing of that width can start without running into a crop mark."""
        a, _, _, _, x, y = self.matrix
        band = mapped(Box(0, 0, self.length, _HEIGHT), self.matrix)
        crossing = [mark for mark in marks if overlap(mark.grown(0.2), band)]
        stops = sorted([0, self.length, *(m.x - x if a else y - m.y for m in crossing)])
        return next((low + 2 for low, high in pairwise(stops) if high - low >= width + 4), 0)


def margins(side: SheetSide, legend: str, credits: str, typesetter: Typesetter) -> list[Node]:
    """Draw the legend in one margin, the ruler and credits in the other, and the crop marks."""
    if side.used is None:
        return []
    first, second = _strips(side.paper, side.used)
    width = min(typesetter.measure(legend, 1000, 6).width + 0.5, first.length)
    box = Box(first.start(width, side.crop_marks), 0, width, _HEIGHT)
    written = []
    if not side.bare:
        written.append((first, box, typesetter.draw(legend, box, 6, colour=GREY, valign="middle")))
    if side.side == "front" and not side.bare and second.length >= 70:
        box = Box(0 if credits else second.start(68, side.crop_marks), 0, 68, _HEIGHT)
        written.append((second, box, _ruler(box, typesetter)))
    if credits:
        start = 72 if second.length >= 140 else 0
        box = Box(start, 0 if start else _HEIGHT, second.length - start, _HEIGHT + 0.6)
        written.append((second, box, typesetter.draw(credits, box, 4.5, colour=GREY)))
    nodes: list[Node] = [Group(tuple(inside), strip.matrix) for strip, _, inside in written]
    taken = [mapped(box, strip.matrix) for strip, box, _ in written]
    marks = [_shortened(mark, taken, side.paper) for mark in side.crop_marks]
    lines = tuple(part for m in marks for part in line((m.x, m.y), (m.right, m.bottom)))
    return [*nodes, Path(lines, stroke=MARK)] if lines else nodes


def _strips(paper: Size, used: Box) -> tuple[_MarginLine, _MarginLine]:
    """Choose the two margins beside the long edges, unless only the short ones have room."""
    enough = _REACH + _HEIGHT + 0.3
    sides = min(used.x, paper.width - used.right, enough)
    ends = min(used.y, paper.height - used.bottom, enough)
    upright = sides > ends + 0.1 or (sides > ends - 0.1 and paper.height >= paper.width)
    inset = max((sides if upright else ends) - _HEIGHT - 0.3, 0.5)
    if upright:
        length, bottom = paper.height - 2 * _ENDS, paper.height - _ENDS
        left, right = inset, paper.width - inset - _HEIGHT
        return _MarginLine((0, -1, 1, 0, left, bottom), length), _MarginLine(
            (0, -1, 1, 0, right, bottom), length
        )
    length, top, bottom = paper.width - 2 * _ENDS, inset, paper.height - inset - _HEIGHT
    return _MarginLine((1, 0, 0, 1, _ENDS, top), length), _MarginLine(
        (1, 0, 0, 1, _ENDS, bottom), length
    )


def _ruler(box: Box, typesetter: Typesetter) -> list[Node]:
    base = box.bottom - 0.3
    lines = line((box.x, base), (box.x + 50, base))
    for mm in range(0, 51, 5):
        lines += line((box.x + mm, base), (box.x + mm, base - (1 if mm % 10 else 2)))
    beside = Box(box.x + 51.5, box.y, box.width - 51.5, box.height)
    words = typesetter.wording.say("ruler")
    return [Path(lines, stroke=MARK), *typesetter.draw(words, beside, 6, colour=GREY)]


def _shortened(mark: Box, taken: list[Box], paper: Size) -> Box:
    """Shorten a crop mark so that it stops before the margin's writing."""
    for box in taken:
        if not overlap(mark.grown(0.2), box):
            continue
        if mark.width and mark.x < paper.width / 2:
            return Box(min(box.right, mark.right), mark.y, max(mark.right - box.right, 0), 0)
        if mark.width:
            return Box(mark.x, mark.y, max(box.x - mark.x, 0), 0)
        if mark.y < paper.height / 2:
            return Box(mark.x, min(box.bottom, mark.bottom), 0, max(mark.bottom - box.bottom, 0))
        return Box(mark.x, mark.y, 0, max(box.y - mark.y, 0))
    return mark
