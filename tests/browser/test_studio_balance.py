"""The Balance page, used with a pointer and keys. Its figures are checked by plain arithmetic."""

from collections import Counter
from contextlib import ExitStack
from itertools import combinations, product
from math import comb

import pytest
from playwright.sync_api import expect

from tests.support.studio import RunningStudio, assert_usable, type_over

SHIP = 'Ship "<b>’'
CARDS = """\
Name,Type,Cost,Coins,Qty
Pilot,Crew,1,1,4
Cook,Crew,2,2,2
Sloop,"Ship ""<b>’",3,3,3
Brig,"Ship ""<b>’",4,4,1
Galleon,"Ship ""<b>’",5,5,1
Kraken,Beast,2,12,1
"""
COINS = [1] * 4 + [2] * 2 + [3] * 3 + [4, 5, 12]
GAME = """\
name: Harbour
players: 2-3
components:
  cards: {data: cards.csv}
  wind: {kind: dice, faces: "calm, calm, calm, gale, gale, dead calm"}
tracker:
  settings: {goal: 3}
"""
# Each turn scores 1, so the start player wins every play, on turn 2 × goal − 1.
RACE = """\
from pathlib import Path
Path(__file__).with_name("ran.txt").touch()
def play(game):
    while True:
        for seat in game.seats:
            game.begin_turn(seat)
            game.count(seat, "route", option=game.choose(seat, ["north", "south"]))
            game.scores[seat] += 1
            if game.scores[seat] >= game.settings["goal"]:
                return
"""
BROKEN = """\
def play(game):
    game.begin_turn(0)
    game.scores[0] = 6 // (game.roll(6) - 4)
"""


@pytest.fixture
def balance(tmp_path, new_page, monkeypatch):
    # The studio keeps the user's yes in the user's own folder, which is this one on any system.
    for name in ("XDG_DATA_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    with ExitStack() as stack:

        def start(view, script="", **options):
            for name, text in {"cards.csv": CARDS, "game.yaml": GAME, "play.py": script}.items():
                if text:
                    (tmp_path / name).write_text(text, encoding="utf-8")
            studio = stack.enter_context(RunningStudio(tmp_path, "."))
            page = new_page(**{"viewport": {"width": 1360, "height": 900}, **options})
            page.goto(f"{studio.address}#/balance")
            page.get_by_role("radio", name=view).click()
            return page

        yield start


def panel(page, title):
    return page.get_by_role("region", name=title, exact=True)


def figures(page, title):
    """The rows of a chart's table, as a screen reader has them."""
    rows = panel(page, title).get_by_role("table").first.locator("tbody tr")
    expect(rows.first).to_be_attached()
    return [row.locator("th, td").all_text_contents() for row in rows.all()]


def control(page, label):
    return page.get_by_label(label, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_chance(page, share):
    expect(page.locator(".chance b")).to_have_text(f"{share:.1%}")


def test_the_deck_is_charted_by_copies_and_follows_its_spreadsheet(balance, tmp_path):
    page = balance("Deck", color_scheme="dark")
    assert figures(page, "Cost") == [["1", "4"], ["2", "3"], ["3", "3"], ["4", "1"], ["5", "1"]]
    bars = panel(page, "Cost").locator("rect")
    expect(bars).to_have_count(5)
    heights = [bar.bounding_box()["height"] for bar in bars.all()]
    assert [round(4 * one / heights[0], 1) for one in heights] == [4, 3, 3, 1, 1]
    assert figures(page, "Type") == [["Crew", "6"], [SHIP, "5"], ["Beast", "1"]]
    against = panel(page, "Coins against Cost")
    expect(against.get_by_role("listitem")).to_have_text(
        ["Kraken is high: 12 for 2, where about 2 is usual."]
    )
    expect(against.locator("text.name")).to_have_text(["Kraken"])
    assert_usable(page)

    (tmp_path / "cards.csv").write_text(CARDS.replace(",12,", ",2,"), encoding="utf-8")
    expect(against.get_by_role("listitem")).to_have_count(0)


def test_a_hand_holds_the_real_cards_and_its_odds_are_exact(balance):
    page = balance("Hands", viewport={"width": 680, "height": 900})
    cards = page.get_by_role("list", name="The hand").get_by_role("img")
    expect(cards).to_have_count(5)

    control(page, "Value").select_option(SHIP)
    expect_chance(page, 1 - (comb(7, 5) + 5 * comb(7, 4)) / comb(12, 5))
    control(page, "Column").select_option("Cost")
    control(page, "Test").select_option("at most")
    type_over(page, control(page, "Value"), "2")
    control(page, "Bound").select_option("exactly")
    expect_chance(page, comb(7, 2) * comb(5, 3) / comb(12, 5))
    control(page, "What is counted").select_option("total")
    control(page, "Column").select_option("Coins")
    control(page, "Bound").select_option("at least")
    type_over(page, control(page, "How many"), "14")
    expect_chance(page, sum(sum(hand) >= 14 for hand in combinations(COINS, 5)) / comb(12, 5))
    assert_usable(page)

    type_over(page, control(page, "How many to deal"), "11")
    press(page, "Draw one more")
    expect(cards).to_have_count(12)
    dealt = Counter(card.get_attribute("alt") for card in cards.all())
    assert dealt == {"Pilot": 4, "Cook": 2, "Sloop": 3, "Brig": 1, "Galleon": 1, "Kraken": 1}
    expect(page.get_by_role("button", name="Draw one more")).to_be_disabled()
    press(page, "Shuffle and deal")
    expect(cards).to_have_count(11)


def test_dice_are_asked_about_with_menus_or_a_formula(balance):
    page = balance("Dice")
    control(page, "Face").select_option(label="Dead calm")
    expect_chance(page, 1 - (5 / 6) ** 2)
    control(page, "Which dice").select_option("d6")
    expect_chance(page, 21 / 36)
    control(page, "How many dice").click()
    page.keyboard.press("ArrowUp")
    control(page, "What is counted").select_option("highest")
    type_over(page, control(page, "How many"), "6")
    expect_chance(page, 1 - (5 / 6) ** 3)
    assert_usable(page)

    formula = page.get_by_label("As a formula")
    type_over(page, formula, "d6 < d10")
    expect_chance(page, sum(a < b for a, b in product(range(6), range(10))) / 60)
    type_over(page, formula, "2d")
    expect(page.get_by_role("alert")).to_be_visible()
    press(page, "Back to the menus")
    expect(formula).to_have_value("highest(3d6)")


def test_play_py_runs_only_after_a_yes_and_its_variants_stand_side_by_side(balance, tmp_path):
    page = balance("Simulation", RACE)
    type_over(page, control(page, "Plays"), "40")
    control(page, "Compare").select_option("Goal")
    type_over(page, control(page, "Values of Goal"), "3, 5")
    press(page, "Simulate")
    press(page, "Cancel")
    assert page.request.get(page.url.split("#")[0] + "api/balance/run").json() is False
    assert not (tmp_path / "ran.txt").exists()

    press(page, "Simulate")
    press(page, "Yes, run it")
    expect(page.locator(".balance-page")).to_contain_text("80 simulated plays", timeout=60_000)
    assert (tmp_path / "ran.txt").exists()
    assert [row[:2] for row in figures(page, "Length")] == [["Goal: 3", "5"], ["Goal: 5", "9"]]
    lowest = f"{0.025 ** (1 / 40):.0%}"
    assert figures(page, "Wins by seat")[0] == [
        "Start player: Goal: 3",
        "100%",
        f"{lowest} to 100%",
        "clear, against 50%",
    ]
    assert len(figures(page, "Wins by choice: Route picked most")) == 4
    expect(panel(page, "Score spread")).to_contain_text("Simulated")
    assert_usable(page)

    # The answer is kept, and a run that would take hours can be stopped.
    type_over(page, control(page, "Plays"), "1000000")
    control(page, "Bots").select_option(label="One search, one random")
    press(page, "Simulate")
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Stop")
    expect(page.locator(".balance-page")).to_contain_text("Stopped.")


def test_a_game_without_play_py_is_told_of_it_and_an_error_shows_its_line(balance, tmp_path):
    page = balance("Simulation", color_scheme="dark", viewport={"width": 680, "height": 900})
    expect(page.locator(".balance-page")).to_contain_text("This game has none.")
    assert_usable(page)
    example = page.locator("pre").inner_text()

    (tmp_path / "play.py").write_text(BROKEN, encoding="utf-8")
    press(page, "Simulate")
    press(page, "Yes, run it")
    fault = page.get_by_role("alert")
    expect(fault).to_contain_text("play.py, line 3", timeout=60_000)
    expect(fault).to_contain_text("game.scores[0] = 6 // (game.roll(6) - 4)")
    expect(fault).to_contain_text("with seed ")
    assert_usable(page)
    press(page, "Read that play")
    expect(page.get_by_role("dialog")).to_contain_text("Player 1 rolls 4")
    page.keyboard.press("Escape")

    (tmp_path / "play.py").write_text(example, encoding="utf-8")
    press(page, "Simulate")
    expect(page.locator(".balance-page")).to_contain_text("1,000 simulated plays", timeout=60_000)
    (tmp_path / "play.py").write_text(RACE, encoding="utf-8")
    expect(page.locator(".balance-page")).to_contain_text("The game has changed since")

    (tmp_path / "play.py").write_text("def play(game): game.scores[0] = 1", encoding="utf-8")
    press(page, "Simulate")
    expect(page.locator(".balance-page")).to_contain_text("No turn was counted", timeout=60_000)
    expect(panel(page, "Length")).to_have_count(0)
