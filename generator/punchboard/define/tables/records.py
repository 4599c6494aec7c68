"""Rows that are written as names with their values: in the game file, or in JSON or YAML."""

from collections.abc import Iterator, Sequence

from punchboard import limits
from punchboard.define.tables.counting import table_with_counts
from punchboard.define.tables.grid import ReadingLog, tidy
from punchboard.define.tables.headings import one_line
from punchboard.define.tables.quantities import likely_column, quantity_column
from punchboard.define.tables.table import Row, Table, TableOptions
from punchboard.define.tables.vocabulary import meanings, words
from punchboard.define.yaml.nodes import Entries, Items, Node, Scalar
from punchboard.names import key, suggest
from punchboard.problems import Origin, located, quoted, refusal
from punchboard.sentences import listing

_NULLS = ("null", "~")
_LEVELS = 2  # of a record in a record that get columns of their own

Cells = list[tuple[Scalar, Scalar]]
"""The headings and the cells of one row, each with its place."""


def read_rows(data: Items, options: TableOptions, log: ReadingLog) -> Table:
    """Read the rows in a game file. Each is names with their cells, or one word: its name."""
    columns, rows = _rows([(_typed_cells(item), item.at) for item in data.items], data.at, log)
    with located(data.at):
        quantity = quantity_column(dict(enumerate(columns)), options)
    return table_with_counts(columns, rows, quantity, options, log)


def _typed_cells(item: Node) -> Cells:
    entries = item.entries if isinstance(item, Entries) else [(Scalar("name", item.at), item)]
    return [(name, Scalar(typed_text(value), value.at)) for name, value in entries]


def typed_text(node: Node) -> str:
    if isinstance(node, Entries):
        raise refusal("bad-value", node.at, "A cell holds text or a list. Put this one in quotes.")
    return node.text.strip() if isinstance(node, Scalar) else ", ".join(map(typed_text, node.items))


def _rows(
    written: list[tuple[Cells, Origin]], at: Origin, log: ReadingLog
) -> tuple[tuple[str, ...], list[Row]]:
    """Return the columns, each in its first spelling, and the rows with a cell for each."""
    names = {key(name.text): name.text for cells, _ in written[::-1] for name, _ in cells}
    columns = tuple(dict.fromkeys(names[key(n.text)] for cells, _ in written for n, _ in cells))
    if len(columns) * len(written) > limits.TABLE_CELLS:
        raise log.too_large(limits.TABLE_CELLS, "cells", at.line)
    rows = []
    for cells, row_at in written:
        texts, places = dict.fromkeys(columns, ""), dict[str, Origin]()
        for name, cell in cells:
            if (heading := names[key(name.text)]) in places:
                message = f"{quoted(name.text)} is given twice in this row. Keep one of them."
                raise refusal("duplicate-key", name.at, message)
            texts[heading], places[heading] = cell.text, cell.at
        rows.append(Row(texts, row_at, places=places))
    return columns, rows


def record_lists(tree: Node) -> dict[str, Items | Entries]:
    """Return a file's lists of records. Those under a key have its name, as a sheet has one."""
    if isinstance(tree, Items):
        return {"": tree}
    entries = tree.entries if isinstance(tree, Entries) else ()
    lists = {
        name.text: value for name, value in entries if isinstance(value, Items) and value.items
    }
    of_records = {
        n: one for n, one in lists.items() if any(isinstance(i, Entries) for i in one.items)
    }
    keyed = {name.text: value for name, value in entries if _is_keyed(value)}
    if not of_records and _is_keyed(tree) and len(keyed) < len(entries):
        assert isinstance(tree, Entries)
        return {"": tree}
    found = {**of_records, **keyed} or lists
    return {
        name.text: one
        for name, one in entries
        if name.text in found and not isinstance(one, Scalar)
    }


def _is_keyed(node: Node) -> bool:
    """Say whether this is records under their names or numbers, as in `Rope: {cost: 1}`."""
    values = [value for _, value in node.entries] if isinstance(node, Entries) else []
    return bool(values) and all(isinstance(value, Entries) for value in values)


def read_records(tree: Node, options: TableOptions, log: ReadingLog) -> Table:
    """Read a JSON or YAML file. `options.sheet` chooses among several lists."""
    data = _chosen_list(tree, options.sheet, log)
    if _holds_groups(data):
        written = list(_grouped(data))
        log.remarks.append("The records are in groups, and each has its group's name and values.")
    elif isinstance(data, Entries):
        written = [(_keyed_cells(name, record), name.at) for name, record in data.entries]
    elif inner := next((item for item in data.items if isinstance(item, Items)), None):
        message = (
            'This row is a list. Write each as names with values: {"name": "Rope", "cost": 1}.'
        )
        raise refusal("unreadable", inner.at, message)
    else:
        written = [(list(_cells(Scalar("", item.at), item)), item.at) for item in data.items]
    written = [(cells, at) for cells, at in written if any(cell.text for _, cell in cells)]
    if not written:
        raise log.refusal("unreadable", data.at.line, "This list is empty. Add a record to it.")
    if len(written) > limits.TABLE_ROWS:
        raise log.too_large(limits.TABLE_ROWS, "rows")
    columns, rows = _rows(written, data.at, log)
    if len(columns) > limits.TABLE_COLUMNS:
        raise log.too_large(limits.TABLE_COLUMNS, "columns")
    with located(data.at):
        quantity = quantity_column(dict(enumerate(columns)), options)
    if quantity is None and options.quantity is None:
        quantity = likely_column(columns, [row.cells for row in rows], options)
    return table_with_counts(columns, rows, quantity, options, log)


def _chosen_list(tree: Node, sought: str | None, log: ReadingLog) -> Items | Entries:
    lists = record_lists(tree)
    if not lists:
        message = (
            "This file holds no list of records, such as "
            '[{"name": "Rope", "cost": 1}]. Write one, or save the table as CSV.'
        )
        raise log.refusal("unreadable", tree.at.line, message)
    likeliest = max(lists, key=lambda name: _size(lists[name]))
    name = likeliest if sought is None else next((n for n in lists if key(n) == key(sought)), None)
    if name is None:
        advice = suggest(sought or "", lists) if likeliest else "Remove that option."
        raise log.refusal("unreadable", None, f"There is no list {quoted(sought or '')}. {advice}")
    if name and sought is None and isinstance(tree, Entries) and len(tree.entries) > 1:
        others = [quoted(other.text) for other, _ in tree.entries if other.text != name]
        advice = f" For another list, use {log.sheet_options()}." if len(lists) > 1 else ""
        log.remarks.append(f"Read the list {quoted(name)}, and not {listing(others, 20)}.{advice}")
    return lists[name]


def _holds_groups(node: Node) -> bool:
    """Say whether the entries here are groups of cards, and not cards with lists of their own."""
    members = _members(node)
    return 2 * sum(_is_group(member) for _, member in members) > len(members)


def _members(node: Node) -> Sequence[tuple[Scalar | None, Node]]:
    if isinstance(node, Items):
        return [(None, item) for item in node.items]
    return node.entries if isinstance(node, Entries) else ()


def _is_group(node: Node) -> bool:
    """A group has a list called cards, or else nothing but lists of records."""
    if not isinstance(node, Entries):
        return False
    lists = {name.text: value for name, value in node.entries if _are_records(value)}
    if any(words(name)[-1:] == ["cards"] for name in lists):
        return True
    if not lists or len(lists) < len(node.entries):
        return False
    of_one_card = {"abilities", "attacks", "effects", "actions", "moves", "options", "choices"}
    return of_one_card.isdisjoint(map(key, lists))


def _are_records(node: Node) -> bool:
    items = node.items if isinstance(node, Items) else ()
    return bool(items) and all(isinstance(item, Entries) for item in items)


def _grouped(node: Items | Entries) -> Iterator[tuple[Cells, Origin]]:
    """Yield each record of each group, with the cells that it has from its group."""
    for name, group in _members(node):
        named = [(Scalar("group", name.at), name)] if name else []
        if not (isinstance(group, Entries) and _is_group(group)):
            own = _keyed_cells(name, group) if name else list(_cells(Scalar("", group.at), group))
            yield own, group.at
            continue
        shared = [
            (Scalar("group", heading.at) if "title" in meanings(heading.text) else heading, cell)
            for inner, value in group.entries
            if not _are_records(value)
            for heading, cell in _cells(inner, value, 1)
        ]
        for inner, value in group.entries:
            kind = [] if key(inner.text) == "cards" else [(Scalar("kind", inner.at), inner)]
            for item in value.items if isinstance(value, Items) and _are_records(value) else ():
                own = list(_cells(Scalar("", item.at), item))
                # What the record says itself wins over what its group says.
                cells = {key(one[0].text): one for one in (*own, *named, *kind, *shared, *own)}
                yield list(cells.values()), item.at


def _size(records: Items | Entries) -> int:
    return len(records.items if isinstance(records, Items) else records.entries)


def _keyed_cells(name: Scalar, record: Node) -> Cells:
    """Return a record's cells, with its key as the name or the id that it lacks."""
    cells = list(_cells(Scalar("", record.at), record))
    meant = {meaning for heading, _ in cells for meaning in meanings(heading.text)}
    if "title" not in meant and not name.text.isdecimal():
        return [(Scalar("name", name.at), name), *cells]
    return cells if "id" in meant else [(Scalar("id", name.at), name), *cells]


def _cells(heading: Scalar, value: Node, level: int = 0) -> Iterator[tuple[Scalar, Scalar]]:
    """Yield a value's cells. A record in a record gives columns such as "stats attack"."""
    if isinstance(value, Entries) and level < _LEVELS:
        for name, inner in value.entries:
            joined = one_line(tidy(f"{heading.text} {name.text}")) or "name"
            yield from _cells(Scalar(joined, name.at), inner, level + 1)
    else:
        yield Scalar(heading.text or "name", heading.at), Scalar(_text(value), value.at)


def _text(node: Node) -> str:
    """Return any value as a cell. Words in a list are parted by commas, and sentences by lines."""
    if isinstance(node, Scalar):
        return "" if node.text in _NULLS else tidy(node.text)
    if isinstance(node, Items):
        parts = list(filter(None, map(_text, node.items)))
        long = any(part[-1] in ".!?" or ": " in part for part in parts)
        return ("\n" if long else ", ").join(parts)
    texts = {name.text: text for name, value in node.entries if (text := _text(value))}
    if len(texts) == 2 and "title" in meanings(next(iter(texts))):
        return ": ".join(texts.values())
    return ", ".join(f"{name}: {text}" for name, text in texts.items())
