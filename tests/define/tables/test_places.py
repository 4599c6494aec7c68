"""Every cell knows where it is written."""

import io

import openpyxl

from punchboard.define.load import load_game
from punchboard.define.tables.grid import ReadingLog
from punchboard.define.tables.records import read_rows
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.nodes import parse_yaml
from punchboard.problems import Origin, Problems
from tests.define.tables.test_any_input import INPUTS, read
from tests.support.decks import workbook
from tests.support.printed import write_game


def test_a_cell_of_a_text_table_knows_its_line_and_column():
    rope, torch = read(b'My deck\n\n,Name,,Effect\n,Rope,,"Up.\nDown."\n,Torch,,\n').rows
    assert rope.cell_at("Effect") == Origin("cards", 4, column=4)
    assert torch.cell_at("Name") == Origin("cards", 6, column=2)
    assert torch.cell_at("Effect") == Origin("cards", 6, column=4)
    assert torch.cell_at("Cost") is None


def test_every_cell_of_a_workbook_is_found_where_it_says():
    rows = [["Deck"], [], ["Type", "Name", None, "Cost"], ["Tool", "Rope", None, "1"]]
    content = workbook([*rows, [None, "Map", None, "2"]], lambda sheet: sheet.merge_cells("A4:A5"))
    book = openpyxl.load_workbook(io.BytesIO(content))
    cells = [(row.cell_at(h), cell) for row in read(content).rows for h, cell in row.cells.items()]
    assert [cell for _, cell in cells] == ["Tool", "Rope", "1", "Tool", "Map", "2"]
    assert all(book[at.sheet].cell(at.line, at.column).value == cell for at, cell in cells)


def test_the_sheet_is_named_in_every_kind_of_workbook():
    for name in ("shown.ods", "shown.xls", "numbers.xlsx"):
        table = read((INPUTS / name).read_bytes(), sheet="events")
        place = table.rows[0].cell_at(table.columns[0])
        assert place == Origin("cards", 2, column=1, sheet="Events")


def test_a_cell_written_in_yaml_is_at_its_value():
    data = parse_yaml("- name: Rope\n  Cost: 1\n- cost: 2\n- Map\n", "game.yaml")
    log = ReadingLog("game.yaml", Problems(), bare=False)
    rope, nameless, word = read_rows(data, TableOptions(), log).rows
    assert rope.cell_at("Cost") == data.items[0].entries[1][1].at
    assert [nameless.cell_at("Cost").line, word.cell_at("name").line] == [3, 4]
    assert nameless.cell_at("name") is None


def test_a_loaded_games_entries_still_know_their_cells(tmp_path):
    game = "components: {c: {data: [a.csv, b.json], combine: {suit: [x]}, front: [text: $name]}}"
    files = {"a.csv": "Cost,Name\n1,Rope\n", "b.json": '[\n{"title": "Map"}]'}
    (cards,) = load_game(write_game(tmp_path, game, files), Problems()).components
    rope, chart = cards.entries
    assert rope.cell_at("Name") == Origin("a.csv", 2, column=2)
    assert chart.cell_at("Name") == Origin("b.json", 2, (0, "title"), (12, 17))
    assert (rope.cell_at("suit"), chart.cell_at("Cost")) == (None, None)


def test_a_cell_that_shares_its_column_with_the_whole_row_has_no_place():
    (rope,) = read(workbook([["Name,Cost"], ["Rope,1"]])).rows
    assert (rope.cells["Cost"], rope.cell_at("Cost")) == ("1", None)
