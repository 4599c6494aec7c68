"""Two large maps of made-up countries: one for a train game, and one for an epidemic game."""

import itertools
import math
import random

STARTS = ["Ash", "Bright", "Cold", "Dun", "Elm", "Fair", "Glen", "Hart", "Iron", "Kings", "Mill"]
ENDS = ["ford", "haven", "bury", "wick", "mouth", "ton", "minster", " Cross", " Falls", "by"]
ROUTE_COLOURS = ["red", "blue", "green", "yellow", "orange", "pink", "black", "white", "", ""]


def scattered(count, width, height, seed):
    """Named points, each the farthest from the rest of a few that are tried."""
    rng, points = random.Random(seed), []
    names = rng.sample([start + end for start in STARTS for end in ENDS], count)
    for _ in names:
        tried = [
            (round(rng.uniform(0.05, 0.95) * width), round(rng.uniform(0.06, 0.94) * height))
            for _ in range(25)
        ]
        points.append(max(tried, key=lambda p: min((math.dist(p, q) for q in points), default=0)))
    return dict(zip(names, points, strict=True))


def joined(places, count):
    """The shortest pairs of places whose lines neither cross nor graze a third place."""

    def turn(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    def cross(a, b, c, d):
        return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0

    pairs, at = [], places
    for a, b in sorted(itertools.combinations(at, 2), key=lambda p: math.dist(at[p[0]], at[p[1]])):
        others = (at[c] for c in at if c not in (a, b))
        straight = math.dist(at[a], at[b])
        grazes = any(math.dist(at[a], c) + math.dist(c, at[b]) < 1.1 * straight for c in others)
        if not grazes and not any(cross(at[a], at[b], at[c], at[d]) for c, d in pairs):
            pairs.append((a, b))
    return pairs[:count]


def table(heading, rows):
    return "\n".join([heading, *(",".join(map(str, row)) for row in rows)]) + "\n"


def train_map(width=760, height=500, seed=1):
    """Rows of 35 cities, and of 100 routes, of which 22 run beside another."""
    places, rng = scattered(35, width, height, seed), random.Random(seed)
    pairs = joined(places, 78)
    pairs += rng.sample(pairs[:60], 100 - len(pairs))
    slots = [max(round(math.dist(places[a], places[b]) / (width / 27) - 0.8), 1) for a, b in pairs]
    routes = [(a, b, n, rng.choice(ROUTE_COLOURS)) for (a, b), n in zip(pairs, slots, strict=True)]
    return [(name, *point) for name, point in places.items()], routes


def epidemic_map(width=560, height=380, seed=1):
    """Rows of 48 cities in four colours, and of 93 plain links, of which two wrap round."""
    places = scattered(48, width, height, seed)
    west_to_east = sorted(places, key=places.get)
    colours = {
        name: ("blue", "yellow", "black", "red")[n // 12] for n, name in enumerate(west_to_east)
    }
    west = sorted(west_to_east[:5], key=lambda name: places[name][1])
    east = sorted(west_to_east[-5:], key=lambda name: places[name][1])
    links = [(a, b, "") for a, b in joined(places, 91)]
    links += [(west[1], east[1], "yes"), (west[3], east[3], "yes")]
    return [(name, *point, colours[name]) for name, point in places.items()], links
