"""XLSX, XLS and ODS, with each cell as its program shows it."""

import io
import re
import zipfile
from datetime import date, datetime, time, timedelta
from pathlib import Path

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tests.support.decks import deck, deck_problems, workbook
from tests.support.printed import printed

INPUTS = Path(__file__).parents[2] / "inputs"
SHOWN = [
    (0.1 + 0.2, "General", "0.3"),
    (1234567890123, "General", "1234567890123"),
    (2.675, "0.00", "2.68"),
    (2.5, "0", "3"),
    (-0.2, "0", "0"),
    (0.125, "0.0%", "12.5%"),
    (1234567.891, "#,##0.00", "1,234,567.89"),
    (3, "+0;-0;0", "+3"),
    (-3, "#,##0;(#,##0)", "(3)"),
    (0, '0;-0;"free"', "free"),
    (0, "0;;", ""),
    (5, '0" gold"', "5 gold"),
    (5, "0 m", "5 m"),
    (5, "#,##0.00\\ [$€-407]", "5.00 €"),
    (5, '_("$"* #,##0.00_)', "$5.00"),
    (12000, '#,##0,"k"', "12k"),
    (1.5, "# ?/?", "1 1/2"),
    (0.25, "# ?/8", "2/8"),
    (12345, "0.00E+00", "1.23E+04"),
    (42, "000-000", "000-042"),
    (200, '[>100]"big";0', "big"),
    (True, "General", "TRUE"),
    ("Rope", '"The "@', "The Rope"),
    (date(2024, 3, 9), "dd/mm/yyyy", "09/03/2024"),
    (date(2024, 3, 9), "ddd d mmmm yy", "Sat 9 March 24"),
    (datetime(2024, 3, 9, 13, 5), "m/d h:mm AM/PM", "3/9 1:05 PM"),
    (time(0, 1, 30), "mm:ss", "01:30"),
    (timedelta(hours=30), "[h]:mm", "30:00"),
]


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()


def with_sheet(rows_xml):
    with zipfile.ZipFile(io.BytesIO(workbook([["Name"]]))) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    sheet = f"<worksheet><sheetData>{rows_xml}</sheetData></worksheet>"
    return zipped({**parts, "xl/worksheets/sheet1.xml": sheet})


def ods(*rows):
    return zipped(
        {"content.xml": f'<a><table:table table:name="A">{"".join(rows)}</table:table></a>'}
    )


def ods_row(text, down=1, across=1):
    cell = f'<table:table-cell table:number-columns-repeated="{across}"><text:p>{text}</text:p>'
    row = f'<table:table-row table:number-rows-repeated="{down}">{cell}'
    return f"{row}</table:table-cell></table:table-row>"


def test_numbers_and_dates_are_shown_in_their_formats(tmp_path):
    def formats(sheet):
        for row, (_, code, _) in enumerate(SHOWN, 2):
            sheet.cell(row, 2).number_format = code

    rows = [["Name", "Effect"], *([f"Format {code}", value] for value, code, _ in SHOWN)]
    cards = deck(tmp_path, workbook(rows, formats), "cards.xlsx").cards
    assert [card[2] for card in cards] == [shown for _, _, shown in SHOWN]


def test_a_date_with_no_fixed_form_is_unambiguous_and_said(tmp_path):
    def local(sheet):
        sheet["B2"].number_format = "mm-dd-yy"
        sheet.parent.epoch = CALENDAR_MAC_1904

    cards = deck(tmp_path, workbook([["Name", "Day"], ["A", date(2024, 1, 2)]], local), "c.xlsx")
    assert cards.cards == [(1, "A", "2024-01-02")]
    assert "year-month-day" in cards.said


@pytest.mark.parametrize("name", ["shown.ods", "shown.xls"])
def test_libreoffices_files_read_as_it_shows_them(tmp_path, name):
    cards = deck(tmp_path, (INPUTS / name).read_bytes(), name)
    assert cards.cards == [
        (2, "Ferry", "Place", "25%", "007", "1,234.50", "09/03/2024", "Cross.\nThen rest.", "2"),
        (1, "Mill", "Place", "50%", "012", "#DIV/0!", "", "Grind.", "1"),
    ]
    assert [problem.line for problem in cards.problems["cell-error"]] == [3]
    assert '"Events"' in cards.said
    assert deck(tmp_path, (INPUTS / name).read_bytes(), name, sheet="events").cards == [
        (1, "Flood")
    ]


def merged(tmp_path, rows, *ranges):
    content = workbook(rows, lambda sheet: [sheet.merge_cells(one) for one in ranges])
    return deck(tmp_path, content, "cards.xlsx")


def test_a_cell_merged_downwards_is_on_every_card_beside_it(tmp_path):
    cards = merged(tmp_path, [["Type", "Name"], ["Tool", "Rope"], [None, "Map"]], "A2:A9")
    assert cards.cards == [(1, "Tool", "Rope"), (1, "Tool", "Map")]


def test_a_card_merged_over_two_rows_is_one_card(tmp_path):
    cards = merged(tmp_path, [["Name", "Cost"], ["Rope", 1]], "A2:A3", "B2:B3")
    assert cards.cards == [(1, "Rope", "1")]


def test_merged_titles_and_section_banners_are_no_cards(tmp_path):
    rows = [["My deck"], ["Name", "Cost"], ["TOOLS"], ["Rope", 1], ["Map", 2]]
    cards = merged(tmp_path, rows, "A1:B1", "A3:B3")
    assert cards.cards == [(1, "Rope", "1"), (1, "Map", "2")]
    assert [problem.line for problem in cards.problems["skipped-row"]] == [3]


@pytest.mark.parametrize("ranges", [("B1:C1",), ("B1:C1", "A1:A2")])
def test_headings_under_a_merged_heading_name_their_columns(tmp_path, ranges):
    cards = merged(tmp_path, [["Name", "Stats"], [None, "Bite", "Hide"], ["Toad", 1, 2]], *ranges)
    assert (cards.columns, cards.cards) == (["Name", "Bite", "Hide"], [(1, "Toad", "1", "2")])


def test_a_heading_merged_over_two_columns_covers_both(tmp_path):
    cards = merged(tmp_path, [["Name", "Cost"], ["Toad", 1, 2]], "B1:C1")
    assert (cards.columns, cards.problems) == (["Name", "Cost", "Cost 2"], {})


def test_hidden_and_empty_sheets_are_passed_over(tmp_path):
    def more(sheet):
        sheet.sheet_state = "hidden"
        sheet.parent.create_sheet("Empty")
        cards = sheet.parent.create_sheet("Cards")
        cards.append(["Name"])
        cards.append(["Rope"])
        cards.row_dimensions[2].hidden = True

    cards = deck(tmp_path, workbook([["Name"], ["Old"]], more), "cards.xlsx")
    assert cards.cards == [(1, "Rope")]
    assert "Hidden rows are read like any other: 2." in cards.said


def test_a_misspelt_sheet_gets_a_suggestion(tmp_path):
    found = deck_problems(tmp_path, (INPUTS / "numbers.xlsx").read_bytes(), "n.xlsx", sheet="Evnts")
    assert 'Did you mean "Events"' in found["unreadable"][0].message


def test_an_unsaved_formula_is_not_taken_for_one_copy(tmp_path):
    found = deck_problems(tmp_path, workbook([["Name", "Qty"], [], ["A", "=2*3"]]), "c.xlsx")
    assert (found["bad-quantity"][0].line, found["cell-error"][0].line) == (3, 3)


def test_text_in_runs_is_joined_without_its_pronunciation(tmp_path):
    cell = '<row><c t="inlineStr"><is>{}</is></c></row>'.format
    runs = "<r><t>Ro</t></r><r><t>pe_x000D_\nX</t></r><rPh><t>roh</t></rPh>"
    assert deck(tmp_path, with_sheet(cell("<t>Name</t>") + cell(runs)), "c.xlsx").cards == [
        (1, "Rope\nX")
    ]


def test_a_workbook_is_known_by_its_content_not_its_name(tmp_path):
    assert deck(tmp_path, workbook([["Name"], ["Rope"]]), "cards.csv").cards == [(1, "Rope")]
    assert deck(tmp_path, "Name\nRope\n", "cards.xls").cards == [(1, "Rope")]


def test_repeated_ods_rows_are_copies_and_a_million_empty_ones_are_nothing(tmp_path):
    content = ods(ods_row("Name"), ods_row("Rope", 3), ods_row("", 1_048_000, 16_384))
    assert deck(tmp_path, content, "cards.ods").cards == [(3, "Rope")]


@pytest.mark.parametrize(
    "content",
    [
        workbook([["Name"]])[:900],
        zipped({"word/document.xml": "<a/>"}),
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600),
        with_sheet("<row><c>"),
    ],
    ids=["cut short", "another kind", "locked", "bad XML"],
)
def test_a_workbook_that_cannot_be_opened_is_refused_plainly(tmp_path, content):
    assert "save it again" in deck_problems(tmp_path, content, "c.xlsx")["unreadable"][0].message


def test_an_xls_file_whose_sectors_lead_in_a_circle_is_refused(tmp_path):
    content = (INPUTS / "edited.xls").read_bytes()
    table = 512 * (1 + int.from_bytes(content[60:64], "little"))
    circle = content[: table + 8] + bytes(4) + content[table + 12 :]
    assert "save it again" in deck_problems(tmp_path, circle, "c.xls")["unreadable"][0].message


TOO_LARGE = {
    "100 MB": lambda: with_sheet(" " * 100_000_001),
    "20 MB": lambda: b"x" * 20_000_001,
    "50,000 rows": lambda: "Name\n" + "A\n" * 50_001,
    "50,000 rows.": lambda: with_sheet("<row><c><v>1</v></c></row>" * 60_000),
    "of 50,000 rows": lambda: ods(ods_row("Name"), ods_row("A", 10**9)),
    "1,000,000 cells": lambda: ods(ods_row("A", 1000, 16_000)),
    "500 columns": lambda: ",".join(f"name {n}" for n in range(501)) + "\nA",
    "characters": lambda: ods(ods_row("Name"), ods_row("A" * 30_000, 1000)),
    "50,000 pieces": lambda: "Name,Qty\nA,30000\nB,30000\n",
}


@pytest.mark.parametrize("limit", TOO_LARGE)
def test_a_table_past_a_limit_is_refused_with_that_limit(tmp_path, limit):
    assert limit in deck_problems(tmp_path, TOO_LARGE[limit]())["limit"][0].message


DOUBLED = "components:\n  cards:\n    data: {}\n    front: [{{text: '$price is ${{price * 2}}'}}]\n"


@pytest.mark.parametrize(
    ("value", "code", "words"),
    [
        (1500, "#,##0", "1,500 is 3000"),
        (5, '"$"0', "$5 is 10"),
        (3, '0" VP"', "3 VP is 6"),
        (2.5, "0", "3 is 5"),
        (0.125, "0%", "13% is 0.25"),
    ],
)
def test_arithmetic_takes_the_number_behind_the_format(tmp_path, value, code, words):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["name", "price"], ["Rope", value]):
        book.active.append(row)
    book.active["B2"].number_format = code
    book.save(file)
    sheets = printed(tmp_path, DOUBLED.format("a.xlsx"), {"a.xlsx": file.getvalue()})
    assert sheets.text_in(sheets.slot()) == words
    assert sheets.pieces["cards/rope"]["data"]["price"] == words.partition(" is")[0]


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("name;price\nRope;1.500\nPin;900\n", "1.500 is 3000"),
        ("name\tprice\nRope\t1.500,5\nPin\t0,5\n", "1.500,5 is 3001"),
        ("name;price\nRope;1.500\nPin;0.5\n", "1.500 is 3"),
        ("name,price\nRope,1.500\nPin,900\n", "1.500 is 3"),
    ],
)
def test_a_point_marks_thousands_where_a_comma_marks_decimals(tmp_path, table, words):
    sheets = printed(tmp_path, DOUBLED.format("a.csv"), {"a.csv": table})
    assert sheets.text_in(sheets.slot()) == words


def test_arithmetic_takes_the_number_behind_an_ods_cell(tmp_path):
    cell = '<table:table-cell office:value-type="currency" office:value="1500">'
    row = re.sub("<table:table-cell[^>]*>", cell, ods_row("1.500 €"))
    sheets = printed(tmp_path, DOUBLED.format("a.ods"), {"a.ods": ods(ods_row("price"), row)})
    assert sheets.text_in(sheets.slot()) == "1.500 € is 3000"


def rewritten(content, change, part="xl/worksheets/sheet1.xml"):
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    changed = change(parts[part])
    assert changed != parts[part]
    return zipped({**parts, part: changed})
