"""A database of format 2, which every later version must open whole and play on.

The fixture is never made again. If a test here fails, users would lose their plays.
"""

import json

import msgspec
import pytest

from tests.tracker.clients import AS_HOST
from tests.tracker.test_format_1 import DUMP, holds, restored, resumed

FIXTURE = DUMP.parents[1] / "format-2" / "plays.sql"


@pytest.fixture
def old(serve, tmp_path):
    with restored(tmp_path / "plays.sqlite3", FIXTURE):
        pass
    return serve()


def test_all_that_was_stored_is_read(old):
    store = old.host.store

    def same(value, text, **changed):
        return holds(json.loads(msgspec.json.encode(value)), json.loads(text) | changed)

    with restored(":memory:", FIXTURE) as then:
        query = "SELECT code, r.rules, setup FROM tables t JOIN rules r ON t.rules = digest"
        for code, rules, setup in then.execute(query):
            assert same(store.table(code).play.rules, rules)
            assert same(store.table(code).play.setup, setup)
        for code, id, entry, state in then.execute("SELECT code, id, entry, state FROM lines"):
            assert same(store.line(code, id).entry, entry)
            assert same(store.line(code, id).state, state)
        for code, record in then.execute("SELECT code, record FROM records"):
            assert same(store.record(code).record, record, game="canals")


def test_its_history_has_the_tracked_entered_and_imported_plays(old):
    plays = {
        one["code"]: one for one in old.client.get("/api/plays", headers=AS_HOST).json["plays"]
    }
    assert {code: (one["game"], one["winners"], one["result"]) for code, one in plays.items()} == {
        "TEAMS00000": ("canals", [1, 3], None),
        "T0GETHER00": ("any", [], "lost"),
        "ENTERED000": ("canals", [0], None),
        "F1N1SHED00": ("canals", [1], None),
    }
    (form,) = plays["TEAMS00000"]["feedback"]
    assert form["survey"] == {"pace": "slow", "tension": 6, "puzzled": "Locks"}
    for path in ("/history", *(f"/history/{code}" for code in plays)):
        assert old.client.get(path, headers=AS_HOST).status_code == 200


def test_a_round_of_passing_goes_on_into_the_order_that_was_set(old):
    table = resumed(old, "PASS1NG000")
    for turn in (2, 3, 4):
        table.send("pass", turn=turn)
    assert (table.state["round"], table.state["order"]) == (2, [2, 0, 1, 3])
