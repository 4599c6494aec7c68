"""The pages that show which stickers go on each die."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.compose.assets import Assets
from punchboard.compose.outlines import line, rectangle
from punchboard.compose.page_style import PageColours, has_bold_display, miniature
from punchboard.compose.scene import Group, Node, Path, Scene, Stroke
from punchboard.define.game import Component, Die
from punchboard.geometry import Box, Size, shift

_PAGE = Size(180, 252)
_HEAD, _GUTTER = 14.5, 8.0
_EDGE = 0.2  # for the line round a sticker
_WIDTH = _PAGE.width - 2 * _EDGE
_NAME, _CAPTION, _AIR = 6.0, 4.0, 1.5
_MOST_ACROSS = 10


def dice_guide(
    component: Component, stickers: Sequence[Scene], assets: Assets
) -> tuple[Scene, ...]:
    """Return the guide's pages, each no taller than it needs. `stickers` has each entry's face."""
    guide, dice = _Guide(component, stickers, assets), _distinct(component.dice)
    across = int((_WIDTH + _GUTTER) / (guide.block.width + _GUTTER) + 1e-6)
    each_page = across * max(int((_PAGE.height - _HEAD) / guide.block.height), 1)
    pages: list[list[Node]] = []
    sizes: dict[int, Size] = {}
    for number, die in enumerate(dice):
        pages += [guide.heading()] if number % each_page == 0 else []
        row, column = divmod(number % each_page, across)
        x, y = _EDGE + column * (guide.block.width + _GUTTER), _HEAD + row * guide.block.height
        pages[-1].append(Group(tuple(guide.die(die)), shift(x, y)))
        sizes[len(pages)] = Size(_PAGE.width, y + guide.block.height)
    sized = zip(pages, sizes.values(), strict=True)
    return tuple(Scene(size, tuple(nodes), rectangle(size.box)) for nodes, size in sized)


def _distinct(dice: Sequence[Die]) -> list[Die]:
    alike: dict[tuple[str, tuple[int, ...]], Die] = {}
    for die in dice:
        same = alike.get((die.name, die.stickers))
        alike[die.name, die.stickers] = structs.replace(
            die, count=die.count + (same.count if same else 0)
        )
    return list(alike.values())


class _Guide:
    def __init__(self, component: Component, stickers: Sequence[Scene], assets: Assets) -> None:
        self._component, self._colours = component, PageColours.of(assets.game)
        self._draw, self._bold = assets.typesetter.draw, has_bold_display(assets.typesetter.fonts)
        self._wording = assets.game.wording
        faces = len(component.dice[0].faces)
        rows = -(-faces // (12 if faces == 12 else _MOST_ACROSS))
        self._across = -(-faces // rows)
        width = (_WIDTH - _GUTTER) / 2 if self._across <= 6 else _WIDTH
        self._pitch = min(width / self._across, 18)
        self._side = self._pitch - 1.6
        self._high = min(self._side * component.size.height / component.size.width, 18)
        several = len(_distinct(component.dice)) > 1
        self._top = _NAME if several or component.dice[0].name else _AIR
        self.block = Size(width, self._top + rows * (self._high + _CAPTION) + _AIR)
        self._pictures = [miniature(face, Box(0, 0, self._side, self._high)) for face in stickers]

    def heading(self) -> list[Node]:
        component, colours = self._component, self._colours
        name, faces = (
            self._wording.name(component.name).replace("_", " "),
            len(component.dice[0].faces),
        )
        title = self._wording.say("dice_guide", name=name[:1].upper() + name[1:])
        advice = self._wording.counted(component.count, "dice_needed", faces=faces)
        top = Box(0, 0, _PAGE.width, 8)
        return [
            *self._draw(title, top, 14, bold=self._bold, colour=colours.heading, font="display"),
            Path(line((0, 7.5), (top.right, 7.5)), stroke=Stroke(colours.heading, 0.35)),
            *self._draw(advice, top.moved(0, 9), 9.5, colour=colours.quiet),
        ]

    def die(self, die: Die) -> list[Node]:
        colours, width = self._colours, self.block.width
        label = f"{die.name}  × {die.count}" if die.name and die.count > 1 else die.name
        if not die.name and die.count < self._component.count:
            label = self._wording.counted(die.count, "dice_like_this")
        nodes = self._draw(label, Box(0, 0.7, width, 5), 10, bold=True, colour=colours.text)
        for place, (face, sticker) in enumerate(zip(die.faces, die.stickers, strict=True)):
            row, column = divmod(place, self._across)
            x, y = column * self._pitch, self._top + row * (self._high + _CAPTION)
            nodes.append(Group(self._pictures[sticker], shift(x, y)))
            under = Box(x, y + self._high + 0.5, self._side, _CAPTION - 1)
            caption = face.strip(":").replace("\\", "/").rpartition("/")[2] if "." in face else face
            nodes += self._draw(caption, under, 7, colour=colours.quiet, align="center")
        return nodes
