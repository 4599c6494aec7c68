"""Lays roads. Each leaves the middle of an edge at a right angle, so any two meet."""

import cmath
import math
import random
from itertools import combinations

from msgspec import Struct

from punchboard.compose.terrain.description import Edges
from punchboard.compose.terrain.frame import Frame, SampledCurve, faded, gap, ripple
from punchboard.geometry import Box, Point

WIDTH = 0.056
"""As a share of the tile's."""

_STRAIGHT = 0.93  # A road runs dead straight from the edge to here.
_STEPS = 12


class Road(Struct, frozen=True):
    """A road's lines. `hub` is the box of the disc where it forks or stops, if it does."""

    lines: list[list[Point]]
    hub: Box | None = None


def lay_roads(roads: tuple[Edges, ...], frame: Frame, chance: random.Random) -> list[Road]:
    """Lay the roads. Separate ones are straightened and shortened until they do not touch."""
    for calm in range(5):
        laid = [_road(road, len(roads) == 1, frame, chance, 1 - calm / 4) for road in roads]
        ways = [[point for line in road.lines for point in line] for road in laid]
        if all(gap(*pair) > 2.4 * WIDTH * frame.unit for pair in combinations(ways, 2)):
            break
    return laid


def _road(edges: Edges, alone: bool, frame: Frame, chance: random.Random, wild: float) -> Road:
    gates = [frame.middle(edge) for edge in edges]

    def line(first: list[complex], curve: SampledCurve, last: list[complex]) -> list[Point]:
        sway = 0.03 * wild * abs(curve.points[-1] - first[0])
        drift = faded(ripple(chance, (0.7, 1.3), len(curve.points) - 1), sway, 0.35)
        return frame.placed([*first, *curve.moved(drift), *last])

    if len(gates) == 2:
        start, end = gates
        bend = 0.4 if alone else 0.55
        curve = SampledCurve(
            start * _STRAIGHT, start * bend, end * bend, end * _STRAIGHT, 2 * _STEPS
        )
        return Road([line([start], curve, [end])])
    hub = sum(gates) / len(gates) * (0.25 if alone else 0.62 if len(gates) == 1 else 0.5)
    hub += cmath.rect((0.1 if alone else 0.04) * wild, chance.uniform(0, math.tau))
    spokes = [
        SampledCurve(gate * _STRAIGHT, gate * 0.75, hub + (gate - hub) * 0.3, hub, _STEPS)
        for gate in gates
    ]
    lines = [line([gate], spoke, []) for gate, spoke in zip(gates, spokes, strict=True)]
    radius = WIDTH * frame.unit * (0.9 if len(gates) == 1 else 0.5)
    return Road(lines, Box(*lines[0][-1], 0, 0).grown(radius))
