"""Panels, creases and glue marks: what every piece that folds is laid out from."""

from msgspec import structs

from punchboard.compose.face_renderer import FaceRenderer
from punchboard.compose.outlines import line, rectangle
from punchboard.compose.scene import ElementBox, Group, Node, Outline, Path, Scene, Stroke
from punchboard.define.colours import WHITE, Colour
from punchboard.define.elements import Template
from punchboard.expressions.cells import Scope
from punchboard.geometry import POINT, Box, Matrix, Point, Size, shift, then, turn

# Grey shows on pale and on dark panels alike.
_CREASE = Stroke(Colour(160, 160, 160), 0.7 * POINT, dash=(2.5, 1.5))
_SLIT = Stroke(Colour(60, 60, 60), 0.5 * POINT)
_HALO = Stroke(WHITE, 0.7, cap="round")
_HATCH = Stroke(Colour(205, 205, 205), 0.2)
_HATCH_PITCH = 2.5


class Net:
    """A piece as it lies flat on the sheet.

    Each panel's background runs on by `spill`, so that no white shows along a crooked fold.
    """

    def __init__(self, renderer: FaceRenderer, size: Size, spill: float = 0) -> None:
        self._renderer, self._size, self._spill = renderer, size, spill
        self._spilt: list[Node] = []
        self._nodes: list[Node] = []
        self._lines: list[Node] = []
        self._element_boxes: list[ElementBox] = []

    def panel(
        self, template: Template | None, box: Box, rotate: int = 0, extra: Scope | None = None
    ) -> None:
        """Draw a face upright, and then turn it clockwise onto its place."""
        template = template or Template(elements=())
        face = self._renderer.face(
            template, box.size.turned if rotate % 180 else box.size, "rect", extra
        )
        corner = box.centred(face.size)
        matrix = then(shift(corner.x, corner.y), turn(rotate, box.centre))
        self._nodes.append(Group(face.nodes, matrix, face.trim))
        if self._spill:
            self._underlay(face, matrix)
        self._element_boxes += [one.moved(matrix) for one in face.element_boxes]

    def _underlay(self, face: Scene, matrix: Matrix) -> None:
        ground, box = face.nodes[0] if face.nodes else None, face.size.box
        if isinstance(ground, Path) and ground.role == "background" and _is_opaque(ground):
            wider = structs.replace(ground, outline=rectangle(box.grown(self._spill)))
            self._spilt.insert(0, Group((wider,), matrix))
        else:
            self._spilt.append(Group((Path(face.trim, WHITE),), matrix))

    def crease(self, start: Point, end: Point) -> None:
        self._lines.append(Path(line(start, end), stroke=_CREASE, role="fold"))

    def slit(self, start: Point, end: Point) -> None:
        self._lines.append(Path(line(start, end), stroke=_HALO, role="cut"))
        self._lines.append(Path(line(start, end), stroke=_SLIT, role="cut"))

    def glue(self, box: Box) -> None:
        """Mark a flap that ends up out of sight with hatching and the word "glue"."""
        inner = box.grown(-min(1.5, 0.1 * min(box.width, box.height)))
        steps = range(1, int((inner.width + inner.height) / _HATCH_PITCH) + 1)
        starts = [inner.x + step * _HATCH_PITCH for step in steps]
        hatching = tuple(line((x, inner.y), (x - inner.height, inner.bottom))[0] for x in starts)
        if hatching:
            self._nodes.append(Group((Path(hatching, stroke=_HATCH),), clip=rectangle(inner)))
        upright = inner.height < 2 * inner.width
        typesetter = self._renderer.assets.typesetter
        word = typesetter.draw(
            typesetter.wording.say("glue"),
            inner if upright else inner.centred(inner.size.turned),
            7,
            colour=_SLIT.colour,
            align="center",
            valign="middle",
        )
        self._nodes.append(Group(tuple(word), turn(0 if upright else 270, inner.centre)))

    def scene(self, trim: Outline | None = None) -> Scene:
        nodes = (*self._spilt, *self._nodes, *self._lines)
        return Scene(
            self._size, nodes, trim or rectangle(self._size.box), tuple(self._element_boxes)
        )


def _is_opaque(path: Path) -> bool:
    return not isinstance(path.fill, Colour) or path.fill.alpha == 1
