"""Sums, averages and spare rows are left out and said, and a real card never is."""

import random

import pytest

from punchboard.define.tables.grid import ReadingLog
from punchboard.define.tables.sources import read_grid
from punchboard.define.tables.table import TableOptions
from punchboard.define.tables.tabulate import tabulate
from punchboard.problems import Problems
from tests.support.decks import deck
from tests.support.printed import printed

DECK = "Name,Cost,Effect,Qty\nArcher,2,Shoot.,3\nKnight,4,Block.,2\nWizard,5,Draw.,1\n"
NAMES = ["Archer", "Knight", "Wizard"]


def names_and_codes(text):
    problems = Problems()
    log = ReadingLog("cards", problems, bare=True)
    table = tabulate(read_grid(text.encode(), TableOptions(), log), TableOptions(), log)
    return [row.cells["Name"] for row in table.rows], [problem.code for problem in problems]


@pytest.mark.parametrize(
    "footer",
    [
        *(
            "Deck size,,,6",
            "Number of cards,,,6",
            "Kartenanzahl,,,6",
            "All,11,,6",
            "Total,,,60",
            "Deck size,,,60",
        ),
        *("Zug:,,,6", "\nZug,,,6", "Zug,11,,6", "Zug,3.67,,6", "Total,,cards,6", "% Total,1,,1"),
        *("Average,3.67,,", "Avg cost,3.7,,2", "Moyenne,4,,", "Median,4,,2", "Maximum,5,,3"),
        *("Total,11,,6\nMin,2,,1\nMax,5,,3", ",,Deck size,6", ",,Total printed so far,4"),
    ],
)
def test_a_figure_under_the_deck_is_left_out_with_a_warning(footer):
    names, codes = names_and_codes(DECK + footer)
    assert (names, set(codes)) == (NAMES, {"skipped-row"})


def test_a_sum_too_large_for_any_card_is_left_out_under_any_label():
    rows = "".join(f"Card {n},1,Go.,4\n" for n in range(15))
    names, codes = names_and_codes(f"Name,Cost,Effect,Qty\n{rows}Zug,,,60\n")
    assert (len(names), codes) == (15, ["skipped-row"])


@pytest.mark.parametrize(
    "card",
    [
        *("Dragon,11,Burn.,6", "Total,11,Add up.,6", "Sum of Fears,11,Hide.,6", "Deck,1,Cut.,6"),
        *("Average Joe,4,,1", "Max,5,,3", "Count,3,,1", "Gold,,,5", "Soma,1,,1", "Peasant,1,,6"),
    ],
)
def test_a_card_that_resembles_a_figure_is_printed_without_a_word(card):
    assert names_and_codes(DECK + card) == ([*NAMES, card.partition(",")[0]], [])


def test_a_row_that_could_be_either_is_printed_with_a_warning():
    assert names_and_codes(DECK + "Joker,,,6") == ([*NAMES, "Joker"], ["doubtful-row"])


def test_no_card_of_a_random_small_deck_is_ever_left_out():
    words = ["Copper", "Gold", "Joker", "Max", "Count", "Total War", "Average Joe", "Deckhand"]
    chance = random.Random(11)
    for _ in range(400):
        names = chance.sample(words, chance.randint(3, 5))
        effect = chance.choice(["", ",Go."])
        rows = [f"{name},{chance.randint(1, 3)}{effect}" for name in names]
        text = "\n".join(["Name,Qty,Effect", *rows])
        assert names_and_codes(text)[0] == names, text


@pytest.mark.parametrize(
    "spares",
    [",{},,\n,{},,", ",-,-,\n,-,-,", ",0,TBD,", ",1,,1\n,1,,1", "0,0,0,0\n0,0,0,0", ",0,,\n,,,6"],
)
def test_spare_rows_are_left_out_with_a_warning(spares):
    names, codes = names_and_codes(DECK + spares)
    assert (names, set(codes)) == (NAMES, {"skipped-row"})


@pytest.mark.parametrize("rows", [",1,Run.,1\n,1,Run.,1", ",7,,2\n,9,,2", ",1,,4", "0,0,,1"])
def test_a_nameless_card_with_something_to_show_is_printed(rows):
    names, codes = names_and_codes(DECK + rows)
    assert (len(names), codes) == (4 + rows.count("\n"), [])


def test_rows_with_no_copies_are_named(tmp_path):
    assert "Rows with 0 are left out: 5." in deck(tmp_path, DECK + "Page,1,Wait.,0").said


def test_a_column_that_may_count_copies_is_offered(tmp_path):
    cards = deck(tmp_path, "Name,Num\nFarm,8\nInn,3\nMine,3\n")
    assert (len(cards.slots()), '--quantity "Num"' in cards.said) == (3, True)
    (stray,) = deck(tmp_path, ",Name\n2,Farm\n3,Inn\n").problems["stray-cells"]
    assert "--quantity A" in stray.message


@pytest.mark.parametrize("heading", ["cnt", "Qt", "item_count"])
@pytest.mark.parametrize("copies", ["", "copies: {}, "])
def test_a_shortened_quantity_heading_counts_once(tmp_path, heading, copies):
    game = f"components: {{c: {{data: c.csv, {copies.format(heading)}front: [text: $name]}}}}"
    assert len(printed(tmp_path, game, {"c.csv": f"Name,{heading}\nRope,3\n"}).slots()) == 3
