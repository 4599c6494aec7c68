"""Sheets are at exact size, with marks and a margin that says what they are."""

import pytest
from pytest import approx

from tests.support.print_games import PAPERS, component, edges, game, overlapping, painted, strokes
from tests.support.printed import printed, problems_of

both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])


@pytest.mark.parametrize(("paper", "size"), [*PAPERS.items(), ("5x7in", (127, 177.8))])
def test_a_card_is_printed_at_its_size_where_the_manifest_says(tmp_path, paper, size):
    sheets = printed(tmp_path, game(component(count=1)), paper=paper)
    left, top, right, bottom = painted(sheets, 1, (255, 0, 0))
    assert sheets.page_size() == approx(size, abs=0.01)
    # A corner cross lies on the trim, but the rest of each edge is the card's.
    assert (right - left, bottom - top) == approx((63.5, 88.9), abs=0.1)
    assert edges(sheets.slot().box) == approx((left, top, right, bottom), abs=0.1)


@both_papers
def test_nine_poker_cards_share_their_cuts_in_the_middle_of_a_sheet(tmp_path, paper):
    sheets = printed(tmp_path, game(component(count=10)), paper=paper)
    width, height = PAPERS[paper]
    left, top = (width - 190.5) / 2, (height - 266.7) / 2
    assert [len(page["slots"]) for page in sheets.pages] == [9, 1]
    for n, slot in enumerate(sheets.slots()):
        place = left + n % 3 * 63.5, top + n % 9 // 3 * 88.9
        assert (slot.box.x, slot.box.y) == approx(place, abs=0.011)
        assert sheets.text_in(slot) == f"Fcards{n + 1}"


def test_cards_are_turned_when_more_fit_that_way(tmp_path):
    sheets = printed(tmp_path, game(component(count=9, size="poker landscape")))
    assert [slot.rotate for slot in sheets.slots()] == [90] * 9
    assert sheets.page_count == 1


@both_papers
@pytest.mark.parametrize("bleed", [0, 3])
def test_each_cut_has_a_crop_mark_at_both_ends_outside_the_cards(tmp_path, paper, bleed):
    sheets = printed(tmp_path, game(component(count=6)), paper=paper, bleed=bleed)
    boxes, lines = [slot.box for slot in sheets.slots()], strokes(sheets, 1)
    for x in {edge for box in boxes for edge in (box.x, box.right)}:
        marks = [line for line in lines if (line[0], line[2]) == approx((x, x), abs=0.02)]
        assert any(mark[3] <= boxes[0].y - bleed for mark in marks)
        assert any(mark[1] >= boxes[-1].bottom + bleed for mark in marks)
    for y in {edge for box in boxes for edge in (box.y, box.bottom)}:
        marks = [line for line in lines if (line[1], line[3]) == approx((y, y), abs=0.02)]
        assert any(mark[2] <= boxes[0].x - bleed for mark in marks)
        assert any(mark[0] >= boxes[-1].right + bleed for mark in marks)


def test_a_white_card_has_an_outline_to_cut_along(tmp_path):
    sheets = printed(tmp_path, game(component(count=1, fill="white")))
    across_the_edge = sheets.image_of(sheets.slot(), 600, margin=1).crop((10, 900, 40, 901))
    assert across_the_edge.convert("L").getextrema()[0] < 180


@both_papers
def test_the_side_margin_names_the_game_version_build_and_page(tmp_path, paper):
    sheets = printed(tmp_path, game(component(count=18)), paper=paper)
    legend = f"Trial · version 0.3 · build {sheets.manifest['build']} · page 2"
    assert legend in sheets.text(2)
    word = sheets.word("Trial", 2).box
    assert word.x >= 4 and word.right < sheets.slot().box.x


@both_papers
def test_the_ruler_in_the_margin_is_50_mm_long(tmp_path, paper):
    sheets = printed(tmp_path, game(component()), paper=paper)
    (ruler,) = [line for line in strokes(sheets, 1) if line[3] - line[1] > 10]
    assert ruler[3] - ruler[1] == approx(50, abs=0.01)
    assert sheets.slots()[-1].box.right < ruler[0] <= PAPERS[paper][0] - 4
    assert "50 mm" in sheets.text(1)


@pytest.mark.parametrize("size", ["50", "200x280", "202x289", "190x287"])
def test_the_margin_never_runs_onto_a_piece(tmp_path, size):
    sheets = printed(tmp_path, game(component(count=20 if size == "50" else 1, size=size)))
    assert [len(sheets.words_in(slot)) for slot in sheets.slots()] == [1] * len(sheets.slots())
    assert overlapping(sheets.slots()) == []


def test_a_piece_that_cannot_fit_is_refused_with_the_way_out(tmp_path):
    (problem,) = problems_of(tmp_path, game(component(count=1, size="250x300")))["too-large"]
    assert (problem.level, problem.file) == ("error", "game.yaml")
    for words in ("250 × 300 mm", "202 × 289 mm", "--paper", "kind: board"):
        assert words in problem.message


def test_the_same_piece_fits_larger_paper(tmp_path):
    sheets = printed(tmp_path, game(component(count=1, size="250x300")), paper="a3")
    assert (sheets.slot().box.width, sheets.slot().box.height) == (250, 300)
