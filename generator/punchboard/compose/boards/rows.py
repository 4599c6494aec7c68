"""A board's `data`, matched to the spaces that its rows name."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from msgspec import Struct

from punchboard.compose.context import Context
from punchboard.define.elements import BoardElement
from punchboard.define.tables.table import Row, Table
from punchboard.define.templates import table_source
from punchboard.names import key, nearest
from punchboard.problems import BuildError, Invalid, Origin, Problems, located, quoted, refusal

SHOWN = ("name", "icon", "text", "colour")
"""The columns that a space shows when it has no template."""
_MOST_FAULTS = 100
_ALIKE = 0.75  # Any looser, and "count" is taken for a slip of "icon".


class SpaceRow(Struct, frozen=True):
    cells: dict[str, str]
    at: Origin


class SpaceRows(Struct, frozen=True):
    blank: dict[str, str] = {}
    """The cells of a space that no row names."""
    named: dict[str, SpaceRow] = {}


def space_rows(
    element: BoardElement, context: Context, find: Callable[[str], list[str]]
) -> SpaceRows:
    """Match a board's rows to its spaces. `find` turns a text such as `A1..B2` into names."""
    if element.data is None:
        return SpaceRows()
    rows = context.assets.table(table_source(element, element.data))
    if (table := rows.table) is None:
        raise BuildError(rows.problems)
    context.problems.add(rows.problems)
    blank = {_spelt(column): "" for column in table.columns}
    if table.rows and "space" not in blank:
        close = nearest("space", table.columns)
        advice = f"Rename {quoted(close[0])}." if close else "Add one."
        message = f'These rows need a column "space", to say where each lies. {advice}'
        raise refusal("unknown-column", element.data.at, message)
    if element.cell is None:
        _warn_of_unused(table, element.data.at, context)
    faults, named = Problems(), dict[str, SpaceRow]()
    for row in table.rows:
        with faults.collecting(), located(row.at):
            _place(row, find, named)
        if len(list(faults)) >= _MOST_FAULTS:
            break
    faults.stop_on_errors()
    return SpaceRows(blank, named)


def _spelt(column: str) -> str:
    return {"color": "colour", "spaces": "space"}.get(key(column), key(column))


def _place(row: Row, find: Callable[[str], list[str]], named: dict[str, SpaceRow]) -> None:
    cells = {_spelt(column): cell for column, cell in row.cells.items()}
    own = SpaceRow({**{key(column): cell for column, cell in row.cells.items()}, **cells}, row.at)
    parts = [part.strip() for part in re.split("[,;]", cells["space"]) if part.strip()]
    if not parts:
        raise Invalid("This row names no space. Fill in its space, or remove it.", "unknown-space")
    for name in (name for part in parts for name in find(part)):
        if name in named:
            where = "in this row" if named[name] is own else f"here and at {named[name].at}"
            message = f"Space {name} is named twice, {where}. Keep one of them."
            raise Invalid(message, "duplicate-space")
        named[name] = own


def _warn_of_unused(table: Table, at: Origin, context: Context) -> None:
    present = [_spelt(column) for column in table.columns]
    for column in table.columns:
        meant = get_close_matches(key(column), set(SHOWN) - set(present), 1, _ALIKE)
        if meant and _spelt(column) not in (*SHOWN, "space"):
            message = f"Column {quoted(column)} is not printed. Did you mean {quoted(meant[0])}?"
            context.problems.warn("unused-column", at, message)
