"""What the studio prints, what it remembers of that, and where it writes."""

import io
import json
import random
import zipfile
from collections import Counter

import pytest
from PIL import Image

from tests.support.printed import Pdf, run, write_game
from tests.support.stepped_studio import SteppedStudio

GAME = """\
name: Skirmish  # a comment
components:
  units:
    data: units.csv
    front: [{text: "$name$cost"}]
    back: [{shape: rect, fill: navy}]
  coins: {kind: token, data: [{name: Gold, qty: 2}]}
"""
UNITS = "name,cost,qty\nArcher,2,3\nKnight,4,1\n"


@pytest.fixture
def studio(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return SteppedStudio(write_game(tmp_path / "game", GAME, {"units.csv": UNITS}))


def printed(studio, **order):
    answer = studio.client.post("/api/pdf", json=order)
    assert answer.status_code == 200, answer.json
    file = studio.folder.parent / "download.pdf"
    file.write_bytes(answer.data)
    return Pdf(file)


def changes(studio, **order):
    return studio.ask("/api/print/changes", **order)


def test_what_changed_is_known_after_a_restart_and_printed_alone(studio):
    assert changes(studio) is None
    printed(studio)
    studio.save({"units.csv": UNITS.replace("Archer,2", "Archer,5")})
    studio = SteppedStudio(studio.folder)
    listed = ['Take out 3 × "Archer" (units).', 'Changed "Archer": cost 2 → 5.']
    assert (changes(studio)["pieces"], changes(studio)["sentences"]) == (3, listed)
    text = printed(studio, changed=True).text()
    assert (text.count("Archer5"), text.count("Knight4"), text.count("Gold")) == (3, 0, 0)
    assert (changes(studio)["pieces"], changes(studio)["last_sentences"]) == (0, listed)
    studio.ask("/api/print/forget")
    assert changes(studio)["pieces"] == 3


def test_the_box_is_remembered_when_the_game_gets_another_name(studio):
    printed(studio)
    for name, cost in (("Melee", 5), ("Skirmish", 6)):
        units = UNITS.replace("Knight,4", f"Knight,{cost}")
        studio.save({"game.yaml": GAME.replace("Skirmish", name), "units.csv": units})
        assert changes(studio)["sentences"][-1] == f'Changed "Knight": cost {cost - 1} → {cost}.'
        printed(studio, changed=True)
    assert changes(SteppedStudio(studio.folder, "units.csv")) is None


def test_a_removal_needs_no_print_and_can_be_ticked_off(studio):
    printed(studio)
    studio.save({"units.csv": UNITS.replace("Knight,4,1\n", "")})
    assert changes(studio)["sentences"] == ['Take out 1 × "Knight" (units).']
    studio.ask("/api/print/settle")
    assert changes(studio)["sentences"] == []
    studio.save({"units.csv": UNITS})
    assert studio.client.post("/api/print/settle", json={}).status_code == 400


@pytest.mark.parametrize("seed", range(3))
def test_the_box_is_what_any_run_of_prints_has_put_in_it(studio, seed):
    """The model is the cost on each card in the box, and whether the coins are there."""
    chance, costs = random.Random(seed), {"Archer": 1, "Knight": 1, "Witch": 1, "Ogre": 1}
    box, has_coins = {}, False
    for step in range(12):
        costs[chance.choice(list(costs))] = step + 2
        rows = chance.sample([f"{name},{cost},1\n" for name, cost in costs.items()], 4)
        studio.save({"units.csv": "name,cost,qty\n" + "".join(rows)})
        match chance.choice(["nothing", "units", "coins", "ticked", "changed", "backs"]):
            case "units":
                printed(studio, only=["units"])
                box = dict(costs)
            case "coins":
                printed(studio, only=["coins"])
                has_coins = True
            case "ticked":
                name = chance.choice(list(costs))
                printed(studio, pieces=[f"units/{name.lower()}"])
                box |= {name: costs[name]} if box or has_coins else {}
            case "changed":
                printed(studio, changed=True)
                box, has_coins = dict(costs), True
            case "backs":
                printed(studio, options={"backs": "only"})
        lacking = len(costs.items() - box.items()) + 2 * (not has_coins)
        found = changes(studio)
        assert (found and found["pieces"]) == (lacking if box or has_coins else None)


def test_build_finds_a_studio_sheets_code_from_outside_the_games_folder(studio, tmp_path):
    code = studio.ask("/api/sheets")["build"]
    assert code in printed(studio).text()
    assert sorted(file.name for file in tmp_path.iterdir()) == ["download.pdf", "game"]
    studio.save({"game.yaml": GAME.replace("navy", "red")})
    result = run("build", "game", "--since", code, cwd=tmp_path)
    assert 'Take out 1 × "Knight"' in result.stdout
    assert "the back" in result.stdout


def test_a_box_from_the_command_is_named_by_its_code(studio, tmp_path):
    code = studio.ask("/api/sheets")["build"]
    run("build", "game", cwd=tmp_path)
    studio.save({"units.csv": UNITS.replace("Knight,4", "Knight,5")})
    assert changes(studio, since=code.upper())["pieces"] == 1


def test_the_download_keeps_to_the_games_only_unless_told_otherwise(studio):
    studio.save({"game.yaml": GAME + "print: {only: coins}\n"})
    assert ("Knight4" in printed(studio).text(), "Gold" in printed(studio).text()) == (False, True)
    assert "Knight4" in printed(studio, only=[]).text()


@pytest.mark.parametrize(
    ("game", "code"),
    [
        (GAME + "print: {only: unit}\n", "unknown-component"),
        (GAME.replace("token,", "token, size: 400,"), "too-large"),
        (GAME + "  sheet: {kind: page, size: 400}\n", "too-large"),
    ],
)
def test_an_error_that_stops_a_build_is_in_the_status(studio, game, code):
    studio.save({"game.yaml": game})
    problems = studio.client.get("/api/status").json["game"]["problems"]
    assert [one["code"] for one in problems if one["level"] == "error"] == [code]


def test_options_are_saved_in_the_game_file_and_a_default_leaves_no_trace(studio):
    file = studio.folder / "game.yaml"
    studio.edit("/api/print/options", options={"paper": "letter", "back_offset": "1.5, -0.5"})
    options = studio.ask("/api/print")["options"]
    assert (options["paper"], options["back_offset"]) == ("letter", "1.5, -0.5")
    assert sorted(printed(studio).page_size()) == pytest.approx([215.9, 279.4], abs=0.1)
    assert "15 mm" in studio.refusal("/api/print/options", options={"bleed": "40"})
    studio.edit("/api/print/options", options={"paper": "a4", "back_offset": "0, 0"})
    assert file.read_text(encoding="utf-8") == GAME


def test_an_edition_has_its_own_sheets_and_its_own_box(studio):
    units = "name,name (de),cost\nArcher,Schütze,2\n"
    studio.save({"game.yaml": GAME + "editions: {de: {language: de}}\n", "units.csv": units})
    assert "Schütze2" in printed(studio, edition="de").text()
    assert "Schütze2" in printed(studio, edition="de", pieces=["units/archer"]).text()
    assert (changes(studio), changes(studio, edition="de")["pieces"]) == (None, 0)
    assert studio.ask("/api/sheets", edition="de")["build"] != studio.ask("/api/sheets")["build"]


def test_a_sheets_picture_is_of_its_paper(studio):
    (page, *_) = studio.ask("/api/sheets", options={"paper": "legal"})["pages"]
    picture = Image.open(io.BytesIO(studio.client.get(f"/pictures/{page['picture']}/140.png").data))
    assert sorted(picture.size) == [85, 140]


@pytest.mark.parametrize(
    ("to", "suffix", "count"),
    [
        ("pictures", "png", 3),
        ("drawings", "svg", 3),
        ("cutting", "pdf", 1),
        ("tts", "json", 1),
        ("kit", "pdf", 4),
    ],
)
def test_an_export_lies_in_the_games_output_and_comes_as_a_zip(studio, to, suffix, count):
    made = studio.ask("/api/export", to=to, order={"only": ["units"]})
    assert made["folder"] == str(studio.folder / "output" / "skirmish" / to)
    with studio.client.get("/api/export/download") as answer:
        names = zipfile.ZipFile(io.BytesIO(answer.data)).namelist()
    assert Counter(name.rpartition(".")[2] for name in names)[suffix] == count
    assert changes(studio) is None


def test_a_damaged_record_counts_as_nothing_printed(studio):
    printed(studio)
    (record,) = studio.folder.rglob("printed.json")
    for content in ("", "[{", json.dumps([{"at": "noon"}])):
        record.write_text(content, encoding="utf-8")
        assert changes(studio) is None


def test_after_a_save_only_the_changed_piece_is_sent_again(studio):
    known = studio.client.get("/api/view").json["revision"]
    studio.save({"units.csv": UNITS.replace("Knight,4", "Knight,5")})
    units, coins = studio.client.get(f"/api/view?known={known}").json["game"]["components"]
    assert (units["pieces"][0], units["pieces"][1]["title"], coins["pieces"]) == (0, "Knight", [2])
