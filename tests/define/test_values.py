"""Values, expressions and rows, as they come out on a card."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from punchboard.compose.typeset.markup import ICON, marked_up
from punchboard.compose.typeset.scripts import chunks, directions
from punchboard.expressions.insertions import Value
from punchboard.problems import Invalid, Origin
from tests.support.cards import FIRST_LINE, Card, faults

ROW = {
    "code": "007",
    "odds": "25%",
    "Target Type": "Flyer",
    "class": "Mage",
    "attack": "4",
    "empty": "",
    "trap": "${attack}",
}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("$code $odds", "007 25%"),
        ("${Target Type} $target_type ${TARGET-TYPE}", "Flyer Flyer Flyer"),
        ("$class ${class == 'mage'}", "Mage true"),
        ("$5 and $$attack", "$5 and $attack"),
        ("${attack / 2} ${attack / 8} ${code + 1} ${odds * 4}", "2 0.5 8 1"),
        ("${empty + 1} ${empty or 'none'}", "1 none"),
        ("${'big' if attack >= 4 else 'small'}", "big"),
        ("${round(2.5)} ${max(attack, 9)} ${upper(class)} ${repeat('o', 3)}", "3 9 MAGE ooo"),
        ("${ink[class]} ${ink[target_type]}", "blue grey"),
        ("$trap", "${attack}"),
    ],
)
def test_values(tmp_path, typed, expected):
    settings = "lookups: {ink: {mage: blue, default: grey}}"
    assert Card(tmp_path, f'- text: "{typed}"', ROW, settings).text == expected


def test_a_misspelt_column_is_one_error_with_a_suggestion(tmp_path):
    (problem,) = faults(tmp_path, "- text: $atack", [ROW, ROW])["unknown-column"]
    assert (problem.file, problem.line) == ("game.yaml", FIRST_LINE)
    assert '"attack"' in problem.message


def test_a_misspelt_key_gets_a_suggestion(tmp_path):
    (problem,) = faults(tmp_path, "- text: x\n  aling: left")["unknown-key"]
    assert problem.line == FIRST_LINE + 1 and '"align"' in problem.message


def test_arithmetic_on_text_names_the_row(tmp_path):
    files = {"cards.csv": "name,cost\nA,1\nB,X\n"}
    found = faults(tmp_path, "- text: ${cost * 2}", "cards.csv", files=files)
    assert [(p.file, p.line) for p in found["bad-expression"]] == [("cards.csv", 3)]


@pytest.mark.parametrize(
    "expression",
    [
        "__import__('os')",
        "'a'.ljust(10**9)",
        "().__class__",
        "open('x')",
        "[x for x in (1, 2)]",
        "(lambda: 1)()",
        "9**9**9",
        "'a' * 10**9",
        "1 / 0",
    ],
)
def test_only_the_documented_language_runs(tmp_path, expression):
    found = faults(tmp_path, f'- text: "${{{expression}}}"')
    assert found and set(found) <= {"bad-expression", "limit"}


def test_combine_where_and_copies(tmp_path):
    keys = "combine: {suit: [cups, swords], rank: 1..3}\nwhere: rank != 2\ncopies: rank"
    sheets = Card(tmp_path, "- text: $suit $rank", keys=keys).sheets
    expected = ["cups 1", *["cups 3"] * 3, "swords 1", *["swords 3"] * 3]
    assert [sheets.text_in(slot) for slot in sheets.slots()] == expected


def test_a_row_picks_its_template(tmp_path):
    rows = [{"name": "A", "look": "plain"}, {"name": "B", "look": "loud"}]
    settings = "templates: {plain: [{text: $name}], loud: [{text: $name!}]}"
    sheets = Card(tmp_path, "$look", rows, settings).sheets
    assert [sheets.text_in(slot) for slot in sheets.slots()] == ["A", "B!"]


PARTS = [*"${}()[],'\"+-*/%<>=.: 019", "attack", "empty", "code", "max", "round", "if", "not", "in"]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PARTS)).map(lambda p: f"${{{''.join(p)}}}")))
def test_any_value_gives_text_or_a_problem(typed):
    try:
        assert isinstance(Value(typed, Origin("game.yaml")).text(ROW), str)
    except Invalid as invalid:
        assert invalid.message and invalid.code


@given(st.lists(st.sampled_from(["*", "**", " ", "a", "7", ":", ":coin:", "\n", "("])).map("".join))
def test_markup_takes_away_only_its_own_marks(typed):
    paragraphs = marked_up(typed, lambda name, meant: name == "coin")
    shown = "\n".join("".join(span.text for span in spans) for spans in paragraphs)
    assert shown.replace(ICON, ":coin:").replace("*", "") == typed.strip().replace("*", "")


@given(st.one_of(st.text(), st.text(" a-—«»!:אב1火。\u200d\u2067")))
def test_breaking_any_text_keeps_every_character(typed):
    for spans in marked_up(typed, lambda name, meant: False):
        text = "".join(span.text for span in spans)
        assert "".join(chunks(text)) == text
        assert len((directions(text) or (0, text))[1]) == len(text)


def test_text_compared_without_quotes_is_told_to_have_them(tmp_path):
    (problem,) = faults(tmp_path, "- {text: a, if: name = dragon}")["unknown-column"]
    assert problem.message.endswith("put it in quotes.")


def test_an_insertion_left_open_after_many_quotes_is_refused_at_once(tmp_path):
    assert "bad-expression" in faults(tmp_path, "- text: ${" + '"' * 500)


def test_headings_may_hold_a_lone_quote_and_text_a_brace(tmp_path):
    row = {"Hero's": "a", "Foe's": "b", 'Range "': "c"}
    assert Card(tmp_path, "- text: ${Hero's} ${Foe's} ${'}'} ${Range \"}", row).text == "a b } c"
