"""Sheets as designers keep them: with codes, switches and sums that are not for the players."""

import io

import openpyxl
import pytest

import punchboard
from tests.support.decks import Deck, deck, deck_problems
from tests.support.printed import write_game


@pytest.mark.parametrize(
    "typed, lines",
    [
        (r"Say \qboo\q twice.", ['Say "boo" twice.']),
        ("Fly%nDraw one.", ["Fly", "Draw one."]),
        (r"Fly\newline Draw one.", ["Fly", "Draw one."]),
        (r"Give 110\% \& more.", ["Give 110% & more."]),
        ("Say ``boo'' twice.", ['Say "boo" twice.']),
    ],
)
def test_another_programs_codes_print_as_they_did_there(tmp_path, typed, lines):
    cards = deck(tmp_path, f"Name,Effect\nOwl,{typed}\n")
    assert cards.text_in(cards.slot()) == " ".join(["Owl", *lines])
    assert 'Under "Effect",' in cards.said


@pytest.mark.parametrize("typed", ["Pay 50%now.", r"Type \quit to go."])
def test_text_that_only_resembles_a_code_is_left_alone(tmp_path, typed):
    cards = deck(tmp_path, f"Name,Effect\nOwl,{typed}\n")
    assert cards.text_in(cards.slot()) == f"Owl {typed}"


def test_duplication_counts_copies_but_not_twice(tmp_path):
    cards = deck(tmp_path, "Duplication,Name\n,Owl\n3,Bat\n")
    assert [card[0] for card in cards.cards] == [1, 3]
    write_game(tmp_path, "components: {c: {data: cards.csv, copies: '${duplication or 1}'}}", {})
    assert [card[0] for card in Deck(punchboard.build(tmp_path, tmp_path / "b")).cards] == [1, 3]


def test_a_record_made_for_a_program_is_left_off(tmp_path):
    cards = deck(tmp_path, 'Name,Year,Export\nOwl,1999,"{""name"": ""Owl"", ""year"": 1999},"\n')
    assert cards.text_in(cards.slot()) == "Owl 1999 Year"


def test_a_switch_is_no_tag_and_its_rows_are_mentioned(tmp_path):
    cards = deck(tmp_path, "Name,Effect,Print?,Flying\nOwl,Go.,TRUE,TRUE\nBat,Go.,FALSE,FALSE\n")
    assert [cards.text_in(slot) for slot in cards.slots()] == ["Owl Go. Flying", "Bat Go."]
    assert 'Rows that say no under "Print?" are printed too' in cards.said


def test_an_estimate_is_left_off_only_beside_rules_text(tmp_path):
    cards = deck(tmp_path / "a", "Name,Effect,VP,Est. value\nOwl,Go.,2,3.17\n")
    assert "3.17" not in cards.text() and 'Left off the cards: "Est. value"' in cards.said
    assert "3.17" in deck(tmp_path / "b", "Name,Speed,Avg. weight\nOwl,2,3.17\n").text()


def test_a_repeated_keyword_does_not_take_the_place_of_the_text(tmp_path):
    rows = "".join(f"Card {n},single,Deal {n} damage.\n" for n in range(3))
    cards = deck(tmp_path, f"Name,target_rule,description_template\n{rows}")
    assert cards.text_in(cards.slots()[0]) == "Card 0 Deal 0 damage. target rule: single"


def test_several_columns_of_sentences_keep_their_order(tmp_path):
    cards = deck(tmp_path, "Name,Dawn,Noon,Dusk\nOwl,It hides.,It sleeps.,It hunts for hours.\n")
    assert cards.text_in(cards.slot()) == (
        "Owl Dawn: It hides. Noon: It sleeps. Dusk: It hunts for hours."
    )


@pytest.mark.parametrize("theme", ["classic", "party"])
def test_a_card_with_two_names_has_two_sides(tmp_path, theme):
    sheet = "Back Name,Front Name,Front Speed,Back Speed\nMoth,Grub,1,7\n"
    cards = deck(tmp_path, sheet, theme=theme)
    front, back = (cards.text_in(cards.slot(face=side)) for side in ("front", "back"))
    assert "Grub" in front and "Moth" not in front and "7" not in front
    assert back == "Moth Back Speed: 7"


def test_front_and_back_rows_are_both_on_the_front(tmp_path):
    cards = deck(tmp_path, "Name,Front Row,Back Row\nOwl,peck,hoot\n")
    assert all(word in cards.text_in(cards.slot()) for word in ("peck", "hoot"))


def test_many_lines_stay_readable(tmp_path):
    headings, cells = "Home,Food,Foe,Call,Nest,Young,Flight,Mood", "a,b,c,d,e,f,g,h"
    cards = deck(tmp_path, f"Name,{headings}\nOwl,{cells}\n")
    assert min(word.size for word in cards.words_in(cards.slot())) > 9 and not cards.problems


def test_one_crowded_card_does_not_shrink_the_numbers_of_the_others(tmp_path):
    headings = ",".join(f"Stat {letter}" for letter in "ABCDEFGHIJ")
    rows = f"Owl,Go.,{','.join(map(str, range(10, 20)))}\nBat,Go.,77\n"
    cards = deck(tmp_path, f"Name,Effect,{headings}\n{rows}")
    assert cards.word("77").size > 10 and not cards.problems
    assert all(cards.word(str(number)).size > 8.5 for number in range(10, 20))


def test_a_programs_note_of_each_values_kind_is_left_off(tmp_path):
    cards = deck(tmp_path, "name,faith,faithKind,text\nOwl,3,numeric,Go.\n")
    assert cards.text_in(cards.slot()) == "Owl Go. 3 faith"


def test_numbered_lines_stay_in_order_and_need_no_labels(tmp_path):
    cards = deck(
        tmp_path, "Line 1,Line 2,Line 3\nTake,a cart,home\nTake,a boat,away\nTake,a cab,on\n"
    )
    assert cards.text_in(cards.slot()) == "Take a cart home"


def test_the_lines_of_a_card_with_no_text_are_larger(tmp_path):
    cards = deck(tmp_path, "Name,Effect,Home\nOwl,Draw a card.,barn\nBat,,cave\n")
    assert cards.word("cave").size > 12 > cards.word("barn").size


@pytest.mark.parametrize("theme", ["classic", "minimal"])
def test_numbers_headed_by_colours_show_those_that_the_card_has(tmp_path, theme):
    sheet = "Name,Red gems,Green gems,Blue gems\nMine,1,2,\nShip,,1,2\n"
    cards = deck(tmp_path, sheet, theme=theme)
    mine, ship = ({c for _, c in cards.image_of(one).getcolors(10**6)} for one in cards.slots())
    red, green = (0xB2, 0x3A, 0x34), (0x3B, 0x7D, 0x4A)
    assert {red, green} <= mine and green in ship and red not in ship


def test_a_label_that_does_not_fit_is_blamed_on_its_row(tmp_path):
    sheet = f"Name,Effect,Speed,Size,Age,{'W' * 40}\nOwl,Go.,1,2,3,4\n"
    found = deck_problems(tmp_path, sheet, theme="party")["text-overflow"]
    assert {(problem.file, problem.line) for problem in found} == {("cards.csv", 2)}


@pytest.mark.parametrize("side, other", [("front", "back"), ("back", "front")])
@pytest.mark.parametrize("fault", ["size: huge", "colour: blurple", "align: up", "padding: [1, x]"])
def test_a_bad_value_in_a_users_theme_names_its_line(tmp_path, side, other, fault):
    theme = f"""{other}: [{{text: Hi}}]
{side}:
  - column:
      - {{when: art, text: Never}}
      - for: title
        text: <<cell>>
        {fault}
"""
    write_game(tmp_path, None, {"my.yaml": theme})
    ((problem,),) = deck_problems(tmp_path, "Name\nOwl\n", theme="my.yaml").values()
    assert (problem.file, problem.line) == ("my.yaml", 7)


def test_all_sheets_leaves_out_sums_and_chores(tmp_path):
    book, file = openpyxl.Workbook(), io.BytesIO()
    sheets = {
        "Birds": [["Name", "Weight"], ["Owl", 1 / 3]],
        "Turns": [["Players", "Cards each", "Action share"], [2, 15, 1 / 3], [3, 10, 2 / 7]],
        "To do": [["Task", "Done"], ["Find art", "no"]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    cards = deck(tmp_path, file.getvalue(), "cards.xlsx", all_sheets=True)
    assert len(cards.cards) == 1 and '"Turns" (figures) and "To do" (notes)' in cards.said
