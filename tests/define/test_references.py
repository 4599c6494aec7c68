"""A Game holds the templates and tables that its faces name, so drawing it reads none of them."""

import pytest

from punchboard.define.load import load_game
from punchboard.pipeline import compose
from punchboard.problems import BuildError, Problems
from tests.support.printed import printed, problems_of, write_game

GAME = "components:\n  board: {kind: board, front: [{use: part%s}]}\n"
PART = "- {track: zigzag, grid: 2x1, data: spaces.csv, cell: cell}"
FILES = {"part.yaml": PART, "cell.yaml": "- text: $name", "spaces.csv": "space,name\n1,Go\n"}
BROKEN = {**FILES, "spaces.csv": 'space,name\n1,"Go\n2,Stop\n'}


def test_a_broken_table_of_a_board_is_found_in_reading_the_game(tmp_path):
    write_game(tmp_path, GAME % "", BROKEN)
    with pytest.raises(BuildError) as failure:
        load_game(tmp_path, Problems())
    assert [(one.file, one.line) for one in failure.value.problems] == [("spaces.csv", 2)]


@pytest.mark.parametrize("condition", ["", ", if: 1"])
def test_a_game_is_drawn_as_it_was_read_though_its_files_are_gone(tmp_path, condition):
    write_game(tmp_path, GAME % condition, FILES)
    problems = Problems()
    game = load_game(tmp_path, problems)
    expected = compose(load_game(tmp_path, problems), problems).build
    for name in FILES:
        (tmp_path / name).unlink()
    assert (compose(game, problems).build, list(problems)) == (expected, [])


@pytest.mark.parametrize("files", [BROKEN, {}])
def test_a_fault_under_an_if_stops_only_a_build_that_draws_it(tmp_path, files):
    assert not problems_of(tmp_path, GAME % ", if: 0", files)
    assert list(problems_of(tmp_path, GAME % ", if: 1", files)) == [
        "unreadable" if files else "unknown-template"
    ]


def test_a_cell_can_name_a_template_file(tmp_path):
    game = "components:\n  board: {kind: board, data: [part], front: [{use: $name}]}\n"
    sheets = printed(tmp_path, game, FILES)
    assert sheets.text_in(sheets.slot()) == "Go"
