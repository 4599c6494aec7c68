"""Faces as pixels. They are drawn from the PDF painter's own pages, so the two cannot differ."""

import struct
import threading
import zlib
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path as FilePath

import pypdfium2
from PIL import Image, ImageChops

from punchboard.compose.scene import Group, Path, Scene
from punchboard.define.colours import WHITE
from punchboard.geometry import INCH
from punchboard.paint.pdf.document import bare_pdf
from punchboard.processes import available_cores

Pixels = tuple[int, int]

_BATCH = 60  # faces that share one PDF, and so their fonts and decoded art
_PIXELS_WAITING = 10_000_000
_BAND = 256  # rows that are packed at a time, so that a large picture is never copied whole
_PDFIUM = threading.Lock()  # It has one state for the whole process.
_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_LESS_THE_ROW_ABOVE = b"\2"


def render(scene: Scene, pixels: Pixels) -> Image.Image:
    """Render to exactly that many pixels. Outside a trim that is no rectangle they are clear."""
    (image,) = _rendered([(scene, pixels)])
    return image


def scaled_png(scene: Scene, longer_side: int) -> bytes:
    """Return a PNG file that has so many pixels along its longer side."""
    size = scene.size
    scale = longer_side / max(size.width, size.height)
    pixels = max(1, round(size.width * scale)), max(1, round(size.height * scale))
    return png_file(render(scene, pixels), scale * INCH)


def write_pngs(
    jobs: Sequence[tuple[Scene, FilePath, Pixels]],
    dpi: float,
    tick: Callable[[], None] | None = None,
) -> None:
    """Packing a picture takes longer than drawing it, so that is what the cores share."""
    if not jobs:
        return
    largest = max(width * height for _, _, (width, height) in jobs)
    room = min(2 * available_cores(), _PIXELS_WAITING // largest)
    waiting: deque[Future[None]] = deque()

    def finish(leaving: int) -> None:
        while len(waiting) > leaving:
            waiting.popleft().result()
            if tick:
                tick()

    with ThreadPoolExecutor(available_cores()) as pool:
        for start in range(0, len(jobs), _BATCH):
            batch = jobs[start : start + _BATCH]
            images = _rendered([(scene, pixels) for scene, _, pixels in batch])
            for _, file, _ in batch:
                waiting.append(pool.submit(_save, next(images), file, dpi))
                finish(leaving=room)
            images.close()
        finish(leaving=0)


def _save(image: Image.Image, file: FilePath, dpi: float) -> None:
    file.write_bytes(png_file(image, dpi))


def _rendered(faces: Sequence[tuple[Scene, Pixels]]) -> Generator[Image.Image, None, None]:
    dpi = max(pixels[0] / scene.size.width * INCH for scene, pixels in faces)
    content = bare_pdf([_cut_out(scene) for scene, _ in faces], max(1, round(dpi)))
    with _PDFIUM:
        document = pypdfium2.PdfDocument(content)
    try:
        for index, (scene, pixels) in enumerate(faces):
            yield _drawn(document, index, pixels, _fills_its_box(scene))
    finally:
        with _PDFIUM:
            document.close()


def _fills_its_box(scene: Scene) -> bool:
    points = [point for part in scene.trim for point in (part.start, *part.segments)]
    found, corners = (
        {tuple(round(value, 2) for value in point) for point in listed}
        for listed in (points, scene.size.box.corners)
    )
    return found == corners


def _cut_out(scene: Scene) -> Scene:
    if _fills_its_box(scene):
        return scene
    nodes = Path(scene.trim, WHITE), Group(scene.nodes, clip=scene.trim)
    return Scene(scene.size, nodes, scene.trim)


def _drawn(
    document: pypdfium2.PdfDocument, index: int, pixels: Pixels, opaque: bool
) -> Image.Image:
    """The library's own `render` takes a scale, and rounds it up to a pixel too many."""
    raw = pypdfium2.raw
    layout = raw.FPDFBitmap_BGRx if opaque else raw.FPDFBitmap_BGRA
    with _PDFIUM:
        page, bitmap = document[index], pypdfium2.PdfBitmap.new_native(*pixels, layout)
        try:
            bitmap.fill_rect((255, 255, 255, 255 if opaque else 0), 0, 0, *pixels)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
            mode, order = ("RGB", "BGRX") if opaque else ("RGBA", "BGRA")
            return Image.frombytes(mode, pixels, bitmap.buffer, "raw", order, bitmap.stride)
        finally:
            bitmap.close()
            page.close()


def png_file(image: Image.Image, dpi: float) -> bytes:
    """Pack pixels as a PNG file.

    Pillow tries five filters on every row. A card's rows mostly repeat the one above, so that
    filter alone packs them as small, in little over half the time.
    """
    width, height = image.size
    packer, packed, per_metre = zlib.compressobj(1), [], round(dpi * 1000 / INCH)
    for top in range(0, height, _BAND):
        # Cropping gives black above the first row, which is what the filter assumes there.
        band, above = (
            image.crop((0, y, width, y + min(_BAND, height - top))) for y in (top, top - 1)
        )
        changes = memoryview(ImageChops.subtract_modulo(band, above).tobytes())
        stride = len(changes) // band.height
        rows = [changes[start : start + stride] for start in range(0, len(changes), stride)]
        packed.append(packer.compress(_LESS_THE_ROW_ABOVE.join([b"", *rows])))
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", width, height, 8, _COLOUR_TYPES[image.mode]),
        b"pHYs": struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT": b"".join([*packed, packer.flush()]),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(data, zlib.crc32(kind)).to_bytes(4)
