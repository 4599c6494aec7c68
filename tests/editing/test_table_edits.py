"""Random edits to real tables: each changes its own span, reads back, and can be undone."""

import codecs
import csv
import io
import random
import shutil
from pathlib import Path

import pytest

from punchboard.bundled import bundled_examples, bundled_games
from punchboard.define.files.folder import GameFolder
from punchboard.define.load import read_spec
from punchboard.define.tables.sources import read_data
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.nodes import Scalar, read_yaml
from punchboard.editing.draft import Draft
from punchboard.editing.game_tables import GameTable, editable, game_tables
from punchboard.editing.undo import UndoHistory
from punchboard.problems import BuildError, Invalid, Origin, Problems

INPUTS = Path(__file__).parents[1] / "inputs"
TEXTS = sorted(
    {one.name for one in INPUTS.iterdir() if one.suffix in (".csv", ".tsv", ".txt")}
    - {"open-quote.csv"}
)
GAMES = bundled_games() | bundled_examples()
TYPED = [
    *("Wolf", "7", "007", "-1", "=SUM(A1:A3)", '="x"', "@home", "+2", "a, b", "a;b", "a|b", "a\tb"),
    *('"Run," she said', '6" ruler', '"all"', "one\ntwo", 'a,"b"\n\nc', "Café", "Łódź 狼 🐺", ""),
    *("#1: yes", "[x]", "{y}", "no", "it's", "back\\slash", "$cost", "<b>", "- dash", "*star"),
]


def bare(name):
    options = TableOptions(quantity="none")
    return GameTable(id=name, data=Scalar(name, Origin(name)), options=options)


def cells_of(table, folder):
    stored = editable(table, Draft(folder))
    return [dict(zip(stored.headings, row.cells, strict=True)) for row in stored.rows()]


def without_blank_end(rows):
    while rows and not any(rows[-1].values()):
        rows = rows[:-1]
    return rows


def random_edit(chance, stored, model):
    """Makes one edit to the file and to the model, which is a list of rows."""
    first, headings = stored.first, stored.headings
    row, heading = chance.randrange(len(model)), chance.choice(headings)
    match chance.choice(["set"] * 4 + ["append", "insert", "copy", "delete", "sort", "column"]):
        case "set":
            model[row][heading] = chance.choice(TYPED)
            stored.set_cells({first + row: {heading: model[row][heading]}})
        case "append":
            stored.set_cells({first + len(model): {heading: "New, too"}})
            model.append(dict.fromkeys(headings, "") | {heading: "New, too"})
        case "insert":
            stored.insert_row(first + row)
            model.insert(row, dict.fromkeys(headings, ""))
        case "copy":
            stored.copy_rows([first + row])
            model.insert(row, dict(model[row]))
        case "delete" if len(model) > 3:
            stored.delete_rows([first + row])
            del model[row]
        case "sort":
            order = chance.sample(range(len(model)), len(model))
            stored.reorder([first + one for one in order])
            model[:] = [model[one] for one in order]
        case "column" if "Extra" in headings:
            stored.delete_column("Extra")
            for one in model:
                del one["Extra"]
        case "column":
            stored.add_column("Extra")
            for one in model:
                one["Extra"] = ""


def check_random_edits(folder, table, seed, steps):
    chance, history, file = random.Random(seed), UndoHistory(), folder / table.file
    model, saved = cells_of(table, folder), [file.read_bytes()]
    for _ in range(steps):
        draft = Draft(folder)
        random_edit(chance, editable(table, draft), model)
        history.save("Edit", draft.changes())
        saved += [file.read_bytes()] if draft.changes() else []
        now = cells_of(table, folder)
        assert without_blank_end(now) == without_blank_end(model)
        model = now
    for earlier in reversed(saved[:-1]):
        history.undo()
        assert file.read_bytes() == earlier


@pytest.mark.parametrize("name", sorted(set(TEXTS) - {"no-header.csv"}))
@pytest.mark.parametrize("seed", range(3))
def test_a_messy_file_follows_a_plain_list_of_rows(tmp_path, name, seed):
    shutil.copy(INPUTS / name, tmp_path)
    check_random_edits(tmp_path, bare(name), seed, 12)


@pytest.mark.parametrize("name", GAMES)
def test_a_bundled_games_tables_follow_a_plain_list_of_rows(tmp_path, name):
    folder = shutil.copytree(GAMES[name].parent, tmp_path / name)
    spec = read_spec(read_yaml(folder / "game.yaml", "game.yaml"))
    for table in game_tables(spec, folder, None):
        if table.data is not None:
            check_random_edits(folder, table, name, 8)


@pytest.mark.parametrize("name", TEXTS)
def test_one_cell_changes_its_own_line_and_is_read_as_typed(tmp_path, name):
    chance, file, table = random.Random(name), tmp_path / name, bare(name)
    for text in chance.sample([one for one in TYPED if one.isascii() and one], 8):
        shutil.copy(INPUTS / name, file)
        before = read_data(table.data, GameFolder(tmp_path), table.options, Problems())
        row, heading = chance.choice(before.rows[1:] or before.rows), chance.choice(before.columns)
        stored = editable(table, draft := Draft(tmp_path))
        stored.set_cells({stored.row_at(row.at.line): {heading: text}})
        UndoHistory().save("Edit", draft.changes())
        after = read_data(table.data, GameFolder(tmp_path), table.options, Problems())
        assert [one.cells for one in after.rows if one.at == row.at] == [
            row.cells | {heading: text}
        ]
        old, new = ((one / name).read_bytes() for one in (INPUTS, tmp_path))
        wide = old.startswith(codecs.BOM_UTF16_LE)
        old, new = (one.split(b"\n\0" if wide else b"\n") for one in (old, new))
        below = len(old) - row.at.line - sum(cell.count("\n") for cell in row.cells.values())
        assert new[: row.at.line - 1] == old[: row.at.line - 1]
        assert new[len(new) - below :] == old[len(old) - below :]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_other_cells_keep_their_bytes_and_another_reader_agrees(tmp_path, separator, end, encoding):
    lead = f'Name{separator}Text{separator}Qty{end}"Élan"{separator}'
    rest = f'{separator} 2 {end}Fox{separator}"a ""b"""{separator}1'
    for text in filter(None, TYPED):
        (file := tmp_path / "cards.csv").write_bytes(f"{lead}old{rest}".encode(encoding))
        editable(bare(file.name), draft := Draft(tmp_path)).set_cells({1: {"Text": text}})
        saved = draft.content(file.name).decode(encoding)
        assert saved.startswith(lead)
        assert saved.endswith(rest)
        rows = list(csv.reader(io.StringIO(saved, newline=""), delimiter=separator))
        assert rows[1][1] == text.replace("\n", end)


def test_a_table_without_headings_gets_them_when_one_is_renamed(tmp_path):
    (tmp_path / "cards.csv").write_text("Wolf,3\nFox,2\n")
    editable(bare("cards.csv"), draft := Draft(tmp_path)).rename_column("Column 1", "Name")
    assert draft.content("cards.csv") == b"Name,Column 2\nWolf,3\nFox,2\n"


@pytest.mark.parametrize(
    "content", ["| Name | Qty |\n|---|---|\n| Fox | 1 |\n", '"Name,Qty"\n"Fox,1"\n', 'Name\n"Fox\n']
)
def test_a_file_whose_cells_have_no_span_of_their_own_is_refused(tmp_path, content):
    (tmp_path / "cards.csv").write_text(content)
    with pytest.raises((Invalid, BuildError), match=r"editable copy|closing quote"):
        editable(bare("cards.csv"), Draft(tmp_path)).set_cells({1: {"Name": "Owl"}})
