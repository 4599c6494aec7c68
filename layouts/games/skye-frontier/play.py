"""Skye Frontier: the rounds and the roles, as in rules.md.

land.py knows about tiles, regions and roads, and points.py about scrolls and scoring tiles.
"""

from land import CUBES, Land, Tile
from points import bonus_points, scroll_points

NOTHING = "nothing"  # a player may always do less than a role allows
STACK = "the top scroll of the stack"


def play(game):
    skye = Skye(game)
    game.hint(skye.worth)
    skye.set_up()
    start = 0
    while not skye.is_ending:
        game.begin_turn(start)
        skye.play_round(start)
        start = (start + 1) % len(game.seats)
    for seat in game.seats:
        scrolls, bonuses = skye.final_points(seat)
        game.say(
            seat, f"has {game.scores[seat]} coins, {scrolls} for scrolls, {bonuses} in bonuses."
        )
        game.count(seat, "scrolls", scrolls)
        game.count(seat, "bonuses", bonuses)
        game.scores[seat] += scrolls + bonuses


class Skye:
    """Until the end, a player's score is their coins."""

    def __init__(self, game):
        self.game = game
        self.bag, self.stack = game.pieces("landscape"), game.pieces("scrolls")
        self.display, self.scrolls_up, self.scoring = [], [], []
        self.supply = game.settings["coins_per_player"] * len(game.seats)
        self.lands = [Land(Tile(game.lookups["castle_land"])) for seat in game.seats]
        self.stored = [[] for seat in game.seats]
        self.is_ending = False

    def set_up(self):
        game, scoring = self.game, self.game.pieces("scoring")
        self.scoring = [game.draw(scoring) for _ in range(4)]
        game.say(0, f"lays out {', '.join(tile['name'] for tile in self.scoring)}.")
        self.refill()
        offer = [Tile(game.draw(self.bag)) for _ in range(len(game.seats) + 1) if self.bag]
        for seat in reversed(game.seats):
            tile = game.choose(seat, offer, "Take your first tile.")
            offer.remove(tile)
            places = [place for place in self.lands[seat].places(tile) if not place.mismatches]
            self.place(seat, tile, game.choose(seat, places, f"Where does {tile} go?"))
        self.bag += [tile.row for tile in offer]
        for land in self.lands:
            for region in land.regions:
                land.produce(region, game.settings["cubes_on_a_tile"])

    def refill(self):
        game = self.game
        while self.stack and len(self.scrolls_up) < game.settings["scrolls_face_up"]:
            self.scrolls_up.append(Tile(game.draw(self.stack)))
        while self.bag and len(self.display) < game.settings["display"]:
            self.display.append(Tile(game.draw(self.bag)))

    def play_round(self, start):
        game = self.game
        roles = {
            "Explore": self.explore,
            "Build": self.build,
            "Produce": self.produce,
            "Trade": self.trade,
        }
        role = game.choose(start, roles, "Pick a role.")
        game.say(start, f"picks {role}.")
        game.count(start, "role", option=role)
        for later in game.seats:
            roles[role]((start + later) % len(game.seats), later == 0)
        if role == "Explore":
            self.refill()
        if not self.bag:
            self.is_ending = True

    def explore(self, seat, privileged):
        options = list(self.display)
        if privileged:
            options += self.scrolls_up + [STACK] * bool(self.stack)
        tile = self.choose_or_pass(seat, options, "Take a tile.")
        if tile == NOTHING:
            return
        if tile == STACK:
            tile = Tile(self.game.draw(self.stack))
        else:
            (self.display if tile in self.display else self.scrolls_up).remove(tile)
        self.game.say(seat, f"takes {tile}.")
        self.stored[seat].append(tile)
        self.offer_to_place(seat, tile, self.cost(tile))

    def build(self, seat, privileged):
        self.build_one(seat, self.cost, "Build a stored tile.")
        if privileged:
            self.build_one(seat, lambda tile: [], "Build one more, paying only for mismatches.")

    def build_one(self, seat, cost_of, question):
        cubes = self.lands[seat].cubes()
        tiles = [tile for tile in self.stored[seat] if self.spare(seat, cubes, cost_of(tile)) >= 0]
        tile = self.choose_or_pass(seat, tiles, question, shortlist=tiles[-3:])
        if tile != NOTHING:
            self.offer_to_place(seat, tile, cost_of(tile))

    def produce(self, seat, privileged):
        land, done = self.lands[seat], None
        for _ in range(2 if privileged else 1):
            regions = [region for region in land.regions if region is not done]
            largest = sorted(regions, key=lambda region: -len(region.cubes))[:3]
            done = self.choose_or_pass(seat, regions, "Produce in a region.", largest)
            if done != NOTHING:
                made = land.produce(done, self.game.settings["cubes_on_a_tile"])
                self.game.say(seat, f"produces {made} {CUBES[done.terrain]} in the {done}.")

    def trade(self, seat, privileged):
        land, done = self.lands[seat], None
        for _ in range(2 if privileged else 1):
            regions = [one for one in land.regions if one is not done and land.for_sale(one)]
            done = self.choose_or_pass(seat, regions, "Sell from a region.")
            if done != NOTHING:
                self.gain(seat, land.sell(done), "by trade")

    def choose_or_pass(self, seat, options, question, shortlist=None):
        """A person may pass. The bots pick from the shortlist, or else from all that is useful."""
        if not options:
            return NOTHING
        return self.game.choose(seat, [*options, NOTHING], question, shortlist or options)

    def cost(self, tile):
        """The colour of each cube that a tile costs."""
        cost = [self.game.lookups["cube"][feature] for feature in tile.all_features]
        return cost + list(self.game.lookups["scroll_cost"]) if tile.scroll else cost

    def spare(self, seat, cubes, cost, coins_spent=0):
        """How many more cubes of any colour a player could pay on top. Below 0, it is too dear."""
        bought = (self.game.scores[seat] - coins_spent) // self.game.settings["cube_price"]
        lacking = sum(max(cost.count(colour) - have, 0) for colour, have in cubes.items())
        return -1 if lacking > bought else sum(cubes.values()) + bought - len(cost)

    def offer_to_place(self, seat, tile, cost):
        """Let a player pay to place a tile, or else leave it among their stored tiles."""
        land = self.lands[seat]
        spare = self.spare(seat, land.cubes(), cost)
        places = [one for one in land.places(tile) if one.mismatches <= spare] if spare >= 0 else []
        places.sort(key=lambda place: (place.mismatches, -place.matches))
        neatest = places[:3] + [NOTHING] * (sum(land.cubes().values()) < len(cost))
        place = self.choose_or_pass(seat, places, f"Where does {tile} go? Or store it.", neatest)
        if place != NOTHING:
            self.stored[seat].remove(tile)
            self.pay(seat, cost + ["any"] * place.mismatches)
            self.place(seat, tile, place)

    def pay(self, seat, cost):
        """Pay cube by cube, offering only the ways that leave enough for the rest."""
        game, land = self.game, self.lands[seat]
        price = game.settings["cube_price"]
        cost = sorted(cost, key=lambda colour: colour == "any")
        while cost:
            colour, cubes = cost.pop(0), land.cubes()
            ways = [
                region
                for region in land.regions
                if colour in ("any", CUBES[region.terrain]) and any(region.cubes.values())
            ]
            fullest = sorted(ways, key=lambda region: -sum(region.cubes.values()))[:1]
            if game.scores[seat] >= price and self.spare(seat, cubes, cost, price) >= 0:
                ways.append(f"{price} coins")
            way = game.choose(seat, ways, f"Pay {colour}.", fullest) if ways[1:] else ways[0]
            if way == f"{price} coins":
                game.scores[seat] -= price
                self.supply += price
                game.say(seat, f"pays {price} coins for a cube.")
            else:
                land.take_cube(way)

    def place(self, seat, tile, place):
        self.game.say(seat, f"places {tile} at {place}.")
        self.game.count(seat, "tiles_placed")
        self.game.count(seat, "scrolls_placed", 1 if tile.scroll else 0)
        for region in self.lands[seat].add(tile, place):
            if len(region.cubes) > 2:
                self.gain(seat, len(region.cubes) - 2, f"for completing the {region}")

    def gain(self, seat, coins, why):
        """Coins come from the supply, and what it lacks from the reserve."""
        self.game.scores[seat] += coins
        self.game.say(seat, f"gains {coins} {'coin' if coins == 1 else 'coins'} {why}.")
        self.supply = max(self.supply - coins, 0)
        if self.supply == 0:
            self.is_ending = True

    def final_points(self, seat):
        land = self.lands[seat]
        return scroll_points(land), sum(bonus_points(one, land, self.lands) for one in self.scoring)

    def worth(self, seat):
        """How well a player is doing, for the bots: points so far, and what may become points."""
        land = self.lands[seat]
        sellable = sum(len(land.for_sale(region)) for region in land.regions)
        growing = sum(len(region.cubes) - 1 for region in land.regions if not region.is_spoilt)
        promise = 0.3 * min(sum(land.cubes().values()), 10) + 0.3 * sellable + 0.4 * growing
        promise += len(land.tiles) + 0.5 * len(land.linked) + 0.4 * min(len(self.stored[seat]), 3)
        return self.game.scores[seat] + sum(self.final_points(seat)) + promise
