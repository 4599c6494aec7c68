"""Entering, importing, joining and finding plays, a survey, and a guest's way back."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phone, address, is_usable, type_in
from tests.support.serving import Tracker

GAME = """\
name: {name}
version: "1"
tracker:
  player:
    score: 0
    guild: [Masons, Bargees]
  survey:
    pace: {{label: "Was the pace right?", choice: [slow, right, fast]}}
    tension: {{label: "How tense was the end?", min: 1, max: 7}}
    puzzled: {{label: "Which rule did you look up?"}}
"""


def serving(folder, name="Canals"):
    folder.mkdir(exist_ok=True)
    (folder / "game.yaml").write_text(GAME.format(name=name))
    return Tracker(folder / "plays.sqlite3", folder)


@pytest.fixture
def tracker(tmp_path):
    with serving(tmp_path) as running:
        yield running


def plays(tracker):
    return tracker.call("GET", "/api/plays", key=True)[1]["plays"]


def finished(tracker, game="canals", players=("Ana", "Bo")):
    code = tracker.table(game, players)
    tracker.send(code, "adjust", player=0, counter="score", by=4)
    tracker.send(code, "finish")
    return code


def hosted(page, tracker, path):
    Phone(page, tracker).host().page.goto(address(tracker, path))
    return page


def test_a_double_tap_removes_one_player_of_an_entered_play(new_phone, tracker):
    page = hosted(new_phone(), tracker, "/enter/canals")
    for _ in range(2):
        page.get_by_role("button", name="Add a player").click()
    page.clock.set_fixed_time("2026-01-01")
    page.get_by_role("button", name="Remove Player 2").dblclick()
    expect(page.locator(".entrant")).to_have_count(3)


def test_an_entered_play_takes_each_players_answers(new_phone, tracker):
    page = hosted(new_phone(), tracker, "/enter/canals")
    page.get_by_label("Player 1", exact=True).click()
    page.keyboard.type("Ana\n3\nBo\n5\n")
    page.get_by_role("button", name="Add a player").click()
    type_in(page.get_by_label("Score of Player 3"), "1")
    page.get_by_text("What the players said").click()
    for question, answer in (
        ("How much fun was it?", "2"),
        ("Who is answering?", "Bo"),
        ("Would you play again?", "No"),
        ("Was the pace right?", "Slow"),
        ("How tense was the end?", "6"),
    ):
        page.get_by_role("group", name=question).get_by_role("button", name=answer).click()
    type_in(page.get_by_label("Which rule did you look up?"), "Locks")
    is_usable(page)
    page.get_by_role("button", name="Save the play").click()
    expect(page.locator("main")).to_contain_text("Locks")
    (play,) = plays(tracker)
    assert [(f["player"], f["fun"], f["again"], f["survey"]) for f in play["feedback"]] == [
        (0, 2, None, {}),
        (1, None, False, {"pace": "slow", "tension": 6, "puzzled": "Locks"}),
    ]


def test_a_finished_play_is_typed_in_and_deleted_again(new_phone, tracker):
    page = hosted(new_phone(timezone_id="Asia/Tokyo"), tracker, "/new/canals")
    page.get_by_role("link", name="Enter a finished play").click()
    page.get_by_label("Player 1", exact=True).click()
    page.keyboard.type("Ana\n1,500\nBo\n-2,5\n")
    page.get_by_label("Guild of Bo").select_option("Bargees")
    page.get_by_role("group", name="Start player").get_by_role("button", name="Bo").click()
    page.get_by_label("When it began").fill("2026-03-01T19:30")
    type_in(page.get_by_label("Minutes"), "45")
    page.get_by_role("button", name="Save the play").click()
    expect(page.get_by_role("alert")).to_contain_text("The score of Ana needs a plain number")
    is_usable(page)
    type_in(page.get_by_label("Score of Ana"), "1500")
    page.get_by_role("button", name="Save the play").dblclick()
    expect(page.locator(".overview")).to_contain_text("Won by Ana")
    is_usable(page)
    (play,) = plays(tracker)
    assert (play["started"], play["minutes"], play["version"]) == ("2026-03-01T10:30:00Z", 45, "1")
    assert [(one["score"], one["order"], one["choices"]) for one in play["players"]] == [
        (1500, 2, {}),
        (-2.5, 1, {"guild": "Bargees"}),
    ]
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete this play").click()
    expect(page.get_by_role("status")).to_have_text("The play is deleted.")
    assert plays(tracker) == []


def test_a_blind_playtest_comes_home_with_its_survey(new_phone, tracker, tmp_path):
    with serving(tmp_path / "theirs") as theirs:
        code = finished(theirs)
        bo = Phone(new_phone(), theirs, code)
        for question, answer in (("Who is answering?", "Bo"), ("pace", "Slow"), ("tense", "6")):
            bo.tap(answer, within=bo.page.get_by_role("group", name=question))
        type_in(bo.page.get_by_label("Which rule did you look up?"), "Locks <b>")
        is_usable(bo.page)
        bo.page.get_by_role("button", name="Send", exact=True).click()
        expect(bo.page.get_by_label("Which rule did you look up?")).to_have_value("")
        expect(bo.page.get_by_role("group", name="Who is answering?")).to_have_text("Ana")
        link = bo.page.get_by_role("link", name="Send to BG Stats").get_attribute("href")
        sent = json.loads(parse_qs(urlsplit(link).query)["data"][0])
        assert [(one["score"], one["winner"]) for one in sent["players"]] == [(4, True), (0, False)]
        bo.is_settled()
        page = hosted(new_phone(), theirs, "/history")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download JSON").click()
        download.value.save_as(tmp_path / "theirs.json")
    (tmp_path / "cut.json").write_text('{"plays": [')
    page = hosted(new_phone(), tracker, "/history")
    for file, role, words in (
        ("cut.json", "alert", "cut.json:1: This is not whole JSON."),
        ("theirs.json", "status", "Added 1 play."),
        ("theirs.json", "status", "No play was new. 1 was here already."),
    ):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Import another group's plays").click()
        chooser.value.set_files(tmp_path / file)
        expect(page.get_by_role(role)).to_contain_text(words)
        expect(page.get_by_role(role)).to_be_in_viewport()
    expect(page.locator('[data-question="pace"] .tally b')).to_have_text(["1", "0", "0"])
    expect(page.locator('[data-question="tension"]')).to_contain_text("on average 6")
    expect(page.locator("#notes")).to_contain_text("Locks <b>")
    is_usable(page)


def test_a_history_that_a_rename_split_is_joined_and_separated(new_phone, tmp_path):
    with serving(tmp_path) as tracker:
        finished(tracker)
    with serving(tmp_path, "Barons") as tracker:
        page = hosted(new_phone(), tracker, "/history?game=barons")
        expect(page.get_by_label("The other name")).to_be_visible()
        finished(tracker, "barons")
        page.reload()
        page.get_by_label("The other name").select_option(label="Canals")
        page.get_by_role("button", name="Join").click()
        expect(page.locator("#overview .soft b")).to_have_text("2 plays")
        is_usable(page)
        page.get_by_role("button", name="Separate canals").click()
        expect(page.locator("#overview .soft b")).to_have_text("1 play")


def test_an_old_table_is_found_by_a_player_and_deleted(new_phone, tracker):
    code = finished(tracker, "any", ("Zoë", "Bo"))
    for _ in range(31):
        tracker.table("any")
    page = hosted(new_phone(), tracker, "/")
    page.get_by_role("link", name="Find any table").click()
    is_usable(page)
    type_in(page.get_by_role("searchbox"), "zoë")
    page.keyboard.press("Enter")
    expect(page.locator(".tables li")).to_have_count(1)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete this play").click()
    expect(page.get_by_role("heading", name="No table has all")).to_be_visible()
    assert tracker.call("GET", f"/api/tables/{code}")[0] == 404


def test_enter_in_the_categories_starts_nothing(new_phone, tracker):
    page = hosted(new_phone(), tracker, "/new/any")
    type_in(page.get_by_label("Score categories"), "Roads; Cities")
    page.keyboard.press("Enter")
    type_in(page.get_by_label("Player 1", exact=True), "Ana")
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/t/*")
    (table,) = tracker.call("GET", "/api/tables", key=True)[1]["tables"]
    assert (table["players"][0]["name"], list(table["players"][0]["counters"])) == (
        "Ana",
        ["roads", "cities"],
    )


def test_a_guest_mends_a_wrong_code_is_told_of_a_taken_seat_and_finds_the_way_back(
    new_phone, tracker
):
    code = tracker.table("canals")
    first = Phone(new_phone(), tracker, code)
    with first.page.expect_response(lambda one: '"seat":1' in (one.request.post_data or "")):
        first.sit("Bo")
    page = new_phone()
    page.goto(address(tracker))
    box = page.get_by_label("type its code")
    type_in(box, code[:9])
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no table with that code")
    box.click()
    page.keyboard.press("End")
    page.keyboard.type(f"{code[9]}\n")
    expect(page.locator(".welcome").get_by_role("button", name="Bo")).to_contain_text(
        "on another phone"
    )
    page.goto(address(tracker))
    is_usable(page)
    page.get_by_role("link", name="Back to Canals").click()
    page.wait_for_url(f"**/t/{code}")
