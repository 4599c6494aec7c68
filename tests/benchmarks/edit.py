"""Prints the seconds from a save to its card showing in Chromium: `edit.py DECK [row|template]`.

The card is on screen. A second figure is the time until the whole game is drawn and marked.
"""

import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[2]))
from run import browser
from tests.support.previewing import Previewer

EDITS = 9
# The frame after the card's new picture has loaded is the one that shows it.
WATCH = """(card) => {
  const now = (resolve) => requestAnimationFrame(() => resolve(Date.now() / 1000));
  const tile = card.closest(".piece");
  window.shown = new Promise((resolve) => {
    card.addEventListener("load", () => now(resolve), { once: true });
  });
  window.marked = new Promise((resolve) => {
    const marked = () => tile.matches(".marked") && now(resolve);
    new MutationObserver(marked).observe(tile, { attributes: true });
  });
}"""


def edited_row(text, number):
    rows = text.splitlines(keepends=True)
    rows[2] = rows[2].replace(".,art/", f" {number}.,art/")
    return "".join(rows)


def edited_template(text, number):
    return text.replace("[4.25, 5, 48, 6]", f"[4.25, 5.{number + 1}, 48, 6]")


SAVES = {"row": ("cards.csv", edited_row), "template": ("game.yaml", edited_template)}


def delays(deck, name, edited):
    file = deck / name
    original = file.read_text(encoding="utf-8")
    with Previewer(deck) as preview, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser()).new_page()
        page.set_default_timeout(300_000)
        page.goto(preview.address)
        card = page.locator('.piece [data-side="front"] img').nth(1)
        card.wait_for()
        try:
            for number in range(EDITS):
                preview.call("/api/clear-marks", {})
                page.wait_for_selector(".marked", state="detached")
                time.sleep(2)
                card.evaluate(WATCH)
                saved = time.time()
                file.write_text(edited(original, number), encoding="utf-8")
                yield [page.evaluate(f"window.{step}") - saved for step in ("shown", "marked")]
        finally:
            file.write_text(original, encoding="utf-8")


if __name__ == "__main__":
    found = delays(Path(sys.argv[1]), *SAVES[sys.argv[2] if sys.argv[2:] else "row"])
    print(*map(statistics.median, zip(*found, strict=True)))
