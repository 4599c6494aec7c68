"""Each printed rule of Dice Fighting Warriors, by a scripted play of its play.py."""

import pytest

from punchboard.simulation.batches import SimulationRequest
from tests.support.scripts import arranged, bundled_script, offered, outcomes, played, said

WARRIORS = "dice-fighting-warriors"
MOVE_8, MOVE_4 = "Attack d12, Defend d4, Move d8", "Attack d12, Defend d8, Move d4"


def opposed(first, second, stats=(4, 4)):
    """An opposed roll with so many successes a side. Vitality dice are added as needed."""
    added = [max(successes - 2, 0) for successes in (first, second)]
    steps = list(added)
    for successes, extra, stat in zip((first, second), added, stats, strict=True):
        steps += [stat, *[1] * successes, *[6] * (2 + extra - successes)]
    return steps


def duel(*rolls, vitality=(5, 5), dice=(MOVE_8, MOVE_8)):
    def arrange(game, rules):
        game.scores = list(vitality)
        rules.Duel(game, 0, 1, rules.ways_to_assign("d4 d8 d12")).fight()

    return arranged(WARRIORS, arrange, [*dice, *(step for roll in rolls for step in roll)])


def attackers(position):
    return [line.seat for line in position.story if line.text == "attacks."]


@pytest.mark.parametrize(("dice", "biggest"), [("d4 d8 d12", "d12"), ("d4 d6 d8", "d8")])
def test_both_assign_their_three_dice_in_secret(dice, biggest):
    position = played(bundled_script(WARRIORS), [], stat_dice=dice)
    assert [(one.seat, one.secret) for one in position.choices] == [(0, True), (1, True)]
    assert len(set(offered(position))) == 6
    assert sum(f"Attack {biggest}," in label for label in offered(position)) == 2


def test_the_example_only_a_d6_below_the_stat_die_succeeds():
    position = duel([1, 0, 5, 2, 4, 5])
    assert "rolls 5 for Move, which beats 2 of the d6s (2, 4, 5)." in said(position)


def test_vitality_dice_are_added_in_secret_and_only_once_a_turn():
    position = duel(opposed(4, 3), vitality=(5, 4))
    assert [(len(one.options) - 1, one.secret) for one in position.choices] == [(3, True)] * 2


@pytest.mark.parametrize(("successes", "attacker"), [((1, 0), 0), ((1, 2), 1)])
def test_whoever_is_ahead_by_one_attacks(successes, attacker):
    assert attackers(duel(opposed(*successes))) == [attacker]


def test_whoever_is_ahead_by_two_chooses():
    position = duel(opposed(0, 2), vitality=(3, 3))
    assert (position.choices[0].seat, offered(position)) == (1, ["attack", "defend"])
    assert position.scores == (3, 3)
    assert attackers(duel(opposed(0, 2), ["defend"])) == [0]


@pytest.mark.parametrize(("vitality", "after"), [(2, 3), (5, 5)])
def test_ahead_by_three_regains_a_lost_die_that_is_usable_at_once(vitality, after):
    position = duel(opposed(3, 0), ["attack"], vitality=(vitality, 5))
    assert (position.scores[0], offered(position)[-1]) == (after, str(after - 1))


def test_a_level_move_goes_to_the_smaller_die_then_the_lower_number_then_another_roll():
    assert attackers(duel(opposed(1, 1, (2, 4)), dice=(MOVE_8, MOVE_4))) == [1]
    assert attackers(duel(opposed(1, 1, (2, 4)))) == [0]
    assert attackers(duel(opposed(1, 1))) == []
    assert attackers(duel(opposed(1, 1), opposed(0, 1))) == [1]


@pytest.mark.parametrize(
    ("successes", "vitality"),
    [((1, 0), (5, 4)), ((4, 0), (5, 4)), ((1, 1), (5, 5)), ((0, 1), (5, 5)), ((0, 3), (3, 5))],
)
def test_attack_against_defend(successes, vitality):
    position = duel(opposed(1, 0), opposed(*successes))
    assert (position.scores, position.waiting) == (vitality, "nothing")


@pytest.mark.parametrize(
    ("counter", "vitality"), [((1, 0), (4, 5)), ((0, 2), (5, 5)), ((0, 3), (5, 3))]
)
def test_a_defender_ahead_by_two_may_counterattack_once(counter, vitality):
    repelled = opposed(1, 0), opposed(0, 2)
    assert duel(*repelled, ["stop"]).waiting == "nothing"
    position = duel(*repelled, ["counterattack"], opposed(*counter))
    assert (attackers(position), position.scores, position.waiting) == ([0, 1], vitality, "nothing")


def test_vitality_stops_at_zero():
    assert duel(opposed(1, 0), opposed(0, 3), vitality=(1, 5)).scores == (0, 5)


HIT = [MOVE_8, MOVE_8, *opposed(1, 0), *opposed(1, 0)]


@pytest.mark.parametrize(("direction", "second"), [("counterclockwise", 2), ("clockwise", 1)])
def test_the_active_player_picks_an_opponent_and_play_passes_as_set(direction, second):
    position = played(bundled_script(WARRIORS), ["Player 2", *HIT], 3, direction=direction)
    assert (position.scores, position.current) == ((5, 4, 5), second)


def test_a_player_who_is_out_is_skipped_and_cannot_be_challenged():
    miss = [MOVE_8, MOVE_8, *opposed(1, 0), *opposed(0, 0)]
    lap = ["Player 2", *HIT, "Player 2", *HIT, "Player 1", *miss]
    position = played(bundled_script(WARRIORS), [*lap, *lap, "Player 2", *HIT, *miss], 3)
    assert (position.scores, position.current) == ((5, 0, 5), 0)


def test_the_last_one_left_wins():
    plays = outcomes(bundled_script(WARRIORS), SimulationRequest(plays=30, players=4))
    assert {sum(score > 0 for score in play.scores) for play in plays} == {1}
