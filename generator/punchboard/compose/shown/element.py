"""The `piece` element: the game's own pieces, alone, fanned or side by side."""

import math
from collections.abc import Sequence

from punchboard import limits
from punchboard.compose.blocks import Block, aligned
from punchboard.compose.context import Context
from punchboard.compose.elements.panel import alignment
from punchboard.compose.measures import around, mapped
from punchboard.compose.outlines import extent, rectangle, transformed
from punchboard.compose.preflight import check_on_face
from punchboard.compose.scene import Group, Node, Path, Stroke
from punchboard.compose.shown.catalogue import GROUP, ShownFace, ShownPiece, face_asked_for
from punchboard.define.colours import WHITE, Colour
from punchboard.define.elements import PieceElement
from punchboard.define.yaml.reader import parse_whole
from punchboard.geometry import Box, Matrix, Size, onto, shift, then, turn
from punchboard.problems import Invalid

_EDGE = Stroke(Colour(120, 120, 120), 0.15, join="round")
_SHADE = Colour(0, 0, 0, 0.07)
_SPREAD = 12.0  # degrees between two cards
_WIDEST_FAN = 70.0  # degrees
_PIVOT = 1.75  # Cards turn about a point this many of their heights below their top.
_GAP = 0.08  # of the widest piece, between those that lie side by side


def piece(element: PieceElement, context: Context) -> Block | None:
    usual = context.choice(element.face, ("front", "back"), "front")
    most = context.read(element.fan, _count, 1)

    def find(names: list[str]) -> list[tuple[ShownPiece, ShownFace]]:
        found = []
        for name, face in (face_asked_for(name, usual) for name in names if name.strip()):
            found += [(one, face_of(one, face)) for one in context.assets.pieces(name, most)]
            if len(found) > limits.FANNED_PIECES:
                raise _too_many()
        return found

    shown = context.several(element.piece, find, None)
    if not shown:
        return None
    faces = [face for _, face in shown]
    context.surface.spend(element.at, sum(face.work for face in faces))
    fitting = min(_SPREAD, _WIDEST_FAN / len(faces)) if all(one.is_card for one, _ in shown) else 0
    return _Pieces(faces, context.number(element.spread, 0, 90, fitting), element, context)


def face_of(shown: ShownPiece, face: str) -> ShownFace:
    if face == "front":
        return shown.front
    if shown.back is None:
        raise Invalid(f"{shown.id} has no back. Show its front, or give it a back.")
    return shown.back


def on_paper(face: ShownFace, matrix: Matrix) -> list[Node]:
    """Return a face as it is once it is cut out: opaque, and with its edge drawn."""
    trim = transformed(face.scene.trim, matrix)
    printed = Group(face.scene.nodes, name=GROUP + face.hash)
    cut_out = Group((printed,), matrix, face.scene.trim, role="piece")
    return [Path(trim, WHITE), cut_out, Path(trim, stroke=_EDGE)]


def _count(text: str) -> int:
    if (count := parse_whole(text)) > limits.FANNED_PIECES:
        raise _too_many()
    if count < 1:
        raise Invalid("fan is how many pieces to show. Write a number such as 5.")
    return count


def _too_many() -> Invalid:
    return Invalid(f"One element can show {limits.FANNED_PIECES} pieces. Show fewer.", "limit")


def _fanned(sizes: Sequence[Size], spread: float) -> list[Matrix]:
    pivot, middle = (0, _PIVOT * max(size.height for size in sizes)), (len(sizes) - 1) / 2
    return [
        then(shift(-size.width / 2, 0), turn((place - middle) * spread, pivot))
        for place, size in enumerate(sizes)
    ]


def _side_by_side(sizes: Sequence[Size]) -> list[Matrix]:
    gap, x, matrices = _GAP * max(size.width for size in sizes), 0.0, []
    for size in sizes:
        matrices.append(shift(x, -size.height / 2))
        x += size.width + gap
    return matrices


class _Pieces(Block):
    """Several pieces keep their sizes relative to one another."""

    def __init__(
        self, faces: Sequence[ShownFace], spread: float, element: PieceElement, context: Context
    ) -> None:
        self.faces, self.element, self.context = faces, element, context
        sizes = [face.scene.size for face in faces]
        self.is_fan = bool(spread) and len(faces) > 1
        self.matrices = _fanned(sizes, spread) if self.is_fan else _side_by_side(sizes)
        self.span = around([mapped(s.box, m) for s, m in zip(sizes, self.matrices, strict=True)])
        self.aspect = self.span.width / self.span.height

    def natural(self, width: float, height: float | None) -> Size:
        """With no height to fill, a piece is at most as large as it is printed."""
        span = self.span
        scale = min(width / span.width, 1 if height is None else height / span.height)
        return Size(span.width * scale, span.height * scale)

    def draw(self, box: Box) -> list[Node]:
        if not box.width or not box.height:
            return []
        element, context = self.element, self.context
        align, valign = alignment(element.align, element.valign, context.aligning(None, None))
        laid = aligned(box.fitted(self.span.size).size, box, align, valign)
        check_on_face(laid, element.at, context)
        context.surface.lay(rectangle(laid), laid, None)
        nodes: list[Node] = []
        for face, place in zip(self.faces, self.matrices, strict=True):
            matrix = then(place, onto(self.span, laid))
            nodes += _shadow(face, matrix) if self.is_fan else []
            nodes += on_paper(face, matrix)
        return nodes


def _shadow(face: ShownFace, matrix: Matrix) -> list[Node]:
    """Return a soft edge that lifts a card off the one beneath it."""
    trim = transformed(face.scene.trim, matrix)
    box = extent(trim)
    reach = 0.012 * math.sqrt(box.width * box.height)
    return [Path(trim, stroke=Stroke(_SHADE, reach * step, join="round")) for step in (1, 2)]
