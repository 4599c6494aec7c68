"""The example game: it is offered, it builds cleanly, and what its cards say is true."""

import csv
import itertools

import pytest
from PIL import ImageChops

from punchboard.bundled import bundled_examples
from tests.support.printed import built, run

FOLDER = bundled_examples()["canal-barons"].parent


def rows(name):
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module", params=["a4", "letter"])
def sheets(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("example") / "mine"
    assert run("new", folder, "--from", "canal-barons").exit_code == 0
    return built(folder, folder / "out", paper=request.param, strict=True)


def test_it_is_offered_by_new_and_is_not_one_of_the_games():
    assert "canal-barons" in run("new", "--help").stdout
    assert "canal" not in run("games").stdout.lower()


def test_the_box_holds_what_the_rules_need(sheets):
    counts = {
        name: len(sheets.slots(name)) for name in ("cards", "supplies", "contracts", "markers")
    }
    assert counts == {"cards": 9, "supplies": 40, "contracts": 16, "markers": 4 * 7}
    assert len(sheets.slots("board")) == 1, "The board fits one sheet."


def test_the_board_names_every_town(sheets):
    words = sheets.text_in(sheets.slot("board")).split()
    assert {town["Name"] for town in rows("towns.csv")} < set(words)


def test_a_card_reminds_of_its_own_keywords_alone(sheets):
    text = sheets.text_in(sheets.slot("cards/windmill"))
    assert "Haul: Draw 1 supply." in text and "Survey: Draw 2" in text
    assert "Dredge" not in text and "%n" not in text


def test_the_german_edition_has_german_cards_and_rules(tmp_path):
    german = built("canal-barons", tmp_path, edition="de", strict=True)
    text = german.text_in(german.slot("cards/windmill"))
    assert "Windmühle" in text and "Treideln: Ziehe 1 Baustoff." in text
    assert "16 × Aufträge" in german.text()
    assert all(words in german.text() for words in ("Ab 8 Jahren", "Es hat Spaß gemacht"))
    assert not any(word in german.text() for word in ("Haul", "supplies", "Points", "Sell sheet"))


def test_the_plain_edition_has_no_colour(tmp_path):
    plain = built("canal-barons", tmp_path, edition="plain", strict=True)
    for page in range(1, plain.page_count + 1):
        red, green, blue = plain.image(page, 30).split()
        assert max(ImageChops.difference(red, one).getextrema()[1] for one in (green, blue)) < 12


def test_a_contract_is_worth_the_slots_of_its_shortest_way():
    towns = [town["Name"] for town in rows("towns.csv")]
    slots = {(a, b): 0 if a == b else 99 for a in towns for b in towns}
    for canal in rows("canals.csv"):
        slots[canal["From"], canal["To"]] = slots[canal["To"], canal["From"]] = int(canal["Length"])
    assert set(slots.values()) == {0, 2, 3, 4, 99}, "The rules score canals of 2, 3 and 4."
    for via, a, b in itertools.product(towns, repeat=3):
        slots[a, b] = min(slots[a, b], slots[a, via] + slots[via, b])
    for contract in rows("contracts.csv"):
        assert int(contract["Points"]) == slots[contract["From"], contract["To"]]
