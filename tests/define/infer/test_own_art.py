"""Icons and art where projects keep them, and drawings that were made for a dark card."""

import pytest
from PIL import Image

import punchboard
from tests.support.decks import Deck, deck
from tests.support.printed import write_game

RED, SLATE = (200, 0, 0), (0x56, 0x61, 0x6C)
DISC = '<path d="M 4 5 a 1 1 0 1 0 2 0 a 1 1 0 1 0 -2 0 Z" {}/>'


def svg(*shapes):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{"".join(shapes)}</svg>'


def colours(cards, place=0):
    image = cards.image_of(cards.slots()[place], dpi=60).convert("RGB")
    return {colour for count, colour in image.getcolors(1 << 20) if count > 20}


def test_an_icon_is_the_designers_own_file_or_else_a_bundled_one(tmp_path):
    files = {"icons/blot.svg": svg(DISC.format('fill="#c80000"'))}
    cards = deck(tmp_path, "Name,Icon,Text\nA,blot,Go.\nB,owl,Go.\nC,none,Go.\n", files=files)
    assert not cards.problems
    assert [RED in colours(cards, place) for place in range(3)] == [True, False, False]


@pytest.mark.parametrize("cell", ["art/owl.png", "owl.png", ""])
@pytest.mark.parametrize("folder, found", [("data", True), ("birds", False)])
def test_art_is_found_beside_a_folder_of_data(tmp_path, cell, folder, found):
    sheet = f"Name,Image,Text\nOwl,{cell},Go.\n"
    write_game(
        tmp_path, None, {f"{folder}/c.csv": sheet, "art/owl.png": Image.new("RGB", (900, 700), RED)}
    )
    cards = Deck(punchboard.build(tmp_path / folder / "c.csv", out=tmp_path / "out"))
    assert (RED in colours(cards)) == found


@pytest.mark.parametrize(
    "heading, theme",
    [("Art", "classic"), ("Icon", "classic"), ("Art", "minimal"), ("Art", "full-art")],
)
def test_only_a_white_drawing_gets_a_dark_ground(tmp_path, heading, theme):
    bitmap = Image.new("RGBA", (900, 900))
    bitmap.paste("white", (300, 300, 600, 600))
    files = {
        "a.svg": svg("<style>.pale{fill:#FFF;}</style>", DISC.format('class="pale"')),
        "b.png": bitmap,
        "c.svg": svg(DISC.format('fill="white" stroke="black"')),
        "d.svg": svg('<rect width="10" height="10"/>', DISC.format('fill="white"')),
    }
    rows = "".join(f"Card {n},{name},Go.\n" for n, name in enumerate(files))
    cards = deck(tmp_path, f"Name,{heading},Text\n{rows}", files=files, theme=theme)
    assert [SLATE in colours(cards, place) for place in range(4)] == [True, True, False, False]


def test_where_few_cards_have_art_the_others_use_their_room(tmp_path):
    sheet = "Name,Art,Text\nA,a.png,Hoot\nB,,Flap twice.\nC,,Dig down.\n"
    some = deck(tmp_path / "a", sheet, files={"a.png": Image.new("RGB", (900, 700), RED)})
    none = deck(tmp_path / "b", sheet.replace("a.png", ""))
    assert some.pieces["cards/b"]["hash"] == none.pieces["cards/b"]["hash"]
