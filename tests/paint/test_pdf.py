"""The PDF as a file: its pages, what it stores once, and what it tells a viewer."""

import subprocess
import sys

import pypdf
from PIL import Image as Pillow
from pytest import approx, mark

from punchboard.compose.outlines import ellipse
from punchboard.compose.scene import Group, Path
from punchboard.geometry import Box, Size, shift
from punchboard.paint.pdf.document import write_pdf
from tests.paint.scenes import RED, busy_card, page, pdf_of, placed, run, square
from tests.support.printed import Pdf


def written(folder, pages, **options):
    write_pdf(pages, folder / "test.pdf", **options)
    return pypdf.PdfReader(folder / "test.pdf", strict=True)


def test_each_page_has_its_own_exact_size(tmp_path):
    written(tmp_path, [page(size=Size(210, 297)), page(size=Size(279.4, 215.9))])
    pdf = Pdf(tmp_path / "test.pdf")
    assert pdf.page_size(1) == approx((210, 297), abs=0.001)
    assert pdf.page_size(2) == approx((279.4, 215.9), abs=0.001)


def test_progress_ticks_once_a_page(tmp_path):
    ticks = []
    written(tmp_path, [page()] * 3, tick=lambda: ticks.append(1))
    assert len(ticks) == 3


@mark.parametrize(
    ("duplex", "asked"),
    [("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge"), (None, "/Simplex")],
)
def test_the_print_dialog_is_set_to_true_size_and_the_right_edge(tmp_path, duplex, asked):
    preferences = written(tmp_path, [page()], duplex=duplex).root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", asked)


def test_bookmarks_lead_to_their_pages(tmp_path):
    pages = [page(bookmarks=("Cards",)), page(), page(bookmarks=("Dés", "駒 (large)"))]
    pdf = written(tmp_path, pages)
    found = [(entry.title, pdf.get_destination_page_number(entry)) for entry in pdf.outline]
    assert found == [("Cards", 0), ("Dés", 2), ("駒 (large)", 2)]


def test_title_and_credits_stay_text(tmp_path):
    title, credits = "Rats) /JavaScript (\\ 🎲", "Icons by Lorc\nand Delapouite"
    metadata = written(tmp_path, [page()], title=title, credits=credits).metadata
    assert (metadata.title, metadata.subject) == (title, credits)


def test_an_image_is_stored_once_even_under_two_names(tmp_path):
    for name in ("one.jpg", "two.jpg"):
        Pillow.radial_gradient("L").save(tmp_path / name)
    pages = [page(placed(tmp_path / name, Box(0, 0, 30, 30))) for name in ("one.jpg", "two.jpg")]
    written(tmp_path, pages * 3)
    assert (tmp_path / "test.pdf").read_bytes().count(b"/Subtype /Image") == 1


def test_a_named_group_is_stored_once(tmp_path):
    icon = (Path(ellipse(Box(0, 0, 4, 4)), RED),)
    pages = [page(*(Group(icon, shift(x, 0), name="dot") for x in range(0, 50, 5)))] * 2
    pdf = written(tmp_path, pages)
    assert (tmp_path / "test.pdf").read_bytes().count(b"/Subtype /Form") == 1
    assert pdf.pages[1].get_contents().get_data().count(b" Do ") == 10


def test_a_page_names_only_the_resources_that_it_uses(tmp_path):
    pdf = written(tmp_path, [page(run("Words")), page(square(0, 0, 5))])
    assert [list(one["/Resources"]) for one in pdf.pages] == [["/Font"], []]


def test_tiny_numbers_are_written_without_exponents(tmp_path):
    speck = Group((square(0, 0, 2e7),), (1e-6, 1e-17, 0, 1e-6, 1e-9, 0))
    image = pdf_of(tmp_path, speck).image(dpi=254)
    assert image.getpixel((190, 190)) == (255, 0, 0)
    assert image.getpixel((210, 190)) == (255, 255, 255)


def test_another_process_in_another_folder_writes_the_same_bytes(tmp_path, monkeypatch, request):
    script = (
        "import pathlib, sys; from tests.paint.scenes import *;"
        "folder = pathlib.Path(sys.argv[1]); pdf_of(folder, *busy_card(folder).nodes)"
    )
    (tmp_path / "elsewhere").mkdir()
    pdf_of(tmp_path, *busy_card(tmp_path).nodes)
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "empty"))
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1234567")
    command = [sys.executable, "-c", script, tmp_path / "elsewhere"]
    subprocess.run(command, check=True, cwd=request.config.rootpath)
    assert (tmp_path / "elsewhere/test.pdf").read_bytes() == (tmp_path / "test.pdf").read_bytes()
