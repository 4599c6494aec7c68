"""Puts the first page, the rulebook, the sheets and the guides in order, and numbers them."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.compose.outlines import rectangle
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.game import Game
from punchboard.define.print_options import PrintOptions
from punchboard.impose.arrange import Imposition
from punchboard.impose.sheets import Sheet
from punchboard.pages.board_parts import assembly_map
from punchboard.pages.marks.margins import margins
from punchboard.pages.page import Page, SheetSide
from punchboard.pages.sheet_renderer import SheetRenderer
from punchboard.pages.whole_pages import padded, rulebook_sides, stacked, whole
from punchboard.problems import Problems


def drawn_pages(
    game: Game,
    components: Sequence[Composed],
    imposition: Imposition,
    options: PrintOptions,
    build: str,
    typesetter: Typesetter,
    credits: str,
    problems: Problems,
    notes: Sequence[str] = (),
) -> tuple[Page, ...]:
    """Draw every page of the PDF, in order."""
    printed = [composed for composed in components if any(p.copies for p in composed.pieces)]
    several = len(printed) > 1
    sheets, accent = imposition.sheets, game.colours["accent"]
    maps = [
        (batch.component.name, assembly_map(batch, parts, accent, typesetter))
        for batch, parts in imposition.split
    ]
    guides = [(one.component.name, guide) for one in components for guide in one.guides] + maps
    # With a first page, the guides run on from it.
    sides = _sides(components, sheets, [] if several else guides, options, typesetter, problems)
    if sides and several:
        from punchboard.pages.first_page import first_pages

        scenes = [guide for _, guide in guides]
        first = first_pages(
            game, printed, sides, options, build, typesetter, credits, notes, scenes
        )
        sides, credits = first + sides, ""
    heading = [game.name, game.version and f"version {game.version}", build and f"build {build}"]
    pages, started = [], set[str]()
    for number, side in enumerate(sides, 1):
        legend = _legend(side, [*heading, f"page {number}"])
        written = margins(side, legend, credits if number == 1 else "", typesetter)
        new = tuple(name for name in side.names if several and name not in started)
        started.update(new)
        pages.append(_page(structs.replace(side, nodes=(*side.nodes, *written)), new))
    return tuple(pages)


def _legend(side: SheetSide, heading: list[str]) -> str:
    parts = [
        *heading,
        side.caption.replace("_", " "),
        side.labels,
        "fold on the dashes" if side.folds else "",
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
    read = [whole(guide, f"{name}: guide", options) for name, guide in stacked(guides)]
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
