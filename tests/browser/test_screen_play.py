"""Playing on screen as a person does: a real browser, fingers, and a real server."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import punchboard_tracker
from punchboard.bundled import bundled_games
from tests.browser.phones import address, is_usable, type_in
from tests.support.scripts import TIC_TAC_TOE, write_script
from tests.support.serving import Tracker

_BOUNCE = 360  # The page takes a second tap on one spot within 350 ms for a slip.
# Waits until there is something to tap after that step, and tells where all is, in one call.
_NEXT_SIGHT = """(step) => {
    const play = document.getElementById("play");
    const centres = (selector) => [...play.querySelectorAll(selector)].map((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return [one.ariaLabel ?? one.textContent, x + width / 2, y + height / 2];
    });
    const targets = centres(".foot button.primary, button.pile, .spot.from");
    const isReady = play.dataset.step !== step && play.querySelector("[aria-busy=false]");
    return isReady && targets.length && {
        targets,
        step: play.dataset.step,
        pieces: centres(".board .piece"),
        print: play.querySelector(".print img").getBoundingClientRect().toJSON(),
        story: play.querySelector(".story").textContent,
        result: play.querySelector(".result")?.textContent,
    };
}"""


class Player:
    def __init__(self, page, tracker):
        self.page, self.tracker, self.last = page, tracker, (0, 0)
        self.play, self.foot = page.locator("#play"), page.locator(".foot")
        self.story, self.notice = page.get_by_role("log"), page.locator(".notice")

    def set_up(self, game):
        self.page.goto(address(self.tracker, f"/?key={self.tracker.key}"))
        self.page.get_by_role("link", name=game).last.tap()
        self.tap(self.page.get_by_role("link", name="Play on screen"))
        self.page.wait_for_url("**/screen/new/*")
        return self

    def start(self, second="Easy"):
        type_in(self.page.get_by_label("Player 1", exact=True), "Ana")
        self.tap(self.page.get_by_label("Who plays seat 2").get_by_role("button", name=second))
        if second == "Person":
            type_in(self.page.get_by_label("Player 2", exact=True), "Bo")
        is_usable(self.page)
        self.press("Start the game")
        expect(self.foot.get_by_role("button").first).to_be_visible(timeout=60_000)
        return self

    def hurry(self):
        self.press("Menu")
        self.tap(self.page.get_by_role("switch"))
        self.press("Close")

    def tap(self, target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.touch(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def touch(self, x, y):
        if abs(x - self.last[0]) + abs(y - self.last[1]) < 30:
            self.page.wait_for_timeout(_BOUNCE)
        self.last = x, y
        self.page.touchscreen.tap(x, y)

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name).first)

    def move(self, target):
        """Tap this, and wait until the server has taken it."""
        step = self.play.get_attribute("data-step")
        self.press(target) if isinstance(target, str) else self.tap(target)
        expect(self.play).not_to_have_attribute("data-step", step)
        expect(self.foot).to_have_attribute("aria-busy", "false")

    def on_print(self, x, y, width):
        """Where a point of the printed board, in millimetres, is on the screen."""
        board = self.page.get_by_alt_text("The board").bounding_box()
        return board["x"] + x * board["width"] / width, board["y"] + y * board["width"] / width


def horus_square(board, number):
    """Squares of 36 mm wind from (5, 42) on a board 190 mm wide."""
    (row, along), scale = divmod(int(number) - 1, 5), board["width"] / 190
    column = 4 - along if row % 2 else along
    return board["x"] + (23 + 36 * column) * scale, board["y"] + (60 + 36 * row) * scale


def test_house_of_horus_is_played_to_its_end_by_tapping_the_board(new_phone, tracker):
    ana = Player(new_phone(), tracker).set_up("House of Horus").start("Strong")
    page, chance, notes, on_board = ana.page, random.Random(1), set(), 0
    expect(page.get_by_alt_text("The board")).to_be_visible(timeout=60_000)
    ana.hurry()
    step, told, result = None, "", page.locator(".result")
    for _ in range(2000):
        sight = page.wait_for_function(_NEXT_SIGHT, arg=step, polling=30).json_value()
        assert told in sight["story"]
        if sight["result"]:
            break
        for label, x, y in sight["pieces"]:
            assert (x, y) == pytest.approx(horus_square(sight["print"], label.split()[-1]), abs=25)
            notes.update(re.findall("frozen|shielded|wall", label))
        step, (label, x, y), told = sight["step"], chance.choice(sight["targets"]), ""
        if label != "Throw the sticks":
            name, start, end = label.split()[::2]
            told = f"Ana moves the {name} from {start.replace('Start', 'the start')} to {end}."
            if start != "Start":
                (x, y), on_board = horus_square(sight["print"], start), on_board + 1
                if on_board == 1:
                    is_usable(page)
        ana.touch(x, y)
    expect(result).to_have_text(re.compile("You win!|Computer wins!"))
    assert on_board and notes
    scores = [int(score) for score in page.locator(".score").all_inner_texts()]
    assert max(scores) == 5 and (scores[0] == 5) == (result.inner_text() == "You win!")
    assert page.evaluate("[...document.images].every((one) => one.naturalWidth)")
    is_usable(page)
    ana.tap(page.get_by_role("link", name="History"))
    expect(page.locator(".overview")).to_contain_text("played on screen")


def test_a_die_goes_on_the_square_of_the_mat_that_was_tapped_and_confirmed(new_phone, tracker):
    ana = Player(new_phone(color_scheme="dark"), tracker).set_up("Dice Chains").start()
    ana.move("Roll")
    second = ana.page.get_by_role("group", name="Rolled").get_by_role("button").last
    die = second.get_attribute("aria-label")
    ana.tap(second)
    # Squares of 18 mm, from (81, 12) on a mat 360 mm wide.
    for column, row, name in ((0, 0, "A1"), (7, 6, "H7")):
        ana.touch(*ana.on_print(81 + 18 * column + 9, 12 + 18 * row + 9, 360))
        expect(ana.foot).to_contain_text(f"Place on {name}")
    ana.move("Place on H7")
    expect(ana.page.get_by_role("img", name=f"Ana’s {die} on H7")).to_be_visible()


def test_a_secret_on_one_phone_and_then_on_two(new_phone, tracker):
    ana = Player(new_phone(), tracker).set_up("Dice Fighting Warriors").start("Person")
    expect(ana.foot).to_contain_text("Pass the phone to Ana")
    ana.press("I am Ana")
    is_usable(ana.page)
    ana.press("Attack d12, Defend d8")
    expect(ana.foot).to_have_text(re.compile("^Pass the phone to Bo.*I am Bo$"))
    assert "d12" not in ana.play.inner_text()

    bo = Player(new_phone(color_scheme="dark"), tracker)
    bo.page.goto(address(tracker, f"/join?code={ana.page.url[-10:]}"))
    bo.press("Bo")
    expect(ana.foot).to_have_text("Waiting for Bo…You chose Attack d12, Defend d8, Move d4.")
    expect(bo.foot).to_contain_text("Put a die on each stat.")
    is_usable(bo.page)
    assert "reveals" not in bo.story.inner_text()
    bo.move("Attack d4, Defend d8")
    for player in (ana, bo):
        expect(player.story).to_contain_text("Ana reveals Attack d12, Defend d8, Move d4.")


def test_trust_a_double_tap_a_killed_server_and_a_mended_fault(new_phone, tmp_path):
    broken = TIC_TAC_TOE.replace("free.remove(square)", "free.remove(square); 1 / (square - 8)")
    folder = write_script(tmp_path / "game", broken)
    private = f"import platformdirs; platformdirs.PlatformDirs.user_data_dir = {str(tmp_path)!r}"
    with Tracker(tmp_path / "plays.sqlite3", folder, before=private) as tracker:
        ana = Player(new_phone(), tracker).set_up("Trial")
        expect(ana.page.locator("code")).to_have_text(str(folder))
        is_usable(ana.page)
        ana.press("Yes, I trust it")
        ana.start("Person")
        moves = ana.story.locator(".is-choice")
        ana.foot.get_by_role("button", name="0").dblclick()
        expect(moves).to_have_text(["Ana chooses 0."])

        tracker.kill()
        ana.press("4")
        expect(ana.notice).to_contain_text("out of reach")
        tracker.start(private)
        expect(moves).to_have_text(["Ana chooses 0.", "Bo chooses 4."])
        ana.page.reload()
        expect(moves).to_have_text(["Ana chooses 0.", "Bo chooses 4."])

        ana.move("8")
        expect(ana.notice).to_contain_text("play.py, line 9: ZeroDivisionError")
        is_usable(ana.page)
        write_script(folder, TIC_TAC_TOE)
        ana.move("Use play.py as it is now")
        ana.move("8")
        ana.move("Undo")
        expect(ana.story).to_contain_text("Ana takes back a move.")
        expect(moves).to_have_count(2)


def test_the_pages_name_no_game():
    files = list((Path(punchboard_tracker.__file__).parent / "web" / "static" / "screen").iterdir())
    names = "|".join(["horus", "pawn", *(name.replace("-", ".?") for name in bundled_games())])
    assert files
    assert [one.name for one in files if re.search(names, one.read_text("utf-8"), re.I)] == []
