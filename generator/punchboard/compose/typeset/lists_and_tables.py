"""Lines of a rich text that line up with their neighbours: the items of lists, and table rows.

Both are a paragraph with a `lead`: its bullet or its first cells, beside which the rest wraps.
"""

import re
from collections.abc import Callable
from itertools import groupby, pairwise

from msgspec import structs

from punchboard.compose.typeset.markup import Paragraphs, Span
from punchboard.compose.typeset.words import Fragment, Paragraph, Token

Shape = Callable[[list[Span]], Paragraph]

_BULLET = re.compile(r" *(?:[-*•]|(\d{1,2}[.)])) +")
_RULE = re.compile(r":?[-–—]+:?")
_FIGURE = re.compile(r"[^\w]{0,2}\d[\d.,]*[^\w]{0,3}")
_AFTER_BULLET = 0.45  # ems
_GUTTER = 1.0


def lined_up(paragraphs: Paragraphs, shape: Shape) -> list[Paragraph]:
    shaped: list[Paragraph] = []
    for kind, run in groupby(paragraphs, _kind):
        lines = list(run)
        if kind in ("bulleted", "numbered"):
            shaped += _items(lines, shape)
        elif kind == "row" and (len(lines) > 1 or _text(lines[0]).lstrip().startswith("|")):
            shaped += _table(lines, shape)
        else:
            shaped += map(shape, lines)
    return shaped


def _text(spans: list[Span]) -> str:
    return "".join([span.text for span in spans])


def _kind(spans: list[Span]) -> str:
    text = _text(spans)
    if bullet := _BULLET.match(text):
        is_rule = "|" in text and not text.strip(" |:-")
        return "row" if is_rule else "numbered" if bullet[1] else "bulleted"
    return "row" if "|" in text else "plain"


def _between(spans: list[Span], start: int, end: int) -> list[Span]:
    """Return the spans that hold these characters of their text, without spaces at the ends."""
    text = _text(spans)[start:end]
    start, end = start + len(text) - len(text.lstrip(" ")), start + len(text.rstrip(" "))
    kept = []
    for span in spans:
        if part := span.text[max(start, 0) : max(end, 0)]:
            kept.append(structs.replace(span, text=part))
        start, end = start - len(span.text), end - len(span.text)
    return kept or [Span("")]


def _items(lines: Paragraphs, shape: Shape) -> list[Paragraph]:
    markers, bodies = [], []
    for spans in lines:
        bullet = _BULLET.match(text := _text(spans))
        assert bullet
        first = _between(spans, 0, bullet.end())[0]
        markers.append(_solid(shape([structs.replace(first, text=bullet[1] or "•")])))
        bodies.append(shape(_between(spans, bullet.end(), len(text))))
    widest = max(map(_width, markers))
    return [
        _led([_blank(widest - _width(marker)), *marker, _blank(_AFTER_BULLET)], body, body.level)
        for marker, body in zip(markers, bodies, strict=True)
    ]


def _cells(spans: list[Span]) -> Paragraphs:
    text = _text(spans)
    bars = [-1, *(place for place, letter in enumerate(text) if letter == "|"), len(text)]
    return [_between(spans, start + 1, end) for start, end in pairwise(bars)]


def _table(lines: Paragraphs, shape: Shape) -> list[Paragraph]:
    rows = list(map(_cells, lines))
    # Bars at the ends of the lines, as Markdown has them, make no columns.
    for end in (0, -1):
        if not any(_text(row[end]) for row in rows if row):
            rows = [row[1:] if end == 0 else row[:-1] for row in rows]
    has_heading = len(rows) > 1 and all(_RULE.fullmatch(_text(cell)) for cell in rows[1])
    rules = list(map(_text, rows.pop(1))) if has_heading else []
    if has_heading:
        rows[0] = [[structs.replace(span, bold=True) for span in cell] for cell in rows[0]]
    count = max(*map(len, rows), 1)
    rows = [row + [[Span("")]] * (count - len(row)) for row in rows]
    shares = [
        _share([_text(row[column]) for row in rows[has_heading:]], *rules[column : column + 1])
        for column in range(count)
    ]
    shaped = [list(map(shape, row)) for row in rows]
    level = 1 if any(cell.level == 1 for row in shaped for cell in row) else None
    fixed = count - (shares[-1] == 0)  # A last column of words wraps.
    solids = [list(map(_solid, row[:fixed])) for row in shaped]
    widths = [max(map(_width, column)) for column in zip(*solids, strict=True)]
    paragraphs: list[Paragraph] = []
    for cells, row in zip(solids, shaped, strict=True):
        lead: list[Fragment] = []
        for cell, width, share in zip(cells, widths, shares, strict=False):
            spare = width - _width(cell)
            lead += [_blank(spare * share), *cell, _blank(spare * (1 - share)), _blank(_GUTTER)]
        body = row[-1] if fixed < count else Paragraph([], row[-1].level)
        missing = "".join(token.missing for cell in row[:fixed] for token in cell.tokens)
        paragraph = _led(lead if fixed < count else lead[:-1], body, level, missing)
        paragraphs.append(structs.replace(paragraph, ruled=has_heading and not paragraphs))
    return paragraphs


def _share(cells: list[str], rule: str = "") -> float:
    """Return how much of a column's spare room lies before its cells: all of it, for figures."""
    if ":" in rule:
        return 0 if not rule.endswith(":") else 0.5 if rule.startswith(":") else 1
    return float(any(cells) and all(_FIGURE.fullmatch(cell) for cell in cells if cell))


def _solid(cell: Paragraph) -> list[Fragment]:
    """Return a cell on one line, with spaces that justifying cannot widen."""
    fragments: list[Fragment] = []
    for token in cell.tokens:
        level = token.spaces[0].level if token.spaces else 0
        fragments += [*token.fragments, Fragment(None, None, token.gap, level)]
    return fragments[:-1]


def _blank(width: float) -> Fragment:
    return Fragment(None, None, width, -1)


def _width(fragments: list[Fragment]) -> float:
    return sum([fragment.width for fragment in fragments])


def _led(lead: list[Fragment], body: Paragraph, level: int | None, missing: str = "") -> Paragraph:
    """Join a lead and its text. In a line that starts at the right, so does the lead."""

    def levelled(fragments: tuple[Fragment, ...]) -> tuple[Fragment, ...]:
        changes = {-1: level or 0, 0: 2 if level else 0}
        return tuple(structs.replace(f, level=changes.get(f.level, f.level)) for f in fragments)

    tokens = body.tokens
    if level and body.level != 1:
        tokens = [Token(levelled(t.fragments), t.width, levelled(t.spaces), t.gap) for t in tokens]
    is_mixed = any(fragment.level > 0 for fragment in lead)
    return structs.replace(
        body,
        tokens=tokens,
        level=level or (0 if is_mixed else body.level),
        lead=Token(levelled(tuple(lead)), _width(lead), missing=missing),
        scaled=body.scaled or any(one.style and one.style.scale for one in lead),
    )
