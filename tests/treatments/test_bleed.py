"""Bleed carries a face past its trim, and changes nothing inside."""

import pytest
from PIL import Image, ImageChops
from pytest import approx

from tests.support.print_games import component, game, painted
from tests.support.printed import printed

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def card(folder, *elements, files=None, shape="rect", bleed=3):
    front = "".join(f"      - {element}\n" for element in elements)
    source = game(f"  cards:\n    size: 60x80\n    shape: {shape}\n    front:\n{front}")
    sheets = printed(folder, source, files, bleed=bleed)
    return lambda x, y: approx(sheets.colour_at(sheets.slot(), x, y), abs=12), sheets


def framed(size, frame):
    """Red, in a blue frame that many pixels wide."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (frame, frame, size[0] - frame, size[1] - frame))
    return picture


def test_the_ground_grows_by_the_bleed_and_the_trim_keeps_its_size(tmp_path):
    sheets = printed(tmp_path, game(component(count=1)), bleed="3mm")
    left, top, right, bottom = painted(sheets, 1, RED)
    assert (right - left, bottom - top) == approx((69.5, 94.9), abs=0.1)
    assert (sheets.slot().box.width, sheets.slot().box.x) == approx((63.5, left + 3), abs=0.1)


def test_neighbours_lie_two_bleeds_apart(tmp_path):
    first, second = printed(tmp_path, game(component(count=2)), bleed=3).slots()
    assert second.box.x - first.box.right == approx(6, abs=0.011)


def test_a_band_bleeds_only_where_it_touches_the_trim(tmp_path):
    at, _ = card(tmp_path, "{shape: rect, box: [0, 0, 60, 20], fill: red}")
    assert [at(-2.5, 10), at(62.5, 19), at(30, -2.5), at(-2.5, -2.5)] == [RED] * 4
    assert [at(-2.5, 21), at(30, 21)] == [WHITE] * 2


def test_two_areas_that_meet_in_a_corner_share_the_corner_of_the_bleed(tmp_path):
    upper = "{shape: polygon, points: [[0, 0], [60, 0], [60, 80]], fill: red}"
    lower = "{shape: polygon, points: [[0, 0], [60, 80], [0, 80]], fill: blue}"
    at, _ = card(tmp_path, upper, lower)
    assert [at(-1, -2.4), at(62.4, 81), at(-2.4, -1), at(61, 82.4)] == [RED, RED, BLUE, BLUE]


def test_a_shape_near_the_trim_does_not_bleed(tmp_path):
    at, _ = card(tmp_path, "{shape: rect, box: [1, 1, 58, 78], fill: red}")
    assert [at(-1, 40), at(0.5, 40), at(2, 40)] == [WHITE, WHITE, RED]


def test_a_border_on_the_trim_fills_the_bleed(tmp_path):
    at, _ = card(tmp_path, "{shape: rect, fill: white, stroke: blue, stroke_width: 3}")
    assert [at(-2.6, 40), at(30, 82.6), at(10, 40)] == [BLUE, BLUE, WHITE]


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_a_shaped_piece_bleeds_all_round(tmp_path, shape):
    at, _ = card(tmp_path, "{shape: rect, fill: red}", shape=shape)
    assert [at(-2.5, 40), at(62.5, 40), at(30, -2), at(0, 0)] == [RED, RED, RED, WHITE]


def test_art_at_the_trim_is_carried_on_without_being_enlarged(tmp_path):
    files = {"art.png": framed((600, 800), 100)}
    at, _ = card(tmp_path, "{image: art.png, fit: cover}", files=files)
    assert [at(-2.5, 40), at(62.5, 82.5), at(9.6, 40), at(10.4, 40)] == [BLUE, BLUE, BLUE, RED]


@pytest.mark.parametrize("bleed", [0, 3, 5])
def test_art_with_a_bleed_of_its_own_keeps_that_outside_the_trim(tmp_path, bleed):
    files = {"art.png": framed((660, 860), 30)}
    at, _ = card(tmp_path, "{image: art.png, bleed: 3mm}", files=files, bleed=bleed)
    assert [at(0.5, 40), at(59.5, 40), at(30, 79.5)] == [RED] * 3
    assert [at(-0.6, 40), at(-max(bleed - 0.5, 2), 40)] == [BLUE if bleed else WHITE] * 2


def test_nothing_inside_the_trim_changes(tmp_path):
    elements = (
        "{shape: rect, fill: [navy, orange]}",
        "{image: art.png, box: [0, 20, 60, 30], fit: cover}",
        "{shape: ellipse, box: [40, 60, 20, 20], fill: red}",
        "{shape: polygon, sides: 3, box: [0, 60, 20, 20], fill: green}",
    )
    pictures = []
    for bleed in (0, 3):
        files = {"art.png": framed((600, 800), 100)}
        _, sheets = card(tmp_path / str(bleed), *elements, files=files, bleed=bleed)
        pictures.append(sheets.image_of(sheets.slot(), 254, margin=-0.4).reduce(8))
    assert ImageChops.difference(*pictures).convert("L").getextrema()[1] < 40


@pytest.mark.parametrize("size", [(600, 800), (602, 800), (620, 800), (700, 800), (600, 803)])
def test_art_of_any_proportions_leaves_no_white_in_the_bleed(tmp_path, size):
    at, _ = card(tmp_path, "image: a.png", files={"a.png": Image.new("RGB", size, RED)})
    # Round each corner, clear of its crop marks.
    steps = [(-2.5, -1), (-1, -2.5), (-2.5, 1), (1, -2.5)]
    across, down = ((0, 1), (60, -1)), ((0, 1), (80, -1))
    spots = [(x + i * dx, y + j * dy) for x, i in across for y, j in down for dx, dy in steps]
    assert [at(*spot) for spot in spots] == [RED] * 16


def test_a_road_that_ends_at_the_trim_runs_straight_on(tmp_path):
    at, _ = card(
        tmp_path, "{shape: line, points: [[0, 40], [30, 40]], stroke: red, stroke_width: 4}"
    )
    assert [at(-2.5, 40), at(-2.5, 44), at(33, 40)] == [RED, WHITE, WHITE]
