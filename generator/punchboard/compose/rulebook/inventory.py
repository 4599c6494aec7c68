"""The list of a game's components, each with its count and a small picture."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct

from punchboard.compose.hashes import look_hash
from punchboard.compose.page_style import miniature
from punchboard.compose.rulebook.passages import Words
from punchboard.compose.rulebook.strips import ColumnSpan, Strip, joined, lowered, unwidowed
from punchboard.compose.rulebook.text_layout import TextLayout, TextStyle
from punchboard.compose.scene import Group, Node, Scene
from punchboard.compose.typeset.markup import Span, tidied
from punchboard.define.game import Component, Entry, Game
from punchboard.define.kinds import READ_KINDS
from punchboard.geometry import POINT, Box

DrawFront = Callable[[Component, Entry], Scene | None]
"""A row's front, or None if it cannot be drawn."""

_PICTURE = "miniature"
_SIDE = 3.4  # ems
_LEAST_WIDTH = 11.5  # ems
_LARGEST = 10 * POINT  # so that two still stand side by side in a column
_FEW = 6  # So few sorts of a piece are each named.


class InventoryLine(Struct, frozen=True):
    count: int
    name: str
    sorts: str
    face: Scene | None


def inventory_lines(game: Game, draw_front: DrawFront) -> list[InventoryLine]:
    """Return a line for each component.

    The order of rows plays no part: sorting reprints nothing.
    """
    return [
        InventoryLine(
            one.count,
            game.wording.name(one.name).replace("_", " "),
            _sorts(one),
            draw_front(one, _typical(one)),
        )
        for one in game.components
        if one.kind not in READ_KINDS and one.entries
    ]


def is_picture(node: Node) -> bool:
    return isinstance(node, Group) and node.name.startswith(_PICTURE)


def inventory_strips(
    inventory: Sequence[InventoryLine], line: int, span: ColumnSpan, text_layout: TextLayout
) -> list[Strip]:
    em = min(text_layout.em, _LARGEST)
    across = max(int(span.width / (_LEAST_WIDTH * em)), 1)
    width, strips = span.width / across, []
    for first in range(0, len(inventory), across):
        cells = [
            _cell(item, line, text_layout.part(span, place * width, width), text_layout)
            for place, item in enumerate(inventory[first : first + across])
        ]
        height = max(cell.height for cell in cells)
        nodes = [n for cell in cells for n in lowered(cell.nodes, (height - cell.height) / 2)]
        strips.append(Strip(height, tuple(nodes), cells[0].at, 0.5 * em))
    return unwidowed(strips)


def _cell(item: InventoryLine, line: int, span: ColumnSpan, text_layout: TextLayout) -> Strip:
    em = min(text_layout.em, _LARGEST)
    side, scale = _SIDE * em, em / text_layout.em
    beside = text_layout.part(span, side + 0.55 * em, span.width - side - 0.9 * em)
    # "4 × reference" reads well whatever the name's number or language.
    name = Words(line, [[Span(f"{item.count}", bold=True), Span(f" × {_one_line(item.name)}")]])
    lines = text_layout.lines(name, beside, TextStyle(scale, leading=1.15))
    if item.sorts:
        small = TextStyle(0.8 * scale, colour=text_layout.colours.quiet, leading=1.15)
        lines += text_layout.lines(Words(line, [[Span(item.sorts)]]), beside, small)
    text = joined(lines)
    height = max(text.height, side)
    nodes = lowered(text.nodes, (height - text.height) / 2)
    if item.face:
        box = Box(text_layout.part(span, 0, side).x, (height - side) / 2, side, side)
        drawn = miniature(item.face, box)
        nodes = (*nodes, Group(drawn, name=f"{_PICTURE} {look_hash([item.face])} {box}"))
    return Strip(height, nodes, text.at)


def _one_line(text: str) -> str:
    return " ".join(tidied(text).split())


def _typical(component: Component) -> Entry:
    def rank(entry: Entry) -> tuple[bool, int, int, list[tuple[str, str]]]:
        title, cells = entry.original or (entry.title, entry.cells)
        filled = sorted(cell for cell in cells.items() if cell[1])
        return title.lower() != "blank", entry.count, len(filled), filled

    return max(component.entries, key=rank)


def _sorts(component: Component) -> str:
    counts = Counter[str]()
    named = [(die.name, die.count) for die in component.dice]
    for title, count in named or [(entry.title, entry.count) for entry in component.entries]:
        counts[_one_line(title)] += count
    if not 1 < len(counts) <= _FEW or not all(counts) or max(map(len, counts)) > 24:
        return ""
    if all(title.isdigit() for title in counts):
        return ""
    several = max(counts.values()) > 1
    return ", ".join(
        f"{n}\u00a0{title}" if several else title for title, n in sorted(counts.items())
    )
