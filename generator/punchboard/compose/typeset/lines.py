"""Shaped paragraphs broken into lines, at the largest size that fits a box."""

from collections import deque
from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct, structs

from punchboard.compose.typeset.typeface import Word
from punchboard.compose.typeset.words import Fragment, Paragraph, Token
from punchboard.geometry import POINT, Box, Size

_SLACK = 1e-6
_STEP = 0.1 * POINT
_BLANK = 0.5  # of a line's height
_IS_SOFT, _LEAD = attrgetter("soft"), attrgetter("lead")


class Line(Struct, frozen=True):
    """One line of text. Its lengths are in ems, and `level` is its paragraph's direction."""

    tokens: list[Token]
    width: float
    level: int | None
    last: bool = False
    height: float | None = None
    """As a share of the usual, if it has words of another size or is skipped at an obstacle."""
    insets: tuple[float, float] = (0, 0)
    """What obstacles take from it on the left and on the right."""
    hangs: bool = False
    """Whether it is of a list or a table, whose lines start under one another."""
    ruled: bool = False

    @property
    def span(self) -> float:
        """How wide a box it needs, with what obstacles take."""
        return self.width + sum(self.insets) if self.tokens else 0

    @property
    def share(self) -> float:
        """The share of a full line's height that it takes: a blank line takes less."""
        return self.height or (1 if self.tokens else _BLANK)


class Fit(Struct, frozen=True):
    """Lines fitted to a box. `size` is the em in mm, and `split` a word that had to be broken."""

    lines: list[Line]
    size: float
    fits: bool
    split: str = ""


class Breaking(Struct, frozen=True):
    """How lines are broken, beyond filling each with whole words."""

    hyphenate: bool = False
    """Whether soft hyphens are used wherever they can be, and not only to make a text fit."""
    obstacles: tuple[Box, ...] = ()
    """What the lines keep clear of, in mm from the top left of the first one's room."""
    wrap: bool = True


_USUAL = Breaking()


def broken(paragraphs: Sequence[Paragraph], measure: float) -> list[Line]:
    """Return lines of at most `measure` ems, unless one word is longer."""
    return flowed(paragraphs, measure, 1, 1, _USUAL)


def flowed(
    paragraphs: Sequence[Paragraph], width: float, size: float, leading: float, breaking: Breaking
) -> list[Line]:
    """Return the lines of a text of that `size` in a `width`, both in mm."""
    measure = width / size if breaking.wrap else float("inf")
    if not breaking.obstacles and _are_plain(paragraphs):
        return [line for paragraph in paragraphs for line in _lines(paragraph, measure)]
    hyphenate = breaking.hyphenate or any(
        _indent(one) + token.width > measure + _SLACK for one in paragraphs for token in one.tokens
    )
    filler = _LineFiller(width, size, leading, breaking, hyphenate)
    return [line for paragraph in paragraphs for line in filler.lines(paragraph)]


def depth(lines: Sequence[Line], line_height: float) -> float:
    """Return the height of the lines in ems."""
    return sum([line.share for line in lines]) * line_height


def widest_word(paragraphs: Sequence[Paragraph]) -> float:
    """Return the width in ems of the widest stretch that no line may end within."""
    if not _are_plain(paragraphs):
        return max(_indent(p) + max(map(_narrowest, p.tokens), default=0) for p in paragraphs)
    return max([token.width for one in paragraphs for token in one.tokens], default=0)


def fitted(
    paragraphs: Sequence[Paragraph],
    room: Size,
    size: float,
    least: float,
    line_height: float,
    breaking: Breaking = _USUAL,
) -> Fit:
    """Return the lines at `size`, or at the largest size down to `least` at which they fit."""
    widest = widest_word(paragraphs)
    # The air above the first line and below the last may hang out of the box.
    air = max(line_height - 1, 0)
    can_hyphenate = any(map(_IS_SOFT, paragraphs))

    def attempt(size: float, breaking: Breaking = breaking) -> Fit:
        lines = flowed(paragraphs, room.width, size, line_height, breaking)
        high = (depth(lines, line_height) - air) * size
        wide = (widest if breaking.wrap else max(line.span for line in lines)) * size
        fits = max(wide - room.width, high - room.height) <= _SLACK
        if not fits and can_hyphenate and not breaking.hyphenate:
            return attempt(size, structs.replace(breaking, hyphenate=True))
        return Fit(lines, size, fits)

    best = attempt(size)
    if best.fits or not (best := attempt(least)).fits:
        if not breaking.wrap:
            long = (line for line in best.lines if line.span * best.size > room.width + _SLACK)
            return structs.replace(best, split=next((_spelt(line.tokens) for line in long), ""))
        if widest * best.size <= room.width + _SLACK:
            return best
        return _split(paragraphs, room.width, least, line_height, breaking)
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
        if paragraph.lead or any(token.width > measure + _SLACK for token in paragraph.tokens):
            lines += broken([paragraph], measure)
            continue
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
    """Fill lines with whole words: the quick way, which nearly all text takes."""
    lines: list[Line] = []
    tokens, start, width, gap = paragraph.tokens, 0, 0.0, 0.0
    for place, token in enumerate(tokens):
        if width + gap + token.width > measure + _SLACK and place > start:
            lines.append(Line(tokens[start:place], width, paragraph.level))
            start, width, gap = place, 0.0, 0.0
        width, gap = width + gap + token.width, token.gap
    lines.append(Line(tokens[start:], width, paragraph.level, True))
    if paragraph.scaled:
        return [structs.replace(line, height=_tallest(line.tokens)) for line in lines]
    return lines


class _LineFiller:
    """Fills lines from the top down, with leads, soft hyphens and obstacles. It works in ems."""

    def __init__(
        self, width: float, size: float, leading: float, breaking: Breaking, hyphenate: bool
    ) -> None:
        self._measure, self._leading = width / size, leading
        self._wrap, self._hyphenate = breaking.wrap, hyphenate
        self._obstacles = [
            Box(box.x / size, box.y / size, box.width / size, box.height / size)
            for box in sorted(breaking.obstacles, key=lambda box: box.x)
        ]
        self._y = 0.0

    def lines(self, paragraph: Paragraph) -> list[Line]:
        lead, level, waiting = paragraph.lead, paragraph.level, deque(paragraph.tokens)
        tallest = _tallest(paragraph.tokens) if paragraph.scaled else None
        lines: list[Line] = []
        while not lines or not lines[-1].last:
            insets, indent = self._insets(tallest or 1), lead.width if lead else 0
            words, width = self._taken(waiting, self._measure - sum(insets) - indent, any(insets))
            if any(insets) and not words and (waiting or indent > self._measure - sum(insets)):
                lines.append(Line([], 0, level, height=1))
            else:
                tokens = [lead, *words] if lead else words
                height = _tallest(tokens) if paragraph.scaled else None
                ruled = paragraph.ruled and not waiting
                sizes = height, insets, bool(lead), ruled
                lines.append(Line(tokens, indent + width, level, not waiting, *sizes))
                lead = lead and Token((Fragment(None, None, indent, level or 0),), indent)
            self._y += lines[-1].share * self._leading
        return lines

    def _taken(
        self, waiting: deque[Token], room: float, narrowed: bool
    ) -> tuple[list[Token], float]:
        """Take the words of one line. A word that is too long waits, if the line is `narrowed`."""
        words: list[Token] = []
        width = gap = 0.0
        while waiting:
            token, free, must = waiting[0], room - width - gap + _SLACK, not (words or narrowed)
            if token.width > free and self._wrap:
                if self._hyphenate and (halves := _hyphenated(token, free, must)):
                    head, waiting[0] = halves
                    return [*words, head], width + gap + head.width
                if not must:
                    break
            words.append(waiting.popleft())
            width, gap = width + gap + token.width, token.gap
        return words, width

    def _insets(self, height: float) -> tuple[float, float]:
        """Return what lies left and right of the widest stretch that is free for the next line."""
        top, bottom = self._y, self._y + height * self._leading
        free, start = [], 0.0
        for box in self._obstacles:
            if box.y < bottom - _SLACK and box.bottom > top + _SLACK:
                free.append((start, min(box.x, self._measure)))
                start = max(start, box.right)
        left, right = max([*free, (start, self._measure)], key=lambda span: span[1] - span[0])
        return left, self._measure - right


def _are_plain(paragraphs: Sequence[Paragraph]) -> bool:
    return not (any(map(_IS_SOFT, paragraphs)) or any(map(_LEAD, paragraphs)))


def _indent(paragraph: Paragraph) -> float:
    return paragraph.lead.width if paragraph.lead else 0


def _tallest(tokens: Sequence[Token]) -> float | None:
    printed = (one for token in tokens for one in token.fragments if one.content)
    return max(((one.style and one.style.scale) or 1 for one in printed), default=None)


def _narrowest(token: Token) -> float:
    if not token.syllables:
        return token.width
    *others, last = token.syllables
    return min(token.width, max(last.width, *(one.width + one.gap for one in others)))


def _hyphenated(token: Token, room: float, must: bool) -> tuple[Token, Token] | None:
    """Return the most of a word that fits with a hyphen, and its rest."""
    count, width = int(must and bool(token.syllables)), 0.0
    for place, syllable in enumerate(token.syllables[:-1], 1):
        width += syllable.width
        count = place if width + syllable.gap <= room else count
    if not count:
        return None
    head, tail = token.syllables[:count], token.syllables[count:]
    first = (*(part for one in head for part in one.fragments), *head[-1].spaces)
    rest = tuple(part for one in tail for part in one.fragments)
    return Token(first, sum([part.width for part in first])), Token(
        rest,
        sum([one.width for one in tail]),
        token.spaces,
        token.gap,
        "",
        tail if tail[1:] else (),
    )


def _split(
    paragraphs: Sequence[Paragraph], width: float, size: float, leading: float, breaking: Breaking
) -> Fit:
    """Break overlong words wherever they reach the edge, as the last resort."""
    measure = width / size
    leads = [one.lead for one in paragraphs if one.lead and one.lead.width > measure]
    long = [t for one in paragraphs for t in one.tokens if _indent(one) + _narrowest(t) > measure]
    cut = [
        structs.replace(
            one, tokens=[part for t in one.tokens for part in _parts(t, measure - _indent(one))]
        )
        for one in paragraphs
    ]
    word = _spelt([*leads, *long][:1]).strip()
    return Fit(flowed(cut, width, size, leading, breaking), size, False, word or "an icon")


def _spelt(tokens: Sequence[Token]) -> str:
    parts = (one.content for token in tokens for one in (*token.fragments, *token.spaces))
    return "".join(part.text if isinstance(part, Word) else "" if part else " " for part in parts)


def _parts(token: Token, measure: float) -> list[Token]:
    if _narrowest(token) <= measure:
        return [token]
    fragments: list[Fragment] = []
    for fragment in token.fragments:
        if not isinstance(fragment.content, Word) or fragment.level % 2:
            fragments.append(fragment)
            continue
        for glyph in fragment.content.glyphs:
            letter, width = Word(glyph.text, (glyph,), glyph.advance), glyph.advance
            fragments.append(
                structs.replace(fragment, content=letter, width=width * fragment.scale)
            )
    return [
        *(Token((fragment,), fragment.width) for fragment in fragments),
        Token((), 0, token.spaces, token.gap),
    ]
