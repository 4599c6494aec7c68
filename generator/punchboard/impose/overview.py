"""One picture of the whole game, laid out as on a table."""

import math
from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.outlines import rectangle
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Group, Node, Path, Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import WHITE, Colour
from punchboard.define.game import Game
from punchboard.geometry import POINT, Box, Size, shift
from punchboard.impose.marks import GREY
from punchboard.impose.measures import around
from punchboard.impose.pictures import facts, fronts, heading, picture, sample, tally
from punchboard.impose.tints import readable

_MOST, _MOST_BACKS = 120, 6  # of one component: more could not be made out
_LARGEST, _PAGE = 320.0, 126.0  # mm: the longer side of a board, and of a page of rules
_SHAPE = 1.5


class _Spread(Struct, frozen=True):
    """One component's faces, each shown at `size`."""

    name: str
    note: str
    faces: list[Scene]
    size: Size

    @property
    def pitch(self) -> Size:
        gap = min(max(min(self.size.width, self.size.height) * 0.07, 2), 6)
        return Size(self.size.width + gap, self.size.height + gap)


_Table = list[tuple[_Spread, int, Box]]
"""Each spread with its number of columns and its place."""


def overview(game: Game, components: Sequence[Composed], typesetter: Typesetter) -> Scene:
    spreads = [_spread(composed) for composed in components if fronts(composed)]
    area = sum(s.pitch.width * s.pitch.height * len(s.faces) for s in spreads)
    # Writing and margins grow with the game, since the picture is seen at one size.
    unit = max(math.sqrt(area * _SHAPE), 150) / 100
    tables = [_laid(spreads, unit * width, unit) for width in range(90, 170, 5)]
    table = min(tables, key=lambda table: _bulk(around([box for _, _, box in table]).size))
    used = around([box for _, _, box in table])
    width = max(used.width, 70 * unit)
    size = Size(width + 7 * unit, used.height + 15 * unit)
    accent = readable(game.colours["accent"])
    nodes: list[Node] = [Path(rectangle(size.box), accent.mixed(WHITE, 0.92), role="background")]
    nodes.append(Path(rectangle(Box(0, 0, size.width, 0.7 * unit)), accent))
    title = Box(5 * unit, 3 * unit, width - 3 * unit, 6.4 * unit)
    nodes += typesetter.draw(
        game.name, title, 4.6 * unit / POINT, font="display", colour=accent, valign="middle"
    )
    below = Box(title.x, title.bottom, title.width, 2.6 * unit)
    nodes += typesetter.draw("  ·  ".join(facts(game)), below, 1.7 * unit / POINT, colour=GREY)
    for spread, columns, box in table:
        drawn = _drawn(spread, columns, box.width - 3 * unit, unit, accent, typesetter)
        nodes.append(Group(drawn, shift(box.x + 5 * unit, box.y + 13.5 * unit)))
    return Scene(size, tuple(nodes), rectangle(size.box))


def _spread(composed: Composed) -> _Spread:
    faces = fronts(composed)
    shown = sample(faces, _MOST)
    backs = {c.back.nodes: c.back for p in composed.pieces for c in p.copies[:1] if c.back}
    longest = _PAGE if composed.component.kind == "rules" else _LARGEST
    size = faces[0].size
    scale = min(1, longest / max(size.width, size.height))
    return _Spread(
        heading(composed.component.name),
        tally(composed) + (f", {len(shown)} shown" if len(shown) < len(faces) else ""),
        shown + sample(list(backs.values()), _MOST_BACKS),
        Size(size.width * scale, size.height * scale),
    )


def _bulk(size: Size) -> float:
    """Its area, counted for more the further it is from the shape of a screen."""
    return size.width * size.height * (1 + abs(math.log(size.width / size.height / _SHAPE)) / 2)


def _laid(spreads: list[_Spread], width: float, unit: float) -> _Table:
    """The largest first, each where its foot comes highest."""
    table: _Table = []
    skyline: list[Box] = []
    for spread in sorted(spreads, key=lambda s: -s.pitch.width * s.pitch.height * len(s.faces)):
        count, pitch, ways = len(spread.faces), spread.pitch, []
        for columns in sorted({math.ceil(count / rows) for rows in range(1, count + 1)}):
            wide = max(columns * pitch.width, 16 * unit) + 3 * unit
            high = math.ceil(count / columns) * pitch.height + 6 * unit
            for x in sorted({0, *(box.right for box in skyline)}):
                if x + wide <= width or (x == 0 and columns == 1):
                    below = [b.bottom for b in skyline if b.x < x + wide and b.right > x]
                    ways.append((spread, columns, Box(x, max(below, default=0), wide, high)))
        floor = max((box.bottom for box in skyline), default=0)
        table.append(
            min(ways, key=lambda way: (max(way[2].bottom, floor), way[2].y, way[2].bottom))
        )
        new = table[-1][2]
        skyline = [b for b in skyline if b.x < new.x or b.right > new.right] + [new]
    return table


def _drawn(
    spread: _Spread, columns: int, width: float, unit: float, accent: Colour, typesetter: Typesetter
) -> tuple[Node, ...]:
    points, line = 1.7 * unit / POINT, 2.6 * unit
    taken = min(typesetter.measure(spread.name, 1e4, points, bold=True).width + unit, width * 0.6)
    nodes = typesetter.draw(
        spread.name, Box(0, 0, taken, line), points, bold=True, colour=accent, valign="middle"
    )
    beside = Box(taken, 0.1 * unit, width - taken + 2 * unit, line)
    nodes += typesetter.draw(spread.note, beside, points * 0.8, colour=GREY, valign="middle")
    for number, face in enumerate(spread.faces):
        row, column = divmod(number, columns)
        box = spread.size.box.moved(column * spread.pitch.width, row * spread.pitch.height)
        nodes += picture(face, box.moved(0, 3 * unit), 0.15 * unit)
    return tuple(nodes)
