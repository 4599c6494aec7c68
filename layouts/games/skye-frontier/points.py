"""What scrolls and scoring tiles are worth, for play.py. The numbers come from their rows."""

from land import CUBES


def features(land, name):
    return sum(region.features.count(name) for region in land.regions)


def linked_features(land, name):
    return sum(land.tiles[spot].all_features.count(name) for spot in land.linked)


def complete(land, terrain):
    return [one for one in land.regions if one.terrain == terrain and one.is_complete()]


def largest(land, terrain):
    return max((len(one.cubes) for one in land.regions if one.terrain == terrain), default=0)


def harbours(land):
    waters = [region for region in land.regions if region.terrain == "water"]
    return sum("boat" in water.features and "lighthouse" in water.features for water in waters)


# What each scoring tile counts. One whose text says "the most" pays once, to whoever has the most.
COUNTS = {
    "Great Flock": lambda land: features(land, "sheep"),
    "Long Herd": lambda land: sum(one.features.count("yak") for one in complete(land, "field")),
    "Homesteads": lambda land: linked_features(land, "farm"),
    "High Watch": lambda land: features(land, "tower"),
    "Full Cellars": lambda land: linked_features(land, "barrel"),
    "The Fleet": lambda land: features(land, "boat"),
    "Safe Harbour": harbours,
    "Broad Acres": lambda land: largest(land, "field"),
    "The Range": lambda land: largest(land, "mountain"),
    "Great Loch": lambda land: largest(land, "water"),
    "Highways": lambda land: len(land.linked),
    "Surveyor": lambda land: sum(region.is_complete() for region in land.regions),
    "Three Realms": lambda land: min(len(complete(land, terrain)) for terrain in CUBES),
    "Fine Seams": lambda land: land.mismatches == 0,
    "Storehouse": lambda land: sum(land.cubes().values()) // 2,
    "Market Day": lambda land: len({name for one in land.regions for name in one.features}),
}


def bonus_points(tile, land, all_lands):
    if tile["name"] not in COUNTS:
        raise ValueError(f"Add what the scoring tile {tile['name']} counts to COUNTS")
    count = COUNTS[tile["name"]]
    points = int(tile["text"].split("**")[1])
    if "the most" in tile["text"]:
        return points if 0 < count(land) == max(map(count, all_lands)) else 0
    return points * count(land)


def scroll_points(land):
    return sum(
        scroll["points"] * scroll_count(scroll["per"], land, region)
        for region in land.regions
        if region.is_complete()
        for scroll in region.scrolls
    )


def scroll_count(per, land, region):
    """How many a land has of what a scroll names, such as ":sheep:" or "complete field"."""
    if per.startswith(":"):
        return features(land, per.strip(":"))
    if per.startswith("complete "):
        return len(complete(land, per.split()[1]))
    if per.startswith("tile of this"):
        return len(region.cubes)
    if per.startswith("scroll"):
        return sum(len(one.scrolls) for one in land.regions)
    raise ValueError(f"Add how to count a scroll's {per!r} to scroll_count")
