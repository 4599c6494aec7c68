"""Each bundled game, set up by the host and played to its end on two phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phone, address, type_in


@pytest.fixture
def start(new_phone, tracker):
    def two_phones(game, **settings):
        ana = Phone(new_phone(), tracker).host()
        ana.page.locator(".games").get_by_role("link", name=game).click()
        for seat, name in enumerate(("Ana", "Bo"), 1):
            type_in(ana.page.get_by_label(f"Player {seat}", exact=True), name)
        ana.tap("Ana")
        for label, value in settings.items():
            type_in(ana.page.get_by_label(label.replace("_", " "), exact=True), str(value))
        ana.tap("Start the game")
        ana.tap("Invite other phones")
        code = ana.sheet.locator(".code").inner_text()
        ana.tap("Close")
        ana.sit("Ana")
        bo = Phone(new_phone(), tracker)
        bo.page.goto(address(tracker))
        type_in(bo.page.get_by_role("textbox"), code.lower())
        bo.tap("Join")
        bo.sit("Bo")
        return ana, bo

    return two_phones


def test_religion_rally(start):
    ana, bo = start("Religion Rally")
    ana.tap("Roll")
    expect(bo.last).to_have_text(re.compile("Ana: .*(follower|priest|event|revolt|cru)"))
    expect(bo.page.locator(".die .icon")).to_be_visible()
    ana.act("Gain a follower", 6)
    ana.act("Lose a follower")
    ana.tap("Priest")
    expect(bo.page.locator(".seat").first).to_contain_text("Priest")
    ana.tap("Next turn")
    bo.announces("Your turn")
    bo.act("Cruelty", 2)
    ana.shows("bag", 5)
    bo.act("Gain a follower", 5)
    for phone in (ana, bo):
        phone.announces("Ana and Bo share the win")
        phone.shows_ranks(("=1", "Ana", 5), ("=1", "Bo", 5))


def test_skye_frontier(start):
    ana, bo = start("Skye Frontier", Coins_per_player=10)
    ana.tap("Role: pick one")
    ana.tap("Produce")
    expect(bo.page.locator(".shared")).to_contain_text("Produce")
    bo.act("Complete a region")
    type_in(bo.sheet.get_by_role("spinbutton"), "6")
    bo.tap("Complete a region")
    ana.shows("supply", 16)
    ana.tap("Next round")
    bo.announces("You start")
    ana.key_in("coins", 19)
    bo.announces("Last round. The coin supply has run out.")
    bo.shows("from_reserve", 3)
    bo.tap("End last round")
    ana.announces("Time to score")
    bo.key_in("scrolls", 12)
    bo.key_in("bonuses", 4)
    ana.shows_scores(19, 20)
    ana.tap("I’m done")
    bo.announces("Still entering points: Bo.")
    bo.tap("I’m done")
    bo.shows_ranks((1, "Bo", 20), (2, "Ana", 19))


def test_dice_fighting_warriors(start):
    ana, bo = start("Dice Fighting Warriors")
    ana.tap("Viking")
    expect(bo.page.get_by_role("button", name="Viking", exact=True)).to_be_disabled()
    bo.tap("Roll")
    bo.tap("12")
    bo.tap("Vitality dice added: one more", 2)
    bo.tap("Roll for a duel")
    expect(ana.page.locator(".die.pipped")).to_have_count(4)
    expect(ana.page.locator(".die").first).to_have_text(re.compile(r"^\d+d12$"))
    ana.act("Hit", 2)
    ana.act("Recover")
    bo.act("Devastated", 3)
    ana.announces("Ana wins")
    bo.shows_ranks((1, "Ana", 4), (2, "Bo", "Out"))


def test_house_of_horus(start):
    ana, bo = start("House of Horus")
    ana.tap("Roll")
    expect(bo.page.locator(".result")).to_have_text(re.compile("Throw[12347]"))
    ana.act("Extra turn")
    bo.announces("Next: Ana again")
    ana.tap("Next turn")
    bo.announces("Turn 2")
    bo.announces("Ana’s turn")
    bo.page.get_by_role("switch", name="Fee paid").click()
    expect(ana.last).to_have_text("Bo: Fee paid, yes.")
    bo.act("Pawn home", 5)
    ana.shows_ranks((1, "Bo", 5), (2, "Ana", 0))


def test_dice_chains(start):
    ana, bo = start("Dice Chains")
    ana.tap("Roll")
    ana.tap("Roll two dice")
    expect(bo.page.locator(".die")).to_have_count(2)
    ana.act("Place a double", 7)
    ana.tap("Next turn")
    bo.announces("Your turn")
    bo.act("Place a die")
    ana.shows_scores(0, 13)
    bo.tap("Next turn")
    ana.announces("Time to score")
    ana.key_in("chain", 9)
    ana.look_at("Bo")
    ana.tap("Largest group: one more")
    bo.shows_scores(9, 1)
    bo.tap("Show results")
    expect(bo.sheet).to_contain_text("No word yet from Ana.")
    bo.tap("Show results now")
    ana.shows_ranks((1, "Ana", 9), (2, "Bo", 1))


def test_alien_frontiers(start):
    ana, bo = start("Alien Frontiers", Colonies=3)
    for phone, territory, scores in [(ana, 3, (2, 0)), (bo, 3, (1, 1)), (bo, 8, (1, 3))]:
        phone.act("Place a colony")
        phone.tap(str(territory))
        ana.shows_scores(*scores)
    bo.page.locator("summary").click()
    bo.tap("Colonies in territory 3: one more")
    ana.announces("A player has placed their last colony.")
    ana.shows_ranks((1, "Bo", 5), (2, "Ana", 1))


def test_a_rematch_keeps_seats_and_settings_and_passes_the_start(start):
    ana, bo = start("Any game", Score_categories="Roads, Cities")
    bo.tap("Cities: one more")
    ana.shows_scores(0, 1)
    bo.tap("Menu")
    bo.tap("End the game")
    ana.page.get_by_role("link", name="Rematch").click()
    ana.tap("Start the game")
    bo.page.get_by_role("link", name="Join the rematch").click()
    bo.announces("Your turn")
    bo.shows("cities", 0)
    expect(ana.page.locator(".panel h2")).to_have_text("AnaYou")


def test_the_host_is_offered_the_last_players_and_can_delete_a_table(new_phone, tracker):
    code = tracker.table("any", ("Zoë", "Émile", "Kai"))
    host = Phone(new_phone(), tracker).host()
    host.page.locator(".games").get_by_role("link", name="Dice Chains").click()
    expect(host.page.get_by_label("Player 3", exact=True)).to_have_value("Kai")
    host.tap("Remove Zoë")
    type_in(host.page.get_by_label("Player 2", exact=True), "émile")
    host.tap("Start the game")
    expect(host.page.get_by_role("alert")).to_contain_text("Two players are named")
    host.host().page.once("dialog", lambda question: question.accept())
    host.page.locator(f'[data-delete="{code}"]').click()
    expect(host.page.locator(f'[data-delete="{code}"]')).to_have_count(0)
    assert tracker.call("GET", f"/api/tables/{code}")[0] == 404
