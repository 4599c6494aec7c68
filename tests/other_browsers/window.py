"""A browser's window, used with a pointer and keys. Each step waits until it can be taken."""

import time

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

_PATIENCE = 90  # seconds
_NOT_YET = (
    AssertionError,
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
_SHOWN = """
const words = (one) => (one.innerText ?? "").replace(/\\s+/g, " ").trim();
const shown = [...document.querySelectorAll(arguments[0])].filter((one) => one.checkVisibility());
"""
_NOTE_FAULTS = """
const note = (fault) => sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`;
// A ResizeObserver's notice that it will go on in the next frame comes with no error.
addEventListener("error", ({ error }) => error && note(`${error} ${error.stack}`));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""


def eventually(step):
    """Takes the step again and again, until it no longer fails."""
    end = time.monotonic() + _PATIENCE
    while True:
        try:
            return step()
        except _NOT_YET:
            if time.monotonic() > end:
                raise
            time.sleep(0.05)


def becomes(look, expected):
    def compare():
        seen = look()
        assert seen == expected, f"{seen!r} is not {expected!r}"

    eventually(compare)


class Window:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def open(self, address, width=500, height=900):
        """A desktop's window goes no narrower than this."""
        if self.driver.get_window_size() != {"width": width, "height": height}:
            self.driver.set_window_size(width, height)
        self.driver.get(address)
        self.run(_NOTE_FAULTS)

    def faults(self):
        return self.run("return sessionStorage.faults")

    def texts(self, selector):
        return self.run(_SHOWN + "return shown.map(words)", selector)

    def shows(self, selector, *texts):
        becomes(lambda: self.texts(selector), list(texts))

    def find(self, selector, name=""):
        """The first that is shown, and whose label or words begin with the name."""
        named = "(one.ariaLabel ?? words(one)).startsWith(arguments[1])"

        def first():
            found = self.run(f"{_SHOWN}return shown.find((one) => {named})", selector, name)
            assert found, f"No {selector} is named {name!r}, among {self.texts(selector)}."
            return found

        return eventually(first)

    def press(self, name, selector="button:enabled, a"):
        eventually(lambda: self.find(selector, name).click())

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def control(self, key):
        held = ActionChains(self.driver).key_down(Keys.CONTROL)
        held.send_keys(key).key_up(Keys.CONTROL).perform()

    def choose_file(self, file):
        box = eventually(lambda: self.driver.find_element(By.CSS_SELECTOR, "[type=file]"))
        box.send_keys(str(file))

    def box(self, selector):
        return self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))

    def point(self, selector, at, width):
        """Where a point of a picture is in the window, given that and its width in millimetres."""
        box = self.box(selector)
        return box["x"] + at[0] * box["width"] / width, box["y"] + at[1] * box["width"] / width

    def click_at(self, point):
        chain = ActionChains(self.driver, duration=0)
        chain.w3c_actions.pointer_action.move_to_location(*point).click()
        chain.perform()

    def drag(self, start, end):
        chain = ActionChains(self.driver, duration=50)
        pointer = chain.w3c_actions.pointer_action
        halfway = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
        pointer.move_to_location(*start).pointer_down()
        pointer.move_to_location(*halfway).move_to_location(*end).pointer_up()
        chain.perform()

    def draws(self, selector):
        """Waits until there is such a picture, and it has loaded."""
        becomes(lambda: self.find(selector).get_property("naturalWidth") > 0, True)

    def fits(self):
        """Neither the page nor an open sheet scrolls sideways."""
        excess = "return shown.map((one) => one.scrollWidth - one.clientWidth)"
        assert set(self.run(_SHOWN + excess, "html, .sheet")) == {0}
