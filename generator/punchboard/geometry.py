"""Sizes, boxes and transforms. Lengths are millimetres, and y runs down from the top left."""

import math

from msgspec import Struct

INCH = 25.4
POINT = INCH / 72

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
"""(a, b, c, d, e, f), as in SVG and PDF: x' = ax + cy + e, y' = bx + dy + f."""

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Size(Struct, frozen=True):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def box(self) -> "Box":
        return Box(0, 0, self.width, self.height)

    def holds(self, other: "Size") -> bool:
        return other.width <= self.width + 1e-6 and other.height <= self.height + 1e-6

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} × {round(self.height, 1):g} mm"


class Box(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Its corners, clockwise from the top left."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def centred(self, size: Size) -> "Box":
        """Return a box of that size with the same centre."""
        x, y = self.centre
        return Box(x - size.width / 2, y - size.height / 2, size.width, size.height)

    def fitted(self, size: Size) -> "Box":
        """Return the largest box of those proportions inside this one, centred."""
        scale = min(self.width / size.width, self.height / size.height)
        return self.centred(Size(size.width * scale, size.height * scale))


def bounds(points: "list[Point] | tuple[Point, ...]") -> Box:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def shift(dx: float, dy: float) -> Matrix:
    return (1, 0, 0, 1, dx, dy)


def turn(degrees: float, about: Point) -> Matrix:
    """Return the transform that turns clockwise about a point."""
    angle = math.radians(degrees)
    cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
    x, y = about
    return (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


def onto(source: Box, target: Box) -> Matrix:
    """Return the transform that lays one box exactly over another."""
    across, down = target.width / source.width, target.height / source.height
    return (across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)


def then(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return (
        *(a * g + b * i, a * h + b * j),
        *(c * g + d * i, c * h + d * j),
        *(e * g + f * i + k, e * h + f * j + m),
    )


def apply(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    x, y = point
    return a * x + c * y + e, b * x + d * y + f
