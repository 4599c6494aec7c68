"""One face as an SVG file that needs no font and no other file."""

import base64
import hashlib
import math
import re
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import svgwrite

from punchboard.compose.scene import (
    Bitmap,
    Gradient,
    Group,
    Image,
    Node,
    Outline,
    Path,
    Run,
    Scene,
    Stroke,
)
from punchboard.compose.typeset.glyphs import glyph_outline, placed_glyphs
from punchboard.compose.typeset.typeface import Typeface
from punchboard.define.colours import WHITE, Colour
from punchboard.geometry import IDENTITY, Matrix, Size
from punchboard.paint.art.bitmaps import PreparedBitmap, prepared_bitmaps
from punchboard.paint.conventions import dashes, filling, inked, numbers, shows, traced

Element = Any
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(scene: Scene, dpi: float = 300) -> str:
    """The face as if cut out of white card. Art far above `dpi` is scaled down to it."""
    drawing = blank(scene.size)
    with prepared_bitmaps([scene], dpi) as picture_of:
        nodes = Path(scene.trim, WHITE), Group(scene.nodes, clip=scene.trim)
        _SvgPainter(drawing, picture_of).add(drawing, nodes)
    return finished(drawing)


def blank(size: Size) -> Element:
    """A drawing at its true size, whose unit is the millimetre."""
    width, height = numbers([size.width]), numbers([size.height])
    view = f"0 0 {width} {height}"
    return svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=view, debug=False)


def finished(drawing: Element) -> str:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{drawing.tostring()}\n'


def path_data(outline: Outline) -> str:
    return traced(outline, "M %.7g %.7g", "L %.7g %.7g", "C" + " %.7g" * 6, "Z")


class _SvgPainter:
    def __init__(self, drawing: Element, picture_of: Callable[[Bitmap], PreparedBitmap]) -> None:
        self._drawing = drawing
        self._picture_of = picture_of
        self._links: dict[Hashable, str] = {}
        self._ids: set[str] = set()

    def add(self, parent: Element, nodes: Sequence[Node]) -> Element:
        for node in nodes:
            if isinstance(node, Run):
                element = node.size > 0 and self._run(node)
            elif isinstance(node, Path):
                element = node.outline and self._path(node)
            elif isinstance(node, Group):
                element = shows(node) and self._group(node)
            else:
                element = min(node.box.width, node.box.height) > 0 and self._image(node)
            if element:
                parent.add(element)
        return parent

    def _defined(self, key: Hashable, make: Callable[[], Element]) -> str:
        """A link to something stored once. Ids come from content, so faces can share a page."""
        if key not in self._links:
            element = make()
            name = f"p{hashlib.sha256(element.tostring().encode()).hexdigest()[:10]}"
            if name not in self._ids:
                element["id"] = name
                self._ids.add(name)
                self._drawing.defs.add(element)
            self._links[key] = f"#{name}"
        return self._links[key]

    def _group(self, group: Group) -> Element:
        drawing, element = self._drawing, self._drawing.g()
        if group.matrix != IDENTITY:
            element["transform"] = _matrix(group.matrix)
        if clip := group.clip:
            element["clip-path"] = f"url({self._defined(clip, lambda: self._clip(clip))})"
        if group.opacity < 1:
            element["opacity"] = round(group.opacity, 4)
        if not group.name:
            return self.add(element, group.children)
        link = self._defined(group.name, lambda: self.add(drawing.g(), group.children))
        element.add(drawing.use(link))
        return element

    def _clip(self, outline: Outline) -> Element:
        clip = self._drawing.clipPath()
        clip.add(self._drawing.path(path_data(outline)))
        return clip

    def _path(self, path: Path) -> Element:
        fill, stroke = filling(path.fill), inked(path.stroke)
        element = self._drawing.path(path_data(path.outline), fill="none")
        if isinstance(fill, Gradient):
            element["fill"] = f"url({self._defined(fill, lambda: self._gradient(fill))})"
        elif fill:
            element.update(_ink("fill", fill))
        if path.even_odd:
            element["fill-rule"] = "evenodd"
        if stroke:
            element.update(_pen(stroke))
        return element

    def _gradient(self, gradient: Gradient) -> Element:
        start, end, units = gradient.start, gradient.end, "userSpaceOnUse"
        if gradient.radial:
            blend = self._drawing.radialGradient(start, math.dist(start, end), gradientUnits=units)
        else:
            blend = self._drawing.linearGradient(start, end, gradientUnits=units)
        for step, colour in enumerate(gradient.colours):
            blend.add_stop_color(round(step / (len(gradient.colours) - 1), 5), colour.hex)
        return blend

    def _image(self, image: Image) -> Element:
        bitmap, box = image.bitmap, image.box
        link = self._defined(("image", bitmap.digest), lambda: self._embedded(bitmap))
        across, down = box.width / bitmap.width, box.height / bitmap.height
        return self._drawing.use(link, transform=_matrix((across, 0, 0, down, box.x, box.y)))

    def _embedded(self, bitmap: Bitmap) -> Element:
        file = self._picture_of(bitmap).file
        kind = "png" if file.startswith(b"\x89PNG") else "jpeg"
        link = f"data:image/{kind};base64,{base64.b64encode(file).decode()}"
        size = bitmap.width, bitmap.height
        return self._drawing.image(link, size=size, preserveAspectRatio="none")

    def _run(self, run: Run) -> Element:
        drawing, em = self._drawing, run.typeface.em
        scale, letters = run.size / em, []
        for glyph, x, y in placed_glyphs(run.words):
            if not glyph.text.isspace() and (link := self._glyph(run.typeface, glyph.id)):
                letters.append((link, round(x * em, 1), round(y * em, 1) or None))
        element = drawing.g(transform=_matrix((scale, 0, 0, -scale, run.x, run.y)))
        element["aria-label"] = _NOT_XML.sub("", run.text)
        stroke = inked(run.outline)
        under = [{"fill": "none", **_pen(stroke, 1 / scale)}] if stroke else []
        for paint in (*under, _ink("fill", run.colour)):
            layer = element.add(drawing.g(**paint))
            for link, x, rise in letters:
                layer.add(drawing.use(link, x=x, y=rise))
        return element

    def _glyph(self, typeface: Typeface, glyph: int) -> str | None:
        key = typeface, glyph
        if key not in self._links and (outline := glyph_outline(typeface, glyph)):
            self._defined(key, lambda: self._drawing.path(path_data(outline)))
        return self._links.get(key)


def _matrix(matrix: Matrix) -> str:
    return f"matrix({numbers(matrix)})"


def _ink(part: str, colour: Colour) -> dict[str, str]:
    faded = {f"{part}-opacity": f"{colour.alpha:.4f}"} if colour.alpha < 1 else {}
    return {part: colour.hex, **faded}


def _pen(stroke: Stroke, scale: float = 1) -> dict[str, str]:
    pen = _ink("stroke", stroke.colour) | {
        "stroke-width": numbers([stroke.width * scale]),
        "stroke-linecap": stroke.cap,
        "stroke-linejoin": stroke.join,
    }
    if pattern := dashes(stroke):
        pen["stroke-dasharray"] = numbers(dash * scale for dash in pattern)
    return pen
