"""The first pages: the game, what to print on which stock, what is in the box, and the guides."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from punchboard.compose.outlines import line, rectangle
from punchboard.compose.page_style import has_bold_display
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Group, Node, Path, Scene, Stroke
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import WHITE, Colour
from punchboard.define.editions.wording import Wording
from punchboard.define.game import Game
from punchboard.define.print_options import PrintOptions
from punchboard.geometry import Box, Size, shift, turn
from punchboard.pages.marks.crop_marks import GREY
from punchboard.pages.page import SheetSide, labels_name, paper_name
from punchboard.pages.thumbnails import (
    facts,
    fronts,
    heading,
    picture,
    sample,
    tally,
    wordless,
)
from punchboard.pages.whole_pages import PAGE, padded, running
from punchboard.treatments.low_ink import readable

_Band = tuple[float, list[Node]]
"""A strip across the page: its height, and what is in it from its own top."""

_WIDTH = PAGE.width
_RULE = Stroke(Colour(205, 205, 205), 0.15)
_MOST_NOTES = 600
_GRIDS = ((2, 42.0), (2, 36.0), (2, 30.0), (3, 26.0), (3, 21.0), (3, 18.0))
"""Columns and height for the pictures of what is in the box, from the largest."""
_ABOVE_GUIDE = 5.0
_FOLDING = ("standee", "screen", "box")


def first_pages(
    game: Game,
    components: Sequence[Composed],
    sides: Sequence[SheetSide],
    options: PrintOptions,
    build: str,
    typesetter: Typesetter,
    credits: str,
    notes: Sequence[str],
    guides: Sequence[Scene],
) -> list[SheetSide]:
    """Draw the first page, or more if its lists are long. `sides` are the pages that follow."""
    writer = _FirstPageWriter(typesetter, readable(game.colours["accent"]))
    duplex = any(side.side == "back" for side in sides)
    title = writer.title(game, build, options.low_ink)
    components = [one for one in components if one.component.kind != "page"]
    rest = [*writer.notes(notes), *writer.assembly(components)]
    rest += [*map(_guide, guides), *writer.credits(credits)]

    def table(count: int) -> list[_Band]:
        blank = Scene(PAGE, (), rectangle(PAGE.box))
        own = padded(running([blank] * count, "", options, duplex), duplex)
        return writer.printing([*own, *sides], options)

    before = [title, *table(1)]

    def length(grid: tuple[int, float]) -> int:
        columns, height = grid
        rows: list[_Band] = [(height, [])] * -(-len(components) // columns)
        listed = [writer.section("", rows[0]), *rows[1:]] if rows else []
        return len(_paginated([*before, *listed, *rest]))

    # The pictures are as large as they can be without costing a page.
    grid = min(_GRIDS, key=length)
    bands = [title, *table(length(grid)), *writer.contents(components, *grid), *rest]
    return padded(running(_paginated(bands), "", options, duplex), duplex)


def _guide(guide: Scene) -> _Band:
    above = min(_ABOVE_GUIDE, PAGE.height - guide.size.height)
    return guide.size.height + above, [Group(guide.nodes, shift(0, above))]


class _FirstPageWriter:
    def __init__(self, typesetter: Typesetter, accent: Colour) -> None:
        self.draw = typesetter.draw
        self.measure = typesetter.measure
        self.accent = accent
        self.wording = typesetter.wording
        self.say = typesetter.wording.say
        self.head = partial(
            typesetter.draw, font="display", colour=accent, bold=has_bold_display(typesetter.fonts)
        )

    def title(self, game: Game, build: str, low_ink: bool) -> _Band:
        inner = _WIDTH - 16
        name = min(self.measure(game.name, inner, 30, font="display").height + 1, 30)
        about = min(self.measure(game.about, inner, 11).height + 2, 32) if game.about else 0
        panel = Box(0, 0, _WIDTH, name + about + 18)
        tint = None if low_ink else self.accent.mixed(WHITE, 0.91)
        nodes: list[Node] = [Path(rectangle(panel), tint)] if tint else []
        nodes.append(Path(rectangle(Box(0, 0, _WIDTH, 1.6)), self.accent))
        box = Box(8, 6.5, inner, name)
        nodes += self.head(game.name, box, 30)
        nodes += self.draw(game.about, Box(8, box.bottom + 1, inner, about), 11) if about else []
        line_of = "  ·  ".join([*facts(game), *([self.say("build", code=build)] if build else [])])
        nodes += self.draw(line_of, Box(8, panel.bottom - 9.5, inner, 6), 9.5, colour=GREY)
        return panel.height, nodes

    def section(self, name: str, first: _Band) -> _Band:
        """A heading, held to its first band so that it never ends a page."""
        nodes = self.head(name, Box(0, 5, _WIDTH, 8), 14)
        nodes.append(Path(line((0, 12.5), (_WIDTH, 12.5)), stroke=Stroke(self.accent, 0.35)))
        return 14 + first[0], [*nodes, Group(tuple(first[1]), shift(0, 14))]

    def printing(self, sides: Sequence[SheetSide], options: PrintOptions) -> list[_Band]:
        advice = _advice(sides, options, self.wording)
        height = self.measure(advice, _WIDTH, 9.5).height + 3
        nodes = self.draw(self.say("actual_size"), Box(0, 0.5, _WIDTH, 6), 11, bold=True)
        nodes += self.draw(advice, Box(0, 6.5, _WIDTH, height), 9.5)
        bands = [self.section(self.say("printing"), (height + 6.5, nodes))]
        first = 1
        for _, group in groupby(sides, key=lambda side: (side.stock, side.labels, side.paper)):
            run = list(group)
            bands.append(self._range(run, first))
            first += len(run)
        return bands

    def _range(self, run: list[SheetSide], first: int) -> _Band:
        last, side = first + len(run) - 1, run[0]
        pages = self.say("one_page" if first == last else "pages", first=first, last=last)
        both = any(one.side == "back" and one.nodes for one in run)
        count = sum(one.side == "front" for one in run)
        sheets = self.wording.counted(count, "two_sided" if both else "one_sided")
        names = list(
            dict.fromkeys(heading(name, self.wording) for one in run for name in one.names)
        )
        names = [self.say("this_guide"), *names] if first == 1 else names
        what = ", ".join(names[:12])
        what += f" {self.wording.counted(len(names) - 12, 'and_more')}" if names[12:] else ""
        height = min(max(self.measure(what, 75, 9).height, 4.2), 13) + 3.4
        cells = [
            (pages, 0, 27, True),
            (_stock(side, self.wording), 28, 41, True),
            (sheets, 70, 34, False),
            (what, 105, 75, False),
        ]
        nodes: list[Node] = [Path(line((0, 0), (_WIDTH, 0)), stroke=_RULE)]
        for text, x, width, bold in cells:
            nodes += self.draw(text, Box(x, 1.7, width, height - 2.4), 9, bold=bold)
        return height, nodes

    def assembly(self, components: Sequence[Composed]) -> list[_Band]:
        bands = []
        for names, steps in _folding_steps(components, self.wording):
            height = self.measure(steps, _WIDTH - 28, 9).height + 1.5
            nodes = self.draw(names, Box(0, 0.5, 27, height - 0.5), 9, bold=True)
            bands.append((height, nodes + self.draw(steps, Box(28, 0.5, _WIDTH - 28, height), 9)))
        return [self.section(self.say("folding"), bands[0]), *bands[1:]] if bands else []

    def contents(self, components: Sequence[Composed], columns: int, height: float) -> list[_Band]:
        width = _WIDTH / columns
        bands = []
        for start in range(0, len(components), columns):
            nodes = [
                node
                for column, composed in enumerate(components[start : start + columns])
                for node in self._component(composed, Box(column * width, 1, width - 2, height - 3))
            ]
            bands.append((height, nodes))
        return [self.section(self.say("in_the_box"), bands[0]), *bands[1:]] if bands else []

    def _component(self, composed: Composed, box: Box) -> list[Node]:
        area = Box(box.x, box.y, min(box.height * 1.4, box.width - 32), box.height)
        nodes = _fan(sample(fronts(composed), 3), area)
        x, middle = area.right + 3, box.centre[1]
        name, width = heading(composed.component.name, self.wording), box.right - x
        nodes += self.draw(
            name, Box(x, box.y, width, middle - box.y - 1.5), 10.5, bold=True, valign="bottom"
        )
        size = self.wording.size(composed.component.size)
        size = "" if composed.component.kind == "rules" else f"\n{size}"
        below = Box(x, middle - 1, width, box.bottom - middle + 1)
        return nodes + self.draw(tally(composed, self.wording) + size, below, 8.5, colour=GREY)

    def notes(self, notes: Sequence[str]) -> list[_Band]:
        left = len(notes) - _MOST_NOTES
        more = [f"… {self.wording.counted(left, 'and_more')}."] if left > 0 else []
        bands = []
        for note in [*notes[:_MOST_NOTES], *more]:
            height = min(self.measure(note, _WIDTH, 9).height, 40) + 1
            bands.append((height, self.draw(note, Box(0, 0.5, _WIDTH, height), 9)))
        return [self.section(self.say("what_has_changed"), bands[0]), *bands[1:]] if bands else []

    def credits(self, credits: str) -> list[_Band]:
        if not credits:
            return []
        height = min(self.measure(credits, _WIDTH, 7).height, 60) + 1
        return [(height + 2, self.draw(credits, Box(0, 2, _WIDTH, height), 7, colour=GREY))]


def _stock(side: SheetSide, wording: Wording) -> str:
    """Labels come on their own size of paper, which need not be that of the other pages."""
    if not side.labels:
        return wording.say(f"stock_{side.stock}")
    return f"{labels_name(side, wording)} ({paper_name(side.paper)})"


def _advice(sides: Sequence[SheetSide], options: PrintOptions, wording: Wording) -> str:
    sentences = ["check_ruler"]
    if any(side.side == "back" for side in sides):
        sentences += [
            "flip_short" if options.backs == "duplex-short" else "flip_long",
            "blank_backs",
        ]
    if any(side.folded for side in sides):
        sentences.append("fold_sheet")
    elif any(side.folds for side in sides):
        sentences.append("cut_and_fold")
    return " ".join(map(wording.say, sentences))


def _fan(faces: list[Scene], area: Box) -> list[Node]:
    """Draw a few pieces spread like a hand of cards, never above their true size."""
    share = 0.86 if faces[1:] else 1
    box = area.centred(Size(area.width * (0.62 if faces[1:] else 1), area.height * share))
    box = box.fitted(faces[0].size)
    box = box.centred(faces[0].size) if box.width > faces[0].size.width else box
    nodes: list[Node] = []
    for number, face in enumerate(faces):
        place = 2 * number / (len(faces) - 1) - 1 if faces[1:] else 0
        moved = box.moved(place * min((area.width - box.width) / 2 - 1, box.width * 0.6), 0)
        drawn = picture(wordless(face, moved), moved, 0.3)
        nodes.append(Group(tuple(drawn), turn(place * 7, moved.centre)))
    return nodes


def _paginated(bands: list[_Band]) -> list[Scene]:
    pages: list[list[Node]] = [[]]
    y = 0.0
    for height, nodes in bands:
        if y + height > PAGE.height:
            pages.append([])
            y = 0
        pages[-1].append(Group(tuple(nodes), shift(0, y)))
        y += height
    return [Scene(PAGE, tuple(nodes), rectangle(PAGE.box.grown(2))) for nodes in pages]


def _folding_steps(components: Sequence[Composed], wording: Wording) -> Iterator[tuple[str, str]]:
    """Yield the components' names and the instructions for each kind that folds."""
    for kind in _FOLDING:
        if names := [c.component.name for c in components if c.component.kind == kind]:
            yield ", ".join(heading(name, wording) for name in names), wording.say(f"fold_{kind}")
