"""SVG path data, read into lines and cubic curves."""

import math
import re
from collections.abc import Iterator

from punchboard.compose.scene import Contour, Outline, Segment
from punchboard.geometry import Point
from punchboard.problems import Invalid, quoted

NUMBER = r"[-+]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+"
_VALUE, _FLAG = rf"[\s,]*+({NUMBER})", r"[\s,]*+([01])"
_COMMAND = re.compile(r"[\s,]*+([A-Za-z])")
_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2}
# An arc's two flags need nothing after them: `a1 1 0 011 1` has seven values.
_PATTERNS = {"a": _VALUE * 3 + _FLAG * 2 + _VALUE * 2} | {
    letter: _VALUE * count for letter, count in _COUNTS.items()
}
_LARGEST = 1e9


def parse_path(data: str) -> Outline:
    """Return the outline that an SVG `d` attribute draws."""
    pen = _PathBuilder()
    for command, values in _steps(data):
        pen.follow(command, values)
    pen.lift(closed=False)
    return tuple(pen.contours)


def _steps(data: str) -> Iterator[tuple[str, list[float]]]:
    data, at = data.rstrip(" \t\r\n,"), 0
    while at < len(data):
        found = _COMMAND.match(data, at)
        if not found or found[1].lower() not in ("m" if at == 0 else "mlhvcsqtaz"):
            raise _unreadable(data, at)
        command, start, at = found[1], at, found.end()
        if command in "zZ":
            yield "z", []
            continue
        pattern = re.compile(_PATTERNS[command.lower()])
        while match := pattern.match(data, at):
            values = list(map(float, match.groups()))
            if max(map(abs, values)) > _LARGEST:
                raise _unreadable(data, at)
            yield command, values
            at, command = match.end(), {"m": "l", "M": "L"}.get(command, command)
        if at == found.end():
            raise _unreadable(data, start)


def _unreadable(data: str, at: int) -> Invalid:
    return Invalid(
        f"The path cannot be read from {quoted(data[at:], 20)}. "
        'Write it as in SVG, such as "M 0 0 L 10 0 L 5 8 Z".'
    )


class _PathBuilder:
    def __init__(self) -> None:
        self.contours: list[Contour] = []
        self._segments: list[Segment] = []
        self._start = self._at = (0.0, 0.0)
        self._handles: dict[str, Point] = {}

    def lift(self, closed: bool) -> None:
        if self._segments:
            self.contours.append(Contour(self._start, tuple(self._segments), closed))
        self._segments = []

    def follow(self, command: str, values: list[float]) -> None:
        letter, (x, y) = command.lower(), self._at
        origin = self._at if command == letter else (0.0, 0.0)
        handles, self._handles = self._handles, {}
        if letter == "z":
            self.lift(closed=True)
            self._at = self._start
        elif letter == "h":
            self._add((values[0] + origin[0], y))
        elif letter == "v":
            self._add((x, values[0] + origin[1]))
        elif letter == "a":
            end = (values[5] + origin[0], values[6] + origin[1])
            for segment in _arc(self._at, end, *values[:5]):
                self._add(segment)
        else:
            points = [value + origin[index % 2] for index, value in enumerate(values)]
            if letter in "st":
                letter = "c" if letter == "s" else "q"
                last = handles.get(letter, self._at)
                points = [2 * x - last[0], 2 * y - last[1], *points]
            self._through(letter, points)

    def _through(self, letter: str, points: list[float]) -> None:
        if letter == "m":
            self.lift(closed=False)
            self._start = self._at = (points[0], points[1])
            return
        if letter != "l":
            self._handles[letter] = (points[-4], points[-3])
        self._add(cubic(self._at, *points) if letter == "q" else tuple(points))

    def _add(self, segment: Segment) -> None:
        self._segments.append(segment)
        self._at = (segment[-2], segment[-1])


def cubic(start: Point, hx: float, hy: float, x: float, y: float) -> Segment:
    """Return the cubic segment that draws the quadratic curve with this one handle."""
    first = ((start[0] + 2 * hx) / 3, (start[1] + 2 * hy) / 3)
    return (*first, (x + 2 * hx) / 3, (y + 2 * hy) / 3, x, y)


def _arc(
    start: Point, end: Point, rx: float, ry: float, degrees: float, large: float, sweep: float
) -> list[Segment]:
    """Return an SVG arc as cubics, worked out in the frame where its ellipse is the unit circle."""
    rx, ry = abs(rx), abs(ry)
    if math.dist(start, end) < 1e-9:
        return []
    if min(rx, ry) < 1e-9:
        return [end]
    tilt = _unit(math.radians(degrees))
    half = (complex(*start) - complex(*end)) / 2 / tilt
    half = complex(half.real / rx, half.imag / ry)
    if abs(half) > 1:  # Radii that cannot reach grow until they just do.
        rx, ry, half = rx * abs(half), ry * abs(half), half / abs(half)
    centre = -1j * half * math.sqrt(max(0, 1 / abs(half) ** 2 - 1)) * (1 if large != sweep else -1)
    span = 2 * math.asin(min(1, abs(half)))
    span = (math.tau - span if large else span) * (1 if sweep else -1)
    count = max(1, math.ceil(abs(span) / (math.pi / 2) - 1e-6))
    handle, step = 4j / 3 * math.tan(span / count / 4), _unit(span / count)
    middle = (complex(*start) + complex(*end)) / 2

    def placed(point: complex) -> Point:
        point += centre
        point = complex(point.real * rx, point.imag * ry) * tilt + middle
        return point.real, point.imag

    stops = [(half - centre) * step**index for index in range(count + 1)]
    ends = [*map(placed, stops[1:-1]), end]
    return [
        (*placed(here * (1 + handle)), *placed(there * (1 - handle)), *point)
        for here, there, point in zip(stops, stops[1:], ends, strict=False)
    ]


def _unit(angle: float) -> complex:
    return complex(math.cos(angle), math.sin(angle))
