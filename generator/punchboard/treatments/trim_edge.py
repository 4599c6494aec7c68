"""Tells what lies along a face's trim, and which way is out from there."""

import math
from collections.abc import Iterator

from msgspec import Struct

from punchboard.compose.convex import edges, hull, normal, points_of
from punchboard.compose.measures import overlap
from punchboard.compose.scene import Outline
from punchboard.geometry import Box, Matrix, Point, apply, bounds

_NEAR = 0.06  # Users round their coordinates: this close to the trim is on it.
_STRAIGHT = 4.0  # A shorter stretch of trim is a step of a curve.

_Inlet = tuple[Point, Point, Point]
"""A straight stretch in a hollow of the trim, as beside a box's flap, and a point outside it."""


class TrimEdge(Struct, frozen=True):
    """The trim and the bleed, in the coordinates of the nodes at hand."""

    corners: list[Point]
    """The corners of the tightest convex polygon round the trim."""
    inlets: list[_Inlet]
    reach: float
    unit: float
    """The length of one millimetre in these coordinates."""

    def within(self, matrix: Matrix) -> "TrimEdge | None":
        a, b, c, d, e, f = matrix
        if not (area := a * d - b * c):
            return None

        def back(point: Point) -> Point:
            inverse = (d / area, -b / area, -c / area, a / area, 0, 0)
            return apply(inverse, (point[0] - e, point[1] - f))

        inlets = [(back(start), back(end), back(out)) for start, end, out in self.inlets]
        scales = math.hypot(a, b), math.hypot(c, d)
        reach, unit = self.reach / min(scales), self.unit / max(scales)
        return TrimEdge(list(map(back, self.corners)), inlets, reach, unit)

    def outward(self, start: Point, end: Point, slack: float = 0) -> Point | None:
        """Return the outward direction from an edge that runs along the trim or outside it."""
        if (length := math.dist(start, end)) < 1e-6:
            return None
        nx, ny = normal(start, end)

        def depth(point: Point) -> float:
            return (point[0] - start[0]) * nx + (point[1] - start[1]) * ny

        depths, near = list(map(depth, self.corners)), _NEAR * self.unit + slack
        if max(depths) <= near or min(depths) >= -near:
            return (nx, ny) if max(depths) <= near else (-nx, -ny)
        for *ends, out in self.inlets:
            low, high = sorted((y - start[1]) * nx - (x - start[0]) * ny for x, y in ends)
            shared = min(high, length) - max(low, 0)
            if shared > length / 4 and all(abs(depth(point)) <= near for point in ends):
                return (nx, ny) if depth(out) > depth(ends[0]) else (-nx, -ny)
        return None

    def beyond(self, point: Point, way: Point) -> Point:
        """At a corner of the trim, return its other side's outward direction. Else return `way`."""
        for side in edges(self.corners):
            if any(math.dist(point, end) <= _NEAR * self.unit for end in side):
                other = self.outward(*side)
                if other and math.dist(other, way) > 0.3:
                    return other
        return way

    def surrounds(self, box: Box) -> bool:
        """Whether a box is well inside. Most nodes are, and need no closer look."""
        box = box.grown(2 * _NEAR * self.unit)
        sides: set[bool] = set()
        corners = box.corners
        for (ax, ay), (bx, by) in edges(self.corners):
            sides.update([(bx - ax) * (y - ay) > (by - ay) * (x - ax) for x, y in corners])
        return len(sides) == 1 and not any(overlap(box, bounds(i[:2])) for i in self.inlets)


def trim_edge(trim: Outline, reach: float) -> TrimEdge:
    convex = TrimEdge(hull(points_of(trim)), [], reach, 1)
    inlets = [inlet for inlet in _straights(trim) if not convex.outward(*inlet[:2])]
    return TrimEdge(convex.corners, inlets, reach, 1)


def _straights(trim: Outline) -> Iterator[_Inlet]:
    sides = list(edges(points_of(trim[:1])))
    clockwise = sum(ax * by - bx * ay for (ax, ay), (bx, by) in sides) > 0
    for start, end in sides:
        if math.dist(start, end) >= _STRAIGHT:
            nx, ny = normal(start, end) if clockwise else normal(end, start)
            yield start, end, (start[0] + nx, start[1] + ny)
