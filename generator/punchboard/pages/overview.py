"""One picture of the whole game, laid out as on a table."""

import math
from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.measures import around
from punchboard.compose.outlines import rectangle
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Group, Node, Path, Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import WHITE, Colour
from punchboard.define.editions.wording import Wording
from punchboard.define.game import Game
from punchboard.geometry import POINT, Box, Size, shift
from punchboard.pages.marks.crop_marks import GREY
from punchboard.pages.thumbnails import facts, fronts, heading, picture, sample, tally
from punchboard.treatments.low_ink import readable

_MOST, _MOST_BACKS = 120, 6  # of one component: more could not be made out
_LARGEST, _PAGE = 320.0, 126.0  # mm: the longer side of a board, and of a page of rules
_SHAPE = 1.5


class _ComponentFaces(Struct, frozen=True):
    """One component's faces, each shown at `size`."""

    name: str
    note: str
    faces: list[Scene]
    size: Size

    @property
    def pitch(self) -> Size:
        gap = min(max(min(self.size.width, self.size.height) * 0.07, 2), 6)
        return Size(self.size.width + gap, self.size.height + gap)


_Arrangement = list[tuple[_ComponentFaces, int, Box]]
"""Each component's faces, with their number of columns and their place."""


def overview(game: Game, components: Sequence[Composed], typesetter: Typesetter) -> Scene:
    groups = [_faces_of(composed, game.wording) for composed in components if fronts(composed)]
    area = sum(s.pitch.width * s.pitch.height * len(s.faces) for s in groups)
    # Writing and margins grow with the game, since the picture is seen at one size.
    unit = max(math.sqrt(area * _SHAPE), 150) / 100
    arrangements = [_laid(groups, unit * width, unit) for width in range(90, 170, 5)]
    arrangement = min(
        arrangements, key=lambda arrangement: _bulk(around([box for _, _, box in arrangement]).size)
    )
    used = around([box for _, _, box in arrangement])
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
    for group, columns, box in arrangement:
        drawn = _drawn(group, columns, box.width - 3 * unit, unit, accent, typesetter)
        nodes.append(Group(drawn, shift(box.x + 5 * unit, box.y + 13.5 * unit)))
    return Scene(size, tuple(nodes), rectangle(size.box))


def _faces_of(composed: Composed, wording: Wording) -> _ComponentFaces:
    faces = fronts(composed)
    shown = sample(faces, _MOST)
    backs = {c.back.nodes: c.back for p in composed.pieces for c in p.copies[:1] if c.back}
    longest = _PAGE if composed.component.kind == "rules" else _LARGEST
    size = faces[0].size
    scale = min(1, longest / max(size.width, size.height))
    return _ComponentFaces(
        heading(composed.component.name, wording),
        tally(composed, wording)
        + (f", {wording.counted(len(shown), 'shown')}" if len(shown) < len(faces) else ""),
        shown + sample(list(backs.values()), _MOST_BACKS),
        Size(size.width * scale, size.height * scale),
    )


def _bulk(size: Size) -> float:
    """Score an arrangement by its area, with a penalty for not having a screen's shape."""
    return size.width * size.height * (1 + abs(math.log(size.width / size.height / _SHAPE)) / 2)


def _laid(groups: list[_ComponentFaces], width: float, unit: float) -> _Arrangement:
    """Place the components from the largest, each where its lower edge comes highest."""
    arrangement: _Arrangement = []
    skyline: list[Box] = []
    for group in sorted(groups, key=lambda s: -s.pitch.width * s.pitch.height * len(s.faces)):
        count, pitch, ways = len(group.faces), group.pitch, []
        for columns in sorted({math.ceil(count / rows) for rows in range(1, count + 1)}):
            wide = max(columns * pitch.width, 16 * unit) + 3 * unit
            high = math.ceil(count / columns) * pitch.height + 6 * unit
            for x in sorted({0, *(box.right for box in skyline)}):
                if x + wide <= width or (x == 0 and columns == 1):
                    below = [b.bottom for b in skyline if b.x < x + wide and b.right > x]
                    ways.append((group, columns, Box(x, max(below, default=0), wide, high)))
        floor = max((box.bottom for box in skyline), default=0)
        arrangement.append(
            min(ways, key=lambda way: (max(way[2].bottom, floor), way[2].y, way[2].bottom))
        )
        new = arrangement[-1][2]
        skyline = [b for b in skyline if b.x < new.x or b.right > new.right] + [new]
    return arrangement


def _drawn(
    group: _ComponentFaces,
    columns: int,
    width: float,
    unit: float,
    accent: Colour,
    typesetter: Typesetter,
) -> tuple[Node, ...]:
    points, line = 1.7 * unit / POINT, 2.6 * unit
    taken = min(typesetter.measure(group.name, 1e4, points, bold=True).width + unit, width * 0.6)
    nodes = typesetter.draw(
        group.name, Box(0, 0, taken, line), points, bold=True, colour=accent, valign="middle"
    )
    beside = Box(taken, 0.1 * unit, width - taken + 2 * unit, line)
    nodes += typesetter.draw(group.note, beside, points * 0.8, colour=GREY, valign="middle")
    for number, face in enumerate(group.faces):
        row, column = divmod(number, columns)
        box = group.size.box.moved(column * group.pitch.width, row * group.pitch.height)
        nodes += picture(face, box.moved(0, 3 * unit), 0.15 * unit)
    return tuple(nodes)
