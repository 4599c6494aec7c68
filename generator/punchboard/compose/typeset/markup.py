"""Text as typed, to spans: `**bold**`, `*italic*`, `:icon-name:` and line breaks."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache

from msgspec import Struct

from punchboard.compose.typeset.fonts import Family
from punchboard.define.colours import Colour
from punchboard.expressions.cells import joined

ICON = "\ufffc"
"""Stands in the text for an icon."""
SOFT_HYPHEN = "\xad"

_NAME = r"[^\W_][\w-]{0,79}"
_MARK = re.compile(rf"(\*+)|:(?=({_NAME}):)")
# Scripts with no spaces have no word edges, so their letters never hold a star back.
_LETTER = re.compile(r"[^\W\u0e00-\u0eff\u2e80-\uffff]")
_BETWEEN_STATS = ("/", "/+", "/-")  # As in */*, where each star stands for a number.
_BREAK = re.compile(r"\r\n?|[\n\v\f\x85\u2028\u2029]")
# A designer ties two or three words together, but a web page may tie a whole sentence.
_GLUED = re.compile(r"\xa0(?:\S++\xa0){3,}")
_UNSEEN = re.compile(rf"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff{ICON}]")


class SpanStyle(Struct, frozen=True):
    """How part of a text differs from the rest. `scale` is its size as a share of theirs."""

    family: Family | None = None
    colour: Colour | None = None
    scale: float | None = None
    spacing: float | None = None
    underline: bool | None = None
    small_caps: bool | None = None


class Span(Struct, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""
    style: SpanStyle | None = None


Paragraphs = list[list[Span]]
IsIcon = Callable[[str, bool], bool]
"""Whether a name is an icon's. The flag says that it stands apart, so was surely meant as one."""


def tidied(text: str) -> str:
    """Return text with one form for each letter and each line break, and no control characters."""
    if text.isascii() and text.isprintable():
        return text
    lines = _BREAK.sub("\n", _UNSEEN.sub("", text)).replace("\t", " ")
    if "\xa0" in lines:
        lines = _GLUED.sub(lambda words: words[0].replace("\xa0", " "), lines)
    return unicodedata.normalize("NFC", lines)


def plain(text: str) -> Paragraphs:
    return [[Span(line)] for line in tidied(text).split("\n")]


def marked_up(text: str, is_icon: IsIcon) -> Paragraphs:
    text = tidied(text.replace("\\n", "\n")).strip()
    if "*" not in text and ":" not in text:
        return [[Span(line)] for line in text.split("\n")]
    paragraphs: Paragraphs = [[]]
    for span in _spans(text, is_icon):
        first, *others = span.text.split("\n")
        paragraphs[-1].append(Span(first, span.bold, span.italic, span.icon))
        paragraphs += [[Span(line, span.bold, span.italic)] for line in others]
    return paragraphs


def replaced(text: str, replacements: Mapping[str, str]) -> str:
    """Return text with whole words swapped in one pass. An icon's name is left alone.

    A code for a line break, such as `%n`, is swapped even where the next word follows at once.
    """
    breaks = (word for word, to in replacements.items() if not to.replace("\\n", "").strip() and to)
    pattern = whole_words(tuple(replacements), tuple(breaks))
    lines = text.replace("\\n", "\n")
    parts = enumerate(pattern.split(lines))
    return joined(replacements.get(part, part) if place % 2 else part for place, part in parts)


@lru_cache(maxsize=256)
def whole_words(words: tuple[str, ...], breaks: tuple[str, ...] = ()) -> re.Pattern[str]:
    """Return a pattern that splits a text at these words, and at the names of icons."""
    letter = _LETTER.pattern
    codes = {word for word in breaks if not _LETTER.match(word)}
    whole = [
        (f"(?<!{letter})" if _LETTER.match(word[0]) else "")
        + re.escape(word)
        + (f"(?!{letter})" if _LETTER.match(word[-1]) and word not in codes else "")
        for word in sorted(filter(None, words), key=len, reverse=True)
    ]
    return re.compile("({})".format("|".join([*whole, rf"(?<!\w):{_NAME}:"])))


def _spans(text: str, is_icon: IsIcon) -> list[Span]:
    spans: list[Span] = []
    start, weights = 0, {1: 0, 2: 0}
    for place, (length, change, icon) in sorted(_marks(text, is_icon).items()):
        bold, italic = weights[2] > 0, weights[1] > 0
        spans += [Span(text[start:place], bold, italic)] if place > start else []
        if icon:
            spans.append(Span(ICON, icon=icon))
        else:
            weights[length] += change
        start = place + length
    return [*spans, Span(text[start:])]


def _marks(text: str, is_icon: IsIcon) -> dict[int, tuple[int, int, str]]:
    """Return, by position, each mark's length, 1 if it opens or -1 if it closes, and its icon."""
    marks: dict[int, tuple[int, int, str]] = {}
    opened: list[tuple[int, int]] = []
    taken = 0
    for match in _MARK.finditer(text):
        start, end = match.span()
        before = text[start - 1] if start else " "
        if start < taken:
            continue
        if name := match[2]:
            apart = not before.isalpha() and not name[0].isdigit()
            if is_icon(name, apart):
                marks[start], taken = (len(name) + 2, 0, name), end + len(name) + 1
            continue
        after, stars = text[end : end + 1] or " ", end - start
        if stars > 3 or (before.isdigit() and after.isdigit()):
            continue
        if not before.isspace() and (stars > 1 or not _LETTER.match(after)):
            # One star cannot close two, nor two close one.
            while opened and stars and {opened[-1][1], stars} != {1, 2}:
                first, left = opened.pop()
                if text[first + left : start] in _BETWEEN_STATS:
                    break
                used = 2 if min(left, stars) >= 2 else 1
                marks[first + left - used] = (used, 1, "")
                marks[end - stars] = (used, -1, "")
                opened += [(first, left - used)] if left > used else []
                stars -= used
        if stars and not after.isspace() and (stars > 1 or not _LETTER.match(before)):
            opened.append((end - stars, stars))
    return marks
