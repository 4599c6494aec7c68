"""Composed components to numbered pages: the one way into this stage."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.compose.outlines import rectangle
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.game import Game
from punchboard.define.print_options import PrintOptions
from punchboard.impose.arrange import arrange
from punchboard.impose.leaves import Press
from punchboard.impose.margins import margins
from punchboard.impose.pages import Page
from punchboard.impose.sheets import Leaf, Sheet
from punchboard.impose.whole_pages import padded, rules_leaves, stacked, whole
from punchboard.problems import Problems


def impose(
    game: Game,
    components: Sequence[Composed],
    options: PrintOptions,
    build: str,
    typesetter: Typesetter,
    credits: str,
    problems: Problems,
    notes: Sequence[str] = (),
) -> tuple[Page, ...]:
    """Every page of the PDF. A component that cannot be placed is left out, with an error."""
    printed = [composed for composed in components if any(p.copies for p in composed.pieces)]
    several = len(printed) > 1
    sheets, maps = arrange(components, options, game.colours["accent"], typesetter, problems)
    guides = [(one.component.name, guide) for one in components for guide in one.guides] + maps
    # With a first page, the guides run on from it.
    leaves = _leaves(components, sheets, [] if several else guides, options, typesetter, problems)
    if leaves and several:
        from punchboard.impose.cover import cover

        scenes = [guide for _, guide in guides]
        first = cover(game, printed, leaves, options, build, typesetter, credits, notes, scenes)
        leaves, credits = first + leaves, ""
    heading = [game.name, game.version and f"version {game.version}", build and f"build {build}"]
    pages, started = [], set[str]()
    for number, leaf in enumerate(leaves, 1):
        legend = _legend(leaf, [*heading, f"page {number}"])
        written = margins(leaf, legend, credits if number == 1 else "", typesetter)
        new = tuple(name for name in leaf.names if several and name not in started)
        started.update(new)
        pages.append(_page(structs.replace(leaf, nodes=(*leaf.nodes, *written)), new))
    return tuple(pages)


def _legend(leaf: Leaf, heading: list[str]) -> str:
    parts = [
        *heading,
        leaf.caption.replace("_", " "),
        leaf.labels,
        "fold on the dashes" if leaf.folds else "",
    ]
    return "  ·  ".join(" ".join(part.split()) for part in parts if part)


def _leaves(
    components: Sequence[Composed],
    sheets: Sequence[Sheet],
    guides: Sequence[tuple[str, Scene]],
    options: PrintOptions,
    typesetter: Typesetter,
    problems: Problems,
) -> list[Leaf]:
    """The rules and the sheets, stock by stock, and then the guides."""
    press = Press(sheets, options, typesetter)
    cut = [leaf for sheet in sheets for leaf in press.leaves(sheet)]
    duplex = any(leaf.side == "back" for leaf in cut)
    rules = [leaf for one in components for leaf in rules_leaves(one, options, duplex, problems)]
    read = [whole(guide, f"{name}: guide", options) for name, guide in stacked(guides)]
    # The first page is on paper, and each stock is to be one range of pages.
    leaves = sorted(rules + cut, key=lambda leaf: ("paper", "card", "label").index(leaf.stock))
    return padded(leaves + read, duplex)


def _page(leaf: Leaf, bookmarks: tuple[str, ...]) -> Page:
    return Page(
        scene=Scene(leaf.paper, leaf.nodes, rectangle(leaf.paper.box)),
        side=leaf.side,
        stock=leaf.stock,
        slots=leaf.slots,
        bookmarks=bookmarks,
        cuts=leaf.cuts,
        folds=leaf.folds,
    )
