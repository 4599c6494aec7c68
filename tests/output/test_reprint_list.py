"""A reprint's list names the right cards and says why, and its PDF wastes no paper."""

import json
import os
import re
import shutil
import tomllib
from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import punchboard
from tests.support.edited_deck import EditedDeck
from tests.support.printed import Printed, printed, run, write_game
from tests.support.skirmish import ROWS, build_skirmish, skirmish, snapshot


def changes(folder, code, game=None, files=None, **options):
    write_game(folder, game, files)
    return punchboard.build(folder, folder / "out", since=code, **options).changes


def named(lines, start):
    return Counter(re.search(r'"(.*?)"', line)[1] for line in lines if line.startswith(start))


@pytest.mark.parametrize("seed", range(4))
def test_the_list_and_the_sheets_follow_random_edits(tmp_path, seed):
    deck = EditedDeck(seed, size=6)
    code = punchboard.build(deck.save(tmp_path), tmp_path / "out").manifest.build
    for _ in range(12):
        was, looks = dict(deck.cards), deck.looks()
        deck.edit()
        deck.save(tmp_path)

        lines, sheets, now = (
            changes(tmp_path, tmp_path / "out"),
            Printed(tmp_path / "out"),
            deck.cards,
        )
        same = [serial for serial, look in deck.looks().items() if looks.get(serial) == look]
        kept = Counter({serial: min(was[serial].qty, now[serial].qty) for serial in same})
        on_paper = Counter(sheets.text_in(slot) for slot in sheets.slots())
        assert on_paper == +Counter({card.printed: card.qty - kept[s] for s, card in now.items()})
        assert named(lines, "New") == Counter(c.name for s, c in now.items() if s not in was)
        spare = Counter(card.name for serial, card in was.items() if card.qty > kept[serial])
        assert (
            named(lines, "Take out") == spare
            or f"Take out all {sum(c.qty for c in was.values())} " in lines[0]
        )
        edited = [card.name for s, card in was.items() if now.get(s, card) != card]
        assert named([line for line in lines if "→" in line], "Changed") == Counter(edited)
        assert (sheets.manifest["build"] == code) == (not lines)
        code = sheets.manifest["build"]


BOATS = "id,name,faction,type,cost\nb1,Barge,Guild,Boat,2\nb2,Sloop,Navy,Boat,3\n"


@pytest.mark.parametrize("details", [True, False])
def test_a_card_with_an_id_is_named_by_its_title(tmp_path, details):
    game = "components: {cards: {data: boats.csv}}"
    code = printed(tmp_path, game, {"boats.csv": BOATS}).manifest["build"]
    if not details:
        shutil.rmtree(tmp_path / "out" / "builds" / ".punchboard")
    rows = BOATS.replace("Boat,2", "Boat,4") + "b3,Ferry,Guild,Boat,1\n"
    assert changes(tmp_path, code, None, {"boats.csv": rows}) == (
        'Take out 1 × "Barge" (cards).',
        'New: 1 × "Ferry" (cards).',
        'Changed "Barge": cost 2 → 4.',
    )


def test_an_edited_namesake_is_told_from_the_others(tmp_path):
    game = "components: {crew: {data: crew.csv, front: [{text: $name $side $cost}]}}"
    crew = "name,side,cost\nSailor,Red,1\nSailor,Blue,2\n"
    code = printed(tmp_path, game, {"crew.csv": crew}).manifest["build"]
    assert changes(tmp_path, code, None, {"crew.csv": crew.replace("2", "3")}) == (
        'Take out 1 × "Sailor" with side Blue (crew).',
        'Changed "Sailor" with side Blue: cost 2 → 3.',
    )


def test_a_change_at_the_end_of_a_long_text_is_shown(tmp_path):
    game = f"components: {{cards: {{data: [{{name: Imp, text: {'blah ' * 40}and then draw %s}}]}}}}"
    code = printed(tmp_path, game % "one").manifest["build"]
    assert changes(tmp_path, code, game % "two")[1] == (
        'Changed "Imp": text "… and then draw one" → "… and then draw two".'
    )


def test_a_rulebooks_new_colour_is_not_put_down_to_an_upgrade(tmp_path):
    game = "colours: {accent: %s}\ncomponents: {rules: {kind: rules, text: rules.md}}"
    code = printed(tmp_path, game % "red", {"rules.md": "# Play\nRoll."}).manifest["build"]
    assert changes(tmp_path, code, game % "blue")[1].endswith("the accent or ink colour changed.")


def test_a_build_records_the_version_that_pyproject_gives(tmp_path):
    code = build_skirmish(tmp_path).manifest["build"]
    details = json.loads((tmp_path / "out/builds/.punchboard" / f"{code}.json").read_bytes())
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert details["punchboard"] == project["project"]["version"]


def test_only_follows_a_renamed_component(tmp_path):
    game = "components: {%s: {data: [{name: Imp, cost: %s}, {name: Orc, cost: 2}]}}"
    code = printed(tmp_path, game % ("units", 1)).manifest["build"]
    assert changes(tmp_path, code, game % ("army", 5), only="army") == (
        'Take out 1 × "Imp" (units).',
        'Changed "Imp": cost 1 → 5.',
    )


GAME = """
colours: {foe: red}
styles: {loud: {size: 14}}
lookups: {damage: {bow: 2}}
components:
  cards:
    size: 60x80
    data: [{name: Archer, weapon: bow}]
    front:
      - {text: $name, style: loud, colour: foe, box: [5, 5, 50, 10]}
      - {text: "${damage[weapon]}", box: [5, 15, 50, 10]}
      - {image: bow.png, box: [5, 30, 20, 20]}
      - {use: foot.yaml}
"""
FOOT = "- {text: Foot, box: [5, 60, 50, 10]}"
FILES = {"bow.png": Image.new("RGB", (300, 300), "red"), "foot.yaml": FOOT}
BLUE = {"bow.png": Image.new("RGB", (300, 300), "blue")}


@pytest.fixture
def archer(tmp_path):
    return printed(tmp_path, GAME, FILES).manifest["build"]


@pytest.mark.parametrize(
    ("edit", "files", "reason"),
    [
        (("foe: red", "foe: blue"), {}, 'the colour "foe" changed'),
        (("size: 14", "size: 16"), {}, 'the style "loud" changed'),
        (("bow: 2", "bow: 3"), {}, 'the value of "damage" changed'),
        (("[5, 5,", "[6, 5,"), {}, "the design of the front changed"),
        (("60x80", "60x90"), {}, "the size changed"),
        (("colours:", "# moved down\ncolours:"), BLUE, 'the picture "bow.png" changed'),
        (("", ""), {"foot.yaml": FOOT.replace("Foot", "End")}, 'the template "foot.yaml" changed'),
        (("Archer", "Scout"), BLUE, 'name Archer → Scout; the picture "bow.png" changed'),
    ],
)
def test_it_says_why_a_card_changed(tmp_path, archer, edit, files, reason):
    assert changes(tmp_path, archer, GAME.replace(*edit), files)[1:] == (
        f'Changed "Archer": {reason}.',
    )


def test_a_card_that_an_older_punchboard_drew_otherwise_is_put_down_to_the_upgrade(
    tmp_path, archer
):
    look = Printed(tmp_path / "out").pieces["cards/archer"]["hash"]
    for file in (tmp_path / "out" / "builds").rglob("*.json"):
        text = file.read_text(encoding="utf-8").replace(look, "0" * 16)
        file.write_text(re.sub(r'"punchboard":".*?"', '"punchboard":"0.9"', text), encoding="utf-8")
    assert "the cause is the upgrade from Punchboard 0.9 to " in changes(tmp_path, archer)[1]


@pytest.mark.parametrize("damage", ["", "[]", '{"looks": 3}', "[" * 100_000], ids=len)
def test_without_its_details_a_reprint_names_the_possible_causes(tmp_path, archer, damage):
    (tmp_path / "out" / "builds" / ".punchboard" / f"{archer}.json").write_text(damage)
    assert changes(tmp_path, archer, None, BLUE)[1] == (
        'Changed "Archer": no cell changed, so the cause is the design, art or fonts, or else an '
        "upgrade of Punchboard."
    )


def test_a_rulebook_says_whether_its_text_changed(tmp_path):
    game = "components: {rules: {kind: rules, text: rules.md}}"
    code = printed(tmp_path, game, {"rules.md": "Roll."}).manifest["build"]
    assert (
        changes(tmp_path, code, None, {"rules.md": "Move."})[1]
        == 'Changed "rules": the text changed.'
    )


BOARD = """
components:
  map:
    kind: board
    size: 360x500
    front:
      - {shape: rect, fill: wheat}
      - {text: %s, box: [20, 20, 80, 20], size: 30}
      - {shape: ellipse, box: [%s, 400, 30, 30], fill: navy}
    back: [{text: %s, box: [20, 20, 80, 20], size: 30}]
"""


def parts_in(sheets):
    return [int(number) for number in re.findall(r"part (\d) of 4", sheets.text())]


@pytest.mark.parametrize("bleed", [0, 2])
@pytest.mark.parametrize(
    ("edit", "parts"),
    [(("Bay", 40, "Sea"), [1]), (("Port", 170, "Sea"), [3, 4]), (("Port", 40, "Sky"), [1, 2])],
)
def test_only_the_changed_parts_of_a_split_board_are_printed(tmp_path, edit, parts, bleed):
    old = printed(tmp_path, BOARD % ("Port", 40, "Sea"), bleed=bleed)
    new = printed(tmp_path / "whole", BOARD % edit, bleed=bleed)
    lines = changes(tmp_path, old.manifest["build"], BOARD % edit, bleed=bleed)
    sheets = Printed(tmp_path / "out")
    assert (parts_in(sheets), sheets.page_count) == (parts, 2 * len(parts))
    assert re.fullmatch(
        rf'Replace only parts? {", ".join(map(str, parts))} of 1 × "map" \(map\).', lines[0]
    )
    for face in ("front", "back"):
        box = iter(sheets.slots(face=face))
        for number, slot in enumerate(new.slots(face=face), 1):
            mended = sheets.image_of(next(box), 30) if number in parts else old.image_of(slot, 30)
            assert ImageChops.difference(mended, new.image_of(slot, 30)).getbbox() is None


@pytest.mark.parametrize("other", [{"paper": "a3"}, {"low_ink": True}], ids=str)
def test_a_board_that_was_printed_in_another_way_comes_whole(tmp_path, other):
    code = printed(tmp_path, BOARD % ("Port", 40, "Sea"), **other).manifest["build"]
    assert parts_in(printed(tmp_path, BOARD % ("Bay", 40, "Sea"), since=code)) == [1, 2, 3, 4]


def test_a_mended_board_can_be_mended_again_but_a_second_copy_comes_whole(tmp_path):
    code = printed(tmp_path, BOARD % ("Port", 40, "Sea")).manifest["build"]
    code = printed(tmp_path, BOARD % ("Bay", 40, "Sea"), since=code).manifest["build"]
    edited = BOARD % ("Bay", 50, "Sea")
    assert parts_in(printed(tmp_path, edited, since=code)) == [3]
    assert parts_in(printed(tmp_path, f"{edited}    copies: 2", since=code)) == [1, 2, 3, 4] * 2


BACK_AND_COIN = "    back: [{text: S}]\n  coins: {kind: token, data: [{name: %s}]}"


def test_a_short_reprint_has_no_first_page_and_names_its_stock(tmp_path):
    code = build_skirmish(tmp_path, more=BACK_AND_COIN % "Gold").manifest["build"]
    sheets = build_skirmish(
        tmp_path, ["Archer,1,1", *ROWS[1:]], more=BACK_AND_COIN % "Tin", since=code
    )
    assert (sheets.page_count, len(sheets.slots())) == (2, 2)
    assert "page 1 · on card" in sheets.text(1)


def test_a_long_reprint_opens_with_its_list(tmp_path):
    code = build_skirmish(tmp_path, more=BACK_AND_COIN % "Gold").manifest["build"]
    sheets = build_skirmish(tmp_path, [*ROWS, "Imp,1,40"], more=BACK_AND_COIN % "Tin", since=code)
    assert 'New: 40 × "Imp" (units).' in sheets.text(1)


DICE = "components: {dice: {kind: dice, data: [{faces: '%s'}, {faces: '%s'}], front: [{text: %s}]}}"


def test_the_dice_guide_is_printed_only_when_there_are_new_dice_to_make(tmp_path):
    code = printed(tmp_path, DICE % ("a, a, a, a", "b, b, b, b", "$face")).manifest["build"]
    assert (
        printed(tmp_path, DICE % ("a, a, a, a", "b, b, b, b", "$face!"), since=code).page_count == 1
    )
    mixed = printed(tmp_path, DICE % ("a, a, b, b", "a, b, a, b", "$face"), since=code)
    assert (mixed.slots(), "which stickers" in mixed.text()) == ([], True)


def test_extra_copies_of_a_numbered_card_get_the_new_numbers(tmp_path):
    game = "components: {cards: {copies: %s, front: [{text: No$piece_number}]}}"
    sheets = printed(tmp_path, game % 4, since=printed(tmp_path, game % 2).manifest["build"])
    assert [sheets.text_in(slot) for slot in sheets.slots()] == ["No3", "No4"]


def test_the_builds_of_one_version_are_listed_with_their_dates(tmp_path):
    codes = [build_skirmish(tmp_path, [f"Imp,{cost},1"]).manifest["build"] for cost in "12"]
    for day, code in enumerate(codes, 3):
        made = datetime(2024, 5, day, 19, 30).timestamp()
        os.utime(tmp_path / "out" / "builds" / f"{code}.json", (made, made))
    [problem] = punchboard.check(tmp_path, tmp_path / "out", since="0.1")
    first, second = (f"{code} (version 0.1) of 2024-05-0" for code in codes)
    assert f"{first}3 19:30, {second}4 19:30." in problem.message


FLAWED = """\
  foes: {data: [{name: Orc}], front: [{image: gone.png}]}
  spare: {data: spare.csv}
"""


def test_only_is_not_failed_by_another_components_warnings(tmp_path):
    write_game(skirmish(tmp_path, more=FLAWED), None, {"spare.csv": "name,qty\nImp,0\n"})

    def codes(only):
        result = run("check", tmp_path, "--strict", "--json", "--only", only, cwd=tmp_path)
        return result.exit_code, [one["code"] for one in json.loads(result.stdout)["problems"]]

    assert codes("units") == (0, [])
    assert codes("foes") == (1, ["missing-image"])
    assert codes("units,spare") == (1, ["empty-component"])
    export = ("export", tmp_path, "--to", "tts", "--strict", "--only", "units")
    assert run(*export, cwd=tmp_path).exit_code == 0


@pytest.mark.parametrize("since", [(), ("--since", "0.1")])
def test_a_sheet_with_no_rows_leaves_the_last_good_build(tmp_path, since):
    before = snapshot(build_skirmish(tmp_path, format="pdf,svg").folder)
    result = run("build", skirmish(tmp_path, []), "-o", tmp_path / "out", *since)
    assert "left as they were" in result.stdout and "nothing to print" in result.stderr
    assert snapshot(tmp_path / "out") == before


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("a,X,1 b,X,2", "a a-back b b-back"),
        ("a,X,1 b,Y,1 c,Z,2", "a a-back b b-back c c-back"),
        ("a,X,Y b,Y,X", "a a-back b b-back"),
        ("a,X,Y b,Y,Y", "a b back"),
        ("a,X,1 b,X,1 c,Y,2", "a a-back c c-back"),
    ],
)
def test_each_piece_with_a_back_of_its_own_has_its_own_pictures(tmp_path, rows, names):
    game = "components: {cards: {data: c.csv, front: [{text: $up}], back: [{text: $down}]}}"
    table = "\n".join(["name,up,down", *rows.split()])
    files = printed(tmp_path, game, {"c.csv": table}, format="svg").files
    assert sorted(files) == sorted(f"svg/cards/{name}.svg" for name in names.split())


@pytest.mark.parametrize(
    ("paper", "said"), [("a4", "A4."), ("letter", "Letter."), ("200x250", "200 × 250 mm.")]
)
def test_the_summary_names_the_paper(tmp_path, paper, said):
    result = run("build", skirmish(tmp_path), "--paper", paper, cwd=tmp_path)
    assert f"\nPaper:    {said}" in result.stdout
