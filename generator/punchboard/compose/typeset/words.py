"""Spans to shaped words. Widths are in ems, so one shaping serves every size."""

import unicodedata
from collections.abc import Hashable
from itertools import groupby, pairwise

from msgspec import Struct, structs

from punchboard.compose.icons import IconSet, LoadedIcon
from punchboard.compose.typeset.fonts import Family, FontFace, Fonts
from punchboard.compose.typeset.markup import SOFT_HYPHEN, Span, SpanStyle
from punchboard.compose.typeset.scripts import chunks, directions
from punchboard.compose.typeset.typeface import Word

ICON_HEIGHT = 1.1
ICON_MARGIN = 0.06
_SMALL_CAPITAL = 0.78
_MOST_HYPHENS = 40  # in one word


class FontChoice(Struct, frozen=True):
    """All that decides how a word is shaped."""

    family: Family
    bold: bool = False
    italic: bool = False
    spacing: float = 0


class Fragment(Struct, frozen=True):
    """A stretch of one typeface and one direction, an icon, or with no content a blank."""

    content: Word | LoadedIcon | None
    font_face: FontFace | None
    width: float
    level: int = 0
    style: SpanStyle | None = None
    scale: float = 1
    """Its size as a share of the text's, which `width` already allows for."""


class Token(Struct, frozen=True):
    """A word that no line break may split, and the spaces after it. No font has its `missing`."""

    fragments: tuple[Fragment, ...]
    width: float
    spaces: tuple[Fragment, ...] = ()
    gap: float = 0
    missing: str = ""
    syllables: "tuple[Token, ...]" = ()
    """Its parts between soft hyphens. The `spaces` of each are the hyphen that would follow it."""


class Paragraph(Struct, frozen=True):
    tokens: list[Token]
    level: int | None = None
    """None if all of it runs from left to right; else 1 if it starts at the right."""
    soft: bool = False
    """Whether it has soft hyphens."""
    scaled: bool = False
    """Whether it has words of another size."""
    lead: Token | None = None
    """A bullet, or the first cells of a table's row. The other lines start after its width."""
    ruled: bool = False


class Shaper:
    def __init__(self, fonts: Fonts, icon_set: IconSet) -> None:
        self.fonts = fonts
        self.icon_set = icon_set
        self._tokens: dict[FontChoice, dict[str, Token]] = {}
        self._mixed_tokens: dict[Hashable, Token] = {}

    def paragraph(self, spans: list[Span], font_choice: FontChoice) -> Paragraph:
        text = "".join([span.text for span in spans])
        bidi = directions(text)
        soft = SOFT_HYPHEN in text
        if len(spans) == 1 and not (bidi or spans[0].icon or spans[0].style or soft):
            font_choice = _styled(font_choice, spans[0])
            known = self._tokens.setdefault(font_choice, {})
            return Paragraph([known.get(c) or self._plain(c, font_choice) for c in chunks(text)])
        owners = [span for span in spans for _ in span.text]
        tokens, start = [], 0
        for chunk in chunks(text):
            end = start + len(chunk)
            owner = owners[start]
            if soft and SOFT_HYPHEN in chunk and not bidi:
                tokens.append(self._with_syllables(chunk, owners[start:end], font_choice))
            elif not bidi and owner is owners[end - 1] and not (owner.icon or owner.style):
                tokens.append(self._plain(chunk, _styled(font_choice, owner)))
            elif bidi:
                tokens.append(
                    self._token(chunk, owners[start:end], bidi[1][start:end], font_choice)
                )
            else:
                tokens.append(self._mixed(chunk, owners[start:end], font_choice))
            start = end
        scaled = any(span.style and span.style.scale for span in spans)
        return Paragraph(tokens, bidi[0] if bidi else None, soft, scaled)

    def _with_syllables(self, chunk: str, owners: list[Span], font_choice: FontChoice) -> Token:
        """Shape a word whole, so that it keeps its kerning unless it is broken, and in parts."""

        def shaped(text: str, owners: list[Span]) -> Token:
            return self._token(text, owners, [0] * len(text), font_choice)

        solid = len(chunk.rstrip(f" {SOFT_HYPHEN}"))
        places = [at for at in range(1, solid) if chunk[at] == SOFT_HYPHEN != chunk[at - 1]]
        syllables = []
        for start, end in pairwise([-1, *places[:_MOST_HYPHENS], solid]):
            part = shaped(chunk[start + 1 : end], owners[start + 1 : end])
            hyphen = shaped("-", [structs.replace(owners[end - 1], icon="")])
            syllables.append(Token(part.fragments, part.width, hyphen.fragments, hyphen.width))
        return structs.replace(shaped(chunk, owners), syllables=(*syllables,) if places else ())

    def _plain(self, chunk: str, font_choice: FontChoice) -> Token:
        known = self._tokens.setdefault(font_choice, {})
        if chunk not in known:
            known[chunk] = self._token(
                chunk, [Span("")] * len(chunk), [0] * len(chunk), font_choice
            )
        return known[chunk]

    def _mixed(self, chunk: str, owners: list[Span], font_choice: FontChoice) -> Token:
        """Shape a word that has an icon, a style or several weights, once for all its uses."""
        spans = [list(run) for _, run in groupby(owners, id)]
        looks = [(len(run), run[0].bold, run[0].italic, run[0].icon, run[0].style) for run in spans]
        name = chunk, font_choice, *looks
        if name not in self._mixed_tokens:
            self._mixed_tokens[name] = self._token(chunk, owners, [0] * len(chunk), font_choice)
        return self._mixed_tokens[name]

    def _token(
        self, chunk: str, owners: list[Span], levels: list[int], font_choice: FontChoice
    ) -> Token:
        solid = len(chunk.rstrip(" "))
        fragments: list[Fragment] = []
        spaces: list[Fragment] = []
        missing = ""
        parts = groupby(range(len(chunk)), lambda at: (at >= solid, levels[at], id(owners[at])))
        for (is_space, level, _), run in parts:
            places = list(run)
            span, text = owners[places[0]], chunk[places[0] : places[-1] + 1]
            shaped, absent = self._fragments(text, span, level, _styled(font_choice, span))
            if span.style:
                spacing = _styled(font_choice, span).spacing
                shaped = [part for one in shaped for part in _restyled(one, span.style, spacing)]
            (spaces if is_space else fragments).extend(shaped)
            missing += absent
        width, gap = (
            sum([fragment.width for fragment in fragments]),
            sum([fragment.width for fragment in spaces]),
        )
        return Token(tuple(fragments), width, tuple(spaces), gap, missing)

    def _fragments(
        self, text: str, span: Span, level: int, font_choice: FontChoice
    ) -> tuple[list[Fragment], str]:
        first = self.fonts.font_face(font_choice.family, font_choice.bold, font_choice.italic)
        if span.icon and (icon := self.icon_set.find(span.icon)):
            return [Fragment(icon, first, ICON_HEIGHT * icon.aspect + 2 * ICON_MARGIN, level)], ""
        stretches, missing = [(first, text)], ""
        if not first.typeface.characters.issuperset(text):
            stretches, missing = self._stretches(text, first, font_choice)
        fragments = []
        for font_face, part in stretches:
            # Letters that join cannot be spaced out.
            word = font_face.typeface.shape(
                part, bool(level % 2), 0 if level % 2 else font_choice.spacing
            )
            fragments.append(Fragment(word, font_face, word.width, level))
        return fragments, missing

    def _stretches(
        self, text: str, first: FontFace, font_choice: FontChoice
    ) -> tuple[list[tuple[FontFace, str]], str]:
        """Return the text cut where the typeface changes, and the characters that no font has."""
        stretches: list[tuple[FontFace, str]] = []
        missing = ""
        for character in text:
            last = stretches[-1][0] if stretches else first
            font_face: FontFace | None = first
            if _unseen(character) or (_accent(character) and character in last.typeface.characters):
                font_face = last
            elif character not in first.typeface.characters and not character.isspace():
                font_face = self.fonts.fallback(character, font_choice.bold, font_choice.italic)
            if font_face is None:
                font_face, missing = first, missing + character
            if stretches and font_face.typeface is last.typeface:
                stretches[-1] = (last, stretches[-1][1] + character)
            else:
                stretches.append((font_face, character))
        return stretches, missing


def _restyled(fragment: Fragment, style: SpanStyle, spacing: float) -> list[Fragment]:
    """Return a fragment at its style's size, in small capitals if that asks for them."""
    word, font_face, scale = fragment.content, fragment.font_face, style.scale or 1
    if not (style.small_caps and isinstance(word, Word) and font_face) or fragment.level % 2:
        return [structs.replace(fragment, width=fragment.width * scale, style=style, scale=scale)]
    typeface = font_face.typeface
    if typeface.has_small_caps(word.text):
        parts = [(typeface.shape(word.text, False, spacing, True), scale)]
    else:
        parts = [
            (typeface.shape("".join(run).upper(), False, spacing), scale * _SMALL_CAPITAL**small)
            for small, run in groupby(word.text, str.islower)
        ]
    return [
        Fragment(w, font_face, w.width * size, fragment.level, style, size) for w, size in parts
    ]


def _styled(font_choice: FontChoice, span: Span) -> FontChoice:
    if style := span.style:
        spacing = font_choice.spacing if style.spacing is None else style.spacing
        family = style.family or font_choice.family
        font_choice = structs.replace(font_choice, family=family, spacing=spacing)
    if not span.bold and not span.italic:
        return font_choice
    # Emphasis inside italics is upright, as printers set it.
    return FontChoice(
        font_choice.family,
        font_choice.bold or span.bold,
        font_choice.italic != span.italic,
        font_choice.spacing,
    )


def _accent(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def _unseen(character: str) -> bool:
    """Whether this is a joiner or an emoji's selector, which the shaper leaves out."""
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
