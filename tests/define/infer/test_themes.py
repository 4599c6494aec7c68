"""Every theme prints every role, at every size, and can be written out."""

import csv
import io
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

import punchboard
from tests.support.decks import Deck, deck, deck_problems
from tests.support.printed import printed, run, write_game

THEMES = ["classic", "fantasy", "full-art", "minimal", "party", "sci-fi"]
RED = (200, 0, 0)
FILES = {"a.png": Image.new("RGB", (1200, 1200), RED)}
FULL = """Name,Type,Cost,Attack,Health,Art,Icon,Effect,Flavour,Target,Flying,Set
Witch,Creature,3,2,4,a.png,owl,Draw two cards.,She knows.,Anyone,TRUE,Base
Rope,Tool,{R},,,,,Climb.,,,FALSE,Base
"""
PLAIN = "Name,Type,Cost,Attack,Effect\nWitch,Creature,3,2,Draw two cards.\n"


def hashes(cards):
    return [piece["hash"] for piece in cards.pieces.values()]


def test_the_themes_are_listed_one_a_line_with_the_name_first():
    assert [line.split()[0] for line in run("themes").output.splitlines()] == THEMES


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "square", "bridge landscape"])
@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_prints_every_role_at_every_size(tmp_path, theme, size):
    game = f"components: {{cards: {{data: c.csv, size: {size}, theme: {theme}, theme_back: true}}}}"
    cards = printed(tmp_path, f"name: Marsh Kings\n{game}", {"c.csv": FULL, **FILES})
    text = cards.text_in(cards.slot("cards/witch")).lower()
    wanted = "witch creature 3 2 4 attack health draw knows anyone flying base"
    assert [word for word in wanted.split() if word not in text] == []
    colours = cards.image_of(cards.slot()).getcolors(10**6)
    assert sum(n for n, (red, *rest) in colours if abs(red - 200) + sum(rest) < 6) > 1000
    assert (tmp_path / "out" / "CREDITS.txt").exists()  # The owl was drawn.
    assert "marsh kings" in cards.text_in(cards.slot(face="back")).lower()
    assert not cards.problems


@pytest.mark.parametrize("theme", THEMES)
def test_a_themes_back_is_asked_for_and_gives_nothing_away(tmp_path, theme):
    assert not deck(tmp_path, FULL, files=FILES, theme=theme).slots(face="back")
    cards = deck(tmp_path, FULL, theme=theme, theme_back=True)
    one, other = (cards.image_of(slot, dpi=20).resize((9, 12)) for slot in cards.slots(face="back"))
    assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 8


@pytest.mark.parametrize("theme", THEMES)
def test_a_quiz_keeps_its_answer_and_its_back_in_every_theme(tmp_path, theme):
    text = "Question,Answer,Back,Back text\nWho fiddled?,Nero,Rome,Burning\n"
    cards = deck(tmp_path, text, theme=theme, column=["Back=back", "Back text=back"])
    assert cards.text_in(cards.slot()) == "Who fiddled? Answer: Nero"
    assert cards.text_in(cards.slot(face="back")) == "Rome Burning" and not cards.problems


def test_the_themes_differ_in_layout_and_minimal_takes_least_ink(tmp_path):
    decks = {theme: deck(tmp_path / theme, PLAIN, theme=theme) for theme in THEMES}
    places = {
        theme: [cards.word(word).box for word in ("3", "2", "Draw")]
        for theme, cards in decks.items()
    }
    for one, other in itertools.combinations(places.values(), 2):
        assert max(abs(a.x - b.x) + abs(a.y - b.y) for a, b in zip(one, other, strict=True)) > 4
    ink = {
        theme: 1 - ImageStat.Stat(cards.image_of(cards.slot()).convert("L")).mean[0] / 255
        for theme, cards in decks.items()
    }
    assert ink["minimal"] < 0.03 and ink["minimal"] < ink["classic"] / 3


@pytest.mark.parametrize("theme", THEMES)
def test_a_written_out_theme_prints_the_same_cards(tmp_path, theme):
    text = "Name,Type,Cost ($),Speed,Effect,Note\nWitch,Hag,2W 1S,1,Get [wood].,x\nToad,Pet,W,2,,"
    options = {"theme": theme, "theme_back": True, "column": "Note=hide"}
    before = hashes(deck(tmp_path, text, files={"art/witch.png": FILES["a.png"]}, **options))
    flags = ("--theme", theme, "--theme-back", "--column", "Note=hide")
    run("new", tmp_path / "cards", "--from", tmp_path / "cards.csv", *flags)
    assert "<<" not in (tmp_path / "cards" / "game.yaml").read_text()
    assert hashes(Deck(punchboard.build(tmp_path / "cards", out=tmp_path / "again"))) == before


HEADINGS = """Name Type Cost Price Effect Flavour Target Range Speed Level Answer Set Colour
    Attack_name Attack_cost Attack_text Illustration"""
CELLS = st.sampled_from(["", "", "0", "17", "toad", "hop over it."])


@settings(max_examples=90)
@given(
    st.sampled_from(THEMES),
    st.lists(st.sampled_from(HEADINGS.split()), min_size=1, max_size=8, unique=True),
    st.data(),
)
def test_every_cell_is_on_its_card_in_every_theme(tmp_path_factory, theme, headings, data):
    row = st.lists(CELLS, min_size=len(headings), max_size=len(headings))
    rows = [
        [f"n{n}", *one] for n, one in enumerate(data.draw(st.lists(row, min_size=1, max_size=3)))
    ]
    file = io.StringIO()
    csv.writer(file).writerows([["Card name", *headings], *rows])
    cards = deck(tmp_path_factory.mktemp("deck"), file.getvalue(), theme=theme, quantity="none")
    for cells in rows:
        text = cards.text_in(cards.slot(f"cards/{cells[0]}")).lower()
        assert [cell for cell in cells if text.count(cell) < cells.count(cell) and cell] == []


def test_a_users_own_theme_is_fitted_to_the_deck(tmp_path):
    theme = """
front:
  - column:
      - {for: number, text: "<<label>> is <<cell>>", size: {by: filled, under 2: 20, else: 10}}
      - {when: art, text: Never}
back: []
"""
    cards = deck(tmp_path, "Name,Speed\nA,7\nB,12\nC,\n", files={"my.yaml": theme}, theme="my.yaml")
    assert [cards.text_in(slot) for slot in cards.slots()] == ["Speed is 7", "Speed is 12", ""]
    assert [round(cards.word(text).size) for text in ("7", "12")] == [20, 10]


@pytest.mark.parametrize(
    "part, advice",
    [
        ("{for: titel, text: x}", 'Did you mean "title"?'),
        ("{part: contnts}", 'Did you mean "contents"?'),
        ("{text: <<tne>>}", 'Did you mean "tone"?'),
        ("{text: x, size: {under 3: 4}}", "Steps are written like"),
        ("{text: x, sise: 4}", 'Did you mean "size"?'),
        ("{part: loop}", "Does a part use itself?"),
        ("hello", "needs keys and values"),
    ],
)
def test_a_fault_in_a_users_theme_names_its_file_and_line(tmp_path, part, advice):
    write_game(
        tmp_path, None, {"my.yaml": f"back: []\nfront: [{part}]\nparts: {{loop: [{{part: loop}}]}}"}
    )
    ((problem, *_),) = deck_problems(tmp_path, PLAIN, theme="my.yaml").values()
    assert problem.file == "my.yaml" and problem.line in (2, 3) and advice in problem.message


def test_a_theme_beside_a_front_is_refused(tmp_path):
    write_game(tmp_path, "components: {cards: {theme: party, front: [{text: a}]}}", {})
    assert "no front of their own" in punchboard.check(tmp_path)[0].message
