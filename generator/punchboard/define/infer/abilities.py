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
    return members | _priced_texts({n: one for n, one in cells.items() if n not in members})


def _priced_texts(cells: Mapping[str, Sequence[str]]) -> Members:
    """Return the abilities of a sheet that runs Effect 1, Cost 1, Effect 2, Cost 2."""
    headings = list(cells)
    unnumbered = [" ".join(word for word in words(name) if not word.isdigit()) for name in headings]
    texts = [n for n, name in enumerate(unnumbered) if "rules" in meanings(name)]
    texts = [n for n in texts if not mostly(cells[headings[n]], is_figure)]
    costs = {n for n, name in enumerate(unnumbered) if "cost" in meanings(name)}
    sides = [side for side in (1, -1) if all(n + side in costs for n in texts)]
    if len(texts) < 2 or not sides or len({unnumbered[n] for n in texts}) > 1:
        return {}
    # With costs on both sides, a text's own is the one that has its number.
    digits = [[word for word in words(name) if word.isdigit()] for name in headings]
    side = max(sides, key=lambda side: all(digits[n] == digits[n + side] for n in texts))
    members: Members = {}
    for number, place in enumerate(texts, 1):
        name = f"{unnumbered[place]} {number}"
        members |= {headings[place]: (name, "text"), headings[place + side]: (name, "cost")}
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
