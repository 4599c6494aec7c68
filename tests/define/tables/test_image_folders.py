"""Folders of finished images with a back for each card, or with bleed on only some."""

import pytest
from PIL import ImageOps

from tests.define.infer.test_pictures import BLUE, GREEN, RED, WHITE, face, folder_deck
from tests.define.tables.test_any_input import INPUTS
from tests.support.printed import built, run


def sides(cards):
    """Each card's name, and the colours of its front and its back."""
    return {
        name.partition("/")[2]: tuple(
            cards.colour_at(slot, 30, 40) for slot in cards.slots(name, face=None)
        )
        for name in cards.pieces
    }


@pytest.mark.parametrize(
    ("front", "back"),
    [
        ("wolf.png", "wolf-back.png"),
        ("Wolf.png", "wolf_Back.bmp"),
        ("wolf front.png", "wolf (back).png"),
        ("wolf[face].png", "wolf[back].png"),
        ("front_wolf.png", "back_wolf.png"),
        ("wolf.png", "backs/wolf.png"),
    ],
)
def test_a_card_has_its_own_back_and_the_others_the_common_one(tmp_path, front, back):
    files = {
        front: face(RED),
        back: face(GREEN),
        "monk.png": face(RED),
        "card-back.png": face(BLUE),
    }
    cards = folder_deck(tmp_path, files)
    assert (sides(cards), cards.problems) == ({"wolf": (RED, GREEN), "monk": (RED, BLUE)}, {})


def test_fronts_and_backs_may_lie_in_two_folders_also_in_a_new_game(tmp_path):
    files = {"Fronts/a.png": face(RED), "Fronts/b.png": face(RED), "Backs/b.png": face(GREEN)}
    cards = folder_deck(tmp_path, files)
    assert sides(cards)["b"] == (RED, GREEN) and set(sides(cards)["a"]) <= {RED, WHITE}
    assert "No back was found for a.png" in cards.said and not cards.problems
    assert run("new", tmp_path / "game", "--from", tmp_path / "deck").exit_code == 0
    assert sides(built(tmp_path / "game", tmp_path / "again")) == sides(cards)


def test_a_name_that_only_ends_in_back_is_a_card(tmp_path):
    cards = folder_deck(tmp_path, {"Fight back.png": face(RED), "Setback.png": face(BLUE)})
    assert (sides(cards), cards.problems) == ({"fight-back": (RED,), "setback": (BLUE,)}, {})


def test_a_back_with_no_front_is_warned_of(tmp_path):
    files = dict.fromkeys(["a.png", "a-back.png", "wlof-back.png"], face(RED))
    assert "wlof-back.png" in folder_deck(tmp_path, files).problems["doubtful-row"][0].message


def test_a_picture_with_bleed_among_others_is_trimmed_to_look_like_them(tmp_path):
    cards = built(INPUTS / "mixed-bleed", tmp_path)
    for spot in ((0.7, 0.7), (2, 44), (4.5, 44), (31, 87)):
        plain, _, trimmed = (cards.colour_at(slot, *spot) for slot in cards.slots())
        assert trimmed == plain


@pytest.mark.parametrize(("plain", "with_bleed"), [(12, 11), (1, 2)])
def test_any_mixture_of_bleeds_is_trimmed(tmp_path, plain, with_bleed):
    wide = ImageOps.expand(face(RED, (100, 140)), 5, BLUE)
    files = {f"{'long name ' * 9}{n}.png": face(RED, (100, 140)) for n in range(plain)}
    files |= {f"{'long name ' * 9}b{n}.png": wide for n in range(with_bleed)}
    cards = folder_deck(tmp_path, {**files, "z.png": ImageOps.expand(face(RED), 35, BLUE)})
    assert {cards.colour_at(slot, 1.5, 44) for slot in cards.slots()} == {RED}
