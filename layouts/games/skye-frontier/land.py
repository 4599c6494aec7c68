"""One player's land, for play.py: its tiles, regions, roads and cubes."""

CUBES = {"field": "green", "mountain": "black", "water": "blue"}
EDGES = ["north", "east", "south", "west"]  # known below by their numbers, 0 to 3
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SOUTH = 2


def edge_numbers(text):
    """Read edges as the tables have them: "N E" gives [0, 1]."""
    return ["NESW".index(word[0].upper()) for word in text.replace("+", " ").split()]


def parts_of(cell):
    return [part.strip() for part in cell.split(",") if part.strip()]


def beyond(spot, edge):
    return spot[0] + STEPS[edge][0], spot[1] + STEPS[edge][1]


class Tile:
    """A row of landscape.csv or scrolls.csv."""

    def __init__(self, row):
        self.row = row
        self.terrains = [row[edge].lower() for edge in EDGES]
        self.features = [part.lower().split() for part in parts_of(row.get("features", ""))]
        self.all_features = [words[0] for words in self.features]
        self.scroll = row if row.get("points") else None

    def __str__(self):
        return self.row["name"]

    def region_edges(self):
        """The edges of each region: those that the row joins, and each run of like edges."""
        regions = [edge_numbers(part) for part in parts_of(self.row["regions"])]
        runs = []
        for edge in range(4):
            if any(edge in region for region in regions):
                continue
            if runs and edge - 1 in runs[-1] and self.terrains[edge] == self.terrains[edge - 1]:
                runs[-1].append(edge)
            else:
                runs.append([edge])
        if runs[1:] and 0 in runs[0] and 3 in runs[-1] and self.terrains[0] == self.terrains[3]:
            runs[0] += runs.pop()
        return regions + runs

    def features_in(self, edges):
        """A feature that names no edge is on a tile with only one region."""
        return [name for name, *at in self.features if not at or edge_numbers(at[0])[0] in edges]


class Place:
    """A spot beside the land, and how many quarter turns to the right the tile is given."""

    def __init__(self, spot, turns, matches=0, mismatches=0):
        self.spot, self.turns, self.matches, self.mismatches = spot, turns, matches, mismatches

    def __str__(self):
        return f"{self.spot} turned {90 * self.turns}°"


class Region:
    def __init__(self, terrain, spot, edges, features, scrolls):
        self.terrain, self.features, self.scrolls = terrain, features, scrolls
        self.cubes = {spot: 0}  # for each of its tiles
        self.open_edges = len(edges)
        self.is_spoilt = False  # by a mismatched edge

    def __str__(self):
        return f"{self.terrain} at {next(iter(self.cubes))}"

    def is_complete(self):
        return self.open_edges == 0 and not self.is_spoilt

    def absorb(self, other):
        for spot, cubes in other.cubes.items():
            self.cubes[spot] = self.cubes.get(spot, 0) + cubes
        self.features += other.features
        self.scrolls += other.scrolls
        self.open_edges += other.open_edges
        self.is_spoilt = self.is_spoilt or other.is_spoilt


class Land:
    """The castle is at (0, 0), with (1, 0) to its east and (0, 1) to its north."""

    def __init__(self, castle):
        self.tiles = {}
        self.regions = []
        self.region_at = {}  # by spot and edge
        self.road_at = {}  # by spot and edge: all the edges that this road reaches
        self.border = {}  # each empty spot beside the land, and the terrain that faces each edge
        self.linked = {(0, 0)}
        self.mismatches = 0
        self.add(castle, Place((0, 0), 0))

    def places(self, tile):
        places = []
        for spot, facing in self.border.items():
            for turns in range(4):
                matches = 0
                for edge, terrain in facing:
                    matches += tile.terrains[edge - turns] == terrain
                places.append(Place(spot, turns, matches, len(facing) - matches))
        return places

    def add(self, tile, place):
        """Lay a tile, and return the regions that it completes."""
        spot, turns = place.spot, place.turns
        self.tiles[spot] = tile
        self.border.pop(spot, None)
        for edges in tile.region_edges():
            scrolls = [tile.scroll] if tile.scroll and SOUTH in edges else []
            region = Region(tile.terrains[edges[0]], spot, edges, tile.features_in(edges), scrolls)
            self.regions.append(region)
            for edge in edges:
                self.region_at[spot, (edge + turns) % 4] = region
        for road in parts_of(tile.row["roads"]):
            edges = [(edge + turns) % 4 for edge in edge_numbers(road)]
            for edge in edges:
                self.road_at[spot, edge] = edges
        for edge in range(4):
            self.join(spot, edge)
        self.follow_roads()
        return [one for one in self.regions if spot in one.cubes and one.is_complete()]

    def join(self, spot, edge):
        here, next_spot, facing = self.region_at[spot, edge], beyond(spot, edge), (edge + 2) % 4
        if next_spot not in self.tiles:
            self.border.setdefault(next_spot, []).append((facing, here.terrain))
            return
        there = self.region_at[next_spot, facing]
        here.open_edges -= 1
        there.open_edges -= 1
        if here.terrain != there.terrain:
            here.is_spoilt = there.is_spoilt = True
            self.mismatches += 1
        elif here is not there:
            there.absorb(here)
            self.regions.remove(here)
            for tile_spot in here.cubes:
                for side in range(4):
                    if self.region_at[tile_spot, side] is here:
                        self.region_at[tile_spot, side] = there

    def follow_roads(self):
        """Find the tiles from which an unbroken road runs to the castle."""
        ends = [((0, 0), edge) for edge in range(4) if ((0, 0), edge) in self.road_at]
        for spot, edge in ends:
            self.linked.add(spot)
            next_spot = beyond(spot, edge)
            for onward in self.road_at.get((next_spot, (edge + 2) % 4), []):
                if (next_spot, onward) not in ends:
                    ends.append((next_spot, onward))

    def cubes(self):
        """How many cubes of each colour lie on the land."""
        cubes = dict.fromkeys(CUBES.values(), 0)
        for region in self.regions:
            cubes[CUBES[region.terrain]] += sum(region.cubes.values())
        return cubes

    def produce(self, region, limit):
        spots = [spot for spot in region.cubes if limit == "no limit" or self.on_tile(spot) < limit]
        for spot in spots:
            region.cubes[spot] += 1
        return len(spots)

    def on_tile(self, spot):
        return sum(region.cubes[spot] for region in {self.region_at[spot, e] for e in range(4)})

    def for_sale(self, region):
        """The tile of each cube that a trade in this region would sell."""
        if region.terrain != "water":
            return [spot for spot, cubes in region.cubes.items() if cubes and spot in self.linked]
        cubes = [spot for spot, cubes in region.cubes.items() for _ in range(cubes)]
        return cubes[: region.features.count("boat")]

    def sell(self, region):
        spots = self.for_sale(region)
        for spot in spots:
            region.cubes[spot] -= 1
        return len(spots)

    def take_cube(self, region):
        """Spend the cube that is least likely to be sold: off the road, or from a full tile."""
        spots = [spot for spot, cubes in region.cubes.items() if cubes]
        spot = max(spots, key=lambda spot: (spot not in self.linked, region.cubes[spot]))
        region.cubes[spot] -= 1
