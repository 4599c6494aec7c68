"""The statistics take records that were made without a database."""

from pytest import approx

from punchboard.play.stats.groups import grouped
from punchboard.play.stats.records import record_of, scored_record
from tests.play.plays import FoldedPlay, rules_of


def statistics_of(plays):
    (group,) = grouped(plays)
    return group.statistics


def test_a_folded_play_gives_a_record(tmp_path):
    tracker = "player: {coins: {per: [gold, silver]}}\nscore: sum(coins)\nend: score >= 5"
    play = FoldedPlay(rules_of(tmp_path, tracker), players=3, first=1)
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
    figures = statistics_of(plays)
    assert (figures.plays, figures.turns.mean, figures.minutes) == (4, 11.5, None)
    assert (figures.start_player.wins, figures.winning_score.mean) == (2.5, 1.75)
    (doubles,) = figures.counters
    assert (doubles.label, doubles.difference.mean) == ("Doubles", approx(-14 / 3))


def test_a_game_that_always_takes_hours_keeps_its_minutes(tmp_path):
    rules, plays = rules_of(tmp_path, "wins: highest"), []
    for hours in (4, 5, 6, 30):
        play = FoldedPlay(rules)
        play.now = hours * 3600 - 10
        play.send("finish")
        plays.append(record_of(play.play, [play.state]))
    minutes = statistics_of(plays).minutes
    assert (minutes.plays, minutes.mean) == (3, 300)


def test_a_choice_that_everyone_made_says_nothing_of_winning(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, "player: {side: [Sun, Moon]}"))
    for seat in (0, 1):
        play.send("choose", player=seat, name="side", value="Sun")
    play.send("finish")
    assert statistics_of([record_of(play.play, [play.state])]).choices == ()


def test_a_player_who_picked_two_roles_equally_often_has_no_favourite(tmp_path):
    play = FoldedPlay(rules_of(tmp_path, "table: {role: {choice: [A, B, C], lasts: turn}}"))
    states = []
    for role in "ACBC":
        play.send("choose", name="role", value=role)
        states.append(play.state)
        play.next()
    play.send("finish")
    (choice,) = statistics_of([record_of(play.play, [*states, play.state])]).choices
    assert list(choice.options) == ["C"]


def test_a_counter_is_part_of_the_score_through_a_derived_value(tmp_path):
    tracker = "player: {gold: 0, wood: 0, wealth: {value: gold * 2}}\nscore: wealth"
    play = FoldedPlay(rules_of(tmp_path, tracker))
    play.adjust(0, "gold", 1)
    play.send("finish")
    counters = statistics_of([record_of(play.play, [play.state])]).counters
    assert [one.name for one in counters if one.in_score] == ["gold", "wealth"]
