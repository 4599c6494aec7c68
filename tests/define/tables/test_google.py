"""Share links, against stand-ins for Google on loopback."""

import io
import ssl
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import trustme

import punchboard
from punchboard.define.tables import google
from tests.support.decks import Deck, workbook
from tests.support.printed import Printed, run

LINK = "https://docs.google.com/spreadsheets/d/1Ab-c_9/edit?gid=7#gid=7"
EXPORT = "/spreadsheets/d/1Ab-c_9/export?format=csv&gid=7"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, body = self.server.answers.get(self.path, (404, {}, b""))
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *parts):
        pass


@contextmanager
def serving(certificate=None):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.answers = [], {EXPORT: (200, {}, b"Name,Qty\nRope,2\n")}
        server.address = f"http{'s' * bool(certificate)}://127.0.0.1:{server.server_port}"
        if certificate:
            certificate.configure_cert(context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def stand_in(monkeypatch, tmp_path):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as server:
        monkeypatch.setattr(google, "_SERVER", server.address)
        yield server


def linked(tmp_path, link=LINK, **options):
    return Deck(punchboard.build(link, out=tmp_path / "out", **options))


def test_each_build_prints_the_tab_as_it_is_now(stand_in, tmp_path):
    assert linked(tmp_path).cards == [(2, "Rope", "2")]
    stand_in.answers[EXPORT] = 307, {"Location": "/content"}, b""
    stand_in.answers["/content"] = 200, {}, b"Name\nMap\n"
    assert linked(tmp_path).cards == [(1, "Map")]


def test_a_sheet_is_chosen_from_the_whole_workbook(stand_in, tmp_path):
    content = workbook([["Name"], ["Flood"]], lambda sheet: setattr(sheet, "title", "Events"))
    stand_in.answers["/spreadsheets/d/1Ab-c_9/export?format=xlsx"] = 200, {}, content
    assert linked(tmp_path, sheet="Events").cards == [(1, "Flood")]


def test_a_link_published_to_the_web_works(stand_in, tmp_path):
    stand_in.answers["/spreadsheets/d/e/2PA/pub?output=csv&gid=0"] = 200, {}, b"Name\nMap\n"
    link = "https://docs.google.com/spreadsheets/d/e/2PA/pubhtml?gid=0&single=true"
    assert linked(tmp_path, link).cards == [(1, "Map")]


@pytest.mark.parametrize("answer", [(503, {}, b""), (200, {"Content-Length": 99}, b"Name\nHal")])
def test_when_google_fails_the_last_copy_is_printed_with_a_warning(stand_in, tmp_path, answer):
    linked(tmp_path)
    stand_in.answers[EXPORT] = answer
    cards = linked(tmp_path)
    assert (cards.cards, list(cards.problems)) == ([(2, "Rope", "2")], ["offline"])


def test_with_no_connection_the_last_copy_is_printed(stand_in, tmp_path):
    linked(tmp_path)
    stand_in.shutdown()
    stand_in.server_close()
    assert "Rope" in linked(tmp_path).text()


def test_with_no_copy_being_offline_is_an_error(stand_in):
    stand_in.answers[EXPORT] = 503, {}, b""
    assert "no earlier copy" in punchboard.check(LINK)[0].message


@pytest.mark.parametrize("answer", [(401, {}, b""), (200, {"Content-Type": "text/html"}, b"Hi")])
def test_a_sheet_that_is_no_longer_shared_is_not_printed_from_the_copy(stand_in, tmp_path, answer):
    linked(tmp_path)
    stand_in.answers[EXPORT] = answer
    (problem,) = punchboard.check(LINK)
    assert (problem.level, "Anyone with the link" in problem.message) == ("error", True)


def test_no_other_server_is_asked_by_a_link_or_a_redirect(stand_in):
    with serving() as other:
        stand_in.answers[EXPORT] = 302, {"Location": other.address + EXPORT}, b""
        for link in (other.address + EXPORT, f"{other.address}/{LINK}", LINK):
            assert [problem.code for problem in punchboard.check(link)] == ["unreadable"]
        assert (other.asked, stand_in.asked) == ([], [EXPORT])


def test_a_game_started_from_a_link_keeps_following_it(stand_in, tmp_path):
    assert run("new", "game", "--from", LINK, cwd=tmp_path).exit_code == 0
    stand_in.answers[EXPORT] = 200, {}, b"Name,Qty\nMap,1\n"
    assert run("build", "game", "-o", "out", cwd=tmp_path).exit_code == 0
    assert "Map" in Printed(tmp_path / "out").text()


def test_all_sheets_fetches_the_whole_workbook(stand_in, tmp_path):
    def events(sheet):
        second = sheet.parent.create_sheet("Events")
        second["A1"], second["A2"] = "Name", "Flood"

    whole = EXPORT.replace("csv&gid=7", "xlsx")
    stand_in.answers[whole] = 200, {}, workbook([["Name"], ["Rope"]], events)
    assert linked(tmp_path, all_sheets=True).cards == [(1, "Rope"), (1, "Flood")]


def test_a_link_can_name_its_sheet(stand_in, tmp_path):
    def second(sheet):
        other = sheet.parent.create_sheet("Event Cards")
        for row in (["Name"], ["Flood"]):
            other.append(row)

    content = workbook([["Name"], ["Rope"]], second)
    stand_in.answers["/spreadsheets/d/1Ab-c_9/export?format=xlsx"] = 200, {}, content
    link = "https://docs.google.com/spreadsheets/d/1Ab-c_9/gviz/tq?tqx=out:csv&sheet=Event%20Cards"
    assert linked(tmp_path, link).cards == [(1, "Flood")]


def test_a_workbook_may_be_as_large_as_one_on_disk(stand_in, tmp_path):
    content = io.BytesIO(workbook([["Name"], ["Rope"]]))
    with zipfile.ZipFile(content, "a") as package:
        package.writestr("xl/media/image1.png", bytes(21_000_000))
    stand_in.answers["/spreadsheets/d/1Ab-c_9/export?format=xlsx"] = 200, {}, content.getvalue()
    link = "https://docs.google.com/spreadsheets/d/1Ab-c_9/edit?usp=sharing"
    assert linked(tmp_path, link).cards == [(1, "Rope")]


def test_a_certificate_that_is_not_trusted_is_not_called_being_offline(
    stand_in, tmp_path, monkeypatch
):
    with serving(trustme.CA().issue_cert("127.0.0.1")) as server:
        monkeypatch.setattr(google, "_SERVER", server.address)
        (problem,) = punchboard.check(LINK)
    assert ("does not trust the connection" in problem.message, server.asked) == (True, [])
