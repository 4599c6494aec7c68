"""A table as its cards say it: without placeholders, with lists spelt out and groups joined.

Each change is made twice: to the cells, from which the card is designed, and as an expression,
by which the template makes the same change to every row that it prints.
"""

import json
import re
from collections.abc import Collection, Sequence

from msgspec import Struct, structs

from punchboard.define.infer.abilities import find_abilities
from punchboard.define.infer.cell_kinds import is_figure, is_flag, mostly
from punchboard.define.infer.column_groups import ColumnGroup, find_groups
from punchboard.define.infer.heading_words import says
from punchboard.define.infer.template_names import TemplateNames
from punchboard.define.infer.titles import filled_cells
from punchboard.define.tables.table import Table
from punchboard.define.tables.vocabulary import hints, meanings
from punchboard.problems import quoted
from punchboard.sentences import listing

_NOTHING = frozenset(["~", "n/a", "null", "nan", "--", "---"])
_DASHES = frozenset("-–—")
_QUOTED_LIST = re.compile(r"""\[ ?(["']).*\1 ?\]""", re.DOTALL)
_LIST_MARKS = re.compile(r"""^\[ ?["']|["'] ?\]$|["'] ?, ?["']""")
_KEYWORDS = re.compile(r"\w[\w '+-]{0,24}(([;|])\w[\w '+-]{0,24})*")


class Restated(Struct, frozen=True):
    table: Table
    groups: dict[str, tuple[str, ...]]
    """The headings that each joined column was made from."""
    remarks: tuple[str, ...]


def restated(table: Table, names: TemplateNames, chosen: Collection[str]) -> Restated:
    """`names` is told of each change. A column with a `chosen` role joins no group."""
    rows = tuple(structs.replace(row, cells=dict(row.cells)) for row in table.rows)
    table = structs.replace(table, rows=rows)
    headings = [name for name in table.columns if name != table.quantity]
    blanked: dict[str, list[str]] = {}
    for heading in headings:
        if marks := _placeholders(heading, table):
            _blank(heading, marks, table, names)
            blanked[heading] = marks
        for old, new in _list_marks(heading, filled_cells(table, heading)):
            _replace(heading, old, new, table, names)
    free = {n: cells for n in headings if n not in chosen and (cells := filled_cells(table, n))}
    abilities = find_abilities(free)
    remarks, groups = [_about_blanks(blanked)] if blanked else [], dict[str, tuple[str, ...]]()
    for group in find_groups({n: cells for n, cells in free.items() if n not in abilities}):
        members = tuple(heading for heading, _, _ in group.members)
        clash = group.name in table.columns and group.name not in members
        if not clash and set(members) <= set(table.columns):
            table, groups[group.name] = _joined(group, table, names), members
            listed = listing([*map(quoted, members)], 6)
            remarks.append(f"Joined as {quoted(group.name)}: {listed}.")
    return Restated(table, groups, tuple(remarks))


def _placeholders(heading: str, table: Table) -> list[str]:
    """Return the marks that stand for nothing here. Among numbers, a dash says something."""
    cells = filled_cells(table, heading)
    marks = {cell for cell in set(cells) if cell.casefold() in _NOTHING or cell in _DASHES}
    if hints(heading) & {"icon", "art"} or heading[-1].isdigit():
        marks |= {cell for cell in set(cells) if cell.casefold() == "none"}
    named = meanings(heading) & {"title", "subject"} or says(heading, "answer")
    if not marks or len(table.columns) < 2 or named:
        return []
    others = [cell for cell in cells if cell not in marks]
    if others and all(map(is_flag, others)):
        return []
    worded = mostly(others, lambda cell: len(cell) > 2 and not is_figure(cell))
    if not worded and (others or hints(heading) & {"number", "cost"}):
        marks -= _DASHES
    # Among other signs, such as + and =, a ~ is one more.
    signs = mostly(others, lambda cell: not any(map(str.isalnum, cell)))
    return [] if signs else sorted(marks)


def _blank(heading: str, marks: Sequence[str], table: Table, names: TemplateNames) -> None:
    name = names.of_column(heading)
    names.restate(heading, f'"" if {name} in {_spelt(marks)} else {name}')
    for row in table.rows:
        if row.cells[heading] in marks:
            row.cells[heading] = ""


def _about_blanks(blanked: dict[str, list[str]]) -> str:
    marks = sorted({mark for found in blanked.values() for mark in found})
    under = listing([*map(quoted, blanked)], 6)
    return f"Read as an empty cell: {listing([*map(quoted, marks)], 6)}, under {under}."


def _list_marks(heading: str, cells: Sequence[str]) -> list[tuple[str, str]]:
    """Return what to swap so that `["Fly", "Swim"]` or `fly;swim` reads as a list."""
    if lists := [cell for cell in set(cells) if _QUOTED_LIST.fullmatch(cell)]:
        if not mostly(cells, lambda cell: cell[0] == "[") or any('":' in one for one in lists):
            return []
        items = [item for cell in lists for item in _LIST_MARKS.split(cell) if item]
        between = "\n" if mostly(items, lambda item: item.count(" ") > 1) else ", "
        marks = {mark for cell in lists for mark in _LIST_MARKS.findall(cell)}
        empty = [("[]", "")] if "[]" in cells else []
        return [(mark, between if "," in mark else "") for mark in sorted(marks)] + empty
    parted = [cell for cell in set(cells) if ";" in cell or "|" in cell]
    if "title" in hints(heading) or not all(map(_KEYWORDS.fullmatch, parted)):
        return []
    worded = [cell for cell in parted if re.search(r"[^\W\d]{3}", cell)]
    return [(mark, ", ") for mark in ";|" if any(mark in cell for cell in worded)]


def _replace(heading: str, old: str, new: str, table: Table, names: TemplateNames) -> None:
    names.restate(heading, f"replace({names.of_column(heading)}, {old!r}, {new!r})")
    for row in table.rows:
        row.cells[heading] = row.cells[heading].replace(old, new)


def _joined(group: ColumnGroup, table: Table, names: TemplateNames) -> Table:
    """Return the table with one column in place of the group's."""
    terms = []
    for heading, before, after in group.members:
        name = names.of_column(heading)
        parts = [_spelt(group.mark + before), name, _spelt(after)]
        parts = [part for part in parts if part != '""']
        terms.append(f'join({", ".join(parts)}) if len({name}) else ""')
    start = len(group.mark)
    whole = f"trim(join({', '.join(terms)}))"
    names.restate(group.name, f"mid({whole}, {start + 1})" if start else whole)
    for row in table.rows:
        said = (
            f"{group.mark}{a}{row.cells[name]}{b}"
            for name, a, b in group.members
            if row.cells[name]
        )
        row.cells[group.name] = " ".join("".join(said).split())[start:]
    members = [heading for heading, _, _ in group.members]
    columns = dict.fromkeys(group.name if name in members else name for name in table.columns)
    return structs.replace(table, columns=tuple(columns))


def _spelt(value: str | Sequence[str]) -> str:
    return json.dumps(value, ensure_ascii=False)
