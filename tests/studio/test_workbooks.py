"""A workbook that its owner keeps working in: all its sheets, its design, and single cards."""

import pytest
from openpyxl import Workbook

from tests.studio.test_data import page, upload  # noqa: F401
from tests.studio.test_design import pieces

BEES = [["Name", "Cost", "Text"], ["Scout", 1, "Fly"], ["Nurse", 2, "Feed"], ["Guard", 2, "Sting"]]
WEATHER = [["Name", "Text", "Qty"], ["Rain", "Stay home", 2]]
NOTES = [["Try it with three players."]]
SIZED = """\
components:
  bees:
    data: Hive.xlsx
    front: [{text: $text, size: 10}]
"""


@pytest.fixture
def studio(page):  # noqa: F811
    return page


def write_book(folder, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(folder / "Hive.xlsx")
    return folder / "Hive.xlsx"


def decks(studio):
    return {one.name: one.count for one in studio.studio.game.game().components}


def offered(studio, table):
    return studio.client.get("/api/table/sheets", query_string={"id": table}).json


def test_a_workbook_opened_where_it_lies_has_all_its_decks_and_keeps_its_design(studio, tmp_path):
    book = write_book(tmp_path, Bees=BEES, Notes=NOTES, Weather=WEATHER)
    studio.do("start/open", source=str(book))
    assert decks(studio) == {"bees": 3, "weather": 2}
    steps = [{"op": "set", "path": ["name"], "value": "Honey Run"}]
    studio.do("yaml", steps=steps)
    (listed,) = studio.client.get("/api/start").json["recent"]
    assert listed["name"] == "Honey Run"
    for source in (listed["source"], str(book)):
        studio.do("start/open", source=source)
        assert studio.studio.game.game().name == "Honey Run"
        assert decks(studio) == {"bees": 3, "weather": 2}
    assert len(studio.client.get("/api/start").json["recent"]) == 1


def test_a_table_that_the_game_beside_it_does_not_read_opens_alone(studio, tmp_path):
    studio.open(tmp_path)
    studio.do("start/open", source=str(write_book(tmp_path, Bees=BEES, Notes=NOTES)))
    assert decks(studio) == {"hive": 3}


@pytest.mark.parametrize("way", ["offered", "handed over again"])
def test_a_new_sheet_becomes_a_deck_of_the_same_file(studio, tmp_path, way):
    studio.do("start/open", source=str(write_book(tmp_path, Bees=BEES)))
    assert offered(studio, "hive") == []
    book = write_book(tmp_path, Bees=BEES, Notes=NOTES, Weather=WEATHER)
    assert offered(studio, "hive") == ["Weather"]
    again = {"source": {"files": [upload(book.name, book.read_bytes())]}}
    request = ("table/sheet", {"table": "hive", "sheet": "Weather"})
    path, body = request if way == "offered" else ("decks", again)
    assert studio.do(path, **body)["result"] == ["weather"]
    assert (decks(studio), offered(studio, "hive")) == ({"hive": 3, "weather": 2}, [])
    assert studio.post(path, **body).status_code == 400
    assert list(tmp_path.glob("*.xlsx")) == [book]


def set_size(studio, row, size):
    source = '${text_size if len(text_size) else "10"}'
    path = ["components", "bees", "front", 0, "size"]
    steps = [{"op": "cell", "column": "Text size", "value": size}]
    steps += [{"op": "set", "file": "game.yaml", "path": path, "value": source}]
    return studio.post("design", component="bees", row=row, side="front", steps=steps)


def sizes(studio):
    views = (studio.client.get(f"/api/design?component=bees&row={row}").json for row in range(3))
    return {one["title"]: one["cells"]["Text size"] for one in views}


def test_one_card_of_a_workbook_has_its_own_value_wherever_its_row_goes(studio, tmp_path):
    content = write_book(tmp_path, Bees=BEES).read_bytes()
    studio.open(tmp_path, SIZED)
    before = dict(pieces(tmp_path))
    for row, size in ((0, "30"), (1, "20"), (1, "12.5"), (0, "")):
        assert set_size(studio, row, size).status_code == 200
    assert [before[id] != look for id, look in pieces(tmp_path)] == [False, True, False]
    assert (tmp_path / "Hive.xlsx").read_bytes() == content
    write_book(tmp_path, Bees=[BEES[0], BEES[2], BEES[3], BEES[1]])
    assert sizes(studio) == {"Nurse": "12.5", "Guard": "", "Scout": ""}
    studio.do("table/copy", table="bees")
    assert set_size(studio, 0, "14").status_code == 200
    assert sizes(studio) == {"Nurse": "14", "Guard": "", "Scout": ""}


def test_rows_that_cannot_be_told_apart_get_no_value_of_their_own(studio, tmp_path):
    write_book(tmp_path, Bees=[*BEES, ["scout", 9, "Fly"]])
    studio.open(tmp_path, SIZED)
    assert "Give this row a Name that no other has" in set_size(studio, 0, "20").json["error"]
    assert (tmp_path / "game.yaml").read_text(encoding="utf-8") == SIZED
