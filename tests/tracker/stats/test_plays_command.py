"""`punchboard plays`: in words, as CSV that is safe in a spreadsheet, and as JSON."""

import csv
import io
import json
import re

import pytest

from tests.support.printed import run
from tests.tracker.clients import AS_HOST
from tests.tracker.stats.simulated import Sitting, chains

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "＝1+1", '" =1+1', "a;=1+1", "a\t=1+1", "a\r\n=1+1"]


@pytest.fixture
def store(api):
    return api.host.store


@pytest.fixture
def plays(store):
    def command(*arguments):
        result = run("plays", "--db", store.file, *arguments)
        assert result.exit_code == 0, result.output
        return result

    return command


def rows_of(result):
    return list(csv.DictReader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"), newline="")))


def lines_of(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_three_plays_get_wide_intervals_and_no_verdict(store, plays):
    for doubles in (2, 3, 4):
        chains(store, (doubles, 0), (5, 1), version="7", build="k7m2").save()
    lines = lines_of(plays())
    assert lines[:3] == ["Dice Chains 7: 3 plays", "Placing: usual", "Build k7m2"]
    assert lines[3].startswith("3 plays cannot tell a pattern from luck.")
    assert "Start player 100% (29% to 100%) 3 of 3 plays fair: 50% too few plays" in lines
    # 4.303 over the root of 3 is 2.48.
    assert "Doubles 3 0 +3 (+0.52 to +5.5) 3 too few plays" in lines


def test_what_chance_cannot_explain_comes_first(store, plays):
    for play in range(12):
        chains(store, (2 + play % 2, 1), (5, 1), first=play % 2).save()
    lines = lines_of(plays())
    at = lines.index("Clear: Doubles: winners have more.")
    assert at < 5
    # The gaps are 1 and 2 by turns: 2.201 times 0.5 over the root of 11 is 0.33.
    assert lines[at + 1] == "2.5 against the others' 1, a gap of +1.5 (+1.2 to +1.8) in 12 plays."
    assert not [line for line in lines if "start player wins" in line]


def test_mixed_builds_are_named_with_the_cure(store, plays):
    for build in ("aaaa", "bbbb", "aaaa"):
        chains(store, (0, 0), (2, 1), build=build).save()
    assert "pieces: aaaa (2 plays), bbbb (1 play). Raise the version" in plays().stdout


def test_an_abandoned_plays_note_is_shown_and_cannot_steer_the_terminal(store, plays):
    table = Sitting(store, "any").next()
    table.send("note", player=1, text="Dull\x1b[2J\nso far").send("abandon").save()
    lines = lines_of(plays())
    assert lines[0] == "Any game: 0 plays, and 1 abandoned"
    assert any(line.endswith("abandoned, Blue, turn 2: Dull?[2J so far") for line in lines)


def test_the_csv_has_a_row_for_each_player_of_each_finished_play(store, plays):
    table = chains(store, (2, 0), (3, 8), version="7", build="k7m2", first=1, pace=30)
    table.send("feedback", player=1, fun=4, again=True, length="long", change='Zoë’s, "idea"')
    table.send("note", player=0, text="Slow", piece="dice/six").send("note", text="Ours").save()
    Sitting(store, "dice-chains").send("abandon").save()
    result = plays("--csv")
    red, blue = rows_of(result)
    shared = {"game": "dice-chains", "version": "7", "build": "k7m2", "minutes": "1.5"}
    shared |= {"players": "2", "table_notes": "Ours (turn 1)"}
    lost = {"player": "Red", "order": "2", "score": "3", "rank": "2", "won": "0", "fun": ""}
    lost |= {"player.doubles": "2", "player.dice": "10", "notes": "Slow (dice/six, turn 1)"}
    won = {"player": "Blue", "order": "1", "score": "8", "rank": "1", "won": "1", "fun": "4"}
    won |= {"again": "yes", "length": "long", "change": 'Zoë’s, "idea"'}
    assert red.items() >= (shared | lost).items()
    assert blue.items() >= (shared | won).items()
    assert result.stdout_bytes.startswith(b"\xef\xbb\xbf")


@pytest.mark.parametrize("typed", FORMULAS)
@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_expects(
    store, plays, typed, separator
):
    table = Sitting(store, "any", (typed, "Bo"), version=typed, settings={"categories": typed})
    table.send("note", player=0, text=typed).send("note", text=typed).finish()
    table.send("feedback", player=0, change=typed).save()
    text = plays("--csv").stdout_bytes.decode("utf-8-sig")
    cells = [
        cell
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        for cell in row
    ]
    assert typed[-3:] in text
    assert [cell for cell in cells if re.match(r'[\s"]*[=+\-@＝]', cell)] == []


def test_a_negative_score_stays_a_number(store, plays):
    Sitting(store, "any").send("adjust", player=0, counter="score", by=-4).finish().save()
    assert [row["score"] for row in rows_of(plays("--csv"))] == ["-4", "0"]


def test_the_command_and_the_api_give_the_same(api, store, plays):
    chains(store, (1, 0), (2, 1)).send("note", text="Łódź").save()
    sheet = api.client.get("/api/plays.csv", headers=AS_HOST)
    assert (sheet.mimetype, sheet.data) == ("text/csv", plays("--csv").stdout_bytes)
    said = json.loads(plays("--json").stdout)
    assert said == api.client.get("/api/plays", headers=AS_HOST).json
    assert said["plays"][0]["notes"][0]["text"] == "Łódź"


@pytest.mark.parametrize("file", ["game.yaml", "game.yml"])
def test_a_game_is_named_by_its_name_or_its_folder(serve, tmp_path, file):
    (tmp_path / file).write_text("name: Tin Mines")
    api = serve(tmp_path)
    for game in ("tin-mines", "any"):
        api.table(game).send("finish")
    for name in ("Tin Mines", tmp_path):
        rows = rows_of(run("plays", name, "--csv", "--db", api.host.store.file))
        assert {row["game"] for row in rows} == {"tin-mines"}
    result = run("plays", "tin-mnes", "--db", api.host.store.file)
    assert result.exit_code == 1
    assert 'Did you mean "tin-mines"?' in result.stderr


def test_with_no_plays_it_says_so_and_makes_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.PlatformDirs.user_data_dir", str(tmp_path / "data"))
    assert run("plays").stdout == "No plays yet. Keep score with: punchboard serve\n"
    assert json.loads(run("plays", "--json").stdout)["plays"] == []
    assert run("plays", "--db", tmp_path / "misspelt.sqlite3").exit_code == 1
    assert list(tmp_path.iterdir()) == []
