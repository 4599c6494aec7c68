"""A play on screen, from its first roll to the history."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from punchboard_tracker.catalogue import Catalogue
from punchboard_tracker.latest_plays import latest_plays
from punchboard_tracker.screen.scripts import script_folder
from tests.support.scripts import PIG, TIC_TAC_TOE
from tests.tracker.clients import AS_HOST

SCRIPTED = [offer.rules.game for offer in Catalogue().offers() if script_folder(offer)]
BETS = """
def play(game):
    for turn in range(6):
        game.begin_turn(seat := turn % 2)
        face = game.roll(1000)
        game.scores[seat] += face * game.choose(seat, [0, 1, 2], f"You rolled {face}.")
        game.count(seat, "bets")
"""


def to_the_end(phone, chance, most=2000):
    state = phone.state
    for _ in range(most):
        assert state["fault"] == ""
        if state["waiting"] == "nothing":
            break
        if state["questions"]:
            asked = state["questions"][0]
            option = chance.randrange(len(asked["options"]))
            state = phone.send("answer", seat=asked["seat"], option=option)
        else:
            state = phone.send("roll" if state["waiting"] == "roll" else "continue")
    return state


@pytest.mark.parametrize("game", SCRIPTED)
def test_every_bundled_script_is_played_against_the_computer(api, start, game):
    state = to_the_end(start(api, game, computers=[None, "easy"]), random.Random(1), most=30)
    assert state["status"] == "finished" or state["step"] > 10
    assert {line["seat"] for line in state["log"]} >= {0, 1}


def test_the_strong_computer_blocks_a_line(own):
    phone = own(TIC_TAC_TOE, computers=[None, "strong"])
    phone.choose("4")
    phone.send("continue")
    free = [one["label"] for one in phone.state["questions"][0]["options"]]
    mine = next(square for square in free if str(8 - int(square)) in free)
    phone.choose(mine)
    phone.send("continue")
    assert phone.said[-1] == f"chooses {8 - int(mine)}."


def test_whoever_starts_has_the_first_seat(own):
    state = own(BETS, computers=[None, "strong"], first=1).state
    assert [(one["name"], one["computer"]) for one in state["players"]] == [
        ("Bo", "strong"),
        ("Ana", None),
    ]
    assert (state["current"], state["waiting"]) == (0, "computer")


def test_only_the_roll_that_opens_a_turn_needs_a_tap(own):
    phone = own(PIG.replace("game.roll(6)", "game.roll([5])"))
    assert (phone.state["waiting"], phone.said) == ("roll", [])
    phone.send("roll")
    assert phone.choose("roll")["questions"][0]["question"] == "You have 10."
    assert phone.choose("hold")["waiting"] == "roll"


def test_a_double_tap_answers_once(own):
    phone = own(TIC_TAC_TOE)
    taps = [{"id": id, "step": 0, "seat": 0, "option": 0} for id in "aabb"]
    with ThreadPoolExecutor(4) as pool:
        statuses = list(pool.map(lambda tap: phone.post("answer", **tap).status_code, taps))
    assert (sorted(statuses), phone.said) == ([200, 200, 409, 409], ["chooses 0."])


@pytest.mark.parametrize(
    ("status", "event"),
    [
        (400, {"type": "answer", "seat": 0, "option": 9}),
        (400, {"type": "answer", "seat": 0, "option": -1}),
        (400, {"type": "answer", "seat": 0}),
        (400, {"type": "answer", "seat": 2, "option": 0}),
        (400, {"type": "answer", "seat": 0, "option": 0, "step": None}),
        (400, {"type": "sit", "seat": -1}),
        (400, {"type": "dance"}),
        (403, {"type": "answer", "seat": 1, "option": 0}),
        (409, {"type": "sit", "seat": 1}),
        (409, {"type": "roll"}),
        (409, {"type": "continue"}),
        (409, {"type": "undo"}),
    ],
)
def test_an_event_that_makes_no_sense_is_refused(own, status, event):
    assert own(TIC_TAC_TOE, computers=[None, "easy"]).refuses(status, **event).endswith(".")


def test_a_new_play_is_checked(api, start):
    assert "2 players" in start(api, "house-of-horus", ["Ana"], status=400)
    assert "each of the players" in start(api, "house-of-horus", computers=["easy"], status=400)
    assert "no play.py" in start(api, "any", status=409)
    assert api.client.post("/api/screens", json={}).status_code == 401


def test_an_undo_brings_the_same_rolls_and_the_log_says_what_was_seen(own):
    phone = own(BETS, computers=[None, "strong"])
    phone.send("roll")
    assert "roll cannot be taken back" in phone.refuses(409, "undo")

    def a_round():
        phone.choose("1")
        for event in ("continue", "continue", "roll"):
            phone.send(event)
        return [text for text in phone.said if text.startswith("rolls")]

    rolls = a_round()
    phone.send("undo")
    admission = "takes back a move, having seen the next 2 rolls or draws."
    assert phone.said == [rolls[0], admission]
    assert (a_round(), phone.said[1]) == (rolls, admission)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_moves_undos_and_restarts_matches_a_plain_list(own, serve, tmp_path, seed):
    phone, chance = own(BETS), random.Random(seed)
    faces, bets, is_rolled, undos = {}, [], False, 0
    for _ in range(40):
        act = chance.random()
        if act < 0.06:
            phone.api.host.close()
            phone.api = serve(tmp_path / "game", trust=True)
        elif act < 0.3 and bets:
            phone.send("undo")
            bets, is_rolled, undos = bets[:-1], True, undos + 1
        elif is_rolled:
            bets, is_rolled = [*bets, chance.randrange(3)], False
            phone.choose(str(bets[-1]))
        elif len(bets) < 6:
            phone.send("roll")
            is_rolled = True
        state = phone.state
        assert bool(state["questions"]) == is_rolled
        if is_rolled:
            face = int(state["questions"][0]["question"].split()[-1][:-1])
            assert faces.setdefault(len(bets), face) == face
        won = [faces[turn] * bet for turn, bet in enumerate(bets)]
        assert [one["score"] for one in state["players"]] == [sum(won[::2]), sum(won[1::2])]
        assert sum(text.startswith("takes back") for text in phone.said) == undos
        listed = phone.api.client.get("/api/plays", headers=AS_HOST).json["plays"]
        assert len(listed) == (len(bets) == 6)


def test_plays_on_screen_are_never_grouped_with_real_ones_even_after_an_import(
    own, start, tmp_path
):
    phone = own(BETS)
    api = phone.api
    phone.send("roll")
    phone.choose("1")
    phone.send("undo")
    state = to_the_end(phone, random.Random(1))
    to_the_end(start(api, computers=["easy", "easy"]), random.Random(1))
    api.table("trial").send("finish")

    def groups():
        report = api.client.get("/api/plays", headers=AS_HOST).json
        return report, sorted((one["on_screen"], one["plays"]) for one in report["statistics"])

    report, apart = groups()
    assert apart == [(False, 1), (True, 1), (True, 1)]
    (played,) = [one for one in report["plays"] if one["code"] == phone.code]
    assert [one["score"] for one in played["players"]] == [one["score"] for one in state["players"]]
    assert played["players"][0]["counters"] == {"bets": 3, "moves_taken_back": 1}
    sheet = api.client.get("/api/plays.csv", headers=AS_HOST).text
    assert (sheet.count(",On screen,"), sheet.count(",On screen with the computer,")) == (2, 2)
    assert "played on screen" in api.client.get(f"/history/{phone.code}", headers=AS_HOST).text

    assert api.client.delete(f"/api/plays/{phone.code}", headers=AS_HOST).status_code == 200
    assert phone.get().status_code == 404
    headers = {**AS_HOST, "Content-Type": "application/json"}
    api.client.post("/api/plays/import", data=json.dumps(report), headers=headers)
    assert groups()[1] == apart


def test_an_abandoned_play_is_not_counted_and_can_go_on(own):
    phone = own(TIC_TAC_TOE)
    phone.other("stranger").refuses(403, "abandon")
    assert phone.send("abandon")["status"] == "abandoned"
    report = phone.api.client.get("/api/plays", headers=AS_HOST).json
    assert (len(report["plays"]), len(report["unfinished"])) == (0, 1)
    phone.refuses(409, "answer", seat=0, option=0)
    assert phone.send("undo")["status"] == "playing"


def test_a_rematch_keeps_each_phone_and_invites_only_players(own, start):
    host = own(TIC_TAC_TOE)
    host.other("bo").send("sit", seat=1)
    again = start(host.api, first=1, rematch_of=host.code)
    assert host.other("bo").state["rematch"] == again.code
    assert host.other("stranger").state["rematch"] is None
    assert [one["name"] for one in again.other("bo").state["players"] if one["mine"]] == ["Bo"]


def test_a_typed_code_leads_to_the_play(own):
    phone = own(TIC_TAC_TOE)
    typed = f"{phone.code[:5]}-{phone.code[5:]}".lower()
    assert phone.api.client.get(f"/join?code={typed}").location == f"/screen/{phone.code}"


def test_what_nobody_does_is_told_in_whole_sentences(own):
    script = """
    def play(game):
        game.draw(["Lantern"])
        game.begin_turn()
        game.scores[1] = game.roll([4])
        game.choose(0, ["stop"])
    """
    ana = own(script)
    ana.send("continue")
    assert ana.said == ["The game draws.", "The game rolls 4.", "now has 4 points."]
    assert [line["seat"] for line in ana.state["log"]] == [None, None, None, 1]


def test_the_studio_links_to_a_play_while_it_goes_on_and_then_to_its_history(own, tmp_path):
    phone = own(BETS)

    def page():
        return latest_plays("trial", tmp_path / "plays.sqlite3")["plays"][0]["page"]

    assert page() == f"/screen/{phone.code}"
    to_the_end(phone, random.Random(1))
    assert page() == f"/history/{phone.code}"
