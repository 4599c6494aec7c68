"""Every case in tests/inputs, through the command and out of the PDF."""

import json
from pathlib import Path

import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from tests.support.printed import Printed, run

INPUTS = Path(__file__).parents[2] / "inputs"
CASES = json.loads((INPUTS / "cases.json").read_bytes())


def cases(failing):
    chosen = [case for case in CASES if ("error" in case) == failing]
    return pytest.mark.parametrize("case", chosen, ids=[case["file"] for case in chosen])


@cases(failing=False)
def test_an_awkward_file_prints_the_right_cards(case, tmp_path):
    result = run("build", INPUTS / case["file"], "-o", tmp_path, *case.get("options", []))
    assert result.exit_code == 0, result.stderr
    sheets = Printed(tmp_path)
    assert len(sheets.slots()) == case["cards"]
    assert [text for text in case.get("shows", []) if text not in sheets.text()] == []
    assert [text for text in case.get("hides", []) if text in sheets.text()] == []
    bitmaps = [one for page in sheets.document for one in page.get_objects([FPDF_PAGEOBJ_IMAGE])]
    assert bitmaps or not case.get("pictures")
    assert bool(sheets.problems) == case.get("warns", False), sheets.problems


@cases(failing=True)
def test_a_broken_file_is_refused_and_nothing_is_written(case, tmp_path):
    result = run("build", INPUTS / case["file"], "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert f"[{case['error']}]" in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_bad_quantity_is_named_with_its_line():
    assert 'bad-quantity.csv:3: "lots"' in run("check", INPUTS / "bad-quantity.csv").stderr
