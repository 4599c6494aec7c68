"""A user's art file as something to place: paths if it is flat vector art, else a bitmap."""

import hashlib
import io
import os
import re
import time
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct, structs

from punchboard import cache, limits
from punchboard.compose.art.rasters import raster_format, upright_size
from punchboard.compose.file_cache import FileCache
from punchboard.compose.scene import Bitmap, Node
from punchboard.geometry import Size
from punchboard.problems import Invalid

_WORTH_REMEMBERING = 500_000  # bytes
_SETTLED = 2  # seconds: the coarsest clock that a file system keeps
_SVG_PIXELS = 10_000


class MissingObjectError(Invalid):
    """An SVG file has no object of the name that was asked for, so a placeholder is printed."""


class Drawing(Struct, frozen=True):
    """Flat vector art. Its nodes lie between the origin and `size`."""

    size: Size
    nodes: tuple[Node, ...]
    digest: str


def find_object(
    name: str, find_file: Callable[[str], Path | None], files: FileCache
) -> Bitmap | Drawing | None:
    """Return the object that a name such as `icons.svg#wood` means, if that file exists."""
    match = re.fullmatch(r"(?is)(.+\.svg)#\s*(\S.*)", name)
    file = find_file(match[1]) if match else None
    return files.load(_load_object, file, match[2]) if match and file else None


def _load_object(file: Path, wanted: str) -> Bitmap | Drawing:
    # Its digest is of the object alone, so that editing another one reprints nothing.
    content = read_art(file, wanted)
    art = _vector(file, content, art_digest(content))
    return structs.replace(art, svg_object=wanted) if isinstance(art, Bitmap) else art


def load_art(file: Path) -> Bitmap | Drawing:
    try:
        stamp = _stamp(file)
    except OSError as failure:
        raise _unopened(file, failure) from None
    if stamp and (known := cache.recall(stamp)):
        digest, width, height = known.decode().split()
        return Bitmap(file, digest, int(width), int(height))
    content = read_art(file)
    digest = art_digest(content)
    if not raster_format(content[:16]) and _looks_like_svg(file, content):
        return _vector(file, content, digest)
    size = upright_size(io.BytesIO(content), file.name)
    if stamp:
        cache.keep(stamp, f"{digest} {size[0]} {size[1]}".encode())
    return Bitmap(file, digest, *size)


def read_art(file: Path, svg_object: str | None = None) -> bytes:
    if svg_object:
        from punchboard.compose.art.svg_objects import object_svg

        return object_svg(read_art(file), file.name, svg_object)
    try:
        if not file.is_file():
            raise Invalid(f"{file.name} is missing, or is not a file.", "unreadable")
        if file.stat().st_size > limits.ART_BYTES:
            most = limits.ART_BYTES // 1_000_000
            raise Invalid(f"{file.name} is over {most} MB. Save a smaller copy.", "limit")
        return file.read_bytes()
    except OSError as failure:
        raise _unopened(file, failure) from None


def art_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def _unopened(file: Path, failure: OSError) -> Invalid:
    return Invalid(f"{file.name} cannot be opened: {failure.strerror}.", "unreadable")


def _stamp(file: Path) -> str | None:
    """Return a cache key that changes with each save, so that a large photo is hashed only once."""
    status = file.stat()
    touched = max(status.st_mtime, status.st_ctime)
    if status.st_size < _WORTH_REMEMBERING or time.time() - touched < _SETTLED:
        return None
    marks = (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
    return f"header 1 {os.fsencode(file.absolute())!r} {marks}"


def _looks_like_svg(file: Path, content: bytes) -> bool:
    return file.suffix.lower() == ".svg" or b"<svg" in content[:2000]


def _vector(file: Path, content: bytes, digest: str) -> Bitmap | Drawing:
    from punchboard.compose.art.svg_art import flat_nodes
    from punchboard.compose.art.svg_document import read_svg

    document = read_svg(content, file.name)
    nodes, size = flat_nodes(document), document.size
    if nodes is not None:
        return Drawing(size, nodes, digest)
    # It has no pixels of its own: these give its proportions, and are never too few to print.
    scale = _SVG_PIXELS / max(size.width, size.height)
    width, height = (max(1, round(side * scale)) for side in (size.width, size.height))
    return Bitmap(file, digest, width, height, "svg")
