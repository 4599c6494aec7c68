"""Where each route runs, and how large the slots and the places are.

All slots of a map have one size, since one playing piece has to fit them all. A route bends of its
own accord to make room for its slots, and to keep off places and other routes.
"""

import cmath
import math
import statistics
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.maps.arcs import Arc, bend_for
from punchboard.compose.maps.coverage import Coverage
from punchboard.compose.maps.network import Network, Place, Route
from punchboard.geometry import Box, Size

SLOT_SHAPE = 0.4  # A slot's width over its length.
_PITCH = 1.1  # From one slot to the next, in slot lengths.
_LOOSEST = 1.3
_LONGEST_SLOT = 26.0  # which takes a plastic train
_LANE = 1.14  # From one lane to the next, in slot widths.
_STRETCH = 1.14  # How much longer than the straight line a route becomes to make room.
_BENDS = (0.04, 0.08, 0.12, 0.17, 0.22, 0.28)  # of the straight line's length


class MapScale(Struct, frozen=True):
    place: float
    """A place's diameter."""
    slot: Size

    @property
    def line(self) -> float:
        """The width of a plain link."""
        return 0.11 * self.place

    def lane(self, route: Route) -> float:
        """Return the distance between two of a route's lanes."""
        return _LANE * self.slot.height if route.slots else 2.2 * self.line

    def breadth(self, route: Route) -> float:
        """Return half the width of all a route's lanes."""
        return self.lane(route) * len(route.lanes) / 2


class Course(Struct, frozen=True):
    """A route's line. Its slots lie between the distances `first` and `last` along it."""

    route: Route
    arc: Arc
    first: float
    last: float
    slot: Size
    """The map's size of slot, or less if this route has no room for that."""

    def slot_distances(self, count: int) -> list[float]:
        """Return how far along the middle of each slot lies."""
        pitch = (self.last - self.first) / count
        return [self.first + (number + 0.5) * pitch for number in range(count)]


def usual_place_size(places: Sequence[Place], area: Box) -> float:
    """Return a diameter that suits the map's size and how close its places lie."""
    largest = min(max(0.05 * math.sqrt(area.width * area.height), 3), 14)
    if len(places) < 2:
        return largest
    nearest = [min(abs(a.point - b.point) for b in places if b is not a) for a in places]
    usual = min(largest, 0.27 * statistics.median(nearest))
    return round(max(min(usual, 0.8 * min(nearest)), 0.6 * usual, 1), 1)


def usual_slot_size(network: Network, place: float) -> Size:
    """Return the largest slot that fits every route, if the tightest few are bent."""
    routes = [route for route in network.routes if route.slots]
    length = min(_LONGEST_SLOT, 2 * place)
    # Narrower slots can start nearer to their places, so the two sizes are settled in turn.
    for longest in (length,) * 3 if routes else ():
        margins = _margins(network, MapScale(place, Size(length, SLOT_SHAPE * length)))
        loose, tight = [], []
        for route in routes:
            arc, ends = _given_arc(route), sum(margins[id(route)])
            stretch = _STRETCH if route.bend is None else 1
            loose.append((arc.length - ends) / route.slots / _PITCH)
            tight.append((arc.length * stretch - ends) / route.slots / _PITCH)
        usual = sorted(loose)[len(loose) // 8]
        # One absurd route must not shrink all the others. It gets a warning instead.
        fitting = max(min(usual, *tight), 0.5 * statistics.median(loose))
        length = max(math.floor(10 * min(fitting, longest)) / 10, 1)
    return Size(length, round(SLOT_SHAPE * length, 2))


def courses(network: Network, scale: MapScale, area: Box) -> list[Course]:
    """Lay each route but those that wrap. The shortest go first, as they have least choice."""
    places, slots = Coverage(area), Coverage(area)
    places.take_discs([place.point for place in network.places], 0.62 * scale.place)
    margins, laid = _margins(network, scale), []
    routes = [route for route in network.routes if not route.wraps]
    for route in sorted(routes, key=lambda r: (r.bend is None, abs(r.end.point - r.start.point))):
        best, least = None, math.inf
        for arc, excess in _choices(route, scale, sum(margins[id(route)])):
            cost = 0.5 * excess * scale.place
            if cost >= least:
                break
            course = _course(route, arc, margins[id(route)], scale)
            cost += _crowding(course, scale, places, slots, area)
            if cost < least - 1e-6:
                best, least = course, cost
        assert best
        laid.append(best)
        if route.slots:
            breadth = scale.breadth(route)
            slots.take_discs(_spine(best, breadth, max(breadth / 2, slots.cell)), breadth)
    return laid


def _given_arc(route: Route) -> Arc:
    return Arc(route.start.point, route.end.point, route.bend or 0)


def _margins(network: Network, scale: MapScale) -> dict[int, list[float]]:
    """Return, by each route's `id`, how far from its two places its slots must keep.

    Routes that leave a place at a narrow angle need some way before they are clear of each other.
    """
    leaving: dict[str, list[tuple[Route, int, complex]]] = defaultdict(list)
    least = 0.5 * scale.place + 0.12 * scale.slot.height
    margins = {id(route): [least, least] for route in network.routes}
    for route in (route for route in network.routes if route.slots):
        arc = _given_arc(route)
        leaving[route.start.key].append((route, 0, arc.heading(0)))
        leaving[route.end.key].append((route, 1, -arc.heading(arc.length)))
    for ends in leaving.values():
        ends.sort(key=lambda end: cmath.phase(end[2]))
        for one, other in zip(ends, [*ends[1:], ends[0]], strict=True) if ends[1:] else ():
            angle = max(abs(cmath.phase(one[2] / other[2])), 0.01)
            clear = (scale.breadth(one[0]) + scale.breadth(other[0])) / (2 * math.tan(angle / 2))
            for route, end, _ in (one, other):
                most = 0.25 * abs(route.end.point - route.start.point)
                margins[id(route)][end] = max(margins[id(route)][end], min(clear, most))
    return margins


def _choices(route: Route, scale: MapScale, margins: float) -> list[tuple[Arc, float]]:
    """Return the lines that a route may take, each with how much more it bends than it must."""
    if route.bend is not None:
        return [(_given_arc(route), 0)]
    start, end = route.start.point, route.end.point
    chord = abs(end - start)
    needed = route.slots * scale.slot.width * _PITCH + margins if route.slots else 0
    least = bend_for(chord, min(needed, 1.25 * chord))
    bends = [least, *(share * chord for share in _BENDS if share * chord > least)]
    return [
        (Arc(start, end, way * bend), bend - least)
        for bend in bends
        for way in ((1, -1) if bend else (1,))
    ]


def _course(route: Route, arc: Arc, margins: Sequence[float], scale: MapScale) -> Course:
    room = max(arc.length - sum(margins), 0.2 * arc.length)
    first = min(margins[0], (arc.length - room) * margins[0] / sum(margins))
    if not route.slots:
        return Course(route, arc, first, first + room, scale.slot)
    pitch = min(room / route.slots, _LOOSEST * scale.slot.width)
    first += (room - pitch * route.slots) / 2
    slot = Size(min(scale.slot.width, pitch / 1.02), scale.slot.height)
    return Course(route, arc, first, first + pitch * route.slots, slot)


def _spine(course: Course, breadth: float, step: float) -> list[complex]:
    """Return points down the middle of a course, about which discs would just cover it."""
    inset = min(0.8 * breadth, (course.last - course.first) / 2)
    return course.arc.points(course.first + inset, course.last - inset, step)


def _crowding(
    course: Course, scale: MapScale, places: Coverage, slots: Coverage, area: Box
) -> float:
    """Return roughly the area that a course shares with other things, or has off the map."""
    arc, reach = course.arc, max(0.8 * scale.breadth(course.route), 0.12 * scale.place)
    step = max(2 * reach, arc.length / 80)
    own = 0.62 * scale.place + 1.5 * reach + 2 * places.cell
    between = arc.points(own, arc.length - own, step) if arc.length > 2 * own else []
    room = area.grown(-reach) if arc.bend else area
    outside = sum(
        not (room.x <= point.real <= room.right and room.y <= point.imag <= room.bottom)
        for point in between
    )
    shared = slots.taken_near(_spine(course, reach, step), reach)
    return 30 * places.taken_near(between, reach) + 3 * shared + 10 * outside * step * scale.place
