"""House of Horus: bring five pawns home through the dark. The rules are those of rules.md."""

from itertools import product

START = 0  # off the board, just before square 1


def play(game):
    race = Race(game)
    game.hint(race.worth)
    game.show("board", race.picture)
    seat = 0
    while True:
        game.begin_turn(seat)
        again = race.take_turn(seat)
        if game.scores[seat] == len(race.pawns[seat]):
            return
        if not again:
            seat = 1 - seat


class Race:
    def __init__(self, game):
        self.game = game
        self.house = {row["name"]: row["space"] for row in game.lookups["houses"]}
        self.home = self.house["Horus"]
        self.judges = {self.house["Three Judges"]: 3, self.house["Two Judges"]: 2}
        # Every way in which the sticks can fall, each marked (1) or plain (0).
        self.sticks = game.pieces("sticks")
        falls = product([0, 1], repeat=len(self.sticks))
        self.throws = tuple(game.lookups["throws"][sum(fall)] for fall in falls)
        self.pawns = by_side(game.pieces("pawns"))
        for pawn in self.pawns[0] + self.pawns[1]:
            pawn["square"] = START
        self.light_markers = by_side(game.pieces("light_markers"))
        self.fee_markers = by_side(game.pieces("fee_markers"))
        self.on = {}  # the pawn on each square that has one
        self.light = [START, START]
        self.paid = [False, False]
        self.throw = None

    def take_turn(self, seat):
        """Throw and move. Return whether that earned an extra turn."""
        game = self.game
        throw = self.throw = game.roll(self.throws)
        game.say(seat, f"throws {throw}.")
        again = throw in (4, 7)
        forward = self.moves(seat, throw, 1)
        moves = forward or self.moves(seat, throw, -1)
        if moves:
            # To the bots, Soldiers that wait at the start are one move and not three.
            unlike = {(pawn["name"], pawn["square"]): (pawn, end) for pawn, end in moves}
            task = "Move a pawn." if forward else "No pawn can go forward, so move one back."
            question = f"You threw {throw}. {task}"
            pawn, square = game.choose(seat, moves, question, list(unlike.values()))
            again = self.move(seat, pawn, square) or again
        else:
            game.say(seat, "cannot move, and passes.")
        if again and game.scores[seat] < len(self.pawns[seat]):
            game.say(seat, "has an extra turn.")
            game.count(seat, "extra_turns")
        return again

    def moves(self, seat, throw, direction):
        """Each pawn that can go forward (1) or back (-1) by this throw, and where it would land."""
        moves = []
        wall = self.wall(1 - seat)
        for pawn in self.pawns[seat]:
            start = pawn["square"]
            end = min(start + throw * direction, self.home)
            if start == self.home or end <= START or self.is_frozen(pawn):
                continue
            if self.judges.get(start, throw) != throw:
                continue
            if wall and min(start, end) < wall < max(start, end):
                continue
            other = self.on.get(end)
            if other is None or (other["seat"] != seat and not self.is_shielded(other)):
                moves.append((pawn, end))
        return moves

    def move(self, seat, pawn, end):
        """Move a pawn, and let the houses act. Return whether it ended on Rebirth by itself."""
        game, name, start = self.game, pawn["name"], pawn["square"]
        beauty = self.house["Beauty"]
        self.on.pop(start, None)
        game.say(seat, f"moves the {name} from {start or 'the start'} to {end}.")
        if name == "Broker" and end >= beauty and not self.paid[seat]:
            self.paid[seat] = True
            game.say(seat, "pays the fee at Beauty.")
        if start <= beauty < end and not self.paid[seat]:
            game.say(seat, f"has not paid the fee, so the {name} is sent to Waters.")
            end = self.house["Waters"]
        if end == self.house["Waters"]:
            self.send_to_rebirth(seat, pawn)
            return False
        if end in self.on:
            enemy = self.on[end]
            self.put(enemy, start)
            game.say(seat, f"swaps the enemy {enemy['name']} to {start or 'the start'}.")
            game.count(seat, "swaps")
        self.put(pawn, end)
        if end == self.home:
            game.scores[seat] += 1
            game.say(seat, f"brings the {name} home.")
        return end == self.house["Rebirth"]

    def send_to_rebirth(self, seat, pawn):
        self.light_up(pawn, self.house["Waters"])
        square = self.house["Rebirth"]
        while square in self.on:
            square -= 1
        self.put(pawn, square)
        self.game.say(seat, f"is washed back from Waters to {square}.")
        self.game.count(seat, "washed_back")

    def put(self, pawn, square):
        pawn["square"] = square
        if START < square < self.home:
            self.on[square] = pawn
        self.light_up(pawn, square)

    def light_up(self, pawn, square):
        if pawn["name"] == "Scout":
            self.light[pawn["seat"]] = max(self.light[pawn["seat"]], square)

    def is_frozen(self, pawn):
        return self.light[pawn["seat"]] < pawn["square"] < self.home

    def has_soldier(self, seat, square):
        pawn = self.on.get(square)
        return pawn is not None and pawn["seat"] == seat and pawn["name"] == "Soldier"

    def is_shielded(self, pawn):
        seat, square = pawn["seat"], pawn["square"]
        return self.has_soldier(seat, square) and (
            self.has_soldier(seat, square - 1) or self.has_soldier(seat, square + 1)
        )

    def wall(self, seat):
        """The middle square of three Soldiers together, if none of them is frozen."""
        squares = [pawn["square"] for pawn in self.pawns[seat] if pawn["name"] == "Soldier"]
        for middle in squares:
            if middle - 1 in squares and middle + 1 in squares:
                on_board = middle - 1 > START and middle + 1 < self.home
                if on_board and middle + 1 <= self.light[seat]:
                    return middle
        return None

    def worth(self, seat):
        """How well a side is doing, for the bots: how far its pawns have come in the light."""
        worth = 17 * self.paid[seat]
        for pawn in self.pawns[seat]:
            worth += self.light[seat] - 2 if self.is_frozen(pawn) else pawn["square"]
            worth += 8 * (pawn["square"] == self.home)
            if pawn["name"] == "Broker" and not self.paid[seat]:
                worth += pawn["square"] / 2  # Nobody gets home until the fee is paid.
        return worth

    def picture(self):
        """Where everything stands, for playing on a screen."""
        beside = {START: "Start", self.home: "Home"}
        placed = []
        for seat in self.game.seats:
            light, fee = self.light_markers[seat][0], self.fee_markers[seat][0]
            light["name"], fee["name"] = "Light marker", "Fee marker"
            fee["flipped"] = self.paid[seat]
            placed.append((light, self.light[seat] or "Start"))
            placed.append((fee, "Fee", "paid" if self.paid[seat] else "due"))
        for pawn in self.pawns[0] + self.pawns[1]:
            placed.append((pawn, beside.get(pawn["square"], pawn["square"]), self.note(pawn)))
        for marked, throw in self.game.lookups["throws"].items():
            if throw == self.throw:
                for number, stick in enumerate(self.sticks):
                    stick["name"], stick["flipped"] = "Marked stick", number >= marked
                    placed.append((stick, f"Threw {throw}"))
                break
        return placed

    def note(self, pawn):
        wall = self.wall(pawn["seat"])
        if wall and abs(pawn["square"] - wall) <= 1:
            return "wall"
        notes = ["frozen"] * self.is_frozen(pawn) + ["shielded"] * self.is_shielded(pawn)
        return ", ".join(notes)


def by_side(pieces):
    """Deal pieces to their sides. The side that is printed first starts."""
    sides = [[], []]
    for piece in pieces:
        piece["seat"] = 0 if piece["side"] == pieces[0]["side"] else 1
        sides[piece["seat"]].append(piece)
    return sides
