"""Small games whose pieces can be told apart in a PDF, and ways to measure what was printed."""

import io
from itertools import combinations

import pdfplumber
from PIL import ImageChops, ImageStat

from punchboard.geometry import POINT

PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
SMALL = "size: 6, colour: black, align: center, valign: middle"


def component(name="cards", count=9, back=False, fill="'#ff0000'", **keys):
    """Its pieces are `<name>/n1` and so on, and say `F<name>1` in front and `B<name>1` behind."""
    rows = ", ".join(f"{{id: n{n}, n: {n}}}" for n in range(1, count + 1))
    lines = [f"{name}:", f"  data: [{rows}]", *(f"  {key}: {value}" for key, value in keys.items())]
    for side, letter, colour in [("front", "F", fill), ("back", "B", "'#00ff00'")][: 1 + back]:
        lines += [
            f"  {side}:",
            f"    - {{shape: rect, fill: {colour}}}",
            f"    - {{text: {letter}{name}$n, {SMALL}}}",
        ]
    return "".join(f"  {line}\n" for line in lines)


def game(*components):
    return "name: Trial\nversion: '0.3'\ncomponents:\n" + "".join(components)


def edges(box):
    return box.x, box.y, box.right, box.bottom


def overlapping(slots):
    return [
        (one, other)
        for one, other in combinations(slots, 2)
        if one.page == other.page
        and min(one.box.right, other.box.right) - max(one.box.x, other.box.x) > 0.02
        and min(one.box.bottom, other.box.bottom) - max(one.box.y, other.box.y) > 0.02
    ]


def painted(pdf, page, colour, dpi=508):
    """The left, top, right and bottom of all that has about this colour."""
    bands = [
        band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) < 100)).convert("1")
        for band, wanted in zip(pdf.image(page, dpi).split(), colour, strict=True)
    ]
    mask = ImageChops.logical_and(ImageChops.logical_and(bands[0], bands[1]), bands[2])
    return tuple(edge * 25.4 / dpi for edge in mask.getbbox())


def ink(picture):
    """The share of full ink that a picture takes."""
    return 1 - sum(ImageStat.Stat(picture).mean) / 765


def strokes(pdf, page):
    """Each straight line that is drawn by itself: left, top, right, bottom, and if it is dashed."""
    with pdfplumber.open(io.BytesIO(pdf.pdf.read_bytes())) as document:
        return [
            (*(line[edge] * POINT for edge in ("x0", "top", "x1", "bottom")), _dashed(line))
            for line in document.pages[page - 1].lines
        ]


def _dashed(line):
    return bool(line["dash"] and line["dash"][0])
