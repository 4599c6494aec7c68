"""Rows that are written in the game file itself."""

from punchboard import limits
from punchboard.define.tables.grid import ReadingLog
from punchboard.define.tables.table import Table, TableOptions
from punchboard.define.tables.tabulate import counted, quantity_column
from punchboard.define.yaml.nodes import Entries, Items, Node, Scalar
from punchboard.names import key
from punchboard.problems import located, quoted, refusal


def read_rows(data: Items, options: TableOptions, notes: ReadingLog) -> Table:
    """A row is names with their cells, or one word, which is its name."""
    names: dict[str, str] = {}
    written = [(_cells(item, names), item.at) for item in data.items]
    columns = tuple(names.values())
    if len(columns) * len(written) > limits.TABLE_CELLS:
        raise notes.too_large(limits.TABLE_CELLS, "cells", data.at.line)
    rows = [({name: cells.get(name, "") for name in columns}, at) for cells, at in written]
    with located(data.at):
        quantity = quantity_column(dict(enumerate(columns)), options)
    return counted(columns, rows, quantity, notes)


def _cells(item: Node, names: dict[str, str]) -> dict[str, str]:
    """`names` keeps each column's first spelling, so that `Cost` and `cost` are one."""
    if not isinstance(item, Entries):
        return {names.setdefault("name", "name"): _text(item)}
    cells: dict[str, str] = {}
    for written, value in item.entries:
        name = names.setdefault(key(written.text), written.text)
        if name in cells:
            message = f"{quoted(written.text)} is given twice in this row. Keep one of them."
            raise refusal("duplicate-key", written.at, message)
        cells[name] = _text(value)
    return cells


def _text(node: Node) -> str:
    if isinstance(node, Entries):
        raise refusal("bad-value", node.at, "A cell holds text or a list. Put this one in quotes.")
    return node.text.strip() if isinstance(node, Scalar) else ", ".join(map(_text, node.items))
