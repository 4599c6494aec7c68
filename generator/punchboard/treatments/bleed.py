"""Carries whatever touches a face's trim on past it, and changes nothing inside."""

import math
from itertools import pairwise

from msgspec import structs

from punchboard.compose.convex import CURVE_STEPS, cropped, grown, mitre
from punchboard.compose.measures import control_box
from punchboard.compose.outlines import corner_radius, flattened, polygon, rectangle, transformed
from punchboard.compose.scene import Contour, Group, Image, Node, Outline, Path, Scene, Segment
from punchboard.geometry import Box, Point, shift
from punchboard.treatments.trim_edge import TrimEdge, trim_edge

_BORDER = 0.5  # A thinner stroke along the trim is a line, not a border.


def with_bleed(scene: Scene, bleed: float) -> Scene:
    """Extend a face by its bleed. The result's `trim` is the outer edge of the bleed."""
    if bleed <= 0:
        return scene
    # A card with rounded corners is first cut square, so its bleed fills out to a square too.
    corner = corner_radius(scene.trim, scene.size.box)
    reach = (bleed + corner) * math.sqrt(2) - corner if corner else bleed
    rim, ground = trim_edge(scene.trim, reach + 0.5), scene.size.box.grown(bleed)
    nodes = _extended(scene.nodes, rim)
    edge = rectangle(ground) if corner else polygon(cropped(grown(rim.corners, bleed), ground))
    spots = tuple(spot.moved(shift(bleed, bleed)) for spot in scene.element_boxes)
    inward = shift(bleed, bleed)
    return Scene(ground.size, (Group(nodes, inward),), transformed(edge, inward), spots)


def _extended(nodes: tuple[Node, ...], rim: TrimEdge) -> tuple[Node, ...]:
    result: list[Node] = []
    for node in nodes:
        if isinstance(node, Path):
            result += _path(node, rim)
        elif isinstance(node, Group):
            result.append(_group(node, rim))
        else:
            result.append(_image(node, rim) if isinstance(node, Image) else node)
    return tuple(result)


def _group(group: Group, outer: TrimEdge) -> Group:
    rim = outer.within(group.matrix)
    if rim is None or (group.clip and rim.surrounds(control_box(group.clip))):
        return group
    children, clip = _extended(group.children, rim), group.clip and _pushed(group.clip, rim)
    name = group.name if (children, clip) == (group.children, group.clip) else ""
    return structs.replace(group, children=children, clip=clip, name=name)


def _path(path: Path, rim: TrimEdge) -> list[Node]:
    half = path.stroke.width / 2 if path.stroke else 0
    if not path.outline or path.role in ("cut", "fold"):
        return [path]
    if rim.surrounds(control_box(path.outline).grown(half)):
        return [path]
    nodes: list[Node] = []
    if path.fill:
        nodes.append(structs.replace(path, outline=_pushed(path.outline, rim), stroke=None))
    if stroke := path.stroke:
        if stroke.width >= _BORDER * rim.unit and not stroke.dash:
            skirts = tuple(skirt for part in path.outline for skirt in _skirts(part, rim, half))
            nodes += [Path(skirts, stroke.colour)] if skirts else []
        tails = tuple(tail for part in path.outline for tail in _tails(part, rim))
        nodes.append(structs.replace(path, outline=path.outline + tails, fill=None))
    return nodes


def _pushed(outline: Outline, rim: TrimEdge) -> Outline:
    """Reroute the outline through the bleed wherever it runs along the trim."""
    contours = []
    for contour in outline:
        stretches = _stretches(structs.replace(contour, closed=True), rim, 0)
        segments = [
            part for segment, detour in stretches for part in (detour if detour else [segment])
        ]
        touched = any(detour for _, detour in stretches)
        contours.append(Contour(contour.start, tuple(segments)) if touched else contour)
    return tuple(contours)


def _skirts(contour: Contour, rim: TrimEdge, half: float) -> list[Contour]:
    """Return the areas between a border's middle line and the far side of the bleed."""
    wider = structs.replace(rim, reach=rim.reach + half)
    skirts, start = [], contour.start
    for segment, detour in _stretches(contour, wider, half):
        if detour:
            skirts.append(Contour(start, (segment, *detour[-2::-1])))
        start = segment[-2], segment[-1]
    return skirts


def _stretches(contour: Contour, rim: TrimEdge, slack: float) -> list[tuple[Segment, list[Point]]]:
    """Pair each segment with the points that replace it, if all of it lies along the trim."""
    found: list[tuple[Segment, list[Point], list[Point]]] = []
    start = contour.start
    for segment in (*contour.segments, start) if contour.closed else contour.segments:
        points = flattened(Contour(start, (segment,)), CURVE_STEPS)
        start = points[-1]
        if all(math.dist(point, start) < 1e-6 for point in points):
            continue
        # A curve's chords fall a little inside a round trim that it follows exactly.
        sag = math.dist(points[0], start) * 0.002 if len(segment) > 2 else 0
        normals: list[Point] = []
        for step in pairwise(points):
            if not (way := rim.outward(*step, slack + sag)):
                normals = []
                break
            normals.append(way)
        found.append((segment, points, normals))
    ways = [normals for _, _, normals in found]
    return [
        (segment, _detour(points, normals, ways[n - 1], ways[(n + 1) % len(ways)], rim))
        for n, (segment, points, normals) in enumerate(found)
    ]


def _detour(
    points: list[Point],
    normals: list[Point],
    before: list[Point],
    after: list[Point],
    rim: TrimEdge,
) -> list[Point]:
    """Two areas that meet in a corner of the trim each take half of the bleed's corner."""
    if not normals:
        return []
    first = before[-1] if before else rim.beyond(points[0], normals[0])
    last = after[0] if after else rim.beyond(points[-1], normals[-1])
    ways = pairwise([first, *normals, last])
    detour = [mitre(at, *pair, rim.reach) for at, pair in zip(points, ways, strict=True)]
    return [*detour, points[-1]]


def _tails(contour: Contour, rim: TrimEdge) -> list[Contour]:
    """A line that ends at the trim, such as a road, runs straight on."""
    points = list(dict.fromkeys(flattened(contour, CURVE_STEPS)))
    if contour.closed or len(points) < 2:
        return []
    tails = []
    for (x, y), before in ((points[0], points[1]), (points[-1], points[-2])):
        if not rim.surrounds(Box(x, y, 0, 0)):
            share = 2 * rim.reach / math.dist((x, y), before)
            far = x + (x - before[0]) * share, y + (y - before[1]) * share
            if not rim.surrounds(Box(*far, 0, 0)):
                tails.append(Contour((x, y), (far,), closed=False))
    return tails


def _image(image: Image, rim: TrimEdge) -> Node:
    """Where an image has no more pixels, its mirror image stands in."""
    box = image.box
    if min(box.width, box.height) <= 0:
        return image

    def mirror(start: Point, end: Point, at: float, inward: int) -> list[tuple[int, float]]:
        enough = rim.outward(start, end, -rim.reach + 0.5 * rim.unit)
        # Tucked just under the image, so that no hairline shows between the two.
        tuck = inward * 0.04 * rim.unit
        return [(-1, 2 * at + tuck)] if rim.outward(start, end) and not enough else []

    a, b, c, d = box.corners
    across = [*mirror(d, a, box.x, 1), *mirror(b, c, box.right, -1), (1, 0)]
    down = [*mirror(a, b, box.y, 1), *mirror(c, d, box.bottom, -1), (1, 0)]
    if len(across) == len(down) == 1:
        return image
    tiles = [Group((image,), (sx, 0, 0, sy, dx, dy)) for sx, dx in across for sy, dy in down]
    return Group(tuple(tiles), clip=_pushed(rectangle(box), rim))
