"""A rulebook's fonts and colours, and its words set in them line by line."""

from collections import defaultdict

from msgspec import Struct

from punchboard.compose import preflight
from punchboard.compose.assets import Assets
from punchboard.compose.page_style import PageColours, has_bold_display
from punchboard.compose.rulebook.markdown import ParsedMarkdown
from punchboard.compose.rulebook.passages import Words
from punchboard.compose.rulebook.strips import ColumnSpan, Strip
from punchboard.compose.typeset.lines import fitted
from punchboard.compose.typeset.setting import Align, Setting, drawn, placed
from punchboard.compose.typeset.words import FontChoice, Paragraph
from punchboard.define.colours import Colour
from punchboard.geometry import POINT, Box, Size
from punchboard.problems import Origin, Problems, quoted

LEADING = 1.3
_ENDLESS = 1e9


class TextStyle(Struct, frozen=True):
    """How one kind of passage is set. `scale` is its size as a multiple of the body text's."""

    scale: float = 1
    font: str = "body"
    bold: bool = False
    italic: bool = False
    colour: Colour | None = None
    leading: float = LEADING


class TextLayout:
    """Sets a rulebook's words at one size, in points, for columns of one height."""

    def __init__(self, markdown: ParsedMarkdown, assets: Assets, size: float, depth: float) -> None:
        self.markdown, self.assets, self.depth = markdown, assets, depth
        self.em = size * POINT
        self.colours = PageColours.of(assets.game)
        self.problems = Problems()
        self.leftward = False
        """Whether lists, tables and columns start at the right."""

    def shaped(self, words: Words, style: TextStyle) -> list[Paragraph]:
        shaper, font_choice = self.assets.typesetter.shaper, self._font_choice(style)
        return [shaper.paragraph(spans, font_choice) for spans in words.spans]

    def lines(
        self, words: Words, span: ColumnSpan, style: TextStyle, align: Align | None = None
    ) -> list[Strip]:
        typesetter, paragraphs = self.assets.typesetter, self.shaped(words, style)
        size, width = style.scale * self.em, max(span.width, self.em)
        # Only a heading gives way, and only to a word that is longer than its line.
        fit = fitted(paragraphs, Size(width, _ENDLESS), size, min(size, self.em), style.leading)
        self._check(words, paragraphs, fit.split, width)
        cap_height = typesetter.cap_height(self._font_choice(style))
        align = words.align or align or ("right" if self.leftward else None)
        setting = Setting(fit.size, cap_height, style.leading, align)
        colour, at, strips = style.colour or self.colours.text, self.markdown.at(words.line), []
        for line in fit.lines:
            box = Box(span.x, 0, width, line.share * style.leading * fit.size)
            nodes = drawn(placed([line], box, setting), setting, colour, None, typesetter.icon_set)
            strips.append(Strip(box.height, tuple(nodes), at))
        return strips

    def part(self, span: ColumnSpan, start: float, width: float) -> ColumnSpan:
        """Return a part of a span. `start` is counted from the side where reading starts."""
        return ColumnSpan(span.x + (span.width - start - width if self.leftward else start), width)

    def _font_choice(self, style: TextStyle) -> FontChoice:
        fonts = self.assets.typesetter.fonts
        bold = style.bold and (style.font != "display" or has_bold_display(fonts))
        return FontChoice(fonts.family(style.font), bold, style.italic)

    def _check(self, words: Words, paragraphs: list[Paragraph], long: str, width: float) -> None:
        absent: dict[Origin, str] = defaultdict(str)
        for character in preflight.missing_characters(paragraphs):
            absent[self.markdown.at(words.line, character)] += character
        for at, characters in absent.items():
            preflight.report_missing(characters, at, self.problems)
        if long:
            message = (
                f"{quoted(long)} is too long for a line of {width:.0f} mm, so it is broken. "
                "Shorten it, or put a space in it."
            )
            self.problems.warn("text-overflow", self.markdown.at(words.line, long), message)
