"""Teams, co-operative play, turn order, timers and the score sheet, and taking things back."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phone, address, is_usable, type_in
from tests.support.serving import Tracker

FOUR = ("Ana", "Bo", "Cy", "Di")
MANUAL = Path(__file__).parents[2] / "docs" / "tracker.md"
SHORT = {"viewport": {"width": 360, "height": 560}}


@pytest.fixture(scope="module")
def tracker(tmp_path_factory):
    """It offers the manual's worked examples."""
    games, text = [], MANUAL.read_text(encoding="utf-8")
    for example in re.findall(r"^```yaml.*?\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        games.append(tmp_path_factory.mktemp("example"))
        (games[-1] / "game.yaml").write_text(example, encoding="utf-8")
    with Tracker(games[0] / "plays.sqlite3", *games) as running:
        yield running


@pytest.fixture
def any_game(new_phone, tracker):
    """The host's phone on the form for Any game, with four players and the extras open."""
    tracker.table("any", FOUR)
    host = Phone(new_phone(), tracker).host()
    host.page.goto(address(tracker, "/new/any"))
    host.tap("Ana")
    host.page.locator("summary").click()
    return host


def start(host):
    host.tap("Start the game")
    host.sit("The whole table")


def shows_order(phone, *names):
    expect(phone.page.locator(".order .tagged")).to_have_text(list(names))


def test_the_manuals_worker_placement_round(new_phone, tracker):
    phone = Phone(new_phone(), tracker, tracker.table("harvest-fair", FOUR[:3]), "The whole table")
    for name, reaps in (("Ana", True), ("Bo", False), ("Cy", True), ("Ana", False)):
        phone.announces(f"{name}’s turn")
        phone.act("Reap", reaps)
        phone.tap("Next turn" if reaps else "Pass")
    expect(phone.page.locator(".skipped .tagged")).to_have_text(["Ana", "Bo"])
    is_usable(phone.page)
    phone.tap("Pass")
    shows_order(phone, "Bo", "Cy", "Ana")
    phone.shows_scores(2, 0, 2)
    expect(phone.page.locator(".seat .holding b")).to_have_text(["3", "3", "3"])


def test_the_manuals_team_game(new_phone, tracker):
    code = tracker.table("partners", FOUR)
    cy = Phone(new_phone(color_scheme="dark"), tracker, code, "Cy")
    for seat, tricks in ((0, 4), (1, 7)):
        tracker.send(code, "adjust", player=seat, counter="tricks", by=tricks)
    expect(cy.page.locator(".team")).to_have_text(["Red4", "BlueLeading7"])
    is_usable(cy.page)
    cy.key_in("tricks", 6)
    cy.announces("Red wins")
    cy.shows_ranks((1, "Red", 10), (2, "Blue", 7))
    expect(cy.page.locator(".time")).to_have_count(4)
    is_usable(cy.page)


def test_the_manuals_cooperative_game(new_phone, tracker):
    ana = Phone(new_phone(), tracker, tracker.table("high-water"), "Ana")
    ana.act("Dig")
    ana.tap("Floods: one more", 3)
    ana.announces("Everyone loses")
    is_usable(ana.page)
    ana.tap("Undo")
    ana.tap("Canals: one more", 2)
    ana.announces("Everyone wins")


def test_any_game_in_teams_with_a_tie_broken_by_hand(any_game):
    host = any_game
    host.page.get_by_role("switch", name="Teams").click()
    host.tap("Blue", within=host.page.get_by_role("group", name="Cy’s team"))
    is_usable(host.page)
    start(host)
    expect(host.page.locator(".seat .side-name")).to_have_text(["Red", "Blue", "Blue", "Blue"])
    host.tap("Menu")
    host.tap("End the game")
    host.announces("Red and Blue share the win")
    host.tap("Break the tie")
    host.tap("Blue wins")
    host.shows_ranks((1, "Blue", 0), (2, "Red", 0))


def test_any_game_together_asks_how_it_ended(any_game):
    any_game.page.get_by_role("switch", name="Co-operative").click()
    start(any_game)
    for label in ("Menu", "End the game", "We lost"):
        any_game.tap(label)
    any_game.announces("Everyone loses")


def test_any_game_on_a_score_sheet(any_game):
    host = any_game
    host.page.get_by_role("switch", name="Score sheet").click()
    start(host)
    for label in ("Ana, round 1", "7", "Enter", "0", "Enter"):
        host.tap(label)
    expect(host.sheet).to_contain_text("Cy: round 1")
    host.tap("Close")
    host.tap("Next round")
    for label in ("Ana, round 2", "Minus", "2", "Enter", "Close", "Ana, round 1", "5", "Enter"):
        host.tap(label)
    expect(host.sheet).to_have_count(0)
    for _ in range(2):
        cells = ["5", "0", "", "", "−2", "", "", "", "3", "0", "0", "0"]
        expect(host.page.locator(".score-sheet td")).to_have_text(cells)
        host.is_settled()
        host.page.reload()
    is_usable(host.page)
    boxes = host.page.locator(".score-sheet tbody tr").first.get_by_role("button").all()
    assert len({box.bounding_box()["y"] for box in boxes}) == 1
    for label in ("Next round", "Menu", "End the game"):
        host.tap(label)
    expect(host.sheet).to_contain_text("Nothing is entered for Bo, Cy and Di in round 2.")
    is_usable(host.page)
    host.tap("End it anyway")
    host.announces("Ana wins")


def test_a_named_game_comes_back_with_its_settings(any_game, tracker):
    host, rummy = any_game, {"title": "Gin Rummy", "wins": "lowest", "passing": True}
    tracker.table("any", FOUR, settings=rummy)
    host.page.reload()
    type_in(host.page.get_by_label("Game", exact=True), "gin  rummy")
    expect(host.page.get_by_role("switch", name="Passing")).to_be_checked()
    is_usable(host.page)
    start(host)
    expect(host.page.locator("h1")).to_have_text("gin rummy")
    settings = tracker.state(host.page.url.rpartition("/")[2])["settings"]
    assert (settings["wins"], settings["passing"]) == ("lowest", True)


def test_a_new_tables_timer_waits_while_people_sit_down(any_game):
    host = any_game
    type_in(host.page.get_by_role("spinbutton", name="Time bank"), "5")
    host.page.clock.install()
    start(host)
    host.page.clock.fast_forward("10:00")
    expect(host.page.get_by_role("timer")).to_have_text("5:00 left")
    is_usable(host.page)
    host.tap("Start it")
    expect(host.last).to_have_text("The clocks are running.")


def test_a_game_without_a_timer_takes_a_break(new_phone, tracker):
    page = new_phone()
    page.clock.install()
    ana = Phone(page, tracker, tracker.table("any"), "Ana")
    ana.tap("Menu")
    ana.tap("Pause")
    expect(ana.last).to_have_text("The clocks are paused.")
    before = page.locator(".clocks").inner_text()
    page.clock.fast_forward("40:00")
    assert page.locator(".clocks").inner_text() == before


def test_an_order_is_set_by_hand_and_then_always_shown(new_phone, tracker):
    phone = Phone(new_phone(), tracker, tracker.table("any", FOUR[:3]), "The whole table")
    assert phone.page.locator(".order").count() == 0
    for label in ("Menu", "Turn order", "Cy earlier"):
        phone.tap(label)
    is_usable(phone.page)
    phone.tap("Use from the next round")
    shows_order(phone, "Ana", "Bo", "Cy")
    phone.tap("Next turn", 3)
    shows_order(phone, "Ana", "Cy", "Bo")


@pytest.mark.parametrize("settings", [{"turn_seconds": 600}, {"bank_minutes": 10}])
def test_a_timer_warns_and_ends_no_turn(new_phone, tracker, settings):
    page, code = new_phone(), tracker.table("any", settings=settings)
    page.clock.install()
    ana = Phone(page, tracker, code, "Ana")
    page.clock.fast_forward("09:00")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"(1:00|0:\d\d) left"))
    page.clock.fast_forward("01:30")
    ana.announces("Time’s up")
    assert tracker.state(code)["turn"] == 1


@pytest.mark.parametrize("settings", [{"turn_seconds": 600}, {"bank_minutes": 10}])
def test_a_timer_is_paused_on_one_phone_and_started_on_another(new_phone, tracker, settings):
    page, code = new_phone(), tracker.table("any", settings=settings)
    page.clock.install()
    bo, ana = Phone(page, tracker, code, "Bo"), Phone(new_phone(), tracker, code, "Ana")
    ana.tap("Menu")
    ana.tap("Pause")
    expect(page.locator(".notice")).to_contain_text("Taking a break.")
    left = page.get_by_role("timer").inner_text()
    page.clock.fast_forward("20:00")
    expect(page.locator(".notice")).to_be_visible()
    assert page.get_by_role("timer").inner_text() == left
    is_usable(ana.page)
    bo.tap("Play on")
    expect(ana.last).to_have_text("The clocks are running.")
    expect(ana.page.locator(".notice")).to_have_count(0)
    expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"(10:00|[89]:\d\d) left"))


@pytest.mark.parametrize("game", ["timed-last-round", "untimed-last-round"])
def test_no_button_moves_when_the_last_round_is_announced(new_phone, tmp_path, game):
    timer = "  timer: {bank: 6000}\n" if game.startswith("timed") else ""
    rules = f"name: {game}\ntracker:\n{timer}  end: {{if: score >= 1, at: round}}\n"
    (tmp_path / "game.yaml").write_text(rules)
    with Tracker(tmp_path / "plays.sqlite3", tmp_path) as tracker:
        ana = Phone(new_phone(), tracker, tracker.table(game), "Ana")
        before = ana.figure("score").bounding_box()["y"]
        ana.tap("Score: one more")
        ana.announces("Last round")
        assert ana.figure("score").bounding_box()["y"] == pytest.approx(before, abs=2)


def test_a_pass_out_of_turn_asks_and_never_lands_on_the_next_player(new_phone, tracker):
    code = tracker.table("harvest-fair", FOUR)
    di = Phone(new_phone(), tracker, code, "Di")
    di.tap("Pass")
    expect(di.sheet).to_contain_text("It is Ana’s turn, not yours.")
    tracker.send(code, "next", turn=1)
    expect(di.sheet.get_by_role("button", name="Ana passes")).to_be_disabled()
    for label in ("Cancel", "Pass", "Bo passes"):
        di.tap(label)
    expect(di.last).to_have_text("Bo passes. Turn 3: Cy.")
    tracker.send(code, "next", turn=3)
    di.announces("Your turn")
    di.tap("Pass")
    expect(di.last).to_have_text("Di passes. Turn 5: Ana.")
    assert [player["passed"] for player in tracker.state(code)["players"]] == [0, 1, 0, 2]


def test_the_whole_tables_phone_marks_controls_that_are_not_this_turns(new_phone, tracker):
    phone = Phone(new_phone(), tracker, tracker.table("any"), "The whole table")
    panel = phone.page.locator(".panel")
    phone.look_at("Bo")
    expect(panel).to_have_css("outline-style", "dashed")
    phone.tap("Next turn")
    phone.announces("Bo’s turn")
    expect(panel).to_have_css("outline-style", "none")


def test_undo_takes_back_this_phones_entry_and_everyone_sees_it(new_phone, tracker):
    code = tracker.table("any")
    ana, bo = (Phone(new_phone(), tracker, code, name) for name in FOUR[:2])
    ana.key_in("score", 3)
    bo.shows_scores(3, 0)
    bo.key_in("score", 7)
    ana.shows_scores(3, 7)
    ana.page.reload()
    ana.tap("Undo")
    bo.shows_scores(0, 7)
    expect(bo.last).to_have_text("Undone by Ana: Ana: Score +3, now 3.")


def test_after_feedback_or_on_an_old_results_page_a_guest_cannot_lose_the_play(new_phone, tracker):
    page = new_phone()
    page.clock.install()
    ana = Phone(page, tracker, tracker.table("any"), "Ana")
    for label in ("Menu", "End the game", "Yes", "Send"):
        ana.tap(label)
    expect(page.locator(".thanks")).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    page.clock.fast_forward("20:00")
    ana.tap("Log")
    expect(ana.sheet.locator("li")).to_have_count(2)
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    ana.tap("Close")
    ana.tap("Menu")
    expect(page.get_by_role("button", name="Abandon the play")).to_be_disabled()


def test_an_undo_that_would_move_later_turns_asks_first(new_phone, tracker):
    code = tracker.table("dice-fighting-warriors", FOUR[:3])
    tracker.send(code, "adjust", player=2, counter="vitality", by=-5)
    tracker.send(code, "next", turn=1)
    ana = Phone(new_phone(), tracker, code, "Ana")
    ana.tap("Log")
    ana.tap("Undo: Cy")
    expect(ana.refusal).to_contain_text("turn 2 is Cy’s, not Bo’s")
    ana.announces("Bo’s turn")
    ana.tap("Do it anyway")
    ana.announces("Cy’s turn")


def test_an_end_that_a_typo_set_off_is_offered_back(new_phone, tracker):
    ana = Phone(new_phone(), tracker, tracker.table("skye-frontier"), "Ana")
    ana.key_in("coins", 30)
    ana.announces("Last round")
    ana.key_in("coins", -30)
    ana.tap("Take the end back")
    expect(ana.page.locator(".ending")).to_have_count(0)


def test_a_seat_that_has_a_phone_says_so(new_phone, tracker):
    code = tracker.table("any")
    second = Phone(new_phone(), tracker, code)
    Phone(new_phone(), tracker, code, "Ana")
    second.sit("Ana on another phone")
    expect(second.page.locator(".panel h2")).to_contain_text("and on another phone")


def test_a_duel_shows_both_rolls_and_who_a_hit_is_for(new_phone, tracker):
    code = tracker.table("dice-fighting-warriors", FOUR)
    phone = Phone(new_phone(), tracker, code, "The whole table")
    for name in ("Ana", "Cy"):
        for label in ("Roll", name, "Roll for a duel"):
            phone.tap(label)
    expect(phone.page.locator(".duel .thrower")).to_have_text(["Ana", "Cy"])
    phone.look_at("Cy")
    expect(phone.page.get_by_role("button", name="Hit")).to_contain_text("Cy loses 1 vitality")
    is_usable(phone.page)


@pytest.mark.parametrize(
    ("game", "players", "inputs"),
    [
        ("dice-fighting-warriors", 4, {"stat": 12, "extra": 5}),
        ("religion-rally", 4, {}),
        ("house-of-horus", 2, {}),
        ("dice-chains", 4, {}),
    ],
)
def test_a_roll_hides_no_action_on_a_short_screen(new_phone, tracker, game, players, inputs):
    code = tracker.table(game, FOUR[:players])
    ana = Phone(new_phone(**SHORT), tracker, code, "Ana")
    for seat in (0, 1):
        tracker.send(code, "roll", player=seat, inputs=inputs)
    expect(ana.page.locator(".thrower").last).to_have_text("Bo")
    actions, bar = (ana.page.locator(part).bounding_box() for part in (".actions", ".bar"))
    assert actions["y"] + actions["height"] <= bar["y"] + 5  # The row's own padding.


def test_long_names_that_start_alike_show_where_they_differ(new_phone, tracker):
    names = ("Alexandra Konstantinou", "Alexandra Kowalczyk", "Bo")
    page = Phone(new_phone(), tracker, tracker.table("any", names), "Bo").page
    for seat, telling in enumerate(("Kon", "Kow")):
        card = page.locator(".seat").nth(seat)
        part, whole = card.get_by_text(telling, exact=True).bounding_box(), card.bounding_box()
        assert whole["x"] < part["x"] < part["x"] + part["width"] < whole["x"] + whole["width"]


def test_a_notes_save_button_is_above_any_keyboard(new_phone, tracker):
    ana = Phone(new_phone(**SHORT), tracker, tracker.table("skye-frontier"), "Ana")
    ana.tap("Note")
    for part in (ana.sheet.get_by_role("button", name="Save note"), ana.sheet.locator("textarea")):
        box = part.bounding_box()
        assert box["y"] + box["height"] < 560 - 340  # A phone's keyboard is about this tall.
