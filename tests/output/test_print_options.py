"""Print options stand under `print:` as well, and wrong ones are refused."""

import pytest
from pytest import approx

from tests.support.print_games import component, game
from tests.support.printed import printed, problems_of

DECK = game(component(count=1, back=True))


def test_options_under_print_apply_and_a_flag_wins(tmp_path):
    source = "print: {paper: Letter, backs: none, back-offset: [1, 2]}\n" + DECK
    sheets = printed(tmp_path, source, backs="duplex")
    assert sheets.page_size() == approx((215.9, 279.4), abs=0.01)
    assert sheets.slot(face="back").box.y - sheets.slot().box.y == approx(2, abs=0.011)


@pytest.mark.parametrize(
    ("option", "code", "advice"),
    [
        ("papr: a4", "unknown-key", "paper"),
        ("paper: leter", "bad-value", "letter"),
        ("paper: 8.5x11", "bad-value", "8.5x11in"),
        ("backs: dupelx", "bad-value", "duplex"),
        ("bleed: 3in", "bad-value", "3mm is usual"),
        ("bleed: -1", "bad-value", "3mm is usual"),
        ("back_offset: 2", "bad-value", "1.5,-0.5"),
        ("dpi: 0", "bad-value", "300 is usual"),
        ("format: [pdf, jpg]", "bad-value", "png"),
    ],
)
def test_a_wrong_option_names_its_line_and_the_way_out(tmp_path, option, code, advice):
    (problem,) = problems_of(tmp_path, f"print:\n  {option}\n{DECK}")[code]
    assert (problem.line, advice in problem.message) == (2, True)
