"""Rows that are written in the game file itself."""

from punchboard import limits
from punchboard.define.tables.grid import ReadingLog
from punchboard.define.tables.table import Row, Table, TableOptions
from punchboard.define.tables.tabulate import counted, quantity_column
from punchboard.define.yaml.nodes import Entries, Items, Node, Scalar
from punchboard.names import key
from punchboard.problems import located, quoted, refusal


def read_rows(data: Items, options: TableOptions, log: ReadingLog) -> Table:
    """Read rows that are each names with their cells, or one word, which is the name."""
    names: dict[str, str] = {}
    written = [(_values(item, names), item.at) for item in data.items]
    columns = tuple(names.values())
    if len(columns) * len(written) > limits.TABLE_CELLS:
        raise log.too_large(limits.TABLE_CELLS, "cells", data.at.line)
    rows = [
        Row(
            {name: _text(values[name]) if name in values else "" for name in columns},
            at,
            places={name: value.at for name, value in values.items()},
        )
        for values, at in written
    ]
    with located(data.at):
        quantity = quantity_column(dict(enumerate(columns)), options)
    return counted(columns, rows, quantity, log)


def _values(item: Node, names: dict[str, str]) -> dict[str, Node]:
    """Return a row's values by heading. `names` keeps each heading's first spelling."""
    if not isinstance(item, Entries):
        return {names.setdefault("name", "name"): item}
    cells: dict[str, Node] = {}
    for written, value in item.entries:
        name = names.setdefault(key(written.text), written.text)
        if name in cells:
            message = f"{quoted(written.text)} is given twice in this row. Keep one of them."
            raise refusal("duplicate-key", written.at, message)
        cells[name] = value
    return cells


def _text(node: Node) -> str:
    if isinstance(node, Entries):
        raise refusal("bad-value", node.at, "A cell holds text or a list. Put this one in quotes.")
    return node.text.strip() if isinstance(node, Scalar) else ", ".join(map(_text, node.items))
