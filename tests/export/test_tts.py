"""A Tabletop Simulator export, read as the table reads it."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from tests.support.printed import Pdf, run, write_game
from tests.support.skirmish import skirmish

COLOURED = """
name: Hues
components:
  cards:
    data: cards.csv
    front: [{shape: rect, fill: $front}]
    back: [{shape: rect, fill: $back}]
"""
RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(game, *flags):
    result = run("export", game, "--to", "tts", "-o", game / "my table", *flags)
    assert result.exit_code == 0, result.stderr
    [file] = (game / "my table").glob("[!.]*.json")
    return json.loads(file.read_bytes())["ObjectStates"]


def local(url):
    """The table takes what follows `file://` as a path, and decodes nothing."""
    return Path(re.sub(r"^file://(/(?=\w:))?", "", url))


def picture(url):
    with Image.open(local(url)) as image:
        return image.copy()


def middle(image, column=0, row=0, columns=1, rows=1):
    x, y = (column + 0.5) * image.width / columns, (row + 0.5) * image.height / rows
    return image.getpixel((int(x), int(y)))[:3]


def colours_of(card, pictures):
    """The hundreds of a card's id name its sheet, and the rest its place there."""
    number, place = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    row, column = divmod(place, sheet["NumWidth"])
    cell = (column, row, sheet["NumWidth"], sheet["NumHeight"])
    back = middle(pictures[sheet["BackURL"]], *cell * sheet["UniqueBack"])
    return middle(pictures[sheet["FaceURL"]], *cell), back


def pictures_of(deck):
    urls = (sheet[side] for sheet in deck["CustomDeck"].values() for side in ("FaceURL", "BackURL"))
    return {url: picture(url) for url in urls}


def hues(folder, count, back):
    rows = [f"C{n},#{n:02x}0000,{back(n)},{1 + n % 2}" for n in range(count)]
    return write_game(folder, COLOURED, {"cards.csv": "\n".join(["name,front,back,qty", *rows])})


def one_of(folder, component):
    faces = "front: [{shape: rect, fill: '#ff0000'}], back: [{shape: rect, fill: '#0000ff'}]"
    return saved(write_game(folder, f"components: {{things: {{{component}, {faces}}}}}"))


def everything(things):
    for thing in things:
        yield thing
        yield from everything(thing.get("ContainedObjects", []))


def test_each_card_of_a_large_deck_shows_its_own_face_and_back(tmp_path):
    [deck] = saved(hues(tmp_path, 74, lambda n: f"#0000{n:02x}"))
    cards, pictures = deck["ContainedObjects"], pictures_of(deck)
    assert Counter((card["Nickname"], *colours_of(card, pictures)) for card in cards) == {
        (f"C{n}", (n, 0, 0), (0, 0, n)): 1 + n % 2 for n in range(74)
    }
    assert deck["DeckIDs"] == [card["CardID"] for card in cards]
    grids = [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in deck["CustomDeck"].values()]
    assert grids == [(10, 7), (2, 2)]
    assert all(max(one.size) <= 4096 and one.mode == "RGB" for one in pictures.values())
    assert all(sheet["BackIsHidden"] for sheet in deck["CustomDeck"].values())
    assert len({thing["GUID"] for thing in everything([deck])}) == 1 + 111


def test_a_common_back_is_one_picture(tmp_path):
    [deck] = saved(hues(tmp_path, 3, lambda n: "#0000ff"))
    [sheet] = deck["CustomDeck"].values()
    back = picture(sheet["BackURL"])
    assert (sheet["UniqueBack"], back.size, middle(back)) == (False, (750, 1050), BLUE)


def test_a_deck_without_a_back_gets_one_that_gives_nothing_away(tmp_path):
    [deck] = saved(skirmish(tmp_path, more="colours: {accent: '#0000ff'}"))
    [sheet] = deck["CustomDeck"].values()
    assert (sheet["UniqueBack"], picture(sheet["BackURL"]).getpixel((20, 20))) == (False, BLUE)


def test_one_card_is_a_card_and_not_a_deck(tmp_path):
    [card] = one_of(tmp_path, "kind: card")
    assert (card["Name"], colours_of(card, pictures_of(card))) == ("Card", (RED, BLUE))


def test_two_decks_share_no_sheet_number_and_do_not_overlap(tmp_path):
    more = "  events: {data: [{name: A}, {name: B}], front: [{text: $name}]}"
    units, events = saved(skirmish(tmp_path, more=more))
    assert not units["CustomDeck"].keys() & events["CustomDeck"].keys()
    assert abs(units["Transform"]["posX"] - events["Transform"]["posX"]) > 2.5


@pytest.mark.parametrize(
    ("component", "shape"),
    [("kind: tile", 0), ("kind: tile, shape: hex", 1), ("kind: token", 2), ("kind: board", 0)],
)
def test_flat_pieces_are_tiles_of_their_shape_with_both_faces(tmp_path, component, shape):
    [tile] = one_of(tmp_path, component)
    skin = tile["CustomImage"]
    assert (tile["Name"], skin["CustomTile"]["Type"]) == ("Custom_Tile", shape)
    faces = [middle(picture(skin[side])) for side in ("ImageURL", "ImageSecondaryURL")]
    assert faces == [RED, BLUE]


def test_a_large_board_is_one_picture_that_the_table_takes_and_keeps_its_scale(tmp_path):
    [board] = one_of(tmp_path / "a", "kind: board, size: 800x400")
    [tile] = one_of(tmp_path / "b", "kind: tile, size: 40")
    assert picture(board["CustomImage"]["ImageURL"]).size == (4096, 2048)
    assert board["Transform"]["scaleX"] / tile["Transform"]["scaleX"] == pytest.approx(10, 0.01)


def test_tokens_come_in_a_bag_for_each_kind(tmp_path):
    bags = one_of(tmp_path, "kind: token, data: [{name: Coin, qty: 20}, {name: Gem, qty: 5}]")
    counts = [(bag["Name"], bag["Nickname"], len(bag["ContainedObjects"])) for bag in bags]
    assert counts == [("Bag", "Coin", 20), ("Bag", "Gem", 5)]


def test_another_shape_is_traced_from_its_picture(tmp_path):
    [token] = one_of(tmp_path, "kind: token, shape: triangle")
    face = picture(token["CustomImage"]["ImageURL"])
    assert (token["Name"], face.getpixel((2, 2))[3], middle(face)) == ("Custom_Token", 0, RED)


def test_a_standee_is_a_figure_with_its_two_faces(tmp_path):
    [figure] = one_of(tmp_path, "kind: standee, size: 1x2in")
    front, back = (picture(url) for url in figure["CustomImage"].values())
    assert (figure["Name"], front.size) == ("Figurine_Custom", (300, 600))
    assert (middle(front), middle(back)) == (RED, BLUE)


def test_a_d6_has_its_faces_in_the_lower_two_rows_of_its_texture(tmp_path):
    game = """
    components:
      dice:
        kind: dice
        data: [{qty: 2, faces: "1, 2, 3, 4, 5, 5"}]
        front: [{shape: rect, fill: "#0${face}0000"}]
    """
    first, second = saved(write_game(tmp_path, game))
    assert first["CustomImage"] == second["CustomImage"]
    assert (first["Name"], first["CustomImage"]["CustomDice"]) == ("Custom_Dice", {"Type": 1})
    texture = picture(first["CustomImage"]["ImageURL"])
    reds = [[middle(texture, column, row, 3, 3)[0] for column in range(3)] for row in (1, 2)]
    assert reds == [[2, 4, 5], [1, 3, 5]]


def test_other_dice_are_left_out_with_a_warning(tmp_path):
    game = skirmish(tmp_path, more="  d8: {kind: dice, data: [{faces: 1..8}], front: [{text: A}]}")
    result = run("export", game, "--to", "tts", cwd=tmp_path)
    assert result.exit_code == 0 and '"d8" is left out' in result.stderr
    assert (tmp_path / "output/skirmish/tts/skirmish.json").exists()


def test_a_base_url_stands_for_the_folder(tmp_path):
    [deck] = saved(skirmish(tmp_path), "--base-url", "https://example.com/game/")
    [sheet] = deck["CustomDeck"].values()
    for url in (sheet["FaceURL"], sheet["BackURL"]):
        assert (tmp_path / "my table" / url.removeprefix("https://example.com/game/")).is_file()


def test_a_changed_sheet_has_a_new_address_and_the_old_one_goes(tmp_path):
    edits = (["Imp,1,1", "Orc,2,1"], ["Imp,3,1", "Orc,2,1"], ["Orc,2,1", "Imp,3,1"])
    decks = [saved(skirmish(tmp_path, rows))[0] for rows in edits]
    assert len({sheet["FaceURL"] for deck in decks for sheet in deck["CustomDeck"].values()}) == 3
    assert len(list((tmp_path / "my table" / "images").iterdir())) == 2


def test_a_bundled_game_arrives_whole(tmp_path):
    assert run("export", "religion-rally", "--to", "tts", "-o", tmp_path).exit_code == 0
    save = json.loads((tmp_path / "religion-rally.json").read_bytes())
    things = list(everything(save["ObjectStates"]))
    assert sum(thing["Name"] == "Custom_Dice" for thing in things) == 12
    assert [len(thing["DeckIDs"]) for thing in things if thing["Nickname"] == "events"] == [15]
    assert "game-icons.net" in save["Note"]


def test_the_rules_lie_on_the_table_as_a_pdf(tmp_path):
    game = "components: {rules: {kind: rules}, cards: {data: [Archer]}}"
    book, _ = saved(write_game(tmp_path, game, {"rules.md": "Draw a card."}))
    url = book["CustomPDF"]["PDFUrl"]
    assert (book["Name"], "/my table/" in url) == ("Custom_PDF", True)
    assert "Draw a card." in Pdf(local(url)).text()
    book, _ = saved(write_game(tmp_path, game, {"rules.md": "Pass."}))
    assert book["CustomPDF"]["PDFUrl"] != url
