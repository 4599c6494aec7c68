"""The Start and Data pages, used with a pointer and keys, and judged by the saved files."""

import re
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.printed import built, write_game
from tests.support.studio import RunningStudio, assert_usable, drag, expect_undo

INPUTS = Path(__file__).parents[1] / "inputs"
CARDS = "Name,Cost,Text,Qty\nWolf,2,Bite,1\nOwl,3,Hoot,0\nBat,1,Fly,2\n"
GAME = "components:\n  cards:\n    data: cards.csv\n"


class Typist:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def cell(self, text):
        return self.page.get_by_role("gridcell", name=text, exact=True)

    def middle(self, text):
        box = self.cell(text).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def keys(self, *keys):
        """Presses what is in angle brackets, and types the rest."""
        for one in keys:
            self.page.keyboard.press(one[1:-1]) if one[0] == "<" else self.page.keyboard.type(one)

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.keys("<ControlOrMeta+v>")

    def drop(self, target, file):
        """Drags a file in from outside the browser."""
        box, session = target.bounding_box(), self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "data": data, **at})

    def card(self, title):
        return self.page.locator(".card-stage").get_by_role("img", name=title, exact=True)

    def saved(self, label, name="cards.csv"):
        expect(self.page.locator(".saved")).to_have_text("Saved")
        expect_undo(self.page, label)
        return (self.folder / name).read_text(encoding="utf-8-sig")


@pytest.fixture
def start(new_page, tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_GAMES", str(tmp_path / "games"))
    monkeypatch.setenv("PUNCHBOARD_RECENT", str(tmp_path / "recent.json"))
    monkeypatch.setenv("HOME", str(tmp_path))
    with ExitStack() as stack:

        def opened(cards=None, game=GAME):
            if cards:
                write_game(tmp_path, game, {"cards.csv": cards})
            studio = stack.enter_context(RunningStudio(tmp_path, *["."] * bool(cards)))
            page = new_page(
                viewport={"width": 1360, "height": 800},
                permissions=["clipboard-read", "clipboard-write"],
            )
            page.goto(studio.address + "#/data")
            expect(
                page.locator(".cell-editor:focus" if cards else ".examples li").first
            ).to_be_attached()
            return Typist(page, tmp_path)

        yield opened


def test_a_table_is_edited_by_keyboard_alone(start, tmp_path):
    user = start(CARDS)
    user.keys(
        "Dire wolf", "<Tab>", "=1+1", "<Tab>", "<F2>", ", hard", "<Alt+Enter>", "Rest", "<Enter>"
    )
    user.keys("oops", "<Escape>", "<End>", "4", "<Enter>")
    user.keys("<ArrowDown>", "<Home>", "Élan", "<Tab>", "5", "<Enter>")
    typed = 'Name,Cost,Text,Qty\nDire wolf,=1+1,"Bite, hard\nRest",1\nOwl,3,Hoot,4\nBat,1,Fly,2\n'
    assert user.saved("Change Cost") == f"{typed}Élan,5,,\n"
    user.keys("<ArrowUp>", "<ControlOrMeta+d>", "Elk", "<ArrowUp>")
    user.keys("<ControlOrMeta+Delete>", "<ControlOrMeta+Enter>", "Ant", "<ArrowDown>")
    expect(user.card("Elk")).to_be_visible()
    assert user.saved("Change Name") == f"{typed}Ant,,,\nElk,5,,\n"
    user.keys("<Alt+ArrowDown>", *["<ArrowDown>"] * 4, "<Enter>")
    assert re.findall(r"(?m)^[A-Z]\w\w", user.saved("Sort"))[1:4] == ["Ant", "Bat", "Dir"]
    assert "Dire wolf" in built(tmp_path, tmp_path / "out").text()
    user.keys(*["<ControlOrMeta+z>"] * 12)
    expect(user.button("Undo")).to_be_disabled()
    assert (tmp_path / "cards.csv").read_text(encoding="utf-8") == CARDS
    expect(user.cell("Wolf")).to_be_visible()


def test_a_range_is_copied_and_pasted_with_cells_of_several_lines(start):
    user = start(CARDS)
    user.cell("Fly").click()
    user.paste('"One\r\n""two"""\t3\tx\r\n"Run," she said\t1\t\r\n')
    assert user.saved("Paste 2 rows").splitlines()[3:] == [
        'Bat,1,"One',
        '""two""",3,x',
        ',,"""Run,"" she said",1,',
    ]
    drag(user.page, user.middle("Hoot"), user.middle("Bat"))
    user.keys("<ControlOrMeta+c>")
    copied = user.page.evaluate("navigator.clipboard.readText()")
    assert copied == 'Owl\t3\tHoot\nBat\t1\t"One\n""two"""'


def test_an_open_cell_follows_its_row_or_gives_up(start, tmp_path):
    user = start(CARDS)
    user.cell("Bite").click()
    user.keys("Howl")
    (tmp_path / "cards.csv").write_text(moved := CARDS.replace("Wolf", "Ant,0,Dig,1\nWolf"))
    expect(user.cell("Ant")).to_be_visible()
    user.keys("!", "<Enter>")
    assert user.saved("Change Text") == moved.replace("Bite", "Howl!")
    user.keys("Swoop")
    (tmp_path / "cards.csv").write_text(fewer := CARDS.replace("Owl,3,Hoot,0\n", ""))
    expect(user.page.locator(".notice")).to_contain_text("“Swoop” was not saved")
    assert (tmp_path / "cards.csv").read_text() == fewer


def test_columns_icons_pictures_and_problems(start, tmp_path):
    user = start(CARDS)
    page = user.page
    user.button("Add a column").click()
    user.keys("Icon", "<Enter>")
    expect(page.get_by_role("dialog")).to_have_count(0)
    user.keys("<ControlOrMeta+i>", "wolf head")
    page.get_by_role("button", name="wolf-head", exact=True).click()
    assert user.saved("Add the icon").splitlines()[1] == "Wolf,2,Bite,1,wolf-head"
    user.button("Text").click()
    assert_usable(page)
    page.get_by_role("menuitem", name="Rename").click()
    user.keys("Effect", "<Enter>")
    assert user.saved("Rename").startswith("Name,Cost,Effect,Qty,Icon\n")
    expect(page.get_by_role("dialog")).to_have_count(0)
    user.keys("Snarl", "<Enter>")
    assert "Wolf,2,Snarl" in user.saved("Change Effect")
    Image.new("RGB", (600, 400), "#f00").save(tmp_path / "photo.png")
    user.drop(page.locator(".strip").get_by_role("button", name="Bat"), tmp_path / "photo.png")
    assert user.saved("Add the picture").splitlines()[3] == "Bat,1,Fly,2,,art/photo.png"
    printed = built(tmp_path, tmp_path / "out")
    assert (255, 0, 0) in {
        colour for _, colour in printed.image_of(printed.slots()[-1]).getcolors(10**6)
    }
    user.cell("0").click()
    expect(page.locator(".card-stage")).to_contain_text("since its Qty is 0")
    user.keys("lots", "<ArrowRight>")
    expect(page.locator(".row.error")).to_contain_text("Owl")
    expect(page.locator(".card-notes")).to_contain_text("is not a number of copies")
    for scheme, width in (("light", 1360), ("dark", 680)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        assert_usable(page)


def test_only_the_rows_in_view_are_in_the_page(start):
    user = start("Name,Cost\n" + "".join(f"Wolf {n},{n % 7}\n" for n in range(5000)))
    user.keys("<ControlOrMeta+f>", "wolf 4321", "<Enter>", "<Escape>", "Found", "<Tab>")
    expect(user.card("Found")).to_be_visible()
    assert user.saved("Change Name").splitlines()[4322] == "Found,2"
    assert user.page.get_by_role("row").count() < 40


def test_pasted_cells_become_a_game_with_roles_and_a_theme(start, tmp_path):
    user = start()
    page, user.folder = user.page, tmp_path / "games/night-woods"
    assert_usable(page)
    page.get_by_label("The new game's name").click()
    user.keys("Night Woods", "<Tab>")
    user.paste("Name\tSecret\tQty\nWolf\tOnly for me\t2\nOwl\tAnd this\t1\n")
    expect(user.card("Wolf")).to_be_visible()
    expect(page.locator(".strip")).to_contain_text(str(user.folder))
    page.get_by_label("What Secret is for").select_option("Not shown")
    page.get_by_role("radio", name="Party").click()
    page.get_by_label("Matching back").click()
    assert user.saved("Add the matching back", "game.yaml").endswith(
        "    columns: {Secret: hide}\n    theme: party\n    theme_back: true\n"
    )
    assert_usable(page)
    assert "Only for me" not in built(user.folder, tmp_path / "out").text()
    user.button("New deck…").click()
    user.keys("Events")
    user.button("Begin empty").click()
    expect(user.card("First card")).to_be_visible()
    assert user.saved("Add a deck", "events.csv").startswith("Name,")


def test_a_dropped_folder_a_workbook_where_it_lies_and_an_example(start, tmp_path):
    user = start()
    page = user.page
    user.drop(page.locator(".sources"), INPUTS / "two-faced")
    expect(page.locator(".owner")).to_contain_text("a folder of pictures")
    expect(page.locator(".card-stage img")).to_be_visible()
    (tmp_path / "mine").mkdir()
    shutil.copy(INPUTS / "edited.xlsx", tmp_path / "mine")
    page.get_by_role("link", name="Start").click()
    expect(page.locator(".recent")).to_contain_text("Two faced")
    user.button("Open from this computer…").click()
    user.button("mine").click()
    assert_usable(page)
    page.get_by_role("button", name="edited.xlsx").click()
    expect(page.locator(".owner")).to_contain_text("edited.xlsx is a workbook")
    user.keys("x")
    page.locator(".notice").get_by_role("button", name="Make an editable copy").click()
    expect(page.locator(".owner")).to_have_count(0)
    page.get_by_role("gridcell").first.click()
    user.keys("Mine", "<Enter>")
    assert "Mine" in user.saved("Change", "mine/edited.csv")
    page.get_by_role("link", name="Start").click()
    user.button("Look at Dice Chains").click()
    user.button("Make my own copy").click()
    expect(page.locator(".saved")).to_have_text("Saved")
    assert (tmp_path / "games/dice-chains/game.yaml").is_file()


def test_a_game_is_named_after_its_file_and_takes_a_dropped_folder_of_art(start, tmp_path):
    typist, file = start(), tmp_path / "Last Boat - cards v3 (1).csv"
    file.write_text("Name,Text,Art\nPike,Bite,pike.png\nEel,Hide,eel.png\n", encoding="utf-8")
    typist.drop(typist.page.locator(".sources"), file)
    expect(typist.page).to_have_title("Last Boat · Punchboard")
    (tmp_path / "art").mkdir()
    for name in ("pike", "eel"):
        Image.new("RGB", (900, 900), "teal").save(tmp_path / "art" / f"{name}.png")
    typist.drop(typist.cell("Bite"), tmp_path / "art")
    expect(typist.page.locator(".notice")).to_contain_text("Added 2 pictures to 2 rows.")


def test_a_dies_row_shows_all_its_faces(start):
    dice = 'die,faces,qty\nRed,"a,a,b,b,c,c",3\nBlue,"b,b,b,b,a,a",1\n'
    user = start(dice, GAME + "    kind: dice\n")
    user.cell("Blue").click()
    for face, count in {"a": 2, "b": 4, "c": 0}.items():
        expect(user.card(face)).to_have_count(count)
    expect(user.page.locator(".strip-cards span")).to_have_text(["3 × Red", "Blue"])


def test_a_bad_quantity_leaves_the_last_cards_in_view(start):
    user = start(CARDS)
    expect(user.card("Wolf")).to_be_visible()
    user.cell("Fly").click()
    user.keys("<ArrowRight>", "lots", "<Enter>", "<ArrowUp>")
    expect(user.page.get_by_text("As it was before the error")).to_be_visible()
    expect(user.card("Bat")).to_be_visible()
    expect(user.page.locator(".strip-cards img")).to_have_count(2)


def test_keys_in_the_menu_of_tables_stay_there_and_an_icon_becomes_a_face(start):
    dice = '  dice: {kind: dice, data: [{die: Red, faces: "1, 2, 3, 4"}]}\n'
    user = start(CARDS, GAME + dice + "  coins: {kind: token, data: [{name: Gold}]}\n")
    menu = user.page.get_by_label("Which table")
    expect(user.card("Wolf")).to_be_visible()
    menu.focus()
    for key, cell in (("<ArrowDown>", "Red"), ("<ArrowDown>", "Gold"), ("<ArrowUp>", "Red")):
        user.keys(key)
        expect(user.cell(cell)).to_be_visible()
        expect(menu).to_be_focused()
    user.cell("1, 2, 3, 4").click()
    user.keys("<ControlOrMeta+i>")
    user.button("crown").click()
    assert "1, 2, 3, 4, crown" in user.saved("Add the icon", "game.yaml")


def test_a_page_that_is_being_left_does_not_pull_the_user_back(start):
    user = start(CARDS)
    user.page.evaluate("""async () => {
      const { go } = await import("/static/place.js");
      document.querySelector("a.home").click();
      go({ row: 1 });
    }""")
    expect(user.button("Look at Dice Chains")).to_be_visible()
