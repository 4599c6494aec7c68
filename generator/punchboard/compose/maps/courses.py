"""Where each route runs, and how large the slots and the places are.

All slots of a map have one size, since one playing piece has to fit them all. A route bends of its
own accord to make room for its slots, and to keep off places and other routes.
"""

import cmath
import itertools
import math
import statistics
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.maps.arcs import Arc
from punchboard.compose.maps.coverage import Coverage, Effort
from punchboard.compose.maps.network import Network, Route
from punchboard.compose.measures import inside
from punchboard.geometry import Box, Size

SLOT_SHAPE = 0.4  # A slot's width over its length.
_PITCH = 1.1  # From one slot to the next, in slot lengths.
_TIGHTEST, _LOOSEST = 1.04, 1.3
_CROWD = 6  # So many routes in one spot are a jumble already, and more are not counted.
_LONGEST_SLOT = 26.0  # which takes a plastic train
_LANE = 1.14  # From one lane to the next, in slot widths.
_ROOMY_BEND = 0.16  # The usual slot is small enough that no route need bend more to make room.
_BENDS = (0.04, 0.08, 0.12, 0.17, 0.22, 0.28)  # of the straight line's length


class MapScale(Struct, frozen=True):
    place: float
    """A place's diameter."""
    slot: Size
    line: float
    """The width of a plain link."""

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


def usual_place_size(network: Network, area: Box) -> float:
    """Return a diameter that suits the map's size and how close its places lie."""
    places, has_slots = network.places, any(route.slots for route in network.routes)
    largest = min(max((0.05 if has_slots else 0.07) * math.sqrt(area.width * area.height), 3), 14)
    if len(places) < 2:
        return largest
    nearest = [min(abs(a.point - b.point) for b in places if b is not a) for a in places]
    usual = min(largest, (0.21 if has_slots else 0.27) * statistics.median(nearest))
    return round(max(min(usual, 0.8 * min(nearest)), 0.6 * usual, 1), 1)


def usual_slot_size(network: Network, place: float) -> Size:
    """Return the largest slot that fits every route, if the tightest few are bent."""
    routes = [route for route in network.routes if route.slots]
    length = min(_LONGEST_SLOT, 2.4 * place)
    # Narrower slots can start nearer to their places, so the two sizes are settled in turn.
    for longest in (length,) * 3 if routes else ():
        scale = MapScale(place, Size(length, SLOT_SHAPE * length), 0)
        margins, loose, tight = _margins(network, scale), [], []
        for route in routes:
            arc = bent = _given_arc(route)
            if route.bend is None:
                bent = Arc(arc.start, arc.end, _ROOMY_BEND * arc.length)
            loose.append(_longest_slot(arc, route, sum(margins[id(route)]), scale))
            tight.append(max(loose[-1], _longest_slot(bent, route, sum(margins[id(route)]), scale)))
        usual = sorted(loose)[len(loose) // 16]
        # One absurd route must not shrink all the others. It gets a warning instead.
        fitting = max(min(usual, *tight), 0.5 * min(statistics.median(loose), longest))
        length = max(math.floor(10 * min(fitting, longest)) / 10, 1)
    return Size(length, round(SLOT_SHAPE * length, 2))


def courses(network: Network, scale: MapScale, area: Box, effort: Effort) -> list[Course]:
    """Lay each route but those that wrap. The shortest go first, as they have least choice."""
    routes = [route for route in network.routes if not route.wraps]
    routes.sort(key=lambda route: (route.bend is None, abs(route.end.point - route.start.point)))
    widest = max((scale.breadth(route) for route in routes if route.slots), default=scale.place)
    places, slots = Coverage(area, effort), _LaidSlots(2 * widest, effort)
    places.take_discs([place.point for place in network.places], 0.62 * scale.place)
    margins, laid = _margins(network, scale), dict[int, Course]()

    def lay(number: int, route: Route) -> None:
        slots.remove(number)
        least = math.inf
        for arc, excess in _choices(route, scale, sum(margins[id(route)])):
            if (cost := 0.5 * excess * scale.place) >= least:
                break
            cost += _hindrance(arc, route, scale, places, area)
            for course in _courses_on(arc, route, margins[id(route)], scale):
                if cost >= least:
                    break
                shortened = (scale.slot.width - course.slot.width) * route.slots * scale.place
                total = cost + 12 * slots.shared(course, scale.breadth(route)) + 10 * shortened
                if total < least - 1e-6:
                    laid[number], least = course, total
                cost += 0.1
        if route.slots:
            slots.add(number, laid[number], scale.breadth(route))

    for number, route in enumerate(routes):
        lay(number, route)
    # The first routes were laid before there were others to keep off.
    for number, route in [*enumerate(routes)] * 2:
        if route.slots and slots.shared(laid[number], scale.breadth(route), but=number):
            lay(number, route)
    return list(laid.values())


class _LaidSlots:
    """The routes that have slots, each as a chain of discs, kept by the square that they lie in."""

    def __init__(self, square: float, effort: Effort) -> None:
        self._square, self._effort = square, effort
        self._discs: dict[tuple[int, int], dict[int, list[tuple[complex, float]]]] = {}
        self._squares: dict[int, set[tuple[int, int]]] = defaultdict(set)

    def add(self, number: int, course: Course, breadth: float) -> None:
        for point in _spine(course, breadth):
            x, y = self._square_of(point)
            for square in itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                here = self._discs.setdefault(square, {})
                if number in here or len(here) < _CROWD:
                    here.setdefault(number, []).append((point, breadth))
                    self._squares[number].add(square)

    def remove(self, number: int) -> None:
        for square in self._squares.pop(number, ()):
            del self._discs[square][number]

    def shared(self, course: Course, breadth: float, but: int | None = None) -> float:
        """Return roughly the area that a course shares with those that are laid."""
        depth = 0.0
        for point in _spine(course, breadth) if self._discs else ():
            near = self._discs.get(self._square_of(point), {}).items()
            overlaps = [
                breadth + radius - abs(point - centre)
                for number, discs in near
                if number != but
                for centre, radius in discs
            ]
            self._effort.add(10 + len(overlaps))
            depth += max([0, *overlaps])
        return depth * breadth

    def _square_of(self, point: complex) -> tuple[int, int]:
        return math.floor(point.real / self._square), math.floor(point.imag / self._square)


def _longest_slot(arc: Arc, route: Route, margins: float, scale: MapScale) -> float:
    """Return how long a route's slots can be without meeting on the inside of its curve."""
    return (arc.length - margins) * arc.inner_share(scale.breadth(route)) / route.slots / _PITCH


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
    least = _roomy_bend(route, scale, margins) if route.slots else 0
    bends = [least, *(share * chord for share in _BENDS if share * chord > least)]
    return [
        (Arc(start, end, way * bend), bend - least)
        for bend in bends
        for way in ((1, -1) if bend else (1,))
    ]


def _roomy_bend(route: Route, scale: MapScale, margins: float) -> float:
    """Return the least bend that makes room for a route's slots, or else the roomiest."""
    start, end, tried = route.start.point, route.end.point, []
    for bend in (abs(end - start) * percent / 100 for percent in range(0, 33, 2)):
        longest = _longest_slot(Arc(start, end, bend), route, margins, scale)
        if longest >= 0.98 * scale.slot.width:
            return bend
        tried.append((longest, bend))
    return max(tried)[1]


def _courses_on(arc: Arc, route: Route, margins: Sequence[float], scale: MapScale) -> list[Course]:
    """Return ways to lay slots along a line: spread out, and then closed up toward each end."""
    room = max(arc.length - sum(margins), 0.2 * arc.length)
    first = min(margins[0], (arc.length - room) * margins[0] / sum(margins))
    if not route.slots:
        return [Course(route, arc, first, first + room, scale.slot)]
    spans = route.slots / arc.inner_share(scale.breadth(route))
    slot = Size(min(scale.slot.width, room / spans / _TIGHTEST), scale.slot.height)
    loose, tight = (min(room, spans * slot.width * pitch) for pitch in (_LOOSEST, _TIGHTEST))
    return [
        Course(route, arc, start, start + length, slot)
        for length, share in ((loose, 0.5), (tight, 0.5), (tight, 0), (tight, 1))
        for start in [first + (room - length) * share]
    ]


def _spine(course: Course, breadth: float) -> list[complex]:
    """Return points down the middle of a course, about which discs would about cover it."""
    length = course.last - course.first
    inset = min(0.55 * breadth, length / 2)
    return course.arc.points(course.first + inset, course.last - inset, max(breadth, length / 40))


def _hindrance(arc: Arc, route: Route, scale: MapScale, places: Coverage, area: Box) -> float:
    """Return the cost of running over other places, or off the map."""
    reach = max(0.8 * scale.breadth(route), 0.12 * scale.place)
    step = max(2 * reach, arc.length / 80)
    own = 0.62 * scale.place + 1.5 * reach + 2 * places.cell
    between = arc.points(own, arc.length - own, step) if arc.length > 2 * own else []
    room = area.grown(-reach) if arc.bend else area
    outside = sum(not inside((point.real, point.imag), room) for point in between)
    return 60 * places.taken_near(between, reach) + 10 * outside * step * scale.place
