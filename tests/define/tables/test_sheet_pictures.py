"""Pictures that are pasted on a workbook's rows, or placed in its cells."""

import io
import shutil

import pytest
from openpyxl.drawing.image import Image as Drawing
from PIL import Image

from punchboard import limits
from tests.define.tables.test_any_input import INPUTS
from tests.define.tables.test_workbooks import rewritten
from tests.support.decks import deck, deck_problems, workbook
from tests.support.printed import built, printed, run

RED, GREEN, BLUE, WHITE = (220, 30, 30), (30, 160, 60), (30, 60, 220), (255, 255, 255)
ROWS = [["Name", "Effect"], ["Archer", "Shoot."], ["Knight", "Block."], ["Page", "Wait."]]
GAME = "components: {{c: {{data: {}, front: [image: {}]}}}}".format


def pasted(rows, pictures, height=18, merge=None):
    """A workbook with a picture of one colour anchored at each cell, as Google Sheets does it."""

    def paste(sheet):
        for cell, colour in pictures:
            Image.new("RGB", (800, 1000), colour).save(file := io.BytesIO(), "png")
            drawing = Drawing(file)
            drawing.width, drawing.height = 18, height
            sheet.add_image(drawing, cell)
        if merge:
            sheet.merge_cells(merge)

    return workbook(rows, paste)


def colours(tmp_path, content, image="$picture", files=None):
    sheets = printed(tmp_path, GAME("c.xlsx", image), {"c.xlsx": content, **(files or {})})
    return [sheets.colour_at(slot, 30, 40) for slot in sheets.slots()]


@pytest.mark.parametrize(
    "name", ["pictures-in-cells.xlsx", "pictures-floating.xlsx", "pictures-floating.ods"]
)
def test_each_picture_is_on_the_card_of_the_row_that_holds_most_of_it(tmp_path, name):
    assert colours(tmp_path, (INPUTS / name).read_bytes(), "art/$art") == [RED, GREEN, WHITE, BLUE]


@pytest.mark.parametrize("height", [18, 200])
def test_pictures_under_no_heading_make_a_column(tmp_path, height):
    content = pasted(ROWS, [("E2", RED), ("A4", BLUE)], height)
    assert colours(tmp_path, content) == [RED, WHITE, BLUE]


def test_a_row_may_have_a_front_and_a_back_and_nothing_else(tmp_path):
    content = pasted([["Front", "Back"]], [("B2", BLUE), ("A2", RED)])
    cards = deck(tmp_path, content, "c.xlsx")
    faces = cards.slot(), cards.slot(face="back")
    assert [cards.colour_at(face, 30, 40) for face in faces] == [RED, BLUE]


def test_a_picture_in_a_merged_cell_is_on_every_row_beside_it(tmp_path):
    content = pasted([[*ROWS[0], "Art"], *ROWS[1:]], [("C2", RED)], merge="C2:C3")
    assert colours(tmp_path, content, "$art") == [RED, RED, WHITE]


def test_pasted_pictures_and_named_files_share_a_column_and_the_file_wins(tmp_path):
    rows = [["Name", "Art"], ["Archer", "a.png"], ["Knight"]]
    content = pasted(rows, [("B2", RED), ("B3", BLUE)])
    files = {"a.png": Image.new("RGB", (800, 1000), GREEN)}
    assert colours(tmp_path, content, "$art", files) == [GREEN, BLUE]


def test_a_logo_and_a_large_illustration_are_left_out_and_said(tmp_path):
    content = pasted(ROWS, [("D1", RED), ("F2", BLUE), ("A9", GREEN)], height=300)
    cards = deck(tmp_path, content, "c.xlsx")
    assert (cards.columns, len(cards.cards), cards.problems) == (["Name", "Effect"], 3, {})
    assert "Pictures left out: A9, D1 and F2." in cards.said


def test_a_card_is_known_by_its_pictures_content_wherever_it_is_kept(tmp_path, monkeypatch):
    def hashes(folder, rows, pictures):
        monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / folder / "cache"))
        pieces = deck(tmp_path / folder, pasted(rows, pictures), "c.xlsx").pieces
        return [pieces[f"c/{name}"]["hash"] for name in ("archer", "knight")]

    first = hashes("a", ROWS[:3], [("C2", RED), ("C3", BLUE)])
    assert hashes("b", [ROWS[0], ROWS[2], ROWS[1]], [("C2", BLUE), ("C3", RED)]) == first
    archer, knight = hashes("c", ROWS[:3], [("C2", GREEN), ("C3", BLUE)])
    assert archer != first[0] and knight == first[1]


@pytest.mark.parametrize("harm", ["deleted", "damaged", "unwritable"])
def test_the_cache_is_not_needed(tmp_path, monkeypatch, harm):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(cache := tmp_path / "cache"))
    content = pasted(ROWS[:2], [("C2", RED)])
    colours(tmp_path, content)
    (file,) = (cache / "pasted").iterdir()
    file.write_bytes(b"x")
    if harm != "damaged":
        shutil.rmtree(cache)
    if harm == "unwritable":
        cache.write_text("A file is in the way.")
    assert colours(tmp_path, content) == [RED]


def test_a_new_game_keeps_the_pictures_of_its_workbook(tmp_path, monkeypatch):
    source = shutil.copy(INPUTS / "pictures-in-cells.xlsx", tmp_path / "c.xlsx")
    bare = built(source, tmp_path / "bare")
    assert run("new", tmp_path / "game", "--from", source).exit_code == 0
    source.unlink()
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "another cache"))
    game = built(tmp_path / "game", tmp_path / "out")
    assert [p["hash"] for p in game.pieces.values()] == [p["hash"] for p in bare.pieces.values()]
    assert (game.colour_at(game.slot(), 30, 30), game.problems) == (RED, {})


@pytest.mark.parametrize(
    ("part", "change", "code"),
    [
        ("xl/media/image1.png", lambda _: b"\x01\0\0\0 EMF", "skipped-file"),
        ("xl/drawings/drawing1.xml", lambda xml: xml.replace(b":embed", b":link"), "skipped-file"),
        (
            "xl/drawings/drawing1.xml",
            lambda xml: xml.replace(b"<a:stretch", b'<a:srcRect l="25000"/><a:stretch'),
            "altered-picture",
        ),
    ],
)
def test_a_picture_that_will_not_print_as_it_looks_is_warned_of(tmp_path, part, change, code):
    content = rewritten(pasted(ROWS, [("C3", RED)]), change, part)
    (problem,) = deck_problems(tmp_path, content, "c.xlsx")[code]
    assert problem.line == 3 and "C3" in problem.message


def test_a_formula_that_links_a_picture_is_not_printed(tmp_path):
    cards = deck(tmp_path, workbook([["Name", "Art"], ["A", '=IMAGE("a.png")']]), "c.xlsx")
    assert cards.cards == [(1, "A", "")] and cards.problems["cell-error"][0].line == 2


def test_pictures_are_limited_in_number_and_in_size(tmp_path, monkeypatch):
    content = pasted(ROWS, [("C2", RED), ("C3", BLUE)])
    huge = rewritten(content, lambda _: bytes(100_000_001), "xl/media/image1.png")
    assert "100 MB" in deck_problems(tmp_path, huge, "c.xlsx")["limit"][0].message
    monkeypatch.setattr(limits, "SHEET_PICTURES", 1)
    assert "1 pictures" in deck_problems(tmp_path, content, "c.xlsx")["limit"][0].message
