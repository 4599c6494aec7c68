"""Resamples an art file of any kind to an upright sRGB JPEG or PNG of a given size."""

import io
from typing import TYPE_CHECKING, Any

from PIL import Image

from punchboard.compose.art.rasters import decoding, open_raster, orientation
from punchboard.compose.scene import Bitmap

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

_Turn = Image.Transpose
_UPRIGHT = {
    2: _Turn.FLIP_LEFT_RIGHT,
    3: _Turn.ROTATE_180,
    4: _Turn.FLIP_TOP_BOTTOM,
    5: _Turn.TRANSPOSE,
    6: _Turn.ROTATE_270,
    7: _Turn.TRANSVERSE,
    8: _Turn.ROTATE_90,
}
_NOTES = {*range(0xE1, 0xEE), 0xEF, 0xFE}  # JPEG's markers for what is not the picture
_COMMON_CODINGS = (0xC0, 0xC1, 0xC2)
_CODINGS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_SCAN = 0xDA
_SMALL = 60_000  # bytes of PNG that are not worth any loss


def as_it_is(content: bytes, bitmap: Bitmap, size: tuple[int, int]) -> tuple[bytes, bool] | None:
    """Return a JPEG that needs no work, without its metadata, and whether it is grey."""
    if bitmap.tint or bitmap.silhouette:
        return None
    if not content.startswith(b"\xff\xd8") or size != (bitmap.width, bitmap.height):
        return None
    image = open_raster(io.BytesIO(content), bitmap.file.name)
    if image.size != size or image.mode == "CMYK" or orientation(image) != 1 or _profile(image):
        return None
    kept, at = [content[:2]], 2
    # Those notes can say where a photo was taken, and a PDF gets passed around.
    while content[at : at + 1] == b"\xff" and at + 4 < len(content):
        marker, end = content[at + 1], at + 2 + int.from_bytes(content[at + 2 : at + 4])
        if marker == _SCAN:
            last = content.find(b"\xff\xd9", at)
            whole = b"".join([*kept, content[at : last + 2]])
            return (whole, image.mode == "L") if last > 0 else None
        if marker == 0xFF or (marker in _CODINGS and marker not in _COMMON_CODINGS):
            break
        if marker not in _NOTES:
            kept.append(content[at:end])
        at = end
    return None


def resampled(
    content: bytes, bitmap: Bitmap, size: tuple[int, int], mask_apart: bool
) -> tuple[bytes, bool, bytes]:
    """Return the scaled file, whether it is grey, and its opacity if that was asked for apart."""
    name = bitmap.file.name
    if bitmap.kind == "svg":
        from punchboard.compose.art.svg_pixels import rasterised

        content = rasterised(content, name, size)
    with decoding(name):
        source = open_raster(io.BytesIO(content), name)
        shrunk = bitmap.kind == "raster" and size != (bitmap.width, bitmap.height)
        image, mask = _recoloured(_pixels(source, size), bitmap), b""
        if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
            image = image.convert("RGB")
        if image.mode == "RGBA" and mask_apart:
            image, mask = _without_fringes(image), _saved(image.getchannel("A"), "PNG")
        return _encoded(image, source.format, shrunk), image.mode == "L", mask


def _pixels(source: "ImageFile", size: tuple[int, int]) -> Image.Image:
    code, profile = orientation(source), _profile(source)
    lying = (size[1], size[0]) if code >= 5 else size
    # A JPEG decodes far quicker at a half, a quarter or an eighth of its size.
    drafted = source.draft(None, lying)
    image = _in_eight_bits(source)
    if image.size != lying:
        whole = drafted[1] if drafted else None
        image = image.resize(lying, Image.Resampling.LANCZOS, whole, reducing_gap=2)
    if profile:
        image = _in_srgb(image, profile)
    if image.mode == "CMYK":
        image = image.convert("RGB")
    return image.transpose(_UPRIGHT[code]) if code in _UPRIGHT else image


def _recoloured(image: Image.Image, bitmap: Bitmap) -> Image.Image:
    if not (colour := bitmap.silhouette or bitmap.tint):
        return image
    image = image.convert("RGB") if image.mode == "L" else image
    tables = [
        [full if bitmap.silhouette else round(level * full / 255) for level in range(256)]
        for full in (colour.red, colour.green, colour.blue)
    ]
    opacity = range(256) if image.mode == "RGBA" else ()
    return image.point([*tables[0], *tables[1], *tables[2], *opacity])


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Decode the art in one of the modes L, RGB, RGBA or CMYK."""
    image.load()
    if image.mode.startswith("I") or image.mode == "F":
        return _deep_grey(image)
    if image.mode == "LAB":
        return image.convert("RGB")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


def _deep_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips where it should scale, which leaves the picture white."""
    if image.mode == "F":
        scale = 255 if image.getextrema()[1] <= 1 else 1  # type: ignore[operator]
        return image.point(lambda level: level * scale + 0.5).convert("L")
    levels = image.convert("I")
    grey = levels.point(lambda level: level / 257 + 0.5).convert("L")
    if isinstance(clear := image.info.get("transparency"), int):
        grey = grey.convert("RGB")
        grey.putalpha(levels.point([255 * (level != clear) for level in range(65536)], "L"))
    return grey


def _profile(image: Image.Image) -> bytes:
    """Return the image's colour profile, unless that is sRGB."""
    profile = image.info.get("icc_profile")
    if not isinstance(profile, bytes) or profile[16:20] not in (b"RGB ", b"CMYK"):
        return b""
    named_srgb = b"sRGB" in profile[:1000] or "sRGB".encode("utf-16-be") in profile[:1000]
    return b"" if named_srgb else profile


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    try:
        converted = ImageCms.profileToProfile(
            image,
            io.BytesIO(profile),
            ImageCms.createProfile("sRGB"),
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            "RGBA" if image.mode == "RGBA" else "RGB",
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:  # A damaged profile: the pixels alone are still nearly right.
        return image
    return converted or image


def _without_fringes(image: Image.Image) -> Image.Image:
    """Viewers blend a clear pixel's colour into its neighbours, so it is given theirs."""
    colours = image.convert("RGB")
    coarse = (max(1, image.width // 8), max(1, image.height // 8))
    nearby = image.resize(coarse, Image.Resampling.BILINEAR).convert("RGB")
    clear = image.getchannel("A").point([255] + [0] * 255)
    colours.paste(nearby.resize(image.size, Image.Resampling.NEAREST), mask=clear)
    return colours


def _encoded(image: Image.Image, origin: str | None, shrunk: bool) -> bytes:
    """Encode a photo as JPEG, and a drawing or unscaled lossless art as PNG."""
    if origin == "JPEG":
        return _as_photo(image)
    exact = _saved(image, "PNG")
    if image.mode == "RGBA" or len(exact) < _SMALL or not (shrunk or origin == "WEBP"):
        return exact
    photo = _as_photo(image)
    return photo if 1.5 * len(photo) < len(exact) else exact


def _as_photo(image: Image.Image) -> bytes:
    return _saved(image, "JPEG", quality=90, subsampling="4:4:4")


def _saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    image.info = {}
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
