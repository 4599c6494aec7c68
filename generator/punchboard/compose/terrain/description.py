"""What a row says about its tile: edges, regions, roads and features. No geometry yet."""

import re
from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from punchboard import limits
from punchboard.problems import Invalid, quoted

Edges = tuple[int, ...]
"""Edges by number, clockwise from the top."""

SQUARE = ("N", "E", "S", "W")
POINTED_HEX = ("NE", "E", "SE", "SW", "W", "NW")
FLAT_HEX = ("N", "NE", "SE", "S", "SW", "NW")

_POINTS = {"NORTH": "N", "EAST": "E", "SOUTH": "S", "WEST": "W", "-": "", "_": ""}


class Feature(Struct, frozen=True):
    icon: str
    region: Edges


class TileDescription(Struct, frozen=True):
    compass: tuple[str, ...]
    terrains: tuple[str, ...]
    """One for each edge."""
    regions: tuple[Edges, ...]
    roads: tuple[Edges, ...]
    features: tuple[Feature, ...]

    @property
    def seed(self) -> str:
        """The seed of its random look. It holds only what is drawn, so renaming changes nothing."""
        features = [(feature.icon, feature.region) for feature in self.features]
        return repr((self.terrains, self.regions, self.roads, features))


def spelt(edges: Edges, compass: Sequence[str]) -> str:
    return " ".join(compass[edge] for edge in edges)


def read_regions(
    parts: Sequence[str], terrains: Sequence[str], compass: Sequence[str]
) -> tuple[Edges, ...]:
    """Return the regions named, and one for each run of like edges among the rest."""
    named = _groups(parts, compass, "region")
    for region in named:
        first = region[0]
        for other in (edge for edge in region if terrains[edge] != terrains[first]):
            raise Invalid(
                f"{compass[first]} is {terrains[first]} and {compass[other]} is "
                f"{terrains[other]}, so they cannot be one region. Put a comma between them."
            )
    runs = {edge: {edge} for edge in range(len(compass)) if not any(edge in one for one in named)}
    for edge in runs:
        after = (edge + 1) % len(compass)
        if after in runs and terrains[after] == terrains[edge]:
            joined = runs[edge] | runs[after]
            runs.update(dict.fromkeys(joined, joined))
    return tuple(sorted({*named, *(tuple(sorted(run)) for run in runs.values())}))


def read_roads(parts: Sequence[str], compass: Sequence[str]) -> tuple[Edges, ...]:
    return _groups(parts, compass, "road")


def read_features(
    parts: Sequence[str], regions: Sequence[Edges], compass: Sequence[str]
) -> tuple[Feature, ...]:
    if len(parts) > limits.TILE_FEATURES:
        raise Invalid(f"A tile holds at most {limits.TILE_FEATURES} features. Remove some.")
    features = [_feature(part, regions, compass) for part in parts]
    return tuple(sorted(features, key=lambda feature: (feature.region, feature.icon)))


def _feature(text: str, regions: Sequence[Edges], compass: Sequence[str]) -> Feature:
    *words, last = text.split()
    if words and _point(last) in (*SQUARE, *FLAT_HEX):
        edge = _edge(last, compass)
        return Feature(" ".join(words), next(region for region in regions if edge in region))
    if len(regions) > 1:
        example = quoted(f"{text.split()[0]} {compass[0]}")
        message = f"{quoted(text)} does not say which region it is in."
        raise Invalid(f"{message} End it with one of the region's edges, as in {example}.")
    return Feature(text, regions[0])


def _groups(parts: Sequence[str], compass: Sequence[str], noun: str) -> tuple[Edges, ...]:
    listed = [[_edge(word, compass) for word in re.findall(r"[^\s+]+", part)] for part in parts]
    seen: set[int] = set()
    for edge in (edge for group in listed for edge in group):
        if edge in seen:
            message = f"{compass[edge]} is named twice among the {noun}s."
            raise Invalid(f"{message} List all the edges of one {noun} together, once.")
        seen.add(edge)
    groups = sorted(tuple(sorted(group)) for group in listed if group)
    for one, other in combinations(groups, 2):
        if _cross(one, other):
            cure = "Join them as one" if noun == "road" else "Split one of them with a comma"
            first, second = quoted(spelt(one, compass)), quoted(spelt(other, compass))
            raise Invalid(f"The {noun}s {first} and {second} would have to cross. {cure}.")
    return tuple(groups)


def _cross(one: Edges, other: Edges) -> bool:
    """Whether two groups cross, as they do unless one lies wholly in a gap of the other."""
    return len({sum(own < edge for own in one) % len(one) for edge in other}) > 1


def _point(word: str) -> str:
    return re.sub("|".join(_POINTS), lambda match: _POINTS[match[0]], word.upper())


def _edge(word: str, compass: Sequence[str]) -> int:
    if _point(word) not in compass:
        raise Invalid(
            f"{quoted(word)} is not an edge of this tile. Its edges are {', '.join(compass)}; "
            f'put a space between two, as in "{compass[0]} {compass[1]}".'
        )
    return compass.index(_point(word))
