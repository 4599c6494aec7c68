"""What a PDF's pages refer to by name. Each thing is stored once, however often it is used."""

import math
import re
import struct
from collections.abc import Callable, Hashable
from itertools import pairwise

from punchboard.compose.scene import Bitmap, Gradient
from punchboard.compose.typeset.typeface import Typeface
from punchboard.define.colours import Colour
from punchboard.geometry import Box
from punchboard.paint.art.bitmaps import PreparedBitmap
from punchboard.paint.conventions import numbers
from punchboard.paint.pdf.fonts import EmbeddedFont
from punchboard.paint.pdf.objects import PdfObject, array, dictionary, stream

_KINDS = {"F": "Font", "G": "ExtGState", "S": "Shading", "X": "XObject"}
_NAME = re.compile(r"/([FGSX]\d+)")
TRANSPARENCY = "<< /S /Transparency /CS /DeviceRGB >>"


class Resources:
    def __init__(self, document: PdfObject, picture_of: Callable[[Bitmap], PreparedBitmap]) -> None:
        self.has_transparency = False
        self._document = document
        self._picture_of = picture_of
        self._names: dict[Hashable, str] = {}
        self._references: dict[str, PdfObject] = {}
        self._fonts: dict[Typeface, EmbeddedFont] = {}
        self._waiting: dict[Hashable, tuple[EmbeddedFont, PdfObject]] = {}

    def used_by(self, content: str) -> PdfObject:
        """List only what this page or form names, so that a page split off stays small."""
        kinds: dict[str, dict[str, PdfObject]] = {}
        for name in sorted(set(_NAME.findall(content))):
            kinds.setdefault(_KINDS[name[0]], {})[name] = self._references[name]
        return dictionary(**{kind: dictionary(**named) for kind, named in kinds.items()})

    def font(self, typeface: Typeface) -> EmbeddedFont:
        if typeface not in self._fonts:
            key = typeface.file, typeface.index, *sorted(typeface.axes.items())
            if key not in self._waiting:
                blank = dictionary()
                self._waiting[key] = EmbeddedFont(typeface, self._add("F", blank)), blank
            self._fonts[typeface] = self._waiting[key][0]
        return self._fonts[typeface]

    def embed_fonts(self) -> None:
        for font, blank in self._waiting.values():
            blank.dict.update(font.embedded(self._document).dict)

    def opacity(self, alpha: float) -> str:
        self.has_transparency = True
        alpha = round(alpha, 4)
        return self._once("G", alpha, lambda: dictionary(ca=alpha, CA=alpha))

    def shading(self, gradient: Gradient) -> str:
        return self._once("S", gradient, lambda: _shading(gradient))

    def image(self, bitmap: Bitmap) -> str:
        return self._once("X", ("image", bitmap.digest), lambda: self._image(bitmap))

    def form(self, content: str, box: Box, as_one: bool) -> str:
        """`as_one` lets it fade as a whole, so that its parts do not show through each other."""

        def make() -> PdfObject:
            return stream(
                content.encode(),
                Type="/XObject",
                Subtype="/Form",
                BBox=f"[{numbers((box.x, box.y, box.right, box.bottom))}]",
                Resources=self.used_by(content),
                Group=TRANSPARENCY if as_one else None,
            )

        return self._once("X", (content, as_one), make)

    def _image(self, bitmap: Bitmap) -> PdfObject:
        picture = self._picture_of(bitmap)
        self.has_transparency |= bool(picture.mask)
        mask = _samples(picture.mask, picture, grey=True) if picture.mask else None
        return _samples(picture.file, picture, picture.grey, SMask=mask)

    def _once(self, kind: str, key: Hashable, make: Callable[[], PdfObject]) -> str:
        if key not in self._names:
            self._names[key] = self._add(kind, make())
        return self._names[key]

    def _add(self, kind: str, thing: PdfObject) -> str:
        name = f"{kind}{len(self._references)}"
        self._references[name] = self._document.Reference(thing)
        return f"/{name}"


def channels(colour: Colour) -> str:
    return f"{colour.red / 255:.4g} {colour.green / 255:.4g} {colour.blue / 255:.4g}"


def _shading(gradient: Gradient) -> PdfObject:
    steps = [
        f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{channels(a)}] /C1 [{channels(b)}] >>"
        for a, b in pairwise(gradient.colours)
    ]
    blend = dictionary(
        FunctionType=3,
        Domain="[0 1]",
        Functions=array(*steps),
        Bounds=f"[{numbers(step / len(steps) for step in range(1, len(steps)))}]",
        Encode=f"[{'0 1 ' * len(steps)}]",
    )
    start, end = gradient.start, gradient.end
    places = (*start, 0, *start, math.dist(start, end)) if gradient.radial else (*start, *end)
    return dictionary(
        ShadingType=3 if gradient.radial else 2,
        ColorSpace="/DeviceRGB",
        Coords=f"[{numbers(places)}]",
        Function=blend if len(steps) > 1 else steps[0],
        Extend="[true true]",
    )


def _samples(file: bytes, picture: PreparedBitmap, grey: bool, **entries: object) -> PdfObject:
    """A PDF can hold a JPEG whole, and a PNG's rows as they are packed."""
    if file.startswith(b"\x89PNG"):
        packing = f"<< /Predictor 15 /Colors {1 if grey else 3} /Columns {picture.width} >>"
        file = _png_rows(file)
        entries |= {"Filter": "/FlateDecode", "DecodeParms": packing}
    else:
        entries["Filter"] = "/DCTDecode"
    return stream(
        file,
        Type="/XObject",
        Subtype="/Image",
        Width=picture.width,
        Height=picture.height,
        BitsPerComponent=8,
        ColorSpace="/DeviceGray" if grey else "/DeviceRGB",
        **entries,
    )


def _png_rows(file: bytes) -> bytes:
    parts, at = [], 8
    while at < len(file):
        length, kind = struct.unpack_from(">I4s", file, at)
        if kind == b"IDAT":
            parts.append(file[at + 8 : at + 8 + length])
        at += length + 12
    return b"".join(parts)
