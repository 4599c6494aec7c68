"""The line of a route: straight, or part of a circle."""

import cmath
import math
from itertools import pairwise

from punchboard.compose.scene import Contour, Outline


class Arc:
    """From `start` to `end`, with its middle `bend` to the left of the straight line."""

    def __init__(self, start: complex, end: complex, bend: float = 0) -> None:
        self.start, self.end, self.bend = start, end, bend
        chord = abs(end - start)
        half_turn = 2 * math.atan2(2 * bend, chord) if abs(bend) > 0.01 else 0
        self.length = chord * half_turn / math.sin(half_turn) if half_turn else chord
        self._curvature = 2 * half_turn / self.length if half_turn else 0
        self._setting_out = cmath.rect(1, cmath.phase(end - start) - half_turn)

    def inner_share(self, aside: float) -> float:
        """Return how long the inside of the curve is, `aside` from its middle, for its length."""
        return max(1 - abs(self._curvature) * aside, 0.3)

    def heading(self, distance: float) -> complex:
        """Return the direction of travel at that distance from the start."""
        return self._setting_out * cmath.rect(1, self._curvature * distance)

    def point(self, distance: float, aside: float = 0) -> complex:
        """Return the point at that distance from the start, and `aside` to its right."""
        heading = self.heading(distance)
        if self._curvature:
            along = (heading - self._setting_out) / (1j * self._curvature)
        else:
            along = heading * distance
        return self.start + along + 1j * heading * aside

    def points(self, first: float, last: float, step: float, aside: float = 0) -> list[complex]:
        """Return points from one distance to another, at most `step` apart."""
        count = max(math.ceil((last - first) / step), 1)
        return [self.point(first + (last - first) * n / count, aside) for n in range(count + 1)]

    def outline(self, first: float, last: float, aside: float = 0) -> Outline:
        start, end = self.point(first, aside), self.point(last, aside)
        if not self._curvature:
            return (Contour((start.real, start.imag), ((end.real, end.imag),), False),)
        count = max(math.ceil(abs(self._curvature * (last - first))), 1)  # A cubic for each radian.
        segments = []
        for near, far in pairwise(first + (last - first) * n / count for n in range(count + 1)):
            here, there = self.point(near, aside), self.point(far, aside)
            handle = abs(there - here) / (3 * math.cos(self._curvature * (far - near) / 4) ** 2)
            controls = here + handle * self.heading(near), there - handle * self.heading(far), there
            segments.append(tuple(part for one in controls for part in (one.real, one.imag)))
        return (Contour((start.real, start.imag), tuple(segments), False),)
