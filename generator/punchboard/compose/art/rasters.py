"""Opens image files by what they hold, whatever they are called."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import IO, TYPE_CHECKING

from punchboard import limits
from punchboard.problems import Invalid

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

_FORMATS = {
    rb"\xff\xd8\xff": "Jpeg",
    rb"\x89PNG": "Png",
    rb"RIFF....WEBP": "WebP",
    rb"GIF8[79]a": "Gif",
    rb"BM": "Bmp",
    rb"II[*+]\0|MM\0[*+]": "Tiff",
}
_ORIENTATION = 0x0112


def raster_format(start: bytes) -> str | None:
    return next((name for magic, name in _FORMATS.items() if re.match(magic, start, re.S)), None)


@contextmanager
def decoding(name: str) -> Iterator[None]:
    """Whatever a decoder raises inside becomes one plain message."""
    try:
        yield
    except Invalid:
        raise
    except Exception as failure:  # Pillow's readers raise a dozen kinds on damaged files.
        if type(failure).__name__ == "DecompressionBombError":
            raise _too_large(name) from None
        message = f"{name} is damaged or incomplete. Save or download it again."
        raise Invalid(message, "unreadable") from None


def open_raster(stream: IO[bytes], name: str) -> "ImageFile":
    kind = raster_format(stream.read(16))
    if kind is None:
        message = f"{name} is not a kind of image that can be printed. Save it as JPEG, PNG or SVG."
        raise Invalid(message, "unreadable")
    stream.seek(0)
    # `Image.open` would import every reader, and apply a pixel limit other than ours.
    reader = getattr(import_module(f"PIL.{kind}ImagePlugin"), f"{kind}ImageFile")
    with decoding(name):
        image: ImageFile = reader(stream)
    if image.width * image.height > limits.IMAGE_PIXELS:
        raise _too_large(name)
    return image


def _too_large(name: str) -> Invalid:
    most = limits.IMAGE_PIXELS // 1_000_000
    return Invalid(f"{name} has over {most} million pixels. Save a smaller copy.", "limit")


def orientation(image: "ImageFile") -> int:
    """Return EXIF's code for how a freshly opened photo lies: 1 is upright, 5 to 8 are sideways."""
    # Pillow turns a TIFF itself, and its `getexif` decodes a whole PNG.
    if image.format == "TIFF" or not image.info.get("exif"):
        return 1
    from PIL.Image import Exif

    tags = Exif()
    try:
        tags.load(image.info["exif"])
        code = tags.get(_ORIENTATION)
    except Exception:  # A camera's notes are often damaged where its picture is not.
        return 1
    return code if isinstance(code, int) and 1 <= code <= 8 else 1


def upright_size(stream: IO[bytes], name: str) -> tuple[int, int]:
    """Return an image's size in pixels once it is turned upright.

    A file that is cut short is refused. For JPEG, PNG and WebP, that needs no decoding.
    """
    with warnings.catch_warnings(action="ignore"), decoding(name):
        image = open_raster(stream, name)
        width, height = image.size
        scan = stream.tell()
        sideways = orientation(image) >= 5
        if image.format == "PNG":
            image.verify()
        elif image.format == "JPEG":
            stream.seek(scan)
            if b"\xff\xd9" not in stream.read():
                image.load()
        elif image.format != "WEBP":  # That one is checked as it is opened.
            image.load()
    return (height, width) if sideways else (width, height)
