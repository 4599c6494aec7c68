"""Teams, co-operative and solo results, ties broken by hand, and the score sheet."""

import pytest

FOUR = ("Ana", "Bo", "Cy", "Di")
FLOODS = """\
table: {floods: 0, canals: 0}
end:
  - {if: floods >= 3, result: lost}
  - {if: canals >= 3, result: won}
"""


def test_a_teams_score_is_its_members_total(own_game):
    table = own_game("teams: [Red, Blue]\nend: team_total(score) >= 10", FOUR)
    assert table.each("team") == ["Red", "Blue", "Red", "Blue"]
    for seat, points in ((1, 9), (0, 5)):
        table.adjust(seat, "score", points)
    assert table.state["leaders"] == [1, 3]
    table.adjust(2, "score", 5)
    assert (table.state["winners"], table.each("rank")) == ([0, 2], [1, 2, 1, 2])
    assert table.said.endswith("Red wins.")


def test_a_team_is_in_while_any_member_is(own_game):
    table = own_game("teams: [Red, Blue]\nout: score < 0", FOUR)
    for seat, points in ((0, -9), (1, -1), (3, -1)):
        table.adjust(seat, "score", points)
    table.send("finish")
    assert table.state["winners"] == [0, 2]


def test_any_game_takes_the_teams_that_it_is_given(api):
    table = api.table("any", FOUR, teams=["Cats", "cats ", "Cats", "Dogs"])
    table.adjust(3, "score", 1)
    table.send("finish")
    assert (table.each("team"), table.state["winners"]) == (["Cats"] * 3 + ["Dogs"], [3])


@pytest.mark.parametrize("teams", [["Red"], ["Red", "Red"], ["Red", "Green"], ["Red", ""]])
def test_teams_that_do_not_fit_are_refused(own_game, teams):
    assert own_game("teams: [Red, Blue]").api.create("own", teams=teams).status_code == 400


@pytest.mark.parametrize(
    ("counter", "result", "winners", "words"),
    [("floods", "lost", [], "Everyone loses."), ("canals", "won", [0, 1], "Everyone wins.")],
)
def test_the_table_wins_or_loses_as_one(own_game, counter, result, winners, words):
    table = own_game(FLOODS)
    table.adjust(0, "score", 5)
    last = table.adjust(None, counter, 3)
    assert (table.state["result"], table.state["winners"]) == (result, winners)
    assert table.said.endswith(words)
    table.undo(last)
    assert table.state["result"] is None


def test_a_cooperative_game_that_is_ended_by_hand_needs_its_result(own_game):
    table = own_game(FLOODS, ["Ana"])
    table.refuses(400, "finish")
    table.refuses(400, "finish", result="won", winners=[0])
    table.send("finish", result="lost")
    assert (table.state["verdict"], table.state["winners"]) == ("Ana loses", [])


def test_a_result_waits_through_the_scoring_step(own_game):
    table = own_game(FLOODS + "player: {score: {step: scoring}}")
    table.adjust(None, "floods", 3)
    table.send("finish")
    assert (table.state["status"], table.state["result"]) == ("finished", "lost")


def test_a_tie_is_broken_by_hand_after_the_ranks_have_shown_it(api):
    table = api.table("any", FOUR)
    for seat, points in enumerate((7, 7, 7, 3)):
        table.adjust(seat, "score", points)
    table.send("finish")
    table.refuses(409, "finish")
    table.refuses(400, "finish", winners=[4])
    broken = table.send("finish", winners=[1])
    assert (table.each("rank"), table.said) == (
        [2, 1, 2, 4],
        "The table settled the result. Bo wins.",
    )
    table.undo(broken)
    assert table.state["winners"] == [0, 1, 2]


def test_the_results_come_when_the_last_player_is_ready(api):
    table = api.table("dice-chains")
    table.refuses(409, "ready", player=0)
    table.send("finish")
    table.send("ready", player=0)
    table.adjust(1, "chain", 4)
    table.send("ready", player=1)
    assert table.state["winners"] == [1]


def test_an_end_that_a_typo_triggered_can_be_taken_back(api):
    table = api.table("skye-frontier")
    table.adjust(0, "coins", 30)
    assert not table.state["end_lapsed"]
    table.refuses(409, "resume")
    table.adjust(0, "coins", -30)
    assert table.state["end_lapsed"]
    table.send("resume")
    table.next()
    assert (table.state["status"], table.state["why"]) == ("playing", "")


def test_taking_an_end_back_returns_what_the_typo_overdrew(api):
    table = api.table("skye-frontier")
    table.adjust(0, "coins", 99)
    table.adjust(0, "coins", -50)
    assert not table.state["end_lapsed"], "49 coins still empty a supply of 30"
    table.adjust(0, "coins", -40)
    table.send("resume")
    shared = table.state["table"]
    assert (table.counters("coins")[0], shared["supply"], shared["from_reserve"]) == (9, 21, 0)
    assert "now 21" in table.said


def test_the_score_sheet_tells_nothing_from_nought(api):
    table = api.table("any", settings={"turns": "none"})
    table.adjust(0, "score", 5)
    table.next()
    table.send("adjust", player=0, counter="score", by=0, round=2)
    table.undo(table.adjust(1, "score", 9))
    table.send("adjust", player=1, counter="score", by=-2, round=1)
    sheet = api.client.get(f"{table.path}/sheet").json
    assert sheet["rounds"] == {"1": [5, -2], "2": [0, None]}


def test_an_undo_that_moves_later_turns_says_so_and_a_careful_one_asks_first(api):
    table = api.table("dice-fighting-warriors", FOUR[:3])
    hit = table.act(2, "hit", times=5)
    table.next(2)
    moved = "turn 2 was Cy’s, not Bo’s, and turn 3 is Bo’s, not Ana’s"
    assert moved in table.refuses(428, "undo", event=hit, careful=True)
    table.undo(hit)
    assert moved in table.said


def test_a_careful_tap_that_arrives_late_leaves_a_finished_play_alone(api):
    table = api.table("any")
    point, end = table.adjust(0, "score", 1), table.send("finish")
    table.refuses(428, "undo", event=point, careful=True)
    table.refuses(409, "abandon", careful=True)
    table.send("feedback", player=1, fun=3)
    table.refuses(428, "undo", event=end, careful=True)


def test_a_late_tap_counts_unless_it_belonged_to_its_turn(api):
    table = api.table("house-of-horus")
    table.next()
    table.send("action", player=0, name="pawn_home", turn=1, round=1)
    late = table.refuses(409, "action", player=0, name="extra_turn", turn=1)
    assert late == "Extra turn was meant for turn 1, which is over. It is turn 2."
    assert table.refuses(409, "next", turn=2, current=0) == "Turn 2 is Bo’s, not Ana’s."


def test_a_late_action_that_reads_this_rounds_price_is_refused(own_game):
    table = own_game(
        "table: {price: {lasts: round}, cost: {value: price + 1}}\n"
        "actions: {buy: {add: {score: -cost}}}"
    )
    table.next()
    table.send("action", player=0, name="buy", turn=1, round=1)
    table.next()
    assert "round 1" in table.refuses(409, "action", player=0, name="buy", turn=1, round=1)
