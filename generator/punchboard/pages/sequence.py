"""Puts the first page, the rulebook, the sheets and the guides in order, and numbers them."""

from collections.abc import Sequence

from msgspec import Struct, structs

from punchboard.compose.outlines import rectangle
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.editions.wording import Wording
from punchboard.define.game import Game
from punchboard.define.print_options import PrintOptions
from punchboard.impose.arrange import Imposition
from punchboard.impose.sheets import Sheet
from punchboard.pages.board_parts import assembly_map
from punchboard.pages.marks.margins import margins
from punchboard.pages.page import Page, SheetSide, labels_name
from punchboard.pages.sheet_renderer import SheetRenderer
from punchboard.pages.thumbnails import version_facts
from punchboard.pages.whole_pages import padded, rulebook_sides, stacked, whole
from punchboard.problems import Problems

_FEW_SHEETS = 4  # An excerpt of no more gets no first page.


class Excerpt(Struct, frozen=True):
    """Marks a print as some pieces for a box that exists already, such as a reprint."""

    changes: Sequence[str] = ()
    """Sentences for its first page."""
    parts: dict[str, list[int]] = {}
    """By id, the parts to print of each split piece that is not needed whole."""


def drawn_pages(
    game: Game,
    components: Sequence[Composed],
    imposition: Imposition,
    options: PrintOptions,
    build: str,
    typesetter: Typesetter,
    credits: str,
    problems: Problems,
    excerpt: Excerpt | None = None,
) -> tuple[Page, ...]:
    """Draw every page of the PDF, in order."""
    printed = [composed for composed in components if any(p.copies for p in composed.pieces)]
    several = len(printed) > 1
    changes, mended = (excerpt.changes, excerpt.parts) if excerpt else ((), {})
    sheets, accent = imposition.with_parts(mended).sheets, game.colours["accent"]
    rulebook_pages = sum(len(p.pages) * p.count for composed in printed for p in composed.pieces)
    is_short = excerpt is not None and len(sheets) + rulebook_pages <= _FEW_SHEETS
    has_first_page = several and not is_short
    maps = [
        (batch.component.name, assembly_map(batch, parts, accent, typesetter))
        for batch, parts in imposition.split
        if any(item.piece not in mended for item in batch.items)
    ]
    guides = [(one.component.name, guide) for one in components for guide in one.guides] + maps
    # With a first page, the guides run on from it.
    apart = [] if has_first_page else guides
    sides = _sides(components, sheets, apart, options, typesetter, problems)
    if sides and has_first_page:
        from punchboard.pages.first_page import first_pages

        scenes = [guide for _, guide in guides]
        first = first_pages(
            game, printed, sides, options, build, typesetter, credits, changes, scenes
        )
        sides, credits = first + sides, ""
    # It is the first page that would have said what to print on which stock.
    names_stock = several and is_short
    return _numbered(sides, game, build, credits, typesetter, several, names_stock)


def back_pages(
    game: Game,
    imposition: Imposition,
    fronts: Sequence[Page],
    options: PrintOptions,
    build: str,
    typesetter: Typesetter,
    excerpt: Excerpt | None = None,
) -> tuple[Page, ...]:
    """Draw only the backs of `fronts`, which are the pages that a build with no backs has."""
    from punchboard.pages.backs_only import back_sides

    sheets = imposition.with_parts(excerpt.parts if excerpt else {}).sheets
    sides = back_sides(sheets, fronts, options, typesetter)
    return _numbered(sides, game, build, "", typesetter)


def _numbered(
    sides: Sequence[SheetSide],
    game: Game,
    build: str,
    credits: str,
    typesetter: Typesetter,
    has_bookmarks: bool = False,
    names_stock: bool = False,
) -> tuple[Page, ...]:
    """Write in each side's margins."""
    wording = game.wording
    heading = [game.name, *version_facts(game), build and wording.say("build", code=build)]
    pages, started = [], set[str]()
    for number, side in enumerate(sides, 1):
        stock = wording.say(f"on_{side.stock}") if names_stock else ""
        legend = _legend(
            side, [*heading, wording.say("page_number", number=number), stock], wording
        )
        written = margins(side, legend, credits if number == 1 else "", typesetter)
        new = [name for name in side.names if has_bookmarks and name not in started]
        started.update(new)
        pages.append(
            _page(
                structs.replace(side, nodes=(*side.nodes, *written)), tuple(map(wording.name, new))
            )
        )
    return tuple(pages)


def _legend(side: SheetSide, heading: list[str], wording: Wording) -> str:
    parts = [
        *heading,
        wording.name(side.caption).replace("_", " "),
        labels_name(side, wording),
        wording.say("fold_on_dashes") if side.folds else "",
    ]
    return "  ·  ".join(" ".join(part.split()) for part in parts if part)


def _sides(
    components: Sequence[Composed],
    sheets: Sequence[Sheet],
    guides: Sequence[tuple[str, Scene]],
    options: PrintOptions,
    typesetter: Typesetter,
    problems: Problems,
) -> list[SheetSide]:
    """Draw the rulebook and the sheets, stock by stock, and then the guides."""
    renderer = SheetRenderer(sheets, options, typesetter)
    cut = [side for sheet in sheets for side in renderer.sides(sheet)]
    duplex = any(side.side == "back" for side in cut)
    rules = [side for one in components for side in rulebook_sides(one, options, duplex, problems)]
    wording = typesetter.wording
    named = [(wording.name(name), guide) for name, guide in guides]
    read = [whole(page, wording.say("guide_to", name=of), options) for of, page in stacked(named)]
    # The first page is on paper, and each stock is to be one range of pages.
    sides = sorted(rules + cut, key=lambda side: ("paper", "card", "label").index(side.stock))
    return padded(sides + read, duplex)


def _page(side: SheetSide, bookmarks: tuple[str, ...]) -> Page:
    return Page(
        scene=Scene(side.paper, side.nodes, rectangle(side.paper.box)),
        side=side.side,
        stock=side.stock,
        slots=side.slots,
        bookmarks=bookmarks,
        cuts=side.cuts,
        folds=side.folds,
    )
