"""Whether a picture may be cropped to fill its place, as a photo may, or must be shown whole."""

import re
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard import cache

if TYPE_CHECKING:
    from PIL import Image

_WIDEST, _TALLEST = 1.95, 0.62  # Width over height. Photos of 16:9 and 2:3 are still cropped.
_SAMPLE = 24  # pixels across
_SVG_START = 20_000  # bytes


def is_shown_whole(file: Path) -> bool:
    """Say whether this is a drawing on a clear or white ground, or is very wide or very tall."""
    try:
        status = file.stat()
        return _judged(file, status.st_size, status.st_mtime_ns)
    except Exception:  # Whatever is wrong with it is reported when it is drawn.
        return False


@lru_cache(maxsize=4096)
def _judged(file: Path, size: int, saved: int) -> bool:
    if file.suffix.lower() == ".svg":
        with file.open("rb") as stream:
            return not _is_scene(stream.read(_SVG_START).decode(errors="replace"))
    from PIL import Image

    with Image.open(file) as image:
        if not _TALLEST <= proportion_of(image) <= _WIDEST:
            return True
        if image.format in ("JPEG", "MPO"):
            return False
    return _has_clear_edge(sampled_pixels(file, size, saved))


def proportion_of(image: "Image.Image") -> float:
    """Return a bitmap's width over its height, as it is meant to be seen."""
    # Asking a PNG for its orientation would decode all of it.
    sideways = "exif" in image.info and image.getexif().get(0x0112, 1) > 4
    return image.height / image.width if sideways else image.width / image.height


def sampled_pixels(file: Path, size: int, saved: int) -> bytes:
    """Return a few pixels from all over a bitmap, as RGBA."""
    from PIL import Image

    name = f"sample 1 {file.absolute()!a} {size} {saved}"
    if (pixels := cache.recall(name)) is None:
        with Image.open(file) as image:
            small = image.resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST)
        cache.keep(name, pixels := small.convert("RGBA").tobytes())
    return pixels


def _has_clear_edge(pixels: bytes) -> bool:
    last = _SAMPLE - 1
    edge = [(x, y) for x in range(_SAMPLE) for y in range(_SAMPLE) if {x, y} & {0, last}]
    places = (4 * (y * _SAMPLE + x) for x, y in edge)
    clear = sum(pixels[at + 3] < 40 or min(pixels[at : at + 3]) > 225 for at in places)
    return clear > 0.7 * len(edge)


def _is_scene(svg: str) -> bool:
    """Say whether an SVG of a usual shape starts by painting its whole ground."""
    view = re.search(r"""viewBox=["'][-\d.]+[ ,]+[-\d.]+[ ,]+([\d.]+)[ ,]+([\d.]+)""", svg)
    view = view or re.search(r"""<svg[^>]*\swidth=["']([\d.]+)[^>]*\sheight=["']([\d.]+)""", svg)
    first = re.search(
        r"<(rect|path|circle|ellipse|polygon|image)\b[^>]*>", svg.split("</defs>")[-1]
    )
    if not view or not first or first[1] != "rect" or re.search(r"fill\W+none", first[0]):
        return False
    sides = dict(re.findall(r"""\s(width|height)=["']([\d.]+%?)""", first[0]))
    whole = sides.get("width") in ("100%", view[1]) and sides.get("height") in ("100%", view[2])
    return whole and _TALLEST <= float(view[1]) / float(view[2]) <= _WIDEST
