"""Which sheets of a workbook hold cards, and which are notes, sums or logs."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from punchboard.define.tables.grid import Grid, GridRow, is_number
from punchboard.define.tables.headings import find_header
from punchboard.define.tables.vocabulary import hints, meanings, words
from punchboard.expressions.cells import FormattedNumber
from punchboard.names import key

_SHORTEST_LIST = 10
_NOTES = re.compile(
    r"notes?|notizen|readme|changelog|changes|todo|settings|config|stats|statistics|summary"
    r"|analysis|balance|balancing|playtests?|instructions|legend|lookups?|credits|economy"
)
# As one word among others, these may well name a deck.
_WHOLLY_NOTES = re.compile(
    r"overview|intro(duction)?|about|cover|contents|index|ideas|brainstorm(ing)?|scratch(pad)?"
    r"|glossary|faq|log|calc(ulations?|ulator|s)?|totals|distribution|pivot( table)?( \d+)?"
)
_SET_ASIDE = re.compile(
    r"(removed|unused|archived?|backup|cut|old|retired)( cards)?|copy of .+|.+ (ideas|old|backup)"
)
_LOGGED = re.compile(r"changes?|version|author|winner|players|result|feedback|tester|duration")
_CARD_NAMES = {"cards", "card", "deck", "karten", "cartes", "cartas", "carte", "kaarten"}
_OF_A_CARD = {"rules", "quantity", "cost", "type", "art", "flavour"}


class SheetOutline(Struct, frozen=True):
    name: str
    why_not: str | None
    """Why it holds no pieces, as far as the sheet itself shows."""
    meant: frozenset[str] = frozenset()
    """What its headings stand for."""
    worded: dict[str, frozenset[str]] = {}
    """The different cells in each column that is not of numbers, by `names.key`."""
    rows: int = 0

    @property
    def is_plainly_cards(self) -> bool:
        return not self.why_not and "title" in self.meant and bool(self.meant & _OF_A_CARD)


def outline(name: str, grid: Grid, sheets: Iterable[str], *, is_contents: bool) -> SheetOutline:
    if is_contents or not grid.lines:
        return SheetOutline(name, "a list of the sheets" if is_contents else "empty")
    place = find_header(grid.lines)
    header, below = grid.lines[place], grid.lines[place + 1 :]
    meant = frozenset[str]().union(*map(meanings, header.cells.values()))
    listed = {*map(key, header.cells.values())}.intersection(map(key, sheets))
    if len(listed) > max(2, len(header.cells) / 2) and not meant & {"title", "rules"}:
        return SheetOutline(name, "an index of the other sheets")
    columns: dict[int, set[str]] = {}
    for line in below:
        for at, cell in line.cells.items():
            columns.setdefault(at, set()).add(cell)
    worded = {
        key(heading): frozenset(columns[at])
        for at, heading in header.cells.items()
        if not all(map(is_number, columns.get(at, ())))
    }
    why_not = _why_not(name, grid, list(header.cells.values()), below, meant)
    return SheetOutline(name, why_not, meant, worded, len(below))


def verdicts(visible: Iterable[SheetOutline], names: Iterable[str]) -> dict[str, str | None]:
    """Return each of these names, with why its sheet holds no pieces, or None if it does."""
    sheets = list(visible)
    found = {one.name: one.why_not or _sums_up(one, sheets) for one in sheets}
    return {name: found.get(name, "hidden") for name in names}


def cards_elsewhere(sheets: Iterator[SheetOutline]) -> tuple[str, str] | None:
    """Return the first sheet and the one with the cards, if the first is plainly not that one."""
    filled = (one for one in sheets if one.why_not not in ("empty", "a list of the sheets"))
    first = next(filled, None)
    if not first or first.is_plainly_cards or "rules" in first.meant:
        return None
    if not first.why_not and first.meant & {"title", "subject", "quantity", "art"}:
        return None
    decks = [one for one in filled if not one.why_not]
    plain = [one for one in decks if one.is_plainly_cards]
    named = [one for one in plain if _CARD_NAMES.intersection(words(one.name))]
    if first.why_not:
        named += plain + (decks if _is_named_as_notes(first.name) else [])
    return (first.name, named[0].name) if named else None


def is_cover(grid: Grid) -> bool:
    cells = [cell for line in grid.lines[:20] for cell in line.cells.values()]
    return len(cells) == len(grid.lines[:20]) and not any(map(meanings, cells))


def _is_named_as_notes(name: str) -> bool:
    parts = words(name)
    in_part = any(map(_NOTES.fullmatch, [*parts, "".join(parts)]))
    return in_part or bool(_WHOLLY_NOTES.fullmatch(" ".join(parts)))


def _why_not(
    name: str, grid: Grid, headings: list[str], below: list[GridRow], meant: frozenset[str]
) -> str | None:
    if not below and not grid.pictures:
        return "only headings" if meant else "notes"
    if _SET_ASIDE.fullmatch(" ".join(words(name))):
        return "set aside"
    if {"title", "rules"} <= meant:
        return None
    if _is_named_as_notes(name):
        return "notes"
    if "quantity" in meant:
        return None
    said = {word for heading in headings for word in words(heading)}
    if "title" not in meant and "date" in said and any(map(_LOGGED.fullmatch, said)):
        return "a log"
    cells = [cell for line in below for cell in line.cells.values()]
    if "title" not in meant and _are_worked_out(cells):
        return "figures"
    if is_cover(grid):
        # A plain list of words or prompts is a deck, and has more lines than a note has.
        return None if len(below) >= _SHORTEST_LIST else "notes"
    if any(hints(heading) & {"title", "subject", "rules", "art"} for heading in headings):
        return None
    few_words = 2 * sum(not is_number(cell) for cell in cells) < len(below)
    return "figures" if few_words and not meant else None


def _sums_up(sheet: SheetOutline, sheets: Sequence[SheetOutline]) -> str | None:
    """A sheet of numbers for each Type of another sheet's cards is a count of those cards."""
    if len(sheet.worded) != 1 or "title" in sheet.meant:
        return None
    ((heading, values),) = sheet.worded.items()
    for other in sheets:
        shared = values & other.worded.get(heading, frozenset())
        if other.is_plainly_cards and other.rows > len(shared) and 2 * len(shared) > len(values):
            return f"figures about {other.name}"
    return None


def _are_worked_out(cells: list[str]) -> bool:
    """Say whether most cells are numbers, and many are unrounded, as a formula leaves them."""
    numbers = [cell for cell in cells if is_number(cell)]
    exact = (str(cell.amount) if isinstance(cell, FormattedNumber) else cell for cell in numbers)
    unrounded = sum(bool(re.search(r"\.\d{4}", number)) for number in exact)
    return 2 * len(numbers) > len(cells) and 10 * unrounded > len(numbers)
