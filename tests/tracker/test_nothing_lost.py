"""A server that is killed, a disk that is full, and databases that cannot be trusted."""

import http.client
import itertools
import sqlite3
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tests.support.printed import run
from tests.support.serving import Tracker, next_state
from tests.tracker.clients import AS_HOST, Api

PHONES = 6


def tap(id, seat):
    return {"id": id, "type": "adjust", "player": seat, "counter": "score", "by": 1}


def whole_log(tracker, code):
    lines, before = [], tracker.state(code)["seq"] + 1
    while before > 1:
        lines += tracker.call("GET", f"/api/tables/{code}/log?before={before}")[1]["log"][::-1]
        before = lines[-1]["seq"]
    return lines[::-1]


def taps_until_killed(tracker, code, name):
    """Each phone taps as fast as it can. Gives the taps that were answered, and the rest."""
    answered, enough = [], threading.Event()

    def phone(seat):
        with suppress(OSError, http.client.HTTPException, ValueError):
            for count in itertools.count():
                event = tap(f"{name}-{seat}-{count}", seat)
                status, _ = tracker.call("POST", f"/api/tables/{code}/events", event)
                assert status == 200
                answered.append(event)
                if len(answered) >= 60:
                    enough.set()
        return event

    with ThreadPoolExecutor(PHONES) as phones:
        unanswered = phones.map(phone, range(PHONES))
        enough.wait(60)
        tracker.kill()
        return answered, list(unanswered)


def test_every_acknowledged_tap_outlives_a_kill_and_the_rest_count_once_when_sent_again(tmp_path):
    with Tracker(tmp_path / "plays.sqlite3", key=None) as tracker:
        code, key, sent = tracker.table("any", list("ABCDEF")), tracker.key, []
        for life in range(3):
            answered, unanswered = taps_until_killed(tracker, code, life)
            tracker.start()
            assert len(answered) >= 60
            assert {one["id"] for one in answered} <= {
                one["id"] for one in whole_log(tracker, code)
            }
            for event in unanswered:
                assert tracker.call("POST", f"/api/tables/{code}/events", event)[0] == 200
            sent += answered + unanswered
        taps = Counter(event["player"] for event in sent)
        scores = [player["score"] for player in tracker.state(code)["players"]]
        assert scores == [taps[seat] for seat in range(PHONES)]
        assert [line["seq"] for line in whole_log(tracker, code)] == list(range(1, len(sent) + 1))
        assert tracker.key == key


def test_taps_at_once_all_count_and_no_stream_goes_backwards(tmp_path):
    with Tracker(tmp_path / "plays.sqlite3") as tracker, ThreadPoolExecutor(8) as phones:
        code = tracker.table("any")
        streams = [tracker.listen(code) for _ in range(PHONES)]
        # Each is sent twice, the copies side by side.
        events = [tap(f"e{count // 2}", 0) for count in range(80)]
        answers = phones.map(
            lambda e: tracker.call("POST", f"/api/tables/{code}/events", e), events
        )
        assert {status for status, _ in answers} == {200}
        for stream in streams:
            with closing(stream):
                scores = [0]
                while scores[-1] < 40:
                    scores.append(next_state(stream)["players"][0]["score"])
                assert scores == sorted(scores)
        assert tracker.state(code)["seq"] == 40


def test_a_full_disk_refuses_says_so_and_loses_nothing(api):
    table, pragma = api.table("any"), api.host.store._run
    table.adjust(0, "score", 3)
    # SQLite gives the same error at this limit as it does on a full disk.
    pragma("PRAGMA max_page_count = 1")
    note = {"id": "late", "text": "長" * 2_000}
    assert "disk is full" in table.refuses(507, "note", **note)
    assert api.create("skye-frontier").status_code == 507
    assert len(api.client.get("/api/tables", headers=AS_HOST).json["tables"]) == 1
    pragma("PRAGMA max_page_count = 100000")
    table.send("note", **note)
    assert (table.state["seq"], table.each("score")) == (2, [3, 0])


def test_a_disk_that_fails_in_mid_write_keeps_all_that_it_acknowledged(tmp_path):
    pytest.importorskip("resource")
    limit = "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))"
    with Tracker(tmp_path / "plays.sqlite3", before=limit) as tracker:
        code = tracker.table("any")
        answers = [tracker.send(code, "adjust", player=0, counter="score", by=1) for _ in range(40)]
        saved = sum(status == 200 for status, _ in answers)
        assert saved > 0
        assert answers[-1][0] == 507
        assert "not saved" in answers[-1][1]["error"]
        assert tracker.state(code)["players"][0]["score"] == saved
        tracker.kill()
        tracker.start()
        assert tracker.state(code)["players"][0]["score"] == saved


def executed(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def overwritten(file):
    content = file.read_bytes()
    file.write_bytes(content[:8192] + b"\xa5" * (len(content) - 8192))


def foreign(file):
    file.unlink()
    executed(file, "CREATE TABLE recipes (name)")


HARMS = {
    "text": (lambda file: file.write_text("name,cost\n" * 200), "is damaged, or is no database"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:10_000]), "is damaged"),
    "overwritten": (overwritten, "is damaged"),
    "foreign": (foreign, "another program's database"),
    "newer": (lambda file: executed(file, "PRAGMA user_version = 99"), "a newer Punchboard"),
}


@pytest.fixture
def database(tmp_path):
    api = Api(tmp_path / "plays.sqlite3")
    api.table("any").send("finish")
    api.host.close()
    return api.host.store.file


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("command", [("plays",), ("serve", "--host", "127.0.0.1", "--port", "0")])
def test_a_database_that_cannot_be_trusted_is_named_and_left_as_it_is(database, harm, command):
    spoil, words = HARMS[harm]
    spoil(database)
    before = database.read_bytes()
    result = run(*command, "--db", database)
    assert result.exit_code == 1
    assert words in result.stderr
    assert database.name in result.stderr
    assert database.read_bytes() == before


@pytest.mark.parametrize(
    "script", ["UPDATE lines SET state = '{'", "UPDATE tables SET setup = '7'", "DELETE FROM rules"]
)
def test_a_damaged_row_is_a_sentence_too(database, script):
    executed(database, script)
    result = run("plays", "--db", database)
    assert result.exit_code == 1
    assert "is damaged" in result.stderr
