"""Flat SVG art as paths. What is not known here to come out exactly is left to a rasteriser."""

import math
import re
from itertools import pairwise
from typing import Literal
from xml.etree.ElementTree import Element

from msgspec import convert
from msgspec.structs import replace

from punchboard.compose.art import svg_values as values
from punchboard.compose.art.svg_document import Document
from punchboard.compose.outlines import ellipse, line, polygon, rectangle, transformed
from punchboard.compose.path_data import parse_path
from punchboard.compose.scene import MITRE_LIMIT, Group, Node, Outline, Path, Stroke
from punchboard.define.colours import Colour
from punchboard.geometry import IDENTITY, Box, shift, then
from punchboard.problems import Invalid

Style = dict[str, str]

_INHERITED = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "visibility": "visible",
}
_EFFECTS = (
    *("mask", "filter", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode"),
    *("vector-effect", "transform-origin", "transform-box", "systemLanguage", "requiredExtensions"),
)
_DEFINITIONS = {
    *("defs", "style", "symbol", "clipPath", "mask", "marker", "pattern", "filter"),
    *("linearGradient", "radialGradient"),
}
_HEAVIEST = 10_000  # shapes; past this, pixels are quicker to make and to print


def flat_nodes(document: Document) -> tuple[Node, ...] | None:
    """Return the picture as paths, or None if it needs more than plain fills, strokes and clips."""
    if document.weight > _HEAVIEST:
        return None
    try:
        return _SvgFlattener(document).picture()
    except (ValueError, Invalid):
        return None


class _SvgFlattener:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._rules = _class_rules(document.root)
        view = document.root.get("viewBox")
        self._view = values.view_box(view) if view else document.size.box

    def picture(self) -> tuple[Node, ...]:
        root, size = self._document.root, self._document.size
        style = self._style(root, _INHERITED)
        if {"transform", "clip-path", "background", "background-color"} & style.keys():
            raise ValueError("an effect on the whole picture")
        matrix = values.viewed(self._view, size, root.get("preserveAspectRatio", "xMidYMid"))
        nodes = self._children(root, style)
        if matrix != IDENTITY:
            nodes = (Group(nodes, matrix),)
        opacity = values.share(style.get("opacity", "1"))
        return (Group(nodes, clip=rectangle(size.box), opacity=opacity),)

    def _style(self, element: Element, parent: Style) -> Style:
        styled: Style = {}
        classes = element.get("class", "").split()
        for _, rule in sorted(rule for name in classes for rule in self._rules.get(name, ())):
            styled |= values.declarations(rule)
        styled |= values.declarations(element.get("style", ""))
        own = {key: value.strip() for key, value in (element.attrib | styled).items()}
        if "transform" in styled or any(
            own.get(effect, "none") not in ("none", "normal") for effect in _EFFECTS
        ):
            raise ValueError("an effect")
        inherited = {key: parent[key] for key in _INHERITED}
        return inherited | {key: value for key, value in own.items() if value != "inherit"}

    def _children(self, element: Element, style: Style) -> tuple[Node, ...]:
        return tuple(node for child in element for node in self._nodes(child, style))

    def _nodes(self, element: Element, parent: Style) -> tuple[Node, ...]:
        if element.tag in _DEFINITIONS:
            return ()
        style = self._style(element, parent)
        if style.get("display") == "none":
            return ()
        if element.tag in ("g", "a"):
            nodes = self._children(element, style)
        elif element.tag == "use":
            nodes = self._reused(style)
        else:
            nodes = self._painted(self._outline(element.tag, style), style)
        matrix = values.transform(style.get("transform", ""))
        clip, opacity = self._clip(style), values.share(style.get("opacity", "1"))
        if nodes and (matrix != IDENTITY or clip is not None or opacity < 1):
            return (Group(nodes, matrix, clip, opacity),)
        return nodes

    def _linked(self, link: str) -> Element:
        found = self._document.ids.get(link.removeprefix("#"))
        if found is None:
            raise ValueError(link)
        return found

    def _reused(self, style: Style) -> tuple[Node, ...]:
        target = self._linked(style.get("href", ""))
        matrix = shift(*self._lengths(style, "x", "y"))
        if target.tag == "symbol" or (matrix != IDENTITY and "clip-path" in style):
            raise ValueError("a viewport of its own")
        nodes = self._nodes(target, style)
        return nodes if matrix == IDENTITY else (Group(nodes, matrix),)

    def _clip(self, style: Style) -> Outline | None:
        """Read a clip path. Only one plain shape is accepted, as drawing programs mostly write."""
        link = style.get("clip-path", "none")
        if link == "none":
            return None
        clip = self._linked(link.removeprefix("url(").removesuffix(")").strip("'\""))
        (shape,) = clip
        outer = self._style(clip, _INHERITED)
        inner = self._style(shape, outer)
        if (
            clip.tag != "clipPath"
            or outer.get("clipPathUnits") == "objectBoundingBox"
            or {"clip-path", "display"} & (outer | inner).keys()
            or inner["clip-rule"] != "nonzero"
        ):
            raise ValueError(link)
        first, second = (values.transform(part.get("transform", "")) for part in (inner, outer))
        return transformed(self._outline(shape.tag, inner), then(first, second))

    def _lengths(self, style: Style, *names: str) -> list[float]:
        width, height = self._view.width, self._view.height
        wholes = {"r": math.hypot(width, height) / math.sqrt(2), "width": width}
        return [
            values.length(style.get(name, "0"), wholes.get(name, width if "x" in name else height))
            for name in names
        ]

    def _outline(self, tag: str, style: Style) -> Outline:
        if tag == "path":
            return parse_path(style.get("d", ""))
        if tag == "rect":
            return self._rect(style)
        if tag in ("circle", "ellipse"):
            radii = ("r", "r") if tag == "circle" else _radii(style)
            x, y, rx, ry = self._lengths(style, "cx", "cy", *radii)
            if style["stroke-dasharray"] != "none":
                raise ValueError("dashes that start at three o'clock")
            return ellipse(Box(x - rx, y - ry, 2 * rx, 2 * ry)) if min(rx, ry) > 0 else ()
        if tag == "line":
            x1, y1, x2, y2 = self._lengths(style, "x1", "y1", "x2", "y2")
            return line((x1, y1), (x2, y2))
        if tag in ("polygon", "polyline"):
            listed = values.numbers(style.get("points", ""))
            points = list(zip(listed[::2], listed[1::2], strict=False))
            return polygon(points, closed=tag == "polygon") if len(points) > 1 else ()
        raise ValueError(tag)

    def _rect(self, style: Style) -> Outline:
        box = Box(*self._lengths(style, "x", "y", "width", "height"))
        if min(box.width, box.height) <= 0:
            return ()
        rx, ry = self._lengths(style, *_radii(style))
        rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
        if min(rx, ry) <= 0:
            return rectangle(box)
        arc, across, down = f"a{rx} {ry} 0 0 1", box.width - 2 * rx, box.height - 2 * ry
        return parse_path(
            f"M{box.x + rx} {box.y} h{across} {arc} {rx} {ry} v{down} {arc} {-rx} {ry} "
            f"h{-across} {arc} {-rx} {-ry} v{-down} {arc} {rx} {-ry} z"
        )

    def _painted(self, outline: Outline, style: Style) -> tuple[Node, ...]:
        fill, stroke = _paint(style, "fill"), _stroke(style)
        if not outline or style["visibility"] != "visible" or not (fill or stroke):
            return ()
        limit = float(style["stroke-miterlimit"])
        if stroke and stroke.join == "miter" and not _mitres_agree(outline, limit):
            raise ValueError("sharp corners")
        even_odd = style["fill-rule"] == "evenodd"
        order = [*style["paint-order"].split(), "fill", "stroke"]
        if fill and stroke and order.index("stroke") < order.index("fill"):
            return Path(outline, None, stroke), Path(outline, fill, None, even_odd)
        return (Path(outline, fill, stroke, even_odd),)


def _radii(style: Style) -> tuple[str, str]:
    """Return a shape's two radii. If only one is given, it serves for both."""
    return "rx" if "rx" in style else "ry", "ry" if "ry" in style else "rx"


def _class_rules(root: Element) -> dict[str, list[tuple[int, str]]]:
    """Return the numbered CSS rules of each class. Drawing programs write no other selector."""
    rules: dict[str, list[tuple[int, str]]] = {}
    sheet = "".join(text for style in root.iter("style") for text in style.itertext())
    if "/*" in sheet or "!" in sheet or len(sheet) > 100_000:
        raise ValueError("more than plain rules")
    for number, rule in enumerate(sheet.split("}")[:-1]):
        selectors, body = rule.split("{")
        for selector in map(str.strip, selectors.split(",")):
            if not re.fullmatch(r"\.[\w-]+", selector):
                raise ValueError(selector)
            rules.setdefault(selector[1:], []).append((number, body))
    return rules


def _paint(style: Style, part: str) -> Colour | None:
    colour = values.colour(style["color" if style[part].lower() == "currentcolor" else part])
    alpha = colour.alpha * values.share(style[f"{part}-opacity"])
    return replace(colour, alpha=alpha) if alpha else None


def _stroke(style: Style) -> Stroke | None:
    colour, width = _paint(style, "stroke"), values.length(style["stroke-width"])
    if colour is None or width <= 0:
        return None
    dash = tuple(values.numbers(style["stroke-dasharray"].replace("none", "")))
    if dash and (min(dash) < 0 or sum(dash) < width / 100 or float(style["stroke-dashoffset"])):
        raise ValueError("dashes")
    cap = convert(style["stroke-linecap"], Literal["butt", "round", "square"])
    join = convert(style["stroke-linejoin"], Literal["miter", "round", "bevel"])
    return Stroke(colour, width, dash, cap, join)


def _mitres_agree(outline: Outline, limit: float) -> bool:
    """Whether this limit blunts the same corners as the one that every painter uses."""
    for contour in outline:
        points = [contour.start]
        for segment in contour.segments:
            points += zip(segment[::2], segment[1::2], strict=True)
        if contour.closed:
            points += points[:2]
        steps = [complex(*b) - complex(*a) for a, b in pairwise(points) if a != b]
        for before, after in pairwise(steps):
            mitre = 2 / max(1e-9, abs(before / abs(before) + after / abs(after)))
            if (mitre > limit) != (mitre > MITRE_LIMIT):
                return False
    return True
