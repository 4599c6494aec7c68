"""Another group's plays, from their export to this database, by the command and by the page."""

import csv
import io
import json
import random
import sqlite3
from contextlib import closing

import pytest

from punchboard_tracker.notes import piece_notes
from punchboard_tracker.store import Store
from tests.support.printed import run
from tests.tracker.clients import AS_HOST, Api
from tests.tracker.stats.simulated import fill
from tests.tracker.test_format_1 import restored


def exported(db, *options):
    result = run("plays", "--db", db, *(options or ["--json"]))
    assert result.exit_code == 0, result.stderr
    return result.stdout


def imported(db, content):
    file = db.with_name("theirs.json")
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return run("plays", "--db", db, "--import", file)


def upload(api, content):
    headers = {**AS_HOST, "Content-Type": "application/json"}
    return api.client.post("/api/plays/import?name=a.json", data=content, headers=headers)


@pytest.fixture
def theirs(tmp_path):
    api = Api(tmp_path / "theirs.sqlite3")
    yield api
    api.host.close()


@pytest.fixture
def export(theirs):
    """One play that Zoë won 5 to 3, and one that was abandoned."""
    table = theirs.table("any", ["Zoë", "Bo"], settings={"categories": "7 Seas"})
    table.adjust(0, "category_1", 5)
    table.adjust(1, "category_1", 3)
    table.send("note", player=1, text="Trop cher, déjà")
    table.send("finish")
    table.send("feedback", player=0, fun=4)
    theirs.table("any").send("abandon")
    return theirs.client.get("/api/plays", headers=AS_HOST).text


def test_many_plays_come_home_with_the_same_statistics_and_twice_does_no_harm(tmp_path):
    with closing(Store(tmp_path / "theirs.sqlite3")) as store:
        fill(store)
    sent, home = exported(tmp_path / "theirs.sqlite3"), tmp_path / "home.sqlite3"
    count = len(json.loads(sent)["plays"]) + len(json.loads(sent)["unfinished"])
    assert imported(home, sent).stdout.startswith(f"Added {count} plays.")
    assert imported(home, sent).stdout.startswith(f"No play was new. {count} were here already.")
    assert exported(home) == sent
    assert exported(home, "--all") == exported(tmp_path / "theirs.sqlite3", "--all")


@pytest.mark.parametrize("played_here", [False, True])
def test_the_questions_come_with_the_file(own_game, tmp_path, played_here):
    table = own_game(
        "survey:\n  pace: {label: Quick, choice: [slow, fast]}\n"
        "  grip: {label: Tense, min: 1, max: 7}\n  rule: {label: Looked up}"
    )
    table.adjust(0, "score", 2)
    table.send("finish")
    table.send("feedback", player=0, survey={"pace": "slow", "grip": 6, "rule": "Locks"})
    home = tmp_path / "home.sqlite3"
    if played_here:
        (tmp_path / "game.yaml").write_text("name: Own\ntracker: {player: {score: {label: Fame}}}")
        api = Api(home, tmp_path / "game.yaml")
        api.table("own")
        api.host.close()
    sent = table.api.client.get("/api/plays", headers=AS_HOST)
    imported(home, sent.text)
    (group,) = json.loads(exported(home))["statistics"]
    assert group["survey"] == sent.json["statistics"][0]["survey"]
    assert "Ana, Looked up: Locks" in exported(home, "own")
    assert ("Fame" in exported(home, "own")) or not played_here


def test_a_databases_own_export_adds_nothing(theirs, export):
    assert upload(theirs, export).json["said"] == "No play was new. 2 were here already."


def test_a_game_that_was_never_seen_here_has_its_pages_figures_and_notes(serve, tmp_path):
    with restored(tmp_path / "theirs.sqlite3"):
        pass
    api = serve()
    assert upload(api, exported(tmp_path / "theirs.sqlite3")).json["games"] == ["harbour"]
    (stats,) = api.client.get("/api/plays?game=Harbour", headers=AS_HOST).json["statistics"]
    fame = next(one for one in stats["counters"] if one["name"] == "fame")
    assert (stats["plays"], stats["abandoned"], fame["winners"]["mean"]) == (1, 1, 2)
    for path in ("/", "/tables", "/history", "/history/F1N1SHED00", "/history/P1AY1NG000"):
        assert "Harbour" in api.client.get(path, headers=AS_HOST).text
    assert api.client.get("/t/F1N1SHED00").status_code == 404
    notes = piece_notes("harbour", tmp_path / "plays.sqlite3")
    assert {(one["text"], one["piece"], one["player"]) for one in notes} == {
        ("Too cheap", "ships/corsaire-à-voile", "Ana"),
        ("The tide came in.", None, ""),
    }


def test_an_export_of_the_first_release_is_read(api, export):
    old = json.loads(export)
    for play in (*old["plays"], *old["unfinished"]):
        del play["name"], play["result"]
        for player in play["players"]:
            del player["team"], player["seconds"]
        for form in play["feedback"]:
            del form["survey"]
    assert upload(api, json.dumps(old)).json["said"] == "Added 2 plays."


@pytest.mark.parametrize("seed", range(3))
def test_files_in_any_order_leave_each_play_as_its_latest(api, theirs, seed):
    chance, files, tables = random.Random(seed), [], [theirs.table("any") for _ in range(3)]
    for step in range(14):
        table = chance.choice(tables)
        table.send("note", text=f"Note {step}")
        if table.state["status"] == "playing" and chance.random() < 0.4:
            table.send(chance.choice(["finish", "abandon"]))
        files.append(theirs.client.get("/api/plays", headers=AS_HOST).text)

    def by_code(said):
        return {play["code"]: play for play in (*said["plays"], *said["unfinished"])}

    for file in chance.sample(files * 2, 2 * len(files)):
        assert upload(api, file).status_code == 200
    assert by_code(api.client.get("/api/plays", headers=AS_HOST).json) == by_code(
        json.loads(files[-1])
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_it_is_read_as_notepad_and_powershell_save_it(tmp_path, export, encoding):
    spread = json.dumps(json.loads(export), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert imported(tmp_path / "home", spread.encode(encoding)).exit_code == 0
    rows = list(csv.DictReader(io.StringIO(exported(tmp_path / "home", "--csv"))))
    assert [(row["player"], row["score"], row["won"], row["notes"]) for row in rows] == [
        ("Zoë", "5", "1", ""),
        ("Bo", "3", "0", "Trop cher, déjà (turn 1)"),
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b'{\n"plays": [\n{"code": oops', "theirs.json:3: This is not whole JSON"),
        ("\ufeffcode,game,version\r\n".encode(), "is the spreadsheet"),
        (b"[1, 2]", "has no list of plays"),
        (b'{"statistics": []}', "has no list of plays"),
        (b"[" * 100_000, "not whole JSON"),
        (b"\x89PNG\xff\xfe\xfd", "is not text"),
    ],
    ids=lambda part: str(part)[:20],
)
def test_a_file_that_is_no_export_gets_a_sentence_and_makes_no_database(tmp_path, content, words):
    result = imported(tmp_path / "home", content)
    assert (result.exit_code, words in result.stderr) == (1, True), result.stderr
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"winners": [2]}, "names a seat that nobody has"),
        ({"winners": [-1]}, "names a seat that nobody has"),
        ({"winners": []}, "winners do not fit"),
        ({"players": []}, "1 to 100 players"),
        ({"code": "../x"}, "not a play's code"),
        ({"game": "<>"}, "not a game's id"),
        ({"started": "0001-01-01T00:00:00Z"}, "not a likely one"),
        ({"minutes": -1}, "below 0"),
        ({"minutes": 1e300}, "too large"),
        ({"minutes": "nan"}, "too large"),
        ({"turns": "many"}, "in turns"),
    ],
    ids=str,
)
def test_one_faulty_play_is_named_and_none_is_imported(api, export, change, words):
    said = json.loads(export)
    said["plays"].append({**said["plays"][0], "code": "ABC", **change})
    answer = upload(api, json.dumps(said))
    assert answer.status_code == 400
    assert answer.json["error"].startswith("a.json, play 2: ") and words in answer.json["error"]
    assert api.host.store.records() == []


def test_a_file_that_another_tool_has_respelt_means_the_same(api, export):
    said = json.loads(export)
    said["plays"][0] |= {"game": " ANY ", "turns": 1.0, "minutes": "2.5"}
    assert upload(api, json.dumps(said)).json["games"] == ["any"]
    (play,) = api.client.get("/api/plays", headers=AS_HOST).json["plays"]
    assert (play["turns"], play["minutes"]) == (1, 2.5)


def test_two_plays_under_one_code_are_refused_whole(api, export):
    said = json.loads(export)
    said["plays"].append({**said["plays"][0], "started": "2020-01-01T00:00:00Z"})
    assert "Two different plays" in upload(api, json.dumps(said)).json["error"]
    assert api.host.store.records() == []


def test_a_file_far_larger_than_any_other_request_is_taken(api, export):
    assert upload(api, export + " " * 1_000_000).status_code == 200
    assert "plays --import" in upload(api, export + " " * 7_000_000).json["error"]


def test_importing_needs_the_key_and_goes_with_no_other_option(api, export, tmp_path):
    assert api.client.post("/api/plays/import", json=json.loads(export)).status_code == 401
    assert run("plays", "--import", tmp_path / "a.json", "--csv").exit_code == 2
    assert "a.json cannot be read" in run("plays", "--import", tmp_path / "a.json").stderr


def test_importing_into_another_programs_database_leaves_it_alone(tmp_path, export):
    with closing(sqlite3.connect(tmp_path / "home")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = (tmp_path / "home").read_bytes()
    assert "another program's" in imported(tmp_path / "home", export).stderr
    assert (tmp_path / "home").read_bytes() == before
