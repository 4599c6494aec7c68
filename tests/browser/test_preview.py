"""The preview's page, with the real command behind it."""

import io
from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.support.previewing import Previewer
from tests.support.printed import Pdf, run, write_game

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
        self.titles = page.locator("#pieces .tile:visible label b")
        page.goto(self.preview.address)
        expect(self.titles).to_have_count(5)

    def save(self, name, text):
        write_game(self.folder, None, {name: text})

    def tile(self, title):
        return self.page.locator(".tile", has=self.page.get_by_label(title))

    def colour_of(self, description):
        image = self.page.get_by_alt_text(description).first
        image.evaluate("image => image.decode()")
        picture = Image.open(io.BytesIO(image.screenshot())).convert("RGB")
        return picture.getpixel((picture.width // 2, picture.height * 3 // 4))

    def download(self):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name="Download PDF").click()
        return started.value.suggested_filename, Pdf(started.value.path())


@pytest.fixture
def designer(new_page, tmp_path):
    with ExitStack() as stack:
        write_game(tmp_path, GAME, {"units.csv": UNITS})
        yield Designer(new_page(), tmp_path, stack)


def test_every_front_and_back_is_shown_and_a_common_back_once(designer):
    expect(designer.titles).to_have_text(["Archer", "Éclair", "Knight", "Gold", "Silver"])
    expect(designer.page.locator('#pieces [data-side="back"]')).to_have_count(1 + 2)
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
    expect(page.locator(".tile label")).to_have_count(5)
    designer.save("units.csv", UNITS.replace("Knight", MARKUP * 12))
    expect(page.locator(".troubled")).to_contain_text("units.csv:4")
    page.locator(".troubled button").click()
    expect(page.locator("#inspector dd").first).to_have_text(MARKUP * 12)
    assert (page.title(), page.locator("img[src=x]").count()) == ("Skirmish · Punchboard", 0)


def test_a_broken_file_keeps_the_last_good_view_and_prints_nothing(designer):
    alarm = designer.page.locator("#alarm")
    designer.save("game.yaml", GAME.replace("$name", "$nmae"))
    expect(alarm).to_contain_text("game.yaml:7")
    expect(alarm).to_contain_text('Did you mean "name"?')
    expect(designer.titles).to_have_count(5)
    designer.page.get_by_role("button", name="Download PDF").click()
    expect(designer.page.locator("#refusal")).to_contain_text("game.yaml:7")
    designer.save("game.yaml", GAME)
    expect(alarm).to_be_hidden()


def test_search_reads_every_cell_whatever_its_accents(designer):
    for sought, found in {"eclair": ["Éclair"], "STRONG too": ["Knight"]}.items():
        designer.page.get_by_role("searchbox").select_text()
        designer.page.keyboard.type(sought)
        expect(designer.titles).to_have_text(found)


def test_a_piece_is_opened_ticked_and_closed_by_keyboard(designer):
    page = designer.page
    designer.tile("Knight").get_by_role("button").press("Enter")
    expect(page.locator("#inspector")).to_contain_text("too strong")
    for key in ("Tab", "Space", "Escape"):
        page.keyboard.press(key)
    expect(page.locator("#ticked")).to_have_text("2 pieces ticked")
    expect(page.locator("#inspector")).to_be_hidden()


def test_zoom_and_guides_keep_to_the_cards_millimetres(designer):
    page, face = designer.page, designer.tile("Archer").locator(".face")
    usual = face.bounding_box()["width"]
    page.get_by_label("Zoom").fill("1")
    assert face.bounding_box()["width"] == pytest.approx(2 * usual, abs=1)
    for label, guide, inset in (("Trim", ".trim", 0), ("Safe zone", ".safe", 3)):
        line = face.locator(guide)
        expect(line).to_have_css("stroke", "none")
        page.get_by_label(label).check()
        expect(line).not_to_have_css("stroke", "none")
        box = line.evaluate("line => { const b = line.getBBox(); return [b.x, b.width] }")
        assert box == pytest.approx([inset, 63.5 - 2 * inset], abs=0.01)


def test_pointing_at_an_element_shows_its_box_and_its_line(designer):
    face = designer.tile("Archer").locator(".face")
    scale = face.bounding_box()["width"] / 63.5
    face.hover(position={"x": 30 * scale, "y": 24 * scale})
    tip = designer.page.locator("#tip")
    expect(tip).to_have_text("game.yaml:7 text at [10, 20, 40, 8] mm- text: $name")
    assert face.locator(".spot").bounding_box()["width"] == pytest.approx(40 * scale, abs=3)
    face.hover(position={"x": 30 * scale, "y": 60 * scale})
    expect(tip).to_contain_text("game.yaml:6 shape")


def test_ticked_pieces_are_printed_on_the_chosen_paper(designer):
    page = designer.page
    page.get_by_label("Knight").check()
    designer.save("units.csv", UNITS.replace("Knight", "Paladin"))
    expect(page.get_by_label("Paladin")).to_be_checked()
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Sheets").check()
    expect(page.locator("#sheets .tile")).to_have_count(2)
    page.get_by_label("Print backs").select_option("none")
    expect(page.locator("#sheets .tile")).to_have_count(1)
    expect(page.get_by_alt_text("Page 1")).not_to_have_js_property("naturalWidth", 0)
    name, pdf = designer.download()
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
    code = designer.page.locator("#edition").inner_text().split()[-1]
    name, pdf = designer.download()
    assert (name, code in pdf.text(), "Silver" in pdf.text()) == ("skirmish.pdf", True, True)
    designer.save("units.csv", UNITS.replace("yellow", "lime"))
    result = run("build", ".", "--since", code, cwd=designer.folder)
    assert 'Take out 1 × "Éclair"' in result.stdout


def test_the_page_says_when_the_command_stops_and_carries_on_when_it_starts(designer):
    designer.stack.close()
    expect(designer.page.get_by_role("status")).to_contain_text("has stopped")
    designer.save("units.csv", UNITS + "Wizard,white,1,\n")
    with Previewer(designer.folder, port=designer.preview.port):
        expect(designer.titles).to_have_count(6)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 1280), ("light", 600)])
def test_nothing_stands_in_the_way_of_a_screen_reader(designer, scheme, width):
    page = designer.page
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    designer.save("units.csv", UNITS.replace("Knight", "Knight " * 60))
    page.locator(".troubled button").click()
    designer.save("game.yaml", "naem: Skirmish")
    expect(page.locator("#alarm")).to_be_visible()
    found = Axe().run(page).response["violations"]
    assert [one["id"] for one in found if one["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
