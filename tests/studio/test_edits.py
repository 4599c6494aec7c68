"""Only the studio's own page can edit, only inside the game's folder, and over nobody's work."""

import base64
import json

import pytest

from tests.support.printed import write_game
from tests.support.studio import RunningStudio

GAME = "name: Harbour\ncomponents:\n  cards: {data: [Pilot], front: [{text: $name}]}\n"
RENAME = [{"op": "set", "path": ["name"], "value": "Port"}]


@pytest.fixture
def studio(tmp_path):
    write_game(tmp_path, None, {"game/game.yaml": GAME, "private.yaml": "- text: secret\n"})
    before = contents(tmp_path)
    with RunningStudio(tmp_path, "game") as running:
        running.untouched = lambda: contents(tmp_path) == before
        yield running


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_no_other_page_can_read_or_write(studio):
    body = {"label": "Rename", "versions": {}, "steps": RENAME}
    for headers in (
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "example.org"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert studio.call("/api/yaml?key=name", headers=headers)[0] == 403
        assert studio.call("/api/yaml", body, headers)[0] == 403
    assert studio.call("/api/yaml", body, {"Content-Type": "text/plain"})[0] == 415
    assert studio.call("/api/yaml", body, {"X-Game": "another"})[0] == 409
    assert studio.untouched()
    assert studio.call("/api/yaml", body)[0] == 200
    assert studio.ask("/api/yaml?key=name") == {"name": "Port"}


def test_edits_that_cannot_be_made_are_refused_in_words_and_change_nothing(studio):
    element = ["components", "cards", "front", 0]
    for step, words in (
        ({"op": "set", "file": "../private.yaml", "path": [0, "text"], "value": "x"}, "outside"),
        ({"op": "set", "file": "play.py", "path": ["a"], "value": "x"}, "not a template"),
        ({"op": "set", "path": [*element, "sise"], "value": 3}, 'Did you mean "size"'),
        ({"op": "set", "path": [*element, "if"], "value": "1 +"}, "not an expression"),
        ({"op": "set", "path": [*element[:-1], 5], "value": "x"}, "no longer"),
        ({"op": "move", "path": element, "target": [*element, "row"], "place": 0}, "no longer"),
        ({"op": "set", "path": [], "value": "x"}, "what to change"),
        ({"op": "explode", "path": []}, "cannot be read"),
    ):
        status, content = studio.edit("/api/yaml", steps=[*RENAME, step])
        assert (status, words in json.loads(content)["error"]) == (400, True), step
    assert studio.untouched()


def test_an_edit_from_a_page_that_shows_an_older_file_is_refused(studio, tmp_path):
    versions = studio.ask("/api/status")["game"]["versions"]
    write_game(tmp_path / "game", f"# typed meanwhile\n{GAME}")
    status, content = studio.call("/api/yaml", {"label": "", "versions": versions, "steps": RENAME})
    assert (status, b"changed in another program" in content) == (400, True)
    assert (tmp_path / "game/game.yaml").read_text() == f"# typed meanwhile\n{GAME}"


def test_only_pictures_and_fonts_are_taken_and_only_into_the_folder(studio, tmp_path):
    def upload(name):
        return studio.edit(
            "/api/upload", file={"name": name, "content": base64.b64encode(b"x").decode()}
        )

    assert [upload(name)[0] for name in ("play.py", "game.yaml", "a.png.exe")] == [400] * 3
    assert studio.untouched()
    assert json.loads(upload("../../<b>Con.png")[1])["result"] == "art/b-con.png"
    assert (tmp_path / "game/art/b-con.png").read_bytes() == b"x"
    assert studio.call("/api/upload", {}, {"Content-Length": str(10**9)})[0] == 413
