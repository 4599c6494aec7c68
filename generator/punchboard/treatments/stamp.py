"""Puts a tiny mark with the version and the build's code on a face."""

from collections.abc import Iterator
from itertools import chain

from msgspec import structs

from punchboard.compose.measures import control_box, mapped, overlap, run_box
from punchboard.compose.outlines import encloses, rectangle
from punchboard.compose.scene import Group, Node, Path, Run, Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import Colour
from punchboard.geometry import IDENTITY, POINT, Box, Matrix, Size, then

_PLATE = Colour(255, 255, 255, 0.8)
_STAMP_INK = Colour(60, 60, 60)
_TINY = 12.0  # mm: on a narrower piece, a stamp over its words would hide them
_SMALL = 30.0  # mm: a narrower piece has room for the version alone


def stamped(scene: Scene, version: str, build: str, typesetter: Typesetter) -> Scene:
    """Add a tiny mark near the face's edge, clear of its words and icons where it can be."""
    version = " ".join(version.split())
    marks = [mark for mark in (f"v{version}" if version[:1].isdigit() else version, build) if mark]
    small = scene.size.width < _SMALL
    text, points = " ".join(marks[:1] if small else marks), 3.5 if small else 4.5
    width = typesetter.measure(text, 1000, points).width + 0.8
    if width > scene.size.width * 0.7 and version and build:
        return stamped(scene, "", build, typesetter)
    size, taken = Size(width, points * POINT * 1.25), list(_marks(scene.nodes, IDENTITY))
    places = _places(scene, size, 0.5 if small else 1.1)
    first = next(places, scene.size.box.centred(size))
    clear = next((b for b in chain([first], places) if not any(overlap(b, t) for t in taken)), None)
    if clear is None and scene.size.width < _TINY:
        return scene
    box = clear or first
    words = typesetter.draw(
        text, box.grown(1), points, colour=_STAMP_INK, align="center", valign="middle"
    )
    return structs.replace(scene, nodes=(*scene.nodes, Path(rectangle(box, 0.5), _PLATE), *words))


def _places(scene: Scene, size: Size, inset: float) -> Iterator[Box]:
    """Yield places for the stamp inside the trim, near the bottom or top, from the best."""
    spare = Size(scene.size.width - size.width, scene.size.height - size.height)
    steps = [inset + spare.height * step / 48 for step in range(24)]
    for ys in ([spare.height - step for step in steps], steps):
        for x in (spare.width / 2, spare.width - 4 * inset, 4 * inset):
            for box in (Box(x, y, size.width, size.height) for y in ys):
                if all(encloses(scene.trim, corner) for corner in box.grown(inset * 0.9).corners):
                    yield box
                    break


def _marks(nodes: tuple[Node, ...], matrix: Matrix) -> Iterator[Box]:
    """Yield the boxes of a face's words and icons."""
    for node in nodes:
        if isinstance(node, Run):
            yield mapped(run_box(node), matrix)
        elif isinstance(node, Group) and node.role != "art":
            inner = then(node.matrix, matrix)
            for path in node.children if node.name else ():
                if isinstance(path, Path) and path.outline:
                    yield mapped(control_box(path.outline), inner)
            yield from _marks(node.children, inner)
