"""Shaped paragraphs broken into lines, at the largest size that fits a box."""

from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.typeset.typeface import Word
from punchboard.compose.typeset.words import Fragment, Paragraph, Token
from punchboard.geometry import POINT, Size

_SLACK = 1e-6
_STEP = 0.1 * POINT
_BLANK = 0.5  # of a line's height


class Line(Struct, frozen=True):
    """One line of text. `width` is in ems, and `level` is its paragraph's direction."""

    tokens: list[Token]
    width: float
    level: int | None
    last: bool = False

    @property
    def share(self) -> float:
        """The share of a full line's height that it takes: a blank line takes less."""
        return 1 if self.tokens else _BLANK


class Fit(Struct, frozen=True):
    """Lines fitted to a box. `size` is the em in mm, and `split` a word that had to be broken."""

    lines: list[Line]
    size: float
    fits: bool
    split: str = ""


def broken(paragraphs: Sequence[Paragraph], measure: float) -> list[Line]:
    """Return lines of at most `measure` ems, unless one word is longer."""
    return [line for paragraph in paragraphs for line in _lines(paragraph, measure)]


def depth(lines: Sequence[Line], line_height: float) -> float:
    """Return the height of the lines in ems."""
    return sum([line.share for line in lines]) * line_height


def widest_word(paragraphs: Sequence[Paragraph]) -> float:
    return max([token.width for one in paragraphs for token in one.tokens], default=0)


def fitted(
    paragraphs: Sequence[Paragraph], room: Size, size: float, least: float, line_height: float
) -> Fit:
    """Return the lines at `size`, or at the largest size down to `least` at which they fit."""
    widest = widest_word(paragraphs)
    # The air above the first line and below the last may hang out of the box.
    air = max(line_height - 1, 0)

    def attempt(size: float) -> Fit:
        lines = broken(paragraphs, room.width / size)
        high = (depth(lines, line_height) - air) * size
        return Fit(lines, size, max(widest * size - room.width, high - room.height) <= _SLACK)

    best = attempt(size)
    if best.fits or not (best := attempt(least)).fits:
        return (
            best if widest * best.size <= room.width + _SLACK else _split(paragraphs, room, least)
        )
    low, high = 0, round((size - least) / _STEP)
    while high - low > 1:
        middle = (low + high) // 2
        trial = attempt(least + middle * _STEP)
        low, high, best = (middle, high, trial) if trial.fits else (low, middle, best)
    return best


def balanced(paragraphs: Sequence[Paragraph], measure: float) -> list[Line]:
    """Return as many lines as `broken` does, but of like length, which centred text needs."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        best = _lines(paragraph, measure)
        while 1 < len(best) <= 6:
            widest = max(line.width for line in best)
            trial = _lines(paragraph, widest - 0.01)
            if len(trial) > len(best) or max(line.width for line in trial) >= widest:
                break
            best = trial
        lines += best
    return lines


def _lines(paragraph: Paragraph, measure: float) -> list[Line]:
    lines: list[Line] = []
    tokens, start, width, gap = paragraph.tokens, 0, 0.0, 0.0
    for place, token in enumerate(tokens):
        if width + gap + token.width > measure + _SLACK and place > start:
            lines.append(Line(tokens[start:place], width, paragraph.level))
            start, width, gap = place, 0.0, 0.0
        width, gap = width + gap + token.width, token.gap
    return [*lines, Line(tokens[start:], width, paragraph.level, True)]


def _split(paragraphs: Sequence[Paragraph], room: Size, size: float) -> Fit:
    """Break overlong words wherever they reach the edge, as the last resort."""
    measure = room.width / size
    long = next(t for one in paragraphs for t in one.tokens if t.width > measure)
    cut = [
        Paragraph([part for token in one.tokens for part in _parts(token, measure)], one.level)
        for one in paragraphs
    ]
    word = "".join(
        fragment.content.text for fragment in long.fragments if isinstance(fragment.content, Word)
    )
    return Fit(broken(cut, measure), size, False, word or "an icon")


def _parts(token: Token, measure: float) -> list[Token]:
    if token.width <= measure:
        return [token]
    fragments: list[Fragment] = []
    for fragment in token.fragments:
        if not isinstance(fragment.content, Word) or fragment.level % 2:
            fragments.append(fragment)
            continue
        for glyph in fragment.content.glyphs:
            letter = Word(glyph.text, (glyph,), glyph.advance)
            fragments.append(Fragment(letter, fragment.font_face, glyph.advance, fragment.level))
    return [
        *(Token((fragment,), fragment.width) for fragment in fragments),
        Token((), 0, token.spaces, token.gap),
    ]
