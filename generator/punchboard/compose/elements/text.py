"""The `text` element: styled, wrapped and shrunk into its box."""

from collections.abc import Callable

from punchboard import limits
from punchboard.compose import preflight
from punchboard.compose.blocks import Block
from punchboard.compose.context import Context
from punchboard.compose.elements.panel import alignment, on_panel
from punchboard.compose.scene import Node, Stroke
from punchboard.compose.typeset.lines import balanced, broken, depth, fitted, widest_word
from punchboard.compose.typeset.markup import Paragraphs, Span, marked_up, replaced
from punchboard.compose.typeset.setting import Setting, drawn, inked, placed
from punchboard.compose.typeset.words import FontChoice
from punchboard.define.colours import WHITE, Colour, contrast
from punchboard.define.elements import Style, TextElement
from punchboard.define.yaml.reader import parse_flag
from punchboard.expressions.cells import show
from punchboard.expressions.insertions import Value
from punchboard.expressions.symbols import NOTATIONS
from punchboard.geometry import POINT, Box, Size
from punchboard.names import suggest
from punchboard.problems import Invalid, quoted

_CASES: dict[str, Callable[[str], str]] = {"upper": str.upper, "lower": str.lower, "none": str}
_CHARACTERS_AN_ELEMENT = 10
_SIZE = 9 * POINT
_MIN_SIZE = 6 * POINT


def text(element: TextElement, context: Context) -> Block | None:
    style = _style(element, context)
    words = context.read(element.text, _bounded, "")
    if words and style.replace:
        swaps = {word: _replacement(word, to, context) for word, to in style.replace.items()}
        words = context.read(element.text, lambda _: _bounded(replaced(words, swaps)), "")
    if not words:
        return None
    if notation := context.choice(style.symbols, NOTATIONS, None):
        from punchboard.compose.typeset.symbols import with_symbols

        words = with_symbols(words, notation, context.assets.typesetter)
    context.surface.spend(element.at, len(words) // _CHARACTERS_AN_ELEMENT)
    return on_panel(_Words(words, element, style, context), element, context)


def colour_on(ground: Colour | None, context: Context) -> Colour:
    """Return what `colour: auto` means: the game's ink, or white where that reads better."""
    ink = context.assets.colour("ink")
    return WHITE if ground and contrast(WHITE, ground) >= min(contrast(ink, ground), 3.5) else ink


class _Words(Block):
    elastic = False

    def __init__(
        self, words: str, element: TextElement, style: Style | TextElement, context: Context
    ) -> None:
        self.words, self.element, self.style, self.context = words, element, style, context
        typesetter = context.assets.typesetter
        self.size = max(context.length(style.size, _SIZE, unit="pt"), POINT)
        self.least = min(
            max(context.length(style.min_size, _MIN_SIZE, unit="pt"), POINT), self.size
        )
        self.line_height = context.number(style.line_height, 0.5, 5, 1.2)
        self.font_choice = FontChoice(
            context.read(style.font, typesetter.fonts.family, None)
            or typesetter.fonts.family("body"),
            context.read(style.bold, parse_flag, False),
            context.read(style.italic, parse_flag, False),
            context.number(style.spacing, -0.2, 2, 0.0),
        )
        self.paragraphs = [
            typesetter.shaper.paragraph(spans, self.font_choice) for spans in self._spans()
        ]
        preflight.check_glyphs(self.paragraphs, element, context)

    def _spans(self) -> Paragraphs:
        context, icon_set = self.context, self.context.assets.typesetter.icon_set

        def is_icon(name: str, meant: bool) -> bool:
            if not icon_set.find(name) and meant:
                at = context.source(self.element.text)
                context.problems.warn("unknown-icon", at, icon_set.advice(name))
            return icon_set.find(name) is not None

        paragraphs = marked_up(self.words, is_icon)
        if case := context.choice(self.style.case, tuple(_CASES), None):
            change = _CASES[case]
            return [[Span(change(s.text), s.bold, s.italic, s.icon) for s in p] for p in paragraphs]
        return paragraphs

    def natural(self, width: float, height: float | None) -> Size:
        size = max(min(self.size, width / (widest_word(self.paragraphs) or 1)), self.least)
        if height is not None:
            size = max(min(size, height), self.least)
        lines = broken(self.paragraphs, width / size)
        wide = max([line.width for line in lines]) * size
        return Size(min(wide, width), depth(lines, self.line_height) * size)

    def draw(self, box: Box) -> list[Node]:
        context, style, typesetter = self.context, self.style, self.context.assets.typesetter
        fit = fitted(self.paragraphs, box.size, self.size, self.least, self.line_height)
        align, valign = alignment(style.align, style.valign, context)
        lines = fit.lines
        if not fit.fits:
            preflight.report_overflow(self.words, fit, self.line_height, box, self.element, context)
        elif align == "center" and len(lines) > 1:
            lines = balanced(self.paragraphs, box.width / fit.size)
        setting = Setting(
            fit.size, typesetter.cap_height(self.font_choice), self.line_height, align, valign
        )
        baselines = placed(lines, box, setting)
        if not baselines:
            return []
        ink = inked(baselines, setting)
        ground = context.surface.beneath(ink.centre)
        colour = chosen_colour(style.colour, ground, context) or context.assets.colour("ink")
        outline = None
        if (edge := context.colour(style.outline, None)) and edge.alpha:
            width = context.length(style.outline_width, 0.07 * fit.size)
            outline = Stroke(edge, 2 * width, join="round")
        if fit.fits:
            preflight.check_safe_zone(ink, self.element, context)
            preflight.check_overprint(ink, fit.size, self.words, self.element, context)
        if ground and not outline:
            preflight.check_contrast(colour, ground, self.element, context)
        return drawn(baselines, setting, colour, outline, typesetter.icon_set)


def chosen_colour(value: Value | None, ground: Colour | None, context: Context) -> Colour | None:
    def parse(name: str) -> Colour:
        return colour_on(ground, context) if name.lower() == "auto" else context.assets.colour(name)

    return context.read(value, parse, None)


def _replacement(word: str, value: Value, context: Context) -> str:
    """Return what a word is swapped for, with the line breaks that were typed at its ends."""
    typed = show(context.result(value))
    # YAML ends a text of several lines with a break that nobody typed.
    if word[:1].isalnum() and typed.strip():
        typed = typed.removesuffix("\n")
    return typed if "\n" in typed or typed.isspace() else typed.strip()


def _bounded(words: str) -> str:
    if len(words) > limits.TEXT_CHARACTERS:
        most = limits.TEXT_CHARACTERS
        raise Invalid(f"One text can have {most:,} characters. Shorten this one.", "limit")
    return words


def _style(element: TextElement, context: Context) -> Style | TextElement:
    """Return the element's own settings over those of its style, and of that style's style."""
    if element.style is None:
        return element
    chain: list[Style | TextElement] = [element]

    def named(name: str) -> Style:
        if (found := context.assets.style(name)) is None:
            styles = context.assets.game.styles
            message = f"There is no style {quoted(name)}. {suggest(name, styles)}"
            raise Invalid(message, "unknown-style")
        if any(found is style for style in chain):
            raise Invalid(f"Style {quoted(name)} is built on itself. Remove this style key.")
        return found

    while parent := context.read(chain[-1].style, named, None):
        chain.append(parent)
    settings = {
        name: value
        for style in reversed(chain)
        for name in Style.__struct_fields__
        if (value := getattr(style, name)) is not None
    }
    swaps = {word: to for style in reversed(chain) for word, to in (style.replace or {}).items()}
    return Style(**{**settings, "replace": swaps})
