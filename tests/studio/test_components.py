"""Adding, renaming and deleting components, and saving the rules."""

import shutil

import pytest

import punchboard
from punchboard.bundled import bundled
from tests.support.printed import write_game
from tests.support.stepped_studio import SteppedStudio

GAME = "name: Skirmish\ncomponents:\n  units: {data: cards.csv}  # mine\n"
CARDS = {"cards.csv": "Name,Text\nArcher,Shoot.\n"}
KINDS = "card token dice tile standee board mat screen box rules page page"


def files_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def components(studio):
    return {one["name"]: one for one in studio.draw()["game"]["components"]}


@pytest.fixture
def studio(tmp_path):
    return SteppedStudio(write_game(tmp_path / "game", GAME, CARDS))


def test_every_starter_has_a_picture_arrives_without_a_warning_and_is_undone(studio, tmp_path):
    before, starters = files_of(studio.folder), studio.client.get("/api/starters").json
    for starter in starters:
        assert studio.client.get(f"/pictures/{starter['faces'][0]['picture']}/64.png").data
        studio.edit("/api/components/add", name=starter["name"])
    added = list(components(studio).values())[1:]
    assert [one["kind"] for one in added] == KINDS.split()
    tables = {one["pieces"][0]["at"].partition(":")[0] for one in added}
    assert len(tables - {"cards.csv", "game.yaml"}) == 12
    for paper in ("a4", "letter"):
        assert punchboard.check(studio.folder, tmp_path / "out", paper=paper) == ()
    for _ in starters:
        studio.ask("/api/undo")
    assert files_of(studio.folder) == before


def test_a_starter_added_twice_has_two_tables(studio):
    names = [studio.edit("/api/components/add", name="tokens") for _ in range(2)]
    places = [components(studio)[name]["pieces"][0]["at"] for name in names]
    assert (names, places) == (["tokens", "tokens_2"], ["tokens.csv:2", "tokens-2.csv:2"])


def test_a_box_goes_on_fitting_its_deck_when_another_is_added(studio):
    for name in ("box", "tiles", "cards"):
        studio.edit("/api/components/add", name=name)
    assert studio.draw()["problems"] == []
    assert "Delete it first" in studio.refusal("/api/components/delete", name="units")


def test_a_bare_spreadsheet_gains_tokens(tmp_path):
    studio = SteppedStudio(write_game(tmp_path, None, CARDS), "cards.csv")
    studio.edit("/api/components/add", name="tokens")
    assert list(components(studio)) == ["cards", "tokens"]


def test_a_rename_follows_into_the_box_the_rules_the_pages_and_the_editions(tmp_path):
    folder = shutil.copytree(bundled("layouts", "examples", "canal-barons"), tmp_path / "game")
    studio = SteppedStudio(folder)
    studio.edit("/api/components/rename", name="cards", to=" Great  works ")
    assert "Great works" in components(studio)
    assert studio.draw()["problems"] == []
    assert "data: cards.csv" in (folder / "game.yaml").read_text(encoding="utf-8")


def test_a_rename_follows_into_only_and_the_trackers_dice(studio):
    more = "  fate: {kind: dice, faces: 1..6}\nprint: {only: 'units, fate'}\n"
    rules = "tracker:\n  player: {gold: 0}\n  rolls: {a: {dice: {component: fate}}, b: fate}\n"
    assert studio.save({"game.yaml": GAME + more + rules})["problems"] == []
    studio.edit("/api/components/rename", name="fate", to="Luck")
    text = (studio.folder / "game.yaml").read_text(encoding="utf-8")
    assert text == (GAME + more + rules).replace("fate", "Luck")


def test_a_rename_follows_into_files_whose_endings_are_capitals(studio):
    more = "  poster: {front: POSTER.YAML}\n  rules: {kind: rules, text: RULES.MD}\n"
    files = {"POSTER.YAML": "- piece: units/archer\n", "RULES.MD": "# Go\n\n![](units/archer)\n"}
    assert studio.save({"game.yaml": GAME + more, **files})["problems"] == []
    studio.edit("/api/components/rename", name="units", to="army")
    for name, text in files.items():
        assert (studio.folder / name).read_text(encoding="utf-8") == text.replace("units", "army")


def test_a_rename_says_if_the_script_has_the_old_name(studio):
    studio.save({"play.py": 'def play(game):\n    game.pieces("units")\n'})
    assert studio.edit("/api/components/rename", name="units", to="army") is True
    assert studio.edit("/api/components/rename", name="army", to="host") is False


@pytest.mark.parametrize("name", ["", "  ", "a/b", "a, b", "TOKENS", "x" * 99])
def test_a_name_that_cannot_serve_is_refused(studio, name):
    studio.edit("/api/components/add", name="tokens")
    assert "name" in studio.refusal("/api/components/rename", name="units", to=name)


def test_deleting_keeps_the_table_and_never_empties_the_game(studio):
    studio.edit("/api/components/add", name="tokens")
    file = studio.folder / "game.yaml"
    studio.save({"game.yaml": file.read_text(encoding="utf-8") + "print: {only: [tokens]}\n"})
    studio.edit("/api/components/delete", name="tokens")
    assert (list(components(studio)), studio.draw()["problems"]) == (["units"], [])
    assert (studio.folder / "tokens.csv").exists()
    assert "cannot be empty" in studio.refusal("/api/components/delete", name="units")


def test_the_rules_keep_their_encoding_and_line_ends_and_are_saved_while_broken(studio):
    old = "# Café\r\n\r\nDraw one.\r\n".encode("utf-16")
    studio.save({"game.yaml": GAME + "  rules: {kind: rules}\n", "rules.md": old})
    text = studio.client.get("/api/rulebook?component=rules").json["text"]
    for typed in ("${nothing}", "two"):
        new = f"# Café\n\nDraw {typed}.\n"
        text = studio.edit("/api/rulebook", component="rules", was=text, text=new)
    assert (studio.folder / "rules.md").read_bytes() == "# Café\r\n\r\nDraw two.\r\n".encode(
        "utf-16"
    )
    assert "another program" in studio.refusal("/api/rulebook", component="rules", was="", text="")


def test_rules_in_the_game_file_are_saved_there(studio):
    studio.save({"game.yaml": GAME + "  rules:\n    kind: rules\n    text: |\n      Draw.\n"})
    text = "Draw.\n"
    for typed in ("Pass: yes", "  Indented\n\n", "", "# Done\n"):
        text = studio.edit("/api/rulebook", component="rules", was=text, text=typed)
        assert (text.strip(), studio.draw()["outdated"]) == (typed.strip(), False)
