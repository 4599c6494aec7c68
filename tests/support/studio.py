"""The real `punchboard studio` as a process on loopback, and its page used as a person would."""

import http.client
import json
import os
import re
import subprocess
import sys

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


class RunningStudio:
    """It runs in `folder`, where it also keeps the tracker's database."""

    def __init__(
        self,
        folder,
        *arguments,
        command="studio",
        db="plays.sqlite3",
        port=0,
        python=sys.executable,
    ):
        options = [command, *arguments, "--no-browser", "--port", port, "--db", db]
        self.process = subprocess.Popen(
            [python, "-P", "-m", "punchboard", *map(str, options)],
            cwd=folder,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"PUNCHBOARD_TRACKER_ADDRESS": "127.0.0.1:0"},
        )
        found = re.search(r"http://127\.0\.0\.1:(\d+)/\S*", self.process.stdout.readline())
        assert found, "The studio did not start."
        self.address, self.port = found[0], int(found[1])

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def call(self, path, body=None, headers=()):
        """The status and the bytes of the answer. With a body, it is a POST."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
        try:
            sent = {"Content-Type": "application/json", **dict(headers)}
            connection.request(method, path, content, sent)
            answer = connection.getresponse()
            return answer.status, answer.read()
        finally:
            connection.close()

    def ask(self, path, body=None):
        status, content = self.call(path, body)
        assert status == 200, content
        return json.loads(content)

    def edit(self, path, **body):
        """An edit from a page that shows the files as they are now."""
        versions = self.ask("/api/status")["game"]["versions"]
        return self.call(path, {"label": "Edit", "versions": versions, **body})


def type_over(page, box, text, then="Enter"):
    box.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(text) if text else page.keyboard.press("Delete")
    page.keyboard.press(then)


def drag(page, start, end, let_go=True):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=6)
    if let_go:
        page.mouse.up()


def expect_undo(page, label):
    """Waits until the last saved edit is the one that this names."""
    button = page.get_by_role("button", name="Undo", exact=True)
    expect(button).to_have_attribute("title", re.compile(f"Undo: {label}"))


def assert_usable(page):
    """Axe finds nothing serious, and nothing scrolls sideways."""
    found = Axe().run(page).response["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
