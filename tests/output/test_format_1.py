"""A game file and a manifest of format 1, which every later version must open whole.

The fixtures are never made again. If a test here fails, users' files would break, or their boxes
would need reprinting.
"""

import json
from pathlib import Path

import msgspec
import pytest

from punchboard.define.load import load_game
from punchboard.output.manifest import read_manifest
from punchboard.play.rules import read_rules
from punchboard.problems import Problems
from tests.support.printed import built

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
GAME, MANIFEST = FIXTURES / "game", FIXTURES / "manifest.json"


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    return built(GAME, tmp_path_factory.mktemp("out"), strict=True)


def test_the_game_gives_all_its_pieces(sheets):
    counts = {one["name"]: one["count"] for one in sheets.manifest["components"]}
    several = {"ships": 3 + 1 + 1, "cargo": 2 * 3, "docks": 2, "coins": 2 * 4, "dice": 2}
    singles = ("crew", "chart", "hold", "screen", "box", "rules")
    assert counts == several | dict.fromkeys(singles, 1)


def test_its_cells_expressions_and_print_options_mean_what_they_did(sheets):
    slot = sheets.slot("ships/corsaire-à-voile")
    assert sheets.text_in(slot) == "CORSAIRE À VOILE Take 2 ; then sail. 8 008, 4/5"
    assert sheets.colour_at(slot, 2, 2) == (139, 0, 0)
    assert sorted(sheets.page_size(slot.page)) == pytest.approx([215.9, 279.4], abs=0.1)


def test_its_tracker_section_is_read():
    rules = read_rules(load_game(GAME, Problems()))
    assert list(rules.actions) == ["sell", "sink"]


def test_the_manifest_is_read_with_nothing_lost():
    read = json.loads(msgspec.json.encode(read_manifest(MANIFEST)))
    assert read.items() >= json.loads(MANIFEST.read_bytes()).items()


def test_ids_hashes_and_the_build_code_are_what_they_were(sheets):
    old = json.loads(MANIFEST.read_bytes())
    assert sheets.manifest["components"] == old["components"]
    assert sheets.manifest["build"] == old["build"]


def test_a_box_printed_then_needs_no_reprint(tmp_path):
    assert built(GAME, tmp_path, since=MANIFEST).manifest["pdf"] is None
