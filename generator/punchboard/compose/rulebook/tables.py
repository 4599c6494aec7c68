"""A table as strips: its columns share the measure, and its head is repeated after a break."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.compose.outlines import line, rectangle
from punchboard.compose.rulebook.passages import TablePassage, Words
from punchboard.compose.rulebook.strips import ColumnSpan, Strip, joined, kept, lowered, unwidowed
from punchboard.compose.rulebook.text_layout import TextLayout, TextStyle
from punchboard.compose.scene import Path, Stroke
from punchboard.compose.typeset.lines import broken, widest_word
from punchboard.geometry import Box

_CELL = TextStyle(0.92, leading=1.22)
_HEAD = TextStyle(0.92, bold=True, leading=1.22)
_ACROSS, _DOWN = 0.45, 0.26  # ems of padding in a cell
_EASY_LINE = 9  # ems: a cell that wraps is hard to read in less
_FEW_ROWS = 8  # A table of so few is kept whole.


def is_cramped(table: TablePassage, width: float, text_layout: TextLayout) -> bool:
    """Whether the table needs more than this width to read well."""
    least, most = _extremes(table, text_layout)
    easy = _EASY_LINE * text_layout.em
    return sum(max(low, min(high, easy)) for low, high in zip(least, most, strict=True)) > width


def table_strips(table: TablePassage, span: ColumnSpan, text_layout: TextLayout) -> list[Strip]:
    widths, colours = _widths(*_extremes(table, text_layout), span.width), text_layout.colours
    head = None
    if any(cell.text for cell in table.rows[0]):
        style = structs.replace(_HEAD, colour=colours.heading)
        head = joined(_row(table.rows[0], widths, span, style, text_layout))
        ground = Path(rectangle(Box(span.x, 0, span.width, head.height)), colours.tint)
        head = structs.replace(head, nodes=(ground, *head.nodes), keep=len(table.rows) > 1)
    strips: list[Strip] = []
    for cells in table.rows[1:]:
        row = _row(cells, widths, span, _CELL, text_layout)
        whole = joined(row)
        strips += [whole] if whole.height < text_layout.depth / 3 else row
    strips = [*kept(strips[:-1]), *strips[-1:]] if len(strips) <= _FEW_ROWS else unwidowed(strips)
    repeated = head if head and head.height < text_layout.depth / 4 else None
    return [*([head] if head else []), *[structs.replace(s, head=repeated) for s in strips]]


def _extremes(table: TablePassage, text_layout: TextLayout) -> tuple[list[float], list[float]]:
    """Return, for each column, the width of its longest word and of its longest line."""
    least, most = [], []
    size, padding = _CELL.scale * text_layout.em, 2 * _ACROSS * text_layout.em + 0.01
    for head, *cells in zip(*table.rows, strict=True):
        paragraphs = text_layout.shaped(head, _HEAD)
        paragraphs += [one for cell in cells for one in text_layout.shaped(cell, _CELL)]
        least.append(widest_word(paragraphs) * size + padding)
        most.append(max(one.width for one in broken(paragraphs, 1e9)) * size + padding)
    return least, most


def _widths(least: Sequence[float], most: Sequence[float], room: float) -> list[float]:
    """Share the room among columns. Short ones are wrapped only if the room is too little."""
    if sum(most) <= room or sum(least) >= room:
        sizes = most if sum(most) <= room else least
        return [size * room / sum(sizes) for size in sizes]

    def capped(cap: float) -> list[float]:
        # Longer texts get more, though not in proportion, as that would starve the others.
        return [max(a, min(b, cap * b**0.4)) for a, b in zip(least, most, strict=True)]

    low, high = 0.0, room
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(capped(middle)) <= room else (low, middle)
    return capped(low)


def _row(
    cells: Sequence[Words],
    widths: Sequence[float],
    span: ColumnSpan,
    style: TextStyle,
    text_layout: TextLayout,
) -> list[Strip]:
    """Return a row as one strip for each of its lines, with a hairline under the last."""
    across, down = _ACROSS * text_layout.em, _DOWN * text_layout.em
    pitch, start, columns = style.scale * style.leading * text_layout.em, 0.0, []
    for cell, width in zip(cells, widths, strict=True):
        place = text_layout.part(span, start + across, width - 2 * across)
        columns.append(text_layout.lines(cell, place, style))
        start += width
    strips, count = [], max(map(len, columns))
    for number in range(count):
        above, last = 0 if number else down, number == count - 1
        nodes = lowered(
            [n for c in columns for s in c[number : number + 1] for n in s.nodes], above
        )
        height = above + pitch + (down if last else 0)
        if last:
            edge = line((span.x, height), (span.x + span.width, height))
            nodes = (*nodes, Path(edge, stroke=Stroke(text_layout.colours.rule, 0.15)))
        strips.append(Strip(height, nodes, columns[0][0].at))
    return strips
