"""Drawn pages, which are what the painters are given."""

from typing import Literal

from msgspec import Struct

from punchboard.compose.scene import Node, Outline, Scene
from punchboard.define.editions.wording import Wording
from punchboard.define.spec import Stock
from punchboard.define.units import named_sizes, parse_size
from punchboard.geometry import Box, Size


class Slot(Struct, frozen=True):
    """Where one face lies: its trim box on the page, after turning it clockwise by `rotate`."""

    piece: str
    face: Literal["front", "back"]
    box: Box
    rotate: int = 0


class SheetSide(Struct, frozen=True, kw_only=True):
    """One side of a sheet, drawn but for what depends on its page number."""

    paper: Size
    stock: Stock
    side: Literal["front", "back"] = "front"
    nodes: tuple[Node, ...] = ()
    used: Box | None = None
    """What the margins surround. A blank page has none."""
    bare: bool = False
    """Whether its margins go without the legend and the ruler, as a sell sheet's do."""
    names: tuple[str, ...] = ()
    caption: str = ""
    labels: str = ""
    folded: bool = False
    """Whether the whole sheet is folded in two, to bring backs behind fronts."""
    crop_marks: tuple[Box, ...] = ()
    """Each is a line: a box with no width or no height."""
    slots: tuple[Slot, ...] = ()
    cuts: Outline = ()
    folds: Outline = ()


class Page(Struct, frozen=True, kw_only=True):
    scene: Scene
    """All that is printed, marks and margin included, at the paper's size."""
    side: Literal["front", "back"]
    stock: Stock
    slots: tuple[Slot, ...] = ()
    bookmarks: tuple[str, ...] = ()
    """The names of whatever starts on this page."""
    cuts: Outline = ()
    folds: Outline = ()


def labels_name(side: SheetSide, wording: Wording) -> str:
    """Say which ready-cut labels a side is printed on, if any."""
    return side.labels and wording.say("labels", name=side.labels.removesuffix(" labels"))


def paper_name(size: Size) -> str:
    """Return a paper's usual name, such as A4, or else its measures."""
    names = (name for name in named_sizes("papers") if parse_size(name, "papers") == size)
    return next(map(str.title, names), str(size))
