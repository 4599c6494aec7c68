"""The small languages inside SVG attributes. Each raises ValueError for what it does not know."""

import math
import re
from collections.abc import Callable

from punchboard.compose.path_data import NUMBER
from punchboard.define.colours import CLEAR, Colour
from punchboard.geometry import IDENTITY, Box, Matrix, Size, onto, shift, then, turn

_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
_TRANSFORMS: dict[tuple[str, int], Callable[..., Matrix]] = {
    ("matrix", 6): lambda a, b, c, d, e, f: (a, b, c, d, e, f),
    ("translate", 1): lambda x: shift(x, 0),
    ("translate", 2): shift,
    ("scale", 1): lambda by: (by, 0, 0, by, 0, 0),
    ("scale", 2): lambda x, y: (x, 0, 0, y, 0, 0),
    ("rotate", 1): lambda degrees: turn(degrees, (0, 0)),
    ("rotate", 3): lambda degrees, x, y: turn(degrees, (x, y)),
    ("skewX", 1): lambda degrees: (1, 0, math.tan(math.radians(degrees)), 1, 0, 0),
    ("skewY", 1): lambda degrees: (1, math.tan(math.radians(degrees)), 0, 1, 0, 0),
}


def numbers(text: str) -> list[float]:
    found = [float(number) for number in re.findall(NUMBER, text)]
    if re.sub(NUMBER, "", text).strip(" \t\r\n,") or any(abs(value) > 1e9 for value in found):
        raise ValueError(text)
    return found


def length(text: str, whole: float | None = None) -> float:
    """Return a length in CSS pixels. A percentage is taken of `whole`."""
    text = text.strip()
    unit = text[len(text.rstrip("%abcdefghijklmnopqrstuvwxyz")) :]
    (value,) = numbers(text.removesuffix(unit))
    if unit == "%" and whole is not None:
        return value * whole / 100
    if unit not in _PIXELS:
        raise ValueError(text)
    return value * _PIXELS[unit]


def share(text: str) -> float:
    """Return an opacity from 0 to 1, written as a number or a percentage."""
    return min(1, max(0, length(text, 1)))


def colour(text: str) -> Colour:
    text = text.strip().lower()
    if text in ("none", "transparent"):
        return CLEAR
    if match := re.fullmatch(r"rgba\((\d+,\s*\d+,\s*\d+),([^,]+)\)", text):
        opaque = colour(f"rgb({match[1]})")
        return Colour(opaque.red, opaque.green, opaque.blue, share(match[2]))
    from PIL import ImageColor

    red, green, blue, alpha = (min(part, 255) for part in (*ImageColor.getrgb(text), 255)[:4])
    return Colour(red, green, blue, alpha / 255)


def transform(text: str) -> Matrix:
    matrix = IDENTITY
    *steps, rest = text.split(")")
    if rest.strip():
        raise ValueError(text)
    for step in steps:
        name, _, listed = step.partition("(")
        values = numbers(listed)
        make = _TRANSFORMS.get((name.strip(" \t\r\n,"), len(values)))
        if make is None:
            raise ValueError(text)
        matrix = then(make(*values), matrix)
    if not all(abs(value) < 1e9 for value in matrix):
        raise ValueError(text)
    return matrix


def view_box(text: str) -> Box:
    x, y, width, height = numbers(text)
    if min(width, height) < 1e-6:
        raise ValueError(text)
    return Box(x, y, width, height)


def viewed(view: Box, size: Size, aspect: str) -> Matrix:
    """Return the transform that lays a `viewBox` over that size, as `preserveAspectRatio` asks."""
    if aspect.strip() == "none":
        return onto(view, size.box)
    match = re.fullmatch(r"x(Min|Mid|Max)Y(Min|Mid|Max)\s*(meet|slice)?", aspect.strip())
    if not match:
        raise ValueError(aspect)
    choose = max if match[3] == "slice" else min
    scale = choose(size.width / view.width, size.height / view.height)
    width, height = view.width * scale, view.height * scale
    across, down = (("Min", "Mid", "Max").index(match[axis]) / 2 for axis in (1, 2))
    x, y = (size.width - width) * across, (size.height - height) * down
    return onto(view, Box(x, y, width, height))


def declarations(text: str) -> dict[str, str]:
    """Return the properties in a `style` attribute."""
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {name.strip(): value.strip() for name, colon, value in pairs if colon}
