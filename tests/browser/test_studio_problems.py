"""What the studio says of mistakes: where they are, and which control mends them."""

import re
from contextlib import ExitStack

import pytest
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect

from tests.support.printed import write_game
from tests.support.studio import RunningStudio, assert_usable, expect_undo, type_over

GAME = "name: Boats\ncomponents:\n  catch: {data: fish.csv}\n"
FISH = (
    'Name,Type,Text,Art,Qty\nPike,Fish,"Draw.\nDiscard.",pike.png,1\n'
    "Eel,Fish,Sell.,long eel.png,1\nNet,Gear,Keep.,long eel.png,2\nPot,Gear,Wait.,pike.png,1\n"
)
TERMINAL = re.compile(r"--[a-z]|punchboard |\.yaml|\w: none|kind:|path from|under fonts")


@pytest.fixture
def start(new_page, tmp_path):
    with ExitStack() as stack:

        def opened(tab, game=GAME, fish=FISH):
            write_game(tmp_path, game, {"fish.csv": fish})
            Image.new("RGB", (900, 900), "teal").save(tmp_path / "pike.png")
            page = new_page(viewport={"width": 1360, "height": 800})
            page.goto(f"{stack.enter_context(RunningStudio(tmp_path, '.')).address}#/{tab}")
            return page

        yield opened


def test_missing_pictures_are_told_before_printing_and_mended_from_there(start, tmp_path_factory):
    page = start("print")
    warnings = page.locator(".before-printing")
    expect(warnings).to_contain_text("1 thing to check before you print")
    assert_usable(page)
    # The file has these on lines 4 and 5, since Pike's text takes two.
    warnings.get_by_role("link", name="Catch, rows 3 and 4").click()
    expect(page.locator(".card-stage").get_by_role("img", name="Eel")).to_be_visible()
    expect(page.locator(".card-notes .problem")).to_contain_text("Add it with the Pictures button")
    files = [tmp_path_factory.mktemp("art") / name for name in ("Long Eel.png", "cat.png")]
    for file in files:
        Image.new("RGB", (900, 900), "olive").save(file)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Pictures…").click()
    chooser.value.set_files(files)
    expect(page.locator(".notice")).to_contain_text("to 2 rows. No row is waiting for cat.png.")
    expect(page.get_by_role("button", name="to check")).to_have_count(0)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Keep.,long eel.png,2", "Keep.,,two", "Catch, row 4: .*or 0 for none.$"),
        ("Sell.", "Sell :sworrd: now.", "Catch, row 3: There is no icon.*the Icon button.$"),
        ("Sell.", "Sell it all. " * 150, "Catch, row 3: .*more room in Design.$"),
        ("fish.csv}", "fish.csv, size: 300x400}", "larger paper under Print"),
        ("name: Boats", "print: {since: abcde}", 'since stops.*"abcde" is not an earlier build'),
    ],
    ids=["copies", "icon", "overflow", "size", "since"],
)
def test_advice_names_the_studios_own_controls(start, old, new, said):
    page = start("pieces", GAME.replace(old, new), FISH.replace(old, new))
    problem = page.locator(".problem").filter(has_text=re.compile(said)).first
    expect(problem).to_be_visible()
    assert not TERMINAL.search(problem.inner_text().removeprefix("game.yaml"))


def test_a_wrong_colour_is_refused_and_its_message_goes_once_it_is_right(start):
    page = start("design")
    box = page.get_by_role("combobox", name="Gear", exact=True)
    type_over(page, box, "sea blue")
    expect(page.locator(".notice")).to_contain_text('"sea blue" is not a colour')
    type_over(page, box, "navy")
    expect_undo(page, "Change the colour of Gear")
    expect(page.locator(".notice, .alarm")).to_have_count(0)


def test_a_word_for_a_counters_start_asks_for_a_number(start):
    page = start("play")
    type_over(page, page.get_by_label("Score starts at"), "three")
    expect(page.locator(".notice")).to_contain_text("Type a number such as 3")
    page.get_by_role("link", name="Pieces").click()
    expect(page.locator(".notice")).to_have_count(0)


def test_an_error_saved_in_one_sheet_is_shown_at_its_row_and_not_blamed_on_an_edit(start, tmp_path):
    book = Workbook()
    for sheet in (book.active, book.create_sheet("Deep Sea")):
        for row in (["Name", "Text", "Qty"], [f"First of {sheet.title}", "Sell.", 1]):
            sheet.append(row)
    book.save(tmp_path / "fish.xlsx")
    page = start("data", "components:\n  catch: {data: fish.xlsx, sheet: Sheet}\n")
    page.get_by_role("button", name="Add the sheet Deep Sea").click()
    expect(page.get_by_role("gridcell", name="First of Deep Sea")).to_be_visible()
    expect(page.locator(".count")).to_have_text("1 card")
    book.active["C2"] = "lots"
    book.save(tmp_path / "fish.xlsx")
    link = page.locator(".alarm").get_by_role("link", name="Catch, row 2")
    expect(link).to_be_visible()
    expect(page.locator(".troubled")).to_have_count(0)
    expect(page.locator(".alarm button")).to_have_count(0)
    link.click()
    expect(page.locator(".troubled")).to_have_text("1 row to check")
