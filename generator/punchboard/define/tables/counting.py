"""The last step for rows from any source: their markup, and how many of each to print."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.define.tables.grid import ReadingLog
from punchboard.define.tables.html_cells import first_html, from_html
from punchboard.define.tables.quantities import count_of, plain_column, possible_column
from punchboard.define.tables.table import Row, Table, TableOptions
from punchboard.problems import Invalid, Problems, quoted
from punchboard.sentences import listing

_MOST_FAULTS = 100


def table_with_counts(
    columns: tuple[str, ...],
    rows: Sequence[Row],
    quantity: str | None,
    options: TableOptions,
    log: ReadingLog,
) -> Table:
    """Return the table, with every row's count read from its quantity."""
    if options.markup == "html":
        rows = [_from_html(row, log) for row in rows]
    elif tag := first_html(cell for row in rows for cell in row.cells.values()):
        option = log.option("markup", "html")
        log.remarks.append(f"{quoted(tag)} prints as typed. To read it as HTML, use {option}.")
    if quantity is None:
        if options.quantity is None and log.bare:
            _suggest_quantity(columns, rows, log)
        return Table(columns, tuple(rows), None, tuple(log.remarks))
    faults, found = Problems(), list[Row]()
    for number, row in enumerate(rows):
        try:
            count = count_of(row.cells[quantity], quantity, log)
            found.append(Row(row.cells, row.at, count, row.places))
        except Invalid as invalid:
            faults.error(
                invalid.code, row.cell_at(quantity) or row.at, log.in_sheet(invalid.message)
            )
            if number - len(found) >= _MOST_FAULTS:
                break
    faults.stop_on_errors()
    said = f"Copies: column {quoted(quantity)}."
    if not plain_column([quantity]):
        said += f" For one of each, use {log.option('quantity', 'none')}."
    if none := [str(row.at.line) for row in found if not row.count]:
        said += f" Rows with 0 are left out: {listing(none)}."
    return Table(columns, tuple(found), quantity, (*log.remarks, said))


def _from_html(row: Row, log: ReadingLog) -> Row:
    cells = {}
    for heading, cell in row.cells.items():
        cells[heading], struck = from_html(cell)
        if struck:
            message = f"Struck-out text is left out: {quoted(struck)}. Delete it, or else its tags."
            log.warn("struck-text", row.at.line, message)
    return structs.replace(row, cells=cells)


def _suggest_quantity(columns: Sequence[str], rows: Sequence[Row], log: ReadingLog) -> None:
    if name := possible_column(columns, [row.cells for row in rows]):
        option = log.option("quantity", quoted(name))
        log.remarks.append(
            f"One of each is printed. If {quoted(name)} counts copies, use {option}."
        )
