"""Dice Fighting Warriors: duel until one is left. The rules are those of rules.md."""

from itertools import permutations

STATS = ["Attack", "Defend", "Move"]


def play(game):
    # A player's score is their Vitality.
    game.scores = [game.lookups["d6s"]["vitality"] for seat in game.seats]
    step = 1 if game.settings["direction"] == "clockwise" else -1
    ways = ways_to_assign(game.settings["stat_dice"])
    seat = 0
    while True:
        standing = [other for other in game.seats if game.scores[other] > 0]
        if len(standing) == 1:
            return
        if seat in standing:
            game.begin_turn(seat)
            opponents = {game.names[other]: other for other in standing if other != seat}
            name = next(iter(opponents))
            if len(opponents) > 1:
                name = game.choose(seat, opponents, "Whom do you challenge?")
            game.say(seat, f"challenges {name}.")
            Duel(game, seat, opponents[name], ways).fight()
        seat = (seat + step) % len(game.seats)


def ways_to_assign(stat_dice):
    """Each way to put dice such as "d4 d8 d12" on the three stats, by its description."""
    ways = {}
    for dice in permutations(int(die[1:]) for die in stat_dice.split()):
        way = dict(zip(STATS, dice, strict=True))
        ways[", ".join(f"{stat} d{sides}" for stat, sides in way.items())] = way
    return ways


class Duel:
    def __init__(self, game, one, other, ways):
        self.game, self.one, self.other = game, one, other
        self.used = {one: 0, other: 0}  # the Vitality dice rolled in this turn
        self.stats = {}
        chosen = game.choose_together({one: ways, other: ways}, "Put a die on each stat.")
        for seat, description in chosen.items():
            self.stats[seat] = ways[description]
            game.say(seat, f"reveals {description}.")
            game.count(seat, "biggest_die", option=max(STATS, key=self.stats[seat].get))

    def opponent(self, seat):
        return self.other if seat == self.one else self.one

    def fight(self):
        attacker = self.move_against_move()
        defender = self.opponent(attacker)
        if self.attack(attacker) == -2:
            question = "You are ahead by 2."
            if self.game.choose(defender, ["counterattack", "stop"], question) == "counterattack":
                self.game.say(defender, "is ahead by 2, and strikes back.")
                self.attack(defender)

    def move_against_move(self):
        """Return who attacks."""
        game, one, other = self.game, self.one, self.other
        while True:
            lead, rolled = self.opposed_roll(one, "Move", "Move")
            if lead != 0:
                break
            # When level, the smaller die attacks, and after that the lower number.
            size = {seat: (self.stats[seat]["Move"], rolled[seat]) for seat in (one, other)}
            if size[one] != size[other]:
                return min(size, key=size.get)
        leader = one if lead > 0 else other
        if abs(lead) >= 3 and game.scores[leader] < game.lookups["d6s"]["vitality"]:
            game.scores[leader] += 1
            game.say(leader, "regains 1 Vitality.")
        if abs(lead) == 1 or game.choose(leader, ["attack", "defend"], "You lead.") == "attack":
            return leader
        game.say(leader, "chooses to defend.")
        return self.opponent(leader)

    def attack(self, attacker):
        """Roll Attack against Defend, and return how far the attacker is ahead."""
        self.game.say(attacker, "attacks.")
        self.game.count(attacker, "attacks")
        lead, _ = self.opposed_roll(attacker, "Attack", "Defend")
        if lead > 0:
            self.wound(self.opponent(attacker), 1)
        elif lead <= -3:
            self.wound(attacker, 2)
        return lead

    def opposed_roll(self, first, first_stat, second_stat):
        """Return the first player's lead in successes, and what each stat die showed."""
        game, second = self.game, self.opponent(first)
        stats = {first: first_stat, second: second_stat}
        unused = {seat: range(game.scores[seat] - self.used[seat] + 1) for seat in stats}
        question = f"{first_stat} against {second_stat}. How many Vitality dice do you add?"
        added = game.choose_together(unused, question)
        successes, rolled = {}, {}
        for seat, stat in stats.items():
            self.used[seat] += added[seat]
            rolled[seat] = game.roll(self.stats[seat][stat])
            d6s = [game.roll(6) for _ in range(game.lookups["d6s"]["resolution"] + added[seat])]
            successes[seat] = sum(face < rolled[seat] for face in d6s)
            below = f"{successes[seat]} of the d6s ({', '.join(map(str, d6s))})"
            game.say(seat, f"rolls {rolled[seat]} for {stat}, which beats {below}.")
        return successes[first] - successes[second], rolled

    def wound(self, seat, lost):
        self.game.scores[seat] = max(self.game.scores[seat] - lost, 0)
        self.game.say(seat, f"loses {lost} Vitality, and has {self.game.scores[seat]}.")
