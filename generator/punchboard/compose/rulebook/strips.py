"""Strips: the slices of a column between which a page may break."""

from collections.abc import Sequence

from msgspec import Struct, structs

from punchboard.compose.scene import Group, Node
from punchboard.geometry import shift
from punchboard.problems import Origin


class Strip(Struct, frozen=True):
    """A slice of a column, such as one line. Its top is at y = 0, with `gap` of space above."""

    height: float
    nodes: tuple[Node, ...]
    at: Origin
    gap: float = 0
    keep: bool = False
    """Whether it stays with the next, wherever a column can hold both."""
    opens: bool = False
    """Whether a section starts with it, which makes it the best place for a break."""
    head: "Strip | None" = None
    """What is repeated above it if it opens a column."""


class ColumnSpan(Struct, frozen=True):
    """The stretch of a column's width that a passage is set in."""

    x: float
    width: float


def lowered(nodes: Sequence[Node], by: float) -> tuple[Node, ...]:
    return (Group(tuple(nodes), shift(0, by)),) if by and nodes else tuple(nodes)


def height_of(strips: Sequence[Strip]) -> float:
    return sum([strip.gap + strip.height for strip in strips]) - (strips[0].gap if strips else 0)


def joined(strips: Sequence[Strip]) -> Strip:
    """Return the strips as one that cannot be broken."""
    nodes: list[Node] = []
    y = -strips[0].gap
    for strip in strips:
        nodes += lowered(strip.nodes, y + strip.gap)
        y += strip.gap + strip.height
    return Strip(y, tuple(nodes), strips[0].at, strips[0].gap, strips[-1].keep)


def spaced(strips: Sequence[Strip], gap: float) -> list[Strip]:
    """Return the strips with exactly this much space above the first."""
    return [*[structs.replace(strip, gap=gap) for strip in strips[:1]], *strips[1:]]


def kept(strips: Sequence[Strip]) -> list[Strip]:
    """Return the strips marked to stay together, and with whatever follows them."""
    return [structs.replace(strip, keep=True) for strip in strips]


def unwidowed(strips: Sequence[Strip]) -> list[Strip]:
    """Return the strips marked so that neither the first nor the last is alone in a column."""
    held = {0, len(strips) - 2} - {len(strips) - 1}
    return [structs.replace(s, keep=True) if n in held else s for n, s in enumerate(strips)]
