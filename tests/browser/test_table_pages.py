"""The log, notes and feedback, and what every screen owes a thumb and a screen reader."""

import pytest
from playwright.sync_api import expect

from punchboard_tracker.store import Store
from tests.browser.phones import Phone, address, is_usable, type_in
from tests.support.serving import Tracker

MARKUP = "<img src=x onerror=document.title=1>"
PALE_GAME = """\
name: Pale
colours: {accent: "#ffee88"}
icons: {sun: {icon: sun.svg}}
components:
  cards:
    data: [{name: Archer, cost: 2}, {name: Éclair, cost: 1}, {name: Knight, cost: 4}]
tracker:
  player:
    sun: {colour: white}
    shade: {colour: black, icon: moon}
  table: {harvest: 0}
  score: harvest
"""
SUN = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.document.title=1">
<circle cx="4" cy="4" r="4" fill="gold"/></svg>"""


@pytest.fixture(scope="module")
def tracker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pale")
    (folder / "game.yaml").write_text(PALE_GAME, encoding="utf-8")
    (folder / "sun.svg").write_text(SUN, encoding="utf-8")
    with Tracker(folder / "plays.sqlite3", folder) as running:
        yield running


def stored(tracker, code, type):
    store = Store(tracker.db)
    lines = store.lines_of_type(code, type)
    store.close()
    return lines


def test_any_entry_is_undone_from_the_log_or_refused_with_the_reason(new_phone, tracker):
    ana = Phone(new_phone(), tracker, tracker.table("skye-frontier"), "Ana")
    ana.key_in("coins", 3)
    ana.act("Draw a tile")
    ana.act("Buy a cube")
    ana.tap("Log")
    ana.tap("Undo: Ana: Coins +3")
    expect(ana.sheet.get_by_role("alert")).to_contain_text('depends on this one: "Ana: Buy a cube')
    ana.tap("Undo: Ana: Draw a tile")
    ana.shows("bag", 53)
    ana.tap("Restore")
    ana.shows("bag", 52)


def test_a_note_names_its_turn_and_a_piece_found_by_name(new_phone, tracker):
    code = tracker.table("pale")
    bo = Phone(new_phone(), tracker, code, "Bo")
    bo.tap("Next turn")
    bo.tap("Note")
    type_in(bo.page.get_by_role("textbox", name="Note"), "Too cheap")
    bo.page.reload()
    bo.tap("Note")
    expect(bo.sheet.locator(".piece")).to_have_count(3)
    tracker.send(code, "next", turn=2)
    type_in(bo.page.get_by_role("searchbox"), "ecl")
    expect(bo.sheet.locator(".piece")).to_have_count(1)
    expect(bo.sheet.locator("img")).not_to_have_js_property("naturalWidth", 0)
    bo.tap("Éclair")
    bo.tap("Save note")
    expect(bo.last).to_have_text("Bo: Note on Éclair: Too cheap")
    (line,) = stored(tracker, code, "note")
    assert (line.turn, line.entry.event.piece) == (2, "cards/éclair")


def test_one_phone_takes_each_players_feedback_in_turn(new_phone, tracker):
    code = tracker.table("any")
    tracker.send(code, "finish")
    phone = Phone(new_phone(), tracker, code)
    phone.tap("4", within=phone.page.get_by_role("group", name="fun"))
    phone.tap("2", within=phone.page.get_by_role("group", name="clear"))
    phone.tap("Too long")
    phone.tap("No", within=phone.page.get_by_role("group", name="again"))
    type_in(phone.page.get_by_label("One thing to change"), "Fewer yaks")
    phone.tap("Send")
    phone.tap("Yes")
    with phone.page.expect_response(
        lambda answer: '"player":1' in (answer.request.post_data or "")
    ):
        phone.tap("Send")
    expect(phone.page.locator(".thanks")).to_be_visible()
    answers = [line.entry.event for line in stored(tracker, code, "feedback")]
    assert [(a.player, a.fun, a.clarity, a.length, a.again, a.change) for a in answers] == [
        (0, 4, 2, "long", False, "Fewer yaks"),
        (1, None, None, None, True, ""),
    ]


def test_names_notes_and_a_games_own_svg_run_nothing(new_phone, tracker):
    code = tracker.table("pale", (MARKUP, "Bo"))
    tracker.send(code, "note", text=MARKUP, piece=MARKUP)
    # Without the policy, so that this tests the page's own care.
    phone = Phone(new_phone(bypass_csp=True), tracker, code, MARKUP)
    phone.tap("Log")
    expect(phone.sheet).to_contain_text(f"Note on {MARKUP}: {MARKUP}")
    tracker.send(code, "finish")
    phone.announces(f"{MARKUP} and Bo share the win")
    assert (phone.page.title(), phone.page.locator("img, svg").count()) == ("Pale", 0)


def test_a_phone_for_the_whole_table_follows_the_turn(new_phone, tracker):
    phone = Phone(new_phone(), tracker, tracker.table("any"), "The whole table")
    phone.tap("Next turn")
    phone.key_in("score", -12)
    phone.shows_scores(0, "−12")


def test_the_clocks_follow_the_host_whatever_time_the_phone_has(new_phone, tracker):
    page = new_phone()
    page.clock.install(time="2001-01-01")
    phone = Phone(page, tracker, tracker.table("any"), "Ana")
    page.clock.fast_forward("02:00:00")
    phone.announces("Game 2:00:")


def test_the_heaviest_page_weighs_under_100_kb_without_its_fonts(new_phone, tracker):
    page, requests = new_phone(), []
    page.on("requestfinished", lambda request: requests.append(request))
    Phone(page, tracker, tracker.table("skye-frontier", ("Ana", "Bo", "Cy", "Di")), "Ana")
    assert all(request.url.startswith(address(tracker)) for request in requests)
    sizes = [one.sizes() for one in requests if one.resource_type != "font"]
    assert 20_000 < sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) < 100_000


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_before_a_play_are_usable(new_phone, tracker, scheme):
    tracker.table("any", ("W" * 60, "Bo"))
    page = new_phone(color_scheme=scheme)
    for path in ("/t/WRONG", f"/?key={tracker.key}", "/new/skye-frontier", "/new/any"):
        page.goto(address(tracker, path))
        is_usable(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_sheet_and_step_of_a_play_is_usable(new_phone, tracker, scheme):
    code = tracker.table("skye-frontier", ("Ana", "W" * 60, "Cy"))
    ana = Phone(new_phone(color_scheme=scheme), tracker, code)
    ana.tap("Coins: one less")
    tracker.send(code, "action", player=1, name="trade", inputs={"cubes": 123_456})
    ana.announces("Last round")
    is_usable(ana.page)
    for opener in ("Invite", "Log", "Menu", "Coins: 0", "Complete a region", "Note"):
        ana.tap(opener)
        is_usable(ana.page)
        ana.tap("Close")
    for step, words in (
        ("End last round", "Time to score"),
        ("Show results", "Time to score"),
        ("Show results now", "wins"),
    ):
        ana.tap(step)
        ana.announces(words)
        is_usable(ana.page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_games_colours_can_be_read(new_phone, tracker, scheme):
    page = new_phone(color_scheme=scheme)
    for game in tracker.call("GET", "/api/games")[1]["games"]:
        code = tracker.table(game["game"])
        tracker.send(code, "roll")
        Phone(page, tracker, code, "Ana")
        is_usable(page)


def test_a_laptop_shows_large_scores_and_the_code(new_page, tracker):
    code = tracker.table("religion-rally", ("Ana", "Bo", "Cy", "Di"))
    laptop = Phone(new_page(viewport={"width": 1366, "height": 768}), tracker, code)
    tracker.send(code, "action", player=2, name="follower")
    laptop.shows_scores(0, 0, 1, 0)
    assert laptop.page.locator(".seat .score").first.bounding_box()["height"] > 100
    expect(laptop.page.get_by_role("img", name="QR code")).to_be_in_viewport()
    is_usable(laptop.page)


def test_a_long_word_on_a_button_is_not_broken(new_phone, tracker):
    page = Phone(new_phone(), tracker).host().page
    page.goto(address(tracker, "/new/any"))
    heights = [
        page.get_by_text(word, exact=True).bounding_box()["height"]
        for word in ("None", "Counterclockwise")
    ]
    assert heights[0] == heights[1]


def test_a_score_that_is_only_coins_so_far_is_shown_once_and_at_once(new_phone, tracker):
    ana = Phone(new_phone(), tracker, tracker.table("skye-frontier"), "Ana")
    ana.page.context.set_offline(True)
    ana.key_in("coins", 12)
    expect(ana.page.locator(".seat")).to_have_text(["Ana12", "Bo0"])


def test_a_score_that_the_table_shares_is_shown_at_every_seat(new_phone, tracker):
    code = tracker.table("pale")
    tracker.send(code, "adjust", counter="harvest", by=7)
    Phone(new_phone(), tracker, code, "Ana").shows_scores(7, 7)


def test_tables_left_open_do_not_bury_the_games(new_phone, tracker):
    codes = [tracker.table("any") for _ in range(8)]
    page = Phone(new_phone(), tracker).host().page
    expect(page.locator(".games li").first).to_be_in_viewport()
    expect(page.locator(f'[data-delete="{codes[0]}"]')).to_have_count(1)


def test_a_picture_that_is_not_drawn_yet_is_asked_for_again(new_phone, tracker):
    code = tracker.table("pale")
    ana = Phone(new_phone(), tracker, code, "Ana")
    ana.page.route("**/pieces/*.svg", lambda route: route.fulfill(status=404), times=3)
    ana.tap("Note")
    type_in(ana.page.get_by_role("searchbox"), "knight")
    expect(ana.sheet.locator("img")).not_to_have_js_property("naturalWidth", 0)
    # The note's Close lies over Menu, so a tap on each would be taken for a double tap.
    ana.page.keyboard.press("Tab")
    ana.page.keyboard.press("Escape")
    ana.tap("Menu")
    expect(ana.sheet.locator(".facts")).to_contain_text(f"Build{tracker.build_of(code)}")


def test_an_amount_can_be_typed_and_the_keypad_left_by_keyboard(new_page, tracker):
    laptop = Phone(new_page(), tracker, tracker.table("any"))
    for last in ("Escape", "Enter"):
        laptop.figure("score").click()
        laptop.page.keyboard.type("12")
        laptop.page.keyboard.press(last)
        expect(laptop.sheet).to_have_count(0)
    laptop.shows("score", 12)


def test_a_refusal_that_has_been_read_gives_way_to_the_next_tap(new_phone, tracker):
    page = new_phone()
    page.clock.install()
    ana = Phone(page, tracker, tracker.table("skye-frontier"), "Ana")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    ana.act("Buy a cube")
    expect(ana.refusal).to_have_count(1)
    for milliseconds, shown in ((0, 1), (5000, 0)):
        page.clock.fast_forward(milliseconds)
        ana.act("Draw a tile")
        ana.is_settled()
        expect(ana.refusal).to_have_count(shown)
