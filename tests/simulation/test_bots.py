"""The bots play well, and are shown nothing that a player could not know."""

from contextlib import closing

import pytest
from pytest import approx

from punchboard.simulation.live import LiveScript
from punchboard.simulation.loading import load_script
from tests.support.scripts import PIG, TIC_TAC_TOE, write_script

THINKERS = pytest.mark.parametrize("bot", ["greedy", "search"])
PENNIES = """
def play(game):
    shown = game.choose_together({seat: ["heads", "tails"] for seat in game.seats})
    game.scores[shown[0] == shown[1]] = 1
"""


def share(statistics, script, bots, plays):
    (group,) = statistics(script, "--bots", bots, "--plays", plays)
    return group["wins_by_bot"][bots.split(",")[0]]["share"]


def second_seats_share(statistics, script, bot, plays):
    (group,) = statistics(script, "--bots", bot, "--plays", plays)
    return group["seats"][0]["wins"][1]["share"]


@THINKERS
def test_a_secret_choice_is_not_seen_though_an_open_one_is(statistics, bot):
    assert second_seats_share(statistics, PENNIES, bot, 100) == approx(0.5, abs=0.16)
    in_the_open = """
    def play(game):
        shown = [game.choose(seat, ["heads", "tails"]) for seat in game.seats]
        game.scores[shown[0] == shown[1]] = 1
    """
    assert second_seats_share(statistics, in_the_open, bot, 20) == 1


@THINKERS
def test_at_a_table_the_answer_is_the_same_whatever_the_secret(tmp_path, bot):
    game = load_script(write_script(tmp_path, PENNIES), trust=True)
    seating = game.seating(["Ana", "Bot"], {})
    with closing(LiveScript(game.script)) as live:
        heads, tails = (
            [live.bot_answer(seating, [secret], 1, bot, str(seed)) for seed in range(16)]
            for secret in (0, 1)
        )
    assert (heads, set(heads)) == (tails, {0, 1})


@THINKERS
@pytest.mark.parametrize("chance", ["game.roll(4)", "game.draw([1, 2, 3, 4])"])
def test_a_roll_to_come_is_not_seen_though_a_past_one_is(statistics, bot, chance):
    script = "def play(game):\n    game.scores[1] = 1 if {} == {} else -1"
    call = "game.choose(1, [1, 2, 3, 4])"
    assert second_seats_share(statistics, script.format(call, chance), bot, 100) == approx(
        0.25, abs=0.14
    )
    assert second_seats_share(statistics, script.format(chance, call), bot, 20) == 1


def test_search_loses_none_of_thirty_games_of_tic_tac_toe(statistics):
    (group,) = statistics(TIC_TAC_TOE, "--bots", "search,random", "--plays", 30)
    assert group["wins_by_bot"]["random"]["wins"] == group["ties"] / 2 <= 3


def test_search_looks_past_a_bait_that_greedy_takes(statistics):
    script = """
    def play(game):
        bait = game.choose(1, [True, False])
        game.scores[1] = 2 if bait else 1
        if game.choose(0, ["wait", "wait", "strike"]) == "strike" and bait:
            game.scores[0] = 9
    """
    assert second_seats_share(statistics, script, "greedy", 10) == 0
    assert second_seats_share(statistics, script, "search", 10) == 1


def test_a_hint_guides_a_bot_where_the_scores_say_nothing(statistics):
    script = """
    def play(game):
        steps = [0, 0]
        game.hint(lambda seat: steps[seat])
        for turn in range(12):
            steps[turn % 2] += game.choose(turn % 2, [0, 1, 2, 9])
        game.scores = steps
    """
    (group,) = statistics(script, "--bots", "greedy", "--plays", 4)
    assert (group["winning_score"]["least"], group["ties"]) == (6 * 9, 4)


@pytest.mark.parametrize("bot", ["random", "greedy", "search"])
def test_bots_keep_to_a_shortlist(statistics, bot):
    script = "def play(game):\n    game.scores[0] = game.choose(0, range(1, 99), shortlist=[3, 4])"
    (group,) = statistics(script, "--bots", bot, "--plays", 30)
    assert 3 <= group["winning_score"]["least"] <= group["winning_score"]["most"] <= 4


@THINKERS
def test_a_bot_beats_random_at_pig(statistics, bot):
    assert share(statistics, PIG.replace('game.settings["goal"]', "50"), f"{bot},random", 40) > 0.6
