"""Finding short columns that say one thing between them, such as Bonus Amount and Bonus Type."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from punchboard.define.infer.art_files import is_picture
from punchboard.define.infer.cell_kinds import is_figure, is_flag, is_mark, mostly
from punchboard.define.infer.heading_words import says, spaced
from punchboard.define.tables.vocabulary import meanings

_LONGEST_CELL = 24
# Set Name and Set Number are about the card, and are nothing that it gives or needs.
_OF_THE_CARD = {"subject", "title", "type", "note", "id", "art", "icon", "back", "colour"}
_ELSEWHERE = {"art", "icon", "id", "note", "flavour", "rules", "title"}


class ColumnGroup(Struct, frozen=True):
    """Each member is a heading, with the words that go before and after its cell."""

    name: str
    members: tuple[tuple[str, str, str], ...]
    mark: str = ""
    """What stands before every part but the first."""


def find_groups(cells: Mapping[str, Sequence[str]]) -> Iterator[ColumnGroup]:
    short = {name: one for name, one in cells.items() if _are_short(one)}
    stems: dict[str, dict[str, str]] = {}
    for heading in short:
        stem, part = _split(heading)
        if stem and (says(part, "amount") or not meanings(part) & _ELSEWHERE):
            stems.setdefault(stem.casefold(), {})[heading] = part
    for stem, parts in stems.items():
        name = _split(next(iter(parts)))[0]
        if meanings(re.sub(r"\d", "", stem)) & _OF_THE_CARD or says(stem, "side"):
            continue
        bare = next((one for one in cells if spaced(one).casefold() == stem), None)
        if bare and (bare not in short or mostly(cells[bare], is_figure)):
            continue
        if members := _amount_of_kind(parts, bare, cells):
            yield ColumnGroup(bare or name, members)
        elif not bare and (members := _listed(parts, cells)):
            yield ColumnGroup(name, members, "· ")
    yield from _series(short)


def _series(cells: Mapping[str, Sequence[str]]) -> Iterator[ColumnGroup]:
    """Yield lists such as Fear 1 to Fear 4, which draw on the same words and are seldom full."""
    stems: dict[str, list[str]] = {}
    for heading in cells:
        stem, _, number = spaced(heading).rpartition(" ")
        if stem and number.isdecimal() and not mostly(cells[heading], is_figure):
            stems.setdefault(stem, []).append(heading)
    for stem, headings in stems.items():
        first, second, last = (cells[headings[n]] for n in (0, min(1, len(headings) - 1), -1))
        ranked = says(stem, "step") or says(stem, "answer") or says(stem, "list")
        alike = len(last) < len(first) and not set(first).isdisjoint(second)
        if alike and not ranked and not meanings(stem) & (_OF_THE_CARD | _ELSEWHERE):
            yield ColumnGroup(stem, tuple((one, "", "") for one in headings), ", ")


def _are_short(cells: Sequence[str]) -> bool:
    worded = not all(map(is_flag, cells)) and not any(map(is_picture, cells))
    return max(map(len, cells)) <= _LONGEST_CELL and (worded or all(map(is_mark, cells)))


def _split(heading: str) -> tuple[str, str]:
    """Return what a heading is about, and its last word: "Bonus 1" and "type" for Bonus type 1."""
    parts = sorted(spaced(heading).split(), key=str.isdigit)
    last = sum(not word.isdigit() for word in parts) - 1
    if last < 1:
        return "", ""
    return " ".join(parts[:last] + parts[last + 1 :]), parts[last]


def _amount_of_kind(
    parts: Mapping[str, str], bare: str | None, cells: Mapping[str, Sequence[str]]
) -> tuple[tuple[str, str, str], ...]:
    """Return the members that read as "+2 wood", if the group has those and no others."""
    signs = [one for one, part in parts.items() if says(part, "sign")]
    figures = [one for one in parts if one not in signs and mostly(cells[one], is_figure)]
    amounts = [one for one in figures if says(parts[one], "amount")]
    kinds = [one for one in parts if one not in figures and says(parts[one], "kind")]
    if len(signs) + len(amounts) + len(kinds) < len(parts):
        return ()
    kinds += [bare] if bare else []
    if len(amounts) != 1 or len(kinds) != 1:
        return ()
    amount = (*((one, "", "") for one in signs), (amounts[0], "", " "))
    if bare and "rules" in meanings(re.sub(r"\d", "", bare)):
        return ((bare, "", " "), *amount)  # A keyword comes first, as in "Heal 2".
    return (*amount, (kinds[0], "", " "))


def _listed(
    parts: Mapping[str, str], cells: Mapping[str, Sequence[str]]
) -> tuple[tuple[str, str, str], ...]:
    """Return the members of a mix of words and numbers, each after its own word."""
    figures = sum(mostly(cells[one], is_figure) for one in parts)
    if not 2 < len(parts) < 6 or figures in (0, len(parts)):
        return ()
    return tuple((one, f"{part.lower()} ", " ") for one, part in parts.items())
