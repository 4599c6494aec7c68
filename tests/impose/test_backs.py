"""Backs land behind their fronts, upright when the card is turned over."""

import math
import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.support.print_games import PAPERS, SMALL, component, game, strokes
from tests.support.printed import printed, problems_of

# The back is the front's mirror image, so each word has its twin right behind it. Three words
# fix a face's place, its way up and its handedness.
FACE = """
      - {{text: "{side}{name}${{n}}a", box: [{near}, 25%, 38%, 12%], {style}}}
      - {{text: "{side}{name}${{n}}b", box: [{far}, 25%, 38%, 12%], {style}}}
      - {{text: "{side}{name}${{n}}c", box: [{near}, 63%, 38%, 12%], {style}}}"""


def deck(name, size, shape, backs):
    rows = ", ".join(f"{{n: {n}, rear: '{'rear' * has}'}}" for n, has in enumerate(backs))
    front = FACE.format(side="F", name=name, near="10%", far="52%", style=SMALL)
    return f"""
  {name}:
    size: {size}
    shape: {shape}
    data: [{rows}]
    with: {{deck: {name}}}
    back: $rear
    front:{front}"""


def decks_game(decks):
    rear = FACE.format(side="B", name="${deck}", near="52%", far="10%", style=SMALL)
    written = "".join(deck(name, *one) for name, one in zip("pqr", decks, strict=False))
    return f"name: Trial\ntemplates:\n  rear:{rear}\ncomponents:{written}\n"


DECKS = st.lists(
    st.tuples(
        st.sampled_from(["poker", "poker landscape", "mini", "tarot", "41x53", "60"]),
        st.sampled_from(["rect", "rect", "hex", "round"]),
        st.lists(st.booleans(), min_size=1, max_size=11),
    ),
    min_size=1,
    max_size=3,
)
PAPER = st.sampled_from([*PAPERS.values(), (297, 210), (279.4, 215.9), (250, 250)])


def twins(sheets, decks):
    """Each word of a front that has a back, with the word that belongs behind it."""
    words = {word.text: word for word in sheets.words()}
    for name, (_, _, backs) in zip("pqr", decks, strict=False):
        for n, has_back in enumerate(backs):
            for letter in "abc":
                front, back = words[f"F{name}{n}{letter}"], words.get(f"B{name}{n}{letter}")
                assert (back is not None) == has_back
                if back:
                    yield front, back


@settings(max_examples=60)
@given(
    DECKS,
    PAPER,
    st.sampled_from(["duplex", "duplex-short"]),
    st.sampled_from([0, 3]),
    st.sampled_from([(0, 0), (1.5, -2.5)]),
)
def test_every_back_is_behind_its_own_front(decks, paper, backs, bleed, offset):
    with tempfile.TemporaryDirectory() as folder:
        options = {"paper": paper, "backs": backs, "bleed": bleed, "back_offset": offset}
        sheets = printed(folder, decks_game(decks), **options)
    width, height = paper
    # The long edge of an upright page is its side, and of a landscape page its top.
    sideways = (height >= width) == (backs == "duplex")
    for front, back in twins(sheets, decks):
        x, y = front.box.centre
        x, y = (width - x, y) if sideways else (x, height - y)
        assert (front.page % 2, back.page) == (1, front.page + 1)
        assert back.box.centre == approx((x + offset[0], y + offset[1]), abs=0.2)
    for slot in sheets.slots(face=None):
        box = slot.box
        assert min(box.x, box.y, width - box.right, height - box.bottom) >= 3.99
        assert [word.text[0] for word in sheets.words_in(slot)][:1] == [slot.face[0].upper()]


@settings(max_examples=30)
@given(DECKS, PAPER, st.sampled_from([0, 3]))
def test_folding_on_the_dashes_brings_every_back_behind_its_front(decks, paper, bleed):
    with tempfile.TemporaryDirectory() as folder:
        sheets = printed(folder, decks_game(decks), paper=paper, backs="fold", bleed=bleed)
        pairs = list(twins(sheets, decks))
        lines = {page: strokes(sheets, page) for page in {front.page for front, _ in pairs}}
    assert {page["side"] for page in sheets.pages} == {"front"}
    for front, back in pairs:
        ((left, top, right, _, _),) = [line for line in lines[front.page] if line[4]]
        x, y = front.box.centre
        folded = (2 * left - x, y) if math.isclose(left, right) else (x, 2 * top - y)
        assert back.page == front.page
        assert back.box.centre == approx(folded, abs=0.2)


def test_once_there_are_backs_every_sheet_starts_on_an_odd_page(tmp_path):
    sheets = printed(tmp_path, game(component("plain", 9), component("backed", 9, back=True)))
    assert [page["side"] for page in sheets.pages] == ["front", "back"] * 3
    assert (sheets.text(2), sheets.text(4)) == ("", "")
    assert (sheets.slot("plain").page, sheets.slot("backed").page) == (3, 5)


def test_without_backs_there_are_no_blank_pages(tmp_path):
    sheets = printed(tmp_path, game(component(count=10, back=True)), backs="none")
    assert sheets.page_count == 2
    assert "Bcards" not in sheets.text()


def test_a_back_has_no_marks_that_would_show_a_printers_drift(tmp_path):
    assert strokes(printed(tmp_path, game(component(back=True, size="poker"))), 2) == []


def test_the_offset_leaves_fronts_where_they_were(tmp_path):
    source = game(component(back=True))
    plain, moved = (
        printed(tmp_path / "a", source),
        printed(tmp_path / "b", source, back_offset="1,2"),
    )
    assert moved.image(1).tobytes() == plain.image(1).tobytes()


def test_the_legend_of_a_back_keeps_off_pieces_that_have_no_back(tmp_path):
    source = game(component("a", 1, back=True, size=50), component("b", 19, size=50))
    sheets = printed(tmp_path, source)
    top, legend = sheets.slot("a").box.y, sheets.word("Trial", 4).box
    assert legend.bottom < top


@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_a_stickers_back_is_another_sticker(tmp_path, backs):
    source = game(component(count=2, back=True, size=30, stock="label"))
    sheets = printed(tmp_path, source, backs=backs)
    assert sheets.page_count == 1
    assert [slot.face for slot in sheets.slots(face=None)] == ["front", "back"] * 2


def test_a_piece_too_large_to_fold_says_that_its_back_is_apart(tmp_path):
    source = game(component(count=1, back=True, size="180x200"))
    assert "Glue" in problems_of(tmp_path, source, backs="fold")["cannot-fold"][0].message
    assert "Bcards1" in printed(tmp_path, source, backs="fold").text(2)


@pytest.mark.parametrize(("size", "offset"), [("60x95", "0,5"), ("64x60", "-7,0")])
def test_shifted_backs_stay_within_the_printers_reach(tmp_path, size, offset):
    source = game(component(count=12, back=True, size=size))
    for box in (
        slot.box for slot in printed(tmp_path, source, back_offset=offset).slots(face="back")
    ):
        assert min(box.x, box.y, 210 - box.right, 297 - box.bottom) >= 3.99
