"""Art as people save it, and how it comes out."""

import io
import random
import struct
import zlib

import pypdf
import pytest
from PIL import Image, ImageCms
from pytest import approx, mark, raises

from punchboard.compose.scene import Group
from punchboard.geometry import Box
from punchboard.problems import BuildError
from tests.paint.scenes import BLUE, at, pdf_of, placed, scene, seen, square

INCH_SQUARE = Box(0, 0, 25.4, 25.4)
CORNERS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]
Turn = Image.Transpose


def quartered(width=120, height=80):
    image = Image.new("RGB", (2, 2))
    image.putdata(CORNERS)
    return image.resize((width, height), Image.Resampling.NEAREST)


def photo(side, seed=1):
    grain = Image.frombytes("RGB", (side // 8, side // 8), random.Random(seed).randbytes(side**2))
    return grain.resize((side, side), Image.Resampling.BICUBIC)


def stored(pdf):
    (image,) = pypdf.PdfReader(pdf.pdf).pages[0]["/Resources"]["/XObject"].values()
    return image.get_object()


@pytest.fixture(params=["pdf", "svg"])
def corners(request, tmp_path):
    """The colour of each quarter of an art file, laid over blue."""

    def look(name, side=40):
        art = placed(tmp_path / name, Box(0, 0, side, side))
        image = seen(request.param, tmp_path, scene(square(0, 0, 50, BLUE), art))
        return [at(image, x * side, y * side) for y in (0.25, 0.75) for x in (0.25, 0.75)]

    return look


def near(colours):
    return [approx(colour, abs=8) for colour in colours]


@mark.parametrize(
    ("name", "mode"),
    [
        *(("a.jpg", "RGB"), ("a.jpg", "CMYK"), ("a.png", "RGB"), ("a.png", "P"), ("a.png", "RGBA")),
        *(("a.webp", "RGB"), ("a.gif", "P"), ("a.bmp", "RGB"), ("a.tif", "RGB"), ("a.tif", "CMYK")),
    ],
)
@mark.parametrize("side", [40, 2])
def test_each_kind_of_image_keeps_its_colours_at_any_size(tmp_path, corners, name, mode, side):
    quartered().convert(mode).save(tmp_path / name)
    assert corners(name, side) == near(CORNERS)


@mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tif"])
@mark.parametrize(
    ("code", "lying"),
    [
        *((2, Turn.FLIP_LEFT_RIGHT), (3, Turn.ROTATE_180), (4, Turn.FLIP_TOP_BOTTOM)),
        *((5, Turn.TRANSPOSE), (6, Turn.ROTATE_90), (7, Turn.TRANSVERSE), (8, Turn.ROTATE_270)),
    ],
)
def test_photos_are_turned_upright(tmp_path, name, code, lying):
    notes = Image.Exif()
    notes[0x0112] = code
    quartered(900, 600).transpose(lying).save(tmp_path / name, exif=notes)
    art = placed(tmp_path / name, Box(0, 0, 30, 20))
    assert (art.bitmap.width, art.bitmap.height) == (900, 600)
    image = seen("pdf", tmp_path, scene(art))
    assert [at(image, x, y) for y in (5, 15) for x in (7, 22)] == near(CORNERS)


@mark.parametrize("name", ["a.png", "a.tif"])
def test_sixteen_bit_grey_is_not_bleached(tmp_path, corners, name):
    Image.new("I;16", (9, 9), 0x4040).save(tmp_path / name)
    assert corners(name) == near([(64, 64, 64)] * 4)


def test_sixteen_bit_colour_with_alpha(tmp_path, corners):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", 1, 1, 16, 6, 0, 0, 0)
    row = zlib.compress(b"\0" + struct.pack(">4H", 0xFFFF, 0x8080, 0, 0x8080))
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", row) + chunk(b"IEND", b"")
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)
    assert corners("a.png") == near([(128, 64, 127)] * 4)


@mark.parametrize(
    ("name", "mode", "colour", "options", "shown"),
    [
        ("a.png", "RGBA", (255, 0, 0, 128), {}, (128, 0, 127)),
        ("a.webp", "RGBA", (255, 0, 0, 128), {}, (128, 0, 127)),
        ("a.png", "LA", (255, 128), {}, (128, 128, 255)),
        ("a.png", "P", 0, {"transparency": 0}, (0, 0, 255)),
        ("a.gif", "P", 0, {"transparency": 0}, (0, 0, 255)),
        ("a.png", "RGB", (9, 9, 9), {"transparency": (9, 9, 9)}, (0, 0, 255)),
        ("a.png", "I;16", 300, {"transparency": 300}, (0, 0, 255)),
        ("a.png", "1", 1, {}, (255, 255, 255)),
        ("a.jpg", "L", 90, {}, (90, 90, 90)),
    ],
)
def test_what_lies_under_shows_only_through_transparency(
    tmp_path, corners, name, mode, colour, options, shown
):
    Image.new(mode, (16, 16), colour).save(tmp_path / name, **options)
    assert corners(name) == near([shown] * 4)


def test_a_cut_out_has_no_dark_fringe(tmp_path):
    cut_out = Image.new("RGBA", (32, 32), (0, 0, 0, 0))
    cut_out.paste((255, 255, 255, 255), (9, 9, 23, 23))
    cut_out.save(tmp_path / "a.png")
    image = seen("pdf", tmp_path, scene(placed(tmp_path / "a.png", Box(0, 0, 5, 5))))
    assert image.convert("L").getextrema()[0] > 245


def test_a_colour_profile_is_followed(tmp_path, corners):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    renamed = swapped.replace("sRGB".encode("utf-16-be"), "swap".encode("utf-16-be"))
    Image.new("RGB", (16, 16), "red").save(tmp_path / "a.jpg", icc_profile=renamed)
    assert corners("a.jpg") == near([(0, 255, 0)] * 4)


def test_a_damaged_colour_profile_is_ignored(tmp_path, corners):
    quartered().save(tmp_path / "a.png", icc_profile=b"\0" * 16 + b"RGB nonsense")
    assert corners("a.png") == CORNERS


def test_a_file_is_read_by_what_it_holds_and_not_by_its_name(tmp_path, corners):
    quartered().save(tmp_path / "a.jpg", "PNG")
    assert corners("a.jpg") == CORNERS


@mark.parametrize("progressive", [False, True])
def test_a_jpeg_loses_nothing_but_the_cameras_notes(tmp_path, progressive):
    notes = Image.Exif()
    notes[0x010E] = "12 Secret Street"
    photo(600).save(tmp_path / "a.jpg", exif=notes, progressive=progressive)
    file = stored(pdf_of(tmp_path, placed(tmp_path / "a.jpg", INCH_SQUARE))).get_data()
    assert Image.open(io.BytesIO(file)).tobytes() == Image.open(tmp_path / "a.jpg").tobytes()
    assert b"Secret" not in file


def test_a_png_at_print_resolution_loses_nothing(tmp_path):
    photo(320).save(tmp_path / "a.png")
    image = stored(pdf_of(tmp_path, placed(tmp_path / "a.png", INCH_SQUARE)))
    assert image.get_data() == photo(320).tobytes()


@mark.parametrize("name", ["a.jpg", "a.png"])
@mark.parametrize("dpi", [300, 600])
def test_art_far_above_the_print_resolution_is_scaled_down_to_it(tmp_path, name, dpi):
    photo(1600).save(tmp_path / name, compress_level=0)
    pdf = pdf_of(tmp_path, placed(tmp_path / name, INCH_SQUARE), dpi=dpi)
    assert (stored(pdf)["/Width"], stored(pdf)["/Height"]) == (dpi, dpi)
    assert pdf.pdf.stat().st_size < dpi * dpi * 2


def test_art_is_stored_for_its_largest_use(tmp_path):
    photo(1600).save(tmp_path / "a.jpg")
    art = (placed(tmp_path / "a.jpg", INCH_SQUARE),)
    small, large = (Group(art, (by, 0, 0, by, 0, 0), name="face") for by in (0.2, 2))
    form = stored(pdf_of(tmp_path, small, large))
    assert [image["/Width"] for image in form["/Resources"]["/XObject"].values()] == [600]


def test_many_photos_each_land_in_their_own_place(tmp_path):
    for number in range(6):
        Image.new("RGB", (400, 400), (40 * number, 0, 0)).save(tmp_path / f"{number}.jpg")
    arts = [placed(tmp_path / f"{n}.jpg", Box(10 * n, 0, 10, 10)) for n in range(6)]
    image = seen("pdf", tmp_path, scene(*arts))
    assert [at(image, 10 * n + 5, 5) for n in range(6)] == near([(40 * n, 0, 0) for n in range(6)])


@pytest.fixture
def kept(tmp_path, monkeypatch):
    """A large photo that has been printed once, and the bytes of that PDF."""
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "cache"))
    photo(800).save(tmp_path / "a.jpg")
    art = placed(tmp_path / "a.jpg", INCH_SQUARE)
    return art, pdf_of(tmp_path, art).pdf.read_bytes()


def test_a_photo_is_scaled_down_only_once(tmp_path, kept):
    art, first = kept
    art.bitmap.file.unlink()
    assert pdf_of(tmp_path, art).pdf.read_bytes() == first


def test_a_cache_that_was_cut_short_changes_nothing(tmp_path, kept):
    art, first = kept
    (entry,) = (tmp_path / "cache").iterdir()
    entry.write_bytes(entry.read_bytes()[:900])
    assert pdf_of(tmp_path, art).pdf.read_bytes() == first


def test_a_new_photo_under_the_old_name_is_printed(tmp_path, kept):
    Image.new("RGB", (800, 800), "blue").save(tmp_path / "a.jpg")
    image = seen("pdf", tmp_path, scene(placed(tmp_path / "a.jpg", INCH_SQUARE)))
    assert at(image, 9, 9) == approx((0, 0, 255), abs=3)


def test_art_that_is_damaged_during_a_build_is_named(tmp_path):
    photo(800, seed=2).save(tmp_path / "a.jpg")
    art = placed(tmp_path / "a.jpg", INCH_SQUARE)
    art.bitmap.file.write_bytes(art.bitmap.file.read_bytes()[:2000])
    with raises(BuildError, match=r"a\.jpg is damaged or incomplete"):
        pdf_of(tmp_path, art)
