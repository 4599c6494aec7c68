"""The routes of the Start and Data pages, judged by the files and by the game that they make."""

import base64
import io
import json
import shutil
from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image

from punchboard.compose.composer import Composer
from punchboard.define.load import load_game
from punchboard.define.tables import google
from punchboard.define.tables.table import TableOptions
from punchboard.problems import Problems
from punchboard.studio.app import create_app
from punchboard.studio.running import Studio
from tests.define.tables.test_google import EXPORT, LINK, serving
from tests.support.printed import write_game

INPUTS = Path(__file__).parents[1] / "inputs"
CARDS = "Name,Cost,Qty\nWolf,10,1\nÉlan,,0\nBat,9,2\n"
INFERRED = "components:\n  cards:\n    data: cards.csv\n"


def upload(name, content):
    return {"name": name, "content": base64.b64encode(content).decode()}


def png(colour):
    Image.new("RGB", (630, 880), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


class Page:
    def __init__(self, studio):
        self.studio, self.client = studio, create_app(studio).test_client()

    def post(self, path, **body):
        return self.client.post(f"/api/{path}", json={"label": "Edit", "versions": {}, **body})

    def do(self, path, **body):
        answer = self.post(path, **body)
        assert answer.status_code == 200, answer.json
        return answer.json

    def open(self, folder, yaml=INFERRED, files=None):
        write_game(folder, yaml, files or {"cards.csv": CARDS})
        self.studio.open(str(folder))

    def table(self, name="cards"):
        return self.client.get("/api/table", query_string={"id": name}).json

    def seen(self, place, name="cards"):
        table = self.table(name)
        was = dict(zip(table["headings"], table["rows"][place], strict=True))
        return {"row": table["first"] + place, "was": was}

    def drop(self, place, name, colour="red"):
        file = upload(name, png(colour))
        return self.do("table/picture", table="cards", row=self.seen(place), file=file)["result"]

    def pieces(self):
        game = self.studio.game.game()
        return Composer(game, Problems()).compose(game.components[0]).pieces

    def pictures(self):
        reads = (piece.reads.assets for piece in self.pieces())
        return [[one.name for one in its if one.kind == "image" and one.name] for its in reads]


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_GAMES", str(tmp_path / "games"))
    monkeypatch.setenv("PUNCHBOARD_RECENT", str(tmp_path / "recent.json"))
    yield Page(studio := Studio(tmp_path / "plays.sqlite3"))
    studio.close()


def test_a_row_of_no_copies_is_listed_and_a_bad_quantity_can_be_mended(page, tmp_path):
    page.open(tmp_path, files={"cards.csv": CARDS.replace("9,2", "9,lots")})
    assert page.table()["entries"] is None
    page.do("table/rows", table="cards", op="set", rows=[page.seen(2) | {"cells": {"Qty": "2"}}])
    assert (tmp_path / "cards.csv").read_text(encoding="utf-8") == CARDS
    assert page.table()["entries"] == [0, -1, 1]


@pytest.mark.parametrize("op", ["set", "copy", "delete"])
def test_an_edit_of_a_row_that_has_moved_is_refused(page, tmp_path, op):
    page.open(tmp_path)
    row = page.seen(0) | {"cells": {"Cost": "1"}}
    (tmp_path / "cards.csv").write_text(moved := "Name,Cost,Qty\nBat,9,2\nWolf,10,1\n")
    assert (
        "another program" in page.post("table/rows", table="cards", op=op, rows=[row]).json["error"]
    )
    assert (tmp_path / "cards.csv").read_text() == moved


@pytest.mark.parametrize(
    ("op", "heading", "names"),
    [
        ("ascending", "Name", "Bat Élan Wolf"),
        ("ascending", "Cost", "Bat Wolf Élan"),
        ("descending", "Cost", "Wolf Bat Élan"),
    ],
)
def test_a_sort_is_by_value_and_leaves_a_total_last(page, tmp_path, op, heading, names):
    page.open(tmp_path, files={"cards.csv": CARDS + "Total,19,3\n"})
    page.do("table/columns", table="cards", op=op, heading=heading)
    assert [row[0] for row in page.table()["rows"]] == [*names.split(), "Total"]


def test_renaming_keeps_a_guessed_role_and_the_count(page, tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS, encoding="utf-8")
    page.studio.open(str(tmp_path / "cards.csv"), TableOptions(column=(("Cost", "hide"),)))
    before = [(one.hash, len(one.copies)) for one in page.pieces()]
    for old, new in {"Qty": "Stock", "Cost": "Zork"}.items():
        page.do("table/columns", table="cards", op="rename", heading=old, name=new)
    assert [(one.hash, len(one.copies)) for one in page.pieces()] == before


@pytest.mark.parametrize(
    ("keys", "art", "old", "new"),
    [
        ("", "", None, "art/my-bat.png"),
        ("", "pics/w.png", "pics/w.png", "pics/my-bat.png"),
        ("", "w.png", "pics/w.png", "pics/my-bat.png"),
        ("    front: [image: pics/$art.png]\n", "w", "pics/w.png", "pics/my-bat.png"),
        ("    kind: token\n", "pics/w.png", "pics/w.png", "pics/my-bat.png"),
        ("    kind: token\n", "", None, "art/my-bat.png"),
    ],
)
def test_a_dropped_picture_shows_on_its_piece_alone(page, tmp_path, keys, art, old, new):
    cards = f"Name,Art\nWolf,{art}\nBat,{art}\n" if art else "Name,Cost\nWolf,1\nBat,2\n"
    (tmp_path / "pics").mkdir()
    (tmp_path / "pics/w.png").write_bytes(png("blue"))
    page.open(tmp_path, INFERRED + keys, {"cards.csv": cards})
    assert page.drop(1, "My Bat.png")[1]
    assert page.pictures() == [[old] if old else [], [new]]


def test_a_picture_that_is_named_after_its_card_is_set_aside_and_not_lost(page, tmp_path):
    (tmp_path / "art").mkdir()
    for name in ("Wolf", "Bat"):
        (tmp_path / f"art/{name}.png").write_bytes(png("blue"))
    page.open(tmp_path)
    page.drop(2, "new.png")
    assert page.pictures() == [["art/Wolf.png"], ["art/Bat.png"]]
    assert (tmp_path / "art/Bat.png").read_bytes() == png("red")
    assert (tmp_path / "art/Bat-earlier-1.png").read_bytes() == png("blue")


@pytest.mark.parametrize("name", ["edited.xlsx", "shown.ods", "card-list.json", "two-faced"])
def test_an_editable_copy_prints_the_same_and_leaves_its_source(page, tmp_path, name):
    (shutil.copytree if (INPUTS / name).is_dir() else shutil.copy)(INPUTS / name, tmp_path / name)
    page.studio.open(str(tmp_path / name))
    table = page.client.get("/api/tables").json[0]["id"]
    before, shown = [(one.hash, len(one.copies)) for one in page.pieces()], page.table(table)
    assert shown["locked"]
    assert max(shown["entries"]) == len(before) - 1
    page.do("table/copy", table=table)
    assert not page.table(table)["locked"]
    assert [(one.hash, len(one.copies)) for one in page.pieces()] == before


def test_a_copy_of_a_workbook_keeps_its_pictures_as_files(page, tmp_path):
    page.studio.open(shutil.copy(INPUTS / "pictures-in-cells.xlsx", tmp_path))
    had = list(map(bool, page.pictures()))
    page.do("table/copy", table="pictures-in-cells")
    assert any(had)
    assert [any((tmp_path / one).is_file() for one in its) for its in page.pictures()] == had


def test_a_die_that_shares_all_its_stickers_is_shown_as_printed(page, tmp_path):
    dice = 'die,faces\nRed,"a,a,b,b,c,c"\nBlue,"b,b,b,b,a,a"\n'
    page.open(tmp_path, INFERRED + "    kind: dice\n", {"cards.csv": dice})
    assert page.table()["entries"] == [0, 1]
    named = {row: (die["count"], die["name"]) for row, die in page.table()["dice"].items()}
    assert named == {"0": (1, "Red"), "1": (1, "Blue")}


def test_a_table_is_edited_while_an_error_keeps_it_from_being_read(page, tmp_path):
    page.open(tmp_path, "tables: {gone: gone.csv}\n" + INFERRED)
    for cost in "12":
        page.do(
            "table/rows", table="cards", op="set", rows=[page.seen(0) | {"cells": {"Cost": cost}}]
        )
    assert page.table()["rows"][0] == ["Wolf", "2", "1"]


def test_a_piece_with_no_table_is_given_one_and_stays_the_same(page, tmp_path):
    page.open(tmp_path, "components:\n  cards:\n    front: [text: Hello]\n", {"notes.txt": ""})
    before = [one.hash for one in page.pieces()]
    page.do("table/first", table="cards")
    assert (page.table()["entries"], [one.hash for one in page.pieces()]) == ([0], before)


@pytest.mark.parametrize(
    ("source", "titles"),
    [
        ({}, ["First card"]),
        ({"text": 'Name\tText\nA, b\t"x\ny"\n=1+1\tz\n'}, ["A, b", "=1+1"]),
        ({"files": [upload("../My deck.CSV", CARDS.encode())]}, ["Wolf", "Bat"]),
        ({"files": [upload(f"{one}.png", png(one)) for one in ("red", "blue")]}, ["blue", "red"]),
    ],
)
def test_a_new_game_gets_a_folder_of_its_own_and_is_remembered(page, tmp_path, source, titles):
    folders = [page.do("start/new", name="No: <b>", source=source)["folder"] for _ in range(2)]
    assert folders == [str(tmp_path / "games" / name) for name in ("no-b", "no-b-2")]
    assert [one.title for one in page.pieces()] == titles
    recent = page.client.get("/api/start").json["recent"]
    assert [(one["name"], one["place"]) for one in recent] == [
        ("No: <b>", f) for f in folders[::-1]
    ]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ({"files": [upload("rules.pdf", b"%PDF")]}, "neither a spreadsheet"),
        ({"files": [upload("cards.xlsx", b"PK\x03\x04 cut short")]}, "cards.xlsx"),
        ({"files": [upload("cards.csv", b"")]}, "empty"),
        ({"files": [upload("../../../out.png", png("red"))]}, "outside"),
        ({"files": [upload(f"{n}.png", b"") for n in range(2001)]}, "over 2,000"),
        ({"text": "a stray word"}, "not a table"),
        ({"text": "https://example.invalid/cards.csv"}, "The only links"),
    ],
)
def test_what_cannot_be_a_deck_is_refused_and_leaves_nothing(page, tmp_path, source, words):
    assert words in page.post("start/new", name="Game", source=source).json["error"]
    assert list(tmp_path.iterdir()) == []


def test_after_an_error_each_row_keeps_the_card_that_it_last_had(page, tmp_path):
    page.open(tmp_path, files={"cards.csv": "Name,Cost,Qty\nWolf,1,1\nOwl,2,1\nBat,3,2\n"})
    status = page.client.get("/api/status").json
    while page.studio.game.drawn_game() is None:
        status = page.client.get(f"/api/status?run={status['run']}&after={status['tick']}").json
    (tmp_path / "cards.csv").write_text("Name,Cost,Qty\nBat,3,lots\nWolf,1,1\nNew,0,1\nOwl,2,1\n")
    table = page.table()
    assert (table["outdated"], table["entries"]) == (True, [2, 0, -1, 1])
    (drawn,) = page.do("faces", component="cards", rows=[2])
    assert (drawn["title"], len(drawn["faces"])) == ("Bat", 1)


def test_a_workbook_adds_a_deck_for_each_sheet_and_undo_takes_all_back(page, tmp_path):
    page.open(tmp_path)
    file = upload("two-sheets.xlsx", (INPUTS / "two-sheets.xlsx").read_bytes())
    names = page.do("decks", source={"files": [file]})["result"]
    assert [one.name for one in load_game(tmp_path, Problems()).components] == ["cards", *names]
    assert names
    page.do("undo")
    assert not (tmp_path / "two-sheets.xlsx").exists()
    assert "xlsx" not in (tmp_path / "game.yaml").read_text()


def test_a_google_sheet_is_followed_and_can_be_copied(page, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as server:
        monkeypatch.setattr(google, "_SERVER", server.address)
        page.do("start/new", name="Online", source={"text": LINK})
        assert (page.table()["rows"], page.table()["locked"]) == ([["Rope", "2"]], "kept online")
        server.answers[EXPORT] = 200, {}, b"Name,Qty\nMap,1\nSpare,0\n"
        page.post("read-again")
        status = page.client.get("/api/status").json
        while page.table()["rows"] != [["Map", "1"]]:
            status = page.client.get(f"/api/status?run={status['run']}&after={status['tick']}").json
        page.do("table/copy", table="cards")
        assert page.table()["rows"] == [["Map", "1"], ["Spare", "0"]]


def test_a_damaged_list_of_recent_games_is_begun_again(page, tmp_path):
    (tmp_path / "recent.json").write_bytes(b"\xff[")
    folder = page.do("start/copy", source="dice-chains")["folder"]
    assert json.loads((tmp_path / "recent.json").read_text()) == [str(Path(folder, "game.yaml"))]


def add_pictures(page, *names):
    files = [upload(name, png((number * 40, 0, 0))) for number, name in enumerate(names)]
    return page.do("table/pictures", table="cards", files=files)["result"]


@pytest.mark.parametrize("front", ["", "    front: [{image: $art}]\n"])
def test_pictures_go_to_the_rows_that_name_them_and_no_cell_changes(page, tmp_path, front):
    cards = "Name,Art\nWolf,Grey Wolf.PNG\nCub,grey wolf.png\nBat,night/bat.png\n"
    page.open(tmp_path, INFERRED + front, {"cards.csv": cards})
    placed = add_pictures(page, "Grey wolf.png", "bat.png", "holiday.png")
    assert placed == {"rows": 3, "left": ["holiday.png"]}
    assert (tmp_path / "cards.csv").read_text(encoding="utf-8") == cards
    assert [one.problems for one in page.pieces()] == [(), (), ()]
    page.do("undo")
    assert [one for one in tmp_path.rglob("*") if one.suffix.lower() == ".png"] == []


def test_one_picture_serves_every_row_that_names_it(page, tmp_path):
    page.open(tmp_path, files={"cards.csv": "Name,Art\nWolf,my wolf.png\nCub,my wolf.png\n"})
    page.drop(0, "my wolf.png")
    assert [one.problems for one in page.pieces()] == [(), ()]


def test_pictures_find_rows_by_title_or_by_a_path_from_another_computer(page, tmp_path):
    cards = "Name,Art\nGrey Wolf,\nBat,../Desktop/b1.png\nOwl,\n"
    page.open(tmp_path / "game", files={"cards.csv": cards})
    assert add_pictures(page, "grey_wolf.png", "b1.png") == {"rows": 2, "left": []}
    assert [[Path(one).name for one in its] for its in page.pictures()] == [
        ["grey-wolf.png"],
        ["b1.png"],
        [],
    ]
    assert not (tmp_path / "Desktop").exists()


def test_renaming_a_column_keeps_the_cells_that_show_it(page, tmp_path):
    cards = "Name,Text\nWolf,{{ name }} bites. {{Name}} howls.\nBat,Fly\n"
    page.open(tmp_path, files={"cards.csv": cards})
    (tmp_path / "play.py").write_text('first = card["Name"]\n', encoding="utf-8")
    before = [one.hash for one in page.pieces()]
    rename = {"table": "cards", "op": "rename", "heading": "Name"}
    assert "no signs" in page.post("table/columns", name="Beast (1)", **rename).json["error"]
    assert page.do("table/columns", name="Beast", **rename)["result"]["script"] == "play.py"
    assert page.table()["rows"][0][1] == "{{ Beast }} bites. {{ Beast }} howls."
    assert [one.hash for one in page.pieces()] == before


def test_notes_to_self_are_not_printed_and_art_and_flavour_get_no_chart(page, tmp_path):
    rows = "".join(f"Fish {n},Catch,Slippery.,a.png,{'too strong?' * (n < 2)}\n" for n in range(4))
    page.open(tmp_path, files={"cards.csv": f"Name,Type,Flavour,Picture,Notes to self\n{rows}"})
    assert page.table()["roles"]["Notes to self"] == "hide"
    columns = page.client.get("/api/balance/deck?component=cards").json["columns"]
    charted = {one["name"] for one in columns if one["bars"]}
    assert charted & {"Type", "Flavour", "Picture"} == {"Type"}


def test_a_workbook_takes_the_pictures_that_its_cells_name(page, tmp_path):
    book = Workbook()
    for row in (
        ["Name", "Text", "Art"],
        ["Wolf", "Nip", "Grey Wolf.png"],
        ["Bat", "Fly", "b.png"],
    ):
        book.active.append(row)
    book.save(tmp_path / "cards.xlsx")
    page.open(tmp_path, INFERRED.replace("csv", "xlsx"))
    assert add_pictures(page, "grey wolf.png", "b.png") == {"rows": 2, "left": []}
    assert [one.problems for one in page.pieces()] == [(), ()]
