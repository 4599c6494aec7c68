"""A tap does what its player meant, though thumbs bounce and other phones move the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phone, address, type_in

THREE = ("Ana", "Bo", "Cy")


@pytest.fixture
def sit(new_phone, tracker):
    """A phone whose clock stands still, so that no moment passes however slow the test is."""

    def phone(game, seat, players=("Ana", "Bo")):
        page, code = new_phone(), tracker.table(game, players)
        page.clock.install()
        seated = Phone(page, tracker, code, seat)
        page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
        return seated, code

    return phone


def centre(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def twice(phone, name):
    spot = centre(phone.page.get_by_role("button", name=name, exact=True))
    for _ in range(2):
        phone.page.mouse.click(*spot)
    phone.is_settled()


def test_a_double_tap_ends_one_turn(sit, tracker):
    ana, code = sit("any", "Ana", THREE)
    twice(ana, "Next turn")
    assert tracker.state(code)["turn"] == 2


def test_a_double_tap_in_a_sheet_does_not_reach_what_lies_under_it(sit, tracker):
    ana, code = sit("any", "Ana")
    ana.figure("score").click()
    ana.tap("5")
    twice(ana, "Add")
    state = tracker.state(code)
    assert (state["turn"], state["players"][0]["score"]) == (1, 5)


def test_undo_in_the_log_waits_a_moment_after_another_phones_entry(sit, tracker):
    ana, code = sit("any", "Ana")
    ana.tap("Score: one more")
    ana.is_settled()
    ana.tap("Log")
    undo = ana.sheet.get_by_role("button", name="Undo").first
    expect(undo).to_be_enabled()
    tracker.send(code, "adjust", player=1, counter="score", by=7)
    expect(undo).to_be_disabled()
    ana.page.clock.run_for(1000)
    expect(undo).to_be_enabled()


def test_a_double_tap_rolls_once_banks_one_extra_turn_and_undoes_one_entry(sit, tracker):
    ana, code = sit("house-of-horus", "Ana")
    for name in ("Roll", "Extra turn For a throw of 4 or 7, or Rebirth.", "Undo Ana: Extra turn"):
        twice(ana, name)
    lines = [(line["type"], line["undone"]) for line in tracker.state(code)["log"]]
    assert lines == [("roll", False), ("action", True), ("undo", False)]


def test_a_double_tap_removes_one_player(new_phone, tracker):
    tracker.table("any", (*THREE, "Di"))
    host = Phone(new_phone(), tracker).host()
    host.page.clock.install()
    host.page.goto(address(tracker, "/new/any"))
    host.page.clock.pause_at(host.page.evaluate("Date.now() / 1000 + 2"))
    twice(host, "Remove Ana")
    expect(host.page.locator(".player input")).to_have_count(3)


def test_controls_that_change_hands_under_a_finger_wait_a_moment(sit, tracker):
    bo, code = sit("any", "Bo")
    bo.look_at("Ana")
    tracker.send(code, "next", turn=1)
    bo.announces("Your turn")
    expect(bo.page.locator(".panel h2")).to_have_text("BoYou")
    expect(bo.page.get_by_role("button", name="Score: one more")).to_be_disabled()


def test_the_keypad_never_reads_another_number_than_was_typed(sit, tracker):
    ana, code = sit("any", "Ana")
    ana.figure("score").click()
    ana.page.keyboard.type("2.5\n")
    expect(ana.sheet).to_contain_text("Whole numbers only")
    type_in(ana.sheet.get_by_label("Amount"), "-5")
    expect(ana.sheet.get_by_role("button", name="Add")).to_be_disabled()
    ana.tap("Subtract")
    ana.is_settled()
    assert [line["text"] for line in tracker.state(code)["log"]] == ["Ana: Score −5, now −5."]


def test_a_late_tap_on_end_the_game_abandons_nothing(sit, tracker):
    ana, code = sit("any", "Ana")
    ana.tap("Menu")
    spot = centre(ana.page.get_by_role("button", name="End the game"))
    tracker.send(code, "finish")
    ana.announces("share the win")
    ana.page.mouse.click(*spot)
    ana.is_settled()
    assert tracker.state(code)["status"] == "finished"


def test_two_players_picking_one_role_do_not_clear_it(sit, tracker):
    ana, code = sit("skye-frontier", "Ana")
    ana.tap("Role: pick one")
    tracker.send(code, "choose", name="role", value="Build")
    expect(ana.sheet.get_by_role("button", pressed=True)).to_have_text("Build")
    ana.tap("Build")
    ana.is_settled()
    assert tracker.state(code)["choices"] == {"role": "Build"}


def test_the_last_round_moves_no_button(sit, tracker):
    ana, code = sit("skye-frontier", "Ana")
    before = centre(ana.figure("coins"))
    tracker.send(code, "adjust", player=1, counter="coins", by=30)
    ana.announces("Last round")
    assert centre(ana.figure("coins")) == pytest.approx(before, abs=1)


def test_the_whole_tables_phone_follows_turns_that_others_end_or_undo(sit, tracker):
    phone, code = sit("any", "The whole table", THREE)
    ended = tracker.send(code, "next", turn=1)[1]["log"][-1]["id"]
    expect(phone.page.locator(".panel h2")).to_have_text("Bo")
    tracker.send(code, "undo", event=ended)
    expect(phone.page.locator(".panel h2")).to_have_text("Ana")


def test_a_typed_minus_subtracts(sit):
    ana, _ = sit("any", "Ana")
    ana.figure("score").click()
    ana.page.keyboard.type("-3\n")
    ana.shows("score", "−3")


def test_a_form_stays_with_the_player_who_began_it(new_phone, tracker):
    code = tracker.table("any")
    tracker.send(code, "finish")
    phone = Phone(new_phone(), tracker, code)
    phone.tap("5", within=phone.page.get_by_role("group", name="fun"))
    tracker.send(code, "feedback", player=0, clarity=3)
    tracker.send(code, "note", text="Seen")
    expect(phone.last).to_contain_text("Seen")
    phone.tap("Send")
    phone.is_settled()
    assert [player["answered"] for player in tracker.state(code)["players"]] == [True, False]


def test_enter_after_a_name_goes_to_the_next(new_phone, tracker):
    page = Phone(new_phone(), tracker).host().page
    page.goto(address(tracker, "/new/house-of-horus"))
    type_in(page.get_by_label("Player 1", exact=True), "Ana")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Player 2", exact=True)).to_be_focused()
