"""Convex polygons: wrapping, growing and cropping them."""

import math
from collections.abc import Iterator, Sequence

from punchboard.compose.outlines import flattened
from punchboard.compose.scene import Outline
from punchboard.geometry import Box, Point

CURVE_STEPS = 16


def points_of(outline: Outline) -> list[Point]:
    return [point for contour in outline for point in flattened(contour, CURVE_STEPS)]


def edges(points: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(points, [*points[1:], *points[:1]], strict=True)


def hull(points: Sequence[Point]) -> list[Point]:
    """The corners of the tightest convex polygon, clockwise."""

    def half(ordered: Sequence[Point]) -> list[Point]:
        chain: list[Point] = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-7:
                    break
                chain.pop()
            chain.append((x, y))
        return chain[:-1]

    ordered = sorted({(round(x, 6), round(y, 6)) for x, y in points})
    return half(ordered) + half(ordered[::-1])


def normal(start: Point, end: Point) -> Point:
    """The unit vector that points out of a clockwise polygon from this edge."""
    length = math.dist(start, end)
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def mitre(corner: Point, before: Point, after: Point, by: float) -> Point:
    """Where two edges with those normals meet, once each has moved outward."""
    share = by / max(1 + before[0] * after[0] + before[1] * after[1], 0.02)
    return corner[0] + (before[0] + after[0]) * share, corner[1] + (before[1] + after[1]) * share


def grown(corners: Sequence[Point], by: float) -> list[Point]:
    normals = [normal(start, end) for start, end in edges(corners)]
    return [mitre(corner, normals[n - 1], normals[n], by) for n, corner in enumerate(corners)]


def cropped(corners: Sequence[Point], box: Box) -> list[Point]:
    """The part of a polygon that lies in a box."""
    kept = list(corners)
    for axis, sign, limit in (
        (0, 1, box.x),
        (0, -1, box.right),
        (1, 1, box.y),
        (1, -1, box.bottom),
    ):
        whole, kept = kept, []
        for start, end in edges(whole):
            first, second = sign * (start[axis] - limit), sign * (end[axis] - limit)
            if first >= -1e-9:
                kept.append(start)
            if first * second < 0 and min(abs(first), abs(second)) > 1e-9:
                t = first / (first - second)
                kept.append(
                    (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t)
                )
    return kept
