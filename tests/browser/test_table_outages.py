"""A tap lands where the screen said, whatever was offline when it was made."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phone
from tests.support.serving import Tracker

FOUR = ("Ana", "Bo", "Cy", "Di")
AUCTION = """\
name: Auction
tracker:
  passing: true
  order: -bid
  player: {bid: {min: 0, lasts: round}, coins: {start: 4, min: 0}}
  actions:
    raise: {add: {bid: 1, coins: -1}}
    work: {add: {coins: 1 + bid}}
  score: coins
"""
# Each game's players, and its actions' names with their labels.
GAMES = {
    "religion-rally": (4, {"follower": "Gain a follower", "lose_follower": "Lose a follower"}),
    "house-of-horus": (2, {"pawn_home": "Pawn home", "extra_turn": "Extra turn"}),
    "dice-fighting-warriors": (4, {"devastated": "Devastated", "hit": "Hit"}),
    "skye-frontier": (3, {"draw_tile": "Draw a tile", "buy_cube": "Buy a cube"}),
    "auction": (3, {"raise": "Raise", "work": "Work"}),
}


@pytest.fixture(scope="module")
def tracker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("auction")
    (folder / "game.yaml").write_text(AUCTION, encoding="utf-8")
    with Tracker(folder / "plays.sqlite3", folder) as running:
        yield running


def go_offline(*phones):
    for phone in phones:
        phone.page.context.set_offline(True)
        expect(phone.offline).to_be_visible()


def come_back(*phones):
    for phone in phones:
        phone.page.context.set_offline(False)
    for phone in phones:
        expect(phone.offline).to_have_count(0)
        phone.is_settled()


def outcome(state):
    same = ("status", "turn", "round", "current", "order", "table", "choices")
    own = ("counters", "out", "passed", "extra_turns")
    return [state[name] for name in same], [[one[n] for n in own] for one in state["players"]]


class Run:
    """Makes each move twice: by tapping a phone, and on a twin table that is never offline."""

    def __init__(self, page, tracker, game, chance):
        count, self.actions = GAMES[game]
        self.tracker, self.game, self.chance = tracker, game, chance
        self.code, self.twin = (tracker.table(game, FOUR[:count]) for _ in range(2))
        page.clock.install()
        self.phone = Phone(page, tracker, self.code, "The whole table")
        self.truth, self.undoable, self.reasons = tracker.state(self.twin), [], set()

    def move(self):
        phone, truth = self.phone, self.truth
        seat, turn = truth["current"], truth["turn"]
        moves = ["act", "act", "act", "next", "next", *["undo"] * bool(self.undoable)]
        moves += {"auction": ["pass"] * 2, "skye-frontier": ["role"] * 2}.get(self.game, [])
        match self.chance.choice(moves):
            case "act":
                name = self.chance.choice(list(self.actions))
                phone.act(self.actions[name])
                self._mirror("action", player=seat, name=name)
            case "role":
                roles = [one for one in ("Build", "Trade") if one != truth["choices"]["role"]]
                phone.tap(role := self.chance.choice(roles), within=phone.page.locator(".supply"))
                self._mirror("choose", name="role", value=role)
            case "undo":
                phone.tap("Undo")
                self._mirror("undo", event=self.undoable.pop())
            case ending:
                phone.tap(ending.capitalize())
                self._mirror(ending, turn=turn)

    def look(self, online):
        """The phone names the right player, or it asks and is told the truth."""
        phone, name = self.phone, FOUR[self.truth["current"]]
        if online:
            phone.is_settled()
        phone.page.clock.fast_forward(800)
        if not online and (asking := phone.page.locator(".asking")).count():
            phone.tap(name, within=asking)
        expect(phone.banner.locator("h2")).to_contain_text(name)
        expect(phone.page.locator(".panel h2")).to_have_text(name)

    def _mirror(self, type, **event):
        status, answer = self.tracker.send(self.twin, type, **event)
        if status != 200:
            # Offline, the phone cannot know of this yet, so its Undo would mean another entry.
            self.undoable.clear()
            self.reasons.add(answer["error"])
            return
        self.truth = answer
        if type != "undo":
            self.undoable.append(answer["log"][-1]["id"])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_a_run_of_taps_with_outages_ends_as_it_does_online(new_phone, tracker, game, seed):
    chance, online = Random(f"{game} {seed}"), True
    run = Run(new_phone(), tracker, game, chance)
    for _ in range(30):
        if chance.random() < (0.5 if online else 0.12):
            online = not online
            (come_back if online else go_offline)(run.phone)
        run.look(online)
        run.move()
        if run.truth["status"] != "playing":
            break
    come_back(run.phone)
    assert outcome(tracker.state(run.code)) == outcome(run.truth)
    for shown in run.phone.refusal.all_inner_texts():
        assert any(reason in shown for reason in run.reasons)


def test_four_turns_with_the_server_stopped_give_each_player_their_point(new_phone, tmp_path):
    with Tracker(tmp_path / "plays.sqlite3") as tracker:
        code = tracker.table("religion-rally", FOUR)
        phone = Phone(new_phone(), tracker, code, "The whole table")
        tracker.kill()
        for name in FOUR:
            phone.announces(f"{name}’s turn")
            phone.act("Gain a follower")
            phone.tap("Next turn")
        phone.shows_scores(1, 1, 1, 1)
        phone.shows("bag", 8)
        tracker.start()
        come_back(phone)
        assert [player["score"] for player in tracker.state(code)["players"]] == [1, 1, 1, 1]


@pytest.mark.parametrize("first_back", [0, 2])
def test_seated_phones_each_end_their_own_turn_offline(new_phone, tracker, first_back):
    code = tracker.table("any", FOUR[:3])
    phones = [Phone(new_phone(), tracker, code, name) for name in FOUR[:3]]
    go_offline(*phones)
    for name, phone in zip(FOUR, phones, strict=False):
        phone.tap("Score: one more")
        phone.tap("Next turn")
        if name != "Ana":
            expect(phone.sheet).to_contain_text("Whose turn is it?")
            phone.tap(name)
    come_back(phones.pop(first_back))
    come_back(*phones)
    state = tracker.state(code)
    assert (state["turn"], [player["score"] for player in state["players"]]) == (4, [1, 1, 1])
    if first_back:
        expect(phones[0].refusal).to_contain_text("End of turn 1 (Ana)It had been ended already.")


def test_a_turn_that_was_not_the_players_after_all_is_not_counted(new_phone, tracker):
    code = tracker.table("house-of-horus")
    bo = Phone(new_phone(), tracker, code, "Bo")
    go_offline(bo)
    tracker.send(code, "action", player=0, name="extra_turn")
    tracker.send(code, "next", turn=1)
    bo.tap("Next turn")
    bo.tap("Bo")
    come_back(bo)
    expect(bo.refusal).to_contain_text(["Turn 2 is Ana’s, not Bo’s."])


def test_the_next_rounds_role_does_not_overwrite_this_rounds(new_phone, tracker):
    code = tracker.table("skye-frontier")
    tracker.send(code, "choose", name="role", value="Explore")
    bo = Phone(new_phone(), tracker, code, "Bo")
    go_offline(bo)
    bo.tap("Trade", within=bo.page.locator(".supply"))
    bo.tap("Bo · Round 2")
    come_back(bo)
    said = [line["text"] for line in tracker.state(code)["log"]]
    assert (said, bo.refusal.count()) == (["Role is Explore.", "Round 2: Bo.", "Role is Trade."], 0)


def test_offline_the_page_shows_what_it_knows_and_throws_no_dice(new_phone, tracker):
    code = tracker.table("house-of-horus")
    tracker.send(code, "adjust", player=0, counter="light", by=4)
    ana = Phone(new_phone(), tracker, code, "Ana")
    go_offline(ana)
    ana.act("Pawn home")
    ana.shows("home", 1)
    ana.tap("Roll", 2)
    expect(ana.refusal).to_contain_text(["Use real ones"])
    ana.tap("Log")
    ana.tap("Undo: Ana: Lit up")
    expect(ana.sheet.locator("s")).to_contain_text("Lit up to square +4")
    ana.shows("light", "4?")
    come_back(ana)
    ana.shows("light", 0)
    assert [line["type"] for line in tracker.state(code)["log"]] == ["adjust", "action", "undo"]


def test_a_second_pick_counts_when_the_first_turns_out_to_be_taken(new_phone, tracker):
    code = tracker.table("dice-fighting-warriors")
    ana = Phone(new_phone(), tracker, code, "Ana")
    go_offline(ana)
    tracker.send(code, "choose", player=1, name="warrior", value="Ninja")
    ana.tap("Ninja")
    ana.tap("Pirate")
    come_back(ana)
    expect(ana.refusal).to_contain_text(["Bo has Ninja already."])
    assert tracker.state(code)["players"][0]["choices"] == {"warrior": "Pirate"}
