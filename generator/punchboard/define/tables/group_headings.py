"""Headings in two rows, where one such as "Gives" stands over "Heat" and "Light"."""

from collections import Counter
from itertools import pairwise

from punchboard.define.tables.grid import Grid, GridRow, is_number
from punchboard.define.tables.headings import find_header, one_line
from punchboard.define.tables.vocabulary import meanings
from punchboard.names import key

_LONGEST = 30  # characters in a heading of the lower row


def with_one_header(lines: list[GridRow]) -> list[GridRow]:
    """Join two rows of headings that were merged cells before the sheet was saved as text."""
    found = find_header(lines)
    for place in range(max(found - 1, 0), min(found + 1, len(lines) - 2)):
        upper, lower = lines[place : place + 2]
        if _are_subheadings(upper, lower, lines[place + 2 : place + 50]):
            joined = GridRow(lower.number, dict(sorted({**upper.cells, **lower.cells}.items())))
            return [*lines[:place], joined, *lines[place + 2 :]]
    return lines


def _are_subheadings(upper: GridRow, lower: GridRow, below: list[GridRow]) -> bool:
    """Say whether each lower cell is a word in a run that starts under one upper heading."""
    alone = [cell for place, cell in upper.cells.items() if place not in lower.cells]
    if lower.number != upper.number + 1 or not any(map(meanings, alone)):
        return False
    further = lower.cells.keys() - upper.cells.keys()
    used = {place for line in below for place in line.cells}
    return min(upper.cells) not in lower.cells and all(
        len(cell) <= _LONGEST
        and not is_number(cell)
        and (place - 1 in lower.cells if place in further else place + 1 in further & used)
        for place, cell in lower.cells.items()
    )


def grouped_names(grid: Grid, header: GridRow) -> dict[int, str]:
    """Return names such as "Gives Heat", by place, if groups tell equal headings apart."""
    times = Counter(map(key, header.cells.values()))
    repeated = {place for place, cell in header.cells.items() if times[key(cell)] > 1}
    upper = next((line for line in grid.lines[:50] if line.number == header.number - 1), None)
    if not repeated or upper is None:
        return {}
    merged = {m.columns.start: m.columns for m in grid.merges if m.rows.start == upper.number}
    names: dict[int, str] = {}
    starts = [*sorted(upper.cells), max(header.cells) + 1]
    for start, stop in pairwise(starts):
        inside = [place for place in repeated if place in merged.get(start, range(start, stop))]
        if inside and upper.cells[start] != header.cells.get(start):
            # Nothing marks where an unmerged group ends, so it ends at its last repeated heading.
            span = merged.get(start, range(start, max(inside) + 1))
            headings = ((place, header.cells[place]) for place in header.cells if place in span)
            names |= {place: one_line(f"{upper.cells[start]} {cell}") for place, cell in headings}
    # A label in the middle of its group would give its name to the wrong columns.
    certain = repeated <= names.keys() or all(start in merged for start in starts[:-1])
    every = [key(names.get(place, cell)) for place, cell in header.cells.items()]
    if not certain or len(set(every)) < len(every):
        return {}
    title = next((place for place, cell in header.cells.items() if "title" in meanings(cell)), -1)
    if title in repeated and all(p in names for p in repeated):
        del names[title]  # The first name is still the piece's own.
    return names
