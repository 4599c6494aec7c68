"""A component's `corner`: its cut is rounded, and it is still printed and bled like a rectangle."""

import re

import pytest
from PIL import Image

from tests.support.cards import faults, game_with
from tests.support.printed import printed, run, write_game

RED, WHITE = (255, 0, 0), (255, 255, 255)
FRONT = "- {shape: rect, fill: red}"
NINE = [{"name": f"Card {number}"} for number in range(9)]


def test_pictures_are_clear_outside_the_corners(tmp_path):
    sheets = printed(tmp_path, game_with(FRONT, keys="corner: 5"), format="png,svg", dpi=254)
    (png,), (svg,) = (list(sheets.folder.rglob(f"*.{kind}")) for kind in ("png", "svg"))
    picture = Image.open(png).convert("RGBA")
    # Along the diagonal, the arc is 5 × (1 - cos 45°) = 1.46 mm from each edge.
    assert [picture.getpixel(at)[3] for at in ((12, 12), (17, 17), (622, 876))] == [0, 255, 0]
    assert re.search(r'<clipPath[^>]*><path d="M 5 0 L 58.5 0 C', svg.read_text(encoding="utf-8"))


def test_rounded_cards_lie_where_square_ones_do(tmp_path):
    square = printed(tmp_path / "a", game_with(FRONT, NINE))
    rounded = printed(tmp_path / "b", game_with(FRONT, NINE, keys="corner: 5"))
    assert rounded.slots() == square.slots()
    assert rounded.colour_at(rounded.slot(), 0.8, 0.8) == WHITE
    assert rounded.pieces["cards/card-0"]["hash"] != square.pieces["cards/card-0"]["hash"]


@pytest.mark.parametrize("front", [FRONT, "- {shape: trim, stroke: red, stroke_width: 4}"])
def test_the_bleed_fills_the_corners(tmp_path, front):
    sheets = printed(tmp_path, game_with(front, keys="corner: 5"), bleed=3)
    points = (0.8, 0.8), (-2.4, -2.4), (-2.4, 40)
    assert [sheets.colour_at(sheets.slot(), *at) for at in points] == [RED] * 3


def test_a_cutting_machine_rounds_each_corner(tmp_path):
    sheets = printed(tmp_path, game_with(FRONT, NINE[:2], keys="corner: 3"), format="pdf,cut")
    (cuts,) = sheets.folder.rglob("*.svg")
    assert cuts.read_text(encoding="utf-8").count(" C ") == 8


def test_a_shop_gets_ink_to_the_corners(tmp_path):
    write_game(tmp_path, game_with(FRONT, keys="corner: 5"))
    assert run("export", ".", "--to", "gamecrafter", "-o", "out", cwd=tmp_path).exit_code == 0
    fronts = [Image.open(file).convert("RGB") for file in (tmp_path / "out").rglob("*.png")]
    assert any(one.getcolors() == [(825 * 1125, RED)] for one in fronts)


def test_rounding_the_corners_is_given_as_the_reason_for_a_reprint(tmp_path):
    code = printed(tmp_path, game_with(FRONT)).manifest["build"]
    write_game(tmp_path, game_with(FRONT, keys="corner: 3"))
    assert "shape changed" in run("build", ".", "-o", "out", "--since", code, cwd=tmp_path).output


def test_a_hexagon_loses_its_points(tmp_path):
    game = game_with(FRONT, keys="kind: tile\nshape: hex\nsize: 40\ncorner: 10")
    (png,) = printed(tmp_path, game, format="png", dpi=254).folder.rglob("*.png")
    # The point is cut back by 10 × (1 / cos 30° - 1) = 1.55 mm.
    assert [Image.open(png).getpixel((200, y))[3] for y in (13, 18)] == [0, 255]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("corner: 40", "from 0 to 31.75 mm"),
        ("corner: soft", "not a length"),
        ("kind: token\ncorner: 2", "shape: square"),
        ("kind: standee\ncorner: 2", "takes no corner"),
    ],
)
def test_a_corner_that_cannot_be_cut_is_refused(tmp_path, keys, said):
    ((problem,),) = faults(tmp_path, FRONT, keys=keys).values()
    assert said in problem.message
