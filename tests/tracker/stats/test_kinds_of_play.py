"""The statistics and exports of teams, co-operative plays, times, surveys and entered plays."""

import csv
import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest
from pytest import approx

from punchboard_tracker.new_table import new_code
from tests.support.printed import run
from tests.tracker.clients import AS_HOST
from tests.tracker.stats.simulated import Sitting

FOUR = ("Ana", "Bo", "Cy", "Di")
RELEASED = """code game version group build started minutes turns rounds players player order score
rank won out fun clarity length again change notes table_notes
player.score setting.categories setting.turns setting.wins"""
SURVEY = """\
survey:
  pace: {label: "Was the pace right?", choice: [slow, right, fast]}
  tension: {min: 1, max: 7}
  puzzled: Which rule did you look up?
"""


def said(api):
    return api.client.get("/api/plays", headers=AS_HOST).json


def stats(api):
    for path in ("/", "/history", *(f"/history/{one['code']}" for one in said(api)["plays"])):
        assert api.client.get(path, headers=AS_HOST).status_code == 200
    assert run("plays", "--db", api.host.store.file).exit_code == 0
    (only,) = said(api)["statistics"]
    return only


def rows(api, query=""):
    text = api.client.get(f"/api/plays.csv{query}", headers=AS_HOST).data.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def enter(api, *scores, teams=("",) * 4, **more):
    players = [
        {"name": name, "score": score, "team": team}
        for name, score, team in zip(FOUR, scores, teams, strict=False)
    ]
    play = {"code": new_code(), "game": "any", "started": "2026-03-01T19:30:00+01:00"}
    return api.client.post("/api/plays", json={**play, "players": players, **more}, headers=AS_HOST)


def test_in_two_against_two_half_is_fair_and_a_seat_wins_with_its_team(api):
    for scorer, points in ((0, 3), (2, 5), (2, 4), (1, 8)):
        table = api.table("any", FOUR, teams=["Red", "Blue", "Red", "Blue"])
        table.adjust(scorer, "score", points)
        table.adjust(0, "score", 1)
        table.send("finish")
    found = stats(api)
    assert {team: (one["share"], one["fair"]) for team, one in found["teams"].items()} == {
        "Red": (0.75, 0.5),
        "Blue": (0.25, 0.5),
    }
    assert "Wins by team" in run("plays", "--db", api.host.store.file).stdout
    seats = [(one["share"], one["fair"]) for one in found["seats"][0]["wins"]]
    assert seats == [(0.75, 0.5), (0.25, 0.5)] * 2
    assert found["winning_score"]["mean"] == (4 + 6 + 5 + 8) / 4
    assert found["spread"]["mean"] == (4 + 6 + 5 + 7) / 4
    assert [(row["team"], row["won"]) for row in rows(api)[:2]] == [("Red", "1"), ("Blue", "0")]


@pytest.mark.parametrize("players", [FOUR[:1], FOUR[:3]])
def test_a_table_that_wins_or_loses_as_one_has_a_win_rate_and_no_lucky_seat(api, players):
    for result in ("won", "lost", "lost", "lost"):
        api.table("any", players, settings={"together": True}).send("finish", result=result)
    assert enter(api, *[0] * len(players), result="won").status_code == 201
    found = stats(api)
    assert (found["win_rate"]["mean"], found["win_rate"]["plays"]) == (0.4, 5)
    assert (found["win_rate"]["low"], found["win_rate"]["high"]) == approx((0.053, 0.853), abs=1e-3)
    assert (found["seats"], found["start_player"], found["counters"]) == ([], None, [])
    assert (found["winning_score"], found["spread"]) == (None, None)
    results = sorted((row["result"], row["won"]) for row in rows(api) if row["player"] == "Ana")
    assert results == [("lost", "0")] * 3 + [("won", "1")] * 2


def test_a_tie_splits_the_win_unless_it_is_broken_by_hand(api):
    api.table("any").send("finish")
    api.table("any").send("finish", winners=[1])
    assert [one["wins"] for one in stats(api)["seats"][0]["wins"]] == [0.5, 1.5]


def test_each_players_time_is_recorded_and_compared(api):
    table = Sitting(api.host.store, "any", pace=30, settings={"turn_seconds": 60})
    table.send("adjust", player=0, counter="score", by=1).next().next().finish().save()
    found = stats(api)
    assert [one["seconds"] for one in said(api)["plays"][0]["players"]] == [90, 30]
    assert (found["player_minutes"]["mean"], found["time"]["difference"]["mean"]) == (1, 1)
    assert [row["seconds"] for row in rows(api)] == ["90", "30"]


def test_a_plain_plays_columns_are_the_released_ones_and_all_adds_only_its_status(api):
    api.table("any").send("finish")
    gone = api.table("any", ["Cy"])
    gone.send("note", player=0, text="Too long")
    gone.send("abandon")
    assert (list(rows(api)[0]), len(rows(api))) == (RELEASED.split(), 2)
    every = rows(api, "?all=1")
    assert list(every[0]) == [*RELEASED.split(), "status"]
    assert [(row["status"], row["won"], row["notes"]) for row in every[1:]] == [
        ("finished", "1", ""),
        ("abandoned", "", "Too long (turn 1)"),
    ]
    plain, whole = (run("plays", "--db", api.host.store.file, flag) for flag in ("--csv", "--all"))
    assert "leaves out 1 abandoned" in plain.stderr and "Too long" not in plain.stdout
    assert (whole.stderr, "Too long" in whole.stdout) == ("", True)


def test_categories_are_one_group_however_they_are_typed(api):
    for typed in (
        "Roads, Long Cities",
        "roads;long  cities",
        " ROADS，Long cities",
        "Long cities、Roads",
    ):
        table = api.table("any", settings={"categories": typed})
        table.adjust(0, "long_cities", 2)
        table.send("finish")
    assert (stats(api)["plays"], stats(api)["mixed_rules"]) == (4, False)


def test_any_games_plays_are_kept_apart_by_the_name_they_were_given(api):
    for title in ("Gin Rummy", "Hearts", " gin  RUMMY", " "):
        api.table("any", settings={"title": title}).send("finish")
    enter(api, 1, 2, settings={"title": "Hearts"})
    groups = said(api)["statistics"]
    assert {one["settings"].get("title"): (one["plays"], one["mixed_rules"]) for one in groups} == {
        "Hearts": (2, False),
        "gin RUMMY": (2, False),
        None: (1, False),
    }
    assert "Hearts: 2 plays" in run("plays", "--db", api.host.store.file, "hearts").stdout
    assert "2 tables" in api.client.get("/tables?find=rummy", headers=AS_HOST).text
    assert api.create("any", settings={"title": "x" * 61}).status_code == 413


def test_one_named_game_is_not_compared_with_another(api):
    for title, wins, minutes in (("Hearts", "lowest", 20), ("Whist", "highest", 90)):
        for extra in range(12):
            enter(api, 1, 2, minutes=minutes + extra, settings={"title": title, "wins": wins})
    page = api.client.get("/history", headers=AS_HOST).text
    assert "<h2>Game: Whist</h2>" in page
    assert page.count("Hearts") == 1, "only its tab"
    printed = run("plays", "--db", api.host.store.file).stdout
    assert "Hearts" not in printed.partition("Whist: 12 plays")[2]


def test_bg_stats_is_told_which_game_any_game_was(api):
    table = api.table("any", settings={"title": "Gin Rummy"})
    table.send("finish")
    link = urlsplit(api.client.get(f"{table.path}/bg-stats").json["link"])
    game = json.loads(parse_qs(link.query)["data"][0])["game"]
    assert (game["name"], game["sourceGameId"]) == ("Gin Rummy", "any/gin_rummy")


def test_an_entered_play_cannot_give_two_players_one_unique_role(own_game):
    api = own_game("player:\n  role: {choice: [Pilot, Diver], unique: true}").api
    players = [{"name": name, "choices": {"role": "Pilot"}} for name in ("Ana", "Bo")]
    refused = enter(api, game="own", players=players).json["error"]
    assert refused == "Ana and Bo cannot both have Role: Pilot. Change one."
    players[1]["choices"] = {"role": "Diver"}
    assert enter(api, game="own", players=players).status_code == 201


def test_each_category_has_a_column_of_its_own(api):
    for typed in ("7 Seas, 3 Kings", "3 kings, Gold!"):
        table = api.table("any", ["Ana"], settings={"categories": typed})
        table.adjust(0, "category_1", 1)
        table.adjust(0, "category_2", 2)
        table.send("finish")
    held = [
        {n: cell for n, cell in row.items() if n.startswith("player.") and cell}
        for row in rows(api)
    ]
    assert held == [
        {"player.category_1": "1", "player.category_2": "2"},
        {"player.category_2": "1", "player.category.gold!": "2"},
    ]


def test_survey_answers_are_stored_counted_and_exported(own_game):
    table = own_game(SURVEY)
    table.send("finish")
    table.send("feedback", player=0, survey={"pace": "Slow", "tension": 2, "puzzled": "=Locks"})
    table.send("feedback", player=0, survey={"tension": 3})
    table.send("feedback", player=1, survey={"pace": "slow", "tension": 6, "puzzled": " "})
    pace, tension, puzzled = stats(table.api)["survey"]
    assert (pace["label"], pace["counts"]) == (
        "Was the pace right?",
        {"slow": 2, "right": 0, "fast": 0},
    )
    assert (tension["mean"]["mean"], puzzled["answers"], puzzled["counts"]) == (4.5, 1, {})
    assert said(table.api)["plays"][0]["feedback"][1]["survey"] == {"pace": "slow", "tension": 6}
    columns = [
        [row[f"survey.{name}"] for name in ("pace", "tension", "puzzled")]
        for row in rows(table.api)
    ]
    assert columns == [["slow", "3", "'=Locks"], ["slow", "6", ""]]
    printed = run("plays", "--db", table.api.host.store.file).stdout
    assert "2 slow, 0 right, 0 fast" in printed and "Which rule did you look up?: =Locks" in printed


@pytest.mark.parametrize(
    ("status", "answers"),
    [
        (400, {"pase": "slow"}),
        (409, {"pace": "glacial"}),
        (409, {"tension": 8}),
        (400, {"tension": 2.5}),
        (400, {"puzzled": 3}),
        (400, {"puzzled": " "}),
        (413, {"puzzled": "x" * 2001}),
    ],
    ids=lambda part: str(part)[:20],
)
def test_an_answer_that_does_not_fit_is_refused(own_game, status, answers):
    own_game(SURVEY).refuses(status, "feedback", survey=answers)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("{min: 1, max: 100}", "A scale has 2 to 11"),
        ("{choice: [a, b], default: a}", "would sway"),
        ("{choice: [a, b], max: 3}", "has no bounds"),
        ("{lable: Hello}", 'Did you mean "label"?'),
    ],
)
def test_a_faulty_question_is_reported_at_its_line(tmp_path, question, words):
    (tmp_path / "game.yaml").write_text(f"name: Own\ntracker:\n  survey:\n    pace: {question}\n")
    result = run("check", tmp_path)
    assert "game.yaml:4: " in result.stderr and words in result.stderr


def test_an_entered_play_counts_for_what_is_known_of_it(api):
    enter(api, 10, 12.5, 3, minutes=40, first=1, note="On paper")
    enter(api, 9, 2, 9, winners=[2])
    found, (first, second) = stats(api), said(api)["plays"]
    assert {
        tuple((one["rank"], one["order"]) for one in play["players"]) for play in (first, second)
    } == {
        ((2, 3), (1, 1), (3, 2)),
        ((2, None), (3, None), (1, None)),
    }
    assert (first["started"], found["plays"], found["turns"]) == ("2026-03-01T18:30:00Z", 2, None)
    assert (found["minutes"]["mean"], found["start_player"]["plays"]) == (40, 1)
    assert {row["table_notes"] for row in rows(api)} == {"On paper", ""}
    assert "stayed open" not in api.client.get("/history", headers=AS_HOST).text


def test_entered_teams_rank_by_their_totals_and_a_form_sent_twice_is_one_play(api):
    for _ in range(2):
        enter(api, 9, 5, 0, 5, teams=("Red", "Blue") * 2, code="0123456789")
    assert [play["winners"] for play in said(api)["plays"]] == [[1, 3]]
    assert api.client.delete("/api/plays/0123456789", headers=AS_HOST).status_code == 200
    assert said(api)["plays"] == []


@pytest.mark.parametrize(
    "fault",
    [
        {"winners": [2]},
        {"first": 2},
        {"started": "2999-01-01T00:00:00Z"},
        {"minutes": -3},
        {"code": "x"},
    ],
    ids=str,
)
def test_a_faulty_entry_is_refused(api, fault):
    assert (enter(api, 1, 2, **fault).status_code, said(api)["plays"]) == (400, [])


def test_the_bg_stats_link_has_the_play_in_that_apps_format(api):
    table = Sitting(
        api.host.store, "any", ("Zoë & Co", "Bo"), pace=90, first=1, settings={"wins": "lowest"}
    )
    code = table.send("adjust", player=1, counter="score", by=7).finish().save()
    link = urlsplit(api.client.get(f"/api/tables/{code}/bg-stats").json["link"])
    assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    play = json.loads(parse_qs(link.query)["data"][0])
    assert (play["playDate"], play["durationMin"]) == ("2026-05-28 20:26:40", 3)
    assert play["game"] == {
        "name": "Any game",
        "sourceGameId": "any",
        "highestWins": False,
        "noPoints": False,
    }
    keys = ("name", "score", "rank", "winner", "startPlayer")
    assert [[one[name] for name in keys] for one in play["players"]] == [
        ["Zoë & Co", 0, 1, True, False],
        ["Bo", 7, 2, False, True],
    ]
    assert code not in link.query
    assert api.client.get(f"{api.table('any').path}/bg-stats").status_code == 409
