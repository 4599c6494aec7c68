"""The intervals and verdicts, against printed tables and exact binomial sums."""

from math import comb, sqrt
from random import Random

import pytest
from pytest import approx

from punchboard.play.stats.intervals import differ, differs_from_zero, mean_of, share_of


def wins_of(wins, plays, fair=0.5):
    return share_of([(float(place < wins), fair) for place in range(plays)])


@pytest.mark.parametrize(("plays", "student"), [(2, 12.706), (4, 3.182), (10, 2.262), (30, 2.045)])
def test_an_averages_interval_is_students(plays, student):
    # Half are 9 and half 11, so the average's standard error is 1 / sqrt(plays - 1).
    mean, reach = mean_of([9, 11] * (plays // 2)), student / sqrt(plays - 1)
    assert (mean.plays, mean.mean) == (plays, 10)
    assert (mean.low, mean.high) == approx((10 - reach, 10 + reach), abs=0.001)


@pytest.mark.parametrize("values", [[7], [7, 7, 7]])
def test_plays_that_all_agree_give_no_interval(values):
    mean = mean_of(values)
    assert (mean.mean, mean.low, mean.high) == (7, None, None)


def test_an_interval_stays_on_its_scale():
    mean = mean_of([2, 5], 1, 5)
    assert (mean.low, mean.high) == (1, 5)


@pytest.mark.parametrize(("wins", "plays"), [(1, 3), (5, 10), (2, 17), (61, 100), (399, 400)])
def test_a_shares_interval_leaves_one_chance_in_40_on_each_side(wins, plays):
    def chance(counts, rate):
        return sum(comb(plays, k) * rate**k * (1 - rate) ** (plays - k) for k in counts)

    share = wins_of(wins, plays)
    assert chance(range(wins, plays + 1), share.low) == approx(0.025, abs=1e-5)
    assert chance(range(wins + 1), share.high) == approx(0.025, abs=1e-5)


def test_three_wins_in_three_plays_are_no_proof():
    share = wins_of(3, 3)
    assert (share.low, share.high, share.evidence) == (approx(0.025 ** (1 / 3)), 1, "too few")


@pytest.mark.parametrize(
    ("wins", "plays", "fair", "evidence"),
    [
        (9, 9, 0.5, "too few"),
        (10, 10, 0.5, "clear"),  # 2 in 1,024
        (0, 10, 0.5, "clear"),
        (9, 10, 0.5, "hint"),  # 22 in 1,024
        (8, 10, 0.5, "chance"),  # 112 in 1,024
        (8, 10, 0.25, "clear"),  # 872 in 1,048,576
    ],
)
def test_a_verdict_follows_the_chance_of_such_luck(wins, plays, fair, evidence):
    assert wins_of(wins, plays, fair).evidence == evidence


# With 9 degrees of freedom, t passes 2.262 once in 20 and 3.690 once in 200.
@pytest.mark.parametrize(
    ("t", "evidence"), [(2.2, "chance"), (2.3, "hint"), (3.6, "hint"), (-3.8, "clear")]
)
def test_a_gap_is_judged_by_students_t(t, evidence):
    assert differs_from_zero(mean_of([t / 3 - 1, t / 3 + 1] * 5)) == evidence


# Two like groups of 10 have 18 degrees of freedom: 2.101 and 3.197.
@pytest.mark.parametrize(("t", "evidence"), [(2.05, "chance"), (2.15, "hint"), (3.25, "clear")])
def test_two_versions_are_judged_by_welchs_t(t, evidence):
    gap = t * sqrt(2 / 9)
    assert differ(mean_of([-1, 1] * 5), mean_of([gap - 1, gap + 1] * 5)) == evidence


# Ten scattered plays against 200 that hardly vary have about 9 degrees of freedom (2.262 and
# 3.690). Pooled, they would have 208 (1.971 and 2.837).
@pytest.mark.parametrize(("t", "evidence"), [(2.2, "chance"), (2.3, "hint"), (3.6, "hint")])
def test_many_steady_plays_lend_no_certainty_to_a_few_scattered_ones(t, evidence):
    few, many = mean_of([t / 3 - 1, t / 3 + 1] * 5), mean_of([-0.001, 0.001] * 100)
    assert differ(few, many) == differ(many, few) == evidence


def test_about_19_in_20_intervals_hold_the_truth():
    chance = Random(1)
    means = [mean_of([chance.gauss(30, 8) for _ in range(4)]) for _ in range(2_000)]
    assert sum(mean.low < 30 < mean.high for mean in means) == approx(1_900, abs=30)
