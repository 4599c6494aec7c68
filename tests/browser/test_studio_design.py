"""The Design page, used with a pointer and keys. What it saves is judged in the printed PDF."""

import csv
import io
import textwrap
from contextlib import ExitStack

import pytest
import yaml
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect
from pytest import approx

from tests.support.printed import built, write_game
from tests.support.studio import RunningStudio, assert_usable, drag, expect_undo, type_over

CARDS = "Name,Cost,Effect,Art\nPilot,2,Dock,pilot.png\nKraken,7,Sink every ship at sea,pilot.png\n"
GAME = """\
name: Harbour  # a working title
components:
  cards:
    data: cards.csv
    front:
"""
FRONT = """\
# The title comes first.
- {text: $name, box: [10, 10, 30, 8], size: 12}
- {shape: rect, box: [12, 30, 20, 10], fill: blue}  # the sea
- {text: $cost, box: [50%, 60, 10, 8]}
"""


class Designer:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def at(self, x, y):
        """A point of the card, in millimetres, on the screen."""
        self.settle()
        box = self.page.locator(".canvas .piece").bounding_box()
        return box["x"] + x * box["width"] / 63.5, box["y"] + y * box["width"] / 63.5

    def settle(self):
        expect(self.page.locator(".saved")).to_have_text("Saved")
        expect(self.page.locator(".canvas")).to_have_attribute("aria-busy", "false")

    def click(self, x, y):
        self.page.mouse.click(*self.at(x, y))

    def drag(self, start, end):
        drag(self.page, self.at(*start), self.at(*end))

    def done(self, label):
        expect_undo(self.page, label)
        self.settle()

    def field(self, label):
        return self.page.locator(".inspector").get_by_label(label, exact=True)

    def layer(self, name):
        return self.page.get_by_role("listbox").get_by_role("option", name=name)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    @property
    def text(self):
        return (self.folder / "game.yaml").read_text(encoding="utf-8")

    @property
    def front(self):
        return yaml.safe_load(self.text)["components"]["cards"]["front"]

    def printed(self):
        return built(self.folder, self.folder / "out")

    def word(self, text):
        """Where a word's ink is on the first card."""
        sheets = self.printed()
        slot = sheets.slot()
        return sheets.word(text, slot.page).box.moved(-slot.box.x, -slot.box.y)


@pytest.fixture
def design(tmp_path, new_page):
    with ExitStack() as stack:

        def start(front=FRONT, **options):
            game = front and GAME + textwrap.indent(front, " " * 6)
            art = Image.new("RGB", (1600, 800), "red")
            art.paste("lime", (800, 0, 1600, 800))
            write_game(tmp_path, game, {"cards.csv": CARDS, "pilot.png": art})
            studio = stack.enter_context(RunningStudio(tmp_path, "." if front else "cards.csv"))
            page = new_page(**{"viewport": {"width": 1300, "height": 850}, **options})
            page.goto(f"{studio.address}#/design")
            return Designer(page, tmp_path)

        yield start


def test_a_drag_changes_its_own_numbers_alone_and_undo_restores_the_bytes(design):
    designer = design()
    before, word = designer.text, designer.word("Pilot")
    designer.page.keyboard.down("Alt")  # No snapping.
    designer.drag((20, 14), (25, 21))
    designer.page.keyboard.up("Alt")
    designer.done("Move Name")
    x, y, *_ = designer.front[0]["box"]
    assert (x, y) == approx((15, 17), abs=0.2)
    assert designer.text == before.replace("[10, 10,", f"[{x}, {y},")
    moved = designer.word("Pilot")
    assert (moved.x - word.x, moved.y - word.y) == approx((5, 7), abs=0.25)
    designer.page.keyboard.press("ControlOrMeta+z")
    expect(designer.button("Redo")).to_be_enabled()
    assert designer.text == before


def test_a_drag_follows_the_pointer_while_the_server_does_not_answer(design):
    designer = design()
    start, end = designer.at(20, 35), designer.at(40, 50)
    designer.page.route("**/*", lambda route: None)
    drag(designer.page, start, end, let_go=False)
    outline = designer.page.locator("polygon.chosen").bounding_box()
    assert outline["x"] < end[0] < outline["x"] + outline["width"]
    assert outline["y"] < end[1] < outline["y"] + outline["height"]
    designer.page.keyboard.press("Escape")
    designer.page.mouse.up()
    expect(designer.button("Undo")).to_be_disabled()


def test_things_snap_resize_turn_and_keep_their_units(design):
    designer = design()
    designer.drag((20, 35), (18.3, 45))  # Its left edge comes within 0.3 mm of the title's.
    designer.done("Move Rect")
    assert designer.front[1]["box"][0] == 10
    top = designer.front[1]["box"][1]
    designer.drag((30, top + 10), (45, top + 14))
    designer.done("Resize Rect")
    assert designer.front[1]["box"] == approx([10, top, 35, 14], abs=0.3)
    knob = designer.page.locator(".turner").bounding_box()
    drag(designer.page, (knob["x"] + 6, knob["y"] + 6), designer.at(55, top + 7.5))
    designer.done("Turn Rect")
    assert designer.front[1]["rotate"] == 90
    sheets = designer.printed()
    assert sheets.colour_at(sheets.slot(), 27.5, top - 8) == (0, 0, 255)
    designer.click(38, 64)
    for _ in range(4):
        designer.page.keyboard.press("Shift+ArrowLeft")
    expect(designer.field("Left")).to_have_value("18.5%")  # 31.75 - 20 mm, of 63.5


def test_several_things_are_lined_up_and_moved_at_once(design):
    designer = design()
    designer.drag((4, 5), (50, 45))
    expect(designer.page.get_by_role("heading", name="2 things")).to_be_visible()
    designer.button("Line up the right edges").click()
    designer.done("Line up")
    designer.page.locator(".canvas").press("Shift+ArrowDown")
    designer.done("Nudge")
    assert [one["box"] for one in designer.front[:2]] == [[10, 15, 30, 8], [20, 35, 20, 10]]


def test_a_formula_is_not_dragged_away_without_asking(design):
    designer = design('- {text: $name, box: ["${cost * 5}", 10, 30, 8]}\n')
    before = designer.text
    designer.drag((20, 14), (30, 24))
    designer.button("Cancel").click()
    expect(designer.page.get_by_role("dialog")).to_be_hidden()
    assert designer.text == before
    designer.page.locator(".canvas").press("ArrowDown")  # This leaves the formula as it is.
    designer.done("Nudge")
    assert designer.front[0]["box"] == ["${cost * 5}", 10.5, 30, 8]
    designer.drag((20, 14), (30, 24))
    designer.button("Replace it").click()
    designer.done("Move")
    assert float(designer.front[0]["box"][0]) == approx(20, abs=0.8)


COLUMN = """\
- column:
    - {text: $name, height: 10}
    - {text: $cost, height: 10}  # in coins
    - {text: $effect, height: 10}
  box: [5, 5, 50, 40]
  align: center
  if: cost < 5
"""


def test_a_thing_is_reordered_in_its_column_or_taken_out_of_it(design):
    designer = design(COLUMN)
    designer.drag((30, 20), (30, 35))
    designer.done("Reorder Cost")
    assert [one["text"] for one in designer.front[0]["column"]] == ["$name", "$effect", "$cost"]
    assert "height: 10}  # in coins" in designer.text
    word = designer.word("Pilot")
    designer.page.keyboard.down("Alt")
    designer.drag((30, 10), (30, 70))
    designer.page.keyboard.up("Alt")
    designer.done("Move Name")
    # It keeps the column's alignment and its condition.
    assert (designer.word("Pilot").x, designer.word("Pilot").y) == approx(
        (word.x, word.y + 60), abs=0.3
    )
    sheets = designer.printed()
    assert sheets.text_in(sheets.slot("cards/kraken")) == ""
    expect(designer.layer("Name")).to_have_attribute("aria-selected", "true")


def test_layers_are_reordered_copied_and_deleted_by_keyboard_and_pointer(design):
    designer = design()
    designer.settle()
    layers = designer.page.get_by_role("listbox", name="Layers")
    layers.press("ArrowDown")
    layers.press("Alt+ArrowDown")
    designer.done("Reorder Name")
    layers.press("ControlOrMeta+d")
    designer.done("Copy Name")
    assert [one["box"][:2] for one in designer.front] == [[12, 30], [10, 10], [12, 12], ["50%", 60]]
    layers.press("Delete")
    designer.done("Delete Name")
    first, last = (layers.get_by_role("option").nth(n).bounding_box() for n in (0, 2))
    drag(designer.page, (last["x"] + 50, last["y"] + 12), (first["x"] + 50, first["y"] + 3))
    designer.done("Reorder Cost")
    expect(layers.get_by_role("option")).to_have_text(["Cost", "Rectangle", "Name"])


def test_a_thing_is_added_bound_to_a_column_and_shown_only_when_something_holds(design):
    designer = design()
    designer.settle()
    designer.button("Add").click()
    designer.page.get_by_role("button", name="Die spots").click()
    designer.done("Add die spots")
    designer.page.get_by_label("Take spots from a column").select_option("Cost")
    designer.done("Change the spots")
    designer.field("Show").select_option("Cost")
    designer.field("Test").select_option("<")
    type_over(designer.page, designer.field("Value"), "5")
    designer.done("Change the show")
    designer.button("Add").click()
    designer.button("Effect").click()
    designer.done("Add text")
    type_over(designer.page, designer.field("Words"), "Do: $Effect #1, <b>", "Tab")
    designer.done("Change the words")
    assert (designer.front[3]["pips"], designer.front[3]["if"]) == ("$Cost", "Cost < 5")
    sheets = designer.printed()
    assert "Do: Dock #1, <b>" in sheets.text_in(sheets.slot())


def test_editing_an_inferred_card_writes_it_out_and_one_undo_takes_it_all_back(design, tmp_path):
    designer = design(None)
    designer.settle()
    designer.layer("Effect").click()
    type_over(designer.page, designer.field("Colour"), "red")
    designer.done("Change the colour of Effect")
    assert "colour: red" in (tmp_path / designer.front).read_text(encoding="utf-8")
    expect(designer.layer("Effect")).to_have_attribute("aria-selected", "true")
    designer.button("Undo").click()
    expect(designer.field("Colour")).not_to_have_value("red")
    assert sorted(file.name for file in tmp_path.rglob("*.*")) == ["cards.csv", "pilot.png"]


def test_the_game_gets_a_back_a_colour_and_a_font(design):
    designer = design()
    designer.settle()
    type_over(designer.page, designer.field("Accent"), "#ff0000")
    designer.done("Change accent")
    designer.field("Headings").select_option("cinzel")
    designer.done("Change display")
    designer.button("Add a back").click()
    expect(designer.layer("Harbour")).to_be_visible()
    sheets = designer.printed()
    back = sheets.slot(face="back")
    assert sheets.text_in(back).lower() == "harbour"
    assert sheets.colour_at(back, 5, 5) == approx((255, 217, 217), abs=2)  # 15% of red
    assert b"Cinzel" in (designer.folder / "out/harbour.pdf").read_bytes()


def test_the_fullest_row_is_found_and_a_save_elsewhere_is_followed(design):
    designer = design()
    designer.button("Fullest").click()
    expect(designer.page.locator(".stepper b")).to_have_text("Kraken")
    designer.click(20, 35)
    (designer.folder / "game.yaml").write_text(designer.text.replace("blue", "gold"))
    expect(designer.page.get_by_role("heading", name="Every card")).to_be_visible()
    designer.click(20, 35)
    expect(designer.field("Fill")).to_have_value("gold")


def test_a_value_that_cannot_be_drawn_is_explained_and_can_be_undone(design):
    designer = design()
    designer.click(20, 35)
    type_over(designer.page, designer.field("Fill"), "bleu")
    alarm = designer.page.get_by_role("alert")
    expect(alarm).to_contain_text('"bleu" is not a colour. Did you mean "blue"?')
    alarm.get_by_role("button").click()
    expect(alarm).to_be_hidden()
    expect(designer.field("Fill")).to_have_value("blue")


@pytest.mark.parametrize(("width", "scheme"), [(1300, "light"), (680, "dark"), (400, "light")])
def test_the_page_is_usable_wide_and_narrow(design, width, scheme):
    designer = design(viewport={"width": width, "height": 800}, color_scheme=scheme)
    designer.settle()
    assert_usable(designer.page)
    designer.click(20, 14)
    designer.page.get_by_text("More").click()
    assert_usable(designer.page)
    designer.button("Add").click()
    assert_usable(designer.page)


def test_one_card_alone_is_changed_and_that_is_kept_in_its_row(design):
    designer = design('- {text: $name, box: [10, 10, 45, 12], size: "${8 + cost}"}\n')
    designer.click(20, 14)
    expect(designer.field("Size (pt)")).to_have_value("10")
    designer.page.get_by_label("This card only").check()
    type_over(designer.page, designer.field("Size (pt)"), "20")
    designer.done("Change the size")
    designer.page.keyboard.down("Alt")
    designer.drag((20, 14), (20, 44))
    designer.page.keyboard.up("Alt")
    designer.done("Move Name")
    heading, pilot, kraken = csv.reader((designer.folder / "cards.csv").read_text().splitlines())
    assert (heading[4:], pilot[4], any(kraken[4:])) == (["Name size", "Name place"], "20", False)
    sheets = designer.printed()
    words = sheets.word("Pilot"), sheets.word("Kraken")
    assert [word.size for word in words] == approx([20, 15], abs=0.1)
    assert words[0].box.y - words[1].box.y == approx(30, abs=1)
    designer.page.get_by_role("button", name="Reset").first.click()
    designer.done("Make this card like the others")
    assert designer.printed().word("Pilot").size == approx(10, abs=0.1)


def test_the_picture_of_one_card_is_panned_zoomed_and_replaced(design):
    designer = design("- {image: $art, box: [10, 10, 40, 40], fit: cover}\n")
    designer.click(30, 30)
    designer.button("Pan").click()
    designer.drag((45, 30), (12, 30))  # The picture is red on its left and green on its right.
    designer.done("Pan the picture of Pilot")
    designer.page.get_by_role("slider").press("ArrowRight")
    designer.done("Zoom the picture of Pilot")
    sheets = designer.printed()
    seen = [sheets.colour_at(slot, 15, 30) for slot in sheets.slots()]
    assert seen == [approx((0, 255, 0), abs=5), approx((255, 0, 0), abs=5)]
    blue = io.BytesIO()
    Image.new("RGB", (900, 900), "blue").save(blue, "PNG")
    dropped = designer.page.evaluate_handle(
        """(bytes) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "Deep Sea.png"));
            return transfer;
        }""",
        list(blue.getvalue()),
    )
    designer.page.dispatch_event(".canvas", "drop", {"dataTransfer": dropped})
    designer.done("Give Pilot a picture")
    sheets = designer.printed()
    seen = [sheets.colour_at(slot, 15, 30) for slot in sheets.slots()]
    assert seen == [approx((0, 0, 255), abs=5), approx((255, 0, 0), abs=5)]


def test_an_icon_is_chosen_as_it_is_added(design):
    designer = design()
    designer.settle()
    designer.button("Add").click()
    designer.page.get_by_role("button", name="Icon One of").click()
    designer.page.keyboard.type("anchor")
    designer.button("anchor").click()
    designer.done("Add icon")
    assert designer.front[-1]["icon"] == "anchor"


def test_the_picture_of_one_card_of_a_workbook_is_panned_and_zoomed(design, tmp_path):
    designer = design("- {image: $art, box: [10, 10, 40, 40], fit: cover}\n")
    book = Workbook()
    for row in csv.reader(CARDS.splitlines()):
        book.active.append(row)
    book.save(tmp_path / "cards.xlsx")
    (tmp_path / "game.yaml").write_text(designer.text.replace(".csv", ".xlsx"), encoding="utf-8")
    designer.page.reload()
    designer.click(30, 30)
    designer.button("Pan").click()
    designer.drag((45, 30), (12, 30))
    designer.done("Pan the picture of Pilot")
    designer.page.get_by_role("slider").press("ArrowRight")
    designer.done("Zoom the picture of Pilot")
    expect(designer.page.get_by_role("slider")).to_have_value("1.05")
    sheets = designer.printed()
    seen = [sheets.colour_at(slot, 15, 30) for slot in sheets.slots()]
    assert seen == [approx((0, 255, 0), abs=5), approx((255, 0, 0), abs=5)]
