"""The calibration sheet gives the offset that puts a drifting printer right."""

import math

import pytest
from pytest import approx

from tests.support.print_games import PAPERS, strokes
from tests.support.printed import Pdf, run


def sheet(folder, *flags):
    assert run("calibrate", "-o", folder / "sheet.pdf", *flags).exit_code == 0
    return Pdf(folder / "sheet.pdf")


def reading(pdf, sideways, drift):
    """What a person reads against the light, when the printer puts the back off by `drift`."""
    width, height = pdf.page_size()
    long = [
        line for line in strokes(pdf, 1) if 80 < line[3] - line[1] < 90 or line[2] - line[0] > 160
    ]
    xs = [width - line[0] if sideways else line[0] for line in long if line[3] - line[1] > 1]
    (y,) = [line[1] if sideways else height - line[1] for line in long if line[2] - line[0] > 1]
    rungs = [line for line in strokes(pdf, 2) if not line[4]]
    (across,) = [r for r in rungs if r[3] - r[1] > 1 and abs(r[0] + drift[0] - min(xs)) < 0.2]
    (down,) = [r for r in rungs if r[2] - r[0] > 1 and abs(r[1] + drift[1] - y) < 0.2]
    numbers = [word for word in pdf.words(2) if word.size == approx(8, abs=0.1)]
    places = (min(xs) + 13, (across[1] + across[3]) / 2), ((down[0] + down[2]) / 2, y + 13)
    return tuple(
        float(min(numbers, key=lambda word: math.dist(word.box.centre, place)).text)
        for place in places
    )


@pytest.mark.parametrize("paper", ["a4", "letter", "a4 landscape"])
@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
@pytest.mark.parametrize("drift", [(0, 0), (1.5, -2), (-3, 0.5)])
def test_the_ladders_read_the_offset_that_undoes_a_drift(tmp_path, paper, backs, drift):
    pdf = sheet(tmp_path, "--paper", paper, "--backs", backs)
    sideways = (backs == "duplex") != ("landscape" in paper)
    assert reading(pdf, sideways, drift) == (-drift[0], -drift[1])


def test_with_the_right_offset_the_ladders_read_zero(tmp_path):
    assert reading(sheet(tmp_path, "--back-offset", "-1.5,2"), True, (1.5, -2)) == (0, 0)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rulers_are_true(tmp_path, paper):
    pdf = sheet(tmp_path, "--paper", paper)
    lengths = {round(max(line[2] - line[0], line[3] - line[1]), 1) for line in strokes(pdf, 1)}
    assert (pdf.page_count, pdf.page_size()) == (2, approx(PAPERS[paper], abs=0.01))
    assert lengths >= {100, 150, 152.4}


def test_paper_too_small_for_it_is_refused_since_nothing_may_be_scaled(tmp_path):
    result = run("calibrate", "-o", tmp_path / "sheet.pdf", "--paper", "100x150")
    assert (result.exit_code, "--paper a4" in result.stderr) == (1, True)
    assert not (tmp_path / "sheet.pdf").exists()
