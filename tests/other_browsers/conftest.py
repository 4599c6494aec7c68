"""Firefox and WebKit, through Selenium. `.ci/other-browsers` installs them and runs these tests."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.other_browsers.window import Window


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"There is no {names[0]}. Run .ci/other-browsers.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # It has no call to look anything up.
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = WebKitService(program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    debians = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *map(str, debians))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        yield started


@pytest.fixture
def window(driver):
    """It fails the test on any script error."""
    window = Window(driver)
    yield window
    faults = window.faults()
    driver.get("about:blank")
    assert not faults
