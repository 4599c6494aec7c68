"""Turn order by initiative, by a start marker, by passing and by hand, and the players' time."""

from random import Random

import pytest

from punchboard.problems import BuildError
from tests.play.plays import FoldedPlay, rules_of
from tests.tracker.clients import AS_HOST

THREE = ("Ana", "Bo", "Cy")


def who_plays(table, turns):
    seats = []
    for _ in range(turns):
        seats.append(table.state["current"])
        table.next()
    return seats


def passes(table):
    return table.send("pass", turn=table.state["turn"])


def test_initiative_sorts_the_next_round_and_equals_keep_their_order(own_game):
    table = own_game("player: {speed: {lasts: round}}\norder: speed", THREE, first=1)
    table.adjust(1, "speed", 5)
    assert who_plays(table, 3) == [1, 2, 0]
    assert (table.state["order"], table.counters("speed")) == ([2, 0, 1], [0, 0, 0])
    assert who_plays(table, 6) == [2, 0, 1, 2, 0, 1]


def test_the_marker_begins_the_next_round_in_the_direction_of_play(own_game):
    tracker = "turns: counterclockwise\nplayer: {crown: {flag: false, unique: true}}\nstarts: crown"
    table = own_game(tracker, THREE)
    assert who_plays(table, 4) == [0, 2, 1, 0]
    table.send("choose", player=1, name="crown", value=True)
    assert who_plays(table, 5) == [2, 1, 1, 0, 2]


def test_a_round_with_passing_lasts_until_all_have_passed(own_game):
    table = own_game("passing: true\norder: passed", THREE)
    table.next()
    passes(table)
    assert (table.said, table.each("passed")) == ("Bo passes. Turn 3: Cy.", [0, 1, 0])
    assert who_plays(table, 2) == [2, 0]
    passes(table)
    assert (who_plays(table, 2), table.state["round"]) == ([0, 0], 1)
    passes(table)
    state = table.state
    assert (state["round"], state["order"], table.each("passed")) == (2, [1, 2, 0], [0, 0, 0])


def test_where_all_play_at_once_the_last_to_pass_ends_the_round(own_game):
    table = own_game("turns: none\npassing: true")
    table.send("pass", turn=1, player=1)
    assert "already" in table.refuses(409, "pass", turn=1, player=1)
    table.refuses(400, "pass", turn=1)
    table.send("pass", turn=1, player=0)
    assert (table.state["round"], table.each("passed")) == (2, [0, 0])


def test_an_order_set_by_hand_holds_from_the_next_round(api):
    table = api.table("any", THREE)
    table.next()
    table.send("order", seats=[2, 0, 1])
    assert table.state["order"] == [0, 1, 2]
    assert who_plays(table, 8) == [1, 2, 2, 0, 1, 2, 0, 1]
    for seats in ([0, 1], [0, 1, 1], [1, 2, 3]):
        table.refuses(400, "order", seats=seats)


def test_only_any_game_takes_a_pass_that_its_rules_do_not_name(api):
    api.table("dice-chains").refuses(400, "pass", turn=1)
    table = api.table("any", THREE)
    passes(table)
    assert (who_plays(table, 4), table.state["round"]) == ([1, 2, 1, 2], 1)


@pytest.mark.parametrize(
    ("order", "second_round"),
    [("lowest initiative", [0, 2, 1]), ("highest initiative", [1, 0, 2])],
)
def test_any_game_has_initiative_that_is_no_part_of_the_score(api, order, second_round):
    table = api.table("any", THREE, settings={"order": order, "categories": "Roads"})
    table.adjust(1, "initiative", 4)
    table.next(3)
    assert (table.state["order"], table.each("score")) == (second_round, [0, 0, 0])


def test_any_games_extras_are_no_settings_while_they_are_off(api):
    table = api.table("any", settings={"passing": False, "turn_seconds": 0})
    assert table.state["settings"] == {"categories": "", "wins": "highest", "turns": "clockwise"}


def test_an_order_that_cannot_be_worked_out_stops_only_the_round(own_game):
    table = own_game("player: {speed: 1}\norder: 6 / speed")
    table.adjust(0, "speed", -1)
    table.next()
    assert "divides by zero" in table.refuses(409, "next", turn=2)
    table.send("order", seats=[1, 0])
    assert (who_plays(table, 2), table.state["current"]) == ([1, 1], 0)


def test_a_game_without_passing_can_have_its_own_field_named_passed(own_game):
    table = own_game("player: {passed: 3}\nscore: passed")
    assert table.each("score") == [3, 3]


@pytest.mark.parametrize(
    ("tracker", "words"),
    [
        ("order: speed", "nothing named"),
        ("order: passed", "nothing named"),
        ("passing: true\nplayer: {passed: 0}", "is taken"),
        ("order: score\nstarts: score", "Keep one"),
        ("player: {role: {choice: [A, B], start: A}}\norder: role", "not a number"),
        ("timer: {turn: 60, bank: 600}", "Write one"),
        ("timer: {add: 5}", "Write one"),
        ("timer: {turn: -5}", "less than 0"),
        ("turns: none\ntimer: {bank: 60}", "nobody's bank"),
        ("teams: [Red]", "two teams"),
        ("end: {if: score > 3, result: drawn}", "drawn"),
    ],
)
def test_a_fault_in_these_keys_names_its_line(tmp_path, tracker, words):
    with pytest.raises(BuildError) as failure:
        rules_of(tmp_path, tracker)
    (problem,) = failure.value.problems
    assert words in problem.message
    assert problem.line >= 3


def test_each_players_time_is_that_of_their_own_turns(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, "timer: {turn: 5}"), players=3, timed=True)
    play.adjust(0, "score", 1)
    play.next(2)
    # A tap made at 34 s that arrives at 40 s, and one from a phone whose clock is far ahead.
    play.send("next", turn=3, at=34)
    play.send("next", turn=4, at=9e9)
    play.send("finish")
    assert play.each("seconds") == [20 + 16, 10 + 10, 4]


@pytest.mark.parametrize("seed", range(30))
def test_random_turns_follow_a_queue(tmp_path, seed):
    """The model is a queue of seats, which a player leaves for good by passing."""
    chance = Random(seed)
    passing, rule = chance.random() < 0.5, chance.choice(["", "order: speed", "starts: speed > 1"])
    tracker = f"player: {{speed: 0}}\npassing: {passing}\n{rule}"
    play = FoldedPlay(rules_of(tmp_path, tracker), players=4)
    order, queue, speed, by_hand = [0, 1, 2, 3], [0, 1, 2, 3], [0] * 4, None
    for _ in range(80):
        move = chance.choice(["next", "next", "speed", "order", *["pass"] * passing])
        if move == "speed":
            seat, by = chance.randrange(4), chance.choice([-1, 1])
            play.adjust(seat, "speed", by)
            speed[seat] += by
        elif move == "order":
            play.send("order", seats=(by_hand := chance.sample(order, 4)))
        else:
            play.send(move, turn=play.state.turn)
            queue = queue[1:] + (queue[:1] if passing and move == "next" else [])
        if not queue:
            if by_hand:
                order = by_hand
            elif rule.startswith("order"):
                order = sorted(order, key=speed.__getitem__)
            while rule.startswith("starts") and not by_hand and speed[order[0]] <= 1 < max(speed):
                order = order[1:] + order[:1]
            queue, by_hand = list(order), None
        assert (play.state.current, list(play.play.order_in(play.state))) == (queue[0], order)


def test_what_was_picked_in_a_round_that_passing_ended_is_in_the_history(own_game):
    table = own_game("passing: true\nplayer: {role: {choice: [Farm, Mine], lasts: round}}")
    for turn, role in ((1, "Farm"), (3, "Farm"), (5, "Mine")):
        table.send("choose", player=0, name="role", value=role)
        table.send("pass", turn=turn)
        table.send("pass", turn=turn + 1)
    table.send("finish")
    (play,) = table.api.client.get("/api/plays", headers=AS_HOST).json["plays"]
    assert play["players"][0]["picks"] == {"role": {"Farm": 2, "Mine": 1}}
