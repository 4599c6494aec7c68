"""The `track` element: numbered spaces along a zigzag, a loop or a spiral."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from punchboard.compose.blocks import Block
from punchboard.compose.boards.layout import PlacedSpace, Side, Space, SpacePattern, SpacesBlock
from punchboard.compose.boards.rows import space_rows
from punchboard.compose.context import Context
from punchboard.compose.outlines import line, polygon
from punchboard.compose.scene import Node, Path, Stroke
from punchboard.compose.templates import BlockMaker
from punchboard.define.colours import WHITE, Colour
from punchboard.define.elements import TrackElement
from punchboard.define.units import parse_grid
from punchboard.define.yaml.reader import parse_flag
from punchboard.geometry import Point, Size
from punchboard.problems import Invalid, quoted

Place = tuple[int, int]

_ROUTES = ("zigzag", "loop", "spiral")
_CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")
_PATTERN = SpacePattern("rect", Size(1, 1), Size(1, 1), stretch=1.5)
_SPAN = re.compile(r"([+-]?\d{1,9})(?:\.0+|\s*(?:\.\.|[–-])\s*([+-]?\d{1,9}))?")
_WALL = 3
"""How many times as thick as the lines between spaces."""


def track(element: TrackElement, context: Context, block_of: BlockMaker) -> Block | None:
    route = context.choice(element.track, _ROUTES, "zigzag")
    if not (grid := context.read(element.grid, parse_grid, None)):
        return None
    context.surface.spend(element.at, grid[0] * grid[1])
    places = _places(route, grid, context.choice(element.start, _CORNERS, "top-left"))
    numbers = context.read(
        element.numbers,
        lambda text: _numbers(text, route, grid),
        range(1, len(places) + 1),
    )
    spaces = [
        Space(str(number), *place, label=str(number).replace("-", "−"))
        for number, place in zip(numbers, places, strict=False)
    ]
    rows = space_rows(element, context, lambda text: _named(text, numbers))
    # A loop goes round the edge of the whole grid, even one that stops short.
    block = _Route(
        spaces, _PATTERN, rows, element, context, block_of, grid if route == "loop" else None
    )
    block.arrows = context.read(element.arrows, parse_flag, True)
    block.closed = route == "loop" and len(spaces) == len(places) and min(grid) > 1
    return block


def _places(route: str, grid: Place, corner: str) -> list[Place]:
    columns, rows = grid
    if route == "zigzag":
        xs = range(columns)[:: -1 if "right" in corner else 1]
        ys = range(rows)[:: -1 if "bottom" in corner else 1]
        return [(x, y) for lap, y in enumerate(ys) for x in xs[:: -1 if lap % 2 else 1]]
    rings = range(1 if route == "loop" else (min(grid) + 1) // 2)
    turns = _CORNERS.index(corner)
    width, height = (rows, columns) if turns % 2 else grid
    places = [place for ring in rings for place in _ring(ring, width - 1 - ring, height - 1 - ring)]
    for _ in range(turns):
        places = [(height - 1 - y, x) for x, y in places]
        width, height = height, width
    return places


def _ring(near: int, right: int, bottom: int) -> list[Place]:
    """Return a ring's places, clockwise from the top left. A single row is walked only once."""
    edges = (
        [(x, near) for x in range(near, right + 1)],
        [(right, y) for y in range(near, bottom + 1)],
        [(x, bottom) for x in range(right, near - 1, -1)],
        [(near, y) for y in range(bottom, near - 1, -1)],
    )
    return list(dict.fromkeys(place for edge in edges for place in edge))


def _between(first: int, last: int) -> range:
    return range(first, last + 1) if last >= first else range(first, last - 1, -1)


def _numbers(text: str, route: str, grid: Place) -> range:
    match = _SPAN.fullmatch(text.replace("−", "-"))
    if not match or (not match[2] and int(match[1]) < 1):
        raise Invalid(f"{quoted(text)} does not number a track. Write one such as 30, or 0..49.")
    numbers = _between(int(match[1]), int(match[2])) if match[2] else _between(1, int(match[1]))
    columns, rows = grid
    if len(numbers) > (room := len(_places(route, grid, _CORNERS[0]))):
        # A loop of c by r holds 2c + 2r - 4.
        needed = (
            (len(numbers) + 5) // 2 - columns if route == "loop" else -(-len(numbers) // columns)
        )
        larger, holder = f"{columns}x{max(needed, rows + 1)}", f"a {route} on {columns}x{rows}"
        if route == "loop" and columns == 1:
            larger = f"1x{len(numbers)}"
        message = (
            f"This track has {len(numbers):,} spaces, and {holder} holds {room:,}. "
            f"Enlarge the grid to {larger}, or write numbers: {numbers[0]}..{numbers[room - 1]}."
        )
        raise Invalid(message, "too-large")
    return numbers


def _named(text: str, numbers: range) -> list[str]:
    """Return the spaces that `13` or `21..25` names."""
    match = _SPAN.fullmatch(text.replace("−", "-"))
    ends = (int(match[1]), int(match[2] or match[1])) if match else None
    if not ends or any(end not in numbers for end in ends):
        message = (
            f"There is no space {quoted(text)}. This track runs from {numbers[0]} to "
            f"{numbers[-1]}. Name one of those, or lengthen the track."
        )
        raise Invalid(message, "unknown-space")
    return [str(number) for number in _between(*ends)]


class _Route(SpacesBlock):
    arrows = True
    closed = False

    def marks(self, laid: Sequence[PlacedSpace]) -> list[Node]:
        if not self.arrows:
            return []
        steps = list(pairwise([*laid, laid[0]] if self.closed else laid))
        ink = self.context.assets.colour("ink")
        return [*_walls(laid, steps), *(node for step in steps for node in _arrow(*step, ink))]


def _arrow(here: PlacedSpace, there: PlacedSpace, ink: Colour) -> list[Node]:
    """Return an arrowhead that lies across the edge between two spaces."""
    start, end = complex(*here.box.centre), complex(*there.box.centre)
    side = min(here.box.width, here.box.height)
    reach = (end - start) / (abs(end - start) or 1) * min(0.075 * side, 2.2)
    corners = [(start + end) / 2 + reach * step for step in (1, -0.6 + 1.1j, -0.6 - 1.1j)]
    outline = polygon([(corner.real, corner.imag) for corner in corners])
    colour = here.stroke.colour if here.stroke else ink
    # The rim keeps it visible over a space of its own colour.
    rim = Stroke(WHITE if colour.luminance < 0.5 else ink, 0.3 * abs(reach), join="round")
    return [Path(outline, stroke=rim), Path(outline, colour)]


def _walls(
    laid: Sequence[PlacedSpace], steps: Sequence[tuple[PlacedSpace, PlacedSpace]]
) -> list[Node]:
    """Return a heavy line along each shared side that the route does not cross."""
    doors = {side for here, there in steps for side in set(here.sides) & set(there.sides)}
    walls: dict[Stroke, dict[Side, None]] = {}
    for one in laid:
        if one.stroke:
            heavy = Stroke(one.stroke.colour, one.stroke.width * _WALL, cap="square")
            walls.setdefault(heavy, {}).update({s: None for s in one.sides if s not in doors})
    return [
        Path(tuple(contour for side in _joined(sides) for contour in line(*side)), stroke=stroke)
        for stroke, sides in walls.items()
        if sides
    ]


def _joined(sides: Iterable[Side]) -> list[Side]:
    """Join sides that continue each other into one line, since a screen shows any overlap."""
    starts: dict[tuple[bool, Point], Point] = {}
    for start, end in sorted(sides):
        is_level = start[1] == end[1]
        starts[is_level, end] = starts.pop((is_level, start), start)
    return [(start, end) for (_, end), start in starts.items()]
