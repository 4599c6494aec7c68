"""Passages set as strips, one under another, before any page is made of them."""

import re
from collections.abc import Callable, Sequence

from msgspec import structs

from punchboard.compose.art.files import Drawing
from punchboard.compose.context import Context, positive_length
from punchboard.compose.elements.image import image
from punchboard.compose.outlines import ellipse, line, rectangle
from punchboard.compose.rulebook.inventory import InventoryLine, inventory_strips
from punchboard.compose.rulebook.passages import (
    Divider,
    Figure,
    Heading,
    Inventory,
    Listing,
    Passage,
    Quote,
    TablePassage,
    Words,
)
from punchboard.compose.rulebook.pictured_pieces import names_pieces, pieces_element
from punchboard.compose.rulebook.strips import (
    ColumnSpan,
    Strip,
    height_of,
    joined,
    kept,
    lowered,
    spaced,
    unwidowed,
)
from punchboard.compose.rulebook.tables import table_strips
from punchboard.compose.rulebook.text_layout import LEADING, TextLayout, TextStyle
from punchboard.compose.scene import Node, Path, Stroke
from punchboard.compose.shown.element import piece
from punchboard.compose.surface import Surface
from punchboard.compose.typeset.markup import Span
from punchboard.compose.typeset.setting import Align
from punchboard.define.elements import ImageElement
from punchboard.expressions.cells import RecordingScope
from punchboard.expressions.insertions import Value, literal
from punchboard.geometry import INCH, Box, Size
from punchboard.problems import located

_HEADINGS = {
    1: TextStyle(1.7, "display", bold=True, leading=1.15),
    2: TextStyle(1.36, "display", bold=True, leading=1.15),
    3: TextStyle(1.08, bold=True, leading=1.2),
}
_MINOR_HEADING = TextStyle(bold=True, italic=True)
_TITLE = TextStyle(2.9, "display", bold=True, leading=1.1)
_LARGEST_TITLE = 9.6  # mm to the em, however large the text is
_LENGTH = re.compile(r"[\d.]+ ?(mm|cm|in|pt|%)?")
_SHARP_DPI = 150


class BlockLayout:
    def __init__(
        self, text_layout: TextLayout, inventory: Callable[[], Sequence[InventoryLine]]
    ) -> None:
        self._text_layout, self._inventory = text_layout, inventory
        self._em, self._colours = text_layout.em, text_layout.colours

    def title(self, words: Words, span: ColumnSpan) -> list[Strip]:
        scale = min(_TITLE.scale, min(span.width / 11, _LARGEST_TITLE) / self._em)
        style = structs.replace(_TITLE, scale=scale, colour=self._colours.heading)
        text = joined(self._text_layout.lines(words, span, style))
        return kept([text, self._rule(span, text, Stroke(self._colours.heading, 0.7), 0.45)])

    def strips(self, passages: Sequence[Passage], span: ColumnSpan, level: int = 0) -> list[Strip]:
        """Set passages as strips. `level` counts the lists that they lie in."""
        strips: list[Strip] = []
        before: Passage | None = None
        for passage in passages:
            if some := self._passage(passage, span, level):
                if _introduces(before, passage) or isinstance(passage, Divider):
                    strips[-1:] = kept(strips[-1:])
                strips += spaced(some, _gap(before, passage, level) * self._em)
                before = passage
        return strips

    def _passage(self, passage: Passage, span: ColumnSpan, level: int) -> list[Strip]:
        text_layout = self._text_layout
        match passage:
            case Words():
                return unwidowed(text_layout.lines(passage, span, TextStyle()))
            case Heading():
                return self._heading(passage, span)
            case Listing():
                return self._listing(passage, span, level)
            case Quote():
                return self._call_out(passage, span)
            case TablePassage():
                return table_strips(passage, span, text_layout)
            case Figure():
                return self._figure(passage, span)
            case Inventory():
                return inventory_strips(self._inventory(), passage.line, span, text_layout)
            case Divider():
                nothing = Strip(0, (), text_layout.markdown.at(passage.line))
                return [self._rule(span, nothing, Stroke(self._colours.rule, 0.25), 0)]

    def _rule(self, span: ColumnSpan, under: Strip, stroke: Stroke, gap: float) -> Strip:
        y = stroke.width / 2
        path = Path(line((span.x, y), (span.x + span.width, y)), stroke=stroke)
        return Strip(stroke.width, (path,), under.at, gap * self._em)

    def _heading(self, heading: Heading, span: ColumnSpan) -> list[Strip]:
        style = _HEADINGS.get(heading.level, _MINOR_HEADING)
        if heading.level in _HEADINGS:
            style = structs.replace(style, colour=self._colours.heading)
        strips = self._text_layout.lines(heading.words, span, style)
        if heading.level <= 2:
            rule = self._rule(span, strips[0], Stroke(self._colours.rule, 0.25), 0.12)
            strips[-1] = joined([strips[-1], rule])
        return kept([structs.replace(strips[0], opens=heading.level <= 2), *strips[1:]])

    def _listing(self, listing: Listing, span: ColumnSpan, level: int) -> list[Strip]:
        last = "" if listing.start is None else str(listing.start + len(listing.items) - 1)
        indent = min((1.05 + 0.55 * len(last)) * self._em, span.width / 4)
        margin = self._text_layout.part(span, 0, indent)
        inner = self._text_layout.part(span, indent, span.width - indent)
        strips: list[Strip] = []
        for place, item in enumerate(listing.items):
            blank = Strip(LEADING * self._em, (), self._text_layout.markdown.at(0))
            first, *others = self.strips(item, inner, level + 1) or [blank]
            if listing.start is None:
                mark = self._bullet(margin, level)
            else:
                mark = self._number(listing.start + place, margin)
            strips += [structs.replace(first, nodes=(*mark, *first.nodes), gap=0.22 * self._em)]
            strips += others
        return unwidowed(strips)

    def _bullet(self, margin: ColumnSpan, level: int) -> Sequence[Node]:
        em, colour = self._em, self._colours.heading
        x = self._text_layout.part(margin, 0.2 * em, 0.3 * em).x
        dot = ellipse(Box(x, 0.57 * em, 0.3 * em, 0.3 * em))
        return [Path(dot, stroke=Stroke(colour, 0.06 * em)) if level % 2 else Path(dot, colour)]

    def _number(self, number: int, margin: ColumnSpan) -> Sequence[Node]:
        text_layout, text = self._text_layout, f"{number}."
        width = max(margin.width - 0.4 * self._em, 0.6 * len(text) * self._em)
        place = text_layout.part(margin, margin.width - 0.4 * self._em - width, width)
        words = Words(0, [[Span(f".{number}" if text_layout.leftward else text)]])
        style = TextStyle(bold=True, colour=self._colours.heading)
        align: Align = "left" if text_layout.leftward else "right"
        return text_layout.lines(words, place, style, align)[0].nodes

    def _call_out(self, quote: Quote, span: ColumnSpan) -> list[Strip]:
        text_layout, padding = self._text_layout, min(0.55 * self._em, span.width / 20)
        inner = text_layout.part(span, 1.8 * padding, span.width - 3 * padding)
        strips = spaced(self.strips(quote.passages, inner), 0)
        if strips and height_of(strips) < text_layout.depth / 3:
            strips = [joined(strips)]
        bar, tinted = text_layout.part(span, 0, 0.4 * padding), []
        for place, strip in enumerate(strips):
            above, last = strip.gap if place else padding, place == len(strips) - 1
            height = above + strip.height + (padding if last else 0)
            # Each ground runs a hair under the next, or a seam would show between them.
            reach = height if last else height + 0.1
            ground = Path(rectangle(Box(span.x, 0, span.width, reach)), self._colours.tint)
            edge = Path(rectangle(Box(bar.x, 0, bar.width, reach)), self._colours.heading)
            nodes = (ground, edge, *lowered(strip.nodes, above))
            tinted.append(Strip(height, nodes, strip.at, keep=strip.keep))
        return tinted

    def _figure(self, figure: Figure, span: ColumnSpan) -> list[Strip]:
        text_layout = self._text_layout
        at = text_layout.markdown.at(figure.caption.line, figure.file)
        surface = Surface(Size(span.width, text_layout.depth), "rect")
        context = Context(
            text_layout.assets, surface, text_layout.problems, RecordingScope({}, set()), at
        )
        width, tallest = span.width, 0.4 * text_layout.depth
        shows_pieces = names_pieces(figure.file, at, text_layout.assets)
        if shows_pieces:
            block, art = piece(pieces_element(figure.file, at), context), None
        else:
            block = image(ImageElement(at=at, image=Value(literal(figure.file), at)), context)
            art = text_layout.assets.image(figure.file.strip(), at.file)
        if block is None:
            return []
        if _LENGTH.fullmatch(figure.width):
            with located(at):
                width = max(min(positive_length(figure.width, width), width), 1)
            tallest = 0.8 * text_layout.depth
        elif shows_pieces:
            width, tallest = block.natural(width, None).width, 0.24 * text_layout.depth
        elif art is None:
            tallest = min(tallest, 20)
        elif not isinstance(art, Drawing):
            width = min(width, art.width / _SHARP_DPI * INCH)
        size = Size(width, min(tallest, width / 2))
        if art or shows_pieces:
            size = block.natural(width, tallest)
        box = Box(span.x + (span.width - size.width) / 2, 0, size.width, size.height)
        strips = [Strip(size.height, tuple(block.draw(box)), at)]
        if figure.caption.text:
            style = TextStyle(0.88, italic=True, colour=self._colours.quiet)
            caption = text_layout.lines(figure.caption, span, style, "center")
            strips = [*kept(strips), *spaced(unwidowed(caption), 0.3 * self._em)]
        return strips


def _introduces(before: Passage | None, passage: Passage) -> bool:
    return (
        isinstance(before, Words) and before.text.endswith(":") and not isinstance(passage, Words)
    )


def _gap(before: Passage | None, passage: Passage, level: int) -> float:
    """Return the space between two passages, in ems."""
    if isinstance(passage, Heading):
        return 0.5 if isinstance(before, Heading) else 1.3 if passage.level <= 2 else 0.85
    if isinstance(before, Heading):
        return (
            0.45 if before.level <= 2 or isinstance(passage, TablePassage | Quote | Figure) else 0.2
        )
    if not all(isinstance(one, Words | Listing | None) for one in (before, passage)):
        return 0.8
    return 0.25 if level or (isinstance(passage, Listing) and isinstance(before, Words)) else 0.55
