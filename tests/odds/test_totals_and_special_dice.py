"""Totals over a hand, and d%, Fate and exploding dice, against plain counting."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from tests.support.printed import run, write_game

DECK = """Name,Type,Coins,Qty
Copper,money,1,7
Silver,money,2,3
Gold,money,3,2
Estate,land,,3
Debt,debt,-1,1
"""
COINS = [1] * 7 + [2] * 3 + [3] * 2 + [0] * 3 + [-1]


def asked(*arguments, cwd=None):
    result = run("odds", *arguments, "--json", cwd=cwd)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def shares(outcomes):
    counts = Counter(outcomes)
    return {str(value): str(Fraction(n, counts.total())) for value, n in counts.items()}


def test_a_total_is_that_of_every_hand(tmp_path):
    folder, hands = write_game(tmp_path, None, {"d.csv": DECK}), list(combinations(COINS, 5))
    draw = "d.csv", "--draw", 5, "--sum", "Coins"
    assert asked(*draw, cwd=folder)["outcomes"] == shares(map(sum, hands))
    eight = Fraction(sum(sum(hand) >= 8 for hand in hands), len(hands))
    assert asked(*draw, "--at-least", 8, cwd=folder) == {"chance": str(eight)}
    money = shares(sum(max(coins, 0) for coins in hand) for hand in hands)
    assert asked(*draw, "--where", "type = 'money'", cwd=folder)["outcomes"] == money


@pytest.mark.parametrize(
    ("cell", "advice"), [("X", "--where"), ("2W 1S", "len(symbols(coins))"), ("0.33333", "round(")]
)
def test_a_cell_that_cannot_be_totalled_names_its_row(tmp_path, cell, advice):
    write_game(tmp_path, None, {"d.csv": DECK.replace("money,3", f"money,{cell}")})
    result = run("odds", "d.csv", "--draw", 2, "--sum", "Coins", cwd=tmp_path)
    assert (result.exit_code, "d.csv:4" in result.stderr, advice in result.stderr) == (
        2,
        True,
        True,
    )


def test_decimals_are_totalled_exactly(tmp_path):
    write_game(tmp_path, None, {"d.csv": "Name,Kilos,Qty\nA,0.1,2\nB,0.2,1\nC,9.9,1\n"})
    draw = "d.csv", "--draw", 2, "--sum", "Kilos"
    outcomes = {"0.2": "1/6", "0.3": "1/3", "10": "1/3", "10.1": "1/6"}
    assert asked(*draw, cwd=tmp_path) == {"outcomes": outcomes, "mean": "103/20"}
    assert asked(*draw, "--at-least", 0.3, cwd=tmp_path) == {"chance": "5/6"}
    assert asked(*draw, "--at-least", 10, cwd=tmp_path) == {"chance": "1/2"}
    assert "10.1  1/6" in run("odds", *draw, cwd=tmp_path).stdout
    assert run("odds", *draw, "--at-least", "nan", cwd=tmp_path).exit_code == 2


def test_a_total_that_would_take_too_long_is_refused(tmp_path):
    rows = "".join(f"C{n},{n**3}\n" for n in range(300))
    write_game(tmp_path, None, {"d.csv": f"Name,Coins\n{rows}"})
    assert "too large" in run("odds", "d.csv", "--draw", 40, "--sum", "Coins", cwd=tmp_path).stderr


def test_percentile_and_fate_dice():
    assert asked("--roll", "d% <= 35") == {"chance": "7/20"}
    assert asked("--roll", "4dF")["outcomes"] == shares(map(sum, product((-1, 0, 1), repeat=4)))
    assert asked("--roll", "df = d4; df + 1")["mean"] == "7/2"


def exploding(sides, again):
    chances = {face: Fraction(1, sides) for face in range(1, sides + 1)}
    if again:
        del chances[sides]
        chances |= {sides + n: p / sides for n, p in exploding(sides, again - 1).items()}
    return chances


def test_an_exploding_die_says_how_far_it_is_followed():
    found = asked("--roll", "d6!")
    assert found["explosions"] == 7  # 6 to the 8th is the first power above a million.
    assert found["outcomes"] == {str(n): str(p) for n, p in exploding(6, 7).items()}
    assert "up to 7 times" in run("odds", "--roll", "d6!").stdout


@pytest.mark.parametrize(
    ("roll", "chance"),
    [
        ("d6! >= 8", Fraction(1, 6) * Fraction(5, 6)),
        ("d6!=3", Fraction(5, 6)),
        ("d6! = 6", 0),
        ("2d4! >= 5", 1 - Fraction(6, 16)),
        ("max(d8!, d6!) >= 4", 1 - Fraction(3, 8) * Fraction(3, 6)),
        ("2d6!kh1 >= 7", 1 - Fraction(5, 6) ** 2),
        ("count(3d6! > 6) = 3", Fraction(1, 216)),
        ("r = 2d6!; count(r > 6) = 2", Fraction(1, 36)),
    ],
)
def test_exploding_dice_in_an_expression(roll, chance):
    assert asked("--roll", roll)["chance"] == str(chance)


@pytest.mark.parametrize("roll", ["d1!", "d{hit, miss}!", "200d100!"])
def test_dice_that_cannot_explode_are_refused(roll):
    assert run("odds", "--roll", roll).exit_code == 2
