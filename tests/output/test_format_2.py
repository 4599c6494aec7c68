"""A game with editions, a map, themes and teams, and all that was kept in and around its folder.

The fixtures are never made again. If a test here fails, users' files would break, or their boxes
would need reprinting. Only the PDFs were left out of the output folder.
"""

import json
import os
import shutil
from pathlib import Path

import msgspec
import pytest

from punchboard.output.manifest import read_manifest
from punchboard.simulation.trust import is_trusted
from punchboard.studio.recent_games import recent_games, remember
from tests.support.printed import built
from tests.support.stepped_studio import SteppedStudio

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-2"


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(FIXTURES / "game", tmp_path / "ferries")


def change(file, old, new):
    file.write_bytes(file.read_bytes().replace(old, new))


@pytest.mark.parametrize(
    ("edition", "folder", "words"), [(None, "ferries", "Move 2"), ("de", "ferries-de", "Bewege 2")]
)
def test_a_box_printed_then_is_the_same_and_needs_no_reprint(game, edition, folder, words):
    out = game / "output" / folder
    old = json.loads((out / "manifest.json").read_bytes())
    read = json.loads(msgspec.json.encode(read_manifest(out / "manifest.json")))
    assert read.items() >= old.items()
    sheets = built(game, out, edition=edition, strict=True)
    assert (sheets.text().count(words), "Calder" in sheets.text()) == (2, True)
    assert sheets.manifest["components"] == old["components"]
    assert built(game, out, edition=edition, since=old["build"]).manifest["pdf"] is None


def test_the_edition_in_another_theme_prints(game):
    """Only the classic theme is promised to keep its look."""
    assert "Take 1 coin." in built(game, game / "out", edition="deluxe", strict=True).text()


def test_the_studio_knows_what_it_printed_and_says_what_has_changed_since(game):
    assert SteppedStudio(game).ask("/api/print/changes")["pieces"] == 0
    change(game / "cards.csv", b"Lock,3", b"Lock,4")
    changes = SteppedStudio(game).ask("/api/print/changes")
    assert (changes["pieces"], 'Changed "Lock": Cost 3 → 4.' in changes["sentences"]) == (1, True)


def test_of_a_board_printed_then_only_the_changed_part_is_reprinted(game):
    out = game / "output" / "ferries"
    code = read_manifest(out / "manifest.json").build
    change(game / "routes.csv", b"3,red", b"3,green")
    text = built(game, out, since=code).text()
    assert ("part 1 of 2" in text, "part 2 of 2" in text) == (True, False)


@pytest.mark.skipif(os.name == "nt", reason="The records hold the paths of another system.")
def test_the_recent_games_and_the_trusted_ones_are_remembered(tmp_path, monkeypatch):
    data = shutil.copytree(FIXTURES / "data", tmp_path / "data")
    monkeypatch.setattr("platformdirs.PlatformDirs.user_data_dir", str(data))
    monkeypatch.delenv("PUNCHBOARD_RECENT")
    assert (is_trusted(Path("/games/ferries")), is_trusted(Path("/games"))) == (True, False)
    remember(tmp_path)
    monkeypatch.setattr("os.path.exists", lambda path: True)
    assert recent_games() == [tmp_path, Path("/games/ferries/game.yaml")]
