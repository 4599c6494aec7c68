"""Cells that are kept for a program, or spread over columns, as a player wants to read them."""

import pytest

import punchboard
from punchboard.cli import main
from tests.support.decks import Deck, deck


def texts(cards):
    return [cards.text_in(slot) for slot in cards.slots()]


def test_an_amount_and_its_kind_print_together(tmp_path):
    sheet = "Name,Effect,bonus1_num,bonus1_type,bonus2_num,bonus2_type\n"
    cards = deck(tmp_path, sheet + "Mill,Go.,2,wood,1,stone\nHut,Go.,0,clay,,\n")
    assert texts(cards) == ["Mill Go. bonus 1: 2 wood bonus 2: 1 stone", "Hut Go. bonus 1: 0 clay"]
    assert 'Joined as "bonus 1": "bonus1_num" and "bonus1_type"' in cards.said
    assert cards.cards[0] == (1, "Mill", "Go.", "2", "wood", "1", "stone")


@pytest.mark.parametrize(
    "headings, cells, printed",
    [
        ("Ability,AbilityCount", "Heal,2", "Heal 2"),
        ("Effect,Vote Sign,Vote Colour,Vote Number", "Go.,+,blue,3", "Go. Vote: +3 blue"),
        (
            "Effect,Trap Target,Trap Cost,Trap Range",
            "Go.,foe,1,4",
            "Go. Trap: target foe · cost 1 · range 4",
        ),
        ("Effect,Set Type,Set Number", "Go.,promo,4", "Go. Set Type: promo 4 Set Number"),
    ],
)
def test_which_columns_are_joined(tmp_path, headings, cells, printed):
    assert texts(deck(tmp_path, f"Name,{headings}\nOwl,{cells}\n")) == [f"Owl {printed}"]


def test_a_role_keeps_a_column_out_of_its_group(tmp_path):
    sheet = "Name,Effect,Loot Amount,Loot Type\nOwl,Go.,2,wood\n"
    cards = deck(tmp_path, sheet, column=["Loot Amount=number"])
    assert texts(cards) == ["Owl Go. Loot Type: wood 2 Loot Amount"]
    assert texts(deck(tmp_path / "whole", sheet, column=["loot=hide"])) == ["Owl Go."]


def test_each_text_keeps_its_own_cost(tmp_path):
    sheet = "Name,Cost 1,Effect 1,Cost 2,Effect 2\nOwl,3,Fly away.,5,Hoot twice.\n"
    assert texts(deck(tmp_path, sheet)) == ["Owl 3 Effect Fly away. 5 Effect Hoot twice."]


def test_placeholders_are_empty_but_a_dash_among_numbers_is_not(tmp_path):
    cards = deck(
        tmp_path, "Name,Effect,Target,Speed\nOwl,Go.,a foe,2\nBat,Go.,-,N/A\n~,Go.,null,-\n"
    )
    assert texts(cards) == ["Owl Go. Target: a foe 2 Speed", "Bat Go.", "~ Go. - Speed"]
    assert 'Read as an empty cell: "-", "N/A" and "null", under "Target" and "Speed"' in cards.said


@pytest.mark.parametrize(
    "typed, printed",
    [
        ("fly;swim", "fly, swim"),
        ('"[""Fly"", ""Swim""]"', "Fly, Swim"),
        ("\"['Pay one coin', 'Draw a card']\"", "Pay one coin Draw a card"),
        ("Fly; then swim.", "Fly; then swim."),
    ],
)
def test_a_programs_list_reads_as_a_list(tmp_path, typed, printed):
    assert texts(deck(tmp_path, f"Name,Abilities\nOwl,{typed}\n")) == [f"Owl {printed}"]


def test_a_programmers_names_get_their_spaces(tmp_path):
    cards = deck(tmp_path, "Name,Deck,Effect,MoveSpeed,PvP\nOwl,night_birds,Say ___.,2,1\n")
    assert texts(cards) == ["Owl night birds Say ___. 2 Move Speed 1 PvP"]


def test_bookkeeping_stays_off_and_a_serial_number_is_small(tmp_path):
    rows = "".join(f"{n},Owl,Go.,3,{n},2.5,kinds,1,1\n" for n in range(1, 10))
    headings = "Monster No,Name,Text,Text Length,Row Number,Total Value,Kinds,Generate?,Flying?\n"
    cards = deck(tmp_path, headings + rows)
    assert texts(cards)[6] == "Owl Go. Flying 7"
    assert 'Small print: "Monster No"' in cards.said


def test_a_number_that_is_played_with_is_no_serial(tmp_path):
    cards = deck(tmp_path, "Number,Name,Text\n" + "".join(f"{n},Owl,Go.\n" for n in range(1, 10)))
    assert 'Numbers: "Number"' in cards.said


def test_the_written_out_game_prints_the_same_cards(tmp_path):
    sheet = "Name,Effect,Loot Amount,Loot Type,Target\nOwl,fly;swim,2,wood,-\nBat,dig,~,~,a foe\n"
    bare = deck(tmp_path, sheet)
    with pytest.raises(SystemExit, match="0"):
        main(["new", str(tmp_path / "game"), "--from", str(tmp_path / "cards.csv")])
    game = Deck(punchboard.build(tmp_path / "game", tmp_path / "again"))
    assert texts(game) == texts(bare) == ["Owl fly, swim Loot: 2 wood", "Bat dig Target: a foe"]


@pytest.mark.parametrize(
    "stem, printed",
    [
        ("Fear", ["Owl Go. Fear: fire, dogs", "Bat Go. Fear: dogs"]),
        ("Level", ["Owl Go. Level 1: fire Level 2: dogs", "Bat Go. Level 1: dogs"]),
    ],
)
def test_numbered_places_in_a_list_are_one_line(tmp_path, stem, printed):
    sheet = f"Name,Text,{stem}1,{stem}2\nOwl,Go.,fire,dogs\nBat,Go.,dogs,none\n"
    assert texts(deck(tmp_path, sheet)) == printed


def test_a_restated_cell_keeps_every_figure_as_typed(tmp_path):
    sheet = (
        "Name,Text,Speed,Loot Amount,Loot Type\nA,Go on.,0,1.50,kg\nB,fly;dig,007,007,\nC,0,~,,\n"
    )
    cards = deck(tmp_path, sheet)
    assert [sorted(text.split()) for text in texts(cards)] == [
        sorted(text.split())
        for text in ("A Go on. Loot: 1.50 kg 0 Speed", "B fly, dig Loot: 007 007 Speed", "C 0")
    ]
