"""A tile's corners. Curves are worked out on a regular figure, as complex numbers, then placed."""

import cmath
import math
import random
from collections.abc import Iterable
from functools import cache

from punchboard.compose.terrain.cell_grid import CellGrid
from punchboard.geometry import Box, Point, bounds


class Frame:
    """A tile as a regular polygon: centre at 0, edges 1 away, edge `i` starting at corner `i`."""

    def __init__(self, sides: int, box: Box) -> None:
        self.sides = sides
        self.box = box
        self.grid = CellGrid(box)
        self.unit = min(box.width, box.height)
        first = 0 if sides == 6 and box.width <= box.height else -0.5
        reach = 1 / math.cos(math.pi / sides)
        turns = [(first + corner) / sides - 0.25 for corner in range(sides)]
        self._corners = [cmath.rect(reach, math.tau * turn) for turn in turns]
        span = bounds([(corner.real, corner.imag) for corner in self._corners])
        self._scale = box.width / span.width, box.height / span.height

    def corner(self, number: int) -> complex:
        return self._corners[number % self.sides]

    def middle(self, edge: int) -> complex:
        return (self.corner(edge) + self.corner(edge + 1)) / 2

    def placed(self, points: Iterable[complex]) -> list[Point]:
        (x, y), (across, down) = self.box.centre, self._scale
        return [(x + point.real * across, y + point.imag * down) for point in points]


class SampledCurve:
    """A cubic, as points at even steps, each with the direction to its right."""

    def __init__(self, a: complex, b: complex, c: complex, d: complex, steps: int) -> None:
        self.points = [p * a + q * b + r * c + s * d for p, q, r, s, _, _, _ in _weights(steps)]
        headings = [p * (b - a) + q * (c - b) + r * (d - c) for *_, p, q, r in _weights(steps)]
        self.rights = [1j * heading / (abs(heading) or 1) for heading in headings]

    def moved(self, by: list[float]) -> list[complex]:
        return [p + right * far for p, right, far in zip(self.points, self.rights, by, strict=True)]


@cache
def _weights(steps: int) -> list[tuple[float, ...]]:
    """Return, for each step along a cubic, the weights of its four points and its three legs."""
    shares = [(1 - step / steps, step / steps) for step in range(steps + 1)]
    return [(u**3, 3 * u * u * t, 3 * u * t * t, t**3, u * u, 2 * u * t, t * t) for u, t in shares]


def ripple(chance: random.Random, waves: tuple[float, ...], steps: int) -> list[float]:
    """Return values that wander, mostly within ±1: a sum of sine waves of these frequencies."""
    values, total = [0.0] * (steps + 1), sum(1 / count for count in waves)
    for count in waves:
        pace, lag = (
            math.tau * count * chance.uniform(0.8, 1.25) / steps,
            chance.uniform(0, math.tau),
        )
        height = 1.5 / count / total
        values = [value + height * math.sin(pace * at + lag) for at, value in enumerate(values)]
    return values


def faded(values: list[float], scale: float, over: float) -> list[float]:
    """Return the values scaled, and eased to zero over that share of the list at each end."""
    return [scale * a * b for a, b in zip(values, _easing(len(values) - 1, over), strict=True)]


@cache
def _easing(steps: int, over: float) -> list[float]:
    nearness = [min(min(step, steps - step) / steps / over, 1) for step in range(steps + 1)]
    return [near * near * (3 - 2 * near) for near in nearness]


def gap(one: list[Point], other: list[Point]) -> float:
    """Return roughly how close two lines come."""
    return min([math.dist(a, b) for a in one[::2] for b in other[::2]])
