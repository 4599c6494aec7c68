"""What each column of a spreadsheet is for: as the user says, or else by its heading and cells.

Nothing here depends on the order of the rows, so sorting a sheet never changes a card.
"""

from collections.abc import Mapping

from msgspec import structs

from punchboard.define.files.folder import GameFolder
from punchboard.define.infer.abilities import find_abilities
from punchboard.define.infer.art_files import art_prefix, icon_files, is_picture
from punchboard.define.infer.art_search import pictures_of_cells
from punchboard.define.infer.cell_kinds import (
    TRUE_WORDS,
    are_icons,
    is_emoji,
    is_figure,
    is_flag,
    is_for_programs,
    is_mark,
    is_name,
    is_sign,
    is_unusable_picture,
    mostly,
)
from punchboard.define.infer.columns import InferredColumn, Role
from punchboard.define.infer.guesses import Guesses
from punchboard.define.infer.heading_words import is_switch, says
from punchboard.define.infer.symbol_cells import cost_notation
from punchboard.define.infer.titles import filled_cells, title_column
from punchboard.define.infer.tones import is_code, named_tone
from punchboard.define.tables.grid import is_number
from punchboard.define.tables.headings import is_unheaded
from punchboard.define.tables.table import Table
from punchboard.define.tables.vocabulary import hints, meanings, words

_FIGURE_LENGTH = 9
_ONLY_ONE: dict[Role, Role] = {"cost": "number", "colour": "small"}
"""What a second column of each of these roles is taken for."""

Cells = tuple[str, ...]


def read_columns(
    table: Table, folder: GameFolder, chosen: Mapping[str, Role] | None = None
) -> list[InferredColumn]:
    """Return each column that has a filled cell, in order. `chosen` has the user's own roles."""
    chosen = chosen or {}
    named = (name for name in table.columns if name != table.quantity or name in chosen)
    cells = {name: filled for name in named if (filled := filled_cells(table, name))}
    free = {name: filled for name, filled in cells.items() if name not in chosen}
    abilities = find_abilities(free)
    candidates = {name: filled for name, filled in free.items() if name not in abilities}
    title = None if "title" in chosen.values() else _title(table, candidates)
    taken = {role for name, role in chosen.items() if name in cells}
    columns: list[InferredColumn] = []
    for name, filled in cells.items():
        if name in abilities:
            column = InferredColumn(name, "text", filled, ability=abilities[name])
        elif name == title:
            column = InferredColumn(name, "title", filled)
        else:
            column = _column(name, filled, chosen.get(name), folder)
        if name not in chosen and column.role in taken.intersection(_ONLY_ONE):
            column = structs.replace(column, role=_ONLY_ONE[column.role])
        if column.role == "back" and column.has_pictures and name not in chosen:
            second = any(one.role == "back" and one.has_pictures for one in columns)
            column = structs.replace(column, role="art" if second else "back")
        taken.add(column.role)
        columns.append(column)
    guessed = Guesses(columns, chosen)
    guessed.correct()
    return guessed.columns


def _title(table: Table, candidates: Mapping[str, Cells]) -> str | None:
    """Choose the title, passing over a Name of serial numbers or paths where another will do."""
    usable = [n for n, cells in candidates.items() if not _is_for_programs(n, cells)]
    title = title_column(structs.replace(table, columns=tuple(usable)))
    if title and mostly(candidates[title], is_figure):
        others = (name for name in usable if name != title and "title" in meanings(name))
        return next((name for name in others if mostly(candidates[name], is_name)), title)
    if title and not meanings(title) and says(title, "id") and len(usable) > 1:
        return _title(table, {name: candidates[name] for name in usable if name != title})
    return title


def _column(name: str, cells: Cells, chosen: Role | None, folder: GameFolder) -> InferredColumn:
    hinted = {chosen} if chosen else hints(name)
    prefix, files = None, dict[str, str]()
    if hinted & {"art", "icon", "back"} or (not chosen and mostly(cells, is_picture)):
        prefix = art_prefix(cells, folder)
        if not prefix and (files := pictures_of_cells(cells, folder)):
            prefix = ""
        elif prefix is not None and (icons := icon_files(cells, prefix, folder)):
            bundled = mostly(list(icons.values()), are_icons)
            if "icon" in hinted or (bundled and hinted == {"art"} and not chosen):
                return InferredColumn(name, chosen or "icon", cells, "", icons)
    if chosen or prefix is None:
        return InferredColumn(name, chosen or _role(name, cells), cells, prefix, files)
    role: Role = "back" if "back" in hinted else "icon" if "icon" in hinted else "art"
    return InferredColumn(name, role, cells, prefix, files)


def _role(name: str, cells: Cells) -> Role:
    whole, hinted = meanings(name), hints(name)
    if hinted & {"icon", "art"} and mostly(cells, are_icons):
        return "icon"
    if all(cell[0] == "#" and len(cell) > 5 and is_code(cell) for cell in cells):
        return "colour"
    toned = "colour" in hinted and any(is_code(cell) or named_tone(cell) for cell in cells)
    if toned and not mostly(cells, lambda cell: len(cell) > 40):
        return "colour"
    if _is_for_programs(name, cells) or _is_private(name):
        return "hide"
    if whole & {"id", "note"} or name == "#" or mostly(cells, lambda cell: "://" in cell):
        return "small"
    if says(name, "id") and not hinted & {"rules", "title"}:
        return "small"
    if words(name) == ["emoji"] or (not hinted and mostly(cells, is_emoji) and len({*cells}) > 5):
        return "icon"
    if _are_flags(name, cells):
        return "hide" if is_switch(name) else "tag"
    if "cost" in hinted and cost_notation(cells):
        return "cost"
    short = max(map(len, cells)) <= _FIGURE_LENGTH
    if short and (mostly(cells, is_figure) or whole & {"number", "cost"}):
        return "cost" if "cost" in hinted else "number"
    if all(map(is_number, cells)) or (short and not hinted and mostly(cells, is_mark)):
        return "number"
    return _text_role(name, cells)


def _is_for_programs(name: str, cells: Cells) -> bool:
    if "title" in meanings(name) or says(name, "answer"):
        # Node.js is a good name for a card, and a good answer.
        return mostly(cells, lambda cell: "/" in cell and is_for_programs(cell))
    unusable = mostly(cells, lambda cell: is_for_programs(cell) or is_unusable_picture(cell))
    return unusable or name[0] == "@"


def _is_private(name: str) -> bool:
    """Say whether a heading is of the designer's own remarks, as "Notes to self" is."""
    said = set(words(name))
    is_own = bool(said & {"self", "my", "private", "internal", "dev", "playtest"})
    return said == {"todo"} or (is_own and bool(said & {"note", "notes", "comment", "comments"}))


def _are_flags(name: str, cells: Cells) -> bool:
    if is_unheaded(name) or says(name, "answer") or hints(name) & {"back", "type"}:
        return False
    asks = words(name)[:1] in (["is"], ["has"], ["can"]) or name.endswith("?") or is_switch(name)
    if asks and set(cells) <= {"0", "1"}:
        return True
    # A capital X is a figure, as in a cost of X, and a lone "no" may mean anything.
    telling = any(cell.casefold() in (*TRUE_WORDS, "false") for cell in set(cells))
    figures = "X" in cells or (hints(name) & {"number", "cost"} and all(map(is_figure, cells)))
    return telling and not figures and all(map(is_flag, cells))


def _text_role(name: str, cells: Cells) -> Role:
    whole, hinted = meanings(name), hints(name)
    if "back" in whole or hinted >= {"back", "rules"}:
        return "back"
    if "flavour" in hinted or says(name, "flavour"):
        return "flavour"
    if "rules" in hinted and "type" not in hinted:
        return "text"
    if len(words(name)) == 1 and says(name, "allegiance") and mostly(cells, is_name):
        return "type"
    if whole & {"type", "colour"} or ("type" in hinted and hinted <= {"type", "subject"}):
        short = mostly(cells, lambda cell: len(cell) <= 40)
        # "Damage type" means nothing without its label.
        return "type" if short and (whole or "subject" in hinted) else "line"
    if hinted & {"icon", "art"} and mostly(cells, is_sign):
        return "art"
    if name.lower() == "art" and not any(" " in cell for cell in cells):
        return "type"  # As it is in German.
    if "art" in hinted and "front" not in name.lower() and "note" not in whole:
        return "art"
    return "line"
