"""The lines along which a sheet is cut and folded."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from punchboard.compose.outlines import transformed
from punchboard.compose.scene import Contour, Group, Node, Outline, Path, Role, Segment
from punchboard.geometry import Point

_Edge = frozenset[tuple[int, int]]


def lines_in(nodes: tuple[Node, ...]) -> Iterator[tuple[Role, Outline]]:
    """The cuts and folds that are drawn inside a face."""
    for node in nodes:
        if isinstance(node, Path) and node.role in ("cut", "fold"):
            yield node.role, node.outline
        elif isinstance(node, Group) and node.role != "art":
            for role, outline in lines_in(node.children):
                yield role, transformed(outline, node.matrix)


def without_cuts(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
    return tuple(
        structs.replace(node, children=without_cuts(node.children), name="")
        if isinstance(node, Group) and any(lines_in(node.children))
        else node
        for node in nodes
        if not (isinstance(node, Path) and node.role == "cut")
    )


def once(outlines: Iterable[Outline]) -> Outline:
    """Drop each edge that an earlier outline has, since a cutter's second pass tears the card."""
    seen: set[_Edge] = set()
    return tuple(part for outline in outlines for whole in outline for part in _new(whole, seen))


def _new(contour: Contour, seen: set[_Edge]) -> list[Contour]:
    runs: list[tuple[Point, list[Segment]]] = []
    start, intact, joined = contour.start, True, False
    for segment in (*contour.segments, start) if contour.closed else contour.segments:
        end = segment[-2], segment[-1]
        edge = frozenset(map(_snapped, (start, end, segment[:2], segment[2:4] or end)))
        if len(edge) == 1:
            continue
        if edge in seen:
            intact = joined = False
        elif joined:
            runs[-1][1].append(segment)
        else:
            runs.append((start, [segment]))
            joined = True
        seen.add(edge)
        start = end
    return [contour] if intact else [Contour(at, tuple(run), closed=False) for at, run in runs]


def _snapped(point: Segment) -> tuple[int, int]:
    # Off the round figures, where the two ends of a shared edge could round different ways.
    return round(point[0] * 50 + 0.137), round(point[1] * 50 + 0.137)
