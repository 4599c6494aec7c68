"""A player's hands on the tracker's page."""

import math
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

_SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input, textarea, summary")]
    .filter((one) => one.checkVisibility())
    .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 48)
    .map((one) => one.outerHTML.slice(0, 100))"""


def is_usable(page):
    """Axe finds nothing serious, nothing scrolls sideways, and every target suits a thumb."""
    found = Axe().run(page).response["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.evaluate(_SMALL_TARGETS) == []


def address(tracker, path="/"):
    return f"http://table.test:{tracker.port}{path}"


def type_in(box, text):
    """With a click and keys, since Playwright's `fill` also works on a box that takes neither."""
    box.click()
    box.page.keyboard.press("ControlOrMeta+A")
    box.page.keyboard.type(text)
    expect(box).to_have_value(text)


class Phone:
    def __init__(self, page, tracker, code=None, seat=None):
        self.page, self.tracker = page, tracker
        self.sheet, self.banner = page.get_by_role("dialog"), page.locator(".banner")
        self.last, self.refusal = page.locator(".last p"), page.locator(".refusal")
        self.offline, self._tapped = page.locator(".offline"), (0, 0)
        if code:
            page.goto(address(tracker, f"/t/{code}"))
        if seat:
            self.sit(seat)

    def host(self):
        self.page.goto(address(self.tracker, f"/?key={self.tracker.key}"))
        return self

    def sit(self, name):
        self.page.locator(".welcome").get_by_role("button", name=name, exact=True).click()

    def tap(self, label, times=1, within=None):
        """The button whose name begins so, in the open sheet if there is one."""
        place = within or self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        button = place.get_by_role("button", name=re.compile(rf"^{re.escape(label)}(?!\w)")).first
        self._avoid_double_tap(button)
        for _ in range(times):
            button.click()

    def _avoid_double_tap(self, button):
        """The page ignores a quick tap on whatever the last one put under the finger."""
        box = button.bounding_box() or dict.fromkeys(("x", "y", "width", "height"), 0)
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(middle, self._tapped) < 30:
            self.page.wait_for_timeout(350)
        self._tapped = middle

    def act(self, label, times=1):
        self.tap(label, times, self.page.locator(".panel .actions"))

    def look_at(self, name):
        self.tap(name, within=self.page.locator(".seats"))

    def key_in(self, field, amount):
        self.figure(field).click()
        for digit in str(abs(amount)):
            self.tap(digit)
        self.tap("Add" if amount > 0 else "Subtract")

    def figure(self, field):
        return self.page.locator(f'[data-field="{field}"] .figure')

    def shows(self, field, value):
        expect(self.figure(field)).to_have_text(str(value))

    def shows_scores(self, *scores):
        expect(self.page.locator(".seat .score")).to_have_text(list(map(str, scores)))

    def shows_ranks(self, *places):
        """Each as a rank, a name and a score."""
        for part, texts in zip(("rank", "name", "score"), zip(*places, strict=True), strict=True):
            expect(self.page.locator(f".ranks .{part}")).to_have_text(list(map(str, texts)))

    def announces(self, words):
        expect(self.banner).to_contain_text(words)

    def is_settled(self):
        """Waits until the host has answered every tap."""
        expect(self.page.locator(".last .waiting")).to_have_count(0)
