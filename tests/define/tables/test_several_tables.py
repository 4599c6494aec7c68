"""Every sheet of a workbook at once, and several tables for one deck."""

import pytest

from tests.define.tables.test_any_input import INPUTS
from tests.support.decks import deck, deck_problems, workbook
from tests.support.printed import built, printed, problems_of, run

GAME = "components: {{c: {{data: {}, front: [text: $name $cost]}}}}".format
FILES = {"a.csv": "Name,Cost,Qty\nRope,1,2\n", "b.csv": "count,Title,Effect\n3,Map,Plan.\n"}
SHEETS = {
    "Read me": [["Dungeon deck, v3"], ["Edit the other tabs."]],
    "Tools!": [["Name", "Type", "Qty"], ["Rope", "Gear", 2]],
    "tools?": [["Name", "Type"], ["Saw", "Blade"]],
    "Blank": [],
    "Stats": [["Name", "Count"], ["Gear", 5]],
    "Removed cards": [["Name", "Effect"], ["Bomb", "Win."]],
    "Old": [["Name"], ["Sword"]],
}


def book(sheets):
    def fill(first):
        for name, rows in sheets.items():
            sheet = first.parent.create_sheet(name.replace("?", "."))
            sheet.sheet_state = "hidden" if name == "Old" else "visible"
            for row in rows:
                sheet.append(row)
        first.parent.remove(first)

    return workbook([], fill)


def texts(sheets):
    return [sheets.text_in(slot) for slot in sheets.slots()]


def test_each_sheet_of_cards_is_a_component_and_the_others_are_named(tmp_path):
    cards = deck(tmp_path, book(SHEETS), "c.xlsx", all_sheets=True)
    assert [slot.piece for slot in cards.slots()] == [*["tools/rope"] * 2, "tools-2/saw"]
    left = '"Read me" (notes), "Blank" (empty), "Stats" (notes), "Removed cards" (set aside)'
    assert left + ' and "Old" (hidden)' in cards.said and not cards.problems


def test_a_new_game_from_every_sheet_prints_the_same_cards(tmp_path):
    bare = deck(tmp_path, book(SHEETS), "c.xlsx", all_sheets=True)
    assert (
        run("new", tmp_path / "game", "--from", tmp_path / "c.xlsx", "--all-sheets").exit_code == 0
    )
    game = built(tmp_path / "game", tmp_path / "again")
    assert {n: p["hash"] for n, p in game.pieces.items()} == {
        n: p["hash"] for n, p in bare.pieces.items()
    }


def test_the_summary_of_a_numbers_export_is_no_deck(tmp_path):
    cards = deck(tmp_path, (INPUTS / "numbers-export.xlsx").read_bytes(), "c.xlsx", all_sheets=True)
    assert [one["name"] for one in cards.manifest["components"]] == ["cards", "events"]


def test_a_fault_names_its_sheet(tmp_path):
    content = book({"A": [["Name"], ["Rope"]], "B": [["Name", "Qty"], ["Map", "lots"]]})
    (problem,) = deck_problems(tmp_path, content, "c.xlsx", all_sheets=True)["bad-quantity"]
    assert problem.message.startswith('Sheet "B"')


def test_all_sheets_of_a_text_file_is_that_file(tmp_path):
    assert deck(tmp_path, "Name\nRope\n", all_sheets=True).cards == [(1, "Rope")]


@pytest.mark.parametrize(
    ("sheets", "options", "code", "words"),
    [
        (SHEETS, {"sheet": "Old"}, "bad-value", "not both"),
        ({"Blank": []}, {}, "unreadable", '"Blank" (empty)'),
        ({f"S{n}": [] for n in range(101)}, {}, "limit", "100 sheets"),
    ],
)
def test_all_sheets_is_refused_with_a_reason(tmp_path, sheets, options, code, words):
    found = deck_problems(tmp_path, book(sheets), "c.xlsx", all_sheets=True, **options)
    assert words in found[code][0].message


def test_several_tables_make_one_deck_whatever_they_call_names_and_copies(tmp_path):
    sheets = printed(tmp_path, GAME("[a.csv, b.csv, {name: Joker, cost: 9}]"), FILES)
    assert texts(sheets) == [*["Rope 1"] * 2, *["Map"] * 3, "Joker 9"]
    assert sheets.pieces["c/map"]["data"] == {
        "Name": "Map",
        "Cost": "",
        "Qty": "3",
        "Effect": "Plan.",
    }


def test_a_fault_in_each_table_names_its_own_file(tmp_path):
    files = {"a.csv": "Name,Qty\nRope,lots\n", "b.csv": "Name\nMap\n"}
    found = problems_of(tmp_path, GAME("[a.csv, bb.csv]"), files)
    assert (found["bad-quantity"][0].file, found["bad-quantity"][0].line) == ("a.csv", 2)
    assert 'Did you mean "b.csv"' in found["unreadable"][0].message


def test_plain_words_are_rows_even_where_they_look_like_files(tmp_path):
    game = "components: {c: {data: [wood, virus.txt, a.png], front: [text: $name]}}"
    assert texts(printed(tmp_path, game, {"wood/x.txt": ""})) == ["wood", "virus.txt", "a.png"]


def test_several_tables_are_limited_together(tmp_path):
    files = {"a.csv": "Name,Cost\n" + "A,1\n" * 26_000}
    assert "50,000 rows" in problems_of(tmp_path, GAME("[a.csv, a.csv]"), files)["limit"][0].message
