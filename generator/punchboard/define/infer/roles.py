"""What each column of a spreadsheet is for, by its heading first and then by its cells.

Nothing here depends on the order of the rows, so sorting a sheet never changes a card.
"""

import re
from collections.abc import Callable
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from punchboard.define.files.folder import GameFolder
from punchboard.define.icons import bundled_icon
from punchboard.define.infer.art_files import art_prefix, is_picture
from punchboard.define.infer.tones import is_code, named_tone
from punchboard.define.tables.grid import is_number
from punchboard.define.tables.headings import is_unheaded
from punchboard.define.tables.table import Table
from punchboard.define.tables.vocabulary import hints, meanings

Role = Literal[
    "title", "type", "rules", "flavour", "cost", "number", "detail", "note",
    "art", "sketch", "icon", "colour", "back", "back text",
]  # fmt: skip

_FIGURE = re.compile(r"[+\-−–]?(\d*[dw]?\d+|[x*?∞\-–—])([/+\-–x×][\dx*]*)?", re.IGNORECASE)
_TITLE_LENGTH = 36
_FIGURE_LENGTH = 9
_SENTENCE_LENGTH = 24


class InferredColumn(Struct, frozen=True):
    """`cells` are the filled ones. `prefix` is the folder that its pictures turn out to be in."""

    name: str
    role: Role
    cells: tuple[str, ...]
    prefix: str = ""


def title_column(table: Table) -> str | None:
    columns = [name for name in table.columns if name != table.quantity]
    if named := [name for name in columns if "title" in meanings(name)]:
        return named[0]
    likely = [name for name in columns if "subject" in meanings(name)]
    likely += [name for name in columns if "title" in hints(name) and len(hints(name)) < 3]
    # What follows a question is more likely one of its answers.
    leading = takewhile(lambda name: "rules" not in meanings(name), columns)
    unknown = [name for name in leading if hints(name) <= {"subject"}]
    for name in (*likely, *unknown):
        cells = _cells(table, name)
        distinct = name in likely or 2 * len(set(cells)) > len(cells)
        if distinct and _mostly(cells, _is_name) and not hints(name) & {"art", "note", "icon"}:
            return name
    return None


def read_columns(table: Table, folder: GameFolder) -> list[InferredColumn]:
    """Every column that has something to show."""
    title, found = title_column(table), list[InferredColumn]()
    for name in table.columns:
        cells = _cells(table, name)
        if name == table.quantity or not cells:
            continue
        pictured = hints(name) & {"art", "icon", "back"} or _mostly(cells, is_picture)
        prefix = art_prefix(cells, folder) if pictured and name != title else None
        role = "title" if name == title else _role(name, cells, prefix is not None)
        if role in ("cost", "colour", "back") and any(other.role == role for other in found):
            role = "number" if role == "cost" else "art" if role == "back" else "note"
        found.append(InferredColumn(name, role, cells, prefix or ""))
    return _with_rules(found)


def _cells(table: Table, name: str) -> tuple[str, ...]:
    return tuple(cell for row in table.rows if (cell := row.cells[name]))


def _mostly(cells: tuple[str, ...], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _is_figure(cell: str) -> bool:
    return is_number(cell) or bool(_FIGURE.fullmatch(cell))


def is_sign(cell: str) -> bool:
    """An emoji, or a symbol such as ♠."""
    return len(cell) < 8 and not any(letter.isalnum() or letter.isascii() for letter in cell)


def _is_name(cell: str) -> bool:
    odd = _is_figure(cell) or is_picture(cell) or (cell[0] == "#" and is_code(cell))
    return len(cell) <= _TITLE_LENGTH and not odd and not cell.endswith((".", "?"))


def _role(name: str, cells: tuple[str, ...], pictures: bool) -> Role:
    whole, hinted = meanings(name), hints(name)
    if pictures:
        return "back" if "back" in hinted else "icon" if "icon" in hinted else "art"
    if hinted & {"icon", "art"} and _mostly(cells, _are_icons):
        return "icon"
    if all(cell[0] == "#" and len(cell) > 5 and is_code(cell) for cell in cells):
        return "colour"
    if "colour" in hinted and any(is_code(cell) or named_tone(cell) for cell in cells):
        return "colour"
    if whole & {"id", "note"} or name == "#" or _mostly(cells, lambda cell: "://" in cell):
        return "note"
    small = max(map(len, cells)) <= _FIGURE_LENGTH
    if small and (_mostly(cells, _is_figure) or whole & {"number", "cost"}):
        return "cost" if "cost" in hinted else "number"
    return _text_role(name, cells)


def _are_icons(cell: str) -> bool:
    return all(bundled_icon(part) for part in cell.split(","))


def _text_role(name: str, cells: tuple[str, ...]) -> Role:
    whole, hinted = meanings(name), hints(name)
    if "back" in whole or hinted >= {"back", "rules"}:
        return "back text"
    if "flavour" in hinted:
        return "flavour"
    if "rules" in hinted and "type" not in hinted:
        return "rules"
    if whole & {"type", "colour"} or ("type" in hinted and hinted <= {"type", "subject"}):
        short = _mostly(cells, lambda cell: len(cell) <= 40)
        # "Damage type" means nothing without its label.
        return "type" if short and (whole or "subject" in hinted) else "detail"
    if hinted & {"icon", "art"} and _mostly(cells, is_sign):
        return "sketch"
    if name.lower() == "art" and not any(" " in cell for cell in cells):
        return "type"  # As it is in German.
    if "art" in hinted and "front" not in name.lower() and "note" not in whole:
        return "sketch"
    return "detail"


def _with_rules(columns: list[InferredColumn]) -> list[InferredColumn]:
    """With no column named as rules text, the wordiest unlabelled or long one is that."""
    loose = [one for one in columns if one.role == "detail"]
    if not loose or any(one.role == "rules" for one in columns):
        return columns
    best = max(loose, key=lambda one: sum(map(len, one.cells)))
    sentences = _mostly(best.cells, lambda cell: len(cell) > _SENTENCE_LENGTH or cell[-1] in ".?!")
    if not (sentences or is_unheaded(best.name) or len(columns) == 1):
        return columns
    return [InferredColumn(one.name, "rules", one.cells) if one is best else one for one in columns]
