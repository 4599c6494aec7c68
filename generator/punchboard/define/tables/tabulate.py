"""Turns a grid of cells into a Table: its headings, its rows and how many of each."""

import re
from collections.abc import Mapping

from msgspec import structs

from punchboard import limits
from punchboard.define.tables.counting import table_with_counts
from punchboard.define.tables.grid import Grid, GridRow, ReadingLog
from punchboard.define.tables.group_headings import grouped_names, with_one_header
from punchboard.define.tables.headings import name_columns, report_above, split_header
from punchboard.define.tables.merges import unmerged
from punchboard.define.tables.quantities import likely_column, quantity_column
from punchboard.define.tables.table import Row, Table, TableOptions
from punchboard.define.tables.totals import without_totals
from punchboard.define.tables.unwanted_rows import without_spares, without_struck
from punchboard.names import key
from punchboard.problems import Invalid, Origin, quoted
from punchboard.sentences import listing

_FAILED = re.compile(
    r"#(DIV/0!|N/A|N/D|NV|NAME\?|NOM\?|NULL!|NUM!|ZAHL!|REF!|BEZUG!|VALUE!|WERT!|VALEUR!|¡\w+!"
    r"|SPILL!|CALC!|ERROR!)|Err:5\d\d|#{6,}"
)


def tabulate(grid: Grid, options: TableOptions, log: ReadingLog) -> Table:
    header, lines, groups = _header_and_lines(grid, options, log)
    ungrouped = name_columns(header, lines, groups.keys(), options.quantity, log)
    names = ungrouped | groups
    grid.expect(0, len(names) * len(lines))
    lines = [named for line in lines if (named := _under_headings(line, names)).cells]
    if grid.pictures:
        from punchboard.define.tables.picture_columns import with_pictures

        lines, names = with_pictures(grid, lines, names, header.number if header else 0, log)
    place = _quantity_place(names, ungrouped, header, options, log)
    lines = without_struck(grid, lines, header, place, log) if grid.struck else lines
    lines = without_totals(lines, header, place, grid.summing_rows, log)
    lines = without_spares(lines, header, log) if header else lines
    if len(lines) > limits.TABLE_ROWS:
        raise log.too_large(limits.TABLE_ROWS, "rows")
    _report_failures(lines, names, log)
    _mention_hidden(grid, lines, names, log)
    _mention_titles(lines, names, log)
    rows, columns = _rows(grid, lines, names, log), tuple(names.values())
    if place is None and options.quantity is None:
        likely = likely_column(columns, [row.cells for row in rows], options)
        place = next((place for place, name in names.items() if name == likely), None)
    if place is not None and grid.blank_numbers:
        for line, row in zip(lines, rows, strict=True):
            if (number := grid.blank_numbers.get((line.number, place))) is not None:
                row.cells[names[place]] = number
    table = table_with_counts(columns, rows, None if place is None else names[place], options, log)
    taken = set(map(key, columns))
    aliases = {
        ungrouped[at]: name for at, name in groups.items() if key(ungrouped[at]) not in taken
    }
    return structs.replace(table, aliases=aliases)


def headings_of(grid: Grid, options: TableOptions, log: ReadingLog) -> tuple[int, dict[int, str]]:
    """Return the header's line, or 0 if there is none, and each column's name by its place."""
    header, lines, groups = _header_and_lines(grid, options, log)
    names = name_columns(header, lines, groups.keys(), options.quantity, log) | groups
    return header.number if header else 0, names


def _header_and_lines(
    grid: Grid, options: TableOptions, log: ReadingLog
) -> tuple[GridRow | None, list[GridRow], dict[int, str]]:
    """Return the header if there is one, the lines under it, and the names that groups give."""
    lines = unmerged(grid, log, headed=not options.no_header)
    if not lines:
        message = "This table is empty. Type headings in its first row, and a piece in each other."
        raise log.refusal("unreadable", None, message)
    if options.no_header:
        return None, lines, {}
    above, header, lines = split_header(with_one_header(lines), log)
    if header is None:
        return None, lines, {}
    upper = header.number - 1
    joined = any(line.number == upper for line in grid.lines[:50]) and (
        not above or above[-1].number != upper
    )
    if groups := grouped_names(grid, header):
        above = [line for line in above if line.number != upper]
        named = listing([quoted(name) for name in groups.values()], 4)
        log.remarks.append(f"Row {upper} puts the headings in groups: {named}.")
    elif joined:
        log.remarks.append(
            f"Where rows {upper} and {header.number} both have a heading, the lower one counts."
        )
    if above:
        report_above(above, header, log)
    return header, lines, groups


def _under_headings(line: GridRow, names: Mapping[int, str]) -> GridRow:
    if line.cells.keys() <= names.keys():
        return line
    return GridRow(line.number, {at: cell for at, cell in line.cells.items() if at in names})


def _quantity_place(
    names: Mapping[int, str],
    ungrouped: Mapping[int, str],
    header: GridRow | None,
    options: TableOptions,
    log: ReadingLog,
) -> int | None:
    """Return the column of copies. One in a group is known with or without the group's name."""
    in_full = options.quantity is not None and key(options.quantity) in map(key, names.values())
    known = names if in_full else ungrouped
    try:
        quantity = quantity_column(known, options)
    except Invalid as invalid:
        raise log.refusal(
            invalid.code, header.number if header else None, invalid.message
        ) from None
    return next((place for place, name in known.items() if name == quantity), None)


def _rows(grid: Grid, lines: list[GridRow], names: Mapping[int, str], log: ReadingLog) -> list[Row]:
    """Return the rows, each knowing where it and its cells are in the sheet."""
    in_sheet = () if grid.split_from_one_column else names.items()
    shared = {name: place + 1 for place, name in in_sheet if place < Grid.ADDED}
    rows = []
    for line in lines:
        cells = {name: line.cells.get(place, "") for place, name in names.items()}
        places: Mapping[str, int | Origin] = shared
        if elsewhere := grid.written_at.get(line.number):
            places = shared | {
                names[place]: Origin(log.file, row, column=column + 1, sheet=grid.sheet)
                for place, (row, column) in elsewhere.items()
                if place in names
            }
        rows.append(Row(cells, Origin(log.file, line.number, sheet=grid.sheet), 1, places))
    return rows


def _mention_hidden(
    grid: Grid, lines: list[GridRow], names: Mapping[int, str], log: ReadingLog
) -> None:
    if rows := [str(line.number) for line in lines if line.number in grid.hidden]:
        log.remarks.append(f"Hidden rows are read like any other: {listing(rows)}.")
    hidden = (n for place, n in names.items() if any(place in run for run in grid.hidden_columns))
    if columns := list(map(quoted, hidden)):
        log.remarks.append(f"Hidden columns are read like any other: {listing(columns, 20)}.")


def _mention_titles(lines: list[GridRow], names: Mapping[int, str], log: ReadingLog) -> None:
    """Name the rows of one cell, since a section's title looks just like a piece's name."""
    lone = [str(line.number) for line in lines if len(line.cells) == 1]
    if lone and len(names) > 2 and 2 * len(lone) <= len(lines):
        log.remarks.append(
            f"Rows with only one cell are printed too: {listing(lone)}. "
            "To leave out a section's title, give it a quantity of 0."
        )


def _report_failures(lines: list[GridRow], names: Mapping[int, str], log: ReadingLog) -> None:
    for line in lines:
        for place, cell in line.cells.items():
            if cell[0] in "#E" and _FAILED.fullmatch(cell):
                message = (
                    f"Column {quoted(names[place])} holds the error {cell}, which prints as it "
                    "stands. Mend its formula. Pictures in cells are read only from XLSX or ODS."
                )
                log.warn("cell-error", line.number, message)
