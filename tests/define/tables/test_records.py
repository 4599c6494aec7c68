"""JSON and YAML lists of records as tables."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from punchboard.define.tables.grid import ReadingLog
from punchboard.define.tables.json_tree import parse_json
from punchboard.define.tables.records import read_records
from punchboard.define.tables.table import TableOptions
from punchboard.problems import BuildError, Problems
from tests.support.decks import deck, deck_problems
from tests.support.printed import built, printed, run

ROPE, MAP = {"name": "Rope", "cost": 1, "qty": 2}, {"name": "Map", "cost": None}
SHAPES = {
    "a list": [ROPE, {}, MAP],
    "under a key": {"version": 3, "cards": [ROPE, MAP]},
    "by name": {"Rope": {"cost": 1, "qty": 2}, "Map": {"cost": None}},
    "by name under a key": {"cards": {"Rope": {"cost": 1, "qty": 2}, "Map": {"cost": None}}},
}
WRITERS = {"c.json": json.dumps, "c.yaml": lambda data: yaml.safe_dump(data, sort_keys=False)}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("shape", SHAPES)
def test_records_are_rows(tmp_path, shape, name):
    cards = deck(tmp_path, WRITERS[name](SHAPES[shape]), name)
    assert (cards.cards, cards.problems) == ([(2, "Rope", "1", "2"), (1, "Map", "", "")], {})


def test_values_keep_their_digits_and_nested_ones_are_spelt_out(tmp_path):
    text = """\ufeff[{"name": "Imp \\ud83d\\udd25", "price": 1.50, "stats": {"attack": 2},
    \t"tags": ["a", "b"], "powers": [{"name": "Bite", "text": "Hurt."}, "Flee."]}]"""
    cards = deck(tmp_path, text.encode("utf-16-le"), "c.json")
    assert cards.columns == ["name", "price", "stats attack", "tags", "powers"]
    assert cards.cards == [(1, "Imp 🔥", "1.50", "2", "a, b", "Bite: Hurt.\nFlee.")]


def test_comments_last_commas_and_a_code_fence_are_passed_over(tmp_path):
    text = '```json\n[ // tools\n/* old,\n"x" */ {"name": "A // b,]", "qty": "x",},\n]\n```'
    assert deck(tmp_path, text, "c.json", quantity="none").cards == [(1, "A // b,]", "x")]
    assert deck_problems(tmp_path, text, "c.json")["bad-quantity"][0].line == 4


def test_several_lists_are_chosen_among_like_sheets(tmp_path):
    text = json.dumps({"events": [MAP], "tools": [ROPE, ROPE]})
    assert 'Read the list "tools", and not "events"' in deck(tmp_path, text, "c.json").said
    assert deck(tmp_path, text, "c.json", sheet="Events").cards == [(1, "Map", "")]
    assert len(deck(tmp_path, text, "c.json", all_sheets=True).slots()) == 5


@pytest.mark.parametrize("name", WRITERS)
def test_records_serve_a_game_and_start_a_new_one(tmp_path, name):
    game = f"components: {{c: {{data: {name}, front: [text: $name]}}}}"
    assert len(printed(tmp_path / "a", game, {name: WRITERS[name]([ROPE])}).slots()) == 2
    assert run("new", tmp_path / "b", "--from", tmp_path / "a" / name).exit_code == 0
    assert len(built(tmp_path / "b", tmp_path / "out").slots()) == 2


@pytest.mark.parametrize(
    ("name", "text", "code", "line", "words"),
    [
        ("c.json", '[\n{"name": "A"}\n{"name": "B"}]', "unreadable", 3, "comma"),
        ("c.json", '[\n{"name": "A"},\n{"qty": "lots"}]', "bad-quantity", 3, "lots"),
        ("c.json", '[{"name": "A",\n"name": "B"}]', "duplicate-key", 2, "twice"),
        ("c.json", '[["Name"], ["A"]]', "unreadable", 1, "is a list"),
        ("c.json", '{"version": 3}', "unreadable", 1, "no list of records"),
        ("c.json", "[]", "unreadable", 1, "empty"),
        ("c.json", "", "unreadable", 1, "not JSON"),
        ("c.json", "[" * 50 + "]" * 50, "limit", 1, "40 levels"),
        ("c.json", "[" * 100_000, "limit", None, "40 levels"),
        ("c.json", json.dumps(["A"] * 50_001), "limit", None, "50,000 rows"),
        ("c.json", json.dumps([dict.fromkeys(range(501), 1)]), "limit", None, "500 columns"),
        ("c.json", json.dumps([[1] * 1000] * 1100), "limit", None, "1,000,000 cells"),
        ("c.yaml", "- name: A\n- name: B\n  qty: lots\n", "bad-quantity", 3, "lots"),
        ("mine.yaml", "componets:\n  cards: {data: a.csv}\n", "unknown-key", 1, '"components"'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_line(tmp_path, name, text, code, line, words):
    (problem,) = deck_problems(tmp_path, text, name)[code]
    assert problem.line == line and words in problem.message


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text('ab"\\\n,:[]{}é🔥 '),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab]"), inner, max_size=3),
)


@given(VALUES, st.sampled_from([None, 2]))
def test_any_json_gives_a_problem_or_cells_that_know_their_place(value, indent):
    text, log = json.dumps(value, indent=indent), ReadingLog("c.json", Problems(), bare=True)
    try:
        table = read_records(parse_json(text, log), TableOptions(), log)
    except BuildError as failure:
        assert all(problem.file == "c.json" for problem in failure.problems)
        return
    for at in filter(None, (row.cell_at(name) for row in table.rows for name in table.columns)):
        found = value
        for step in at.path:
            found = found[step]
        assert json.loads(text[slice(*at.span)]) in (found, at.path[-1])
        assert at.line == text.count("\n", 0, at.span[0]) + 1
