"""What a theme is told about a deck: its columns by role, and what leads on each of its cards."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from punchboard.define.infer.cell_kinds import TRUE_WORDS, is_flag, is_sign, mostly
from punchboard.define.infer.columns import InferredColumn
from punchboard.define.infer.slots import SlotMaker, ThemeSlot
from punchboard.define.infer.template_names import TemplateNames
from punchboard.define.infer.tones import is_code
from punchboard.define.tables.table import Row, Table
from punchboard.expressions.cells import Result
from punchboard.geometry import Size

_LISTS = """title type cost text ability answer flavour number line tag small art icon sketch
    back_art back_text"""
_CROWDED = 15  # numbers and lines on one card, which is too many to set large
_LONGEST_SUM = 800  # characters, to stay within what an expression can have


class DeckFacts:
    """`lists` has the slots of each role, and `values` what a theme's expressions can read.

    Each card decides for itself what leads on it, so that editing one row changes no other card.
    """

    def __init__(
        self,
        table: Table,
        columns: Sequence[InferredColumn],
        maker: SlotMaker,
        names: TemplateNames,
        size: Size,
    ) -> None:
        self._names, self._columns = names, {one.name: one for one in columns}
        self.lists = lists = _lists(columns, maker)
        lists["picture"] = lists["art"] + lists["icon"] + lists["sketch"]
        lists["headline"] = lists["title"] or lists["type"][:1] or lists["cost"][:1]
        self._found_art = {
            one.name: one.files for one in columns if one.role == "art" and one.files
        }
        most_numbers = self._most_filled(table, lists["number"])
        self._leads = self._order_of_leads(most_numbers + self._most_filled(table, lists["line"]))
        self._used = {self._lead_of(row) for row in table.rows}
        texts = [one for one in columns if one.role == "text"]
        pictured = [self._has_any(lists["picture"], row) for row in table.rows]
        self.values: dict[str, Result] = {
            **{name: len(slots) for name, slots in lists.items()},
            "most_numbers": most_numbers,
            "terse": len(texts) == 1 and mostly(texts[0].cells, _is_keyword),
            "swatches": sum(bool(one.values["swatch"]) for one in lists["number"]) > 2,
            "art_gaps": bool(lists["picture"]) and not all(pictured),
            "little_art": bool(lists["picture"]) and 2 * sum(pictured) < len(pictured),
            "bare": self._used == {"title"},
            "start": "right" if _runs_leftward(columns) else "left",
            "back_words": "\\n".join(one.cell for one in lists["back_text"]) or "$game_name",
            "width": size.width,
            "height": size.height,
        }

    def test_of(self, leads: Sequence[str]) -> str | None:
        """Return the test for a card on which one of these leads: "" for all, and None for none."""
        # A deck of several kinds keeps every layout, for the cards that are added after `new`.
        possible = self._used if len(self._used) == 1 else {*self._leads, "title"}
        if not (wanted := [lead for lead in leads if lead in possible]):
            return None
        if possible <= set(wanted):
            return ""
        steps = (f'"{lead}" if {self.length(slots)} else ' for lead, slots in self._leads.items())
        name = self._names.value("leads", "".join(steps) + '"title"')
        return " or ".join(f'{name} = "{lead}"' for lead in wanted)

    def length(self, slots: Sequence[ThemeSlot]) -> str:
        """Return an expression for how many characters a card has in these columns."""
        return self._sum("length", [slot.filled for slot in slots])

    def count(self, slots: Sequence[ThemeSlot]) -> str:
        """Return an expression for how many of these columns a card has filled."""
        return self._sum("filled", [f"min({slot.filled}, 1)" for slot in slots])

    def _sum(self, name: str, terms: Sequence[str]) -> str:
        if len(terms) < 2:
            return terms[0] if terms else "0"
        joined = ", ".join(terms)
        if len(joined) > _LONGEST_SUM:
            half = len(terms) // 2
            joined = f"{self._sum(name, terms[:half])}, {self._sum(name, terms[half:])}"
        return self._names.value(name, f"sum({joined})")

    def _order_of_leads(self, most_entries: int) -> dict[str, tuple[ThemeSlot, ...]]:
        """Return what can lead a card, most important first, with the columns that each needs."""
        lists = self.lists
        said = lists["text"] + lists["ability"]
        lines = lists["line"] + lists["flavour"] + lists["tag"]
        order: dict[str, tuple[ThemeSlot, ...]] = {"art": lists["picture"]}
        if said or most_entries > _CROWDED or (lists["picture"] and lists["flavour"]):
            crowd = lists["number"] if most_entries > _CROWDED else ()
            order = {"text": (*lists["picture"], *said, *lines, *crowd)}
        else:
            order |= {"lines": lines} if len(lists["line"]) > len(lists["number"]) + 1 else {}
        order |= {"numbers": lists["number"]} | ({} if "text" in order else {"lines": lines})
        return {lead: slots for lead, slots in order.items() if slots}

    def _lead_of(self, row: Row) -> str:
        leads = (lead for lead, slots in self._leads.items() if self._has_any(slots, row))
        return next(leads, "title")

    def _has_any(self, slots: Sequence[ThemeSlot], row: Row) -> bool:
        return any(self._shows(heading, row) for slot in slots for heading in slot.headings)

    def _shows(self, heading: str, row: Row) -> bool:
        cell = row.cells[heading]
        if heading in self._found_art:
            return cell in self._found_art[heading]
        if self._columns[heading].role == "tag" and (is_flag(cell) or cell == "0"):
            return cell.casefold() in TRUE_WORDS
        return bool(cell)

    def _most_filled(self, table: Table, slots: Sequence[ThemeSlot]) -> int:
        headings = [slot.headings[0] for slot in slots]
        return max((sum(bool(row.cells[h]) for h in headings) for row in table.rows), default=0)


def _lists(columns: Sequence[InferredColumn], maker: SlotMaker) -> dict[str, tuple[ThemeSlot, ...]]:
    lists: dict[str, tuple[ThemeSlot, ...]] = dict.fromkeys(_LISTS.split(), ())
    abilities: dict[str, list[InferredColumn]] = {}
    # A colour's name follows the types, for those who cannot tell the colours apart.
    for column in sorted(columns, key=lambda one: one.role == "colour"):
        if column.ability:
            abilities.setdefault(column.ability[0], []).append(column)
        else:
            for name in _list_names(column):
                lists[name] += (maker.slot(column),)
    return lists | {"ability": tuple(map(maker.ability, abilities.values()))}


def _list_names(column: InferredColumn) -> Iterator[str]:
    if column.role == "back":
        yield "back_art" if column.has_pictures else "back_text"
    elif column.role == "art":
        yield "art" if column.has_pictures else "sketch"
    elif column.role == "icon":
        yield "sketch" if mostly(column.cells, is_sign) else "icon"
    elif column.role == "colour":
        yield from [] if all(map(is_code, column.cells)) else ["type"]
    elif column.role != "hide":
        yield column.role


def _is_keyword(cell: str) -> bool:
    # Scripts that have no spaces are left out, since a whole sentence of theirs looks like a word.
    spaced = " " in re.sub(r", | \d+\b", "", cell)  # "Heal 2" and "Fly, Swim" are keywords too.
    one_word = not spaced and cell[-1].isalnum() and max(cell) < "\u0e00"
    return one_word or is_sign(cell)


def _runs_leftward(columns: Sequence[InferredColumn]) -> bool:
    worded = (column for column in columns if column.role in ("text", "line"))
    sample = "".join(cell[:40] for column in worded for cell in sorted(column.cells)[:50])
    directions = [] if sample.isascii() else list(map(unicodedata.bidirectional, sample))
    return directions.count("R") + directions.count("AL") > directions.count("L")
