"""Each printed rule of Dice Chains, by a scripted play of its play.py."""

import pytest

from punchboard.simulation.batches import SimulationRequest, simulate
from tests.support.scripts import bundled_script, edited_script, offered, outcomes, played

CHAINS = "dice-chains"


def to(square, face=None):
    return lambda move: move[1] == square and face in (None, move[0]["face"])


def lay(face, square):
    """A turn with no double, in which this face is placed."""
    return [face, face % 6 + 1, to(square, face)]


def after(*turns, **settings):
    return played(bundled_script(CHAINS), [step for turn in turns for step in turn], **settings)


def squares_for(face, position):
    return {label.split()[-1] for label in offered(position) if label.split()[1] == str(face)}


def test_either_die_may_go_on_any_square_of_an_empty_mat_and_only_one_is_placed():
    position = after([3, 5])
    assert len(squares_for(3, position)) == len(squares_for(5, position)) == 15 * 13
    placed = after(lay(3, "O13"))
    assert ([(one.name, one.space) for one in placed.board.pieces], placed.current) == (
        [("red 3", "O13")],
        1,
    )


def test_a_die_must_match_each_own_die_beside_it_but_not_corners_or_rivals():
    position = after(lay(3, "B2"), lay(6, "B3"), lay(5, "D2"), lay(6, "H8"), [3, 4])
    threes, fours = squares_for(3, position), squares_for(4, position)
    assert {"A2", "B1", "C1", "C3", "B4"} <= threes
    assert not threes & {"C2", "D1", "E2", "B2", "B3"}
    assert not fours & {"A2", "B1"} and {"A1", "B4"} <= fours


def test_a_cover_needs_the_same_number_and_one_own_die_beside_it():
    position = after(lay(4, "B2"), lay(4, "C2"), lay(4, "K2"), lay(4, "H8"), [4, 2])
    assert "C2" in squares_for(4, position) - squares_for(2, position)
    assert not squares_for(4, position) & {"H8", "B2"}


def test_a_cover_must_still_match_the_other_own_dice_beside_it():
    position = after(lay(4, "B2"), lay(4, "C2"), lay(5, "D2"), lay(1, "H8"), [4, 2])
    assert "C2" not in squares_for(4, position)


def test_the_example_a_doubles_first_die_sets_up_a_cover_that_splits_a_chain():
    own = [lay(1, f"{letter}13") for letter in "ACEGI"]
    rival = [lay(4, f"{letter}2") for letter in "ABCDE"]
    turns = [turn for pair in zip(own, rival, strict=True) for turn in pair]
    assert after(*turns).scores == (1, 5)
    split = after(*turns, [4, 4, to("C1"), to("C2")])
    assert split.scores == (2, 2)
    assert split.counters[0] == {"placed": 7, "doubles": 1, "covers": 1}


def test_dice_that_touch_at_a_corner_are_not_a_group():
    assert after(lay(2, "A1"), lay(1, "H8"), lay(2, "B2")).scores == (1, 1)


def race(rounds):
    """The first player rolls doubles, and the second never does."""
    for n in range(rounds):
        letter = "ABCDEFGHIJKLMNO"[n]
        yield [1, 1, to(f"{letter}1"), to(f"{letter}2")]
        yield lay(2, f"{letter}9")


def test_the_game_ends_when_a_player_starts_a_turn_with_no_dice():
    assert after(*list(race(7))[:-1]).waiting == "roll"
    over = after(*race(7))
    assert (over.waiting, over.scores, over.turns) == ("nothing", (14, 7), 14)


def test_a_last_die_is_rolled_alone():
    position = after(*race(6), lay(1, "G1"), lay(2, "G9"), [5])
    assert {label.split()[1] for label in offered(position)} == {"5"}


@pytest.mark.parametrize("placing", ["single", "all"])
def test_with_equal_placing_everyone_places_all_14(placing):
    request = SimulationRequest(plays=20, players=3, settings={"placing": placing}, cores=1)
    counted = [one for play in outcomes(bundled_script(CHAINS), request) for one in play.counted]
    assert [total for _, name, _, total in counted if name == "placed"] == [14] * 60


def test_a_changed_face_or_mat_changes_the_play(tmp_path):
    starred = edited_script(CHAINS, tmp_path / "a", "game.yaml", "5, 6]", "5, chain]")
    assert "red chain from Rolled to A1" in offered(played(starred, ["chain", 1]))
    small = edited_script(CHAINS, tmp_path / "b", "game.yaml", "15x13", "4x3")
    assert len(offered(played(small, [1, 2]))) == 2 * 4 * 3
    assert simulate(small, SimulationRequest(plays=5, players=5, cores=1))[0].unfinished == 0
