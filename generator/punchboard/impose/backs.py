"""Where a back must be printed to land behind its front."""

from punchboard.define.print_options import Backs
from punchboard.geometry import Box, Size
from punchboard.impose.sheets import Axis, Placed


def duplex_axis(backs: Backs, paper: Size) -> Axis:
    """A printer turns the sheet about its long or its short edge, however the page is held."""
    upright = paper.height >= paper.width
    return "vertical" if upright != (backs in ("duplex-short", "only-short")) else "horizontal"


def mirrored(box: Box, axis: Axis, paper: Size) -> Box:
    # Mirror about the paper, not the grid: a part-filled row must still line up.
    if axis == "vertical":
        return Box(paper.width - box.right, box.y, box.width, box.height)
    return Box(box.x, paper.height - box.bottom, box.width, box.height)


def turned_over(rotate: int, axis: Axis) -> int:
    """The rotation that puts a back's top at the same edge of the piece as its front's."""
    return ((0 if axis == "vertical" else 180) - rotate) % 360


def behind(fronts: tuple[Placed, ...], axis: Axis, paper: Size) -> tuple[Placed, ...]:
    return tuple(
        Placed(
            back,
            mirrored(front.box, axis, paper),
            turned_over(front.rotate, axis),
            front.window and mirrored(front.window, axis, paper),
        )
        for front in fronts
        if (back := front.item.reverse)
    )
