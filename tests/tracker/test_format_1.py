"""A database of format 1, which every later version must open whole and play on.

The fixture is never made again. If a test here fails, users would lose their plays.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from punchboard.play.events import UndoEvent
from punchboard.play.fold import fold, opening
from tests.tracker.clients import AS_HOST, Table

DUMP = Path(__file__).parents[1] / "fixtures" / "format-1" / "plays.sql"
STATUSES = {
    "P1AY1NG000": "playing",
    "END1NG0000": "ending",
    "SC0R1NG000": "scoring",
    "F1N1SHED00": "finished",
    "ABAND0NED0": "abandoned",
    "REMATCH000": "playing",
    "WARR10RS00": "playing",
    "C010N1ES00": "playing",
    "SKYE000000": "playing",
}


def restored(file, dump=DUMP):
    database = sqlite3.connect(file)
    database.executescript(dump.read_text(encoding="utf-8"))
    return closing(database)


@pytest.fixture
def old(serve, tmp_path):
    with restored(tmp_path / "plays.sqlite3"):
        pass
    return serve()


def resumed(api, code):
    return Table(api, code, first_id=100)


def holds(now, then):
    """Whether all that was stored is still there, whatever has been added."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], one) for name, one in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_all_that_was_stored_is_read(old):
    store = old.host.store

    def same(value, text):
        return holds(json.loads(msgspec.json.encode(value)), json.loads(text))

    assert {table.code: table.state.status for table in store.tables()} == STATUSES
    assert store.host_key() == "a-key-of-format-1"
    with restored(":memory:") as then:
        query = "SELECT code, r.rules, setup FROM tables t JOIN rules r ON t.rules = digest"
        for code, rules, setup in then.execute(query):
            assert same(store.table(code).play.rules, rules)
            assert same(store.table(code).play.setup, setup)
        for code, id, entry, state in then.execute("SELECT code, id, entry, state FROM lines"):
            assert same(store.line(code, id).entry, entry)
            assert same(store.line(code, id).state, state)
        ((build, pieces),) = then.execute("SELECT build, pieces FROM builds")
        assert same(store.pieces("harbour", build), pieces)


@pytest.mark.parametrize("code", STATUSES)
def test_its_pages_open_and_its_events_fold_to_what_they_did(old, code):
    for path in (f"/t/{code}", f"/history/{code}", f"/api/tables/{code}/log"):
        assert old.client.get(path, headers=AS_HOST).status_code == 200
    table = old.host.store.table(code)
    state = opening(table.play)
    for line in old.host.store.lines(code):
        if not line.undone and not isinstance(line.entry.event, UndoEvent):
            state, _ = fold(table.play, state, line.entry)
    assert state == table.state


def test_its_history_has_the_ranks_notes_and_feedback(old):
    said = old.client.get("/api/plays", headers=AS_HOST).json
    (play,) = said["plays"]
    # Zoë ties with Ana and has more fame. Cy has sunk.
    assert [(one["name"], one["score"], one["rank"]) for one in play["players"]] == [
        ("Ana", 6, 2),
        ("Zoë", 6, 1),
        ("Cy", 0, 3),
    ]
    assert [(one["fun"], one["change"]) for one in play["feedback"]] == [
        (4, "Fewer ships"),
        (2, ""),
    ]
    assert (play["settings"], play["minutes"]) == ({"purse": 4, "tide": "high"}, 2)
    notes = [(one["text"], one["piece"]) for each in said["unfinished"] for one in each["notes"]]
    assert notes == [("Too cheap", "ships/corsaire-à-voile"), ("The tide came in.", None)]
    assert old.client.get("/history", headers=AS_HOST).status_code == 200


def test_a_play_goes_on_under_its_own_rules_with_no_game_file(old):
    table = resumed(old, "P1AY1NG000")
    assert (table.counters("coins"), table.state["current"]) == ([1, 4, 0], 0)
    table.send("action", id="e1", player=1, name="sell", inputs={"crates": 2})  # A late resend.
    table.act(2, "sell", crates=3)
    assert (table.counters("coins"), table.state["table"]["bank"]) == ([1, 4, 6], 1)
    table.undo("e1")
    assert (table.counters("coins"), table.state["table"]["bank"]) == ([1, 0, 6], 5)


def test_plays_near_their_end_can_be_ended(old):
    ending, scoring = resumed(old, "END1NG0000"), resumed(old, "SC0R1NG000")
    ending.next(3)
    for table in (ending, scoring):
        table.send("finish")
    assert (ending.each("score"), ending.state["table"]["debt"]) == ([14, 0, 0], 2)
    assert (scoring.each("score"), scoring.state["winners"]) == ([12, 0, 13], [2])


def test_categories_elimination_majorities_and_roles_play_on(old):
    lowest, warriors, colonies, skye = (resumed(old, code) for code in list(STATUSES)[5:])
    lowest.send("finish")
    assert (lowest.each("score"), lowest.state["winners"]) == ([3, -2], [1])
    warriors.act(1, "devastated", 3)
    assert warriors.each("rank") == [1, 2, 3]
    colonies.act(1, "place_colony", territory=3)
    assert colonies.each("score") == [1, 4]
    assert skye.state["choices"] == {"role": "Build"}
    skye.next()
    assert (skye.state["choices"], skye.state["table"]["supply"]) == ({"role": None}, 27)
