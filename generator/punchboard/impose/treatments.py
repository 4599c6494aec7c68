"""What print options do to a face without making it another piece: low ink, and the stamp."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from msgspec import structs

from punchboard.compose.outlines import encloses, rectangle
from punchboard.compose.pieces import Composed, Faces
from punchboard.compose.scene import Group, Node, Path, Run, Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import Colour
from punchboard.define.print_options import PrintOptions
from punchboard.geometry import IDENTITY, POINT, Box, Matrix, Size, then
from punchboard.impose.measures import control_box, mapped, overlap, run_box
from punchboard.impose.tints import Tinter

_PLATE = Colour(255, 255, 255, 0.8)
_STAMP_INK = Colour(60, 60, 60)
_TINY = 12.0  # mm: on a narrower piece, a stamp over its words would hide them
_SMALL = 30.0  # mm: a narrower piece has room for the version alone


def treated(
    components: Sequence[Composed],
    options: PrintOptions,
    version: str,
    build: str,
    typesetter: Typesetter,
) -> tuple[Composed, ...]:
    """The components as these options print them. Ids and hashes stay as they are."""
    if not (options.low_ink or options.stamp):
        return tuple(components)
    plain = _once_each(low_ink if options.low_ink else lambda scene: scene)
    front = _once_each(lambda scene: stamped(plain(scene), version, build, typesetter))

    def faces(copy: Faces) -> Faces:
        # Backs get no stamp: a reprinted card must not be known from behind.
        return Faces(
            (front if options.stamp else plain)(copy.front), copy.back and plain(copy.back)
        )

    def whole(composed: Composed) -> Composed:
        pieces = []
        for piece in composed.pieces:
            made = {key: faces(copy) for key, copy in {id(c): c for c in piece.copies}.items()}
            copies = tuple(made[id(copy)] for copy in piece.copies)
            pieces.append(structs.replace(piece, copies=copies, pages=(*map(plain, piece.pages),)))
        return structs.replace(composed, pieces=(*pieces,), guides=(*map(plain, composed.guides),))

    return tuple(map(whole, components))


def _once_each(treatment: Callable[[Scene], Scene]) -> Callable[[Scene], Scene]:
    """Faces that were one object stay one, so that the PDF still stores them once."""
    done: dict[int, Scene] = {}

    def remembered(scene: Scene) -> Scene:
        if id(scene) not in done:
            done[id(scene)] = treatment(scene)
        return done[id(scene)]

    return remembered


def low_ink(scene: Scene) -> Scene:
    return structs.replace(scene, nodes=Tinter(scene.trim).nodes(scene.nodes, IDENTITY))


def stamped(scene: Scene, version: str, build: str, typesetter: Typesetter) -> Scene:
    """The face with a tiny mark near its edge, clear of its words and icons where it can be."""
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
    """Inside the trim, each as near the foot or the head as it goes. The best comes first."""
    spare = Size(scene.size.width - size.width, scene.size.height - size.height)
    steps = [inset + spare.height * step / 48 for step in range(24)]
    for ys in ([spare.height - step for step in steps], steps):
        for x in (spare.width / 2, spare.width - 4 * inset, 4 * inset):
            for box in (Box(x, y, size.width, size.height) for y in ys):
                if all(encloses(scene.trim, corner) for corner in box.grown(inset * 0.9).corners):
                    yield box
                    break


def _marks(nodes: tuple[Node, ...], matrix: Matrix) -> Iterator[Box]:
    """Where the words and icons are."""
    for node in nodes:
        if isinstance(node, Run):
            yield mapped(run_box(node), matrix)
        elif isinstance(node, Group) and node.role != "art":
            inner = then(node.matrix, matrix)
            for path in node.children if node.name else ():
                if isinstance(path, Path) and path.outline:
                    yield mapped(control_box(path.outline), inner)
            yield from _marks(node.children, inner)
