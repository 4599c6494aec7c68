"""The bitmaps of some scenes, each made ready once, at the largest size that it is printed."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct, msgpack

from punchboard import cache, limits
from punchboard.compose.art.files import art_digest, read_art
from punchboard.compose.scene import Bitmap, Group, Image, Node, Scene
from punchboard.geometry import INCH
from punchboard.paint.conventions import shows
from punchboard.problems import Origin, located
from punchboard.processes import available_cores

_FAR_ABOVE = 2.1  # times the print resolution: art made for 600 dpi is left as it is
_PIXELS_AT_ONCE = 30_000_000  # being decoded, over all cores
_SVG_PIXELS = limits.IMAGE_PIXELS // 4  # Each filter and mask takes a further copy.
_RECIPE = 1  # Raise this when the same art would come out differently.


class PreparedBitmap(Struct, frozen=True):
    """An upright JPEG or PNG file in 8-bit sRGB or grey."""

    file: bytes
    width: int
    height: int
    grey: bool = False
    mask: bytes = b""
    """Its opacity as a grey PNG, if that was asked for apart and it has any."""


@contextmanager
def prepared_bitmaps(
    scenes: Sequence[Scene], dpi: float, masks_apart: bool = False
) -> Iterator[Callable[[Bitmap], PreparedBitmap]]:
    """Looks up each bitmap's picture. Those to be scaled down are made meanwhile on all cores."""
    measured = _BitmapSizes()
    for scene in scenes:
        measured.visit(scene.nodes, dpi / INCH)
    sizes = {digest: _size(*found) for digest, found in measured.shares.items()}
    slow = [
        bitmap
        for bitmap, _ in measured.shares.values()
        if sizes[bitmap.digest] != (bitmap.width, bitmap.height) or not _is_named_jpeg(bitmap)
    ]

    def prepare(bitmap: Bitmap) -> PreparedBitmap:
        with located(Origin(str(bitmap.file))):
            return _picture(bitmap, sizes[bitmap.digest], masks_apart)

    if len(slow) < 2:
        yield prepare
        return
    from concurrent.futures import ThreadPoolExecutor

    heaviest = max(_decoded(bitmap, sizes[bitmap.digest]) for bitmap in slow)
    pool = ThreadPoolExecutor(max(1, min(available_cores(), _PIXELS_AT_ONCE // heaviest)))
    try:
        coming = {bitmap.digest: pool.submit(prepare, bitmap) for bitmap in slow}
        yield lambda b: coming[b.digest].result() if b.digest in coming else prepare(b)
    finally:
        pool.shutdown(cancel_futures=True)


def _decoded(bitmap: Bitmap, size: tuple[int, int]) -> int:
    """About how many pixels are in memory while it is made. A JPEG shrinks as it is read."""
    whole = 0 if bitmap.kind == "svg" else bitmap.width * bitmap.height
    return max(size[0] * size[1], whole // 4 if _is_named_jpeg(bitmap) else whole)


def _is_named_jpeg(bitmap: Bitmap) -> bool:
    return bitmap.file.suffix.lower() in (".jpg", ".jpeg")


class _BitmapSizes:
    """Finds what share of its width and height in pixels each bitmap needs."""

    def __init__(self) -> None:
        self.shares: dict[str, tuple[Bitmap, float]] = {}
        self._scales: dict[str, float] = {}

    def visit(self, nodes: Sequence[Node], scale: float) -> None:
        for node in nodes:
            if isinstance(node, Group):
                self._enter(node, scale)
            elif isinstance(node, Image):
                bitmap, box = node.bitmap, node.box
                share = scale * max(box.width / bitmap.width, box.height / bitmap.height)
                if bitmap.digest not in self.shares or share > self.shares[bitmap.digest][1]:
                    self.shares[bitmap.digest] = bitmap, share

    def _enter(self, group: Group, scale: float) -> None:
        a, b, c, d, _, _ = group.matrix
        scale *= max(math.hypot(a, b), math.hypot(c, d))
        if shows(group) and scale > self._scales.get(group.name, -1):
            if group.name:
                self._scales[group.name] = scale
            self.visit(group.children, scale)


def _size(bitmap: Bitmap, share: float) -> tuple[int, int]:
    if bitmap.kind == "svg":
        # Its edges are sharp, and show their pixels sooner than a photo's do.
        share = min(2 * share, math.sqrt(_SVG_PIXELS / (bitmap.width * bitmap.height)))
    elif share * _FAR_ABOVE >= 1:
        return bitmap.width, bitmap.height
    width, height = (math.ceil(side * share - 1e-3) for side in (bitmap.width, bitmap.height))
    return max(1, width), max(1, height)


def _picture(bitmap: Bitmap, size: tuple[int, int], masks_apart: bool) -> PreparedBitmap:
    from punchboard.paint.art import resample

    name = f"picture {_RECIPE} {bitmap.digest} {size} {masks_apart}"
    if kept := cache.recall(name):
        return msgpack.decode(kept, type=PreparedBitmap)
    content = read_art(bitmap.file, bitmap.svg_object)
    if whole := resample.as_it_is(content, bitmap, size):
        return PreparedBitmap(whole[0], *size, grey=whole[1])
    file, grey, mask = resample.resampled(content, bitmap, size, masks_apart)
    picture = PreparedBitmap(file, *size, grey, mask)
    # The file may have been saved again since the piece was composed.
    if bitmap.digest.startswith(art_digest(content)):
        cache.keep(name, msgpack.encode(picture))
    return picture
