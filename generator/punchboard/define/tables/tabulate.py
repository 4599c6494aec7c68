"""Turns a grid of cells into a Table: its headings, its rows and how many of each."""

import re
from collections.abc import Mapping, Sequence

from punchboard import limits
from punchboard.define.tables.grid import Grid, GridRow, ReadingLog, some
from punchboard.define.tables.headings import name_columns, split_header
from punchboard.define.tables.merges import unmerged
from punchboard.define.tables.quantities import (
    chosen_column,
    count_of,
    likely_column,
    plain_column,
)
from punchboard.define.tables.table import Row, Table, TableOptions
from punchboard.define.tables.totals import without_totals
from punchboard.problems import Invalid, Origin, Problems, located, quoted

_FAILED = re.compile(
    r"#(DIV/0!|N/A|N/D|NV|NAME\?|NOM\?|NULL!|NUM!|ZAHL!|REF!|BEZUG!|VALUE!|WERT!|VALEUR!|¡\w+!"
    r"|SPILL!|CALC!|ERROR!)|Err:5\d\d|#{6,}"
)
_MOST_FAULTS = 100


def tabulate(grid: Grid, options: TableOptions, log: ReadingLog) -> Table:
    lines = unmerged(grid, log, headed=not options.no_header)
    if not lines:
        message = "This table is empty. Type headings in its first row, and a piece in each other."
        raise log.refusal("unreadable", None, message)
    header, lines = (None, lines) if options.no_header else split_header(lines, log)
    names = name_columns(header, lines, log)
    grid.expect(0, len(names) * len(lines))
    lines = [
        GridRow(line.number, cells)
        for line in lines
        if (cells := {place: cell for place, cell in line.cells.items() if place in names})
    ]
    with located(Origin(log.file, header.number if header else None)):
        quantity = quantity_column(names, options)
    place = next((place for place, name in names.items() if name == quantity), None)
    lines = without_totals(lines, header, place, log)
    if len(lines) > limits.TABLE_ROWS:
        raise log.too_large(limits.TABLE_ROWS, "rows")
    _report_failures(lines, names, log)
    if hidden := [str(line.number) for line in lines if line.number in grid.hidden]:
        log.remarks.append(f"Hidden rows are read like any other: {some(hidden)}.")
    _mention_titles(lines, names, log)
    rows = [{name: line.cells.get(place, "") for place, name in names.items()} for line in lines]
    columns = tuple(names.values())
    if quantity is None and options.quantity is None:
        quantity = likely_column(columns, rows)
    return counted(columns, _placed(rows, lines, names, grid, log), quantity, log)


def _placed(
    rows: list[dict[str, str]],
    lines: list[GridRow],
    names: Mapping[int, str],
    grid: Grid,
    log: ReadingLog,
) -> list[Row]:
    """Return the rows, each knowing where it and its cells are in the sheet."""
    shared = {} if grid.split_from_one_column else {name: n + 1 for n, name in names.items()}
    placed = []
    for cells, line in zip(rows, lines, strict=True):
        elsewhere = {
            names[place]: Origin(log.file, row, column=column + 1, sheet=grid.sheet)
            for place, (row, column) in grid.written_at.get(line.number, {}).items()
            if place in names
        }
        at = Origin(log.file, line.number, sheet=grid.sheet)
        placed.append(Row(cells, at, 1, {**shared, **elsewhere} if elsewhere else shared))
    return placed


def quantity_column(names: Mapping[int, str], options: TableOptions) -> str | None:
    if options.quantity is None:
        return plain_column(list(names.values()))
    return chosen_column(names, options.quantity)


def counted(
    columns: tuple[str, ...],
    rows: Sequence[Row],
    quantity: str | None,
    log: ReadingLog,
) -> Table:
    """Return the table, with every row's count read from its quantity."""
    faults, found = Problems(), list[Row]()
    for number, row in enumerate(rows):
        try:
            count = count_of(row.cells[quantity], quantity, log) if quantity else 1
            found.append(Row(row.cells, row.at, count, row.places))
        except Invalid as invalid:
            faults.error(invalid.code, row.at, invalid.message)
            if number - len(found) >= _MOST_FAULTS:
                break
    faults.stop_on_errors()
    if quantity:
        log.remarks.append(f"Copies: column {quoted(quantity)}.{_way_out(quantity, log)}")
    return Table(columns, tuple(found), quantity, tuple(log.remarks))


def _way_out(quantity: str, log: ReadingLog) -> str:
    if plain_column([quantity]):
        return ""
    return f" For one of each, use {log.option('quantity', 'none')}."


def _mention_titles(lines: list[GridRow], names: Mapping[int, str], log: ReadingLog) -> None:
    """Name the rows of one cell, since a section's title looks just like a piece's name."""
    lone = [str(line.number) for line in lines if len(line.cells) == 1]
    if lone and len(names) > 2 and 2 * len(lone) <= len(lines):
        log.remarks.append(
            f"Rows with only one cell are printed too: {some(lone)}. "
            "To leave out a section's title, give it a quantity of 0."
        )


def _report_failures(lines: list[GridRow], names: Mapping[int, str], log: ReadingLog) -> None:
    for line in lines:
        for place, cell in line.cells.items():
            if cell[0] in "#E" and _FAILED.fullmatch(cell):
                message = (
                    f"Column {quoted(names[place])} holds the error {cell}, which prints as it "
                    "stands. Mend its formula. A picture must be a file, with its name in the cell."
                )
                log.warn("cell-error", line.number, message)
