"""The `map` element: places, the routes between them, and their labels."""

import re

from msgspec import structs

from punchboard.compose.blocks import Block
from punchboard.compose.context import Context, positive_length
from punchboard.compose.elements.icon import find_icon
from punchboard.compose.elements.panel import painted
from punchboard.compose.maps.arcs import Arc
from punchboard.compose.maps.courses import (
    SLOT_SHAPE,
    Course,
    MapScale,
    courses,
    usual_place_size,
    usual_slot_size,
)
from punchboard.compose.maps.coverage import Coverage, Effort
from punchboard.compose.maps.lettering import Caption, Lettering, label_words
from punchboard.compose.maps.network import Lane, Network, Place, Route, read_network
from punchboard.compose.maps.parts import PartRenderer, in_row
from punchboard.compose.maps.symbols import map_colour, symbols_of
from punchboard.compose.measures import common
from punchboard.compose.outlines import rectangle
from punchboard.compose.scene import Node, Path, Stroke
from punchboard.compose.surface import safe_box
from punchboard.compose.templates import BlockMaker, deeper
from punchboard.define.colours import WHITE, Colour, contrast
from punchboard.define.elements import MapElement
from punchboard.geometry import IDENTITY, Box, Size
from punchboard.names import key
from punchboard.problems import BuildError, Invalid, Problems, quoted, refusal

_LAND = Colour(252, 248, 237)
_LEAST_SIDE = 10
_LINE = 0.11  # of a place's diameter


def map_of(element: MapElement, context: Context, block_of: BlockMaker) -> Block:
    return _Map(element, deeper(element, context), block_of)


class _Map(Block):
    def __init__(self, element: MapElement, context: Context, block_of: BlockMaker) -> None:
        self.element, self.context, self.block_of = element, context, block_of

    def natural(self, width: float, height: float | None) -> Size:
        return Size(width, self.context.surface.box.height if height is None else height)

    def draw(self, box: Box) -> list[Node]:
        element, context = self.element, self.context
        if min(box.width, box.height) < _LEAST_SIDE:
            message = f"A map cannot be drawn in {box.size}. Give it a larger box."
            raise refusal("bad-value", element.at, message)
        network = read_network(element, box, context)
        side = min(box.width, box.height) / 12
        for place in network.places:
            round_it = Box(place.point.real - side / 2, place.point.imag - side / 2, side, side)
            context.surface.note_space(place.cells["id"].strip() or place.cells["name"], round_it)
        is_first = box == context.surface.box and len(context.surface.element_boxes) == 1
        ground = _ground(context) if is_first else []
        drawing = _MapDrawing(network, box, element, context, self.block_of)
        if ground:
            drawing.room = common(drawing.room, box.grown(-2 * _frame_width(box)))
        return [*ground, *drawing.nodes()]


def _frame_width(box: Box) -> float:
    return 0.012 * min(box.width, box.height)


def _ground(context: Context) -> list[Node]:
    """Return pale land in a frame, for a map that has a whole face to itself."""
    surface, accent = context.surface, context.assets.colour("accent")
    width, land = _frame_width(surface.box), _LAND.mixed(accent, 0.02)
    nodes = painted(surface.trim, surface.box, land, Stroke(accent, 2 * width), context)
    if surface.trim == rectangle(surface.box):
        inner = rectangle(surface.box.grown(-1.5 * width))
        nodes.append(Path(inner, stroke=Stroke(accent, 0.12 * width)))
    return nodes


def _slot_size(text: str, whole: float) -> Size:
    sides = [positive_length(part, whole) for part in re.split("[x×]", text, maxsplit=1)]
    if min(sides) < 0.5:
        raise Invalid("A slot is at least 0.5 mm each way. Write a size such as 26x9.")
    return Size(sides[0], sides[1] if sides[1:] else SLOT_SHAPE * sides[0])


class _MapDrawing:
    def __init__(
        self,
        network: Network,
        box: Box,
        element: MapElement,
        context: Context,
        block_of: BlockMaker,
    ) -> None:
        self.network, self.box, self.element, self.context = network, box, element, context
        surface = context.surface
        self.room = box
        """Where labels and bends may lie: on the map, and clear of the cut."""
        if surface.matrix == IDENTITY and surface.cut == "rect":
            safe = common(box, safe_box(surface.box.size, surface.cut))
            self.room = safe if min(safe.width, safe.height) > _LEAST_SIDE / 2 else box
        place = context.length(element.place_size, None)
        place = min(max(place or usual_place_size(network, box), 1), box.width, box.height)
        slot = context.read(element.slot_size, lambda text: _slot_size(text, surface.unit), None)
        if slot and max(slot.width, slot.height) > max(box.width, box.height):
            message = f"Slots of {slot} do not fit a map of {box.size}. Lower slot_size."
            raise refusal("bad-value", element.at, message)
        line = min(context.length(element.stroke_width, 0.0) or _LINE * place, place)
        self.scale = MapScale(place, slot or usual_slot_size(network, place), line)
        self.taken = Coverage(box, Effort(self._spend))
        self.captions: list[Caption] = []
        self.places = PartRenderer(element.place, "map-place", block_of)
        self.slots = PartRenderer(element.slot, "map-slot", block_of)
        self.badges = PartRenderer(None, "map-place", block_of)
        for value in element.symbols.values():
            if key(value.source) != "none":
                find_icon(value, context)
        lanes = [lane for route in network.routes for lane in route.lanes]
        self.symbols = symbols_of(
            [one.cells["colour"] for one in network.places]
            + [one.cells["colour"] for one in lanes],
            element,
            context,
        )

    def nodes(self) -> list[Node]:
        """Return lines under slots, slots under places, and labels over all."""
        self._take_earlier_text()
        lines, slots, places, faults = list[Node](), list[Node](), list[Node](), Problems()
        for course in courses(self.network, self.scale, self.room, self.taken.effort):
            self._check_room(course)
            for number, lane in enumerate(course.route.lanes):
                aside = (number - (len(course.route.lanes) - 1) / 2) * self.scale.lane(course.route)
                lines += self._line(course.arc, lane, aside, course)
                with faults.collecting():
                    slots += self._slots(course, lane, aside)
                _stop_at_limit(faults)
        for route in (route for route in self.network.routes if route.wraps):
            lines += self._wrapped(route)
        for place in self.network.places:
            with faults.collecting():
                places += self._place(place)
            _stop_at_limit(faults)
        faults.stop_on_errors()
        lettering = Lettering(self.element, self.scale.place, self.context)
        return [*lines, *slots, *places, *lettering.draw(self.captions, self.taken, self.room)]

    def _spend(self, work: int) -> None:
        try:
            self.context.surface.spend(self.element.at, work)
        except BuildError:
            message = (
                "Finding room on this map takes more work than one face may have. Give it a "
                "larger box, or fewer places and routes."
            )
            raise refusal("limit", self.element.at, message) from None

    def _take_earlier_text(self) -> None:
        """Keep labels off the titles and icons that the face already has."""
        surface, most = self.context.surface, self.box.width * self.box.height / 6
        for one in surface.element_boxes if surface.matrix == IDENTITY else ():
            box = one.bounds
            if one.kind in ("text", "icon", "piece") and box.width * box.height < most:
                self.taken.take_box(box)

    def _check_room(self, course: Course) -> None:
        route, usual = course.route, self.scale.slot.width
        if route.slots and course.slot.width < usual - 0.05:
            lane = max(route.lanes, key=lambda lane: lane.slots)
            message = (
                f"The {route.slots} slots from {quoted(lane.cells['from'])} to "
                f"{quoted(lane.cells['to'])} have room to be {course.slot.width:.1f} mm long, and "
                f"the others are {usual:.1f}. Move the places apart, or give it fewer slots or "
                "more bend."
            )
            self.context.problems.warn("crowded-map", lane.at, message)

    def _in_lane(self, lane: Lane, more: dict[str, str]) -> Context:
        cells = {"symbol": self.symbols[key(lane.cells["colour"])], **lane.cells, **more}
        return in_row(self.context, cells, lane.at, f"{cells['from']} to {cells['to']}")

    def _line_colour(self, lane: Lane, arc: Arc) -> Colour:
        assets, middle = self.context.assets, arc.point(arc.length / 2)
        if lane.cells["colour"] and not lane.slots:
            return assets.colour(map_colour(lane.cells["colour"], self.context))
        if given := self._in_lane(lane, {}).colour(self.element.stroke, None):
            return given
        ground = self.context.surface.beneath((middle.real, middle.imag)) or WHITE
        ink = assets.colour("ink")
        return (ink if contrast(ink, ground) > 3 else WHITE).mixed(ground, 0.42)

    def _line(self, arc: Arc, lane: Lane, aside: float, course: Course | None = None) -> list[Node]:
        """Return a plain link, or the thinner line on which a lane's slots are threaded."""
        width = self.scale.line * (0.6 if lane.slots and not self.element.stroke_width else 1)
        outline = arc.outline(0, arc.length, aside)
        if course and lane.slots and aside:
            # Beyond their slots, the lanes of a route run together into its places.
            (middle,) = arc.outline(course.first, course.last, aside)
            end, start = (arc.end.real, arc.end.imag), (arc.start.real, arc.start.imag)
            segments = (middle.start, *middle.segments, end)
            outline = (structs.replace(middle, start=start, segments=segments),)
        step = max(width, 2 * self.taken.cell, arc.length / 1000)
        self.taken.take_discs(arc.points(0, arc.length, step, aside), 0.6 * width)
        colour = self._line_colour(lane, arc)
        return [Path(outline, stroke=Stroke(colour, width, join="round"))] if colour.alpha else []

    def _slots(self, course: Course, lane: Lane, aside: float) -> list[Node]:
        arc, nodes = course.arc, list[Node]()
        if not lane.slots:
            return self._badge(arc, lane, aside, course.route)
        size = course.slot
        for number, distance in enumerate(course.slot_distances(lane.slots), 1):
            self.context.surface.spend(self.element.at)
            centre, heading = arc.point(distance, aside), arc.heading(distance)
            counted = lane.slots + 1 - number if lane.backward else number
            nodes += self.slots.draw(
                size, centre, heading, self._in_lane(lane, {"slot": str(counted)})
            )
            self._take_slot(size, centre, heading)
        return nodes

    def _take_slot(self, size: Size, centre: complex, heading: complex) -> None:
        radius = min(size.width, size.height) / 2
        reach = complex(size.width / 2 - radius, size.height / 2 - radius)
        count = min(int(3 * abs(reach) / radius) + 1, 40)
        spine = [centre + heading * reach * step / count for step in range(-count, count + 1)]
        self.taken.take_discs(spine, radius)
        x, y = size.width / 2 - 0.3 * radius, size.height / 2 - 0.3 * radius
        corners = [centre + heading * complex(a * x, b * y) for a in (-1, 1) for b in (-1, 1)]
        self.taken.take_discs(corners, 0.4 * radius)

    def _badge(self, arc: Arc, lane: Lane, aside: float, route: Route) -> list[Node]:
        """Return the symbol that a coloured link has at its middle."""
        context = self._in_lane(lane, {})
        if not (context.scope["symbol"] or lane.cells["icon"]):
            return []
        side = 0.6 * self.scale.place
        # The symbols of links that run side by side are staggered.
        centre = arc.point(arc.length / 2 + aside / self.scale.lane(route) * 1.2 * side, aside)
        self.taken.take_discs([centre], side / 2)
        return self.badges.draw(Size(side, side), centre, 1, context)

    def _wrapped(self, route: Route) -> list[Node]:
        """Return a link that leaves by one edge and comes back by the opposite one."""
        box, way = self.box, route.end.point - route.start.point
        across = abs(way.real) / box.width >= abs(way.imag) / box.height
        part, whole = (way.real, box.width) if across else (way.imag, box.height)
        way -= (1 if across else 1j) * (whole if part > 0 else -whole)
        nodes: list[Node] = []
        for here, there, out in ((route.start, route.end, way), (route.end, route.start, -way)):
            if across:
                edge = (box.right if out.real > 0 else box.x) - here.point.real
            else:
                edge = (box.bottom if out.imag > 0 else box.y) - here.point.imag
            share = edge / ((out.real if across else out.imag) or 1)
            arc = Arc(here.point, here.point + out * share)
            for number, lane in enumerate(route.lanes if arc.length else ()):
                aside = (number - (len(route.lanes) - 1) / 2) * self.scale.lane(route)
                nodes += self._line(arc, lane, aside) + self._badge(arc, lane, aside, route)
            context = self._in_place(there)
            words = label_words(self.element, there.cells, context)
            near = arc.point(max(arc.length - self.scale.place, 0.8 * arc.length))
            self.captions.append(Caption(words, near, self.scale.line, None, context, True))
        return nodes

    def _in_place(self, place: Place) -> Context:
        cells = {"symbol": self.symbols[key(place.cells["colour"])], **place.cells}
        return in_row(self.context, cells, place.at, cells["name"])

    def _place(self, place: Place) -> list[Node]:
        context, side = self._in_place(place), self.scale.place
        words = label_words(self.element, place.cells, context)
        self.captions.append(Caption(words, place.point, side / 2, place.side, context))
        self.taken.take_discs([place.point], side / 2)
        return self.places.draw(Size(side, side), place.point, 1, context)


def _stop_at_limit(faults: Problems) -> None:
    if any(problem.code == "limit" for problem in faults):
        faults.stop_on_errors()
