"""A play.py that is broken, edited or not trusted harms no play and never holds the tracker up."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import json, structs

from punchboard_tracker.screen.keeping import ScreenTable
from tests.support.scripts import write_script
from tests.tracker.clients import AS_HOST

TWO_STEPS = """
def play(game):
    game.scores[0] = game.choose(0, [1, 2])
    if game.choose(0, ["safe", "risky"]) == "risky":
        {}
    game.scores[0] += 10
"""


def marking(file):
    """A script that leaves this file behind whenever it is run."""
    return f"open({str(file)!r}, 'w').close()\n{TWO_STEPS.format('pass')}"


def restarted(phone, serve, tmp_path, trust=True):
    phone.api.host.close()
    phone.api = serve(tmp_path / "game", trust=trust)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("game.choose(0, [])", "is empty"),
        ("import random; random.random()", "own randomness"),
        ("while True: game.roll(6)", "can always end"),
        ("raise SystemExit", "not with exit"),
    ],
)
def test_a_fault_names_its_line_and_the_play_goes_on_another_way(own, line, words):
    phone = own(TWO_STEPS.format(line))
    phone.choose("2")
    fault = phone.choose("risky")["fault"]
    assert fault.startswith("play.py, line 4: ") and words in fault
    assert phone.said == ["chooses 2.", "now has 2 points."]
    state = phone.choose("safe")
    assert (state["fault"], state["status"], state["players"][0]["score"]) == ("", "finished", 12)


def test_a_loop_that_never_asks_holds_up_no_other_table(own, start, tmp_path):
    gate = tmp_path / "looping"
    stuck = own(TWO_STEPS.format(f"open({str(gate)!r}, 'w').close()\n        while True: pass"))
    other = start(stuck.api)
    stuck.choose("1")
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(stuck.choose, "risky")
        while not gate.exists() and not waiting.done():
            assert stuck.get().status_code == 200
        other.choose("2")
        stuck.api.table("any").send("finish")
        assert not waiting.done()
        assert waiting.result()["fault"].startswith("play.py, line 5: This ran for seconds")


def test_a_script_that_cannot_begin_makes_no_play(own):
    error = own("def play(game):\n    game.choose(0, [1)\n", status=409)
    assert error.startswith("play.py, line 2: Python cannot read this")


def test_a_play_keeps_its_script_through_an_edit_and_a_restart(own, serve, start, tmp_path):
    phone = own(TWO_STEPS.format("pass"))
    phone.choose("2")
    write_script(tmp_path / "game", TWO_STEPS.format("pass").replace("[1, 2]", "[7, 8, 9]"))
    restarted(phone, serve, tmp_path)
    assert "a different play" in phone.refuses(409, "reload")
    assert phone.choose("safe")["players"][0]["score"] == 12
    assert len(start(phone.api).state["questions"][0]["options"]) == 3


def test_the_host_goes_on_with_a_mended_script(own, tmp_path):
    phone = own(TWO_STEPS.format("1 / 0"))
    phone.choose("2")
    assert phone.choose("risky")["fault"]
    write_script(tmp_path / "game", TWO_STEPS.format("game.scores[0] = 50"))
    phone.other("guest").refuses(403, "reload")
    assert phone.send("reload")["fault"] == ""
    assert phone.choose("risky")["players"][0]["score"] == 60


def test_an_imported_file_that_changes_the_play_stops_it_until_put_back(own, serve, tmp_path):
    (tmp_path / "game").mkdir()
    values = tmp_path / "game" / "values.py"
    values.write_text("BETS = [1, 2]")
    phone = own("from values import BETS\n" + TWO_STEPS.format("pass").replace("[1, 2]", "BETS"))
    values.write_text("BETS = [2, 1]")
    restarted(phone, serve, tmp_path)
    assert "kept as it was" in phone.choose("2")["fault"]
    values.write_text("BETS = [1, 2]")
    assert phone.choose("2")["players"][0]["score"] == 2


def test_a_script_runs_only_while_the_host_trusts_its_folder(serve, start, tmp_path):
    ran = tmp_path / "ran"
    api = serve(write_script(tmp_path / "game", marking(ran)))
    for path in ("/", "/new/trial", "/screen/new/trial"):
        assert api.client.get(path, headers=AS_HOST).status_code == 200
    assert api.client.put("/api/trusted/trial").status_code == 401
    assert "--trust" in start(api, status=403)
    assert not ran.exists()

    assert api.client.put("/api/trusted/trial", headers=AS_HOST).json == {"trusted": True}
    phone = start(api)
    ran.unlink()
    assert api.client.delete("/api/trusted/trial", headers=AS_HOST).json == {"trusted": False}
    for event in ("answer", "reload"):
        phone.refuses(403, event, seat=0, option=0)
    assert not ran.exists()


def test_the_flag_lasts_for_one_run(own, serve, tmp_path):
    ran = tmp_path / "ran"
    phone = own(marking(ran))
    ran.unlink()
    restarted(phone, serve, tmp_path, trust=False)
    assert phone.state["questions"]
    phone.refuses(403, "answer", seat=0, option=0)
    assert not ran.exists()


def test_a_script_that_came_in_someone_elses_database_is_not_run(api, start, tmp_path):
    ran, phone, kept = tmp_path / "ran", start(api, "house-of-horus"), api.host.screens.kept
    table = kept.get(phone.code)
    theirs = structs.replace(kept.script(table.play.script), source=marking(ran))
    play = structs.replace(table.play, code="THE1RS0000", script=kept.keep(json.encode(theirs)))
    kept.put(ScreenTable(play, table.rules))
    phone.path = "/api/screens/THE1RS0000"
    assert "no longer has" in phone.refuses(403, "roll")
    phone.send("reload")
    assert phone.send("roll")["fault"] == ""
    assert not ran.exists()
