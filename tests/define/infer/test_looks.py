"""The inferred card gives its room to what matters on each deck, and leaves the rest off."""

import io
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageDraw

import punchboard
from punchboard.define.files.folder import FileLog
from punchboard.define.load import load_game
from punchboard.problems import Problems
from tests.support.decks import Deck, deck, deck_problems
from tests.support.printed import printed, run, write_game

INPUTS = Path(__file__).parents[2] / "inputs"
RED, BLUE = (200, 0, 0), (0, 0, 200)


def case(tmp_path, name):
    return Deck(punchboard.build(INPUTS / "looks" / f"{name}.csv", out=tmp_path))


def photo(colour=RED, size=(900, 600)):
    return Image.new("RGB", size, colour)


def extent(cards, slot, is_wanted):
    """Return the box, in millimetres, round the pixels of a card that pass the test."""
    picture = cards.image_of(slot, dpi=50.8)
    pixels = picture.load()
    spots = [
        (x / 2, y / 2)
        for x in range(2, picture.width - 2)
        for y in range(2, picture.height - 2)
        if is_wanted(pixels[x, y])
    ]
    across, down = zip(*spots, strict=True) if spots else ([0], [0])
    return min(across), min(down), max(across), max(down)


def shows(cards, piece, colour):
    return colour in {one for _, one in cards.image_of(cards.slot(piece)).getcolors(10**6)}


def test_every_card_fills_its_height_whatever_cells_it_lacks(tmp_path):
    cards = case(tmp_path, "sparse-line")
    assert all(extent(cards, slot, lambda p: min(p) < 240)[3] > 84 for slot in cards.slots())
    assert "Joins: Coast" in cards.text()


def test_a_card_with_no_text_in_a_deck_of_texts_is_not_left_blank(tmp_path):
    cards = deck(tmp_path, "Name,Attack,Effect\nWitch,1,Draw a card.\nOgre,7,\nRock,,\n")
    assert cards.word("7").size > 60 and cards.word("1").size < 14
    assert max(word.size for word in cards.words_in(cards.slot("cards/rock"))) > 20


def test_the_few_numbers_that_a_card_has_are_large(tmp_path):
    cards = case(tmp_path, "many-numbers")
    figures = [word for word in cards.words_in(cards.slot()) if word.text.isdigit()]
    assert [word.text for word in figures] == ["2", "1", "3"]
    assert min(word.size for word in figures) > 30 and not cards.problems


def test_a_list_of_words_is_large_and_has_no_labels(tmp_path):
    cards = deck(tmp_path, "Word,Taboo 1,Taboo 2,Taboo 3\nRain,wet,storm,cloud\n")
    assert cards.text_in(cards.slot()) == "Rain wet storm cloud"
    assert cards.word("storm").size > 16


def test_numbered_headings_that_mean_something_stay(tmp_path):
    cards = deck(tmp_path, "Name,Level 1,Level 2,Level 3\nOwl,peck,,swoop\n")
    assert cards.text_in(cards.slot()) == "Owl LEVEL 1 peck LEVEL 3 swoop"


def test_a_title_that_only_looks_like_a_files_name_is_printed(tmp_path):
    assert "Node.js Runs." in deck(tmp_path, "Name,Text\nNode.js,Runs.\n").text()


def test_a_keyword_is_large(tmp_path):
    assert deck(tmp_path, "Name,Abilities\nCow,trample\nOwl,snipe\n").word("snipe").size > 24


def test_a_word_under_action_is_the_title_when_another_column_says_more(tmp_path):
    cards = case(tmp_path, "title-under-another-heading")
    assert 'Title: "Action". Rules text: "Hint".' in cards.said
    assert cards.text_in(cards.slot("title-under-another-heading/duck")).startswith("duck Avoid")


def test_sentences_under_name_are_the_text(tmp_path):
    text = "Name,Points\nEveryone who has ever been to sea must stand on one leg now.,2\n"
    assert 'Rules text: "Name"' in deck(tmp_path, text).said


@pytest.mark.parametrize("heading", ["Main Text", "effectText", "Special effect", "Details"])
def test_the_main_text_has_no_label(tmp_path, heading):
    cards = deck(tmp_path, f"Name,{heading},Target\nZig,Destroy a base or a ship.,You\n")
    assert cards.text_in(cards.slot()) == "Zig Destroy a base or a ship. Target: You"


def test_a_heading_that_says_when_a_text_applies_is_kept(tmp_path):
    cards = deck(tmp_path, "Name,Day effect,Night effect\nOwl,Sleep.,Hunt.\n")
    assert "Day effect: Sleep. Night effect: Hunt." in cards.text()


@pytest.mark.parametrize(
    "headings",
    [
        "Ability 1 Name,Ability 2 Name,Ability 1 Cost,Ability 2 Cost,Ability 1 Text,Ability 2 Text",
        "Ability 1,Ability 2,Ability Cost 1,Ability Cost 2,Ability Text 1,Ability Text 2",
    ],
)
def test_an_abilitys_cost_name_and_text_stay_together(tmp_path, headings):
    cards = deck(tmp_path, f"Name,{headings}\nOwl,Peck,Swoop,1,4,Deal a wound.,Take a mouse.\n")
    assert cards.text_in(cards.slot()) == "Owl 1 Peck Deal a wound. 4 Swoop Take a mouse."


@pytest.mark.parametrize(
    "cell",
    [
        "https://example.org/a.png",
        "../layouts/bird.html",
        r"C:\cards\bird",
        "bird.psd",
        "type-5050ac23-a068-4084-af22-39f4065a0685",
        '"[[""sword"", 2]]"',
    ],
)
def test_what_is_meant_for_another_program_is_left_off_and_named(tmp_path, cell):
    cards = deck(tmp_path, f"Name,Effect,Extra\nHeron,Fish.,{cell}\n")
    assert cards.text_in(cards.slot()) == "Heron Fish."
    assert 'Left off the cards: "Extra"' in cards.said and "--column Extra=small" in cards.said


@pytest.mark.parametrize("true, false", [("TRUE", "FALSE"), ("yes", "no"), ("WAHR", "FALSCH")])
def test_a_true_flag_is_a_tag_and_a_false_one_is_nothing(tmp_path, true, false):
    cards = deck(tmp_path, f"Name,Effect,Flying\nKite,Soar.,{true}\nToad,Hop.,{false}\n")
    assert [cards.text_in(slot) for slot in cards.slots()] == ["Kite Soar. Flying", "Toad Hop."]


@pytest.mark.parametrize("heading", ["Answer", "Correct"])
def test_false_is_printed_where_it_is_a_quizs_answer(tmp_path, heading):
    cards = deck(tmp_path, f"Question,{heading}\nAre bats blind?,FALSE\nDo owls hoot?,TRUE\n")
    assert f"{heading}: FALSE" in cards.text()


def test_symbols_are_drawn_in_costs_and_in_text(tmp_path):
    cards = case(tmp_path, "symbols-in-cells")
    assert not {*"{}[]"} & {*cards.text()} and "wood" not in cards.text() and not cards.problems
    ember, ferry = (f"symbols-in-cells/{name}" for name in ("ember", "ferry"))
    assert shows(cards, ember, (0xF5, 0xA9, 0x8F)) and shows(cards, ferry, (0xDC, 0xB9, 0x8C))
    assert cards.text_in(cards.slot(ferry)).replace(" ", "").startswith("WWS")
    assert "game-icons.net" in (tmp_path / "CREDITS.txt").read_text()


@pytest.mark.parametrize(
    "costs, first",
    [("2WW 1G", "2WW"), ("2G 5G", "2G"), ("2W1S 3W", "WWS"), ("9W1S W", "9WS"), ("FREE 2", "FREE")],
)
def test_a_cost_is_multiplied_out_only_where_the_column_shows_that_it_counts(
    tmp_path, costs, first
):
    rows = "".join(f"C{n},{cost},Go.\n" for n, cost in enumerate(costs.split()))
    cards = deck(tmp_path, f"Name,Cost,Effect\n{rows}")
    left = [word for word in cards.words_in(cards.slot()) if word.text not in ("C0", "Cost", "Go.")]
    assert "".join(word.text for word in left) == first


def test_other_brackets_and_a_games_own_templates_print_as_typed(tmp_path):
    text = "Name,Effect\nOwl,[Reaction] Gain {R} for $5.\n"
    assert "[Reaction] Gain" in deck(tmp_path, text).text()
    game = "components: {cards: {data: cards.csv, front: [{text: $effect}]}}"
    assert "Gain {R} for" in printed(tmp_path, game, {"cards.csv": text}).text()


def test_a_games_own_icon_is_drawn_for_a_symbol(tmp_path):
    game = 'icons: {slime: {icon: hearts, colour: "#c80000"}}\ncomponents: {cards: {data: c.csv}}'
    cards = printed(tmp_path, game, {"c.csv": "Name,Effect\nOwl,Gain [slime].\n"})
    assert shows(cards, "cards/owl", RED) and "slime" not in cards.text()


def test_a_cell_can_name_another_column(tmp_path):
    assert "Not a Guard." in deck(tmp_path, "Name,Text\nGuard,Not a {{ name }}.\n").text()


def test_a_drawing_is_shown_whole(tmp_path):
    cards = case(tmp_path, "drawing-as-art")
    left, top, right, bottom = extent(cards, cards.slots()[1], lambda pixel: max(pixel) < 60)
    assert right - left == pytest.approx(bottom - top, abs=1) and right - left > 40


def disc(mode, ground):
    picture = Image.new(mode, (900, 900), ground)
    ImageDraw.Draw(picture).ellipse((20, 20, 880, 880), RED)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "picture, shape",
    [(disc("RGBA", (0, 0, 0, 0)), 1), (disc("RGB", "white"), 1), (photo(size=(1800, 600)), 3)],
    ids=["clear", "white", "wide"],
)
def test_only_a_photo_is_cropped_in_a_deck_that_has_both(tmp_path, picture, shape):
    files = {"a.png": picture, "b.png": photo(size=(900, 900))}
    cards = deck(tmp_path, "Name,Art,Effect\nA,a.png,Go.\nB,b.png,Go.\n", files=files)
    whole, cropped = (extent(cards, slot, RED.__eq__) for slot in cards.slots())
    assert (whole[2] - whole[0]) / (whole[3] - whole[1]) == pytest.approx(shape, rel=0.05)
    assert cropped[2] - cropped[0] > 56 and cropped[3] - cropped[1] < 45


@pytest.mark.parametrize(
    "first, second",
    [
        ("art/marsh-witch.png", "art/Toad.png"),
        ("Marsh_Witch.PNG", "toad.png"),
        ("images/007.png", "images/card_12.png"),
        ("art/base/07 Marsh Witch.png", "art/base/12-toad.png"),
    ],
)
def test_art_is_found_by_a_cards_title_or_number(tmp_path, first, second):
    text = "ID,Name,Effect\n7,Marsh Witch,Hex.\n12,Toad,Hop.\n1,Rope,Climb.\n"
    cards = deck(tmp_path, text, files={first: photo(), second: photo(BLUE)})
    found = [(shows(cards, one, RED), shows(cards, one, BLUE)) for one in cards.pieces]
    assert found == [(True, False), (False, True), (False, False)]
    assert "Art for 2 of 3 cards" in cards.said and not cards.problems
    assert not shows(deck(tmp_path, text, column="art=hide"), "cards/7", RED)


def test_a_stray_picture_and_a_builds_own_pictures_are_not_taken_for_art(tmp_path):
    text = "Name,Effect\nWitch,Hex.\nToad,Hop.\nRope,Climb.\n"
    first = deck(tmp_path, text, files={"witch.png": photo()}, format="pdf,png")
    assert "Art for" not in first.said + deck(tmp_path, text).said


def test_a_picture_that_is_saved_under_a_cards_name_is_noticed(tmp_path):
    write_game(tmp_path, None, {"cards.csv": "Name\nWitch\n", "art/notes.txt": ""})
    load_game(tmp_path / "cards.csv", Problems(), log=(log := FileLog()))
    write_game(tmp_path, None, {"art/more notes.txt": "", "art/witch.png": photo()})
    assert [path.name for path in log.changed()] == ["witch.png"]


def test_a_named_picture_is_found_deeper_and_with_another_ending(tmp_path):
    cards = deck(tmp_path, "Name,Image,Text\nA,owl.psd,Go.\n", files={"x/y/owl.png": photo()})
    assert shows(cards, "cards/a", RED) and not cards.problems


def test_types_whose_colours_look_alike_are_named_with_the_cure(tmp_path):
    said = deck(tmp_path, "Name,Type\nA,Creature\nB,Ally\nC,Spell\n").said
    assert 'hard to tell apart: "Ally" and "Creature". Add a column headed Colour' in said
    cured = "Name,Type,Colour\nA,Creature,green\nB,Ally,teal\nC,Spell,purple\n"
    assert "hard to tell" not in deck(tmp_path, cured).said


def test_a_chosen_role_wins_and_the_guess_gives_way(tmp_path):
    text = "Name,Nick,Cost,Toll,Effect,Secret\nWitch,Maud,1,2,Hex.,hush\n"
    cards = deck(tmp_path, text, column=["nick=title", "Toll=cost", "Secret=hide"])
    assert cards.text_in(cards.slot("cards/maud")) == "2 Toll Maud Hex. Name: Witch 1 Cost"


@pytest.mark.parametrize(
    "role, said",
    [
        *[("title", "Title"), ("type", "Type line"), ("cost", "Cost"), ("text", "Rules text")],
        *[("answer", "Answer"), ("flavor", "Flavour"), ("number", "Numbers"), ("tag", "Tags")],
        *[("art", "In place of art"), ("colour", "Colour"), ("back", "Back")],
        *[("small", "Small print"), ("line", "Labelled lines")],
    ],
)
def test_any_column_can_take_any_role(tmp_path, role, said):
    cards = deck(tmp_path, "Name,Zz\nWitch,owl\n", column={"Zz": role})
    assert f'{said}: "Zz"' in cards.said and "owl" in cards.text() and not cards.problems


def test_a_misspelt_column_role_or_theme_is_refused_with_the_near_one(tmp_path):
    text = "Name,Action\nA,b\n"
    (column,) = deck_problems(tmp_path, text, column="Acton=title")["unknown-column"]
    (theme,) = deck_problems(tmp_path, text, theme="fantasi")["bad-value"]
    assert 'Did you mean "Action"?' in column.message and "Did you mean fantasy?" in theme.message
    result = run("build", tmp_path / "cards.csv", "--column", "Action=titel")
    assert result.exit_code == 2 and "Did you mean title?" in result.output


def test_a_game_files_wrong_role_names_its_line(tmp_path):
    game = "components:\n  cards:\n    data: [{a: b}]\n    columns:\n      a: heading\n"
    write_game(tmp_path, game, {})
    assert [(one.code, one.line) for one in punchboard.check(tmp_path)] == [("bad-value", 5)]


def test_with_all_sheets_a_role_is_for_the_sheets_that_have_its_column(tmp_path):
    book = openpyxl.Workbook()
    for sheet, rows in (
        (book.active, "Name,Secret A,hush"),
        (book.create_sheet(), "Name,Text B,Go."),
    ):
        for row in rows.split():
            sheet.append(row.split(","))
    book.save(file := io.BytesIO())
    cards = deck(tmp_path, file.getvalue(), "cards.xlsx", all_sheets=True, column="Secret=hide")
    assert [cards.text_in(slot) for slot in cards.slots()] == ["A", "B Go."]
