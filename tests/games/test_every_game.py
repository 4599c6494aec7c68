"""What holds for all six games, on both papers."""

import re
from pathlib import Path

import pytest
import yaml

from punchboard.bundled import bundled_games
from tests.support.print_games import overlapping
from tests.support.printed import built

ROOT = Path(__file__).parents[2]
# The most sheets of paper, card and labels that each may take.
SHEETS = {
    "alien-frontiers": (3, 1, 0),
    "dice-chains": (3, 2, 2),
    "dice-fighting-warriors": (2, 2, 0),
    "house-of-horus": (2, 2, 0),
    "religion-rally": (2, 3, 1),
    "skye-frontier": (3, 7, 0),
}


@pytest.fixture(scope="module", params=SHEETS)
def name(request):
    return request.param


@pytest.fixture(scope="module", params=["a4", "letter"])
def sheets(name, request, tmp_path_factory):
    return built(name, tmp_path_factory.mktemp(name), paper=request.param, strict=True)


def test_these_are_all_the_bundled_games():
    assert sorted(bundled_games()) == sorted(SHEETS)


def test_no_python_source_names_a_game():
    names = "|".join(name.replace("-", r"[\W_]*") for name in SHEETS)
    sources = [file for part in ("generator", "tracker") for file in (ROOT / part).rglob("*.py")]
    pattern = re.compile(f"{names}|skye|horus", re.IGNORECASE)
    assert len(sources) > 100
    assert [file.name for file in sources if pattern.search(file.read_text("utf-8"))] == []


def test_no_sheet_is_wasted_and_no_piece_lies_on_another(name, sheets):
    stocks = [page["stock"] for page in sheets.pages if page["side"] == "front"]
    for stock, most in zip(("paper", "card", "label"), SHEETS[name], strict=True):
        assert stocks.count(stock) <= most
    assert overlapping(sheets.slots()) == []


def test_no_word_on_a_piece_is_under_7_points(sheets):
    one_of_each = {(slot.piece, slot.page): slot for slot in sheets.slots(face=None)}
    words = [word for slot in one_of_each.values() for word in sheets.words_in(slot)]
    assert len(words) > 50
    assert [(word.text, word.size) for word in words if word.size < 6.95] == []


def test_the_rules_cover_a_whole_game_and_print_each_choice_from_the_game_file(name, sheets):
    def bare(text):
        return re.sub(r"[^a-z0-9]", "", text.lower())

    text = bare(sheets.text())
    choices = yaml.safe_load(bundled_games()[name].read_bytes())["lookups"].get("choices", {})
    wanted = ["Components", "Set-up", "The end", "Prototype choices", *choices.values()]
    assert [words for words in wanted if bare(words) not in text] == []
    assert "$" not in sheets.text()
