"""Formatting that changes what a cell means: struck and raised text, hidden zeros, HTML."""

import random
import re

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from punchboard.compose.typeset.markup import marked_up
from punchboard.define.tables.html_cells import from_html
from tests.define.tables.test_any_input import INPUTS
from tests.define.tables.test_workbooks import rewritten
from tests.support.decks import deck, workbook
from tests.support.printed import printed, run


@pytest.mark.parametrize("name", ["edited.xlsx", "edited.ods", "edited.xls"])
def test_an_edited_workbook_prints_what_still_stands(tmp_path, name):
    cards = deck(tmp_path, (INPUTS / name).read_bytes(), name)
    assert cards.cards[:3] == [
        (3, "Archer", "2", "🔥 Deal two damage.", "a", "3"),
        (2, "Knight", "4", "Score 10² on the 1st H₂O.", "b", "2"),
        (1, "Monk", "", "Pray.", "d", "1"),
    ]
    # The last row is a sum. An XLS file does not give up the formula that proves it.
    lines = {code: [problem.line for problem in found] for code, found in cards.problems.items()}
    rows = (
        {"skipped-row": [4], "doubtful-row": [7]}
        if name.endswith(".xls")
        else {"skipped-row": [4, 7]}
    )
    assert lines == {"struck-text": [2], **rows}
    assert "rows 2 and 5" in cards.problems["struck-text"][0].message
    assert 'Hidden columns are read like any other: "Memo"' in cards.said
    assert "Rows with 0 are left out: 6." in cards.said


@pytest.mark.parametrize(("raised", "shown"), [("n+1", "2ⁿ⁺¹"), ("X", "2^X"), ("nd", "2nd")])
def test_raised_text_never_runs_into_the_number_before_it(tmp_path, raised, shown):
    cell = CellRichText("2", TextBlock(InlineFont(vertAlign="superscript"), raised))
    cards = deck(tmp_path, workbook([["Name", "Effect"], ["A", cell]]), "c.xlsx")
    assert shown in cards.text() and not cards.problems


def test_a_struck_quantity_is_not_taken_for_one_copy(tmp_path):
    def strike(sheet):
        sheet["B2"].font = Font(strike=True)
        sheet["B3"].font = Font(strike=False)

    cards = deck(tmp_path, workbook([["Name", "Qty"], ["A", 3], ["B", 2]], strike), "c.xlsx")
    assert cards.cards == [(2, "B", "2")]


@pytest.mark.parametrize(
    ("value", "code", "count"),
    [(0, "#", 0), (0, '0;-0;"–"', 0), (0, '0;;"none"', 0), (3, ";;;", 3), (3, '0" in all"', 3)],
)
def test_a_quantity_counts_whatever_its_format_shows(tmp_path, value, code, count):
    def formatted(sheet):
        sheet["B2"].number_format = code

    cards = deck(tmp_path, workbook([["Name", "Qty"], ["A", value], ["B", 1]], formatted), "c.xlsx")
    assert len(cards.slots()) == count + 1


def test_a_formula_marks_a_total_but_a_running_one_does_not(tmp_path):
    rows = [["Name", "Cost"], ["A", 1], ["B", 5], ["C", 2], ["Dearest", "=MAX(B2:B4)"]]
    assert [card[1] for card in deck(tmp_path, saved(rows), "c.xlsx").cards] == ["A", "B", "C"]
    running = [["Name", "No."], ["A", 1], ["B", 1]]
    running += [[name, f"=COUNT(B$2:B{row})"] for row, name in enumerate("CDEF", 3)]
    assert len(deck(tmp_path, saved(running), "c.xlsx").cards) == 6


def saved(rows):
    """A workbook in which every formula has the saved result 4."""
    return rewritten(
        workbook(rows), lambda xml: re.sub(rb"</f><v ?/?>(</v>)?", b"</f><v>4</v>", xml)
    )


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<B>Haste: </B>go<br/>\non", "**Haste:** go\non"),
        ("<p>One.</p>\n<p><em>Two</em> <strong><i>x</i></strong></p>", "One.\n*Two* ***x***"),
        ("Pick:<ol><li>a<li>b</ol><ul><li>c</li></ul>", "Pick:\n1. a\n2. b\n• c"),
        ("10<sup>2</sup> &lt;b&gt; &#x1F525; R&D &copy", "10² <b> 🔥 R&D &copy"),
        ('<span style="color: red">Burn</span> <color=#f00>it</color>', "Burn it"),
        ("if x<a and y>2, <damage>", "if x<a and y>2, <damage>"),
        ('Pay <img src="icons/wood.png">.', "Pay [wood]."),
        ("<img src='art/wolf.png' />", "art/wolf.png"),
        ("Deal <s>3</s>2", "Deal 2"),
        ("<b>3</b>", "3"),
    ],
)
def test_html_becomes_the_cards_own_markup(cell, text):
    assert from_html(cell)[0] == text


def test_html_never_leaves_a_star_or_loses_a_letter():
    chance = random.Random(5)
    parts = ["<b>", "</b>", "<i>", "</i>", "a", "be", "1", " ", ":", "/", "+", "火", "<br>"]
    for _ in range(5000):
        cell = "".join(chance.choices(parts, k=chance.randint(1, 10)))
        lines = marked_up(from_html(cell)[0], lambda name, apart: False)
        shown = "".join(span.text for line in lines for span in line)
        assert shown.replace(" ", "") == re.sub("<.*?>| ", "", cell), cell


def test_html_is_read_only_when_asked_for(tmp_path):
    table = "Name,Effect,Qty\nSling,Hit <b>hard</b>,2\n"
    typed = deck(tmp_path, table)
    assert "<b>hard</b>" in typed.text() and "--markup html" in typed.said
    game = "components: {c: {data: c.csv, markup: html, front: [text: $effect]}}"
    sheets = printed(tmp_path / "game", game, {"c.csv": table.replace(",2", ",<b>2</b>")})
    assert [sheets.text_in(slot) for slot in sheets.slots()] == ["Hit hard"] * 2
    assert "Write html" in run("build", tmp_path / "cards.csv", "--markup", "rtf").stderr
