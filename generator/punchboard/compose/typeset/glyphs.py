"""The outlines of a typeface's glyphs, and where a word puts them."""

from collections.abc import Iterable, Iterator

from punchboard.compose.path_data import cubic
from punchboard.compose.scene import Contour, Outline, Segment
from punchboard.compose.typeset.typeface import Glyph, Typeface, Word
from punchboard.geometry import Point


def glyph_outline(typeface: Typeface, glyph: int) -> Outline:
    """Return a glyph's outline in the font's own units, with y up."""
    pen = _GlyphPen()
    typeface.draw_glyph(glyph, pen)
    return tuple(pen.contours)


def placed_glyphs(words: Iterable[Word]) -> Iterator[tuple[Glyph, float, float]]:
    """Yield each glyph and its origin, in ems from the start of the baseline, with y up."""
    start = 0.0
    for word in words:
        x = start
        for glyph in word.glyphs:
            yield glyph, x + glyph.dx, glyph.dy
            x += glyph.advance
        start += word.width


class _GlyphPen:
    """Collects a glyph's outline. HarfBuzz calls these methods by name."""

    def __init__(self) -> None:
        self.contours: list[Contour] = []
        self._start: Point = (0, 0)
        self._segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self._start, self._segments = point, []

    def lineTo(self, point: Point) -> None:
        self._segments.append(point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._segments.append((*first, *second, *end))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        last = self._segments[-1] if self._segments else self._start
        self._segments.append(cubic((last[-2], last[-1]), *handle, *end))

    def closePath(self) -> None:
        if self._segments:
            self.contours.append(Contour(self._start, tuple(self._segments)))
