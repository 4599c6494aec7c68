"""The outlines of plain figures, and what can be measured of any outline."""

import cmath
import math
from collections.abc import Iterable, Sequence

from punchboard.compose.scene import Contour, Outline, Segment
from punchboard.geometry import Box, Matrix, Point, apply, bounds, onto

_HANDLE = 0.5523  # A cubic with handles this long is a quarter circle.


def polygon(points: Sequence[Point], closed: bool = True) -> Outline:
    return (Contour(points[0], tuple(points[1:]), closed),)


def line(start: Point, end: Point) -> Outline:
    return (Contour(start, (end,), False),)


def rectangle(box: Box, radius: float = 0) -> Outline:
    if radius <= 0:
        return polygon(box.corners)
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius)


def ellipse(box: Box) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def _rounded(box: Box, rx: float, ry: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _HANDLE), ry * (1 - _HANDLE)
    segments: tuple[Segment, ...] = (
        (right - rx, top),
        (right - hx, top, right, top + hy, right, top + ry),
        (right, bottom - ry),
        (right, bottom - hy, right - hx, bottom, right - rx, bottom),
        (left + rx, bottom),
        (left + hx, bottom, left, bottom - hy, left, bottom - ry),
        (left, top + ry),
        (left, top + hy, left + hx, top, left + rx, top),
    )
    return (Contour((left + rx, top), segments),)


def regular_corners(sides: int, box: Box, flat_top: bool = False) -> list[Point]:
    """Return the corners of a regular polygon stretched to fill the box, clockwise from the top."""
    first = -0.5 if flat_top else 0
    angles = [math.tau * (first + corner) / sides for corner in range(sides)]
    points = [(math.sin(angle), -math.cos(angle)) for angle in angles]
    span = bounds(points)
    across, down = box.width / span.width, box.height / span.height
    return [(box.x + (x - span.x) * across, box.y + (y - span.y) * down) for x, y in points]


def star(rays: int, box: Box) -> Outline:
    waist = 1 - min(2.75 / rays, 0.6)
    angles = [math.pi * corner / rays for corner in range(2 * rays)]
    reaches = [1, waist] * rays
    corners = [(r * math.sin(a), -r * math.cos(a)) for a, r in zip(angles, reaches, strict=True)]
    return transformed(polygon(corners), onto(bounds(corners), box))


def rounded_polygon(corners: Sequence[Point], radius: float) -> Outline:
    """Return a convex polygon with an arc at each corner, which takes at most half of a side."""
    points = [complex(*corner) for corner in corners]
    segments: list[Segment] = []
    for place, corner in enumerate(points):
        back, on = points[place - 1] - corner, points[(place + 1) % len(points)] - corner
        bend = math.pi - abs(cmath.phase(on / back))
        reach = min(radius * math.tan(bend / 2), abs(back) / 2, abs(on) / 2)
        handle = reach * (1 - 4 / 3 * math.tan(bend / 4) / math.tan(bend / 2))
        steps = (back, reach), (back, handle), (on, handle), (on, reach)
        start, *arc = (corner + way / abs(way) * length for way, length in steps)
        segments += [(start.real, start.imag), tuple(v for at in arc for v in (at.real, at.imag))]
    return (Contour((segments[0][0], segments[0][1]), tuple(segments[1:])),)


def corner_radius(trim: Outline, box: Box) -> float:
    """Return the radius if this is the box with rounded corners, and 0 for any other outline."""
    radius = trim[0].start[0] - box.x
    is_oval = 2 * radius >= max(box.width, box.height)
    return radius if radius > 0 and not is_oval and trim == rectangle(box, radius) else 0


def hexagon_corners(box: Box) -> list[Point]:
    """Return a hexagon's corners: flat on top in a wide box, and pointed on top otherwise."""
    return regular_corners(6, box, flat_top=box.width > box.height)


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    def moved(segment: Segment) -> Segment:
        return tuple(value for point in _pairs(segment) for value in apply(matrix, point))

    return tuple(
        Contour(apply(matrix, contour.start), tuple(map(moved, contour.segments)), contour.closed)
        for contour in outline
    )


def _pairs(segment: Segment) -> Iterable[Point]:
    return zip(segment[::2], segment[1::2], strict=True)


def flattened(contour: Contour, steps: int = 8) -> list[Point]:
    """Return points along a contour, with each curve as a few straight steps."""
    points = [contour.start]
    for segment in contour.segments:
        if len(segment) == 2:
            points.append((segment[0], segment[1]))
            continue
        controls = [points[-1], *_pairs(segment)]
        for step in range(1, steps + 1):
            t = step / steps
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            x = sum(weight * x for weight, (x, _) in zip(weights, controls, strict=True))
            y = sum(weight * y for weight, (_, y) in zip(weights, controls, strict=True))
            points.append((x, y))
    return points


def extent(outline: Outline) -> Box:
    return bounds([point for contour in outline for point in flattened(contour)])


def encloses(outline: Outline, point: Point) -> bool:
    x, y = point
    inside = False
    for contour in outline:
        points = flattened(contour, 3)
        for (x1, y1), (x2, y2) in zip(points, [*points[1:], points[0]], strict=True):
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                inside = not inside
    return inside
