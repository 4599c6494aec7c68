"""The tutorial, step by step, with a pointer and keys alone."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.phones import Phone, type_in
from tests.support.printed import Pdf
from tests.support.studio import RunningStudio, expect_undo

TUTORIAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")


def named(label):
    """A control's name, which the tutorial must give in the same words."""
    assert f"**{label}**" in TUTORIAL
    return re.compile(f"^{re.escape(label)}")


def open_tab(page, label):
    page.get_by_role("navigation").get_by_role("link", name=named(label)).click()


def press(page, label):
    page.get_by_role("button", name=named(label)).click()


def printed(page, label, file):
    with page.expect_download(timeout=120_000) as download:
        press(page, label)
    download.value.save_as(file)
    return Pdf(file)


def test_from_a_spreadsheet_to_the_table_and_back(tmp_path, new_page, new_phone, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_GAMES", str(tmp_path / "games"))
    sheet = tmp_path / "harbour.csv"
    sheet.write_text(TUTORIAL.partition("file=harbour.csv\n")[2].partition("```")[0])
    with RunningStudio(tmp_path) as studio:
        page = new_page(viewport={"width": 1280, "height": 760})
        page.goto(studio.address)
        with page.expect_file_chooser() as chooser:
            press(page, "Choose a spreadsheet")
        chooser.value.set_files(sheet)
        page.get_by_role("radio", name=named("Fantasy")).click()
        expect_undo(page, "")

        open_tab(page, "Design")
        expect(page.locator(".canvas")).to_have_attribute("aria-busy", "false")
        page.get_by_role("listbox").get_by_role("option", name="Effect").first.click()
        page.get_by_role("checkbox", name=named("Bold")).click()
        expect_undo(page, "Change the bold of Effect")

        open_tab(page, "Pieces")
        press(page, "Add to the game")
        page.get_by_role("dialog").get_by_role("button", name=re.compile("Tokens")).click()
        expect_undo(page, "Add")

        open_tab(page, "Print")
        whole = printed(page, "Print the whole game", tmp_path / "whole.pdf").text()
        assert (whole.count("Take 1 coin each turn."), "tokens" in whole.lower()) == (4, True)

        open_tab(page, "Play")
        type_in(page.get_by_label("A new counter for each player"), "Coins")
        page.keyboard.press("Enter")
        expect(page.locator(".setup")).to_have_attribute("aria-busy", "false")
        press(page, "Start the tracker")
        ana, bo = Phone(new_phone(), None), Phone(new_phone(), None)
        ana.page.goto(page.locator(".address span").inner_text(timeout=120_000))
        ana.page.locator(".games").get_by_role("link", name="Harbour").click()
        for number, name in enumerate(("Ana", "Bo"), 1):
            type_in(ana.page.get_by_label(f"Player {number}", exact=True), name)
        ana.tap("Start the game")
        ana.sit("Ana")
        bo.page.goto(ana.page.url)
        bo.sit("Bo")
        bo.key_in("coins", 3)
        ana.look_at("Bo")
        ana.shows("coins", 3)
        bo.tap("Note")
        type_in(bo.page.get_by_role("textbox", name="Note"), "Far too cheap")
        bo.tap("Galleon")
        bo.tap("Save note")

        open_tab(page, "Pieces")
        galleon = page.locator(".piece", has=page.get_by_label("Galleon"))
        expect(galleon).to_contain_text("Far too cheap")
        galleon.get_by_role("button").first.click()
        page.get_by_role("link", name="Change its words").click()
        page.get_by_role("row", name="Galleon").get_by_role("gridcell").nth(2).click()
        page.keyboard.type("5\n")
        expect(page.get_by_role("row", name="Galleon")).to_contain_text("Ship55")

        open_tab(page, "Print")
        expect(page.get_by_role("main")).to_contain_text("Cost 2 → 5")
        changed = printed(page, "Print what changed", tmp_path / "changed.pdf").text()
        assert (changed.count("Take 2 coins each turn."), "Take 1 coin" in changed) == (2, False)
