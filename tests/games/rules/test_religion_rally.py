"""Each printed rule of Religion Rally, by a scripted play of its play.py."""

from types import SimpleNamespace

import pytest

from punchboard.simulation.batches import SimulationRequest
from tests.support.scripts import arranged, bundled_script, edited_script, offered, outcomes, played

RALLY = "religion-rally"


def plain(die):
    return "event" not in die["faces"]


def eventful(die):
    return "event" in die["faces"]


def turn(steps, pools=(0, 0), cards=(None, None), in_bag=12, in_deck=15):
    """Play one turn of the first player's, and return what lies on the table after it."""
    seen = SimpleNamespace()

    def arrange(game, rules):
        seen.rally = rally = rules.Rally(game)
        for seat, count in enumerate(pools):
            rally.pools[seat] = [rally.bag.pop(0) for _ in range(count)]
            game.scores[seat] = count
        for seat, name in enumerate(cards):
            rally.cards[seat] = name and {"name": name}
        del rally.bag[in_bag:]
        rally.deck, rally.discards = rally.deck[:in_deck], rally.deck[in_deck:]
        rally.take_turn(0)

    seen.position = arranged(RALLY, arrange, steps, players=len(pools))
    seen.held = [card and card["name"] for card in seen.rally.cards]
    seen.state = seen.position.scores, len(seen.rally.bag)
    return seen


@pytest.mark.parametrize(
    ("faces", "scores", "bag"),
    [
        (["follower"], (2, 1), 9),
        (["cruelty"], (1, 1), 9),
        (["revolt"], (0, 1), 11),
        (["crusade", "follower"], (1, 1), 10),
        (["crusade", "cruelty"], (0, 1), 11),
        (["priest", "follower"], (1, 1), 10),
        (["priest", "revolt"], (1, 0), 11),
    ],
)
def test_each_face_has_its_effect_and_a_tested_face_has_none(faces, scores, bag):
    seen = turn([1, plain, *faces], pools=(1, 1))
    assert (seen.state, seen.position.waiting) == ((scores, bag), "nothing")


@pytest.mark.parametrize("face", ["revolt", "crusade", "priest"])
def test_an_effect_does_nothing_to_an_empty_pool(face):
    seen = turn([1, plain, face])
    assert (seen.state, seen.position.waiting) == (((0, 0), 12), "nothing")


def test_the_priest_picks_the_opponent():
    assert offered(turn([1, plain, "priest"], (1, 1, 1)).position) == ["Player 2", "Player 3"]
    assert turn([1, plain, "priest", "Player 3", "priest"], (1, 1, 1)).state == ((1, 1, 0), 10)


def test_a_player_picks_which_kind_of_die_to_lose():
    asked = turn([2, eventful, plain, "follower", "revolt"], pools=(1, 0)).position
    assert [label.count("follower") for label in offered(asked)] == [2, 1]


def test_one_two_or_three_are_drawn_before_any_is_rolled_or_all_that_are_left():
    assert offered(turn([]).position) == ["1", "2", "3"]
    assert turn([3, plain, plain, plain]).state == ((0, 0), 9)
    assert turn([3, plain, plain, "follower", "follower"], in_bag=2).position.waiting == "nothing"


def test_an_event_card_replaces_the_one_held():
    seen = turn([1, eventful, "event", "Priest"], cards=("Revolt", None))
    assert (seen.held, seen.state, len(seen.rally.deck)) == (["Priest", None], ((0, 0), 12), 14)


def test_the_example_a_card_forces_one_reroll_and_is_discarded():
    steps = [2, eventful, plain, "revolt", "follower", "crusade", "event"]
    seen = turn(steps, cards=("Revolt", None))
    assert (seen.held, seen.state) == ([None, None], ((0, 0), 12))
    assert turn([1, plain, "revolt", "revolt"], (1, 0), ("Revolt", None)).state == ((0, 0), 12)


def test_a_card_forces_its_holders_reroll_in_a_test():
    seen = turn([1, plain, "priest", "follower", "revolt"], (0, 1), (None, "Follower"))
    assert (seen.held, seen.state) == ([None, None], ((0, 0), 12))


def test_the_discards_become_the_deck():
    assert len(turn([1, eventful, "event", "Priest"], in_deck=0).rally.deck) == 14


def test_the_game_ends_when_no_dice_are_left_to_roll():
    def three(face):
        return [3, *[lambda die: True] * 3, face, face, face]

    steps = [*three("follower"), *three("cruelty"), *three("follower")]
    assert played(bundled_script(RALLY), steps).waiting == "choice"
    over = played(bundled_script(RALLY), [*steps, *three("follower")])
    assert (over.waiting, over.scores) == ("nothing", (6, 3))


def test_a_changed_face_changes_the_result(tmp_path):
    kind = edited_script(RALLY, tmp_path, "game.yaml", "cruelty, crusade", "follower, crusade")
    assert {sum(play.scores) for play in outcomes(kind, SimulationRequest(plays=20))} == {12}
