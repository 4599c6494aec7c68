"""The `text` element: styled, wrapped and shrunk into its box."""

from collections.abc import Mapping
from functools import partial

from msgspec import structs

from punchboard import limits
from punchboard.compose import preflight
from punchboard.compose.blocks import Block
from punchboard.compose.context import Context
from punchboard.compose.elements.panel import alignment, on_panel
from punchboard.compose.elements.text_around import Obstacles
from punchboard.compose.elements.text_styles import lettering_of, restyling, settings_of
from punchboard.compose.scene import Group, Node, Stroke
from punchboard.compose.templates import BlockMaker, deeper, items_of
from punchboard.compose.typeset.lines import (
    Breaking,
    Fit,
    Line,
    balanced,
    depth,
    fitted,
    flowed,
    widest_word,
)
from punchboard.compose.typeset.lists_and_tables import lined_up
from punchboard.compose.typeset.markup import SOFT_HYPHEN, Paragraphs, marked_up, replaced
from punchboard.compose.typeset.setting import SHARE, Setting, drawn, inked, placed
from punchboard.compose.typeset.span_styles import Restyling, highlighted, tagged
from punchboard.compose.typeset.words import FontChoice
from punchboard.define.colours import WHITE, Colour, contrast
from punchboard.define.elements import Style, TextElement, Values
from punchboard.define.yaml.reader import parse_flag
from punchboard.expressions.cells import listed, show
from punchboard.expressions.insertions import Value
from punchboard.expressions.symbols import NOTATIONS
from punchboard.geometry import POINT, Box, Size, then, turn
from punchboard.names import key
from punchboard.problems import Invalid, refusal

_CHARACTERS_AN_ELEMENT = 10
_SIZE = 9 * POINT
_MIN_SIZE = 6 * POINT
_GAP = 1.2
_TURNS = {"across": 0, "up": 270, "down": 90}
_PASSES = 6  # Lines move obstacles that sit at the foot, and those move the lines.


def text(
    element: TextElement, context: Context, block_of: BlockMaker | None = None
) -> Block | None:
    """Return the text's block. `block_of` is needed only for what it flows `around`."""
    style = settings_of(element, context)
    words = context.read(element.text, _bounded, "")
    if words and style.replace:
        swaps = {word: _replacement(word, to, context) for word, to in style.replace.items()}
        words = context.read(element.text, lambda _: _bounded(replaced(words, swaps)), "")
    obstacles = None
    if element.around and block_of:
        items = items_of(element.around, deeper(element, context).aligning(None, None), block_of)
        context.surface.spend(element.at, len(items) * len(words) // _CHARACTERS_AN_ELEMENT)
        obstacles = Obstacles(items, context.length(element.gap, _GAP)) if items else None
    if not words and not obstacles:
        return None
    if notation := context.choice(style.symbols, NOTATIONS, None):
        from punchboard.compose.typeset.symbols import with_symbols

        words = with_symbols(words, notation, context.assets.typesetter)
    context.surface.spend(element.at, len(words) // _CHARACTERS_AN_ELEMENT)
    block: Block = _Words(words, element, style, context, obstacles)
    if degrees := _TURNS[context.choice(element.direction, tuple(_TURNS), "across")]:
        block = _Sideways(block, degrees, context)
    return on_panel(block, element, context)


def colour_on(ground: Colour | None, context: Context) -> Colour:
    """Return what `colour: auto` means: the game's ink, or white where that reads better."""
    ink = context.assets.colour("ink")
    return WHITE if ground and contrast(WHITE, ground) >= min(contrast(ink, ground), 3.5) else ink


class _Sideways(Block):
    """A text that runs up or down its box."""

    elastic = False

    def __init__(self, block: Block, degrees: float, context: Context) -> None:
        self.block, self.degrees, self.surface = block, degrees, context.surface

    def natural(self, width: float, height: float | None) -> Size:
        return self.block.natural(
            self.surface.box.height if height is None else height, width
        ).turned

    def draw(self, box: Box) -> list[Node]:
        matrix, outer, (x, y) = turn(self.degrees, box.centre), self.surface.matrix, box.centre
        self.surface.matrix = then(matrix, outer)
        nodes = self.block.draw(Box(x - box.height / 2, y - box.width / 2, box.height, box.width))
        self.surface.matrix = outer
        return [Group(tuple(nodes), matrix)]


class _Words(Block):
    elastic = False

    def __init__(
        self,
        words: str,
        element: TextElement,
        style: Style | TextElement,
        context: Context,
        obstacles: Obstacles | None,
    ) -> None:
        self.words, self.element, self.style, self.context = words, element, style, context
        self.obstacles = obstacles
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
        self.align, self.valign = alignment(style.align, style.valign, context)
        wrap = context.read(style.wrap, parse_flag, True)
        self.breaking = Breaking(hyphenate=self.align == "justify", wrap=wrap)
        self.is_rich = context.read(style.rich, parse_flag, False)
        shape = partial(typesetter.shaper.paragraph, font_choice=self.font_choice)
        self.spans = self._spans()
        if self.is_rich:
            cells = (words.count("\n") + words.count("\\n") + 1) * self._most_bars()
            context.surface.spend(element.at, cells)
        self.paragraphs = lined_up(self.spans, shape) if self.is_rich else [*map(shape, self.spans)]
        preflight.check_glyphs(self.paragraphs, element, context)

    def _most_bars(self) -> int:
        return max(sum(span.text.count("|") for span in spans) for spans in self.spans)

    def _spans(self) -> Paragraphs:
        context, icon_set = self.context, self.context.assets.typesetter.icon_set

        def is_icon(name: str, meant: bool) -> bool:
            if not icon_set.find(name) and meant:
                at = context.source(self.element.text)
                context.problems.warn("unknown-icon", at, icon_set.advice(name))
            return icon_set.find(name) is not None

        words = self.words.replace("\\-", SOFT_HYPHEN) if self.is_rich else self.words
        paragraphs = marked_up(words, is_icon)
        if self.is_rich and "[/" in words:
            try:
                paragraphs = tagged(paragraphs, partial(restyling, size=self.size, context=context))
            except Invalid as invalid:
                raise context.fault(invalid, self.element.text) from None
        if self.style.highlight and (marked := self._marked_words(self.style.highlight)):
            paragraphs = highlighted(paragraphs, marked)
        if lettering := lettering_of(self.style, context):
            return [[lettering.applied(span) for span in spans] for spans in paragraphs]
        return paragraphs

    def _marked_words(self, highlight: dict[str, Values]) -> dict[str, Restyling]:
        marked: dict[str, Restyling] = {}
        for name, values in highlight.items():
            first = values if isinstance(values, Value) else next(iter(values), self.element.text)
            try:
                meaning = restyling(name, True, self.size, self.context)
            except Invalid as invalid:
                raise refusal(invalid.code, first.at, invalid.message) from None
            assert meaning
            words = self._words_of(values)
            self.context.surface.spend(self.element.at, len(words) // _CHARACTERS_AN_ELEMENT)
            marked |= {word.strip(): meaning for word in words if word.strip()}
        return marked

    def _words_of(self, values: Values) -> list[str]:
        """As after `each`, the name of a table or a list needs no dollar sign."""
        if isinstance(values, Value) and "$" not in values.source:
            named = self.context.scope.get(key(values.source))
            if isinstance(named, tuple | Mapping):
                return [show(item) for item in listed(named)]
        return self.context.several(values, list[str], [])

    def natural(self, width: float, height: float | None) -> Size:
        widest = widest_word(self.paragraphs)
        if not self.breaking.wrap:
            widest = max(line.width for line in self._flowed(width, 1, self.breaking))
        size = max(min(self.size, width / (widest or 1)), self.least)
        if height is not None:
            size = max(min(size, height), self.least)
        lines = self._flowed(width, size, self.breaking)
        wide, high = (
            max([line.width for line in lines]) * size,
            depth(lines, self.line_height) * size,
        )
        if self.obstacles:
            return Size(width, self._height_around(self.obstacles, Size(width, high), size))
        return Size(min(wide, width), high)

    def _flowed(self, width: float, size: float, breaking: Breaking) -> list[Line]:
        return flowed(self.paragraphs, width, size, self.line_height, breaking)

    def _height_around(self, obstacles: Obstacles, room: Size, size: float) -> float:
        for _ in range(_PASSES):
            boxes = obstacles.boxes(room)
            lines = self._flowed(room.width, size, structs.replace(self.breaking, obstacles=boxes))
            # An obstacle in a box of percentages grows with the text, and asks for no room.
            needs = (box.height + max(box.y, 0) for box in obstacles.boxes(Size(room.width, 0)))
            height = max(depth(lines, self.line_height) * size, *needs)
            if height <= room.height:
                break
            room = Size(room.width, height)
        return room.height

    def _fitted(self, room: Size, breaking: Breaking) -> Fit:
        return fitted(self.paragraphs, room, self.size, self.least, self.line_height, breaking)

    def _fitted_around(self, obstacles: Obstacles, room: Size) -> tuple[Fit, float]:
        """Return the lines and how far down they start, which itself decides how they break."""
        breaking = structs.replace(self.breaking, obstacles=obstacles.boxes(room))
        fit, top = self._fitted(room, breaking), 0.0
        share, lines = SHARE.get(self.valign, 0), fit.lines
        for _ in range(_PASSES if fit.fits and share else 0):
            wanted = max(room.height - depth(lines, self.line_height) * fit.size, 0) * share
            breaking = structs.replace(breaking, obstacles=obstacles.boxes(room, wanted))
            lines = self._flowed(room.width, fit.size, breaking)
            across = max(line.span for line in lines) * fit.size - room.width
            if max(wanted + depth(lines, self.line_height) * fit.size - room.height, across) < 1e-6:
                fit, top = structs.replace(fit, lines=lines), wanted
        return fit, top

    def draw(self, box: Box) -> list[Node]:
        if not self.obstacles:
            return self._drawn(self._fitted(box.size, self.breaking), box, box)
        nodes = self.obstacles.draw(box)
        fit, top = self._fitted_around(self.obstacles, box.size)
        height = min(depth(fit.lines, self.line_height) * fit.size, box.height - top)
        return nodes + self._drawn(fit, box, Box(box.x, box.y + top, box.width, height))

    def _drawn(self, fit: Fit, room: Box, box: Box) -> list[Node]:
        """Draw the lines in `box`, which is all of the text's `room` unless it has obstacles."""
        context, style, typesetter = self.context, self.style, self.context.assets.typesetter
        lines, element = fit.lines, self.element
        if not fit.fits:
            preflight.report_overflow(self.words, fit, self.line_height, room, element, context)
        elif self.align == "center" and len(lines) > 1 and not self.obstacles:
            even = balanced(self.paragraphs, box.width / fit.size)
            lines = even if len(even) == len(lines) else lines
        cap_height = typesetter.cap_height(self.font_choice)
        setting = Setting(fit.size, cap_height, self.line_height, self.align, self.valign)
        baselines = placed(lines, box, setting)
        if not baselines:
            return []
        ink = inked(baselines, setting)
        # Under the middle of a text that flows round a badge may lie that badge.
        ground = context.surface.beneath(
            (inked(baselines[:1], setting) if self.obstacles else ink).centre
        )
        colour = chosen_colour(style.colour, ground, context) or context.assets.colour("ink")
        outline = None
        if (edge := context.colour(style.outline, None)) and edge.alpha:
            width = context.length(style.outline_width, 0.07 * fit.size)
            outline = Stroke(edge, 2 * width, join="round")
        if fit.fits:
            preflight.check_safe_zone(ink, element, context)
        if fit.fits and not self.obstacles:
            preflight.check_overprint(ink, fit.size, self.words, element, context)
        if ground and not outline:
            for one in self._colours(colour):
                preflight.check_contrast(one, ground, element, context)
        return drawn(baselines, setting, colour, outline, typesetter.icon_set)

    def _colours(self, usual: Colour) -> list[Colour]:
        if not (self.is_rich or self.style.highlight):
            return [usual]
        styles = (span.style for spans in self.spans for span in spans if span.text.strip())
        return list(dict.fromkeys((style and style.colour) or usual for style in styles))


def chosen_colour(value: Value | None, ground: Colour | None, context: Context) -> Colour | None:
    def parse(name: str) -> Colour:
        return colour_on(ground, context) if name.lower() == "auto" else context.assets.colour(name)

    return context.read(value, parse, None)


def _replacement(word: str, value: Value, context: Context) -> str:
    """Return what a word is swapped for, with the line breaks that were typed at its ends."""
    typed = show(context.result(value))
    # A cell, or a text of several lines in YAML, may end with a break that nobody meant.
    is_meant = value.source.endswith("\n") and not value.at.is_block
    if word[:1].isalnum() and typed.strip() and not is_meant:
        typed = typed.removesuffix("\n")
    return typed if "\n" in typed or typed.isspace() else typed.strip()


def _bounded(words: str) -> str:
    if len(words) > limits.TEXT_CHARACTERS:
        most = limits.TEXT_CHARACTERS
        raise Invalid(f"One text can have {most:,} characters. Shorten this one.", "limit")
    return words
