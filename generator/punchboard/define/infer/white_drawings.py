"""Whether a picture is white on a clear ground, as art that is made for a dark card is."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from punchboard.define.infer.picture_fit import sampled_pixels

_SVG_BYTES = 2_000_000
_NEARLY_ALL = 0.9
_STYLE_LENGTH = 20_000
_SHAPES = ("path", "rect", "circle", "ellipse", "polygon", "polyline")
_WHITE = re.compile(r"white|#[ef]{3}|#([ef][\da-f]){3}|rgb\((2[3-5]\d,? ?){3}\)", re.IGNORECASE)


def is_white_drawing(file: Path) -> bool:
    try:
        status = file.stat()
        return _judged(file, status.st_size, status.st_mtime_ns)
    except Exception:  # Whatever is wrong with it is reported when it is drawn.
        return False


@lru_cache(maxsize=4096)
def _judged(file: Path, size: int, saved: int) -> bool:
    if file.suffix.lower() in (".jpg", ".jpeg"):
        return False
    if file.suffix.lower() == ".svg":
        return size < _SVG_BYTES and _is_white_svg(file.read_text("utf-8", "replace"))
    pixels = sampled_pixels(file, size, saved)
    places = range(0, len(pixels), 4)
    inked = [pixels[at : at + 3] for at in places if pixels[at + 3] > 128]
    return 0 < len(inked) < 0.9 * len(places) and all(min(pixel) > 215 for pixel in inked)


def _is_white_svg(svg: str) -> bool:
    if "<image" in svg or "<!ENTITY" in svg:
        return False
    root = fromstring(svg)
    sheet = " ".join(one.text or "" for one in root.iterfind(".//{*}style"))[:_STYLE_LENGTH]
    rules = (rule.partition("{") for rule in sheet.split("}"))
    by_class = {name: body for names, _, body in rules for name in re.findall(r"\.([\w-]+)", names)}
    paints = list(_paints(root, {"fill": "black", "stroke": "none"}, by_class))
    white = sum(weight for colour, weight in paints if _WHITE.fullmatch(colour))
    # What is painted first may be a dark ground of the drawing's own.
    grounded = not paints or not _WHITE.fullmatch(paints[0][0])
    return not grounded and white > _NEARLY_ALL * sum(weight for _, weight in paints)


def _paints(
    element: Element, outer: Mapping[str, str], by_class: Mapping[str, str]
) -> Iterator[tuple[str, int]]:
    """Yield each fill and stroke of each shape, with how much detail the shape has."""
    classes = (by_class.get(name, "") for name in element.get("class", "").split())
    style = ";".join([*classes, element.get("style", "")])
    paint = {name: element.get(name, inherited) for name, inherited in outer.items()}
    paint |= dict(re.findall(r"(fill|stroke) ?: ?([^;]*[^;\s])", style))
    tag = element.tag.rpartition("}")[2]
    if tag in _SHAPES:
        detail = len(element.get("d") or element.get("points") or "") + 1
        yield from ((one, detail) for one in paint.values() if one != "none")
    elif tag in ("svg", "g", "a", "switch"):
        for child in element:
            yield from _paints(child, paint, by_class)
