"""One piece's cells are written where its row is, and nothing else changes."""

import shutil
from pathlib import Path

import pytest

from punchboard.define.load import load_game
from punchboard.editing.draft import Draft
from punchboard.editing.saving import save
from punchboard.editing.table_edits import set_cells
from punchboard.problems import Invalid, Problems

INPUTS = Path(__file__).parents[1] / "inputs"


def edited(source, place, cells):
    game, draft = load_game(source, Problems()), Draft(source.parent)
    set_cells(draft, game, game.components[0], game.components[0].entries[place], cells)
    save(draft.changes())
    return source.read_bytes()


@pytest.mark.parametrize(
    ("before", "cells", "after"),
    [
        (b"name,cost\r\nA,1\r\nB,2", {"Cost": "3"}, b"name,cost\r\nA,1\r\nB,3"),
        (b'name;text\nA;"x\ny"\nB;"z"\n', {"text": "w"}, b'name;text\nA;"x\ny"\nB;"w"\n'),
        (b"name,text\r\nA\r\nB\r\n", {"text": 'a,\n"b"'}, b'name,text\r\nA\r\nB,"a,\r\n""b"""\r\n'),
        (
            b"Deck\n\nname\tqty\nA\t1\nB\t2\n",
            {"pan": "5"},
            b"Deck\n\nname\tqty\tpan\nA\t1\nB\t2\t5\n",
        ),
        (b"name\nRun, now\nHide\n", {"pan": "5"}, b'name,pan\n"Run, now"\nHide,5\n'),
        (b"name,qty\nCaf\xe9,1\nB,1\n", {"name": "Thé"}, b"name,qty\nCaf\xe9,1\nTh\xe9,1\n"),
    ],
)
def test_a_cell_of_a_text_table(tmp_path, before, cells, after):
    (source := tmp_path / "cards.csv").write_bytes(before)
    assert edited(source, 1, cells) == after


@pytest.mark.parametrize(
    ("rows", "cells", "after"),
    [
        ("[A, B]", {"name": "C"}, "[A, C]"),
        ("[A, B]", {"pan": "5"}, "[A, {name: B, pan: 5}]"),
        (
            "[{name: A, Cost: 1}, {name: B}]",
            {"cost": "2"},
            "[{name: A, Cost: 1}, {name: B, Cost: 2}]",
        ),
    ],
)
def test_a_cell_of_rows_in_the_game_file(tmp_path, rows, cells, after):
    text = "components:\n  cards:\n    data: {}  # Mine\n"
    (source := tmp_path / "game.yaml").write_text(text.format(rows))
    assert edited(source, 1, cells).decode() == text.format(after)


def test_a_piece_with_no_table_is_given_one(tmp_path):
    text = "components:\n  cards:\n    front: [text: Hello]\n"
    (source := tmp_path / "game.yaml").write_text(text)
    edited(source, 0, {"pan": "5"})
    assert load_game(source, Problems()).components[0].entries[0].cells == {"pan": "5"}


@pytest.mark.parametrize("name", ["edited.xlsx", "two-faced", "card-list.json"])
def test_what_another_program_owns_is_refused_with_a_way_out(tmp_path, name):
    (shutil.copytree if (INPUTS / name).is_dir() else shutil.copy)(INPUTS / name, tmp_path / name)
    with pytest.raises(Invalid, match="editable copy"):
        edited(tmp_path / name, 0, {"name": "New"})
