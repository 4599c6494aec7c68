"""The card that a bare spreadsheet gets."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.support.decks import deck
from tests.support.printed import printed

RED, BLUE = (200, 0, 0), (0, 0, 200)
ROLES = (
    "The roles are title, type, cost, text, answer, flavour, number, art, icon, colour, back, "
    "small, line, tag, hide. For another look, add --theme: fantasy, full-art, minimal, party, "
    "sci-fi."
)
FULL = """Card Name,Type,Mana Cost,Attack,Rules Text,Flavour,Target,Set,Art,Icon,Colour,Qty
Witch,Creature,3,0,Draw two cards.,She knows.,Anyone,Base,witch.png,owl,#0000c8,2
"""


def art(colour=RED, size=(900, 600)):
    return Image.new("RGB", size, colour)


def colours(cards, piece=None, face="front"):
    picture = cards.image_of(cards.slot(piece, face))
    return {colour: count for count, colour in picture.getcolors(10**6)}


def hashes(cards):
    return {name: piece["hash"] for name, piece in cards.pieces.items()}


def test_each_column_is_taken_for_what_it_is_and_the_summary_says_so(tmp_path):
    assert deck(tmp_path, FULL, files={"witch.png": art()}).said == (
        'Copies: column "Qty". Title: "Card Name". Type line: "Type". Rules text: "Rules Text". '
        'Flavour: "Flavour". Cost: "Mana Cost". Numbers: "Attack". Labelled lines: "Target". '
        'Small print: "Set". Art: "Art". Icon: "Icon". Colour: "Colour". '
        f"To correct a guess: --column Target=hide. {ROLES}"
    )


def test_the_card_reads_from_title_to_small_print_and_the_title_leads(tmp_path):
    cards = deck(tmp_path, FULL, files={"witch.png": art()})
    words = [cards.word(text) for text in ("Witch", "Creature", "Draw", "She", "0", "Base")]
    assert [word.box.y for word in words] == sorted(word.box.y for word in words)
    assert words[0].size > words[2].size >= 7
    assert colours(cards)[RED] > 20_000 and colours(cards)[BLUE] > 5_000
    assert not cards.problems


def test_columns_with_unknown_headings_are_known_by_their_cells(tmp_path):
    text = "Zz,Yy,Xx,Ww,Vv\n4,Toad,Hop over one stone.,#0000c8,a.png\n2,Heron,Spear.,#c80000,a.png"
    said = deck(tmp_path, text, files={"a.png": art()}).said
    assert said == (
        'Title: "Yy". Rules text: "Xx". Numbers: "Zz". Art: "Vv". Colour: "Ww". '
        f"To correct a guess: --column Zz=hide. {ROLES}"
    )


def test_an_empty_cell_leaves_no_label_behind(tmp_path):
    cards = deck(tmp_path, "Name,Cost,Range,Target,Effect\nA,1,2,You,Hit\nRope,,,,Climb\n")
    assert cards.text_in(cards.slot("cards/rope")) == "Rope Climb"


@pytest.mark.parametrize("cell", ["witch.png", "witch", r"Art\WITCH.PNG"])
def test_art_is_found_in_a_folder_and_without_its_ending(tmp_path, cell):
    cards = deck(tmp_path, f"Name,Image\nWitch,{cell}\nToad,\n", files={"art/witch.png": art()})
    assert RED in colours(cards, "cards/witch") and not cards.problems


def test_missing_art_is_a_warning_on_its_row(tmp_path):
    assert deck(tmp_path, "Name,Art\nWitch,witch.png\n").problems["missing-image"][0].line == 2


def test_a_description_of_art_holds_its_place(tmp_path):
    cards = deck(tmp_path, "Name,Art,Effect\nWitch,A hut at dusk,Hex\n")
    assert "Witch A hut at dusk Hex" in cards.text() and not cards.problems


def test_an_emoji_in_an_icon_column_is_the_cards_picture(tmp_path):
    assert deck(tmp_path, "Name,Icon,Effect\nFire,🔥,Burn\n").word("🔥").size > 40


def test_a_quizs_first_answer_is_not_its_title(tmp_path):
    assert "A: Nero B: Cato" in deck(tmp_path, "Question,A,B\nWho fiddled?,Nero,Cato\n").text()


def test_art_is_a_type_in_a_german_sheet(tmp_path):
    assert 'Type line: "Art"' in deck(tmp_path, "Name,Art,Text\nBär,Tier,Brüllt.\n").said


def test_each_type_has_its_own_colour(tmp_path):
    cards = deck(tmp_path, "Name,Type\n" + "".join(f"C{n},Kind {n % 8}\n" for n in range(9)))
    bands = [cards.colour_at(slot, 57, 6) for slot in cards.slots()]
    assert (len(set(bands)), bands[0]) == (8, bands[8])


def test_a_colour_is_named_as_well_as_shown_even_if_it_is_no_colour(tmp_path):
    cards = deck(tmp_path, "Name,Farbe\nA,Rot\nB,white\nC,Wild\nD,\n")
    red, green, blue = cards.colour_at(cards.slot("cards/a"), 57, 6)
    assert red > 2 * max(green, blue)
    assert "Rot A white B Wild C D" in cards.text() and not cards.problems


def test_sorting_changes_no_card_and_an_edit_changes_one(tmp_path):
    rows = ["Toad,Beast,1,Hop.", "Rope,Tool,2,Climb.", "Fog,Weather,3,Hide."]

    def looks(lines):
        return hashes(deck(tmp_path, "\n".join(["Name,Type,Cost,Effect", *lines])))

    before, after = looks(rows), looks([rows[2], rows[1] + " Then rest." * 20, rows[0]])
    assert [name for name in before if before[name] != after[name]] == ["cards/rope"]


def test_a_back_column_is_printed_behind(tmp_path):
    cards = deck(tmp_path, "Question,Back\nCapital of Peru?,Lima\n")
    assert cards.text_in(cards.slot()) == "Capital of Peru?"
    assert cards.text_in(cards.slot(face="back")) == "Lima"


def test_long_text_takes_room_from_the_art(tmp_path):
    text = f"Name,Art,Attack,Effect\nWitch,a.png,1,{'Draw a card and then rest. ' * 20}End\n"
    cards = deck(tmp_path, text, files={"a.png": art()})
    assert "End" in cards.text() and RED in colours(cards) and not cards.problems


def test_a_sheet_of_thirty_columns_still_fits(tmp_path):
    row = {"Name": "Witch", **{f"Stat {n}": str(100 + n) for n in range(16)}}
    row |= {f"Fact {n}": f"word{n}x" for n in range(13)}
    cards = deck(tmp_path, f"{','.join(row)}\n{','.join(row.values())}\n")
    assert [cell for cell in row.values() if cell not in cards.text()] == []
    assert not cards.problems


@pytest.mark.parametrize("size", ["mini", "tarot", "square", "poker landscape"])
def test_the_design_suits_other_sizes(tmp_path, size):
    game = f"components: {{cards: {{data: c.csv, size: {size}}}}}"
    sheets = printed(tmp_path, game, {"c.csv": FULL, "witch.png": art()})
    assert "Draw two cards." in sheets.text() and not sheets.problems


HEADINGS = st.sampled_from(
    [
        *("Name", "Title", "Type", "Suit", "Cost", "Price", "Attack", "Effect", "Flavour", "Art"),
        *(
            "Icon",
            "Colour",
            "Back",
            "Notes",
            "ID",
            "if",
            "class",
            "tone",
            "tones",
            "item",
            "1",
            "#",
        ),
        *(
            "Cost ($)",
            "${x}",
            'a "b"',
            "Coût d’achat",
            "a: b",
            "*",
            "_",
            "Сила",
            "a\\b",
            "x²",
            "true",
        ),
    ]
)
CELLS = st.sampled_from(["", "0", "7", "X", "Toad", "no", "$cost", "2 wood", "Hop over it.", "1,5"])


@settings(max_examples=120)
@given(st.lists(HEADINGS, min_size=1, max_size=7, unique=True), st.data())
def test_every_cell_is_on_its_card_whatever_the_headings(tmp_path_factory, headings, data):
    row = st.lists(CELLS, min_size=len(headings), max_size=len(headings))
    rows = [
        [f"Card{n}", *cells]
        for n, cells in enumerate(data.draw(st.lists(row, min_size=1, max_size=2)))
    ]
    file = io.StringIO()
    csv.writer(file).writerows([["Card name", *headings], *rows])
    cards = deck(tmp_path_factory.mktemp("deck"), file.getvalue(), quantity="none")
    for cells in rows:
        text = " ".join(map(cards.text_in, cards.slots(f"{_id(cards, cells[0])}", face=None)))
        assert [cell for cell in cells if cell not in text] == []


def _id(cards, title):
    return next(name for name, piece in cards.pieces.items() if title in piece["data"].values())


def test_a_quizs_question_leads_and_its_answer_stands_at_the_foot(tmp_path):
    cards = deck(tmp_path, "Question,Answer,A,B,Points\nWho fiddled?,Emperor,Nero,Cato,3\n")
    question, choice, answer = map(cards.word, ("Who", "Nero", "Emperor"))
    assert question.size > choice.size
    assert answer.box.y > cards.slot().box.bottom - 12


def test_several_columns_of_answers_stay_in_their_order(tmp_path):
    cards = deck(tmp_path, "Question,Answer 1,Answer 2,Hint\nWho fiddled?,Nero,Cato,Rome\n")
    assert "Answer 1: Nero Answer 2: Cato Hint: Rome" in cards.text()


def test_a_faction_sets_the_colour_before_a_type_does(tmp_path):
    cards = deck(tmp_path, "Name,Type,Faction\nHound,Beast,Fire\nSeal,Beast,Water\n")
    fire, water = (cards.colour_at(slot, 57, 6) for slot in cards.slots())
    assert fire[0] > 2 * fire[2] and water[2] > 2 * water[0]


def test_a_card_of_numbers_alone_spreads_them_over_its_height(tmp_path):
    cards = deck(tmp_path, "Name,Speed,Weight,Length,Danger\nCheetah,112,54,14,77\n")
    assert cards.word("77").box.y - cards.word("112").box.y > 45


@pytest.mark.parametrize("colour", ["white", "yellow", "#ffffff"])
def test_a_large_number_can_be_read_on_a_pale_card(tmp_path, colour):
    cards = deck(tmp_path, f"Name,Colour,Value\nDove,{colour},7\n")
    assert cards.word("7").size > 60 and not cards.problems


def test_no_word_on_a_usual_card_is_under_7_points(tmp_path):
    cards = deck(tmp_path, FULL, files={"witch.png": art()})
    assert min(word.size for word in cards.words_in(cards.slot())) > 6.95


@pytest.mark.parametrize("new", ["Aardvark", "Ally", "Omen", "Zeal"])
def test_a_new_type_changes_no_other_card(tmp_path, new):
    rows = "Name,Type\n" + "".join(f"C{n},Kind {n}\n" for n in range(6))
    before, after = (hashes(deck(tmp_path, text)) for text in (rows, f"{rows}New,{new}\n"))
    assert before.items() < after.items()


def test_stars_that_stand_for_numbers_are_printed(tmp_path):
    assert "Gets */* now" in deck(tmp_path, "Name,Text\nOoze,Gets */* *now*\n").text()
