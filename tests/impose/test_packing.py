"""Tiles share their cuts, and small components share sheets."""

import math
import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.support.print_games import PAPERS, component, game, overlapping
from tests.support.printed import printed


def sheets_used(sheets):
    return len({slot.page for slot in sheets.slots()})


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_twenty_square_tiles_of_50_mm_fill_a_sheet_edge_to_edge(tmp_path, paper):
    sheets = printed(tmp_path, game(component(count=73, kind="tile", size=50)), paper=paper)
    assert [len(page["slots"]) for page in sheets.pages] == [20, 20, 20, 13]
    first, second, _, _, fifth = (slot.box for slot in sheets.slots()[:5])
    assert (second.x, fifth.y) == approx((first.right, first.bottom), abs=0.011)


def test_margins_are_not_narrowed_when_that_saves_no_sheet(tmp_path):
    sheets = printed(tmp_path, game(component(count=15, kind="tile", size=50)))
    assert min(slot.box.x for slot in sheets.slots()) == 30


@pytest.mark.parametrize("size", ["40", "40 landscape"])
def test_hexes_lie_in_a_honeycomb(tmp_path, size):
    sheets = printed(tmp_path, game(component(count=24, kind="tile", shape="hex", size=size)))
    centres = [slot.box.centre for slot in sheets.slots()]
    # Two hexes share an edge when their centres are one width across the flats apart.
    distances = [sorted(math.dist(one, other) for other in centres)[1:7] for one in centres]
    assert sheets.page_count == 1
    assert [near[0] for near in distances] == approx([40] * 24, abs=0.02)
    assert any(near == approx([40] * 6, abs=0.02) for near in distances)


def test_hexes_move_apart_by_two_bleeds(tmp_path):
    source = game(component(count=6, kind="tile", shape="hex", size=40))
    centres = [slot.box.centre for slot in printed(tmp_path, source, bleed=2).slots()]
    assert min(math.dist(centres[0], other) for other in centres[1:]) == approx(44, abs=0.02)


def test_small_components_of_one_stock_share_a_sheet_under_their_names(tmp_path):
    coins, gems = component("coins", 12, kind="token"), component("gems", 8, kind="token", size=15)
    sheets = printed(tmp_path, game(component(count=3), coins, gems))
    assert {slot.page for slot in sheets.slots()} == {2}
    assert sheets.word("coins", 2).box.bottom < sheets.slot("coins").box.y


def test_different_stocks_never_share(tmp_path):
    coins, dots = component("coins", 2, kind="token"), component("dots", 2, size=15, stock="label")
    sheets = printed(tmp_path, game(coins, dots))
    assert [page["stock"] for page in sheets.pages] == ["paper", "card", "label"]


def test_decks_of_one_size_run_on_when_that_saves_a_sheet(tmp_path):
    assert sheets_used(printed(tmp_path, game(component("a", 4), component("b", 14)))) == 2


def test_decks_keep_their_own_sheets_when_mixing_saves_nothing(tmp_path):
    sheets = printed(tmp_path, game(component("a", 8), component("b", 8)))
    assert [{slot.page for slot in sheets.slots(name)} for name in "ab"] == [{2}, {3}]


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(st.integers(20, 190), st.integers(12, 250), st.integers(1, 14), st.booleans()),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from(list(PAPERS)),
    st.sampled_from([0, 2]),
)
def test_every_piece_is_printed_once_whole_and_clear_of_the_rest(sizes, paper, bleed):
    parts = [
        component(name, count, back, size=f"{width}x{height}")
        for name, (width, height, count, back) in zip("abcde", sizes, strict=False)
    ]
    with tempfile.TemporaryDirectory() as folder:
        sheets = printed(folder, game(*parts), paper=paper, bleed=bleed)
    right, bottom = PAPERS[paper]
    assert overlapping(sheets.slots(face=None)) == []
    for name, (width, height, count, _) in zip("abcde", sizes, strict=False):
        slots = sheets.slots(name)
        assert len(slots) == count
        for n, slot in enumerate(slots, 1):
            assert f"F{name}{n}" in sheets.text_in(slot).split()
        for box in (slot.box for slot in slots):
            assert sorted((box.width, box.height)) == approx(sorted((width, height)), abs=0.011)
            assert min(box.x, box.y, right - box.right, bottom - box.bottom) >= 3.99


def test_small_pieces_go_beside_large_ones_that_fill_their_only_sheet(tmp_path):
    large, small = component("large", 2, size="140x130"), component("small", 4, size=30)
    assert {slot.page for slot in printed(tmp_path, game(large, small)).slots()} == {2}


def test_small_pieces_that_come_first_still_share_the_sheets_of_large_ones(tmp_path):
    small = [component(name, 1, size=size) for name, size in (("a", "190x100"), ("b", "189x100"))]
    large = [component(name, 1, size=size) for name, size in (("c", "190x170"), ("d", "189x170"))]
    sheets = printed(tmp_path, game(*small, *large))
    assert len({slot.page for slot in sheets.slots()}) == 2
