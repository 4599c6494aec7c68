"""What one player knows is in no byte that another phone is sent."""

HANDS = """
def play(game):
    hand = [game.draw(["ANA-CARD"]), "open"]
    game.begin_turn(0)
    print("PRINTED", hand)
    game.choose(0, hand, "You hold ANA-CARD.")
    game.choose_together({0: ["ANA-ROCK", "ANA-PAPER"], 1: ["BO-ROCK", "BO-PAPER"]}, "Show.")
    game.choose(0, ["stop"])
"""
BOARD = """\
name: Trial
players: 2
components:
  board:
    kind: board
    size: 100x60
    front:
      - {spaces: square, grid: 4x2, box: [10, 10, 80, 40]}
      - {spaces: square, grid: 2x1, box: [10, 52, 10, 5]}
  cards:
    data: [{name: Dragon}, {name: Mouse}]
    back: [{text: Back}]
"""
FACE_DOWN = """
def play(game):
    dragon, mouse = game.pieces("cards")
    dragon["flipped"] = True
    game.show("board", lambda: [(dragon, "a1"), (mouse, "D2")])
    game.choose(0, ["go"])
    dragon["flipped"] = False
    game.choose(0, ["go"])
"""


class Listener:
    """All that a phone can learn: its stream from the start, its state, its log and its page."""

    def __init__(self, phone):
        self.phone, self.stream, self.heard = phone, phone.get("/stream", buffered=False), b""

    def everything(self):
        latest = b'"seq":%d,' % self.phone.state["seq"]
        while latest not in self.heard:
            self.heard += next(self.stream.response)
        page = self.phone.api.client.get(f"/screen/{self.phone.code}", headers=self.phone.headers)
        assert page.status_code == 200
        return self.heard + self.phone.get().data + self.phone.get("/log").data + page.data


def test_hands_and_secret_choices_reach_only_their_own_phone(own):
    ana = own(HANDS)
    bo = ana.other("bo")
    bo.send("sit", seat=1)
    at_ana, at_bo, at_door = map(Listener, (ana, bo, ana.other("onlooker")))
    ana.choose("open")
    assert ana.choose("ANA-PAPER")["chosen"] == "ANA-PAPER"
    assert [one["choosing"] for one in bo.state["players"]] == [False, True]
    assert b"BO-ROCK" in at_bo.everything() and b"ANA-" not in at_bo.everything()
    assert b"ANA-CARD" in at_ana.heard + at_ana.everything() and b"BO-" not in at_ana.everything()
    assert b"ANA-" not in at_door.everything() and b"BO-" not in at_door.everything()

    bo.choose("BO-ROCK")
    assert bo.said[-2:] == ["chooses ANA-PAPER.", "chooses BO-ROCK."]
    seed = ana.api.host.screens.kept.get(ana.code).play.seed.encode()
    for never in (b"ANA-CARD", b"ANA-ROCK", b"BO-PAPER", b"PRINTED", seed):
        assert never not in at_door.everything()


def test_another_phone_gets_the_same_bytes_whichever_option_was_chosen(own):
    ana = own(HANDS)
    bo = ana.other("bo")
    bo.send("sit", seat=1)
    ana.choose("open")
    seen = []
    for option in ("ANA-ROCK", "ANA-PAPER"):
        ana.choose(option)
        seen.append(bo.state | {"seq": 0})
        ana.send("undo")
    assert seen[0] == seen[1]


def test_the_second_seat_may_choose_first_and_the_computers_choice_is_kept_too(own):
    ana = own(HANDS, computers=[None, "strong"])
    at_ana = Listener(ana)
    ana.choose("open")
    assert [one["choosing"] for one in ana.send("continue")["players"]] == [True, False]
    assert b"BO-" not in at_ana.everything()
    ana.choose("ANA-ROCK")
    assert ana.said[-2] == "chooses ANA-ROCK." and ana.said[-1].startswith("chooses BO-")
    ana.send("undo")
    assert ana.said[-1] == "takes back a move, having seen the secret choices."


def test_a_shared_phone_or_a_taken_seat_does_not_show_the_choice_that_was_made(own):
    shared = own(HANDS)
    shared.choose("open")
    assert "ANA-" not in str(shared.choose("ANA-ROCK"))
    assert "ANA-" not in str(shared.other("newcomer").send("sit", seat=0))
    assert "ANA-" not in str(shared.state)


def test_a_seat_is_its_phones_until_that_phone_or_the_host_frees_it(own):
    ana = own(HANDS)
    bo, stranger = ana.other("bo"), ana.other("stranger")
    bo.send("sit", seat=1)
    bo.refuses(403, "answer", seat=0, option=1)
    ana.choose("open")
    for seat in (0, 1):
        stranger.refuses(409, "sit", seat=seat)
        stranger.refuses(403, "leave", seat=seat)
    ana.refuses(403, "answer", seat=1, option=0)
    bo.choose("BO-ROCK")
    assert "another phone" in ana.refuses(409, "undo")
    ana.send("leave", seat=1)
    stranger.send("sit", seat=1)
    assert ana.said[-2:] == ["has the seat freed by the host.", "is now on another phone."]
    assert "BO-ROCK" not in str(stranger.state) + str(ana.state)


def test_a_board_has_its_printed_spaces_and_a_face_down_piece_has_no_name(own, drawing):
    phone = own(FACE_DOWN, BOARD)
    board = drawing(phone)["board"]
    assert (board["spaces"]["A1"], board["spaces"]["D2"]) == ([10, 10, 20, 20], [70, 30, 20, 20])
    hidden, mouse = board["pieces"]
    assert (hidden["space"], mouse["name"]) == ("A1", "Mouse")
    assert b"Dragon" not in phone.get().data
    before = phone.get().text
    dragon = phone.choose("go")["board"]["pieces"][0]
    assert (dragon["name"], dragon["id"]) == ("Dragon", hidden["id"])
    assert dragon["picture"] not in before
    assert 'viewBox="0 0 100 60"' in phone.get(f"/pictures/{board['picture']}.svg").text
    script = phone.api.host.screens.kept.get(phone.code).play.script
    assert phone.get(f"/pictures/{script}.svg").status_code == 404
