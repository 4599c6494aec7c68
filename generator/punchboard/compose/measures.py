"""Quick measures of outlines and boxes."""

from punchboard.compose.scene import Outline, Run
from punchboard.geometry import Box, Matrix, Point, apply, bounds


def control_box(outline: Outline) -> Box:
    """A box that holds the outline, found without following its curves."""
    values = [
        value
        for contour in outline
        for part in (contour.start, *contour.segments)
        for value in part
    ]
    xs, ys = values[::2], values[1::2]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def mapped(box: Box, matrix: Matrix) -> Box:
    return bounds([apply(matrix, corner) for corner in box.corners])


def around(boxes: list[Box]) -> Box:
    left, top = min([box.x for box in boxes]), min([box.y for box in boxes])
    right, bottom = max([box.right for box in boxes]), max([box.bottom for box in boxes])
    return Box(left, top, right - left, bottom - top)


def common(one: Box, other: Box) -> Box:
    """What two boxes share. Its width or height is negative if they are apart."""
    left, top = max(one.x, other.x), max(one.y, other.y)
    return Box(left, top, min(one.right, other.right) - left, min(one.bottom, other.bottom) - top)


def overlap(one: Box, other: Box) -> bool:
    return (
        one.x + 1e-6 < other.x + other.width
        and other.x + 1e-6 < one.x + one.width
        and one.y + 1e-6 < other.y + other.height
        and other.y + 1e-6 < one.y + one.height
    )


def inside(point: Point, box: Box) -> bool:
    return box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom


def run_box(run: Run) -> Box:
    """From the tops of the capitals to a little under the baseline."""
    return Box(run.x, run.y - 0.75 * run.size, run.width, 0.9 * run.size)
