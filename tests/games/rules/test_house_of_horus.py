"""Each printed rule of House of Horus, by a scripted play of its play.py."""

import pytest

from punchboard.simulation.batches import SimulationRequest, simulate
from tests.support.printed import built
from tests.support.scripts import arranged, bundled_script, edited_script, offered, played

HORUS = "house-of-horus"


def turn(sun, moon=(0, 0, 0, 0, 0), steps=(), light=None, moon_light=25, paid=False):
    """Play one turn of Sun's. Squares are those of the Scout, three Soldiers and the Broker."""

    def arrange(game, rules):
        race = rules.Race(game)
        game.show("board", race.picture)
        for seat, squares in enumerate((sun, moon)):
            for pawn, square in zip(race.pawns[seat], squares, strict=True):
                race.put(pawn, square)
        race.light, race.paid = [sun[0] if light is None else light, moon_light], [paid, False]
        game.begin_turn(0)
        race.take_turn(0)

    return arranged(HORUS, arrange, steps)


def squares(position, seat=0):
    pawns = [one for one in position.board.pieces if one.component == "pawns" and one.seat == seat]
    return [int({"Start": 0, "Home": 25}.get(one.space, one.space)) for one in pawns]


def marker(position, component):
    return next(one for one in position.board.pieces if one.component == component)


def has_extra_turn(position):
    return position.counters[0].get("extra_turns", 0)


def test_the_sticks_give_1_2_3_4_and_7_so_often_in_16():
    throws = []
    arranged(HORUS, lambda game, rules: throws.extend(rules.Race(game).throws), [])
    assert [throws.count(throw) for throw in (1, 2, 3, 4, 7)] == [4, 6, 4, 1, 1]


@pytest.mark.parametrize(("throw", "next_seat"), [(1, 1), (2, 1), (3, 1), (4, 0), (7, 0)])
def test_only_4_and_7_give_an_extra_turn(throw, next_seat):
    after = played(bundled_script(HORUS), [throw, f"Scout from Start to {throw}"])
    assert (after.current, after.turns) == (next_seat, 2)


def test_a_pawn_may_pass_its_own_but_not_land_on_one():
    assert offered(turn((9, 6, 25, 25, 25), steps=[3])) == ["Scout from 9 to 12"]
    assert "Soldier from 8 to 11" in offered(turn((9, 8, 25, 25, 25), steps=[3]))


@pytest.mark.parametrize("start", [0, 5])
def test_landing_on_an_enemy_swaps_the_two_even_off_the_board(start):
    move = f"Scout from {start or 'Start'} to {start + 2}"
    after = turn((start, 25, 25, 25, 25), (0, 0, 0, 0, start + 2), [2, move])
    assert (squares(after)[0], squares(after, 1)[4]) == (start + 2, start)


def test_a_pawn_moves_back_only_when_none_can_move_forward_and_never_off_the_board():
    shielded = (0, 7, 8, 0, 0)
    back = turn((5, 25, 25, 25, 25), shielded, [2])
    assert offered(back) == ["Scout from 5 to 3"]
    assert back.choices[0].question.endswith("so move one back.")
    assert offered(turn((5, 1, 25, 25, 25), shielded, [2])) == ["Soldier from 1 to 3"]
    stuck = turn((3, 25, 25, 25, 25), (0, 6, 7, 0, 0), [3])
    assert (stuck.waiting, stuck.story[-1].text) == ("nothing", "cannot move, and passes.")


def test_a_pawn_may_step_into_the_dark_and_is_frozen_until_its_square_is_lit():
    after = turn((9, 8, 25, 25, 25), steps=[3, "Soldier from 8 to 11"])
    assert [one.space for one in after.board.pieces if one.note == "frozen"] == ["11"]
    assert offered(turn((9, 11, 25, 25, 10), steps=[3])) == ["Scout from 9 to 12"]
    assert "Soldier from 11 to 14" in offered(turn((9, 11, 25, 25, 25), steps=[3], light=11))


def test_the_light_stays_at_the_furthest_square_that_the_scout_reached():
    ahead = turn((5, 25, 25, 25, 25), steps=[3, "Scout from 5 to 8"])
    back = turn((5, 25, 25, 25, 25), (0, 7, 8, 0, 0), [2, "Scout from 5 to 3"])
    assert [marker(one, "light_markers").space for one in (ahead, back)] == ["8", "5"]


def test_only_two_soldiers_together_cannot_be_swapped():
    for moon, can_swap in (
        ((0, 7, 8, 0, 0), False),
        ((0, 7, 9, 0, 0), True),
        ((8, 7, 0, 0, 6), True),
    ):
        assert ("Scout from 5 to 7" in offered(turn((5, 25, 25, 25, 25), moon, [2]))) == can_swap


def test_three_soldiers_bar_the_way_unless_one_of_them_is_frozen():
    sun, wall = (5, 25, 25, 25, 25), (0, 6, 7, 8, 0)
    assert offered(turn(sun, wall, [4], moon_light=8)) == ["Scout from 5 to 1"]
    assert offered(turn(sun, wall, [4], moon_light=7)) == ["Scout from 5 to 9"]
    assert offered(turn(sun, (0, 6, 7, 0, 0), [4])) == ["Scout from 5 to 9"]


def test_a_wall_also_bars_a_pawn_that_moves_back():
    sun = (17, 25, 25, 25, 24)  # The Broker blocks the Scout's throw of 7, and is frozen.
    assert offered(turn(sun, (0, 14, 15, 0, 0), [7])) == ["Scout from 17 to 10"]
    assert turn(sun, (0, 14, 15, 16, 0), [7]).waiting == "nothing"


@pytest.mark.parametrize(("throw", "end", "paid"), [(1, 20, False), (2, 21, True), (4, 23, True)])
def test_the_broker_pays_on_reaching_or_passing_beauty(throw, end, paid):
    after = turn((25, 25, 25, 25, 19), steps=[throw, f"Broker from 19 to {end}"])
    assert (squares(after)[4], marker(after, "fee_markers").flipped) == (end, paid)


@pytest.mark.parametrize(("paid", "end"), [(False, 13), (True, 23)])
def test_a_pawn_that_passes_beauty_unpaid_goes_by_waters_to_rebirth(paid, end):
    after = turn((20, 0, 0, 0, 0), steps=[3, "Scout from 20 to 23"], paid=paid)
    assert (squares(after)[0], has_extra_turn(after)) == (end, 0)
    assert marker(after, "light_markers").space == ("23" if paid else "22")


def test_a_pawn_may_stand_on_beauty_unpaid_and_cannot_go_home_unpaid():
    assert squares(turn((20, 0, 0, 0, 0), steps=[1, "Scout from 20 to 21"]))[0] == 21
    after = turn((21, 0, 0, 0, 0), steps=[7, "Scout from 21 to 25"])
    assert (squares(after)[0], after.scores) == (13, (0, 0))


def test_waters_sends_a_pawn_to_the_nearest_empty_square_up_to_rebirth():
    after = turn((20, 12, 0, 0, 0), (13, 0, 0, 0, 0), [2, "Scout from 20 to 22"], paid=True)
    assert (squares(after)[0], squares(after, 1)[0]) == (11, 13)


def test_ending_on_rebirth_gives_one_extra_turn_and_being_swapped_there_none():
    assert has_extra_turn(turn((11, 0, 0, 0, 0), steps=[2, "Scout from 11 to 13"])) == 1
    assert has_extra_turn(turn((9, 0, 0, 0, 0), steps=[4, "Scout from 9 to 13"])) == 1
    after = turn((13, 0, 0, 0, 0), (15, 0, 0, 0, 0), [2, "Scout from 13 to 15"])
    assert (squares(after, 1)[0], after.counters) == (13, ({"swaps": 1}, {}))


@pytest.mark.parametrize(("square", "needed"), [(23, 3), (24, 2)])
def test_the_judges_are_left_only_on_their_throw(square, needed):
    for throw in (1, 2, 3, 4, 7):
        position = turn((square, 25, 25, 25, 25), steps=[throw], paid=True)
        assert (position.waiting == "choice") == (throw == needed)


def test_reaching_or_passing_horus_is_home():
    for throw in (4, 7):
        after = turn((21, 0, 0, 0, 0), steps=[throw, "Scout from 21 to 25"], paid=True)
        assert (after.scores, squares(after)[0]) == ((1, 0), 25)


def test_every_random_game_ends_with_five_pawns_home():
    (result,) = simulate(bundled_script(HORUS), SimulationRequest(plays=200, cores=1))
    winning = result.group.statistics.winning_score
    assert (result.unfinished, winning.least, winning.most, result.ties.wins) == (0, 5, 5, 0)


def test_if_frozen_soldiers_barred_the_way_some_games_would_never_end(tmp_path):
    uncured = edited_script(HORUS, tmp_path, "play.py", " and middle + 1 <= self.light[seat]", "")
    assert simulate(uncured, SimulationRequest(plays=200, cores=1))[0].unfinished > 0


def test_the_printed_rules_say_that_frozen_soldiers_bar_nobody(tmp_path):
    text = " ".join(built(HORUS, tmp_path, only=["rules"]).text().split())
    assert "They bar it only while none of the three is frozen." in text


def test_a_changed_throw_or_house_changes_the_play(tmp_path):
    longer = edited_script(HORUS, tmp_path / "a", "game.yaml", "0: 7}", "0: 6}")
    assert "Scout from Start to 6" in offered(played(longer, [6]))
    earlier = edited_script(HORUS, tmp_path / "b", "game.yaml", "space: 13,", "space: 2,")
    assert played(earlier, [2, "Scout from Start to 2"]).current == 0
