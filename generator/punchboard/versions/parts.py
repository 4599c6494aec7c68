"""Hashes each part of a split board, so that a reprint can leave out those that look the same."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.compose.hashes import look_hash
from punchboard.compose.measures import control_box, mapped, overlap
from punchboard.compose.pieces import Faces
from punchboard.compose.scene import MITRE_LIMIT, Group, Image, Node, Path, Run, Scene
from punchboard.geometry import IDENTITY, Box, Matrix, then

_SLACK = 0.5  # mm: scissors may leave this much of what lies beyond a part's edge


def part_hashes(faces: Faces, parts: Sequence[Box]) -> list[str]:
    """Hash all that may show on each part, front and back. The boxes are on the front."""
    width = faces.front.size.width
    windows = [part.grown(_SLACK) for part in parts]
    sides = [_cropped(faces.front, windows)]
    if faces.back:
        # A back is printed behind its front, or else on sheets of its own to be glued on.
        mirrored = [structs.replace(box, x=width - box.right) for box in windows]
        sides += [_cropped(faces.back, mirrored), _cropped(faces.back, windows)]
    return [look_hash(scenes) for scenes in zip(*sides, strict=True)]


def _cropped(face: Scene, windows: list[Box]) -> list[Scene]:
    return [
        Scene(face.size, (*kept,), face.trim) for kept in _within(face.nodes, IDENTITY, windows)
    ]


def _within(nodes: tuple[Node, ...], matrix: Matrix, windows: list[Box]) -> list[list[Node]]:
    """Return for each window the nodes, and the contours of paths, whose ink may reach it."""
    kept: list[list[Node]] = [[] for _ in windows]
    for node in nodes:
        if isinstance(node, Group):
            inner = _within(node.children, then(node.matrix, matrix), windows)
            for found, children in zip(kept, inner, strict=True):
                found += [structs.replace(node, children=(*children,))] if children else []
        elif isinstance(node, Path):
            reach = node.stroke.width * MITRE_LIMIT / 2 if node.stroke else 0
            boxes = [mapped(control_box((one,)).grown(reach), matrix) for one in node.outline]
            for found, window in zip(kept, windows, strict=True):
                near = [
                    c for c, box in zip(node.outline, boxes, strict=True) if overlap(box, window)
                ]
                found += [structs.replace(node, outline=(*near,))] if near else []
        else:
            box = mapped(_ink_box(node), matrix)
            for found, window in zip(kept, windows, strict=True):
                found += [node] if overlap(box, window) else []
    return kept


def _ink_box(node: Run | Image) -> Box:
    if isinstance(node, Image):
        return node.box
    # An em on every side leaves room for accents, descenders and flourishes.
    reach = node.size + (node.outline.width if node.outline else 0)
    return Box(node.x, node.y - node.size / 2, node.width, node.size / 2).grown(reach)
