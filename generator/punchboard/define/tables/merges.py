"""Merged cells, read as a person reads them."""

from bisect import bisect_left

from punchboard.define.tables.grid import Grid, GridRow, Merge, ReadingLog, is_number
from punchboard.define.tables.headings import find_header
from punchboard.problems import quoted


def unmerged(grid: Grid, log: ReadingLog, *, headed: bool) -> list[GridRow]:
    """Return the rows, each with the cells merged down beside it, and without any banner."""
    if not grid.merges or not grid.lines:
        return grid.lines
    lines = [GridRow(line.number, dict(line.cells)) for line in grid.lines]
    numbers = [line.number for line in lines]
    by_number = dict(zip(numbers, lines, strict=True))
    merges = [
        (merge, by_number[merge.rows[0]])
        for merge in grid.merges
        if merge.rows[0] in by_number and merge.columns[0] in by_number[merge.rows[0]].cells
    ]
    banners = {
        line.number for merge, line in merges if len(merge.columns) > 1 and len(line.cells) == 1
    }
    for merge, line in merges:
        cell = line.cells[merge.columns[0]]
        # A number across two columns is meant for both, but a sentence only wants the room.
        across = merge.columns if is_number(cell) else merge.columns[:1]
        covered = lines[bisect_left(numbers, merge.rows[0]) : bisect_left(numbers, merge.rows.stop)]
        cells = len(covered) * len(across)
        grid.spend(cells, cells * len(cell), line.number)
        for other in covered:
            other.cells.update(dict.fromkeys(across, cell))
            corner = line.number, merge.columns[0]
            grid.written_at.setdefault(other.number, {}).update(dict.fromkeys(across, corner))
    lines = [GridRow(line.number, dict(sorted(line.cells.items()))) for line in lines]
    if not headed:
        return lines
    place = find_header(lines)
    spans = [merge for merge, line in merges if line.number == lines[place].number]
    if lines[place + 1 :] and _has_subheadings(lines[place], lines[place + 1], spans):
        upper, lower = lines[place : place + 2]
        lines[place : place + 2] = [GridRow(lower.number, {**upper.cells, **lower.cells})]
    else:
        _spread_headings(lines[place], lines[place + 1 :], spans)
    return [*lines[: place + 1], *_without_banners(lines[place + 1 :], banners, log)]


def _has_subheadings(upper: GridRow, lower: GridRow, spans: list[Merge]) -> bool:
    """Say whether a heading such as "Stats" spans others, such as "Attack" and "Defence"."""
    groups = [merge.columns for merge in spans if len(merge.columns) > 1]
    return bool(groups) and all(
        cell == upper.cells.get(place) or (any(place in g for g in groups) and not is_number(cell))
        for place, cell in lower.cells.items()
    )


def _spread_headings(header: GridRow, lines: list[GridRow], spans: list[Merge]) -> None:
    used = {place for line in lines for place in line.cells}
    for merge in spans:
        heading = header.cells[merge.columns[0]]
        for number, place in enumerate(sorted(p for p in used if p in merge.columns[1:]), 2):
            header.cells[place] = f"{heading} {number}"


def _without_banners(lines: list[GridRow], banners: set[int], log: ReadingLog) -> list[GridRow]:
    if 2 * sum(line.number in banners for line in lines) > len(lines):
        return lines
    for line in lines:
        if line.number in banners:
            message = (
                f"{quoted(next(iter(line.cells.values())))} is merged across its row like a "
                "section's title, so it is left out. To print it, unmerge it."
            )
            log.warn("skipped-row", line.number, message)
    return [line for line in lines if line.number not in banners]
