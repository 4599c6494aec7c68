"""The outline that `clip` cuts a picture or a container to."""

import re
from collections.abc import Callable

from punchboard.compose.context import Context
from punchboard.compose.outlines import (
    ellipse,
    extent,
    polygon,
    rectangle,
    regular_corners,
    star,
    transformed,
)
from punchboard.compose.path_data import parse_path
from punchboard.compose.scene import Outline
from punchboard.compose.surface import CUTS
from punchboard.define.elements import ImageElement, PanelElement
from punchboard.define.yaml.reader import parse_choice
from punchboard.geometry import Box, Size, onto
from punchboard.names import key
from punchboard.problems import Invalid

SPELLINGS = {"rectangle": "rect", "hexagon": "hex", "oval": "ellipse"}
"""Other names that people give to shapes."""

_CLIP_SPELLINGS = {**SPELLINGS, "round": "ellipse", "square": "rect", "true": "rect", "yes": "rect"}
_FIGURES: dict[str, Callable[[Box], Outline]] = {
    "ellipse": ellipse,
    "circle": lambda box: ellipse(box.fitted(Size(1, 1))),
    "hex": CUTS["hex"],
    "triangle": CUTS["triangle"],
    "kite": CUTS["kite"],
    "pentagon": CUTS["pentagon"],
    "diamond": lambda box: polygon(regular_corners(4, box)),
}


def clip_outline(
    element: ImageElement | PanelElement, box: Box, context: Context
) -> Outline | None:
    """Return the shape that `clip` names or traces, in this box. Return None if it is not set."""
    clip, radius = element.clip, element.radius

    def parse(text: str) -> Outline | None:
        if key(text) in ("none", "false", "no"):
            return None
        if re.match(r"[Mm][\s\d.+-]|path$|line$", text):
            return traced(text)
        names = ("rect", "trim", "polygon", "star", *_FIGURES)
        name = parse_choice(_CLIP_SPELLINGS.get(key(text), text), names)
        if name in ("polygon", "star"):
            sides = int(context.number(element.sides, 3, 360, 5 if name == "star" else 6))
            context.surface.spend(element.at, sides // 3 if element.sides else 0)
            return star(sides, box) if name == "star" else polygon(regular_corners(sides, box))
        if name == "rect":
            return rectangle(box, context.length(radius, 0.0, min(box.width, box.height)))
        return context.surface.cut_outline(box) if name == "trim" else _FIGURES[name](box)

    def traced(text: str) -> Outline:
        outline = parse_path(text) if text[0] in "Mm" else ()
        if not outline or not (span := extent(outline)).width or not span.height:
            raise Invalid("To clip to a path, give its data, as in clip: M0 0 L10 0 L5 8 Z.")
        assert clip
        context.surface.spend(clip.at, sum(len(part.segments) for part in outline) // 3)
        return transformed(outline, onto(span, box))

    return context.read(clip, parse, None)
