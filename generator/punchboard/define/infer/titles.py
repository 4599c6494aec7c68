"""Which column holds the name of each piece."""

from itertools import takewhile

from punchboard.define.infer.cell_kinds import is_name, mostly
from punchboard.define.infer.heading_words import is_numbered_line
from punchboard.define.tables.table import Table
from punchboard.define.tables.vocabulary import hints, meanings, words


def title_column(table: Table) -> str | None:
    """Return the heading of the column that names each piece, whatever its template."""
    columns = [name for name in table.columns if name != table.quantity]
    if named := [name for name in columns if "title" in meanings(name)]:
        return named[0]
    likely = [name for name in columns if "subject" in meanings(name)]
    likely += [name for name in columns if "title" in hints(name) and len(hints(name)) < 3]
    # What follows a question is more likely one of its answers.
    leading = takewhile(lambda name: "rules" not in meanings(name), columns)
    unknown = [name for name in leading if hints(name) <= {"subject"}]
    unknown = [name for name in unknown if not is_numbered_line(name) or name.endswith("1")]
    # Of Front Name and Back Name, the first is the title, though Front alone would be a picture.
    for name in sorted((*likely, *unknown), key=lambda name: "back" in hints(name)):
        cells = filled_cells(table, name)
        distinct = name in likely or 2 * len(set(cells)) > len(cells)
        hinted = hints(" ".join(word for word in words(name) if word != "front"))
        if distinct and mostly(cells, is_name) and not hinted & {"art", "note", "icon"}:
            return name
    return None


def filled_cells(table: Table, heading: str) -> tuple[str, ...]:
    return tuple(cell for row in table.rows if (cell := row.cells[heading]))
