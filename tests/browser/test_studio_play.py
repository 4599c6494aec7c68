"""The Play page, used with a pointer and keys. What it saves is judged on the real tracker."""

import io
import re
import shutil
from contextlib import ExitStack

import pytest
import segno
import yaml
from PIL import Image
from playwright.sync_api import expect

from punchboard.bundled import bundled_games
from punchboard.play.rules import load_rules
from tests.support.studio import RunningStudio, assert_usable, type_over

CARDS = "Name,Cost\nPilot,2\nKraken,7\n"


class Form:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def control(self, label):
        return self.page.get_by_label(label, exact=True)

    def type(self, label, text):
        type_over(self.page, self.control(label), text)

    def choose(self, label, option):
        self.control(label).select_option(label=option)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def settle(self):
        expect(self.page.locator(".setup")).to_have_attribute("aria-busy", "false")
        expect(self.page.locator(".saved")).to_have_text("Saved")

    @property
    def text(self):
        self.settle()
        return (self.folder / "game.yaml").read_text(encoding="utf-8")

    @property
    def tracker(self):
        return yaml.safe_load(self.text)["tracker"]

    def scan(self):
        """The link that the QR code holds, judged by the pixel in the middle of each square."""
        typed = self.page.locator(".address span").inner_text()
        link = f"{typed}&then=/new/cards"
        squares = [list(row) for row in segno.make(link, error="L", micro=False).matrix_iter()]
        picture = Image.open(io.BytesIO(self.page.locator(".qr-code").screenshot())).convert("L")
        middles = [1 + (n + 0.5) * (picture.width - 2) / len(squares) for n in range(len(squares))]
        assert [[picture.getpixel((x, y)) < 128 for x in middles] for y in middles] == squares
        return link


@pytest.fixture
def play(tmp_path, new_page):
    with ExitStack() as stack:

        def start(bundled="", **options):
            if bundled:
                shutil.copytree(bundled_games()[bundled].parent, tmp_path, dirs_exist_ok=True)
            else:
                (tmp_path / "cards.csv").write_text(CARDS, encoding="utf-8")
            studio = stack.enter_context(RunningStudio(tmp_path, "." if bundled else "cards.csv"))
            page = new_page(**{"viewport": {"width": 1360, "height": 900}, **options})
            page.goto(f"{studio.address}#/play")
            return Form(page, tmp_path)

        yield start


def send(phone, **event):
    code = phone.url.rpartition("/")[2]
    address = phone.url.replace(f"/t/{code}", f"/api/tables/{code}/events")
    answer = phone.request.post(address, data={"id": event["type"], **event})
    assert answer.ok, answer.text()


def test_a_bare_spreadsheet_is_played_from_its_qr_code_and_the_play_comes_back(play, new_phone):
    form = play(color_scheme="dark")
    page = form.page
    form.press("Start the tracker")
    phone = new_phone()
    phone.goto(form.scan())
    assert_usable(page)
    assert not (form.folder / "game.yaml").exists()

    # The first edit writes a game file, and the tracker must follow it there.
    with page.expect_response("**/api/play/start", timeout=60_000):
        form.type("A new counter for each player", "Barrels")
    form.settle()
    expect(page.get_by_role("button", name="Stop", exact=True)).to_be_enabled()
    phone.goto(form.scan())
    for seat, name in enumerate(["Ana", "<b>Bo</b>"], 1):
        phone.get_by_label(f"Player {seat}", exact=True).tap()
        phone.keyboard.type(name)
    phone.get_by_role("button", name=re.compile("^Start")).tap()
    phone.wait_for_url("**/t/*")
    expect(phone.locator("body")).to_contain_text("Barrels")

    send(phone, type="note", player=1, text="The Kraken is <i>too</i> strong")
    expect(page.get_by_role("region", name="Latest notes")).to_contain_text("<i>too</i> strong")
    plays = page.get_by_role("region", name="Latest plays")
    expect(plays).to_contain_text("Being played")
    expect(plays).to_contain_text("Ana, <b>Bo</b>")
    send(phone, type="finish", winners=[0])
    expect(plays).to_contain_text("Won by Ana")
    assert_usable(page)

    form.press("Stop")
    form.press("Stop it")
    expect(page.get_by_role("button", name="Start the tracker")).to_be_visible()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the history").click()
    expect(opened.value.locator("body")).to_contain_text("The Kraken is <i>too</i> strong")
    assert "/history" in opened.value.url


def test_the_form_writes_a_whole_tracker_section(play):
    form = play(viewport={"width": 680, "height": 900})
    page = form.page
    form.choose("Fewest players", "2")
    form.choose("Most players", "4")
    form.type("A new counter for each player", "Coins")
    form.type("Coins starts at", "3")
    form.type("Most Coins", "20")
    form.press("Icon of Coins")
    page.keyboard.type("two-coins")
    form.press("two-coins")
    form.choose("Coins comes from", "A new supply…")
    form.type("Coins supply starts at", "12 * players")
    form.type("A new counter for each player", "Round")
    page.get_by_role("checkbox", name="Coins", exact=True).click()
    form.type("Points for Coins", "-2")
    page.get_by_role("radio", name="Lowest wins").click()
    form.choose("Tie-breaker 1", "the most Coins")
    form.choose("Turns go", "counterclockwise")
    form.choose("Each new round", "begins with the first to pass")
    form.choose("Timer", "A clock for each player")
    form.type("Seconds added after a turn", "15")
    form.control("In teams").click()
    form.type("The teams, with commas between", "Sea, Land")
    form.press("Add an ending")
    form.press("Add an ending")
    second = page.get_by_role("group", name="Ending 2", exact=True)
    second.get_by_label("What", exact=True).select_option(label="The round")
    type_over(page, second.get_by_label("Number"), "6")
    second.get_by_label("When it ends").select_option(label="when that round ends")
    second.get_by_label("Who wins").select_option(label="everyone loses")
    type_over(page, second.get_by_label("What the phones say"), "Winter: it has come")

    coins = {"min": 0, "start": 3, "max": 20, "icon": "two-coins", "from": "coins_supply"}
    assert form.tracker == {
        "player": {"points": 0, "coins": coins, "round_2": {"min": 0, "label": "Round"}},
        "table": {"coins_supply": {"start": "12 * players", "min": 0, "icon": "two-coins"}},
        "score": "points - 2 * coins",
        "wins": "lowest",
        "ties": "-coins",
        "turns": "counterclockwise",
        "passing": True,
        "starts": "passed == 1",
        "timer": {"bank": 600, "add": 15},
        "teams": ["Sea", "Land"],
        "end": [
            {"if": "coins_supply <= 0"},
            {"if": "round >= 6", "at": "round", "result": "lost", "why": "Winter: it has come"},
        ],
    }
    rules = load_rules(form.folder)
    assert (rules.fewest_players, rules.most_players) == (2, 4)
    assert_usable(page)

    form.press("Remove Coins")
    assert (form.tracker["score"], "ties" in form.tracker) == ("points", False)


def test_every_order_of_turns_in_the_menu_can_be_saved(play):
    form = play()
    menu = form.control("Each new round")
    form.choose("Each new round", "begins with whoever holds a start marker")
    assert form.tracker["starts"] == "start_marker"
    for value in [one.get_attribute("value") for one in menu.locator("option").all()][::-1]:
        menu.select_option(value)
        written = [
            f"{key}:{one}" for key, one in form.tracker.items() if key in ("order", "starts")
        ]
        assert written == ([value] if value else [])


def test_a_bundled_games_rules_are_shown_and_a_refused_change_loses_nothing(play):
    form = play("dice-chains")
    page, before = form.page, form.text
    expect(form.control("Dice left starts at")).to_have_value("14")
    expect(form.control("Condition")).to_have_value(re.compile(r"^dice == 0 and \(placing"))
    expect(page.get_by_role("region", name="Also on the phones")).to_contain_text("Place a double")

    form.press("Remove Doubles")
    expect(page.get_by_role("status")).to_contain_text("used by the button Place a double")
    type_over(page, form.control("Dice left starts at"), "lots", then="Tab")
    expect(page.get_by_role("status")).to_contain_text("That was not saved")
    expect(form.control("Dice left starts at")).to_have_value("14")
    assert form.text == before

    form.type("Dice left starts at", "12")
    assert form.text == before.replace("{start: 14,", "{start: 12,")
    form.press("Undo")
    expect(form.control("Dice left starts at")).to_have_value("14")
    assert form.text == before


def test_an_ending_can_be_built_in_any_order_though_half_of_it_is_refused(play):
    form = play()
    form.type("A new counter for each player", "Lives")
    form.type("Lives starts at", "20")
    form.choose("Turns go", "nowhere: all play at once")
    form.press("Add an ending")
    form.choose("What", "A player’s Lives")
    assert form.tracker["end"] == {"if": "lives <= 0"}

    form.choose("Test", "is at least")
    expect(form.page.get_by_role("status")).to_contain_text("The game would then end")
    expect(form.control("Ending 1")).to_contain_text("Not saved yet")
    assert form.tracker["end"] == {"if": "lives <= 0"}
    form.type("Number", "30")
    expect(form.page.get_by_role("status")).to_contain_text("The condition is saved.")
    form.press("Add an ending")
    form.press("Add an ending")
    form.page.get_by_role("checkbox", name="A player can be knocked out").click()
    assert [end["if"] for end in form.tracker["end"]] == [
        "lives >= 30",
        "score >= 10",
        "round >= 8",
    ]
    assert form.tracker["out"] == "lives <= 0"
    assert_usable(form.page)
