"""Finding the columns that make up one ability, such as Attack Name and Attack Text."""

from collections.abc import Mapping, Sequence

from punchboard.define.infer.cell_kinds import is_figure, is_name, is_sentence, mostly
from punchboard.define.infer.columns import AbilityPart
from punchboard.define.tables.vocabulary import meanings, words

_PARTS: dict[str, AbilityPart] = {"title": "name", "cost": "cost", "rules": "text"}
_AMOUNTS = frozenset(["damage", "dmg", "value", "amount", "power"])
# These say whose text it is, and the card's own text is no ability.
_OF_THE_CARD = frozenset("card main rules flavour flavor back front full long short".split())  # noqa: SIM905

Members = dict[str, tuple[str, AbilityPart]]


def find_abilities(cells: Mapping[str, Sequence[str]]) -> Members:
    """Return the ability and the part of it, by heading, for each column that belongs to one."""
    groups: dict[tuple[str, ...], list[tuple[str, AbilityPart]]] = {}
    for heading, filled in cells.items():
        if split := _split(heading, filled):
            groups.setdefault(split[0], []).append((heading, split[1]))
    members: Members = {}
    for stem, group in groups.items():
        # A column headed "Ability 1", beside "Ability 1 Cost", is the ability's name or its text.
        for heading, filled in cells.items():
            if _stem(words(heading)) == stem and not mostly(filled, is_figure):
                group.insert(0, (heading, "text"))
        parts = _with_name(group, cells)
        if "text" in parts.values() and {"name", "cost"} & {*parts.values()}:
            members |= {name: (" ".join(stem), part) for name, part in parts.items()}
    return members


def _stem(parts: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(parts, key=str.isdigit))


def _split(heading: str, cells: Sequence[str]) -> tuple[tuple[str, ...], AbilityPart] | None:
    """Return the words that name the ability, and the part that the last word stands for."""
    stem = list(_stem(words(heading)))
    last = sum(not word.isdigit() for word in stem) - 1
    if last < 1:
        return None
    word = stem.pop(last)
    if _OF_THE_CARD.intersection(stem):
        return None
    if word in _AMOUNTS and max(map(len, cells)) < 8:
        return tuple(stem), "number"
    part = next((part for meaning, part in _PARTS.items() if meaning in meanings(word)), None)
    if part is None or (part != "cost" and mostly(cells, is_figure)):
        return None
    return tuple(stem), part


def _with_name(
    group: Sequence[tuple[str, AbilityPart]], cells: Mapping[str, Sequence[str]]
) -> dict[str, AbilityPart]:
    """Take the first of two texts for the name, if its cells are short and the other's are not."""
    parts = dict(group)
    texts = [heading for heading, part in parts.items() if part == "text"]
    unnamed = len(texts) > 1 and "name" not in parts.values()
    if unnamed and mostly(cells[texts[0]], is_name) and mostly(cells[texts[1]], is_sentence):
        parts[texts[0]] = "name"
    return parts
