"""A rulebook as pages, in the largest type that needs no more of them."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby

from msgspec import structs

from punchboard.compose.assets import Assets
from punchboard.compose.hashes import look_hash
from punchboard.compose.outlines import rectangle
from punchboard.compose.rulebook.block_layout import BlockLayout
from punchboard.compose.rulebook.columns import Band, PlacedStrip, paginated
from punchboard.compose.rulebook.inventory import DrawFront, inventory_lines, is_picture
from punchboard.compose.rulebook.markdown import ParsedMarkdown
from punchboard.compose.rulebook.passages import Heading, Passage, TablePassage, Words
from punchboard.compose.rulebook.strips import ColumnSpan
from punchboard.compose.rulebook.tables import is_cramped
from punchboard.compose.rulebook.text_layout import TextLayout
from punchboard.compose.scene import ElementBox, Group, Node, Scene
from punchboard.compose.typeset.scripts import directions
from punchboard.define.game import Rulebook
from punchboard.geometry import Box, Size, shift
from punchboard.problems import Origin, Problems, refusal

_MARGIN, _GUTTER, _FOOT = 2.0, 7.0, 6.0
_LEAST_SIDE = 40
_LEAST_COLUMN = 68
# The usual size, those that may save a page, and those that may fill the last one.
_SIZES = 10, (9.5, 9), (12, 11.5, 11, 10.5)
_SMALL_SIZES = 8.5, (8, 7.5), ()
_SHORT = 5  # pages

_Try = tuple[list[list[PlacedStrip]], TextLayout]


def rulebook_pages(
    rulebook: Rulebook,
    size: Size,
    at: Origin,
    assets: Assets,
    draw_front: DrawFront,
    problems: Problems,
) -> tuple[Scene, ...]:
    if min(size.width, size.height) < _LEAST_SIDE:
        message = (
            f"Rules cannot be set on pages of {size}. Make each side {_LEAST_SIDE} mm or more."
        )
        raise refusal("bad-value", at, message)
    markdown = ParsedMarkdown(rulebook, assets, problems)
    if not markdown.passages:
        problems.warn("empty-component", rulebook.at, "These rules are empty. Write them here.")
    area = Box(_MARGIN, _MARGIN, size.width - 2 * _MARGIN, size.height - 2 * _MARGIN - _FOOT)
    inventory = cache(lambda: inventory_lines(assets.game, draw_front))

    def tried(points: float) -> _Try:
        text_layout = TextLayout(markdown, assets, points, area.height)
        text_layout.leftward = _runs_leftward(markdown.passages)
        bands = _bands(text_layout, BlockLayout(text_layout, inventory), area)
        return paginated(bands, area.height, 1.3 * text_layout.em), text_layout

    pages, text_layout = _best(tried, *(_SIZES if size.width > 120 else _SMALL_SIZES))
    scenes = tuple(
        _page(laid, size, area, text_layout, _foot(number, len(pages), area, text_layout))
        for number, laid in enumerate(pages, 1)
    )
    problems.add(text_layout.problems)
    return scenes


def _best(
    tried: Callable[[float], _Try], usual: float, smaller: Sequence[float], larger: Sequence[float]
) -> _Try:
    best = tried(usual)
    count = len(best[0])
    # Other sizes save a long book a page or two, which is not worth the reader's eyes.
    if count > _SHORT:
        return best
    for one in map(tried, smaller if count > 1 else ()):
        if len(one[0]) < count:
            return one
    for pages, text_layout in map(tried, larger):
        deepest = max((one.y + one.strip.height for page in pages for one in page), default=0)
        if len(pages) <= count and deepest <= text_layout.depth and not any(text_layout.problems):
            return pages, text_layout
    return best


def rulebook_hash(pages: Sequence[Scene]) -> str:
    """Hash the pages without their small pictures, or editing a card would reprint the rulebook."""

    def bare(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
        return tuple(
            structs.replace(node, children=bare(node.children))
            if isinstance(node, Group) and not node.name
            else node
            for node in nodes
            if not is_picture(node)
        )

    return look_hash([structs.replace(page, nodes=bare(page.nodes)) for page in pages])


def _runs_leftward(passages: Sequence[Passage]) -> bool:
    texts = [one.words if isinstance(one, Heading) else one for one in passages]
    ways = [directions(one.text[:200]) for one in texts if isinstance(one, Words)]
    return 2 * sum(way[0] for way in ways if way) > len(ways)


def _bands(text_layout: TextLayout, block_layout: BlockLayout, area: Box) -> list[Band]:
    """Group passages into bands. The title and any wide table run across the whole page."""
    passages, whole = text_layout.markdown.passages, ColumnSpan(area.x, area.width)
    count = max(int((area.width + _GUTTER) / (_LEAST_COLUMN + _GUTTER)), 1)
    width = (area.width + _GUTTER) / count - _GUTTER
    columns = [text_layout.part(whole, place * (width + _GUTTER), width) for place in range(count)]
    bands = []
    if passages and isinstance(first := passages[0], Heading) and first.level == 1:
        bands.append(Band(block_layout.title(first.words, ColumnSpan(0, area.width)), [whole]))
        passages = passages[1:]
    spans = _spanning(passages, lambda table: count > 1 and is_cramped(table, width, text_layout))
    for wide, run in groupby(zip(passages, spans, strict=True), key=lambda pair: pair[1]):
        column_spans = [whole] if wide else columns
        strips = block_layout.strips(
            [passage for passage, _ in run], ColumnSpan(0, column_spans[0].width)
        )
        bands.append(Band(strips, column_spans))
    return bands


def _spanning(passages: Sequence[Passage], is_wide: Callable[[TablePassage], bool]) -> list[bool]:
    """Mark the passages that cross the page: wide tables, with their headings and lead-ins."""
    spans = [isinstance(one, TablePassage) and is_wide(one) for one in passages]
    for place in reversed(range(len(passages) - 1)):
        one, following = passages[place], passages[place + 1]
        headed = place > 0 and isinstance(passages[place - 1], Heading)
        leads = isinstance(one, Words) and (headed or one.text.endswith(":"))
        if spans[place + 1] and (
            isinstance(one, Heading) or (leads and isinstance(following, TablePassage))
        ):
            spans[place] = True
    return spans


def _page(
    laid: Sequence[PlacedStrip], size: Size, area: Box, text_layout: TextLayout, foot: list[Node]
) -> Scene:
    nodes: list[Node] = []
    element_boxes: list[ElementBox] = []
    for one in laid:
        strip = one.strip
        box = Box(one.column.x, area.y + one.y, one.column.width, strip.height)
        nodes.append(Group(strip.nodes, shift(box.x, box.y)))
        element_boxes.append(ElementBox("text", strip.at, box, area))
        if box.bottom > area.bottom + 0.01:
            message = (
                f"This needs {strip.height:.0f} mm, and a page has {area.height:.0f}. "
                "Shorten it, or give the rules a larger size."
            )
            text_layout.problems.warn("text-overflow", strip.at, message)
    return Scene(size, (*nodes, *foot), rectangle(size.box), tuple(element_boxes))


def _foot(number: int, total: int, area: Box, text_layout: TextLayout) -> list[Node]:
    if total == 1:
        return []
    box, assets = Box(area.x, area.bottom + _FOOT - 3.5, area.width, 3.5), text_layout.assets
    text = f"{assets.game.name}  ·  {number} / {total}"
    return assets.typesetter.draw(text, box, 7.5, colour=text_layout.colours.quiet, align="center")
