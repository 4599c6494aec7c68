"""Lengths and sizes as people write them, to millimetres."""

import re
from functools import cache, lru_cache

from punchboard import limits
from punchboard.bundled import bundled
from punchboard.define.yaml.nodes import read_yaml
from punchboard.define.yaml.reader import read
from punchboard.geometry import INCH, POINT, Size
from punchboard.names import key, suggest
from punchboard.problems import Invalid, quoted

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_AMOUNT = r"([+-]?(?:\d+[.,]?\d*|\.\d+))\s*(mm|cm|in|\"|pt|%)?"
_LENGTH = re.compile(_AMOUNT)
_SIZE = re.compile(rf"{_AMOUNT}(?:\s*[x×*]\s*{_AMOUNT})?")


@lru_cache(maxsize=4096)
def parse_length(text: str, whole: float | None = None, unit: str = "mm") -> float:
    """Read `5`, `0.2in` or `12pt` as millimetres; also `50%`, if there is a `whole`."""
    match = _LENGTH.fullmatch(text.strip().lower().replace("−", "-")[:100])
    if not match or (match[2] == "%" and whole is None):
        raise Invalid(f"{quoted(text)} is not a length. Write one such as 5, 5mm, 0.2in or 12pt.")
    scale = (whole or 0) / 100 if match[2] == "%" else _UNITS[match[2] or unit]
    length = float(match[1].replace(",", ".")) * scale
    if abs(length) > limits.LENGTH_MM:
        message = f"{quoted(text)} is past the limit of {limits.LENGTH_MM:,} mm. Make it smaller."
        raise Invalid(message, "limit")
    return length


@cache
def named_sizes(collection: str) -> dict[str, str]:
    """Return the bundled `sizes` of pieces, or `papers`, by name."""
    name = f"{collection}.yaml"
    return read(read_yaml(bundled("layouts", "sheets", name), name), dict[str, str])


def parse_size(text: str, collection: str = "sizes") -> Size:
    """Read `poker`, `poker landscape`, `63.5x88.9`, `2.5x3.5in`, or one length for both sides."""
    typed, turn = re.subn(r"[\s-]+landscape$", "", text.strip().lower()[:100])
    typed = typed.removesuffix(" portrait")
    if not re.match(r"[\d.+-]", typed):
        names = {key(name): size for name, size in named_sizes(collection).items()}
        if key(typed) not in names:
            advice = suggest(typed, named_sizes(collection))
            raise Invalid(f"{quoted(text)} is not a size. {advice} Or write one as 63.5x88.9.")
        typed = names[key(typed)]
    if not (match := _SIZE.fullmatch(typed)):
        raise Invalid(f"{quoted(text)} is not a size. Write one as 63.5x88.9 or 2.5x3.5in.")
    width = parse_length(match[1] + (match[2] or match[4] or ""))
    height = parse_length(match[3] + (match[4] or match[2] or "")) if match[3] else width
    if min(width, height) < 1:
        raise Invalid(f"{quoted(text)} is under 1 mm. For inches, write it as 2.5x3.5in.")
    size = Size(round(width, 4), round(height, 4))
    return size.turned if turn and height > width else size


def parse_grid(text: str) -> tuple[int, int]:
    """Read `5x4` as columns and rows."""
    match = re.fullmatch(r"(\d{1,9})\s*[x×*]\s*(\d{1,9})", text.strip().lower())
    if not match or not int(match[1]) * int(match[2]):
        raise Invalid(f"{quoted(text)} is not a grid. Write columns x rows, such as 5x4.")
    if int(match[1]) * int(match[2]) > limits.REPEATS:
        raise Invalid(f"A grid can have {limits.REPEATS:,} spaces. Make this smaller.", "limit")
    return int(match[1]), int(match[2])
