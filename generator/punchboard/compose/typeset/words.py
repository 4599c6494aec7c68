"""Spans to shaped words. Widths are in ems, so one shaping serves every size."""

import unicodedata
from itertools import groupby

from msgspec import Struct

from punchboard.compose.icons import IconSet, LoadedIcon
from punchboard.compose.typeset.fonts import Family, FontFace, Fonts
from punchboard.compose.typeset.markup import Span
from punchboard.compose.typeset.scripts import chunks, directions
from punchboard.compose.typeset.typeface import Word

ICON_HEIGHT = 1.1
ICON_MARGIN = 0.06


class FontChoice(Struct, frozen=True):
    """All that decides how a word is shaped."""

    family: Family
    bold: bool = False
    italic: bool = False
    spacing: float = 0


class Fragment(Struct, frozen=True):
    """A stretch of one typeface and one direction, or an icon."""

    content: Word | LoadedIcon
    font_face: FontFace
    width: float
    level: int = 0


class Token(Struct, frozen=True):
    """A word that no line break may split, and the spaces after it. No font has its `missing`."""

    fragments: tuple[Fragment, ...]
    width: float
    spaces: tuple[Fragment, ...] = ()
    gap: float = 0
    missing: str = ""


class Paragraph(Struct, frozen=True):
    tokens: list[Token]
    level: int | None = None
    """None if all of it runs from left to right; else 1 if it starts at the right."""


class Shaper:
    def __init__(self, fonts: Fonts, icon_set: IconSet) -> None:
        self.fonts = fonts
        self.icon_set = icon_set
        self._tokens: dict[FontChoice, dict[str, Token]] = {}

    def paragraph(self, spans: list[Span], font_choice: FontChoice) -> Paragraph:
        text = "".join([span.text for span in spans])
        bidi = directions(text)
        if len(spans) == 1 and not bidi and not spans[0].icon:
            font_choice = _styled(font_choice, spans[0])
            known = self._tokens.setdefault(font_choice, {})
            return Paragraph([known.get(c) or self._plain(c, font_choice) for c in chunks(text)])
        owners = [span for span in spans for _ in span.text]
        levels = bidi[1] if bidi else [0] * len(text)
        tokens, start = [], 0
        for chunk in chunks(text):
            end = start + len(chunk)
            if not bidi and owners[start] is owners[end - 1] and not owners[start].icon:
                tokens.append(self._plain(chunk, _styled(font_choice, owners[start])))
            else:
                tokens.append(self._token(chunk, owners[start:end], levels[start:end], font_choice))
            start = end
        return Paragraph(tokens, bidi[0] if bidi else None)

    def _plain(self, chunk: str, font_choice: FontChoice) -> Token:
        known = self._tokens.setdefault(font_choice, {})
        if chunk not in known:
            known[chunk] = self._token(
                chunk, [Span("")] * len(chunk), [0] * len(chunk), font_choice
            )
        return known[chunk]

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


def _styled(font_choice: FontChoice, span: Span) -> FontChoice:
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
