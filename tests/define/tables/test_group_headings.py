"""Headings in two rows."""

import pytest

from tests.support.decks import deck, workbook
from tests.support.printed import printed

STOVE = "Stove,1,2,3,4,2\nLamp,5,6,7,8,1\n"
ABOVE = f",Gives,,Needs,,\nName,Heat,Light,Heat,Light,Qty\n{STOVE}"
BESIDE = f"Name,Gives,,Needs,,Qty\n,Heat,Light,Heat,Light,\n{STOVE}"


def merged(text):
    rows = [[cell or None for cell in line.split(",")] for line in text.split()]
    return workbook(rows, lambda sheet: [sheet.merge_cells(one) for one in ("B1:C1", "D1:E1")])


@pytest.mark.parametrize(
    "content",
    [ABOVE, BESIDE, f"My deck\n\n{ABOVE}", merged(ABOVE), merged(BESIDE)],
    ids=["above", "beside", "under a title", "merged above", "merged beside"],
)
def test_a_group_tells_equal_headings_apart(tmp_path, content):
    cards = deck(tmp_path, content)
    assert cards.columns == [
        "Name",
        "Gives Heat",
        "Gives Light",
        "Needs Heat",
        "Needs Light",
        "Qty",
    ]
    assert (cards.cards[0], cards.problems) == ((2, "Stove", "1", "2", "3", "4", "2"), {})


def test_a_template_reads_a_column_with_or_without_its_group(tmp_path):
    game = "components: {c: {data: c.csv, front: [text: $heat $heat_2 $gives_light $needs_light]}}"
    sheets = printed(tmp_path, game, {"c.csv": ABOVE})
    assert sheets.text_in(sheets.slot()) == "1 3 2 4"


def test_distinct_headings_keep_their_own_names(tmp_path):
    cards = deck(tmp_path, "Name,Stats,\n,Attack,Defence\nToad,1,2\nNewt,3,4\n")
    assert (cards.columns, len(cards.cards)) == (["Name", "Attack", "Defence"], 2)


def test_a_label_in_the_middle_of_its_group_is_not_guessed_at(tmp_path):
    cards = deck(tmp_path, f",,Gives,,Needs,\nName,Heat,Light,Heat,Light,Qty\n{STOVE}")
    assert "Heat 2" in cards.columns and "duplicate-column" in cards.problems


def test_a_grouped_quantity_still_counts(tmp_path):
    text = ",Base,,Extra,\nName,Cost,Qty,Cost,Qty\nRope,1,2,3,4\n"
    assert len(deck(tmp_path, text).slots()) == 2
    assert len(deck(tmp_path, text, quantity="Extra Qty").slots()) == 4
