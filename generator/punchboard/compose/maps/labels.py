"""Finds a spot for each label: near its place, on the map, and off everything else."""

import cmath
import math
from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.maps.coverage import Coverage
from punchboard.compose.measures import around, common, overlap
from punchboard.geometry import Box, Size

# The first ways are liked best: beside, above and below, and then between those.
_WAYS = [cmath.rect(1, math.tau * step / 24) for step in range(24)]
_DISTANCES = (0, 0.35, 0.7, 1.2, 1.8, 2.6, 3.6)  # in lines of text, beyond the place's edge
_LEADER = 1.5  # From this many lines away, a label is tied to its place.
_OVERLAP = 400.0
"""What it costs to cover a square that is one line high. A line's distance costs 3."""
_ENOUGH_CLEAR = 14
_MOST_SPOTS = 80
_ROUNDS = 4


class LabelRequest(Struct, frozen=True):
    point: complex
    radius: float
    sizes: tuple[Size, ...]
    """The shapes that its text can take, from the best: on one line, on two, smaller."""
    side: complex | None = None


class LabelSpot(Struct, frozen=True):
    box: Box
    shape: int
    """Which of the request's sizes it has."""
    cost: float
    is_clear: bool
    is_far: bool


def label_spots(
    requests: Sequence[LabelRequest], taken: Coverage, room: Box, line: float
) -> list[LabelSpot]:
    """Return a spot for each request. `line` is the height of one line of text."""
    options = [_options(request, requests, taken, room, line) for request in requests]
    reaches = [_reach(spots) for spots in options]
    rivals = [
        [other for other, box in enumerate(reaches) if other != one and overlap(box, reach)]
        for one, reach in enumerate(reaches)
    ]
    chosen: dict[int, LabelSpot] = {}

    def clashes(one: int, spot: LabelSpot) -> list[int]:
        box = spot.box.grown(0.15 * line)
        taken.effort.add(len(rivals[one]))
        return [n for n in rivals[one] if n in chosen and overlap(box, chosen[n].box)]

    def cost(one: int, spot: LabelSpot) -> float:
        shared = [common(spot.box, chosen[other].box) for other in clashes(one, spot)]
        areas = sum(0.2 + max(box.width, 0) * max(box.height, 0) / line**2 for box in shared)
        return spot.cost + 2 * _OVERLAP * areas

    def settle(one: int) -> float:
        best, least = options[one][0], math.inf
        for spot in options[one]:
            if spot.cost >= least:
                break
            if (price := cost(one, spot)) < least:
                best, least = spot, price
        chosen[one] = best
        return least

    def make_way(one: int) -> None:
        """Give a label a better spot that one other holds, if the two are then better off."""
        for spot in options[one][:_ENOUGH_CLEAR]:
            if spot.cost < cost(one, chosen[one]) and len(others := clashes(one, spot)) == 1:
                before = {n: chosen[n] for n in (one, others[0])}
                total = sum(cost(n, held) for n, held in before.items())
                chosen[one] = spot
                if settle(others[0]) + cost(one, spot) >= total - 1e-6:
                    chosen.update(before)

    # Those with the least choice go first.
    order = sorted(range(len(requests)), key=lambda one: -sum(s.cost for s in options[one][:4]))
    for one in order:
        settle(one)
    for _ in range(_ROUNDS):
        before = dict(chosen)
        for one in order:
            make_way(one)
            settle(one)
        if chosen == before:
            break
    return [
        LabelSpot(
            spot.box,
            spot.shape,
            spot.cost,
            spot.is_clear and not any(overlap(spot.box, chosen[n].box) for n in rivals[one]),
            spot.is_far,
        )
        for one, spot in sorted(chosen.items())
    ]


def nearest_point(box: Box, point: complex) -> complex:
    return complex(min(max(point.real, box.x), box.right), min(max(point.imag, box.y), box.bottom))


def _options(
    request: LabelRequest, everyone: Sequence[LabelRequest], taken: Coverage, room: Box, line: float
) -> list[LabelSpot]:
    """Return the spots that a label could have if it were the only one, from the best."""
    point, gap = request.point, request.radius + 0.22 * line + 2 * taken.cell
    if request.side is not None:
        box = _within(_beside(point, request.side / abs(request.side), gap, request.sizes[0]), room)
        return [LabelSpot(box, 0, 0, True, False)]
    far = gap + _DISTANCES[-1] * line + 2 * request.sizes[0].width
    others = [one for one in everyone if one is not request and abs(one.point - point) < far]
    spots: list[LabelSpot] = []
    for distance in _DISTANCES:
        for shape, size in enumerate(request.sizes):
            for step, way in enumerate(_WAYS):
                box = _within(_beside(point, way, gap + distance * line, size), room)
                covered = taken.taken(box.grown(0.1 * line)) / line**2
                away = abs(nearest_point(box, point) - point) - request.radius
                cost = 3 * away / line + 1.5 * shape + (0.5 if step % 6 else 0)
                cost += _OVERLAP * (covered + 0.05) if covered else 0
                if not covered:
                    taken.effort.add(3 * len(others))
                    cost += 2 * taken.taken(box.grown(0.45 * line)) / line**2
                    cost += 1.2 * (_within(box, room.grown(-0.6 * line)) != box)
                    cost += _confusion(box, away, others, line)
                    cost += _cut_off(box, request, taken, line) if distance else 0
                spots.append(LabelSpot(box, shape, cost, not covered, away > _LEADER * line))
        if distance and sum(spot.is_clear for spot in spots) >= 2 * _ENOUGH_CLEAR:
            break
    return sorted(spots, key=lambda spot: round(spot.cost, 6))[:_MOST_SPOTS]


def _confusion(box: Box, away: float, others: Sequence[LabelRequest], line: float) -> float:
    """Return the cost of lying so near to another place that it could be taken for that one's."""
    gaps = (abs(nearest_point(box, one.point) - one.point) - one.radius for one in others)
    return sum(8 * (away + 0.7 * line - gap) / line for gap in gaps if gap < away + 0.7 * line)


def _cut_off(box: Box, request: LabelRequest, taken: Coverage, line: float) -> float:
    """Return the cost of having a route between a label and its place."""
    way = nearest_point(box, request.point) - request.point
    edge = request.point + way / (abs(way) or 1) * request.radius
    between = [edge + (request.point + way - edge) * share for share in (0.4, 0.6, 0.8)]
    return 2 * sum(bool(taken.taken_near([point], 0.02 * line)) for point in between)


def _beside(point: complex, way: complex, gap: float, size: Size) -> Box:
    """Return the box of that size that just touches a circle, on that side of it."""
    touch = point + way * gap
    across, down = (min(max(2 * part, -1), 1) for part in (way.real, way.imag))
    return Box(
        touch.real + (across - 1) * size.width / 2,
        touch.imag + (down - 1) * size.height / 2,
        size.width,
        size.height,
    )


def _within(box: Box, room: Box) -> Box:
    x = max(min(box.x, room.right - box.width), room.x)
    return Box(x, max(min(box.y, room.bottom - box.height), room.y), box.width, box.height)


def _reach(spots: Sequence[LabelSpot]) -> Box:
    return around([spot.box for spot in spots]).grown(1)
