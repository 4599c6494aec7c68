"""The studio's tracker as a child process, and the edits that the Play page's form sends."""

import http.client
import json
import shutil
import sqlite3
from contextlib import closing
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml

from punchboard.bundled import bundled_games
from punchboard.editing.draft import Draft
from punchboard.editing.yaml_edits import YamlFile
from punchboard.play.rules import load_rules
from punchboard.studio.tracker_section import section_in_full, set_in_section
from tests.support.serving import Tracker
from tests.support.studio import RunningStudio

GAME = "name: Harbour\ncomponents:\n  cards: {data: cards.csv}\n"
DICE = "  bones: {kind: dice, faces: [1, 2, 3, 4, 5, 6], copies: 3}\n"


def write(folder, text=GAME):
    (folder / "cards.csv").write_text("Name,Cost\nPilot,2\nKraken,7\n", encoding="utf-8")
    (folder / "game.yaml").write_text(text, encoding="utf-8")


def first_answer(link):
    """The status of a link on loopback, and where it leads on to."""
    parts = urlsplit(link)
    assert parts.hostname == "127.0.0.1"
    with closing(http.client.HTTPConnection("127.0.0.1", parts.port, timeout=30)) as connection:
        connection.request("GET", f"/?{parts.query}")
        answer = connection.getresponse()
        return answer.status, answer.getheader("Location")


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_the_tracker_ends_with_the_studio(tmp_path, ending):
    write(tmp_path)
    with RunningStudio(tmp_path, ".") as studio:
        link = studio.ask("/api/play/start", {})["phones"][0]["link"]
        assert first_answer(link) == (302, "/new/harbour")
        # A server holds this lock for as long as it lives.
        with closing(sqlite3.connect(tmp_path / "plays.sqlite3-lock", timeout=0)) as lock:
            lock.execute("PRAGMA busy_timeout = 0")
            with pytest.raises(sqlite3.OperationalError):
                lock.execute("SELECT * FROM sqlite_master")
            getattr(studio.process, ending)()
            lock.execute("PRAGMA busy_timeout = 60000")
            lock.execute("SELECT * FROM sqlite_master")
        with pytest.raises(ConnectionError):
            first_answer(link)


def test_a_tracker_that_already_has_the_database_is_explained(tmp_path):
    write(tmp_path)
    with Tracker(tmp_path / "plays.sqlite3"), RunningStudio(tmp_path, ".") as studio:
        status, content = studio.call("/api/play/start", {})
        assert (status, "already running" in json.loads(content)["error"]) == (400, True)
        assert studio.ask("/api/play/tracker")["running"] is False


def test_the_hosts_link_leads_on_only_to_the_trackers_own_pages(tmp_path):
    write(tmp_path)
    with RunningStudio(tmp_path, ".") as studio:
        here = studio.ask("/api/play/start", {})["here"]
        assert first_answer(f"{here}&then=/history%3Fgame%3Dx") == (302, "/history?game=x")
        for elsewhere in ("//elsewhere.test", "/%5Celsewhere.test", "http://elsewhere.test", ""):
            assert first_answer(f"{here}&then={elsewhere}") == (302, "/")
        key = parse_qs(urlsplit(here).query)["key"][0]
        assert first_answer(here.replace(key, "wrong") + "&then=/history")[0] == 401
        studio.ask("/api/play/stop", {})
        assert studio.ask("/api/play/start", {})["here"] == here


def test_a_first_edit_keeps_the_score_and_the_dice_that_a_game_got_unasked(tmp_path):
    write(tmp_path, GAME + DICE)
    before = load_rules(tmp_path)
    with RunningStudio(tmp_path, ".") as studio:
        step = {"path": ["player", "coins"], "value": {"min": "0"}}
        assert studio.edit("/api/play/setup", steps=[step])[0] == 200
    after = load_rules(tmp_path)
    assert list(before.rolls) == ["bones"]
    assert (after.rolls, after.score) == (before.rolls, "score")
    assert list(after.fields) == ["score", "coins"]


def test_each_edit_of_a_bundled_game_changes_its_own_line_and_a_bad_one_nothing(tmp_path):
    folder = shutil.copytree(bundled_games()["skye-frontier"].parent, tmp_path / "game")
    before = (folder / "game.yaml").read_text(encoding="utf-8")
    with RunningStudio(folder, ".") as studio:
        for path, value in ((["player", "coins"], None), (["end", 0, "if"], "suply == 0")):
            status, content = studio.edit("/api/play/setup", steps=[{"path": path, "value": value}])
            assert status == 400
            assert "That was not saved" in json.loads(content)["error"]
        steps = [{"path": ["player", "bonuses", "max"], "value": "40"}]
        assert studio.edit("/api/play/setup", steps=steps, players=[3, 3])[0] == 200
    expected = before.replace("four scoring tiles.}", "four scoring tiles., max: 40}")
    expected = expected.replace("players: 2-4", "players: 3")
    assert (folder / "game.yaml").read_text(encoding="utf-8") == expected


@pytest.mark.parametrize(
    ("written", "path", "value", "expected"),
    [
        ("player: {gold: 5}", ("player", "gold", "min"), "0", "player: {gold: {start: 5, min: 0}}"),
        ("player: {gold: }", ("player", "gold", "max"), "9", "player: {gold: {max: 9}}"),
        ("table: {a: [x]}", ("table", "a", "label"), "B", "table: {a: {choice: [x], label: B}}"),
        ("table: {gold: 5}", ("table", "gold"), None, ""),
        ("end: a > 1", ("end", 0, "at"), "round", "end: {if: a > 1, at: round}"),
        ("end: a > 1", ("end", 1), {"if": "b > 1"}, "end: [{if: a > 1}, {if: b > 1}]"),
        ("end: {if: a > 1}", ("end", 0), None, ""),
        ("end: [{if: a > 1}]", ("end", 0), None, ""),
        ("end: [{if: a > 1}, {if: b > 1}]", ("end", 0), None, "end: [{if: b > 1}]"),
        ("", ("end", 0), {"if": "b > 1"}, "end: {if: b > 1}"),
        ("ties: a", ("ties", 1), "-b", "ties: [a, -b]"),
        ("ties: [a]", ("ties", 0), "b", "ties: [b]"),
    ],
)  # fmt: skip
def test_a_short_form_grows_only_when_an_edit_needs_it(tmp_path, written, path, value, expected):
    write(tmp_path, f"tracker:\n  score: 1\n  {written}\n")
    draft = Draft(tmp_path)
    file = YamlFile(draft, "game.yaml")
    set_in_section(file, path, value)
    assert yaml.safe_load(draft.content("game.yaml"))["tracker"] == yaml.safe_load(
        f"score: 1\n{expected}"
    )
    assert section_in_full(file.get(("tracker",)), ())["score"] == "1"


@pytest.mark.parametrize("game", sorted(bundled_games()))
def test_random_edits_change_what_they_name_and_nothing_else(tmp_path, game):
    write(tmp_path, bundled_games()[game].read_text(encoding="utf-8"))
    file, random = YamlFile(Draft(tmp_path), "game.yaml"), Random(game)
    model, components = section_in_full(file.get(("tracker",)), ()), file.get(("components",))
    for step in range(25):
        ends, ties, name = model["end"], model["ties"], random.choice(list(model["player"]))
        path, value = random.choice(
            [
                (("player", name, random.choice(["min", "max", "label"])), f"{step}, #a: b"),
                (("player", name, "min"), None),
                (("table", f"new_{step}"), {"min": "0"}),
                (("end", len(ends)), {"if": f"turn > {step}"}),
                (("ties", len(ties)), f"-a{step}"),
                *((("end", place, "at"), "round") for place in range(len(ends))),
                *((("end", place), None) for place in range(len(ends))),
                *((("ties", place), None) for place in range(len(ties))),
            ]
        )
        set_in_section(file, path, value)
        parent = model[path[0]] if len(path) == 2 else model[path[0]][path[1]]
        if isinstance(parent, list):
            parent[path[-1] : path[-1] + 1] = [value] if value else []
        elif value:
            parent[path[-1]] = value
        else:
            parent.pop(path[-1], None)
        assert section_in_full(file.get(("tracker",)), ()) == model
    assert file.get(("components",)) == components
