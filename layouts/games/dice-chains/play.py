"""Dice Chains: build the largest group of your colour. The rules are those of rules.md."""

from string import ascii_uppercase


def play(game):
    mat = Mat(game)
    game.hint(mat.worth)
    game.show("mat", mat.picture)
    while True:
        for seat in game.seats:
            if mat.hands[seat]:
                game.begin_turn(seat)
                mat.take_turn(seat)
            elif game.settings["placing"] != "all" or not any(mat.hands):
                return


class Mat:
    def __init__(self, game):
        self.game = game
        columns, rows = map(int, game.lookups["grid"].split("x"))
        self.letters, self.rows = ascii_uppercase[:columns], rows
        self.empty = [f"{letter}{row}" for row in range(1, rows + 1) for letter in self.letters]
        self.top = {}  # the top die on each square that has one
        self.neighbours = {}
        self.rolled = []
        by_colour = {}
        for die in game.pieces("dice"):
            by_colour.setdefault(die["name"], []).append(die)
        self.hands = list(by_colour.values())[: len(game.seats)]
        for seat in game.seats:
            for die in self.hands[seat]:
                die["seat"] = seat

    def take_turn(self, seat):
        game, hand = self.game, self.hands[seat]
        for die in [hand.pop() for _ in hand[:2]]:
            die["face"] = game.roll(die)
            self.rolled.append(die)
        faces = [die["face"] for die in self.rolled]
        game.say(seat, f"rolls {' and '.join(map(str, faces))}.")
        if len(faces) == 2 and faces[0] == faces[1]:
            game.count(seat, "doubles")
            if game.settings["placing"] != "single":
                self.place_one(seat, "A double! Place the first die.")
        self.place_one(seat, "Place a die.")
        hand += self.rolled
        self.rolled = []

    def place_one(self, seat, question):
        game, moves, shortlist, starts = self.game, [], [], []
        for die in self.rolled:
            joining, apart = self.squares_for(seat, die["face"])
            moves += [(die, square) for square in joining + apart]
            shortlist += [(die, square) for square in joining]
            starts += [(die, square) for square in self.fresh_starts(die, apart)]
        if not moves:  # Only a mat that has been made very small can be this full.
            self.rolled.pop()
            game.say(seat, "has no room, and puts a die aside.")
            return
        # The bots join their own dice whenever they can. A person may go anywhere.
        die, square = game.choose(seat, moves, question, shortlist or starts)
        self.rolled = [other for other in self.rolled if other is not die]
        covered = self.top.get(square)
        self.top[square] = die
        if covered:
            game.say(seat, f"covers a {covered['name']} {die['face']} on {square}.")
            game.count(seat, "covers")
            game.scores[covered["seat"]] = max(self.groups(covered["seat"]), default=0)
        else:
            game.say(seat, f"places a {die['face']} on {square}.")
            self.empty.remove(square)
        game.count(seat, "placed")
        game.scores[seat] = max(self.groups(seat))

    def squares_for(self, seat, face):
        """Where this face may go: the squares beside the player's own dice, and the others."""
        beside_same, beside_other = set(), set()
        for square, die in self.top.items():
            if die["seat"] == seat:
                (beside_same if die["face"] == face else beside_other).update(self.beside(square))
        joining = []
        for square in sorted(beside_same - beside_other):
            under = self.top.get(square)
            if under is None or (under["seat"] != seat and under["face"] == face):
                joining.append(square)
        near = beside_same | beside_other
        return joining, [square for square in self.empty if square not in near]

    def fresh_starts(self, die, apart):
        """Of the squares apart, a few for the bots to weigh: in the open, or beside a rival."""
        squares = [apart[len(apart) * part // 7] for part in (2, 5)] if apart else []
        for square, rival in self.top.items():
            if rival["seat"] != die["seat"] and rival["face"] == die["face"] and len(squares) < 6:
                squares += [other for other in self.beside(square) if other in apart][:1]
        return squares

    def beside(self, square):
        """The squares that share a side with this one: B2 has A2, C2, B1 and B3."""
        if square not in self.neighbours:
            x, y = self.letters.index(square[0]), int(square[1:])
            self.neighbours[square] = [
                f"{self.letters[column]}{row}"
                for column, row in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
                if 0 <= column < len(self.letters) and 1 <= row <= self.rows
            ]
        return self.neighbours[square]

    def groups(self, seat):
        """The size of each connected group of this player's top dice."""
        left = {square for square, die in self.top.items() if die["seat"] == seat}
        sizes = []
        while left:
            group = [left.pop()]
            for square in group:
                for other in self.beside(square):
                    if other in left:
                        left.remove(other)
                        group.append(other)
            sizes.append(len(group))
        return sizes

    def worth(self, seat):
        """How well a player is doing, for the bots: any group may yet become the largest."""
        return sum(size * size for size in self.groups(seat))

    def picture(self):
        """Where every die stands, for playing on a screen."""
        placed = [(die, square) for square, die in self.top.items()]
        return placed + [(die, "Rolled") for die in self.rolled]
