"""Pictures for print shops: their sizes, their bleed and their names."""

import pytest
from PIL import Image

from tests.support.printed import run, write_game
from tests.support.skirmish import skirmish, snapshot

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
BACK = "    back: [{shape: rect, fill: '#0000ff'}]"
MARKED = """
components:
  cards:
    kind: %s
    size: %s
    data: [{name: A}]
    front: &face
      - {shape: rect, fill: "#ff0000"}
      - {shape: rect, fill: "#000000", box: [0.2in, 0.2in, 0.2in, 0.2in]}
    back: *face
"""


def exported(game, shop, *flags):
    result = run("export", game, "--to", shop, "-o", game / "out", *flags)
    assert result.exit_code == 0, result.stderr
    files = sorted((game / "out").rglob("*.png"))
    return result, {f.relative_to(game / "out").as_posix(): Image.open(f).copy() for f in files}


def black_box(picture):
    return picture.getchannel("R").point(lambda red: 255 * (red < 100)).getbbox()


@pytest.mark.parametrize(
    ("shop", "kind", "size", "pixels"),
    [
        ("gamecrafter", "card", "poker", (825, 1125)),
        ("gamecrafter", "card", "63x88", (825, 1125)),
        ("gamecrafter", "card", "tarot", (900, 1500)),
        ("gamecrafter", "card", "mini", (600, 825)),
        ("gamecrafter", "token", "1in", (375, 375)),
        ("gamecrafter", "tile", "44\n    shape: hex", (675, 600)),
        ("mpc", "card", "poker", (822, 1122)),
        ("mpc", "card", "tarot", (897, 1497)),
        ("mpc", "card", "poker landscape", (822, 1122)),
    ],
)
def test_each_face_has_the_shops_pixels(tmp_path, shop, kind, size, pixels):
    result, pictures = exported(write_game(tmp_path, MARKED % (kind, size)), shop)
    assert [(one.size, one.mode) for one in pictures.values()] == [(pixels, "RGB")] * 2
    assert "no-product" not in result.stderr


@pytest.mark.parametrize(("shop", "margin"), [("gamecrafter", 37.5), ("mpc", 36)])
def test_the_background_bleeds_to_the_edge_and_nothing_is_scaled(tmp_path, shop, margin):
    for picture in exported(write_game(tmp_path, MARKED % ("card", "poker")), shop)[1].values():
        corners = [(x, y) for x in (0, picture.width - 1) for y in (0, picture.height - 1)]
        assert [picture.getpixel(corner) for corner in corners] == [RED] * 4
        expected = (margin + 60,) * 2 + (margin + 120,) * 2
        assert black_box(picture) == pytest.approx(expected, abs=1)


def test_a_landscape_cards_two_faces_have_their_tops_on_the_same_edge(tmp_path):
    pictures = exported(write_game(tmp_path, MARKED % ("card", "poker landscape")), "mpc")[1]
    # Turned like a book's page, the front's right edge is the back's left.
    assert black_box(pictures["cards/fronts/001-a.png"])[0] == pytest.approx(822 - 156, abs=1)
    assert black_box(pictures["cards/back.png"])[0] == pytest.approx(96, abs=1)


def test_gamecrafter_names_carry_the_quantities(tmp_path):
    pictures = exported(skirmish(tmp_path, more=BACK), "gamecrafter")[1]
    names = ["archer[face,3]", "back", "knight[face,2]", "wizard[face,1]"]
    assert list(pictures) == [f"units/{name}.png" for name in names]
    assert pictures["units/back.png"].getpixel((0, 0)) == BLUE


def test_mpc_gets_a_picture_for_each_slot_and_backs_in_step(tmp_path):
    game = """
    templates: {red: [{shape: rect, fill: "#ff0000"}], blue: [{shape: rect, fill: "#0000ff"}]}
    components:
      cards:
        data: [{name: Z, side: red, qty: 2}, {name: Y, side: "", qty: 1}, {name: X, side: blue}]
        front: [{text: $name}]
        back: $side
    """
    pictures = exported(write_game(tmp_path, game), "mpc")[1]
    fronts = [name.removeprefix("cards/fronts/") for name in pictures if "fronts" in name]
    assert fronts == ["001-z.png", "002-z.png", "003-y.png", "004-x.png"]
    backs = [one.getpixel((400, 500)) for name, one in pictures.items() if "backs" in name]
    assert backs == [RED, RED, (255, 255, 255), BLUE]


def test_a_size_that_the_shop_lacks_is_kept_with_a_warning(tmp_path):
    game = write_game(tmp_path, MARKED % ("card", "2.4x3.6in"))
    assert run("export", game, "--to", "mpc", "--strict", cwd=tmp_path).exit_code == 1
    result, pictures = exported(game, "mpc")
    assert "size: 63.5x88.9" in result.stderr and "[no-product]" in result.stderr
    assert pictures["cards/back.png"].size == (720 + 72, 1080 + 72)


def test_what_a_shop_cannot_make_is_named(tmp_path):
    dice = "  dice: {kind: dice, data: [{faces: 1..6}], front: [{text: $face}]}"
    game = skirmish(tmp_path, more=dice)
    assert "Left out, to print at home: dice." in exported(game, "mpc")[0].stdout
    nothing = run("export", game, "--to", "mpc", "--only", "dice", cwd=tmp_path)
    assert nothing.exit_code == 1 and "nothing to export" in nothing.stderr


def test_a_card_that_is_gone_is_not_sent_to_the_shop(tmp_path):
    exported(skirmish(tmp_path), "gamecrafter")
    pictures = exported(skirmish(tmp_path, ["Archer,2,1"]), "gamecrafter")[1]
    assert list(pictures) == ["units/archer[face,1].png"]


def test_an_export_and_a_build_share_a_folder_in_peace(tmp_path):
    game = skirmish(tmp_path, ["Archer,2,1"], more="      - {icon: broadsword, box: [5, 40, 9, 9]}")
    run("build", game, "-o", game / "out")
    exported(game, "gamecrafter")
    both = snapshot(game / "out")
    assert "skirmish.pdf" in both and b"game-icons.net" in both["CREDITS.txt"]
    assert run("build", game, "-o", game / "out").exit_code == 0
    assert snapshot(game / "out") == both


@pytest.mark.parametrize(
    ("shop", "keys", "product", "pixels"),
    [
        ("gamecrafter", "kind: tile, size: 2in", "Small Square Tile", (675, 675)),
        ("gamecrafter", "kind: tile, size: 2.5in", "Medium Square Tile", (825, 825)),
        ("gamecrafter", "size: square", "Small Square Deck", (825, 825)),
        ("gamecrafter", "kind: mat, size: 8in", "Square Mat", (2475, 2475)),
        ("gamecrafter", "size: american", "US Game Deck", (750, 1125)),
        ("gamecrafter", "size: 70", "Euro Square Deck", (900, 900)),
        ("mpc", "size: 63x88", "63 x 88 mm game cards", (816, 1110)),
        ("mpc", "size: american", "US game cards", (732, 1101)),
        ("mpc", "size: mini-american", "mini American cards", (555, 816)),
        ("mpc", "size: square", "2.5 in square cards", (822, 822)),
    ],
)
def test_a_piece_is_named_as_the_shop_names_it(tmp_path, shop, keys, product, pixels):
    write_game(tmp_path, f"components: {{things: {{{keys}, front: [{{shape: rect}}]}}}}")
    result = run("export", tmp_path, "--to", shop, "-o", tmp_path / "out", "--strict")
    assert product in result.stdout
    with Image.open(next((tmp_path / "out").rglob("*.png"))) as image:
        assert image.size == pixels
