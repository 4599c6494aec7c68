"""Simulated plays are only added up, and still get the figures that their records would."""

import pickle

import pytest
from msgspec import structs, to_builtins
from pytest import approx

from punchboard.play.stats.groups import one_group
from punchboard.play.stats.records import scored_record
from punchboard.simulation.batches import SimulationRequest, lineups_of, simulate
from punchboard.simulation.execution import CompiledScript
from punchboard.simulation.loading import load_script
from punchboard.simulation.outcomes import by_seat
from punchboard.simulation.requests import BatchRequest
from tests.support.scripts import GAME, outcomes, write_script

# It has ties, fractions, losses, a rare counter, level picks and any start player.
MARKET = """
def play(game):
    first = game.roll(len(game.seats))
    for turn in range(len(game.seats) * game.roll(4)):
        game.begin_turn(seat := (first + turn) % len(game.seats))
        good = game.choose(seat, ["ore", "wool", "corn"])
        game.count(seat, "good", option=good)
        game.count(seat, "debt", by=game.roll([-0.1, 0, 2]))
        game.scores[seat] += game.roll([-1, 0.5, 0.5]) + (good == "ore")
        if game.roll(30) == 1:
            game.count(seat, "luck")
"""


def recorded(game, outcome):
    counters, picks = by_seat(outcome.counted, len(outcome.scores))
    counters = [{"debt": 0, "luck": 0} | own for own in counters]
    settings, scores = {"goal": 20}, outcome.scores
    play = scored_record(game.rules, settings, scores, outcome.turns, outcome.rounds, counters)
    players = tuple(
        structs.replace(one, order=outcome.order.index(seat) + 1, picks=picks[seat])
        for seat, one in enumerate(play.record.players)
    )
    return structs.replace(play, record=structs.replace(play.record, players=players))


def figures(value, path=""):
    if not isinstance(value, dict | list | tuple):
        return {path: value}
    if not isinstance(value, dict):
        value = {one.get("name", n): one for n, one in enumerate(value)}
    return {
        at: x for name, one in value.items() for at, x in figures(one, f"{path}/{name}").items()
    }


@pytest.mark.parametrize(("players", "wins"), [(1, "highest"), (2, "lowest"), (4, "highest")])
def test_the_figures_are_those_that_real_plays_would_get(tmp_path, players, wins):
    game = load_script(write_script(tmp_path, MARKET, f"{GAME}  wins: {wins}"), trust=True)
    request = SimulationRequest(plays=300, players=players, cores=2)
    (variant,) = simulate(game, request)
    real = one_group("", [recorded(game, one) for one in outcomes(game, request)]).statistics
    assert len(real.counters) == (5 if players > 1 else 0)
    assert figures(to_builtins(variant.group.statistics)) == approx(figures(to_builtins(real)))


def test_fractions_add_up_to_the_last_digit_on_any_number_of_cores(statistics):
    one, three = (statistics(MARKET, "--players", 3, "--plays", 200, "--cores", n) for n in (1, 3))
    assert one == three


def test_ten_times_the_plays_take_hardly_more_room(tmp_path):
    game = load_script(write_script(tmp_path, MARKET), trust=True)
    (lineup,) = lineups_of(game, SimulationRequest(players=4))
    few, many = (
        len(pickle.dumps(BatchRequest(lineup, 1, range(n)).carry_out(CompiledScript(game.script))))
        for n in (300, 3_000)
    )
    assert many < 1.5 * few
