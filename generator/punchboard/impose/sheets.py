"""The plan of a print before anything is drawn: which face lies where, on which sheet."""

from typing import Literal

from msgspec import Struct

from punchboard.compose.measures import around, common
from punchboard.compose.scene import Scene
from punchboard.define.game import Component
from punchboard.define.spec import Stock
from punchboard.geometry import Box, Matrix, Size, shift, then, turn

Axis = Literal["vertical", "horizontal"]
"""The line through a sheet's middle about which it is turned over or folded."""

TrimShape = Literal["rect", "hex", "triangle", "other"]
"""What a trim is, as far as packing cares: the first three can share their cuts."""


class Cutout(Struct, frozen=True):
    """One thing to cut out. `back` goes behind it."""

    component: str
    piece: str
    face: Literal["front", "back"]
    scene: Scene
    back: Scene | None = None

    @property
    def reverse(self) -> "Cutout | None":
        """Its back as a cutout of its own, if it has one."""
        return Cutout(self.component, self.piece, "back", self.back) if self.back else None


class Batch(Struct, frozen=True):
    """All that one component puts on sheets, in order."""

    component: Component
    size: Size
    figure: TrimShape
    items: tuple[Cutout, ...]

    @property
    def has_backs(self) -> bool:
        return any(item.back for item in self.items)


class Placed(Struct, frozen=True):
    """An item's whole trim box on the page. Of a split piece, only `window` is printed."""

    item: Cutout
    box: Box
    rotate: int = 0
    window: Box | None = None

    @property
    def visible(self) -> Box:
        return common(self.box, self.window) if self.window else self.box

    def moved(self, dx: float, dy: float) -> "Placed":
        window = self.window and self.window.moved(dx, dy)
        return Placed(self.item, self.box.moved(dx, dy), self.rotate, window)


class PieceBlock(Struct, frozen=True):
    """Pieces of one size that lie together."""

    figure: TrimShape
    placed: tuple[Placed, ...]
    bleed: float = 0

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([placed.item.component for placed in self.placed]))

    @property
    def box(self) -> Box:
        """The box around its pieces, with their bleed."""
        return around([placed.visible for placed in self.placed]).grown(self.bleed)

    def moved(self, dx: float, dy: float) -> "PieceBlock":
        return PieceBlock(self.figure, tuple(one.moved(dx, dy) for one in self.placed), self.bleed)


class Part(Struct, frozen=True):
    """`box` is in the face's own coordinates, and `rotate` turns it to fit its sheet."""

    number: int
    box: Box
    rotate: int


class SheetPart(Struct, frozen=True):
    """The one part of a split piece that a sheet carries."""

    name: str
    """Of its component, or the id of its piece where the component has several."""
    number: int
    parts: tuple[Part, ...]
    matrix: Matrix
    """Takes the face's own coordinates to the sheet's."""


class Sheet(Struct, frozen=True, kw_only=True):
    stock: Stock
    paper: Size
    blocks: tuple[PieceBlock, ...]
    fold: Axis | None = None
    labels: str = ""
    """The name of its label stock."""
    reserved: Box | None = None
    """The area that its labels cover, where no mark may go."""
    part: SheetPart | None = None


def placement(size: Size, box: Box, rotate: int) -> Matrix:
    """The transform that turns a face clockwise and centres it on a box."""
    if not rotate:
        return shift(box.x + (box.width - size.width) / 2, box.y + (box.height - size.height) / 2)
    x, y = box.centre
    return then(shift(x - size.width / 2, y - size.height / 2), turn(rotate, (x, y)))
