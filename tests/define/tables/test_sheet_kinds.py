"""Finding the cards in a workbook that holds much else, and in JSON that groups them."""

import json

import pytest

from tests.support.decks import deck, workbook
from tests.support.printed import printed

CARDS = [
    ["Name", "Type", "Text"],
    ["Owl", "Bird", "Go."],
    ["Jay", "Bird", "Go."],
    ["Eel", "Fish", "Go."],
]
WEIGHTS = [[None, "North", "South"], ["Draw", 1, 2], ["Heal", 3, 4]]


def book(**sheets):
    def fill(first):
        first.parent.remove(first)
        for name, rows in sheets.items():
            sheet = first.parent.create_sheet(name)
            for row in rows:
                sheet.append(row)

    return workbook([], fill)


def first_cells(cards):
    return [card[1] for card in cards.cards]


@pytest.mark.parametrize(
    "sheets",
    [
        {"Overview": [["Goal", "How"], ["Win", "Fast"]], "Animals": CARDS},
        {"Factions": WEIGHTS, "All cards": CARDS},
        {
            "Master": [["Air", "Sea", "Land"], ["a", "b", "c"]],
            "Air": CARDS,
            "Sea": CARDS,
            "Land": CARDS,
        },
    ],
)
def test_a_first_sheet_that_is_not_cards_is_passed_over(tmp_path, sheets):
    cards = deck(tmp_path, book(**sheets), "c.xlsx")
    assert first_cells(cards) == ["Owl", "Jay", "Eel"]
    assert f'since "{next(iter(sheets))}" does not look like cards' in cards.said


def test_a_first_sheet_that_may_be_cards_is_printed(tmp_path):
    content = book(Ideas=[["Name", "Text"], ["Yak", "Go."]], Cards=CARDS)
    assert first_cells(deck(tmp_path / "a", content, "c.xlsx")) == ["Yak"]
    content = book(Factions=WEIGHTS, Animals=CARDS)
    assert first_cells(deck(tmp_path / "b", content, "c.xlsx")) == ["Draw", "Heal"]


def test_a_game_file_still_reads_the_first_sheet(tmp_path):
    game = "components: {c: {data: c.xlsx, front: [{text: $north}]}}"
    sheets = printed(tmp_path, game, {"c.xlsx": book(Factions=WEIGHTS, Cards=CARDS)})
    assert [sheets.text_in(slot) for slot in sheets.slots()] == ["1", "3"]


def test_all_sheets_leaves_out_counts_and_logs(tmp_path):
    content = book(
        Animals=CARDS,
        Mix=[["Type", "Count"], ["Bird", 2], ["Fish", 1]],
        Evenings=[["Date", "Winner", "Comment"], ["Monday", "North", "Too long."]],
        Goods=[["Type", "Count"], ["Wood", 2], ["Clay", 1]],
    )
    cards = deck(tmp_path, content, "c.xlsx", all_sheets=True)
    assert first_cells(cards) == ["Owl", "Jay", "Eel", "Wood", "Clay"]
    assert '"Mix" (figures about Animals) and "Evenings" (a log)' in cards.said


@pytest.mark.parametrize(
    "tree, expected",
    [
        (
            {"crew": {"Deck": {"mates": [{"name": "A"}], "hands": [{"name": "B"}, {"name": "C"}]}}},
            [(1, "A", "Deck", "mates"), (1, "B", "Deck", "hands"), (1, "C", "Deck", "hands")],
        ),
        (
            [{"name": "Reef", "depth": 2, "cards": [{"name": "A"}, {"name": "B", "depth": 5}]}],
            [(1, "A", "Reef", "2"), (1, "B", "Reef", "5")],
        ),
        (
            [{"name": "Owl", "attacks": [{"name": "Peck", "text": "Ow."}]}],
            [(1, "Owl", "Peck: Ow.")],
        ),
    ],
)
def test_records_in_groups_are_each_a_card(tmp_path, tree, expected):
    assert deck(tmp_path, json.dumps(tree), "c.json").cards == expected
