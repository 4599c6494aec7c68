"""A page that a guest left open cannot change a play once the table has moved on."""

import time

import pytest

from tests.tracker.clients import AS_HOST

PAGE = {"Origin": "http://localhost"}
CHANGES = [
    {"type": "undo", "event": "e1"},
    {"type": "finish", "winners": [1]},
    {"type": "abandon"},
]


@pytest.fixture
def table(api):
    table = api.table("any")
    table.adjust(0, "score", 3)
    table.send("finish")
    return table


@pytest.fixture
def wait(monkeypatch):
    def skip(minutes):
        later = time.time() + minutes * 60
        monkeypatch.setattr(time, "time", lambda: later)

    return skip


def status_of(table, event, headers):
    path = f"{table.path}/events"
    return table.api.client.post(path, json={"id": "late", **event}, headers=headers).status_code


@pytest.mark.parametrize("event", CHANGES)
@pytest.mark.parametrize(
    ("minutes", "headers", "status"),
    [(14, PAGE, 200), (16, PAGE, 403), (16, PAGE | AS_HOST, 200), (16, {}, 200)],
    ids=["a guest at once", "a guest later", "the host", "a script"],
)
def test_who_can_change_a_result(table, wait, event, minutes, headers, status):
    wait(minutes)
    assert status_of(table, event, headers) == status
    assert (table.state["winners"] == [0]) == (status == 403)


def test_a_rematch_closes_the_result_but_not_the_notes(api, table):
    api.table("any", rematch_of=table.code)
    assert status_of(table, CHANGES[0], PAGE) == 403
    assert status_of(table, {"type": "note", "text": "Close game"}, PAGE) == 200


def test_a_correction_whose_answer_was_lost_can_be_sent_again(table, wait):
    assert status_of(table, CHANGES[1], PAGE) == 200
    wait(60)
    assert status_of(table, CHANGES[1], PAGE) == 200


def test_a_long_scoring_step_leaves_time_to_correct_it(api, wait):
    table = api.table("dice-chains")
    table.send("finish")
    wait(30)
    table.send("finish")
    assert status_of(table, CHANGES[1], PAGE) == 200
