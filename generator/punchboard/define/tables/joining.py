"""Several tables as one, as for a base game and its expansion."""

from collections.abc import Sequence

from punchboard import limits
from punchboard.define.tables.grid import ReadingLog
from punchboard.define.tables.table import Row, Table
from punchboard.define.tables.vocabulary import meanings
from punchboard.names import key
from punchboard.problems import quoted
from punchboard.sentences import listing


def joined(tables: Sequence[tuple[str, Table]], log: ReadingLog, line: int | None) -> Table:
    """Return the rows of all these named tables in order. Columns are matched by their headings."""
    names: dict[str, str] = {}
    quantity = next((table.quantity for _, table in tables if table.quantity), None)
    title = next(filter(None, (_title(table) for _, table in tables)), None)
    # What one table calls Name and Qty, another may call Title and Count.
    renamings = [
        _renaming(table, {table.quantity: quantity, _title(table): title}, names)
        for _, table in tables
    ]
    columns = tuple(names.values())
    check_size(sum(len(table.rows) for _, table in tables), len(columns), log, line)
    rows, remarks, aliases = list[Row](), list[str](), dict[str, str]()
    for (file, table), renamed in zip(tables, renamings, strict=True):
        rows += _renamed_rows(table, renamed, columns)
        remarks += [remark if file in remark else f"{file}: {remark}" for remark in table.remarks]
        aliases |= {
            old: renamed[new] for old, new in table.aliases.items() if key(old) not in names
        }
        if lacking := [quoted(name) for name in columns if name not in renamed.values()]:
            remarks.append(f"{file} has no column {listing(lacking)}, so those cells are empty.")
    pictures = all(table.pictures for _, table in tables)
    quantity = quantity and names[key(quantity)]
    return Table(columns, tuple(rows), quantity, tuple(remarks), pictures, aliases)


def check_size(rows: int, columns: int, log: ReadingLog, line: int | None) -> None:
    for count, most, things in (
        (rows, limits.TABLE_ROWS, "rows"),
        (columns, limits.TABLE_COLUMNS, "columns"),
        (rows * columns, limits.TABLE_CELLS, "cells"),
    ):
        if count > most:
            raise log.too_large(most, things, line)


def _title(table: Table) -> str | None:
    return next((name for name in table.columns if "title" in meanings(name)), None)


def _renaming(
    table: Table, alike: dict[str | None, str | None], names: dict[str, str]
) -> dict[str, str]:
    """Return the joined table's name for each column, and add those that are new to `names`."""
    own = set(map(key, table.columns))
    renamed = {}
    for column in table.columns:
        other = alike.get(column)
        name = other if other and key(other) not in own else column
        renamed[column] = names.setdefault(key(name), name)
    return renamed


def _renamed_rows(table: Table, renamed: dict[str, str], columns: tuple[str, ...]) -> list[Row]:
    rows, places = [], {}
    for row in table.rows:
        if id(row.places) not in places:
            places[id(row.places)] = {renamed[name]: at for name, at in row.places.items()}
        cells = dict.fromkeys(columns, "") | {renamed[n]: cell for n, cell in row.cells.items()}
        rows.append(Row(cells, row.at, row.count, places[id(row.places)]))
    return rows
