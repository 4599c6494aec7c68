"""Undo, by example and over random play."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tracker.clients import Api


def test_any_entry_can_be_undone_and_later_words_follow(api):
    table = api.table("skye-frontier")
    first = table.adjust(0, "coins", 5)
    table.adjust(0, "coins", 2)
    table.undo(first)
    assert (table.counters("coins"), table.state["seq"]) == ([2, 0], 3)
    assert [(line["text"], line["undone"]) for line in table.state["log"]] == [
        ("Ana: Coins +5, now 5.", True),
        ("Ana: Coins +2, now 2.", False),
        ("Undone: Ana: Coins +5, now 5.", False),
    ]


def test_an_undo_is_refused_with_the_entry_that_depends_on_it(api):
    table = api.table("skye-frontier")
    gain = table.adjust(0, "coins", 2)
    table.act(0, "buy_cube")
    assert "Ana: Buy a cube" in table.refuses(409, "undo", event=gain)


def test_two_phones_undoing_one_entry_undo_it_once(api):
    table = api.table("any")
    table.adjust(0, "score", 1)
    entry = table.adjust(0, "score", 1)
    table.undo(entry)
    assert table.refuses(409, "undo", event=entry) == "That is undone already."


def test_undoing_an_undo_restores_the_entry(api):
    table = api.table("any")
    entry = table.adjust(0, "score", 4)
    restoring = table.undo(table.undo(entry))
    assert (table.each("score"), table.said) == ([4, 0], "Restored: Ana: Score +4, now 4.")
    table.refuses(409, "undo", event=restoring)
    table.undo(entry)
    assert table.each("score") == [0, 0]


def test_undo_reopens_a_finished_game_and_keeps_its_feedback(api):
    table = api.table("house-of-horus")
    last = table.act(0, "pawn_home", times=5)
    table.send("feedback", player=1, fun=4)
    table.refuses(409, "adjust", player=1, counter="light", by=1)
    table.undo(last)
    assert (table.state["status"], table.state["winners"]) == ("playing", [])
    assert table.each("answered") == [False, True]


def test_only_undo_takes_back_a_triggered_end(api):
    table = api.table("skye-frontier")
    trade = table.act(0, "trade", cubes=30)
    table.undo(table.act(0, "buy_cube"))
    assert table.state["status"] == "ending"
    table.undo(trade)
    assert table.state["status"] == "playing"


def test_a_replay_keeps_what_the_dice_showed(api):
    table = api.table("any")
    entry = table.adjust(0, "score", 1)
    table.send("roll", inputs={"dice": 20, "sides": 100})
    thrown = table.state["log"][1]
    table.undo(entry)
    assert table.state["log"][1] == thrown


def test_an_abandoned_play_keeps_its_notes_and_can_be_taken_up_again(api):
    table = api.table("any")
    table.send("note", text="Too slow")
    abandon = table.send("abandon")
    assert (table.state["status"], table.state["log"][0]["text"]) == ("abandoned", "Note: Too slow")
    table.undo(abandon)
    assert table.state["status"] == "playing"


def _action(*names, **inputs):
    asked = st.fixed_dictionaries(inputs)
    return st.builds(
        dict, type=st.just("action"), player=SEAT, name=st.sampled_from(names), inputs=asked
    )


def _adjust(*counters):
    amounts = st.integers(-4, 9)
    return st.builds(
        dict, type=st.just("adjust"), player=SEAT, counter=st.sampled_from(counters), by=amounts
    )


SEAT = st.integers(0, 1)
MOVES = {
    "skye-frontier": _adjust("coins", "scrolls")
    | _action("trade", cubes=st.integers(1, 25))
    | _action("buy_cube", "draw_tile"),
    "religion-rally": _adjust("followers") | _action("follower", "lose_follower", "cruelty"),
    "dice-fighting-warriors": _action("hit", "devastated", "recover"),
    "house-of-horus": _adjust("light") | _action("pawn_home", "extra_turn"),
    "dice-chains": _adjust("dice", "chain") | _action("place", "double"),
    "alien-frontiers": _adjust("placed[1]") | _action("place_colony", territory=st.integers(1, 3)),
}
CONSERVED = {
    "skye-frontier": (
        30,
        lambda table, own: table["supply"] + own("coins") - table["from_reserve"],
    ),
    "religion-rally": (12, lambda table, own: table["bag"] + table["removed"] + own("followers")),
    "alien-frontiers": (
        16,
        lambda table, own: own("colonies_left") + sum(own(f"placed[{n}]") for n in range(1, 9)),
    ),
}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    api = Api(tmp_path_factory.mktemp("random") / "plays.sqlite3")
    yield api
    api.host.close()


def play_at_random(table, game, data):
    """Yields the state after each try, and the accepted events that still stand."""
    standing, undone = {}, {}
    others = st.sampled_from(["next", "next", "undo", "undo", "undo", "restore"])
    for move in data.draw(st.lists(MOVES[game] | others, min_size=10, max_size=30)):
        if move == "next":
            move = {"type": "next", "turn": table.state["turn"]}
        elif isinstance(move, str):
            candidates = sorted(standing if move == "undo" else undone) or ["nothing"]
            move = {"type": "undo", "event": data.draw(st.sampled_from(candidates))}
        answer = table.post(**move)
        assert answer.status_code in (200, 400, 409)
        if answer.status_code == 200:
            line = answer.json["log"][-1]
            if move["type"] != "undo":
                standing[line["id"]] = (line["seq"], move)
            elif move["event"] in standing:
                undone[line["id"]] = (move["event"], standing.pop(move["event"]))
            else:
                standing.update([undone.pop(move["event"])])
        yield table.state, [move for _, move in sorted(standing.values())]


@pytest.mark.parametrize("game", CONSERVED)
@settings(max_examples=15)
@given(data=st.data())
def test_supplies_are_conserved(shared, game, data):
    whole, counted = CONSERVED[game]
    for state, _ in play_at_random(shared.table(game), game, data):
        held = [player["counters"] for player in state["players"]]
        assert counted(state["table"], lambda name, held=held: sum(c[name] for c in held)) == whole
        assert min(state["table"].values(), default=0) >= 0


@pytest.mark.parametrize("game", MOVES)
@settings(max_examples=12)
@given(data=st.data())
def test_undo_equals_never_having_done_it(shared, game, data):
    *_, (state, standing) = play_at_random(shared.table(game), game, data)
    twin = shared.table(game)
    for move in standing:
        twin.send(**move)
    same = ("status", "why", "turn", "round", "current", "next", "table", "players", "winners")
    expected = twin.state
    for player in (*state["players"], *expected["players"]):
        del player["seconds"]  # The twin was played by another clock.
    assert {name: state[name] for name in same} == {name: expected[name] for name in same}
