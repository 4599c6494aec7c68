"""`punchboard simulate`: its flags, and statistics that agree with arithmetic."""

import threading

import pytest
from pytest import approx

from punchboard.play.stats.groups import Statistics
from punchboard.simulation.batches import SimulationCancelled, SimulationRequest, simulate
from punchboard.simulation.loading import load_script
from tests.support.printed import run
from tests.support.scripts import GAME, PIG, TIC_TAC_TOE, write_script


def lines_of(result):
    assert result.exit_code == 0, result.output
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_random_tic_tac_toe_has_its_known_odds(statistics):
    # Of random games, 737 in 1,260 go to the first player, and 8 in 63 are drawn.
    (group,) = statistics(TIC_TAC_TOE, "--plays", 10_000)
    assert group["start_player"]["share"] == approx(737 / 1260 + 4 / 63, abs=0.015)
    assert group["ties"] / 10_000 == approx(8 / 63, abs=0.012)
    assert (group["turns"]["least"], group["turns"]["most"], group["rounds"]["most"]) == (5, 9, 5)
    assert (group["plays"], group["unfinished"], group["simulated"]) == (10_000, 0, True)
    assert group["wins_by_bot"]["random"]["share"] == 1
    assert group.keys() >= set(Statistics.__struct_fields__)


def test_a_seed_gives_one_result_on_any_number_of_cores(statistics):
    script = PIG.replace('["roll", "hold"]', '{"roll", "hold", "dare", "go on"}')
    flags = "--plays", 40, "--bots", "greedy,random", "--vary", "goal=10,15"
    one, three = (statistics(script, *flags, "--seed", 5, "--cores", cores) for cores in (1, 3))
    assert one == three != statistics(script, *flags, "--seed", 6)


def test_counters_and_choices_are_compared_with_winning(statistics):
    script = """
    def play(game):
        for seat in game.seats:
            game.begin_turn(seat)
            sides = game.choose(seat, [4, 12])
            game.count(seat, "die", option=sides)
            game.scores[seat] = game.roll(sides)
            if game.scores[seat] > 4:
                game.count(seat, "high_rolls")
    """
    (group,) = statistics(script, "--plays", 4_000)
    # A d12 beats a d4 in 38 of 48 ways, and ties in 4.
    assert group["choices"][0]["options"]["12"]["share"] == approx(40 / 48, abs=0.03)
    assert sum(group["picks"]["die"].values()) == 8_000
    high = next(one for one in group["counters"] if one["name"] == "high_rolls")
    assert (high["label"], high["most_wins"]["share"]) == ("High rolls", 1)
    assert high["difference"]["plays"] == 4_000 - group["ties"]


def test_the_lowest_score_wins_if_the_tracker_says_so(statistics):
    script = "def play(game):\n    game.scores[0] = game.choose(0, [-1, 1])"
    (group,) = statistics(script, "--plays", 20, "--bots", "greedy", game=GAME + "  wins: lowest")
    assert (group["start_player"]["share"], group["winning_score"]["mean"]) == (1, -1)


def test_bots_take_every_seat_equally_often(statistics):
    script = "def play(game):\n    game.scores[1] = 1"
    (group,) = statistics(script, "--plays", 30, "--bots", "search,greedy,random")
    assert [one["wins"] for one in group["wins_by_bot"].values()] == [10, 10, 10]


def test_settings_of_each_kind_are_set_and_varied(statistics):
    game = GAME + "    fast: false\n    side: [sun, moon]\n"
    script = """
    def play(game):
        game.scores[0] = game.settings["goal"] * (1 + game.settings["fast"])
        game.scores[0] += len(game.settings["Side"])
    """
    flags = "--plays", 2, "--set", "side=Moon", "--vary", "goal=10, 30", "--vary", "fast=no,yes"
    groups = statistics(script, *flags, game=game)
    assert [one["winning_score"]["mean"] for one in groups] == [14, 24, 34, 64]
    assert groups[1]["settings"] == {"goal": 10, "fast": True, "side": "moon"}


def test_pieces_are_the_printed_rows_with_numbers_as_numbers(statistics, tmp_path):
    write_script(tmp_path / "game", "")
    (tmp_path / "game" / "loot.csv").write_text(
        "Name,Gold Value,Qty\nGem,2.5,2\nDust,,3\nCup,4,1\n"
    )
    script = """
    DISCARDS = []

    def play(game):
        deck = game.pieces("Loot")
        while deck:
            DISCARDS.append(game.draw(deck))
        game.scores[0] = sum(card["gold_value"] for card in DISCARDS) + 100 * len(DISCARDS)
        DISCARDS[0]["Gold Value"] = 1000
    """
    (group,) = statistics(script, "--plays", 9, game=GAME + "components: {loot: {data: loot.csv}}")
    assert (group["winning_score"]["least"], group["winning_score"]["most"]) == (609, 609)


def test_the_report_is_labelled_and_puts_variants_side_by_side(simulated, tmp_path):
    lines = lines_of(
        simulated(PIG, "--plays", 50, "--vary", "goal=10,40", "--bots", "random,greedy")
    )
    assert lines[:2] == ["Trial: 50 simulated plays", "Random, greedy; seed 1; Goal: 10"]
    assert lines[lines.index("Side by side") + 1] == "Goal: 10 Goal: 40"
    assert {"Wins by bot", "Wins by seat, 2 players"} <= set(lines)
    assert "Bots are not people" in lines[-1]
    assert not (tmp_path / "data").exists()


def test_a_replay_tells_the_play_that_its_seed_gave(simulated, statistics):
    flags = "--bots", "greedy,random"
    (group,) = statistics(PIG, "--plays", 1, "--seed", 7, *flags)
    lines = lines_of(simulated(PIG, "--replay", 7, *flags))
    assert lines[1:3] == ["Player 1: random; Player 2: greedy", "Turn 1: Player 1"]
    assert sum(line.startswith("Turn ") for line in lines) == group["turns"]["mean"]
    assert f" {group['winning_score']['mean']:g}" in lines[-2]


def test_a_replay_tells_each_change_of_score_where_it_happens(simulated):
    script = """
    def play(game):
        for change in (2.5, 0, -3.5):
            game.begin_turn()
            game.scores[1] += game.draw([change])
    """
    assert lines_of(simulated(script, "--replay", 1))[2:-2] == [
        *("Turn 1", "The game draws 2.5.", "Player 2 now has 2.5 points."),
        *("Turn 2", "The game draws 0."),
        *("Turn 3", "The game draws -3.5.", "Player 2 now has -1 point."),
    ]


def test_a_turn_and_a_line_can_be_nobodys(simulated, statistics):
    script = """
    def play(game):
        for hour in ("Day", "Dusk", "Night"):
            game.begin_turn()
            game.say(f"{hour} comes.")
        game.scores[0] = 1
    """
    assert lines_of(simulated(script, "--replay", 1))[2:5] == ["Turn 1", "Day comes.", "Turn 2"]
    (group,) = statistics(script, "--plays", 2)
    assert [group["turns"]["mean"], group["rounds"]["mean"]] == [3, 3]
    assert group["start_player"]["share"] == 1


def test_plays_with_no_turn_have_no_length(statistics):
    (group,) = statistics("def play(game): game.scores[0] = 1", "--plays", 2)
    assert (group["turns"], group["rounds"]) == (None, None)


def test_the_better_bot_heads_the_report(simulated):
    script = """
    def play(game):
        for seat in game.seats:
            game.scores[seat] = game.choose(seat, range(50))
    """
    lines = lines_of(simulated(script, "--plays", 20, "--bots", "random,greedy"))
    assert lines[2] == "Clear: The greedy bot wins more than a fair share."


def test_an_edition_brings_its_pieces_and_settings_in_the_original_words(simulated, statistics):
    game = f"""{GAME}
components: {{cards: {{data: [{{Name: Gem, Name (de): Juwel}}]}}}}
tables: {{prices: [{{good: Gem, kind: Stone, kind (de): Stein}}]}}
editions:
  de: {{language: de}}
  big:
    components: {{cards: {{data: [{{Name: Gem, Qty: 3}}]}}}}
    tracker: {{settings: {{goal: 100}}}}
"""
    script = """
    def play(game):
        assert game.lookups["prices"]["Gem"]["kind"] == "Stone"
        gems = [card for card in game.pieces("cards") if card["Name"] == "Gem"]
        game.scores[0] = len(gems) / game.settings["goal"]
    """
    for edition, score in (("de", 1 / 20), ("big", 3 / 100)):
        (group,) = statistics(script, "--plays", 1, "--edition", edition, game=game)
        assert group["winning_score"]["mean"] == score
    assert (
        "--edition big"
        in simulated(script, "--edition", "big", "--set", "goal=0", game=game).stderr
    )
    assert 'Did you mean "big"?' in simulated(script, "--edition", "bigg", game=game).stderr


def test_what_a_script_prints_is_in_its_replay_and_never_in_the_json(simulated, statistics):
    script = "def play(game):\n    print('pot', 3)\n    game.roll(1)\n    game.say(1, 'waves.')"
    assert lines_of(simulated(script, "--replay", 1))[2:4] == ["pot 3", "Player 2 waves."]
    assert statistics(script, "--plays", 3)[0]["plays"] == 3


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--bots", "serch"], 'Did you mean "search"?'),
        (["--bots", ""], "There is no bot"),
        (["--bots", "random,greedy", "--players", 3], "one for each"),
        (["--players", 9], "is for 1 to 4 players, not 9"),
        (["--plays", 0], "Ask for 1 to"),
        (["--set", "gaol=3"], 'Did you mean "goal"?'),
        (["--set", "goal"], "needs a name and a value"),
        (["--set", "goal=many"], "takes a number"),
        (["--set", "goal=1", "--vary", "Goal=2,3"], "given twice"),
        (["--vary", "goal="], "Give a value"),
        (["--vary", "goal=1,2", "--replay", 1], "in place of --vary"),
    ],
)
def test_a_wrong_flag_says_the_way_out(simulated, flags, words):
    result = simulated(PIG, *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_game_with_no_script_says_so():
    result = run("simulate", "alien-frontiers")
    assert (result.exit_code, "has no play.py" in result.stderr) == (1, True)


def test_progress_counts_every_variant_and_a_run_can_be_cancelled(tmp_path):
    game, seen = load_script(write_script(tmp_path, PIG), trust=True), []
    request = SimulationRequest(plays=30, vary={"goal": (5, 9)}, cores=1)
    simulate(game, request, lambda done, total: seen.append((done, total)))
    assert (seen, seen[-1]) == (sorted(set(seen)), (60, 60))
    cancel = threading.Event()
    with pytest.raises(SimulationCancelled):
        simulate(game, SimulationRequest(plays=10**6, cores=1), lambda *_: cancel.set(), cancel)


def test_a_script_reads_the_games_tables(statistics):
    game = (
        "players: 1\ntracker: {}\ntables: {prices: [{good: Wood, price: 3}, {good: 7, price: 4}]}"
    )
    script = """
        def play(game):
            prices = game.lookups["prices"]
            game.begin_turn(0)
            assert [row["good"] for row in prices.values()] == ["Wood", 7]
            assert prices["wood"]["Price"] * 10 + prices[7]["price"] == 34
    """
    (group,) = statistics(script, "--plays", 2, "--bots", "random", game=game)
    assert (group["plays"], group["unfinished"]) == (2, 0)
