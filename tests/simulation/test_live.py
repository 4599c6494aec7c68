"""A table plays a script from its list of answers, in a process of its own."""

from contextlib import closing, contextmanager

import msgspec
import pytest

from punchboard.define.load import load_game
from punchboard.problems import Problems
from punchboard.simulation.live import LiveScript
from punchboard.simulation.loading import load_script
from punchboard.simulation.process import ScriptError
from punchboard.simulation.script import Script
from tests.support.scripts import PIG, bundled_script, offered, said, write_script


@contextmanager
def table_for(game):
    with closing(LiveScript(game.script)) as live:
        yield live, game.seating(["Ana", "Ben"], {})


def own(folder, script):
    return table_for(load_script(write_script(folder, script), trust=True))


def test_the_answers_are_the_whole_play(tmp_path):
    with own(tmp_path, PIG) as (live, seating):
        assert live.position(seating, []).waiting == "roll"
        asked = live.position(seating, [5, 0, 3])
        assert (asked.choices[0].seat, asked.choices[0].question) == (0, "You have 10.")
        assert offered(asked) == ["roll", "hold"]
        assert said(asked) == ["rolls 6.", "chooses roll. (You have 6.)", "rolls 4."]
        held = live.position(seating, [5, 0, 3, 1])
        assert (held.scores, held.current, held.waiting) == ((10, 0), 1, "roll")
        over = live.position(seating, [5, 0, 5, 0, 5, 0, 5, 1])
        assert (over.scores, over.waiting, over.turns) == ((24, 0), "nothing", 1)
        assert live.position(seating, [5, 0, 3]) == asked


def test_rolling_stops_at_the_next_turn_and_an_undo_rolls_the_same(tmp_path):
    with own(tmp_path, PIG) as (live, seating):
        first = [live.after_rolling(seating, [], str(seed)) for seed in range(60)]
        assert {one.answers for one in first} == {(face,) for face in range(6)}
        assert {(one.waiting, one.current) for one in first if one.answers == (0,)} == {("roll", 1)}
        assert live.after_rolling(seating, [], "7") == first[7]


def test_a_secret_choice_is_told_only_once_all_have_chosen(tmp_path):
    script = """
    def play(game):
        game.choose_together({seat: ["rock", "paper"] for seat in game.seats}, "Show a hand.")
    """
    with own(tmp_path, script) as (live, seating):
        both = live.position(seating, []).choices
        assert [(one.seat, one.secret) for one in both] == [(0, True), (1, True)]
        half = live.position(seating, [1])
        assert ([one.seat for one in half.choices], half.story) == ([1], ())
        assert [line.seat for line in live.position(seating, [1, 0]).story] == [0, 1]


def test_a_stuck_script_is_reported_and_the_next_question_is_answered(tmp_path):
    script = """
    def play(game):
        if game.choose(0, ["spin", "stop"]) == "spin":
            while True: pass
    """
    with own(tmp_path, script) as (live, seating):
        with pytest.raises(ScriptError) as failure:
            live.position(seating, [0])
        assert (failure.value.fault.code, failure.value.fault.line) == ("never-ends", 3)
        assert live.position(seating, [1]).waiting == "nothing"


@pytest.mark.parametrize("name", ["house-of-horus", "dice-chains"])
def test_a_whole_game_is_played_on_its_printed_board(name):
    components = {one.name: one for one in load_game(name, Problems()).components}
    with table_for(bundled_script(name)) as (live, seating):
        now = live.position(seating, [])
        while now.waiting != "nothing":
            if now.waiting == "roll":
                now = live.after_rolling(seating, now.answers, "table")
                continue
            assert components[now.board.component].kind in ("board", "mat")
            pieces, (asked,) = {piece.id: piece for piece in now.board.pieces}, now.choices
            assert all(pieces[one.piece].seat == asked.seat and one.space for one in asked.options)
            for piece in pieces.values():
                assert piece.name and piece.entry in range(len(components[piece.component].entries))
            answer = live.bot_answer(seating, now.answers, asked.seat, "random", "table")
            now = live.position(seating, [*now.answers, answer])
        assert max(now.scores) > 0


def test_a_stored_script_plays_the_same():
    game = bundled_script("dice-chains")
    stored = msgspec.json.decode(msgspec.json.encode(game.script), type=Script)
    with table_for(game) as (live, seating), closing(LiveScript(stored)) as again:
        assert again.position(seating, [2, 4, 30]) == live.position(seating, [2, 4, 30])
