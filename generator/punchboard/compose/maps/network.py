"""A map's two tables, checked and put in an order that does not depend on that of their rows."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from punchboard import limits
from punchboard.compose.context import Context
from punchboard.define.elements import MapElement
from punchboard.define.tables.table import Row
from punchboard.define.templates import TableSource, map_sources
from punchboard.define.units import parse_length
from punchboard.define.yaml.reader import parse_choice, parse_flag, parse_number
from punchboard.expressions.cells import original_of
from punchboard.geometry import Box
from punchboard.names import key, nearest, suggest
from punchboard.problems import BuildError, Invalid, Origin, Problems, located, quoted, refusal

SIDES = {
    "right": 1 + 0j,
    "below-right": 1 + 1j,
    "below": 1j,
    "below-left": -1 + 1j,
    "left": -1 + 0j,
    "above-left": -1 - 1j,
    "above": -1j,
    "above-right": 1 - 1j,
}
"""Where a label can be told to lie, and the way there from its place."""

_PLACE_COLUMNS = ("name", "x", "y", "colour", "icon", "label", "side", "id")
_ROUTE_COLUMNS = ("from", "to", "length", "colour", "icon", "bend", "wrap")
_SYNONYMS = {
    "name": ("place", "city", "town", "title"),
    "colour": ("color", "colours", "colors"),
    "length": ("slots",),
}
_MOST_FAULTS = 100
_MOST_LANES = 6


class Place(Struct, frozen=True):
    """Points on a map are complex numbers: x + yj, in millimetres on the face."""

    key: str
    point: complex
    cells: dict[str, str]
    side: complex | None
    at: Origin


class Lane(Struct, frozen=True):
    """One way between two places. With no slots it is a plain link."""

    slots: int
    cells: dict[str, str]
    backward: bool
    """Whether its row runs from the route's end to its start."""
    at: Origin


class Route(Struct, frozen=True):
    """The lanes that run side by side between two places."""

    start: Place
    end: Place
    lanes: tuple[Lane, ...]
    bend: float | None
    """How far its middle lies to the left of the straight line, if a row says so."""
    wraps: bool

    @property
    def slots(self) -> int:
        return max(lane.slots for lane in self.lanes)


class Network(Struct, frozen=True):
    places: tuple[Place, ...]
    routes: tuple[Route, ...]


class _Lanes(Struct, frozen=True):
    """What the lanes of one route have in common."""

    start: str
    end: str
    wraps: bool
    bend: float | None


def read_network(element: MapElement, box: Box, context: Context) -> Network:
    places_source, routes_source = map_sources(element)
    place_rows = _rows(places_source, "places", _PLACE_COLUMNS[:3], _PLACE_COLUMNS, context)
    route_rows = []
    if routes_source:
        route_rows = _rows(routes_source, "routes", _ROUTE_COLUMNS[:2], _ROUTE_COLUMNS, context)
    for rows, most, what in (
        (place_rows, limits.MAP_PLACES, "places"),
        (route_rows, limits.MAP_ROUTES, "routes"),
    ):
        if len(rows) > most:
            raise refusal("limit", rows[most].at, f"A map can have {most:,} {what}. Split it.")
    context.surface.spend(element.at, len(place_rows) + len(route_rows))
    places = _places(place_rows, box, context)
    routes = _routes(route_rows, places, context)
    return Network(tuple(places[name] for name in sorted(places)), routes)


def _rows(
    source: TableSource, what: str, needed: Sequence[str], known: Sequence[str], context: Context
) -> list[Row]:
    """Return a table's rows with their headings as keys, and a cell under each known one."""
    read = context.assets.table(source)
    if (table := read.table) is None:
        raise BuildError(read.problems)
    context.problems.add(read.problems)
    headings = {key(column): column for column in table.columns}
    for name in known:
        others = [one for one in _SYNONYMS.get(name, ()) if one in headings]
        if name not in headings and (others or (name == "name" and "id" in headings)):
            headings[name] = headings[others[0] if others else "id"]
    spare = [column for name, column in headings.items() if name not in known]
    for name in (name for name in known if name not in headings and table.rows):
        close = nearest(name, spare)
        if name in needed:
            advice = f"Rename {quoted(close[0])}." if close else "Add it."
            message = f"A map's {what} need the columns {', '.join(needed)}, and {name} is missing."
            raise refusal("unknown-column", source.data.at, f"{message} {advice}")
        if close and name in ("length", "colour") and key(close[0])[:2] == name[:2]:
            message = f"Column {quoted(close[0])} is not used. Did you mean {quoted(name)}?"
            context.problems.warn("unused-column", source.data.at, message)
    blank = dict.fromkeys(known, "")
    return [
        Row(blank | {name: row.cells[column] for name, column in headings.items()}, row.at)
        for row in table.rows
    ]


def _checked(rows: Sequence[Row], faults: Problems) -> Iterator[Row]:
    """Yield rows until there are faults enough to be going on with, and then raise those."""
    for row in rows:
        yield row
        if len(list(faults)) >= _MOST_FAULTS:
            break
    faults.stop_on_errors()


def _places(rows: Sequence[Row], box: Box, context: Context) -> dict[str, Place]:
    places, points, faults = dict[str, Place](), dict[complex, Place](), Problems()
    for row in _checked(rows, faults):
        with faults.collecting(), located(row.at):
            place = _place(row, box, context)
            name = quoted(place.cells["name"])
            if other := places.get(place.key):
                message = f"{name} is also at {other.at}. Rename one, or give each an id."
                raise Invalid(message, "duplicate-place")
            if other := points.get(place.point):
                message = f"{name} lies exactly on {quoted(other.cells['name'])}. Move one of them."
                raise Invalid(message, "duplicate-place")
            places[place.key] = points[place.point] = place
    return places


def _place(row: Row, box: Box, context: Context) -> Place:
    cells = row.cells
    if not (name := cells["id"].strip() or original_of(cells["name"]).strip()):
        raise Invalid("This place has no name. Give it one, or remove the row.")
    offsets = []
    for axis, whole in (("x", box.width), ("y", box.height)):
        if not cells[axis].strip():
            raise Invalid(f"{quoted(name)} has no {axis}. Give it in mm from the map's top left.")
        offsets.append(parse_length(cells[axis], whole))
        if not -0.01 <= offsets[-1] <= whole + 0.01:
            message = (
                f"{quoted(name)} lies off the map: its {axis} is {cells[axis].strip()}, and the "
                f"map is {box.size}. Use 0 to {whole:.4g}, or enlarge the map."
            )
            raise Invalid(message)
    context.assets.colour(cells["colour"])
    side = SIDES[parse_choice(cells["side"], tuple(SIDES))] if cells["side"].strip() else None
    return Place(key(name), complex(box.x + offsets[0], box.y + offsets[1]), cells, side, row.at)


def _routes(
    rows: Sequence[Row], places: Mapping[str, Place], context: Context
) -> tuple[Route, ...]:
    by_name: dict[str, list[Place]] = {}
    for place in places.values():
        by_name.setdefault(key(original_of(place.cells["name"])), []).append(place)
    named = {name: found[0] for name, found in by_name.items() if len(found) == 1} | dict(places)
    groups, faults = dict[_Lanes, list[Lane]](), Problems()
    for row in _checked(rows, faults):
        with faults.collecting(), located(row.at):
            group, lanes = _lanes(row, named, context)
            groups.setdefault(group, []).extend(lanes)
            if len(groups[group]) > _MOST_LANES:
                message = f"Over {_MOST_LANES} routes run side by side here. Give some a bend."
                raise Invalid(message)
    return tuple(
        Route(
            places[group.start],
            places[group.end],
            tuple(sorted(groups[group], key=_lane_order)),
            group.bend,
            group.wraps,
        )
        for group in sorted(groups, key=repr)
    )


def _lane_order(lane: Lane) -> tuple[str, int, list[tuple[str, str]]]:
    return key(lane.cells["colour"]), lane.slots, sorted(lane.cells.items())


def _lanes(row: Row, places: Mapping[str, Place], context: Context) -> tuple[_Lanes, list[Lane]]:
    cells = row.cells
    start, end = (_end(original_of(cells[column]), column, places) for column in ("from", "to"))
    if start is end:
        raise Invalid(f"This route leads from {quoted(cells['from'])} to itself. Change one end.")
    slots, backward = _slots(cells["length"]), end.key < start.key
    bend = parse_length(cells["bend"]) * (-1 if backward else 1) if cells["bend"].strip() else None
    wraps = cells["wrap"].strip().lower() in ("x", "1") or (
        cells["wrap"].strip() not in ("", "0") and parse_flag(cells["wrap"])
    )
    if wraps and slots:
        raise Invalid("Only a plain link can wrap round the map. Empty its length, or its wrap.")
    # A comma inside brackets, as in rgb(0, 90, 200), parts no colours.
    colours = [part.strip() for part in re.split(r"[,;/](?![^(]*\))", cells["colour"][:400])]
    lanes = []
    for colour in list(filter(None, colours)) or [""]:
        colour = "" if key(colour) == "any" and not context.assets.own_colour(colour) else colour
        context.assets.colour(colour)
        lanes.append(Lane(slots, cells | {"colour": colour}, backward, row.at))
    first, last = sorted((start.key, end.key))
    return _Lanes(first, last, wraps, None if bend is None else bend + 0.0), lanes


def _end(name: str, column: str, places: Mapping[str, Place]) -> Place:
    if not name.strip():
        message = f"This route's {column} is empty. Name a place there, or remove the row."
        raise Invalid(message, "unknown-place")
    if key(name) not in places:
        names = sorted({one.cells["id"] or one.cells["name"] for one in places.values()})
        where = next(iter(places.values())).at.file if places else "the map"
        message = f"There is no place {quoted(name)} in {where}. {suggest(name, names)}"
        raise Invalid(message, "unknown-place")
    return places[key(name)]


def _slots(text: str) -> int:
    advice = f"The length {quoted(text)} is no number of slots. Write one such as 3"
    try:
        slots = parse_number(text) if text.strip() else 0
    except Invalid:
        slots = -1
    if slots < 0 or slots != int(slots):
        raise Invalid(f"{advice}, or leave it empty for a plain link.")
    if slots > limits.ROUTE_SLOTS:
        raise Invalid(f"A route can have {limits.ROUTE_SLOTS} slots. Shorten this one.", "limit")
    return int(slots)
