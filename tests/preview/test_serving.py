"""Who may use the preview, and what it says when it cannot help."""

import json
import signal
import socket

import pytest

from punchboard.studio.server import listening
from tests.support.previewing import Previewer
from tests.support.printed import run, write_game

CARDS = {"cards.csv": "name\nArcher\n"}


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("game"), None, {**CARDS, "junk.db": "no database"})
    with Previewer(folder, "cards.csv", db="junk.db") as running:
        running.next_view()
        yield running


def test_it_listens_on_loopback_alone():
    with listening(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test"},
        {"Origin": "http://elsewhere.test"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_sees_nothing_of_the_game(preview, headers):
    assert preview.call("/api/view")[0] == 200
    assert preview.call("/api/view", headers=headers)[0] == 403
    assert preview.call("/api/pdf", {}, headers)[0] == 403


@pytest.mark.parametrize("path", ["/static/..%2Fapp.py", "/static/none.js", "/pictures/a/99.png"])
def test_only_its_own_files_are_served(preview, path):
    assert preview.call(path)[0] == 404


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"options": {"paper": "a44"}}, "a4"),
        ({"pieces": ["cards/gone"]}, "ticked"),
        ({"pieces": 3}, "cannot be read"),
    ],
)
def test_a_wrong_order_gets_a_sentence(preview, order, words):
    status, content = preview.call("/api/pdf", order)
    assert (status, words in json.loads(content)["error"]) == (400, True)


def test_a_damaged_database_costs_only_the_notes(preview):
    status, content = preview.call("/api/notes")
    assert (status, "junk.db" in json.loads(content)["trouble"]) == (200, True)


def test_previewing_writes_nothing(tmp_path):
    with Previewer(write_game(tmp_path, None, CARDS), "cards.csv") as preview:
        preview.next_view()
        assert json.loads(preview.call("/api/notes")[1]) == {"notes": [], "trouble": ""}
    assert [file.name for file in tmp_path.iterdir()] == ["cards.csv"]


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no SIGHUP")
def test_under_nohup_it_goes_on(tmp_path):
    usual = signal.signal(signal.SIGHUP, signal.SIG_IGN)  # A child inherits this.
    try:
        preview = Previewer(write_game(tmp_path, None, CARDS), "cards.csv")
    finally:
        signal.signal(signal.SIGHUP, usual)
    with preview:
        preview.process.send_signal(signal.SIGHUP)
        preview.next_view()
        assert preview.call("/api/status")[0] == 200


def test_a_source_that_is_not_there_is_named(tmp_path):
    result = run("preview", "cards.csv", "--no-browser", cwd=tmp_path)
    assert (result.exit_code, "cards.csv: There is no such file" in result.stderr) == (1, True)


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", "religion-rally", "--no-browser", "--port", port)
    assert (result.exit_code, f"port {port}" in result.stderr) == (1, True)
