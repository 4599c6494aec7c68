"""The Pieces page, with the real command behind it."""

import io
from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from punchboard import studio
from tests.support.previewing import Previewer
from tests.support.printed import Pdf, run, write_game
from tests.support.studio import assert_usable, expect_undo

GAME = """\
name: Skirmish
components:
  units:
    data: units.csv
    front:
      - {shape: rect, fill: $tint}
      - text: $name
        box: [10, 20, 40, 8]
    back: [{shape: rect, fill: navy}]
  coins:
    kind: token
    data: [{name: Gold, back name: Spent}, {name: Silver, back name: Lost}]
"""
UNITS = "name,tint,qty,remark\nArcher,pink,3,\nÉclair,yellow,1,\nKnight,white,2,too strong\n"
MARKUP = "<img src=x onerror=document.title=1>"


class Designer:
    def __init__(self, page, folder, stack):
        self.page, self.folder, self.stack = page, folder, stack
        self.preview = stack.enter_context(Previewer(folder))
        self.titles = page.locator(".piece label b")
        page.goto(self.preview.address)
        expect(self.titles).to_have_count(5)

    def save(self, name, text):
        write_game(self.folder, None, {name: text})

    def tile(self, title):
        return self.page.locator(".piece", has=self.page.get_by_label(title))

    def colour_of(self, description):
        image = self.page.get_by_alt_text(description).first
        image.evaluate("image => image.decode()")
        picture = Image.open(io.BytesIO(image.screenshot())).convert("RGB")
        return picture.getpixel((picture.width // 2, picture.height * 3 // 4))

    def open_print(self):
        self.page.get_by_role("navigation").get_by_role("link", name="Print").click()

    def download(self, button):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=button).click()
        return started.value.suggested_filename, Pdf(started.value.path())


@pytest.fixture
def designer(new_page, tmp_path):
    with ExitStack() as stack:
        write_game(tmp_path, GAME, {"units.csv": UNITS})
        yield Designer(new_page(), tmp_path, stack)


def test_every_front_and_back_is_shown_and_a_common_back_once(designer):
    expect(designer.titles).to_have_text(["Archer", "Éclair", "Knight", "Gold", "Silver"])
    expect(designer.page.locator('.piece [data-side="back"]')).to_have_count(1 + 2)
    assert designer.colour_of("Éclair, front") == (255, 255, 0)
    assert designer.colour_of("Archer, back") == (0, 0, 128)


def test_a_save_changes_its_card_in_place_and_marks_it(designer):
    untouched = designer.page.get_by_alt_text("Knight, front").element_handle()
    designer.save("units.csv", UNITS.replace("yellow", "lime"))
    expect(designer.tile("Éclair")).to_contain_text("Changedtint: yellow → lime")
    assert designer.colour_of("Éclair, front") == (0, 255, 0)
    assert untouched.evaluate("image => image.isConnected")
    designer.page.get_by_label("Changed").check()
    expect(designer.titles).to_have_text(["Éclair"])
    designer.page.get_by_role("button", name="Clear marks").click()
    expect(designer.page.get_by_text("No piece fits")).to_be_visible()


def test_a_problem_shows_on_its_piece_and_a_cell_stays_text(new_page, designer):
    page = new_page(bypass_csp=True)
    page.goto(designer.preview.address)
    expect(page.locator(".piece label")).to_have_count(5)
    designer.save("units.csv", UNITS.replace("Knight", MARKUP * 12))
    expect(page.locator(".troubled")).to_contain_text("Units, row 4")
    page.locator(".troubled button").click()
    expect(page.locator("aside dd").first).to_have_text(MARKUP * 12)
    assert (page.title(), page.locator("img[src=x]").count()) == ("Skirmish · Punchboard", 0)


def test_a_broken_file_keeps_the_last_good_view_and_prints_nothing(designer):
    alarm = designer.page.get_by_role("alert")
    designer.save("game.yaml", GAME.replace("$name", "$nmae"))
    expect(alarm).to_contain_text("game.yaml, line 7")
    expect(alarm).to_contain_text('Did you mean "name"?')
    expect(designer.titles).to_have_count(5)
    designer.open_print()
    designer.page.get_by_role("button", name="Print the whole game").click()
    expect(designer.page.locator(".notice")).to_contain_text("game.yaml:7")
    designer.save("game.yaml", GAME)
    expect(alarm).to_be_hidden()


def test_search_reads_every_cell_whatever_its_accents_and_quotes_but_no_hidden_id(designer):
    designer.save("units.csv", UNITS.replace("Archer", "King’s archer"))
    searches = {"eclair": ["Éclair"], "STRONG too": ["Knight"], "king's": ["King’s archer"]}
    for sought, found in {**searches, "units": []}.items():
        designer.page.get_by_role("searchbox").select_text()
        designer.page.keyboard.type(sought)
        expect(designer.titles).to_have_text(found)


def test_a_piece_is_opened_ticked_and_closed_by_keyboard(designer):
    page = designer.page
    designer.tile("Knight").get_by_role("button").press("Enter")
    expect(page.locator("aside")).to_contain_text("too strong")
    for key in ("Tab", "Space", "Escape"):
        page.keyboard.press(key)
    expect(page.locator(".pieces-foot [role=status]")).to_have_text("2 pieces ticked")
    expect(page.locator("aside")).to_be_hidden()


def test_zoom_and_guides_keep_to_the_cards_millimetres(designer):
    page, face = designer.page, designer.tile("Archer").locator(".guided-face")
    usual = face.bounding_box()["width"]
    for _ in range(4):
        page.get_by_label("Zoom").press("ArrowRight")
    expect(face.locator("img")).to_have_attribute("width", str(round(2 * usual)))
    assert face.bounding_box()["width"] == pytest.approx(2 * usual, abs=1)
    for label, guide, inset in (("Trim", ".trim", 0), ("Safe zone", ".safe", 3)):
        line = face.locator(guide)
        expect(line).to_have_count(0)
        page.get_by_label(label).check()
        expect(line).not_to_have_css("stroke", "none")
        box = line.evaluate("line => { const b = line.getBBox(); return [b.x, b.width] }")
        assert box == pytest.approx([inset, 63.5 - 2 * inset], abs=0.01)


def test_pointing_at_an_element_shows_its_box_and_its_line(designer):
    designer.page.get_by_label("File lines").check()
    face = designer.tile("Archer").locator(".guided-face")
    scale = face.bounding_box()["width"] / 63.5
    face.hover(position={"x": 30 * scale, "y": 24 * scale})
    tip = designer.page.locator(".source-tip")
    expect(tip).to_have_text("game.yaml:7 text at [10, 20, 40, 8] mm- text: $name")
    assert face.locator(".spot").bounding_box()["width"] == pytest.approx(40 * scale, abs=3)
    face.hover(position={"x": 30 * scale, "y": 60 * scale})
    expect(tip).to_contain_text("game.yaml:6 shape")


def test_ticked_pieces_are_printed_on_the_chosen_paper(designer):
    page = designer.page
    page.get_by_label("Knight").check()
    designer.save("units.csv", UNITS.replace("Knight", "Paladin"))
    expect(page.get_by_label("Paladin")).to_be_checked()
    page.get_by_role("link", name="Print the ticked pieces").click()
    page.get_by_label("Paper").select_option("letter")
    expect(page.locator(".sheet")).to_have_count(2)
    page.get_by_role("combobox", name="Backs").select_option("none")
    expect(page.locator(".sheet")).to_have_count(1)
    expect(page.get_by_alt_text("Page 1")).not_to_have_js_property("naturalWidth", 0)
    name, pdf = designer.download("Print the ticked pieces")
    assert (name, pdf.page_count) == ("skirmish-ticked.pdf", 1)
    assert (pdf.text().count("Paladin"), pdf.text().count("Archer")) == (2, 0)
    assert sorted(pdf.page_size()) == pytest.approx([215.9, 279.4], abs=0.1)


def test_a_tick_goes_with_its_deleted_card_and_comes_back_with_it(designer):
    page, rows = designer.page, "name,tint,qty,remark\nSoldier,red,1,\nSoldier,blue,1,\n"
    boxes = page.get_by_label("Soldier")
    designer.save("units.csv", rows)
    expect(boxes).to_have_count(2)
    page.get_by_role("button", name="Clear marks").click()
    boxes.first.check()
    designer.save("units.csv", rows.replace("Soldier,red,1,\n", ""))
    expect(boxes).to_have_count(1)
    expect(boxes).not_to_be_checked()
    expect(page.locator(".marked")).to_have_count(0)
    designer.save("units.csv", rows)
    expect(boxes).to_have_count(2)
    expect(boxes.first).to_be_checked()
    expect(boxes.last).not_to_be_checked()


def test_the_code_on_a_downloaded_sheet_can_be_reprinted_from(designer):
    designer.open_print()
    code = designer.page.locator(".build-code").inner_text()
    name, pdf = designer.download("Print the whole game")
    assert (name, code in pdf.text(), "Silver" in pdf.text()) == ("skirmish.pdf", True, True)
    designer.save("units.csv", UNITS.replace("yellow", "lime"))
    result = run("build", ".", "--since", code, cwd=designer.folder)
    assert 'Take out 1 × "Éclair"' in result.stdout


def test_the_page_says_when_the_command_stops_and_carries_on_when_it_starts(designer):
    designer.stack.close()
    expect(designer.page.get_by_role("alert")).to_contain_text("has stopped")
    designer.save("units.csv", UNITS + "Wizard,white,1,\n")
    with Previewer(designer.folder, port=designer.preview.port):
        expect(designer.titles).to_have_count(6)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 1280), ("light", 600)])
def test_nothing_stands_in_the_way_of_a_screen_reader_or_hides_the_error(designer, scheme, width):
    page = designer.page
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 700})
    designer.save(
        "units.csv", UNITS.replace("Knight", "Knight " * 60).replace("Archer,pink,3,", "")
    )
    page.locator(".troubled button").click()
    designer.save("game.yaml", "naem: Skirmish")
    expect(page.get_by_role("alert")).to_be_visible()
    assert_usable(page)
    page.keyboard.press("Escape")
    page.get_by_label("Silver").check()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_an_error_that_only_printing_meets_is_counted_and_the_pieces_still_follow(designer):
    designer.save("game.yaml", GAME.replace("kind: token", "kind: token\n    size: 400"))
    expect(designer.page.get_by_role("alert")).to_contain_text("400 × 400 mm")
    expect(designer.page.get_by_label("Problems 1")).to_be_visible()
    expect(designer.page.locator(".component-head").last).to_contain_text("400 × 400 mm")


def test_a_reload_keeps_the_ticks_and_the_paper(designer):
    page = designer.page
    page.get_by_label("Knight").check()
    page.get_by_role("link", name="Print the ticked pieces").click()
    page.get_by_label("Paper").select_option("letter")
    expect_undo(page, "Change a print option")
    page.reload()
    expect(page.get_by_label("Paper")).to_have_value("letter")
    expect(page.get_by_label("The ticked pieces 2 pieces")).to_be_checked()


def test_a_changed_shared_back_is_shown_by_the_changed_filter(designer):
    designer.page.get_by_label("Changed").check()
    designer.save("game.yaml", GAME.replace("navy", "red"))
    expect(designer.page.locator(".piece", has_text="The back of all")).to_contain_text("changed")
    assert designer.colour_of("Archer, back") == (255, 0, 0)


def test_a_removed_card_is_pictured_and_counted(designer):
    designer.save("units.csv", UNITS.replace("Éclair,yellow,1,\n", ""))
    removed = designer.page.get_by_role("region", name="Removed")
    expect(removed).to_have_text("1 piece removedÉclair")
    expect(removed).to_be_in_viewport()
    expect(removed.locator("img")).not_to_have_js_property("naturalWidth", 0)
    expect(designer.page.get_by_label("Changed 1")).to_be_visible()


def test_captions_tell_pieces_apart_and_rules_are_at_reading_size(designer):
    question = "Which river runs through Vienna, Bratislava and Budapest?"
    more = (
        f'  quiz: {{data: [{{q: "{question}", qty: 2}}], front: [text: Quiz]}}\n'
        "  goods: {kind: token, size: 10, data: [{name: Sandalwood, qty: 120}]}\n"
        "  rules: {kind: rules}\n"
    )
    designer.save("rules.md", "Draw a card.")
    designer.save("game.yaml", GAME + more)
    expect(designer.titles.nth(5)).to_have_text(question)
    designer.page.get_by_role("button", name="Clear marks").click()
    expect(designer.page.locator(".marked")).to_have_count(0)
    words = designer.tile("Sandalwood").locator("label b")
    assert words.evaluate("words => words.getClientRects().length") == 1
    # Type of 10 pt is 3.5 mm high, and should take 11 pixels or more.
    assert designer.page.get_by_alt_text("rules, page 1").bounding_box()["width"] / 180 * 3.5 >= 11


def test_a_piece_leads_to_its_row_and_its_design(designer):
    designer.tile("Knight").get_by_role("button").click()
    words = designer.page.get_by_role("link", name="Change its words")
    expect(words).to_have_attribute("href", "#/data?component=units&row=2")
    designer.page.get_by_role("link", name="Change its look").click()
    expect(designer.page.get_by_role("group", name="Which card")).to_contain_text("Knight 3 of 3")


def test_a_large_deck_keeps_few_cards_in_the_page_and_every_one_can_be_reached(designer):
    page, rows = designer.page, "".join(f"Unit {number},white,1,\n" for number in range(1500))
    designer.save("units.csv", "name,tint,qty,remark\n" + rows)
    expect(page.get_by_label("All 1,502")).to_be_visible()
    assert page.locator(".piece").count() < 150
    page.get_by_role("region", name="Pieces").press("End")
    expect(page.get_by_label("Unit 1499")).to_be_attached()
    assert page.locator(".piece").count() < 150
    designer.save("units.csv", "name,tint,qty,remark\n" + rows.replace("700,white", "700,red"))
    expect(designer.tile("Unit 700")).to_be_in_viewport()


def test_a_template_change_shows_on_screen_before_the_whole_game_is_drawn(designer):
    page, rows = designer.page, "".join(f"Unit {number},white,1,\n" for number in range(1500))
    designer.save("units.csv", "name,tint,qty,remark\n" + rows)
    expect(page.get_by_label("All 1,502")).to_be_visible()
    card = page.get_by_alt_text("Unit 0, front")
    before = card.get_attribute("src")
    page.route("**/api/view*", lambda route: None)  # The whole game never arrives.
    designer.save("game.yaml", GAME.replace("$tint", "lime"))
    expect(card).not_to_have_attribute("src", before)
    assert designer.colour_of("Unit 0, front") == (0, 255, 0)


def test_no_style_needs_a_function_that_older_safari_lacks():
    styles = list(Path(studio.__file__).parent.rglob("*.css"))
    assert styles
    assert [file.name for file in styles if "light-dark(" in file.read_text(encoding="utf-8")] == []
