"""The overview is one picture of the whole game."""

from PIL import Image
from pytest import approx

from tests.support.print_games import component, game
from tests.support.printed import printed


def areas(folder, *components):
    """How many pixels each colour takes, and the picture's size."""
    printed(folder, game(*components), format="overview")
    with Image.open(folder / "out" / "overview.png") as picture:
        return {colour: n for n, colour in picture.convert("RGB").getcolors(1 << 24)}, picture.size


def test_every_piece_is_there_at_its_size_beside_the_others(tmp_path):
    cards = component("a", 12, back=True)
    found, _ = areas(tmp_path, cards, component("b", 5, fill="blue", kind="tile", size=50))
    assert found[255, 0, 0] / found[0, 0, 255] == approx(12 * 63.5 * 88.9 / (5 * 2500), rel=0.03)
    assert found[0, 255, 0] > 0


def test_a_large_game_still_makes_a_picture_that_suits_a_screen(tmp_path):
    _, (width, height) = areas(tmp_path, component("a", 300), component("b", 1, size="900x600"))
    assert max(width, height) <= 3000
    assert 1 < width / height < 2.2
