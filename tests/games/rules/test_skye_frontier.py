"""Each printed rule of Skye Frontier, by a scripted play of its play.py.

The castle is at (0, 0). It has mountain to the north, water to the south, one field from east to
west, and a road to all but the south.
"""

from types import SimpleNamespace

import pytest

from punchboard.compose.terrain.description import SQUARE, read_features, read_regions
from tests.support.scripts import (
    arranged,
    bundled_script,
    edited_script,
    module_of,
    offered,
    played,
)

SKYE = "skye-frontier"
TERRAINS = {"f": "field", "m": "mountain", "w": "water"}


def rows(component):
    return [row.cells for row in bundled_script(SKYE).script.components[component]]


@pytest.fixture(scope="module")
def land():
    return module_of(SKYE, "land.py")


@pytest.fixture(scope="module")
def points():
    return module_of(SKYE, "points.py")


def row(edges, features="", roads="", regions="", **more):
    sides = dict(zip(("north", "east", "south", "west"), map(TERRAINS.get, edges), strict=True))
    return {
        "name": edges,
        **sides,
        "features": features,
        "roads": roads,
        "regions": regions,
        **more,
    }


def laid(land, tiles):
    """Return a castle's land with these rows laid, unturned, on these spots."""
    built = land.Land(land.Tile(row("mfwf", roads="N E W", regions="E W")))
    for spot, cells in tiles.items():
        built.add(land.Tile(cells), land.Place(spot, 0))
    return built


def play_role(steps, tiles=None, stored=(), cubes=(), coins=0, display=(), supply=30, **settings):
    """Play one round, of which the first player is the start player and alone has anything."""
    seen, land = SimpleNamespace(), module_of(SKYE, "land.py")

    def arrange(game, rules):
        seen.skye = skye = rules.Skye(game)
        seen.land = skye.lands[0] = laid(land, tiles or {})
        skye.stored[0], skye.display = ([*map(rules.Tile, one)] for one in (stored, display))
        game.scores[0], skye.supply = coins, supply
        for terrain in cubes:
            region = next(one for one in seen.land.regions if one.terrain == TERRAINS[terrain])
            seen.land.produce(region, "no limit")
        skye.play_round(0)

    seen.position = arranged(SKYE, arrange, steps, **settings)
    seen.coins, seen.cubes = seen.position.scores[0], tuple(seen.land.cubes().values())
    return seen


def first(item):
    return True


def test_every_tile_is_read_as_it_is_drawn(land):
    def parts(cell):
        return [part.strip() for part in cell.split(",") if part.strip()]

    for cells in rows("landscape") + rows("scrolls"):
        tile = land.Tile(cells)
        regions = read_regions(parts(cells["regions"]), tile.terrains, SQUARE)
        drawn = read_features(parts(cells["features"]), regions, SQUARE)
        assert {
            tuple(sorted(one)): sorted(tile.features_in(one)) for one in tile.region_edges()
        } == {region: [one.icon for one in drawn if one.region == region] for region in regions}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_set_up(players):
    seen = []

    def arrange(game, rules):
        seen.append(rules.Skye(game))
        seen[0].set_up()

    draws = [first] * (4 + 4 + 4 + players + 1)
    asked = arranged(SKYE, arrange, draws, players)
    assert (asked.choices[0].seat, len(offered(asked))) == (players - 1, players + 1)
    seen.clear()
    assert arranged(SKYE, arrange, draws + [first] * 2 * players, players).waiting == "nothing"
    skye = seen[0]
    assert [len(one) for one in (skye.scoring, skye.scrolls_up, skye.display)] == [4, 4, 4]
    assert (len(skye.bag), len(skye.stack), skye.supply) == (55 - players, 10, 15 * players)
    for own in skye.lands:
        assert (len(own.tiles), own.mismatches) == (2, 0)
        assert {cubes for region in own.regions for cubes in region.cubes.values()} == {1}


def test_the_settings_change_the_set_up():
    seen = []

    def arrange(game, rules):
        seen.append(rules.Skye(game))
        seen[0].refill()

    arranged(SKYE, arrange, [first] * 6, coins_per_player=9, display=3, scrolls_face_up=3)
    assert (seen[0].supply, len(seen[0].display), len(seen[0].scrolls_up)) == (18, 3, 3)


def test_only_the_start_player_may_explore_a_scroll_and_the_display_is_refilled_afterwards():
    display = [row("ffff", "sheep"), row("wwww", "boat"), row("mmmm", "tower")]
    assert "the top scroll of the stack" in offered(
        play_role(["Explore"], display=display).position
    )
    second = play_role(["Explore", "ffff"], display=display).position
    assert (second.choices[0].seat, offered(second)) == (1, ["wwww", "mmmm", "nothing"])
    after = play_role(["Explore", "ffff", "wwww", *[first] * 7], display=display)
    assert [len(one) for one in (*after.skye.stored, after.skye.display)] == [1, 1, 4]


def test_an_explored_tile_may_be_paid_for_at_once():
    steps = ["Explore", "ffff", "(1, 0) turned 0°"]
    after = play_role(steps, display=[row("ffff", "sheep")], cubes="fm")
    assert (after.cubes, after.skye.stored[0], len(after.land.tiles)) == ((0, 1, 0), [], 2)


def test_a_tile_goes_beside_the_land_and_each_mismatch_needs_a_cube():
    def places(cubes):
        seen = play_role(["Build", "mfff"], stored=[row("mfff")], cubes=cubes)
        return set(offered(seen.position)) - {"nothing"}

    assert places("") == {
        "(0, 1) turned 180°",
        *(f"(1, 0) turned {turn}°" for turn in (0, 90, 180)),
        *(f"(-1, 0) turned {turn}°" for turn in (0, 180, 270)),
    }
    assert len(places("w")) == 4 * 4


def test_the_example_two_coins_stand_in_for_a_cube_and_return_to_the_supply():
    steps = ["Build", "fwwf", "(0, 1) turned 0°"]
    after = play_role(steps, stored=[row("fwwf", "sheep N, boat E")], cubes="ff", coins=2)
    assert (after.cubes, after.coins, after.skye.supply) == ((0, 0, 0), 0, 32)
    assert after.land.mismatches == 1


def test_a_dearer_cube_puts_a_tile_out_of_reach_but_for_the_privilege():
    stored = [row("ffff", "sheep")]
    assert (
        play_role(["Build"], stored=stored, coins=2).position.choices[0].question.endswith("tile.")
    )
    dear = play_role(["Build"], stored=stored, coins=2, cube_price=3).position
    assert dear.choices[0].question == "Build one more, paying only for mismatches."


def test_the_build_privilege_pays_for_mismatches_alone():
    stored = [row("ffff", "sheep, yak")]
    assert play_role(["Build", "ffff", "(1, 0) turned 0°"], stored=stored, cubes="w").cubes[2] == 1
    assert play_role(["Build", "ffff", "(0, 1) turned 0°"], stored=stored, cubes="w").cubes[2] == 0


def test_a_scroll_costs_any_cube():
    scroll = row("ffff", points=1, per=":sheep:")
    after = play_role(["Build", "ffff", "(1, 0) turned 0°"], stored=[scroll], cubes="w")
    assert (after.cubes, after.position.counters[0]["scrolls_placed"]) == ((0, 0, 0), 1)


@pytest.mark.parametrize(("between", "coins"), [(0, 0), (1, 1), (3, 3)])
def test_completing_a_region_pays_for_each_tile_after_the_second(between, coins):
    ridge = {(0, n + 1): row("mfmf", regions="N S") for n in range(between)}
    steps = ["Build", "ffmf", f"(0, {between + 1}) turned 0°"]
    after = play_role(steps, ridge, stored=[row("ffmf")])
    assert (after.coins, after.skye.supply) == (coins, 30 - coins)


def test_a_region_with_a_mismatched_edge_is_never_complete(land):
    matched, mismatched = (laid(land, {(0, 1): row(edges)}) for edges in ("ffmf", "ffwf"))
    assert [sum(one.is_complete() for one in own.regions) for own in (matched, mismatched)] == [
        1,
        0,
    ]


def test_produce_adds_a_cube_to_each_tile_and_the_privilege_a_second_region():
    tiles = {(1, 0): row("ffff"), (2, 0): row("ffff")}
    second = play_role(["Produce", "field at (0, 0)"], tiles)
    assert second.cubes == (3, 0, 0)
    assert offered(second.position) == ["mountain at (0, 0)", "water at (0, 0)", "nothing"]
    steps = ["Produce", "field at (0, 0)", "water at (0, 0)", "water at (0, 0)"]
    after = play_role(steps, tiles)
    assert (after.cubes, after.position.waiting) == ((3, 0, 1), "nothing")


@pytest.mark.parametrize(("limit", "green"), [("no limit", 2), ("3", 1)])
def test_a_limit_counts_all_the_cubes_on_a_tile(limit, green):
    after = play_role(["Produce", "field at (0, 0)"], cubes="fmw", cubes_on_a_tile=limit)
    assert after.cubes == (green, 1, 1)


def test_trade_sells_one_cube_from_each_tile_that_an_unbroken_road_links():
    tiles = {
        (1, 0): row("ffff", roads="W E"),
        (2, 0): row("ffff", roads="W N, E S"),
        (3, 0): row("ffff", roads="W"),
        (-1, 0): row("ffff", roads="N S"),
    }
    after = play_role(["Trade", "field at (0, 0)"], tiles, cubes="ff")
    assert (after.coins, after.cubes) == (3, (7, 0, 0))


def test_trade_in_water_sells_one_cube_for_each_boat_and_the_privilege_a_second_region():
    tiles = {(0, -1): row("wwww", "boat, boat, boat")}
    assert play_role(["Trade", "water at (0, 0)"], tiles, cubes="w").coins == 2
    steps = ["Trade", "water at (0, 0)", "mountain at (0, 0)"]
    assert play_role(steps, tiles, cubes="wwm").coins == 3 + 1


def test_the_reserve_pays_what_the_supply_lacks_and_the_end_stays_triggered():
    tiles = {(0, -1): row("wwww", "boat, boat")}
    after = play_role(["Trade", "water at (0, 0)"], tiles, cubes="w", supply=1)
    assert (after.coins, after.skye.supply, after.skye.is_ending) == (2, 0, True)


SET_UP = [first] * (4 + 4 + 4 + 3 + 4)


def test_the_marker_passes_and_the_game_ends_with_the_round_that_empties_the_supply():
    trade = ["Trade", first, first, first]
    assert played(bundled_script(SKYE), SET_UP + trade).choices[0].seat == 1
    over = played(bundled_script(SKYE), SET_UP + trade, coins_per_player=1)
    assert (over.waiting, over.turns) == ("nothing", 1)


def test_the_game_ends_with_the_round_in_which_the_bag_is_empty():
    steps = [first] * (4 + 4 + 56 + 3 + 4) + ["Explore", "Wide Meadow", "nothing", "nothing", first]
    assert played(bundled_script(SKYE), steps, display=56).waiting == "nothing"


# The mountain (2 tiles) and the water (3) are complete, as is a field of 2 north of the castle.
ESTATE = {
    (0, 1): row("fwmw", "tower S, barrel S, yak N", roads="S N"),
    (0, 2): row("mmfm", "yak S, farm S", roads="S"),
    (0, -1): row("wmwf", "boat N, lighthouse N, barrel E, farm W, sheep W", regions="N S"),
    (0, -2): row("wmmm", "boat N, barrel S"),
    (1, 0): row("ffff", "sheep, sheep, yak"),
}


@pytest.mark.parametrize(
    ("name", "worth"),
    {
        "Great Flock": 5,
        "Long Herd": 2 * 2,
        "Homesteads": 2 * 1,
        "High Watch": 5,
        "Full Cellars": 2 * 1,
        "The Fleet": 5,
        "Safe Harbour": 3,
        "Broad Acres": 2,
        "The Range": 2,
        "Great Loch": 3,
        "Highways": 5,
        "Surveyor": 3,
        "Three Realms": 4,
        "Fine Seams": 0,
        "Storehouse": 1,
        "Market Day": 7,
    }.items(),
)
def test_each_scoring_tile(name, worth, land, points):
    own, bare = laid(land, ESTATE | {(2, 0): row("wwww")}), laid(land, {})
    own.produce(next(one for one in own.regions if one.terrain == "water"), "no limit")
    tile = next(one for one in rows("scoring") if one["name"] == name)
    assert points.bonus_points(tile, own, [own, bare]) == worth
    # A bare castle has one tile of each terrain, and no seam to spoil.
    alone = {"Broad Acres": 1, "The Range": 1, "Great Loch": 1, "Fine Seams": 4}
    assert points.bonus_points(tile, bare, [own, bare]) == alone.get(name, 0)


def test_the_most_needs_at_least_one_and_all_who_tie_score(land, points):
    flock = rows("scoring")[0]
    none, one = laid(land, {}), laid(land, {(1, 0): row("ffff", "sheep")})
    assert points.bonus_points(flock, none, [none, none]) == 0
    assert points.bonus_points(flock, one, [one, one]) == 5


@pytest.mark.parametrize(
    ("per", "count"),
    [(":sheep:", 3), ("complete water", 1), ("tile of this mountain", 2), ("scroll that you", 2)],
)
def test_a_scroll_scores_only_in_a_complete_region(per, count, land, points):
    scrolls = {spot: ESTATE[spot] | {"points": 2, "per": per} for spot in ((0, 1), (1, 0))}
    assert points.scroll_points(laid(land, ESTATE | scrolls)) == 2 * count


def test_every_printed_scroll_can_be_counted(land, points):
    own = laid(land, ESTATE)
    counts = [points.scroll_count(one["per"], own, own.regions[0]) for one in rows("scrolls")]
    assert counts == [3, 3, 2, 1, 3, 2, 1, 1, 1, 1, 2, 2, 2, 0]


def test_a_changed_tile_changes_the_score(tmp_path):
    steps = [*SET_UP, "Trade", first, first, first]
    richer = edited_script(
        SKYE, tmp_path, "scoring.csv", "**5** for the most :sheep:", "**9** for the most :sheep:"
    )
    usual, changed = (
        played(one, steps, coins_per_player=1) for one in (bundled_script(SKYE), richer)
    )
    assert sum(changed.scores) - sum(usual.scores) == 4
