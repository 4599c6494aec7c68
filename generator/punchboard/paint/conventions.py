"""What every painter works out in the same way: numbers as text, and what is not worth drawing."""

import math
from collections.abc import Iterable
from itertools import chain

from punchboard.compose.scene import Gradient, Group, Outline, Stroke
from punchboard.define.colours import Colour


def numbers(values: Iterable[float]) -> str:
    """Write numbers to seven figures, without exponents, which a PDF cannot hold."""
    listed = tuple(values)
    return _filled(" ".join(["%.7g"] * len(listed)), listed)


def traced(outline: Outline, move: str, line: str, curve: str, close: str) -> str:
    """An outline in a format's own words. Each of those has a `%.7g` for each of its numbers."""
    words: list[str] = []
    values: list[float] = []
    for contour in outline:
        words += [move, *[line if len(part) == 2 else curve for part in contour.segments]]
        words += [close] * contour.closed
        values += chain(contour.start, *contour.segments)
    return _filled(" ".join(words), tuple(values))


def _filled(pattern: str, values: tuple[float, ...]) -> str:
    text = pattern % values
    if "e" in text or "n" in text:
        return " ".join([_in_full(w) if "e" in w or "n" in w else w for w in text.split(" ")])
    return text


def _in_full(number: str) -> str:
    value = float(number)
    bounded = max(-2e9, min(2e9, value)) if math.isfinite(value) else 0
    return f"{bounded:.10f}".rstrip("0").rstrip(".")


def shows(group: Group) -> bool:
    """Tell whether a group is worth drawing. A viewer may fail on one that is flattened."""
    a, b, c, d, _, _ = group.matrix
    return bool(group.children) and group.opacity > 0 and group.clip != () and a * d != b * c


def inked(stroke: Stroke | None) -> Stroke | None:
    """A PDF would draw a stroke of no width as a hairline, where an SVG draws nothing."""
    return stroke if stroke and stroke.width > 0 and stroke.colour.alpha > 0 else None


def dashes(stroke: Stroke) -> tuple[float, ...]:
    """A dot is given a trace of length, or some viewers give it more and the dots drift."""
    if sum(stroke.dash) <= 0 or min(stroke.dash) < 0:
        return ()
    return tuple(dash or sum(stroke.dash) / 10_000 for dash in stroke.dash)


def filling(fill: Colour | Gradient | None) -> Colour | Gradient | None:
    """A gradient with no room to change is its last colour."""
    if isinstance(fill, Gradient):
        return fill if len(fill.colours) > 1 and fill.start != fill.end else fill.colours[-1]
    return fill if fill and fill.alpha > 0 else None
