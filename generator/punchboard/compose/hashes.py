"""A short name for how a piece looks: to 0.01 mm, with fonts and art by their content.

Users reprint whatever changes its hash, so this form may change only with `_VERSION`.
"""

import hashlib
from collections.abc import Iterable
from functools import lru_cache

from punchboard.compose.scene import Gradient, Group, Image, Node, Outline, Path, Scene, Stroke
from punchboard.define.colours import Colour

_VERSION = "look 1"


def look_hash(faces: Iterable[Scene | None]) -> str:
    parts = [_VERSION]
    for face in faces:
        if face is None:
            parts.append("no face")
        else:
            parts.append(f"face {_outline(face.trim)}")
            parts += map(_node, face.nodes)
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]


def _numbers(*values: float) -> list[int]:
    # The nudge keeps a length such as 0.125 from falling either way with the last binary digit.
    return [round(value * 100 + 1e-4) for value in values]


@lru_cache(maxsize=256)  # A deck repeats its trim, frames and colours on every card.
def _outline(outline: Outline) -> str:
    return " ".join(
        [
            f"{_numbers(*one.start, *[v for part in one.segments for v in part])}"
            f"{len(one.segments)}{'z' if one.closed else ''}"
            for one in outline
        ]
    )


@lru_cache(maxsize=256)
def _paint(paint: Colour | Gradient | None) -> str:
    if paint is None:
        return "-"
    if isinstance(paint, Colour):
        return f"{paint.red},{paint.green},{paint.blue},{paint.alpha:.2f}"
    colours = " ".join(map(_paint, paint.colours))
    return f"({colours} {_numbers(*paint.start, *paint.end)} {paint.radial})"


def _stroke(stroke: Stroke | None) -> str:
    if stroke is None:
        return "-"
    lengths = _numbers(stroke.width, *stroke.dash)
    return f"{_paint(stroke.colour)} {lengths} {stroke.cap} {stroke.join}"


def _node(node: Node) -> str:
    if isinstance(node, Path):
        paints = f"{_paint(node.fill)} {_stroke(node.stroke)} {node.even_odd}"
        return f"path {_outline(node.outline)} {paints}"
    if isinstance(node, Image):
        box = node.box
        return f"image {node.bitmap.digest} {_numbers(box.x, box.y, box.width, box.height)}"
    if isinstance(node, Group):
        a, b, c, d, e, f = node.matrix
        matrix = _numbers(a * 500, b * 500, c * 500, d * 500, e, f, node.opacity)
        children = node.name or "\n".join(map(_node, node.children))
        return f"group {matrix} {_outline(node.clip or ())} ({children})"
    place = _numbers(node.x, node.y, node.size, node.width)
    paints = f"{_paint(node.colour)} {_stroke(node.outline)}"
    text = node.text
    return f"run {place} {node.typeface.digest} {paints} {len(text)} {text}"
