"""Places the pages that are read and not cut out: the rulebook, guides and the first page."""

import math
from collections.abc import Sequence
from itertools import zip_longest

from msgspec import structs

from punchboard.compose.measures import mapped
from punchboard.compose.outlines import rectangle
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Group, Node, Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.print_options import PrintOptions
from punchboard.geometry import Box, Size, onto, shift, then
from punchboard.impose.backs import duplex_axis, turned_over
from punchboard.impose.printable_area import EDGE
from punchboard.impose.sheets import placement
from punchboard.pages.page import SheetSide
from punchboard.problems import Problems, quoted

PAGE = Size(180, 252)
"""What A4 and Letter share, inside their margins."""
_BETWEEN_GUIDES = 4


def numbered(steps: Sequence[str], box: Box, typesetter: Typesetter, first: int = 1) -> list[Node]:
    """Write instructions from the top of a box, each with its number hanging to the left."""
    nodes: list[Node] = []
    y, width = box.y, box.width - 6
    for number, step in enumerate(steps, first):
        height = typesetter.measure(step, width, 10).height + 1
        nodes += typesetter.draw(f"{number}.", Box(box.x, y, 6, height), 10, bold=True)
        nodes += typesetter.draw(step, Box(box.x + 6, y, width, height), 10)
        y += height
    return nodes


def rulebook_sides(
    composed: Composed, options: PrintOptions, duplex: bool, problems: Problems
) -> list[SheetSide]:
    room, name = options.paper.box.grown(-EDGE).size, composed.component.name
    sides: list[SheetSide] = []
    for piece in composed.pieces:
        for page in piece.pages:
            if not (room.holds(page.size) or room.holds(page.size.turned)):
                message = (
                    f"The pages of {quoted(name)} are {page.size}, and this paper has room for "
                    f"{room}. Give it a smaller size, or print on larger paper with --paper."
                )
                problems.error("too-large", composed.component.at, message)
                return []
        if composed.component.kind == "page":
            copies = (running(faces.sides, name, options, duplex) for faces in piece.copies)
            sides += [structs.replace(side, bare=True) for copy in copies for side in copy]
        else:
            sides += running(piece.pages, name, options, duplex) * piece.count
    return sides


def running(
    pages: Sequence[Scene], name: str, options: PrintOptions, duplex: bool
) -> list[SheetSide]:
    """Place pages one after another, on both sides of the paper if the print is two-sided."""
    return [whole(page, name, options, duplex and n % 2 == 1) for n, page in enumerate(pages)]


def padded(sides: list[SheetSide], duplex: bool) -> list[SheetSide]:
    """Add a blank behind each front that has no back, so that all can be printed in one go."""
    both = []
    for side, following in zip_longest(sides, sides[1:]):
        both.append(side)
        if duplex and side.side == "front" and (following is None or following.side == "front"):
            both.append(
                SheetSide(paper=side.paper, stock=side.stock, side="back", labels=side.labels)
            )
    return both


def stacked(guides: Sequence[tuple[str, Scene]]) -> list[tuple[str, Scene]]:
    """Stack short guides on one page, so that a set of dice does not take a sheet for each."""
    pages: list[tuple[str, Scene]] = []
    used = math.inf
    for name, guide in guides:
        if guide.size.width != PAGE.width or guide.size.height > PAGE.height:
            pages, used = [*pages, (name, guide)], math.inf
            continue
        if used + guide.size.height > PAGE.height:
            pages, used = [*pages, ("", Scene(PAGE, (), rectangle(PAGE.box)))], 0
        names, page = pages[-1]
        nodes = (*page.nodes, Group(guide.nodes, shift(0, used)))
        pages[-1] = f"{names}, {name}" if names else name, Scene(PAGE, nodes, page.trim)
        used += guide.size.height + _BETWEEN_GUIDES
    return pages


def whole(page: Scene, name: str, options: PrintOptions, back: bool = False) -> SheetSide:
    """Centre a page on the paper. Only a guide can be too large for it, and that is reduced."""
    paper, room = options.paper, options.paper.box.grown(-EDGE)
    ways = [(0, page.size), (90, page.size.turned)]
    rotate, size = max(ways, key=lambda way: min(room.fitted(way[1]).width / way[1].width, 1))
    if back:
        rotate = turned_over(rotate, duplex_axis(options.backs, paper))
    matrix = placement(page.size, paper.box, rotate)
    if not room.size.holds(size):
        matrix = then(matrix, onto(paper.box.centred(size), room.grown(-EDGE).fitted(size)))
    return SheetSide(
        paper=paper,
        stock="paper",
        side="back" if back else "front",
        nodes=(Group(page.nodes, matrix, page.trim),),
        used=mapped(page.size.box, matrix),
        names=(name,) if name else (),
        caption=name,
    )
