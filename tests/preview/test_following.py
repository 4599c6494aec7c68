"""The preview notices every way of saving, and shows what a fresh build would."""

import json

import openpyxl
import pytest
from PIL import Image

import punchboard
from punchboard.bundled import bundled
from tests.support.previewing import Previewer
from tests.support.printed import write_game

GAME = """\
name: Skirmish
components:
  units:
    data: units.csv
    front: card.yaml
"""
CARD = """\
- {text: $name, box: [5, 5, 50, 8]}
- {text: "$cost, $piece_number/$piece_total", box: [5, 70, 50, 8]}
- {image: $art, box: [5, 20, 30, 30]}
"""
HEAD = "name,cost,art,qty,remark\n"
UNITS = f"{HEAD}Archer,2,art/bow.png,1,\nKnight,4,,1,\n"


def plain(colour):
    return Image.new("RGB", (400, 400), colour)


@pytest.fixture
def preview(tmp_path):
    write_game(tmp_path, GAME, {"units.csv": UNITS, "card.yaml": CARD, "art/bow.png": plain("red")})
    with Previewer(tmp_path) as running:
        running.first = running.next_view()
        yield running


def pieces(view):
    return {one["title"]: one for part in view["game"]["components"] for one in part["pieces"]}


def marks(view):
    return {title: one["mark"]["kind"] for title, one in pieces(view).items() if "mark" in one}


def saved(preview, folder, files):
    write_game(folder, None, files)
    return preview.next_view()


def test_each_kind_of_file_is_followed_and_gives_the_build_that_the_command_would(
    preview, tmp_path
):
    saves = [
        ({"units.csv": UNITS.replace("Knight,4", "Knight,5")}, {"Knight": "changed"}),
        ({"art/bow.png": plain("blue")}, {"Archer": "changed"}),
        (
            {"card.yaml": CARD.replace("[5, 5,", "[6, 5,")},
            {"Archer": "changed", "Knight": "changed"},
        ),
        ({"game.yaml": GAME + "    copies: 2\n"}, {"Archer": "copies", "Knight": "copies"}),
    ]
    for files, expected in saves:
        view = saved(preview, tmp_path, files)
        assert marks(view) == expected
        assert view["game"]["build"] == punchboard.build(tmp_path, tmp_path / "out").manifest.build
        preview.call("/api/clear-marks", {})
        assert marks(preview.next_view()) == {}


def test_marks_say_what_a_reprint_would_print(preview, tmp_path):
    rows = f"{HEAD}Wizard,5,,1,\nArcher,2,art/bow.png,1,not printed\n"
    view = saved(preview, tmp_path, {"units.csv": rows})
    removed = [piece["title"] for piece in view["game"]["removed"]]
    assert (marks(view), removed) == ({"Wizard": "new"}, ["Knight"])
    assert marks(saved(preview, tmp_path, {"units.csv": UNITS})) == {}


def test_a_card_that_shows_its_number_is_redrawn_when_rows_move(preview, tmp_path):
    view = saved(preview, tmp_path, {"units.csv": f"{HEAD}Knight,4,,1,\nArcher,2,art/bow.png,1,\n"})
    assert pieces(view)["Knight"]["faces"] != pieces(preview.first)["Knight"]["faces"]
    assert (pieces(view)["Knight"]["at"], marks(view)) == ("units.csv:2", {})


def test_art_that_was_missing_shows_once_it_is_there(preview, tmp_path):
    view = saved(preview, tmp_path, {"units.csv": UNITS.replace("4,,", "4,new/Horse.png,")})
    assert [one["code"] for one in pieces(view)["Knight"]["problems"]] == ["missing-image"]
    view = saved(preview, tmp_path, {"new/horse.png": plain("brown")})
    # The folder may be noticed a moment before its file.
    assert not view["problems"] or not preview.next_view()["problems"]


def test_a_workbook_saved_by_renaming_is_followed_each_time(tmp_path):
    book, draft, old = tmp_path / "cards.xlsx", tmp_path / "A1B2C3D4", tmp_path / "9F8E.tmp"

    def write(file, cost):
        workbook = openpyxl.Workbook()
        for row in (["Name", "Cost"], ["Archer", cost]):
            workbook.active.append(row)
        workbook.save(file)

    write(book, 1)
    with Previewer(tmp_path, book.name) as preview:
        preview.next_view()
        for cost in (2, 3):
            (tmp_path / "~$cards.xlsx").write_bytes(b"lock")
            write(draft, cost)
            book.rename(old)
            draft.rename(book)
            old.unlink()
            view = preview.next_view()
            edits = [{"column": "Cost", "was": "1", "now": str(cost)}]
            assert (view["problems"], pieces(view)["Archer"]["mark"]["edits"]) == ([], edits)


def test_a_folder_of_images_gains_a_card(tmp_path):
    write_game(tmp_path, None, {"deck/one.png": plain("red")})
    plain("blue").save(tmp_path / "two.png")
    with Previewer(tmp_path, "deck") as preview:
        preview.next_view()
        (tmp_path / "two.png").rename(tmp_path / "deck/two.png")
        assert list(marks(preview.next_view()).values()) == ["new"]


def test_a_game_that_is_broken_from_the_start_shows_once_it_is_mended(tmp_path):
    write_game(tmp_path, GAME, {"card.yaml": "- text: $name"})
    with Previewer(tmp_path) as preview:
        view = preview.next_view()
        assert (view["game"], view["problems"][0]["code"]) == (None, "unreadable")
        status, content = preview.call("/api/pdf", {})
        assert (status, "units.csv" in json.loads(content)["error"]) == (409, True)
        assert list(pieces(saved(preview, tmp_path, {"units.csv": UNITS}))) == ["Archer", "Knight"]


def test_a_font_and_the_rules_are_followed(tmp_path):
    game = "fonts: {body: own.ttf}\ncomponents:\n  rules: {kind: rules}\n"
    one, other = (
        bundled("fonts", name, "regular.ttf").read_bytes() for name in ("oswald", "cinzel")
    )
    write_game(tmp_path, game, {"own.ttf": one, "rules.md": "Draw a card."})
    with Previewer(tmp_path) as preview:
        views = [preview.next_view()]
        views += [
            saved(preview, tmp_path, new) for new in ({"own.ttf": other}, {"rules.md": "Pass."})
        ]
    builds = [view["game"]["build"] for view in views]
    assert len(set(builds)) == 3
    assert builds[-1] == punchboard.build(tmp_path, tmp_path / "out").manifest.build


def test_the_table_of_a_board_is_followed(tmp_path):
    game = (
        "components:\n  map: {kind: board, front: [{track: loop, grid: 3x3, data: spaces.csv}]}\n"
    )
    write_game(tmp_path, game, {"spaces.csv": "space,name\n1,Go\n"})
    with Previewer(tmp_path) as preview:
        preview.next_view()
        view = saved(preview, tmp_path, {"spaces.csv": "space,name\n1,Stop\n"})
    assert marks(view) == {"map": "changed"}
    assert view["game"]["build"] == punchboard.build(tmp_path, tmp_path / "out").manifest.build


def test_art_that_is_put_in_a_new_folder_appears(tmp_path):
    write_game(tmp_path, None, {"cards.csv": "Name,Art\nArcher,bow.png\n"})
    with Previewer(tmp_path, "cards.csv") as preview:
        assert [one["code"] for one in preview.next_view()["problems"]] == ["missing-image"]
        view = saved(preview, tmp_path, {"drawings/bow.png": Image.new("RGB", (900, 900))})
        # The folder may be noticed a moment before its file.
        assert not view["problems"] or not preview.next_view()["problems"]
