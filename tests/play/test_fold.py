"""The fold gives a state and facts, and holds at the edges of turns, supplies and the end."""

import pytest

from punchboard.play import facts
from punchboard.play.events import ChooseEvent
from punchboard.play.lateness import check_fresh
from punchboard.play.refusals import Refused
from punchboard.play.rules.model import FieldCell
from tests.play.plays import FoldedPlay, rules_of

MARKET = """\
table:
  supply: {start: 5, min: 0}
player:
  coins: {per: [gold, silver], from: supply}
actions:
  sell: {ask: {crates: 1}, add: {"coins[gold]": crates}}
end: {if: supply == 0, why: Sold out.}
score: sum(coins)
"""


def test_an_action_tells_what_it_changed_and_what_followed(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, MARKET))
    assert play.send("action", player=1, name="sell", inputs={"crates": 5}) == [
        facts.ActionTaken("Sell", {"crates": 5}),
        facts.CellChanged(FieldCell("coins", "gold", 1), 0, 5),
        facts.CellChanged(FieldCell("supply"), 5, 0),
        facts.EndMet("Sold out."),
        facts.StatusChanged("finished", (1,)),
    ]


AGAIN = """\
player: {life: 1}
actions: {again: {turn: again}}
out: life == 0
"""


def test_a_player_who_is_out_loses_the_extra_turn(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, AGAIN), players=3)
    play.send("action", player=0, name="again")
    play.adjust(0, "life", -1)
    assert play.next() == [facts.TurnBegan(2, 1, again=False)]


def test_the_last_player_left_spends_no_extra_turn_on_a_new_round(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, AGAIN))
    play.adjust(1, "life", -1)
    play.next(2)
    assert (play.state.round, play.each("extra_turns")) == (3, [0, 0])


def test_a_rounds_clock_starts_with_its_first_turn(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, AGAIN))
    play.next(3)
    assert (play.state.round_started, play.state.turn_started) == (20, 30)


def test_a_turn_ends_even_if_the_supply_cannot_refill_a_counter(tmp_path):
    tracker = """\
table: {pool: {min: 0}}
player:
  moves: {start: 2, from: pool, lasts: turn}
  kept: {from: pool}
"""
    play = FoldedPlay(rules_of(tmp_path, tracker))
    play.adjust(0, "moves", -2)
    play.adjust(0, "kept", 1)
    play.next()
    assert (play.state.players[0].cells["moves"], play.state.table["pool"]) == (1, 0)


BANK = """\
table:
  bank: {start: 2, min: 0}
  debt: {min: 0, max: 1}
player:
  coins: {from: bank, overdraft: debt}
  gems: {from: bank, max: 2}
actions:
  rob: {add: {coins: 5}, clamp: true}
"""


def test_a_clamped_gain_is_what_the_supply_and_its_overdraft_can_pay(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, BANK))
    play.send("action", player=0, name="rob")
    assert (play.state.players[0].cells["coins"], play.state.table) == (3, {"bank": 0, "debt": 1})


def test_a_counter_is_blamed_before_its_supply(tmp_path):
    with pytest.raises(Refused, match="A: Gems is at 0 and cannot go above 2"):
        FoldedPlay(rules_of(tmp_path, BANK)).adjust(0, "gems", 3)


def test_tie_breakers_run_the_same_way_as_the_score(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, "player: {score: 0, cards: 0}\nwins: lowest\nties: cards"))
    play.adjust(0, "cards", 1)
    play.send("finish")
    assert play.each("rank") == [2, 1]


def test_abandoning_a_finished_play_does_not_lengthen_it(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, AGAIN))
    play.send("finish")
    play.send("abandon")
    assert play.state.ended == 10


def test_a_late_tap_on_show_results_does_not_end_a_reopened_play(tmp_path):
    with pytest.raises(Refused, match="not ended yet"):
        FoldedPlay(rules_of(tmp_path, AGAIN)).send("finish", step="scoring")


def test_two_phones_that_make_the_same_choice_agree(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, "table: {role: [Build, Trade]}"))
    play.send("choose", name="role", value="Build")
    check_fresh(play.play, play.state, ChooseEvent(id="a", name="role", value="Build", was=None))
    with pytest.raises(Refused, match="another phone"):
        check_fresh(
            play.play, play.state, ChooseEvent(id="b", name="role", value="Trade", was=None)
        )
