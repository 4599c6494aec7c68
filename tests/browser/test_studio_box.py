"""The whole box, its rules and its printing, used with pointer and keys."""

import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.printed import Pdf, write_game
from tests.support.studio import RunningStudio, assert_usable, expect_undo, type_over

GAME = "name: Skirmish\ncomponents:\n  units: {data: units.csv}\n"
UNITS = "Name,Cost,Qty\nArcher,2,3\nKnight,4,1\n"


@pytest.fixture
def page(new_page, tmp_path):
    write_game(tmp_path, GAME, {"units.csv": UNITS})
    with RunningStudio(tmp_path, ".") as studio:
        page = new_page()
        page.goto(studio.address)
        expect(page.get_by_label("Knight")).to_be_visible()
        yield page


def press(page, name, role="button", **options):
    page.get_by_role(role, name=name, **options).click()


def downloaded(page, name, role="button"):
    with page.expect_download(timeout=90_000) as started:
        press(page, name, role)
    return started.value.path()


def open_rules(page):
    press(page, "Add to the game")
    press(page, "Rules Written")
    press(page, "Write them")
    text = page.get_by_role("textbox", name="The rules")
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    expect(text).to_be_editable()
    return text


def saved_rules(page, folder):
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    return (folder / "rules.md").read_text(encoding="utf-8")


def test_tokens_are_added_from_their_picture_renamed_deleted_and_brought_back(page):
    press(page, "Add to the game")
    tokens = page.get_by_role("button", name="Tokens Coins")
    expect(tokens.locator("img").first).not_to_have_js_property("naturalWidth", 0)
    assert_usable(page)
    tokens.click()
    expect(page.get_by_label("Wood")).to_be_in_viewport()
    press(page, "Rename Tokens")
    page.keyboard.type("Goods\n")
    press(page, "Delete Goods")
    expect(page.get_by_label("Wood")).to_have_count(0)
    page.locator(".notice").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("heading", name="Goods")).to_be_visible()


def test_the_rules_are_saved_as_they_are_typed_and_undone_by_the_one_undo(page, tmp_path):
    text = open_rules(page)
    first = page.get_by_alt_text("Page 1").get_attribute("src")
    type_over(page, text, "Setup")
    page.keyboard.type("Take three coins")
    page.keyboard.press("ArrowUp")
    press(page, "Heading", exact=True)
    page.keyboard.press("ControlOrMeta+End")
    for _ in "coins":
        page.keyboard.press("Shift+ArrowLeft")
    page.keyboard.press("ControlOrMeta+b")
    page.keyboard.press("End")
    press(page, "Icon")
    page.keyboard.type("two-coins")
    press(page, "two-coins")
    press(page, "Piece")
    press(page, "Knight")
    expect_undo(page, "Show a piece")
    Image.new("RGB", (900, 600), "red").save(tmp_path / "Set Up.png")
    with page.expect_file_chooser() as choosing:
        press(page, "Picture")
    choosing.value.set_files(tmp_path / "Set Up.png")
    expect_undo(page, "Put a picture")
    rules = "## Setup\nTake three **coins**:two-coins:\n\n![](units/knight)\n"
    assert saved_rules(page, tmp_path) == rules + "\n![](art/set-up.png)\n"
    expect(page.get_by_alt_text("Page 1")).not_to_have_attribute("src", first)
    assert_usable(page)
    text.press("ControlOrMeta+z")
    expect(text).to_have_value(rules)
    assert saved_rules(page, tmp_path) == rules


def test_the_rules_follow_another_editor_and_refused_typing_is_kept(page, tmp_path):
    text = open_rules(page)
    write_game(tmp_path, None, {"rules.md": "Theirs."})
    expect(text).to_have_value("Theirs.")
    lock = tmp_path / ".~lock.rules.md#"
    lock.touch()
    type_over(page, text, "Mine.")
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    assert (text.input_value(), saved_rules(page, tmp_path)) == ("Mine.\n", "Theirs.")
    lock.unlink()
    page.go_back()
    press(page, "Write: Rules", "link")
    expect(text).to_have_value("Mine.\n")
    press(page, "Save my text")
    expect_undo(page, "Type in the rules")
    assert saved_rules(page, tmp_path) == "Mine.\n"


def test_after_a_print_and_an_edit_one_button_prints_what_changed(page, tmp_path):
    press(page, "Next: print", "link")
    expect(page.locator(".print-advice")).to_contain_text("Actual size")
    assert Pdf(downloaded(page, "Print the whole game")).text().count("Archer") == 3
    page.go_back()
    write_game(tmp_path, None, {"units.csv": UNITS.replace("Knight,4", "Knight,5")})
    expect(page.locator(".marked")).to_have_count(1)
    press(page, "Next: print", "link")
    expect(page.get_by_label("What changed 1 piece since you printed")).to_be_checked()
    expect(page.locator(".box-changes")).to_contain_text('Changed "Knight": Cost 4 → 5')
    assert_usable(page)
    assert "Archer" not in Pdf(downloaded(page, "Print what changed")).text()
    expect(page.locator(".box-changes")).to_contain_text('your last printTake out 1 × "Knight"')
    expect(page.get_by_role("button", name="Print what changed")).to_be_disabled()


def test_the_test_sheet_its_offset_and_an_export(page, tmp_path):
    page.set_viewport_size({"width": 680, "height": 800})
    page.emulate_media(color_scheme="dark")
    press(page, "Next: print", "link")
    page.get_by_text("Backs miss their fronts?").click()
    assert Pdf(downloaded(page, "Download the test sheet")).page_count == 2
    type_over(page, page.get_by_label("X, in mm"), "1,5", then="Tab")
    type_over(page, page.get_by_label("Y, in mm"), "-2")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert "back_offset: [1.5, -2]" in (tmp_path / "game.yaml").read_text(encoding="utf-8")
    assert_usable(page)
    press(page, "Export")
    press(page, "Pictures A PNG")
    expect(page.get_by_role("dialog")).to_contain_text(str(tmp_path / "output" / "skirmish"))
    assert_usable(page)
    names = zipfile.ZipFile(downloaded(page, "Download as a ZIP", "link")).namelist()
    assert len([name for name in names if name.endswith(".png")]) == 2


def test_the_paper_for_an_example_is_kept_by_the_browser(new_page, tmp_path):
    with RunningStudio(tmp_path, "dice-chains") as studio:
        page = new_page()
        page.goto(f"{studio.address}#/print")
        page.get_by_label("Paper").select_option("a3")
        page.wait_for_function("() => localStorage.length")
        page.reload()
        expect(page.get_by_label("Paper")).to_have_value("a3")
    assert list(tmp_path.iterdir()) == []


def test_a_list_goes_on_with_enter_and_typing_goes_on_after_a_cancelled_icon(page, tmp_path):
    text = open_rules(page)
    type_over(page, text, "9. Deal")
    page.keyboard.type("Draw")
    press(page, "Icon", exact=True)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.click(5, 300)
    expect(text).to_be_focused()
    page.keyboard.type(" two\n\nThe end")
    assert saved_rules(page, tmp_path).rstrip() == "9. Deal\n10. Draw two\n\nThe end"


def test_a_deck_is_added_by_its_name_and_the_game_is_renamed(page, tmp_path):
    press(page, "Add to the game")
    press(page, "A deck Poker")
    page.keyboard.type("Events")
    press(page, "Begin empty")
    expect(page.get_by_role("heading", name="Events")).to_be_in_viewport()
    press(page, "Skirmish")
    page.keyboard.type("Border War\n")
    expect(page).to_have_title("Border War · Punchboard")
    assert "name: Border War\n" in (tmp_path / "game.yaml").read_text(encoding="utf-8")


def test_printing_the_whole_game_clears_the_marks(page, tmp_path):
    (tmp_path / "units.csv").write_text(UNITS.replace("4,1", "5,1"), encoding="utf-8")
    expect(page.locator(".change-mark")).to_have_count(1)
    press(page, "Next: print", "link")
    downloaded(page, "Print the whole game")
    page.go_back()
    expect(page.get_by_label("Knight")).to_be_visible()
    expect(page.locator(".change-mark")).to_have_count(0)
