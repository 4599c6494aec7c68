"""The fold gives a state and facts, and the statistics take records made without a database."""

from pytest import approx

from punchboard.play import facts
from punchboard.play.rules.model import FieldCell
from punchboard.play.stats.groups import grouped
from punchboard.play.stats.records import record_of, scored_record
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


def test_a_folded_play_gives_a_record(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, MARKET), players=3, first=1)
    play.next(4)
    play.adjust(2, "coins[silver]", 5)
    record = record_of(play.play, [play.state]).record
    assert (record.turns, record.rounds, record.winners, record.minutes) == (5, 2, (2,), 0.83)
    assert [player.order for player in record.players] == [3, 1, 2]
    assert record.players[2].counters == {"coins[gold]": 0, "coins[silver]": 5}


def test_final_scores_alone_give_statistics(tmp_path):
    rules = rules_of(tmp_path, "wins: lowest")
    scores = [(1, 5), (2, 4), (3, 3), (9, 1)]
    plays = [
        scored_record(rules, {}, pair, turns=10 + n, counters=[{"doubles": s} for s in pair])
        for n, pair in enumerate(scores)
    ]
    (group,) = grouped(plays)
    figures = group.statistics
    assert (figures.plays, figures.turns.mean, figures.minutes) == (4, 11.5, None)
    assert (figures.start_player.wins, figures.winning_score.mean) == (2.5, 1.75)
    (doubles,) = figures.counters
    assert (doubles.label, doubles.difference.mean) == ("Doubles", approx(-14 / 3))
