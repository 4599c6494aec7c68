"""The part of a sheet on which pieces may lie."""

from punchboard.define.print_options import PrintOptions
from punchboard.geometry import Box, Size
from punchboard.impose.sheets import Axis

EDGE = 4.0
"""No trim comes closer to the paper's edge, since home printers cannot reach there."""

# Beside the long edges and beside the short ones. The first leaves room for nine poker cards on
# both A4 and Letter, and the second for four 50 mm tiles in a row. Both keep the legend in reach.
_MARGINS = ((9, 6), (5, 9), (7.5, EDGE), (EDGE, 7.5), (EDGE, EDGE))
USUAL = 2
"""The first so many areas are for any piece, and the rest for one that fits no other."""
_FOLD_GUTTER = 2.0


def printable_areas(options: PrintOptions, shifted: bool) -> list[Box]:
    """List the areas from the usual to the widest. `shifted` allows for the backs' offset."""
    paper = options.paper
    dx, dy = map(abs, options.back_offset) if shifted else (0, 0)
    found = []
    for margins in _MARGINS:
        side, top = margins if paper.height >= paper.width else margins[::-1]
        width, height = (
            paper.width - 2 * max(side, EDGE + dx),
            paper.height - 2 * max(top, EDGE + dy),
        )
        found.append(paper.box.centred(Size(width, height)))
    # At the last, only the trim has to be in reach: the bleed may run off the paper.
    return [*found, found[-1].grown(options.bleed)]


def before_fold(room: Box, axis: Axis) -> Box:
    """Return the half of the area on which the fronts of a folded sheet lie."""
    if axis == "vertical":
        return Box(room.x, room.y, room.width / 2 - _FOLD_GUTTER, room.height)
    return Box(room.x, room.y, room.width, room.height / 2 - _FOLD_GUTTER)
