"""Redraws a face with little ink: areas turn pale, and what stood on them stays readable."""

import math
from collections.abc import Iterator

from msgspec import Struct, structs

from punchboard.compose.measures import around, common, control_box, inside, mapped, run_box
from punchboard.compose.outlines import encloses, rectangle, transformed
from punchboard.compose.scene import Gradient, Group, Image, Node, Outline, Path, Run, Scene, Stroke
from punchboard.define.colours import BLACK, WHITE, Colour, contrast
from punchboard.geometry import IDENTITY, Box, Matrix, then

_AREA = 60.0  # mm²: a smaller shape is a mark, such as a pip, and keeps its colour
_ICON_AREA = 450.0
_PLATE = 12.0  # mm²: a larger mark is a badge, on which something may be written
_DEEPEST = 500  # layers that are searched for what lies under a mark
_BAND = 1.2  # mm: a wider line is an area
_COVER = 0.09  # the share of full ink that an area may keep
_ART = 0.3
_KEYLINE = 0.2
_RIM = 1.6  # half of it is cut away
_UNKNOWN = Colour(118, 118, 118)  # stands for a picture: black and white both show on it


class _PaintedArea(Struct, frozen=True):
    """Something that has been painted, in the face's own coordinates."""

    box: Box
    outline: Outline
    matrix: Matrix
    was: Colour
    now: Colour


def low_ink(scene: Scene) -> Scene:
    return structs.replace(scene, nodes=LowInkFilter(scene.trim).nodes(scene.nodes, IDENTITY))


def readable(colour: Colour) -> Colour:
    """The colour, darkened until it can be read on white."""
    colour = Colour(colour.red, colour.green, colour.blue)
    while contrast(colour, WHITE) < 4.5:
        colour = colour.mixed(BLACK, 0.1)
    return colour


def _ink(colour: Colour) -> float:
    return 1 - (colour.red + colour.green + colour.blue) / 765


def _paled(colour: Colour, cover: float = _COVER) -> Colour:
    return colour.mixed(WHITE, 1 - cover / max(_ink(colour), cover))


def _flat(fill: Colour | Gradient) -> Colour:
    return fill.colours[0].mixed(fill.colours[-1], 0.5) if isinstance(fill, Gradient) else fill


def _over(colour: Colour, ground: Colour) -> Colour:
    return ground.mixed(colour, colour.alpha)


def _apart(one: Colour, other: Colour) -> bool:
    """Whether anyone sees an edge between the two, be it of shade or of hue."""
    return math.dist((one.red, one.green, one.blue), (other.red, other.green, other.blue)) > 45


def _paths(icon: Group, matrix: Matrix = IDENTITY) -> Iterator[tuple[Path, Matrix]]:
    for node in icon.children:
        if isinstance(node, Group):
            yield from _paths(node, then(node.matrix, matrix))
        elif isinstance(node, Path) and node.outline:
            yield node, matrix


def _is_shadow(node: Node) -> bool:
    return isinstance(node, Group) and node.role == "shadow"


def _is_drawing(icon: Group) -> bool:
    """Whether it has colours of its own, with one that shows on white."""
    colours = {_flat(path.fill) for path, _ in _paths(icon) if path.fill}
    colours |= {path.stroke.colour for path, _ in _paths(icon) if path.stroke}
    return len(colours) > 1 and any(contrast(colour, WHITE) > 3 for colour in colours)


def _shown_piece(piece: Group) -> Group:
    """Return a piece that another shows, just as it is itself printed with little ink."""
    (face,) = piece.children
    assert isinstance(face, Group) and piece.clip
    nodes = LowInkFilter(piece.clip).nodes(face.children, IDENTITY)
    return structs.replace(piece, children=(Group(nodes, name=f"{face.name} in low ink"),))


class LowInkFilter:
    """Goes through one face in the order painted, and remembers what lies under what."""

    def __init__(self, trim: Outline) -> None:
        self._trim = trim
        self._layers: list[_PaintedArea] = []

    def nodes(
        self, nodes: tuple[Node, ...], matrix: Matrix, area: float = _AREA
    ) -> tuple[Node, ...]:
        return tuple(self._node(node, matrix, area) for node in nodes if not _is_shadow(node))

    def _node(self, node: Node, matrix: Matrix, area: float) -> Node:
        if isinstance(node, Run):
            colour = self._mark(node.colour, mapped(run_box(node), matrix), text=True)
            outline = node.outline if colour == node.colour else None
            return structs.replace(node, colour=colour, outline=outline)
        if isinstance(node, Path):
            return self._path(node, matrix, area) if node.outline else node
        if isinstance(node, Image):
            return self._art(node, rectangle(node.box), matrix)
        if node.role == "code":
            return node
        if node.role == "piece":
            return _shown_piece(node)
        inner, before = then(node.matrix, matrix), len(self._layers)
        if node.role == "art" and node.clip:
            return self._art(node, node.clip, inner)
        if node.name and _is_drawing(node):
            return self._drawing(node, inner)
        children = self.nodes(node.children, inner, _ICON_AREA if node.name else area)
        if node.clip:
            seen = mapped(control_box(node.clip), inner)
            self._layers[before:] = [
                structs.replace(layer, box=common(layer.box, seen))
                for layer in self._layers[before:]
            ]
        name = node.name if children == node.children else ""
        return structs.replace(node, children=children, name=name)

    def _drawing(self, icon: Group, matrix: Matrix) -> Node:
        """Keep or fade a many-coloured icon as a whole, since recolouring its parts spoils it."""
        parts = [(p, m, mapped(control_box(p.outline), m)) for p, m in _paths(icon, matrix)]
        whole = around([box for _, _, box in parts])
        if whole.width * whole.height > _ICON_AREA:
            return self._art(icon, rectangle(whole), IDENTITY)
        for path, inner, box in parts:
            if path.fill:
                colour = _flat(path.fill)
                self._layers.append(_PaintedArea(box, path.outline, inner, colour, colour))
        return icon

    def _art(self, node: Node, outline: Outline, matrix: Matrix) -> Node:
        box = mapped(control_box(outline), matrix)
        if box.width * box.height < _AREA:
            return node
        self._layers.append(_PaintedArea(box, outline, matrix, _UNKNOWN, _paled(_UNKNOWN)))
        return Group((node,), opacity=_ART)

    def _path(self, path: Path, matrix: Matrix, area: float) -> Path:
        if path.role in ("cut", "fold"):
            return path
        box = mapped(control_box(path.outline), matrix)
        scale = math.hypot(matrix[0], matrix[1]) or 1
        stroke = path.stroke and self._stroke(path.stroke, box, scale)
        if path.fill is None:
            return structs.replace(path, stroke=stroke)
        was, (ground, printed) = _flat(path.fill), self._under(box)
        seen, outline, whole = _over(was, ground), path.outline, path.role == "background"
        if box.width * box.height < area or min(box.width, box.height) < _BAND:
            now = self._mark(was, box)
            plate = area == _AREA and box.width * box.height > _PLATE
            if _ink(now) > _ink(was) + _COVER and (stroke or plate):
                # A pale badge gets an edge: turning it dark would cost more ink than it did.
                now, stroke = was, stroke or Stroke(now, _KEYLINE / scale)
        else:
            now = WHITE if whole else _paled(was)
            outline = self._trim if whole and matrix == IDENTITY else outline
            # The colour lives on as a line, so that suits and factions can still be told apart.
            edge = seen if whole else max(seen, ground, key=_ink)
            if stroke is None and _ink(edge) > 2 * _COVER and (whole or _apart(seen, ground)):
                stroke = Stroke(edge, (_RIM if whole else _KEYLINE) / scale, join="round")
        self._layers.append(_PaintedArea(box, outline, matrix, seen, _over(now, printed)))
        return structs.replace(path, outline=outline, fill=now, stroke=stroke)

    def _stroke(self, stroke: Stroke, box: Box, scale: float) -> Stroke:
        wide = stroke.width * scale > _BAND
        colour = _paled(stroke.colour, 3 * _COVER) if wide else self._mark(stroke.colour, box)
        return structs.replace(stroke, colour=colour)

    def _mark(self, colour: Colour, box: Box, text: bool = False) -> Colour:
        """Choose a colour that shows on the new background as well as this did on the old."""
        was, now = self._under(box)
        if was == now or not colour.alpha:
            return colour
        wanted = min(contrast(_over(colour, was), was), 4.5)
        if not (text or _apart(_over(colour, was), was)):
            return _paled(colour, 2 * _COVER)
        wanted = 4.5 if text else wanted
        own = readable(colour) if _ink(colour) > 0.25 else readable(was)
        choices = (colour, own, own.mixed(BLACK, 0.35), BLACK, WHITE)
        return next((c for c in choices if contrast(_over(c, now), now) >= wanted), BLACK)

    def _under(self, box: Box) -> tuple[Colour, Colour]:
        """Return the background colour at a box's centre, as it was and as it is now."""
        centre = box.centre
        for layer in (
            layer for layer in reversed(self._layers[-_DEEPEST:]) if inside(centre, layer.box)
        ):
            if encloses(transformed(layer.outline, layer.matrix), centre):
                return layer.was, layer.now
        return WHITE, WHITE
