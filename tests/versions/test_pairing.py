"""The pairing says which piece is which, and says nothing where it cannot tell."""

import random

import pytest

from punchboard.versions.facts import PieceFacts
from punchboard.versions.keys import KeyedPieces
from punchboard.versions.pairing import pair_pieces
from tests.support.edited_deck import EditedDeck


def version(headings, rows, component="cards", design=""):
    """Each id is a line, which proves nothing. A `name` is the title, and all cells show."""
    cells = [dict(zip(headings.split(","), row.split(","), strict=True)) for row in rows]
    return [
        PieceFacts(
            id=f"{component}/{line}",
            component=component,
            title=data.get("name", ""),
            hash=f"{design}{list(data.values())}",
            data=data,
        )
        for line, data in enumerate(cells)
    ]


def old_lines(before, after):
    pairs = pair_pieces(before, after)
    return [before.index(pairs[new.id]) if new.id in pairs else None for new in after]


SEA = [
    "Storm,Event,2,Each ship loses one crew",
    "Galleon,Ship,5,Holds six cargo",
    "Mate,Crew,2,Row",
]
CREW = ["Soldier,Red,1", "Soldier,Blue,1", "Sailor,Red,2", "Sailor,Blue,2"]
QUIZ = ["What is the capital of France?,Paris", "What is the capital of Peru?,Lima"]
CASES = {
    "a card that takes another's line is new": (
        "name,type,cost,text",
        SEA,
        ["Kraken,Event,2,Sink the largest ship", *SEA[1:]],
        [None, 1, 2],
    ),
    "a renamed card": ("name,type,cost,text", SEA, [SEA[0].replace("Storm", "Gale")], [0]),
    "a card with a new name and cost": (
        "name,type,cost,text",
        SEA,
        ["Gale,Event,3,Each ship loses one crew"],
        [0],
    ),
    "a card that keeps only its name": ("name,type,cost,text", SEA, ["Storm,Fate,9,Pray"], [0]),
    "two cards that swap names": (
        "name,type,cost,text",
        SEA,
        [SEA[0].replace("Storm", "Galleon"), SEA[1].replace("Galleon", "Storm")],
        [0, 1],
    ),
    "a deleted namesake": ("name,colour,cost", CREW, CREW[1:], [1, 2, 3]),
    "two edited namesakes": ("name,colour,cost", CREW, ["Sailor,Blue,3", "Sailor,Red,4"], [3, 2]),
    "a card as near to one namesake as to another": (
        "name,colour,cost",
        CREW,
        ["Sailor,Green,2"],
        [None],
    ),
    "a reworded question": ("q,a", QUIZ, ["Which city rules France?,Paris", QUIZ[1]], [0, 1]),
    "another question in the same words": (
        "q,a",
        QUIZ,
        ["What is the capital of Chad?,Ndjamena", QUIZ[1]],
        [None, 1],
    ),
    "a mended spelling": ("name", ["Archr", "Knight"], ["Archer", "Wizard"], [0, None]),
    "another number": ("name", ["Card 12", "Card 13"], ["Card 21", "Card 13"], [None, 1]),
    "a reworded Japanese card": (
        "text",
        ["山札からカードを二枚引く", "船を沈める"],
        ["山札からカードを三枚引く"],
        [0],
    ),
    "an id that outlasts every cell": ("id,name,cost", ["a,Imp,1"], ["a,Orc,2"], [0]),
    "another id and name": ("id,name,cost", ["a,Imp,1"], ["b,Orc,1"], [None]),
    "ids that were renumbered": (
        "id,name",
        ["1,Imp", "2,Orc"],
        ["1,Elf", "2,Imp", "3,Orc"],
        [None, 0, 1],
    ),
}


@pytest.mark.parametrize("component", ["cards", "renamed"])
@pytest.mark.parametrize("design", ["", "another design"])
@pytest.mark.parametrize("case", CASES)
def test_each_card_is_found_or_is_new(case, design, component):
    headings, before, after, expected = CASES[case]
    now = version(headings, after, component, design)
    assert old_lines(version(headings, before), now) == expected


def test_the_look_outweighs_the_cells():
    def picture(name, look):
        return PieceFacts(id=name, component="cards", title=name, hash=look, data={"name": name})

    before = [picture("a", "cat"), picture("b", "dog")]
    assert old_lines(before, [picture("a", "dog"), picture("c", "cat")]) == [1, 0]


def test_an_edited_card_is_not_looked_for_in_another_deck_that_stays():
    heroes = version("name,cost", ["Imp,1", "Orc,2"], "heroes")
    after = [heroes[1], *version("name,cost", ["Elf,3", "Imp,5"], "foes")]
    assert old_lines([*heroes, *version("name,cost", ["Elf,3"], "foes")], after) == [1, 2, None]


def test_a_piece_with_no_row_is_known_by_its_component_or_else_by_its_kind():
    def piece(name, kind, look):
        return PieceFacts(id=f"{name}/{name}", component=name, title=name, kind=kind, hash=look)

    before = [piece("map", "board", "1"), piece("mat", "mat", "2"), piece("lid", "box", "3")]
    after = [piece("mat", "mat", "4"), piece("world", "board", "5"), piece("aid", "card", "6")]
    assert old_lines(before, after) == [1, 0, None]


def test_an_edit_to_every_row_of_a_large_shuffled_deck_loses_none():
    rows = [(suit, rank) for suit in range(30) for rank in range(40)]
    order = random.Random(1).sample(range(len(rows)), len(rows))
    before = version("suit,rank,value", [f"s{s},r{r},{s * r}" for s, r in rows])
    after = version(
        "suit,rank,value", [f"s{s},r{r},{-s * r - 1}" for s, r in map(rows.__getitem__, order)]
    )
    pairs = pair_pieces(before, after)
    assert [pairs[piece.id].id for piece in after] == [f"cards/{line}" for line in order]


def facts(deck):
    rows = [",".join(card.cells) for card in deck.cards.values()]
    return version(",".join(deck.columns), rows, deck.component, deck.margin)


@pytest.mark.parametrize("size", [4, 12, 60])
def test_a_key_stands_for_one_serial_number_through_any_edits(size):
    for seed in range(40):
        deck, keyed, seen = EditedDeck(seed, size), KeyedPieces(), set()
        for step in range(15):
            keyed = keyed.followed_by(facts(deck))
            seen |= set(zip(keyed.pieces, deck.cards, strict=True))
            assert len(seen) == len(dict(seen)) == len(set(dict(seen).values())), (seed, step)
            deck.edit()


def test_a_card_that_is_put_back_gets_its_key_again_and_a_similar_one_does_not():
    def after(keyed, rows):
        return keyed.followed_by(version("name,type,cost,text", rows))

    whole = after(KeyedPieces(), SEA)
    cut = after(whole, SEA[1:])
    assert list(after(cut, SEA).pieces) == list(whole.pieces)
    similar = after(cut, [SEA[0].replace("Storm", "Gale")])
    assert not similar.pieces.keys() & whole.pieces.keys()
