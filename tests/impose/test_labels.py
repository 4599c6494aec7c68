"""Stickers and tokens land on ready-cut labels."""

import pytest
from pytest import approx

from tests.support.print_games import PAPERS, component, game, strokes
from tests.support.printed import printed, problems_of

OWN = "{paper: a4, size: 40x30, grid: 4x8, start: [20, 21], pitch: 43x32}"


@pytest.mark.parametrize(
    ("labels", "paper", "size", "grid", "start", "pitch"),
    [
        ("OL2050", "letter", (12.7, 12.7), (13, 17), (6.35, 6.36), (15.88, 15.88)),
        ("ol3008", "letter", (19.05, 19.05), (10, 14), (12.7, 6.35), (19.05, 19.05)),
        ("OL1025", "letter", (25.4, 25.4), (7, 9), (9.52, 12.7), (28.57, 28.57)),
        ("Endisch 6502020x", "a4", (20, 20), (9, 14), (15, 8.5), (20, 20)),
        ("Rayfilm 2525K", "a4", (25, 25), (7, 10), (8.5, 10), (28, 28)),
        (OWN, "a4", (40, 30), (4, 8), (20, 21), (43, 32)),
    ],
)
def test_each_label_gets_one_piece(tmp_path, labels, paper, size, grid, start, pitch):
    each = grid[0] * grid[1]
    sheets = printed(tmp_path, game(component("t", each + 1, kind="token", labels=labels)))
    assert sheets.page_size() == approx(PAPERS[paper], abs=0.01)
    assert [len(page["slots"]) for page in sheets.pages] == [each, 1]
    words = {word.text: word.box.centre for word in sheets.words(1)}
    for n in range(each):
        row, column = divmod(n, grid[0])
        centre = start[0] + column * pitch[0] + size[0] / 2, start[1] + row * pitch[1] + size[1] / 2
        assert words[f"Ft{n + 1}"] == approx(centre, abs=0.3)


def test_a_smaller_piece_is_centred_on_its_label(tmp_path):
    box = printed(tmp_path, game(component(count=1, size=20, labels=OWN))).slot().box
    assert (box.x, box.y, box.width) == (30, 26, 20)


def test_components_follow_one_another_from_label_to_label(tmp_path):
    sheets = printed(tmp_path, game(component("a", 2, labels=OWN), component("b", 1, labels=OWN)))
    assert (sheets.slot("b").page, sheets.slot("b").box.x) == (2, 20 + 2 * 43)


def test_bleed_stops_halfway_to_the_next_label(tmp_path):
    sheets = printed(tmp_path, game(component(count=1, labels=OWN)), bleed=3)
    assert sheets.colour_at(sheets.slot(), 20, 30.7) == (255, 0, 0)
    assert sheets.colour_at(sheets.slot(), 20, 31.4) == (255, 255, 255)


def test_no_mark_is_printed_on_labels(tmp_path):
    sheets = printed(tmp_path, game(component(count=3, labels=OWN)))
    assert [line for line in strokes(sheets, 1) if line[2] > 20 and line[0] < 189] == []


def test_the_first_page_names_the_labels_and_their_paper(tmp_path):
    source = game(component(labels=OWN), component("t", 2, kind="token", labels="ol1025"))
    first = printed(tmp_path, source).text(1)
    assert "Page 2 40 × 30 mm labels (A4)" in first
    assert "Page 3 OL1025 labels (Letter)" in first


@pytest.mark.parametrize("keys", [{"size": 26}, {"size": 20, "shape": "square"}])
def test_a_piece_larger_than_its_label_is_refused(tmp_path, keys):
    source = game(component("t", 1, kind="token", labels="ol1025", **keys))
    assert "round labels of 25.4" in problems_of(tmp_path, source)["too-large"][0].message


def test_labels_out_of_a_printers_reach_stay_blank_with_a_warning(tmp_path):
    borderless = "{paper: a4, size: 70x37, grid: 3x8, start: [0, 0.5]}"
    sheets = printed(tmp_path, game(component(count=7, labels=borderless)))
    assert [len(page["slots"]) for page in sheets.pages] == [6, 1]
    assert "18 of a sheet's 24" in sheets.problems["label-edge"][0].message


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        ("ol2005", "OL2050"),
        (OWN.replace("4x8", "5x8"), "run off"),
        (OWN.replace("43x32", "3x2"), "overlap"),
        (OWN.replace("[20, 21]", "[20]"), "left and top"),
    ],
)
def test_a_wrong_label_sheet_is_refused_at_its_line(tmp_path, labels, words):
    (problem,) = problems_of(tmp_path, game(component(labels=labels)))["bad-value"]
    assert (problem.line, words in problem.message) == (6, True)
