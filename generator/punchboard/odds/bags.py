"""Dice as lists of faces: standard ones, typed ones and a game's own."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from punchboard.define.game import Component, Die
from punchboard.names import key

Face = int | str
Faces = tuple[int, ...] | tuple[str, ...]


class Bag(Struct, frozen=True):
    """Kinds of dice, and how many there are of each. A bag of one kind never runs out."""

    kinds: tuple[tuple[Faces, int], ...]

    @property
    def faces(self) -> frozenset[Face]:
        return frozenset(face for faces, _ in self.kinds for face in faces)

    @property
    def size(self) -> int:
        return sum(count for _, count in self.kinds)


def bag_of(dice: Sequence[tuple[Sequence[str], int]]) -> Bag:
    """Faces are numbers if they all can be, with blank as 0. Otherwise they are all words."""
    numeric = all(_number(face) is not None for faces, _ in dice for face in faces)
    kinds: Counter[Faces] = Counter()
    for faces, count in dice:
        if numeric:
            kinds[tuple(sorted(_number(face) or 0 for face in faces))] += count
        else:
            kinds[tuple(sorted(map(key, faces)))] += count
    return Bag(tuple(kinds.items()))


def _number(face: str) -> int | None:
    typed = face.strip().replace("−", "-")
    if re.fullmatch(r"[+-]?[0-9]{1,9}", typed):
        return int(typed)
    return 0 if key(face) == "blank" else None


def game_bags(components: Iterable[Component]) -> dict[str, Bag]:
    """Each dice component by its name, and each die that has a name of its own."""
    whole = {component.name: component.dice for component in components if component.dice}
    named: dict[str, list[Die]] = {}
    for die in (die for dice in whole.values() for die in dice if die.name):
        named.setdefault(die.name, []).append(die)
    return {
        key(name): bag_of([(die.faces, die.count) for die in dice])
        for name, dice in [*named.items(), *whole.items()]
    }


def face_chances(component: Component) -> dict[Face, Fraction]:
    """What one die shows when it is drawn from all of the component's dice, and rolled."""
    chances: dict[Face, Fraction] = {}
    spelt: dict[str, str] = {}
    for die in component.dice:
        share = Fraction(die.count, component.count * len(die.faces))
        for face in die.faces:
            name = spelt.setdefault(key(face), face)
            chances[name] = chances.get(name, Fraction()) + share
    return chances
