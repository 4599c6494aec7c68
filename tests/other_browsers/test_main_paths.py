"""The main paths through the product. Their details are tested in Chromium, in `tests/browser`."""

import base64
import re

from pytest import approx
from selenium.webdriver import Keys

from tests.other_browsers.window import becomes
from tests.support.printed import Pdf, built
from tests.support.serving import Tracker
from tests.support.studio import RunningStudio

CARDS = "Name,Cost,Effect\nWolf,2,Bite\nOwl,3,Hoot\nBat,1,Fly\n"
# Where a download goes is the browser's affair, so the file is taken as the page hands it over.
KEEP_DOWNLOAD = """
URL.createObjectURL = (file) => {
    const reader = new FileReader();
    reader.onload = () => window.downloaded = reader.result;
    reader.readAsDataURL(file);
    return "#/print";
};
HTMLAnchorElement.prototype.click = function () { window.downloadedAs = this.download; };
"""


def test_a_table_keeps_its_taps_through_an_outage(window, tmp_path):
    with Tracker(tmp_path / "plays.sqlite3") as tracker:
        code = tracker.table("skye-frontier")
        window.open(f"http://127.0.0.1:{tracker.port}/t/{code}")
        window.press("Ana", ".welcome button")
        window.press("Coins: one more")
        tracker.send(code, "adjust", player=1, counter="coins", by=7)
        window.shows(".seat .score", "1", "7")
        window.shows(".last .waiting")
        window.fits()

        tracker.kill()
        window.press("Coins: one more")
        window.press("Coins: one more")
        window.shows(".offline", "Offline. 2 taps are waiting.")
        window.shows('[data-field="coins"] .figure', "3")
        tracker.start()
        window.shows(".offline")
        becomes(lambda: [one["score"] for one in tracker.state(code)["players"]], [3, 7])

        window.open(window.driver.current_url)
        window.shows('[data-field="coins"] .figure', "3")
        window.press("Note")
        window.find(".sheet textarea")
        window.fits()


def test_a_game_against_the_computer(window, tmp_path):
    def told(words):
        return bool(re.search(words, window.find(".story").get_property("textContent")))

    with Tracker(tmp_path / "plays.sqlite3") as tracker:
        window.open(tracker.link)
        window.open(f"http://127.0.0.1:{tracker.port}/screen/new/dice-chains")
        window.press("Player 1", "input")
        window.type("Ana")
        window.press("Easy", "[aria-label='Who plays seat 2'] button")
        window.press("Single")  # One die a turn, also after a double.
        window.press("Start the game")
        window.draws(".print img")
        window.press("Roll")
        window.find("[aria-label=Rolled] button")
        window.find(".foot[aria-busy=false]")
        # Squares of 18 mm, from (81, 12) on a mat 360 mm wide.
        window.click_at(window.point(".print img", (81 + 18 * 7.5, 12 + 18 * 6.5), 360))
        window.press("Place on H7")
        becomes(lambda: told("Ana places a . on H7"), True)
        becomes(lambda: told("Computer (places|covers)"), True)
        window.find(".board .piece[aria-label$='on H7']")
        window.fits()


def type_and_paste(window, table):
    def rows():
        return table.read_text(encoding="utf-8-sig").splitlines()[1:]

    window.press("Wolf", "[role=gridcell]")
    window.type("Dire wolf", Keys.TAB, "5", Keys.ENTER)
    becomes(rows, ["Dire wolf,5,Bite", "Owl,3,Hoot", "Bat,1,Fly"])
    window.press("Hoot", "[role=gridcell]")
    window.control("c")
    window.press("Fly", "[role=gridcell]")
    window.control("v")
    becomes(rows, ["Dire wolf,5,Bite", "Owl,3,Hoot", "Bat,1,Hoot"])
    window.draws(".card-stage img")


def settle(window):
    window.shows(".saved", "Saved")
    window.find(".canvas[aria-busy=false]")


def drag_the_effect_down(window):
    settle(window)
    window.press("Effect", "[role=option]")
    box = window.box(".canvas polygon.chosen")
    x, y = box["x"] + box["width"] / 3, box["y"] + box["height"] / 2
    window.drag((x, y), (x, y + 20 * window.box(".canvas .piece")["width"] / 63.5))
    window.find("button[title^='Undo: Move']")
    settle(window)


def printed(window, file):
    window.run(KEEP_DOWNLOAD)
    window.press("Print the whole game")
    becomes(lambda: window.run("return Boolean(window.downloaded)"), True)
    file.write_bytes(base64.b64decode(window.run("return window.downloaded").partition(",")[2]))
    return Pdf(file)


def test_the_studio_from_a_spreadsheet_to_a_pdf(window, tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_GAMES", str(tmp_path))
    (tmp_path / "night.csv").write_text(CARDS)
    game = tmp_path / "night"
    with RunningStudio(tmp_path) as studio:
        window.open(studio.address, 1280, 900)
        window.choose_file(tmp_path / "night.csv")
        window.press("Data", "nav a")
        type_and_paste(window, game / "night.csv")
        before = (game / "game.yaml").read_text(), built(game, tmp_path / "before").word("Bite")

        window.press("Design", "nav a")
        drag_the_effect_down(window)
        moved = built(game, tmp_path / "moved").word("Bite")
        assert moved.box.y - before[1].box.y == approx(20, abs=1.5)  # It may snap to a guide.
        window.control("z")
        becomes((game / "game.yaml").read_text, before[0])

        window.press("Print", "nav a")
        text = printed(window, tmp_path / "printed.pdf").text()
        assert (text.count("Dire wolf"), text.count("Hoot"), text.count("Fly")) == (1, 2, 0)
        assert window.run("return window.downloadedAs") == "night.pdf"
