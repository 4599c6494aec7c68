"""A paused timer takes nobody's time."""

import time
from random import Random

import pytest

from tests.tracker.clients import AS_HOST


@pytest.fixture
def clock(monkeypatch):
    now = [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


@pytest.mark.parametrize("seed", range(4))
def test_each_player_is_charged_the_seconds_in_which_their_timer_ran(clock, own_game, seed):
    table, chance = own_game("timer: {bank: 600}"), Random(seed)
    taken, turn, paused = [0, 0], 1, False
    for _ in range(40):
        seconds = chance.randint(1, 30)
        clock[0] += seconds
        taken[(turn - 1) % 2] += 0 if paused else seconds
        if chance.random() < 0.3:
            table.next()
            turn, paused = turn + 1, False
        else:
            paused = chance.random() < 0.5
            table.send("pause", turn=turn, paused=paused)
    table.send("finish")
    assert table.each("seconds") == taken
    assert table.state["seconds_played"] == sum(taken)
    (play,) = table.api.client.get("/api/plays", headers=AS_HOST).json["plays"]
    assert play["minutes"] == round(sum(taken) / 60, 2)


@pytest.mark.parametrize(
    ("timer", "first_turn"), [("{bank: 600}", 20), ("{turn: 60}", 20), ("{turn: 0}", 320)]
)
def test_sitting_down_costs_the_start_player_no_time(clock, own_game, timer, first_turn):
    table = own_game(f"timer: {timer}", timer_waits=True)
    clock[0] += 300
    table.send("pause", turn=1, paused=False)
    slip = table.adjust(0, "score", 1)
    clock[0] += 20
    table.next()
    table.undo(slip)
    assert table.each("seconds") == [first_turn, 0]


def test_a_pause_that_waited_offline_holds_from_its_tap_and_only_in_its_turn(clock, own_game):
    table, start = own_game("timer: {turn: 60}"), clock[0]
    clock[0] += 100
    table.send("pause", turn=1, paused=True, at=start + 10)
    table.send("pause", turn=1, paused=False, at=start + 95)
    table.next()
    assert table.each("seconds") == [15, 0]
    assert table.refuses(409, "pause", turn=1, paused=True) == "It is turn 2, not turn 1."
