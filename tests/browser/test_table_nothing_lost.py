"""Taps at once, taps twice, and phones and hosts that go away and come back."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phone
from tests.support.serving import Tracker

MORE = "Coins: one more"
# SQLite gives the same error at this limit as it does on a full disk.
FILLING_DISK = """
from punchboard_tracker.store import Store
prepare = Store._prepare
Store._prepare = lambda store: (prepare(store), store._run("PRAGMA max_page_count = 1"))
"""


@pytest.fixture
def table(new_phone, tracker):
    code = tracker.table("skye-frontier")
    return code, Phone(new_phone(), tracker, code, "Ana"), Phone(new_phone(), tracker, code, "Bo")


def hold_taps(phone):
    """Keeps the phone's taps from the host until the function that this returns is called."""
    held = []
    phone.page.route("**/events", lambda route: held.append(route), times=1)

    def release():
        while not held:
            phone.page.wait_for_timeout(20)
        held.pop().continue_()

    return release


def set_hidden(phone, hidden):
    phone.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_tap_shows_before_the_host_has_heard_of_it(table, tracker):
    code, ana, _ = table
    hold_taps(ana)
    ana.tap(MORE, 2)
    assert (ana.figure("coins").inner_text(), tracker.state(code)["seq"]) == ("2", 0)


def test_two_phones_tapping_one_counter_at_once_both_count(table):
    _, ana, bo = table
    bo.look_at("Ana")
    releases = [hold_taps(ana), hold_taps(bo)]
    ana.tap(MORE, 3)
    bo.tap(MORE, 2)
    for release in releases:
        release()
    for phone in (ana, bo):
        phone.shows_scores(5, 0)
        phone.shows("supply", 25)


def test_two_phones_ending_a_turn_at_once_end_one_and_say_nothing(table, tracker):
    code, ana, bo = table
    release = hold_taps(bo)
    bo.tap("Next round")
    ana.tap("Next round")
    ana.is_settled()
    release()
    bo.is_settled()
    assert (tracker.state(code)["turn"], bo.refusal.count()) == (2, 0)


def test_a_tap_whose_answer_is_lost_is_sent_again_and_counts_once(table, tracker):
    code, ana, _ = table
    sent = []

    def lose_the_answer(route):
        sent.append(
            tracker.call("POST", f"/api/tables/{code}/events", route.request.post_data_json)
        )
        route.abort()

    set_hidden(ana, True)
    ana.page.route("**/events", lose_the_answer, times=1)
    with ana.page.expect_response("**/events"):
        ana.tap(MORE)
    ana.is_settled()
    ana.shows("coins", 1)
    assert (sent[0][0], tracker.state(code)["seq"]) == (200, 1)


def test_a_phone_without_wifi_keeps_its_taps_and_overwrites_nothing(table):
    _, ana, bo = table
    ana.page.context.set_offline(True)
    ana.tap(MORE, 3)
    ana.tap("Undo")
    expect(ana.offline).to_have_text("Offline. 4 taps are waiting.")
    ana.shows("coins", 2)
    bo.look_at("Ana")
    bo.key_in("coins", 10)
    bo.is_settled()
    ana.page.context.set_offline(False)
    for phone in (ana, bo):
        phone.shows_scores(12, 0)
    expect(ana.offline).to_have_count(0)


def test_taps_and_the_seat_survive_a_reload(table, tracker):
    code, _, bo = table
    bo.page.route("**/events", lambda route: route.abort())
    bo.tap(MORE, 2)
    bo.page.reload()
    bo.shows("coins", 2)
    assert tracker.state(code)["seq"] == 0
    bo.page.unroute("**/events")
    bo.shows_scores(0, 2)


def test_taps_refused_after_a_time_offline_are_shown_until_dismissed(table, tracker):
    code, ana, bo = table
    ana.tap(MORE, 2)
    ana.shows_scores(2, 0)
    ana.page.context.set_offline(True)
    ana.act("Buy a cube")
    ana.tap("Explore")
    tracker.send(code, "adjust", player=0, counter="coins", by=-1)
    bo.tap("Build")
    bo.is_settled()
    ana.page.context.set_offline(False)
    expect(ana.refusal).to_have_count(2)
    ana.page.reload()
    expect(ana.refusal).to_contain_text(["Buy a cube", "changed on another phone"])
    assert tracker.state(code)["choices"] == {"role": "Build"}
    ana.tap("Dismiss", 2)
    expect(ana.refusal).to_have_count(0)


def test_a_sleeping_phone_lets_go_of_its_stream_and_catches_up(table):
    _, ana, bo = table
    set_hidden(ana, True)
    bo.key_in("coins", 7)
    bo.shows_scores(0, 7)
    ana.shows_scores(0, 0)
    set_hidden(ana, False)
    ana.shows_scores(0, 7)


def test_a_slow_answer_does_not_replace_a_newer_state(table, tracker):
    code, ana, _ = table
    held = []
    ana.page.route("**/events", lambda route: held.append(route), times=1)
    ana.tap(MORE)
    ana.page.wait_for_timeout(100)
    _, stale = tracker.call("POST", f"/api/tables/{code}/events", held[0].request.post_data_json)
    tracker.send(code, "adjust", player=1, counter="coins", by=5)
    ana.shows_scores(1, 5)
    with ana.page.expect_event("requestfinished"):
        held[0].fulfill(json=stale)
    ana.page.wait_for_timeout(100)
    assert ana.page.locator(".seat .score").all_inner_texts() == ["1", "5"]


def test_a_line_that_goes_silent_is_noticed(new_phone, tracker):
    page = new_phone()
    page.clock.install()
    page.route("**/stream", lambda route: None)
    ana = Phone(page, tracker, tracker.table("any"), "Ana")
    page.clock.fast_forward(10_500)
    expect(ana.offline).to_contain_text("Offline")


def test_phones_carry_on_when_the_host_is_killed_and_started_again(new_phone, tmp_path):
    with Tracker(tmp_path / "plays.sqlite3", key=None) as tracker:
        code = tracker.table("any")
        ana, bo = (Phone(new_phone(), tracker, code, name) for name in ("Ana", "Bo"))
        host = Phone(ana.page.context.new_page(), tracker).host()
        ana.tap("Score: one more", 2)
        bo.shows_scores(2, 0)
        tracker.kill()
        expect(bo.offline).to_be_visible()
        ana.tap("Score: one more")
        tracker.start()
        bo.shows_scores(3, 0)
        expect(bo.offline).to_have_count(0)
        host.page.reload()
        expect(host.page.get_by_role("heading", name="On the table")).to_be_visible()


def test_a_full_disk_refuses_a_note_says_so_and_takes_it_later(new_phone, tmp_path):
    with Tracker(tmp_path / "plays.sqlite3") as tracker:
        code = tracker.table("any")
        tracker.kill()
        tracker.start(FILLING_DISK)
        ana = Phone(new_phone(), tracker, code, "Ana")
        ana.tap("Note")
        ana.page.get_by_role("textbox", name="Note").fill("長" * 1_500)
        ana.tap("Save note")
        expect(ana.refusal).to_contain_text("disk is full")
        assert tracker.state(code)["seq"] == 0
        tracker.kill()
        tracker.start()
        ana.tap("Try again")
        expect(ana.last).to_have_text("Ana: Note: " + "長" * 1_500)
        ana.is_settled()
        assert tracker.state(code)["seq"] == 1


def test_phones_beyond_the_limit_on_streams_poll(new_phone, tmp_path):
    no_streams = "from punchboard_tracker import limits\nlimits.STREAMS = 0"
    with Tracker(tmp_path / "plays.sqlite3", before=no_streams) as tracker:
        code = tracker.table("any")
        ana = Phone(new_phone(), tracker, code, "Ana")
        tracker.send(code, "adjust", player=1, counter="score", by=4)
        ana.shows_scores(0, 4)
        assert ana.offline.count() == 0


def test_a_phone_says_so_when_its_table_is_deleted(table, tracker):
    code, ana, _ = table
    tracker.call("DELETE", f"/api/tables/{code}", key=True)
    expect(ana.page.get_by_role("alert")).to_contain_text("The host has deleted this table.")
    assert ana.page.get_by_role("button").count() == 0


def test_a_deleted_rematch_is_no_longer_offered(table, tracker):
    code, ana, _ = table
    tracker.send(code, "abandon")
    rematch = tracker.table("skye-frontier", rematch_of=code)
    link = ana.page.get_by_role("link", name="Join the rematch")
    expect(link).to_be_visible()
    tracker.call("DELETE", f"/api/tables/{rematch}", key=True)
    expect(link).to_have_count(0)
