"""One lap of a designer's evening, with the tutorial's own game."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.phones import Phone, address, type_in
from tests.support.previewing import Previewer
from tests.support.printed import Printed, run
from tests.support.serving import Tracker

TUTORIAL = (Path(__file__).parents[2] / "docs/tutorial-terminal.md").read_text(encoding="utf-8")


def example(mark):
    return TUTORIAL.partition(f" {mark}\n")[2].partition("```")[0]


def edit(file, change):
    file.write_text(change(file.read_text(encoding="utf-8")), encoding="utf-8")


def seat(ana, bo):
    ana.host().page.locator(".games").get_by_role("link", name="harbour").click()
    for number, name in enumerate(("Ana", "Bo"), 1):
        type_in(ana.page.get_by_label(f"Player {number}", exact=True), name)
    ana.tap("Ana")
    ana.tap("Start the game")
    ana.sit("Ana")
    bo.page.goto(ana.page.url)
    bo.sit("Bo")


def finish(ana, bo, *, bos_points, fun):
    bo.key_in("points", bos_points)
    ana.shows_scores(0, bos_points)
    ana.key_in("points", 10)
    for phone in (ana, bo):
        phone.announces("Ana wins")
        phone.tap(str(fun), within=phone.page.get_by_role("group", name="fun"))
        phone.tap("Send")
        phone.is_settled()


def test_build_play_note_edit_preview_reprint_play_and_compare(new_phone, new_page, tmp_path):
    game, out, db = tmp_path / "harbour", tmp_path / "output" / "harbour", tmp_path / "plays.db"
    (tmp_path / "cards.csv").write_text(example("file=cards.csv"), encoding="utf-8")
    assert run("new", "harbour", "--from", "cards.csv", cwd=tmp_path).exit_code == 0
    edit(game / "game.yaml", lambda text: text + example("add=harbour/game.yaml"))
    assert run("build", "harbour", cwd=tmp_path).exit_code == 0
    first = re.search(r"build (\w{5})", Printed(out).text())[1]

    with Tracker(db, game) as tracker, Previewer(tmp_path, "harbour", db=db) as preview:
        ana, bo, laptop = Phone(new_phone(), tracker), Phone(new_phone(), tracker), new_page()
        laptop.goto(preview.address)
        seat(ana, bo)
        bo.tap("Note")
        type_in(bo.page.get_by_role("textbox", name="Note"), "Far too cheap")
        bo.tap("Galleon")
        bo.tap("Save note")
        finish(ana, bo, bos_points=3, fun=2)

        galleon = laptop.locator(".piece", has=laptop.get_by_label("Galleon"))
        expect(galleon.locator(".play-note")).to_contain_text(
            "Far too cheapBo · turn 1 · version 0.1"
        )
        expect(laptop.locator(".play-note")).to_have_count(1)
        edit(game / "cards.csv", lambda _: example("file=harbour/cards.csv"))
        edit(game / "game.yaml", lambda text: text.replace('"0.1"', '"0.2"'))
        expect(laptop.locator(".marked .cell-edit")).to_have_text(["Cost: 2 → 5"])
        expect(galleon.locator(".play-note")).to_contain_text("piece changed since")

        assert run("build", "harbour", "--since", first, cwd=tmp_path).exit_code == 0
        reprint = Printed(out)
        assert [slot.piece for slot in reprint.slots()] == ["cards/galleon"] * 2
        assert reprint.text_in(reprint.slot()).startswith("5 Cost Galleon")

        seat(ana, bo)
        finish(ana, bo, bos_points=9, fun=5)
        laptop.goto(address(tracker, f"/?key={tracker.key}"))
        laptop.get_by_role("link", name="History").click()
        for measure, amounts in {"fun": ["2", "5"], "spread": ["7", "1"]}.items():
            chart = laptop.locator(f'[data-measure="{measure}"]')
            expect(chart.locator(".name bdi")).to_have_text(["Version 0.1", "Version 0.2"])
            expect(chart.locator(".amount b")).to_have_text(amounts)
        plays = tracker.call("GET", "/api/plays", key=True)[1]["plays"]
        assert [play["build"] for play in plays] == [first, reprint.manifest["build"]]
