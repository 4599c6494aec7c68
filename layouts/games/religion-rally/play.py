"""Religion Rally: gather followers from a bag of dice. The rules are those of rules.md."""


def play(game):
    rally = Rally(game)
    while True:
        for seat in game.seats:
            game.begin_turn(seat)
            rally.take_turn(seat)
            if not rally.bag:
                return


class Rally:
    def __init__(self, game):
        self.game = game
        self.bag = game.pieces("dice")
        self.deck = game.pieces("events")
        self.discards = []
        self.pools = [[] for seat in game.seats]
        self.cards = [None for seat in game.seats]

    def take_turn(self, seat):
        game = self.game
        wanted = game.choose(seat, [1, 2, 3], f"How many dice? The bag holds {len(self.bag)}.")
        game.count(seat, "dice_drawn", option=wanted)
        drawn = [game.draw(self.bag) for _ in range(min(wanted, len(self.bag)))]
        game.say(seat, f"draws {len(drawn)} from the bag.")
        for die in drawn:
            self.resolve(seat, die)

    def resolve(self, seat, die):
        game, face = self.game, self.roll(seat, die)
        if face == "follower":
            self.pools[seat].append(die)
            game.scores[seat] += 1
            return
        if face == "cruelty":
            return  # The die leaves the game.
        if face == "priest":
            opponents = {game.names[other]: other for other in game.seats if other != seat}
            self.test(self.pick(seat, opponents, "Who must test a follower?"))
        elif face == "event":
            self.draw_card(seat)
        elif face == "revolt" and self.pools[seat]:
            self.lose(seat, self.pool_die(seat, "Which follower goes back to the bag?"))
        elif face == "crusade":
            self.test(seat)
        self.bag.append(die)

    def roll(self, seat, die):
        """Roll a die, and once more if the player's card names that face."""
        face, card = self.game.roll(die).lower(), self.cards[seat]
        self.game.say(seat, f"rolls {face}.")
        if card and card["name"].lower() == face:
            self.discards.append(card)
            self.cards[seat] = None
            face = self.game.roll(die).lower()
            self.game.say(seat, f"must reroll it, and rolls {face}.")
            self.game.count(seat, "rerolls")
        return face

    def test(self, seat):
        if self.pools[seat]:
            die = self.pool_die(seat, "Which follower do you test?")
            self.game.say(seat, "tests a follower.")
            if self.roll(seat, die) != "follower":
                self.lose(seat, die)

    def lose(self, seat, die):
        self.pools[seat].remove(die)
        self.bag.append(die)
        self.game.scores[seat] -= 1
        self.game.say(seat, "loses a follower to the bag.")
        self.game.count(seat, "followers_lost")

    def draw_card(self, seat):
        if not self.deck:
            self.deck, self.discards = self.discards, []
        if self.deck:
            if self.cards[seat]:
                self.discards.append(self.cards[seat])
            self.cards[seat] = self.game.draw(self.deck)
            self.game.say(seat, f"now holds Reroll next {self.cards[seat]['name']}.")

    def pool_die(self, seat, question):
        kinds = {", ".join(die["faces"]): die for die in self.pools[seat]}
        return self.pick(seat, kinds, question)

    def pick(self, seat, things, question):
        """Choose one of these things by its name. With only one, there is no need to ask."""
        names = list(things)
        return things[self.game.choose(seat, names, question) if len(names) > 1 else names[0]]
