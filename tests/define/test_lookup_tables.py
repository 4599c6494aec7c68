"""Spreadsheets under `tables`, read by their first column or row by row."""

from contextlib import closing

import pytest

from tests.support.cards import Card, faults
from tests.support.printed import write_game
from tests.tracker.clients import Api

TABLES = "tables: {keywords: k.csv}"
FILES = {"k.csv": "Keyword,Text,Count\nHaul,Move it.,3\nLay up,Stay.,0\nMoor,Tie up.,2\n"}


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ("""text: '${keywords["Haul"]["text"]}'""", "Move it."),
        ("""text: '${keywords[name]["COUNT"] * 2} ${keywords[name]}'""", "4 Moor"),
        ("""text: '${len(keywords)} ${"lay-up" in keywords} ${"x" in keywords}'""", "3 true false"),
        ("""text: '$item ${item["count"]}', each: keywords""", "Haul 3 Lay up 0 Moor 2"),
        ("""text: '${keywords[item]["text"]}', each: $keywords, if: item in rules""", "Stay."),
    ],
)
def test_a_table_is_read_by_name_and_row_by_row(tmp_path, element, expected):
    row = {"name": "moor", "rules": "Lay up for a turn."}
    assert Card(tmp_path, f"- column: [{{{element}}}]", row, TABLES, FILES).text == expected


def test_a_column_of_the_same_name_is_not_hidden(tmp_path):
    assert Card(tmp_path, "- text: $keywords", {"keywords": "Own"}, TABLES, FILES).text == "Own"


def test_rows_that_start_alike_are_all_listed_but_not_looked_up(tmp_path):
    settings = "tables: {tolls: [{boat: Barge, toll: low}, {boat: Barge, toll: high}]}"
    front = """- column: [{text: '${item["toll"]}', each: tolls}]"""
    assert Card(tmp_path, front, settings=settings).text == "low high"
    (problem,) = faults(tmp_path, "- text: ${tolls['barge']}", settings=settings)["bad-expression"]
    assert '2 rows that start with "Barge"' in problem.message


@pytest.mark.parametrize(
    ("cell", "column", "said"),
    [
        ("Hual", "text", 'Did you mean "Haul"?'),
        ("", "text", "is empty"),
        ("Haul", "txt", 'no column "txt". Did you mean "Text"?'),
    ],
)
def test_a_fault_names_the_row_that_asked(tmp_path, cell, column, said):
    files = {**FILES, "c.csv": f"name,word\nFirst,{cell}\n"}
    found = faults(tmp_path, f"- text: ${{keywords[word]['{column}']}}", "c.csv", TABLES, files)
    (problem,) = found["bad-expression"]
    assert (problem.file, problem.line) == ("c.csv", 2)
    assert said in problem.message


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("tables: {a: gone.csv}", "unreadable"),
        ("lookups: {a: 1}\ntables: {a: k.csv}", "duplicate-key"),
    ],
)
def test_a_table_that_cannot_be_used_is_the_only_fault(tmp_path, settings, code):
    assert list(faults(tmp_path, "- text: $a", settings=settings, files=FILES)) == [code]


def test_the_tracker_keeps_a_table_with_its_rules(tmp_path):
    tracker = """tracker: {player: {coins: {start: 'keywords["haul"]["count"] + 1'}}}"""
    write_game(tmp_path, f"name: Own\n{TABLES}\n{tracker}", FILES)
    api = Api(tmp_path / "plays.sqlite3", tmp_path / "game.yaml")
    with closing(api.host):
        assert api.table("own", ("Ana", "Bo")).counters("coins") == [4, 4]
