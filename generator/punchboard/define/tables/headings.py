"""Which row of a sheet names its columns, if any does, and the name that each column gets."""

import re
from collections.abc import Collection

from punchboard import limits
from punchboard.define.tables.grid import GridRow, ReadingLog, column_letters, is_number
from punchboard.define.tables.vocabulary import hints, meanings
from punchboard.names import key
from punchboard.problems import quoted
from punchboard.sentences import listing

_SEARCHED = 25
_LONGEST = 100
_NOT_A_HEADING = re.compile(r"\w \w+.*[.!]$|\.(png|jpe?g|webp|svg)$|^#[0-9a-f]{6}$|^[+-]\d", re.I)


def unheaded(place: int) -> str:
    return f"Column {place + 1}"


def is_unheaded(name: str) -> bool:
    return bool(re.fullmatch(r"Column \d+", name))


def find_header(lines: list[GridRow]) -> int:
    """Return the header's place among the lines. Those above it are a title, or notes."""
    first = 0
    for place, line in enumerate(lines[:_SEARCHED]):
        if place and _outranks(line, lines[first], lines[place - 1], lines[place + 1 : place + 20]):
            first = place
    return first


def _familiar(line: GridRow) -> int:
    return sum(bool(meanings(cell)) for cell in list(line.cells.values())[: limits.TABLE_COLUMNS])


def _outranks(line: GridRow, upper: GridRow, previous: GridRow, below: list[GridRow]) -> bool:
    """Say whether this line is the header, and the upper one only a title."""
    known, upper_known = _familiar(line), _familiar(upper)
    width, upper_width = len(line.cells), len(upper.cells)
    settled = upper_known >= 2 and (upper_known == upper_width or upper_width >= width)
    if settled or known < upper_known or _holds_data(line, below):
        return False
    apart = line.number > previous.number + 1
    if known > upper_known:
        named = any(meanings(cell) & {"title", "quantity"} for cell in line.cells.values())
        if upper_width < width:
            return named or previous is upper or 2 * known >= width
        return named and (apart or known == width or _holds_data(upper, [line]))
    # Nothing tells by its words, so the header is the first line as wide as the table.
    fills = sum(len(other.cells) > upper_width for other in below)
    return upper_width == 1 and width > 1 and 2 * fills > len(below)


def _holds_data(line: GridRow, below: list[GridRow]) -> bool:
    cells = list(line.cells.values())[: limits.TABLE_COLUMNS]
    known = _familiar(line)
    if 2 * known > len(cells) or any(meanings(cell) & {"title", "quantity"} for cell in cells):
        return False
    numbers = [cell for cell in cells if is_number(cell)]
    # Columns may be numbered, as a die's faces are.
    numbered = len(numbers) > 2 and numbers == [str(n + 1) for n in range(len(numbers))]
    if numbers and not numbered:
        return True
    if any(_NOT_A_HEADING.search(cell[-200:]) for cell in cells):
        return not known
    repeated = any(line.cells.items() & other.cells.items() for other in below)
    return repeated and not known and not numbered and not _over_numbers(line, below)


def _over_numbers(line: GridRow, below: list[GridRow]) -> bool:
    """Say whether a word stands above a column of numbers, which makes it a heading."""
    for place, cell in list(line.cells.items())[: limits.TABLE_COLUMNS]:
        column = [other.cells[place] for other in below if place in other.cells]
        if column and not is_number(cell) and 2 * sum(map(is_number, column)) > len(column):
            return True
    return False


def split_header(
    lines: list[GridRow], log: ReadingLog
) -> tuple[list[GridRow], GridRow | None, list[GridRow]]:
    """Return the lines above the header, the header unless it is plainly a piece, and the rest."""
    place = find_header(lines)
    header, below = lines[place], lines[place + 1 :]
    shown = quoted(", ".join(header.cells.values()))
    confirm = log.option("no_header")
    unfamiliar = not any(map(hints, list(header.cells.values())[: limits.TABLE_COLUMNS]))
    # A template names the columns that it needs, so only a bare spreadsheet can be in doubt.
    doubtful = log.bare and unfamiliar and not _over_numbers(header, below[:50])
    if _holds_data(header, below[:50]) or (doubtful and len(header.cells) == 1):
        message = (
            f"{shown} does not look like headings, so every row is printed. If that is right, "
            f'add {confirm}. If not, call one of the columns "name".'
        )
        log.warn("no-header", header.number, message)
        return [], None, lines
    if doubtful:
        message = (
            f"{shown} was taken for the headings, and is not printed. If it is a piece, "
            f'add {confirm}. If not, call one of the columns "name".'
        )
        log.warn("no-header", header.number, message)
    if log.bare and _lies_sideways(header, below):
        message = (
            "The headings seem to run down the first column, but each row is printed as a piece. "
            "Copy the table, and paste it transposed."
        )
        log.warn("no-header", header.number, message)
    return lines[:place], header, below


def _lies_sideways(header: GridRow, below: list[GridRow]) -> bool:
    first, *others = list(header.cells)[: limits.TABLE_COLUMNS]
    down = [meanings(line.cells.get(first, "")) for line in below[:_SEARCHED]]
    kinds = frozenset[str]().union(*down) & {"quantity", "rules", "cost", "type", "flavour", "art"}
    across = sum(bool(meanings(header.cells[place])) for place in others)
    return len(kinds) > 1 and 2 * sum(map(bool, down)) > len(down) and 2 * across < len(others)


def report_above(lines: list[GridRow], header: GridRow, log: ReadingLog) -> None:
    said = (
        f"The headings are in row {header.number}. What is above them "
        f"({quoted(', '.join(lines[0].cells.values()))}) is left out; "
        f"{log.option('no_header')} prints every row."
    )
    # Several rows as wide as the table are more than a title.
    if sum(len(line.cells) >= len(header.cells) for line in lines) > 2:
        log.warn("skipped-row", lines[0].number, said)
    else:
        log.remarks.append(said)


def name_columns(
    header: GridRow | None,
    lines: list[GridRow],
    grouped: Collection[int],
    quantity: str | None,
    log: ReadingLog,
) -> dict[int, str]:
    """Return each column's name by its place, and report the cells in any other column.

    A heading may be repeated in the `grouped` columns. A column needs none if it is the
    `quantity` that the user chose by its letter or position.
    """
    used = {place for line in lines for place in line.cells}
    if header is None:
        headings = {place: unheaded(place) for place in used}
    else:
        headings = {**_corner(header, lines), **header.cells}
        if quantity and key(quantity) not in map(key, headings.values()):
            chosen = (p for p in used if key(quantity) in (str(p + 1), column_letters(p).lower()))
            headings = {**{place: unheaded(place) for place in chosen}, **headings}
    if len(headings) > limits.TABLE_COLUMNS:
        raise log.too_large(limits.TABLE_COLUMNS, "columns", header.number if header else None)
    _report_strays(sorted(used - headings.keys()), lines, log)
    names: dict[int, str] = {}
    taken = {key(one_line(heading)) for heading in headings.values()}
    seen: set[str] = set()
    for place in sorted(headings):
        name = first = one_line(headings[place])
        if key(first) in seen:
            free = (f"{first} {n}" for n in range(2, 2 * limits.TABLE_COLUMNS + 2))
            name = next(other for other in free if key(other) not in taken)
            message = (
                f"Two columns are headed {quoted(first)}, so column {column_letters(place)} is "
                f"read as {quoted(name)}. Give each its own heading."
            )
            if place not in grouped:
                log.warn("duplicate-column", header.number if header else None, message)
        names[place] = name
        seen.add(key(name))
        taken.add(key(name))
    return names


def one_line(heading: str) -> str:
    # A brace would end the `${…}` that inserts the column.
    return " ".join(heading[:_LONGEST].replace("{", "(").replace("}", ")").split())


def _corner(header: GridRow, lines: list[GridRow]) -> dict[int, str]:
    """Name the column under an empty top left cell, where people often keep the names."""
    place = min(header.cells) - 1
    names = [line.cells[place] for line in lines if place in line.cells]
    full = 5 * len(names) >= 4 * len(lines) and not all(map(is_number, names))
    return {place: unheaded(place)} if full else {}


def _report_strays(places: list[int], lines: list[GridRow], log: ReadingLog) -> None:
    if not places:
        return
    stray = set(places)
    line = next(line for line in lines if not stray.isdisjoint(line.cells))
    example = line.cells[min(stray.intersection(line.cells))]
    cells = [one.cells[places[0]] for one in lines if places[0] in one.cells]
    counts = 2 * len(cells) > len(lines) and all(c.isdecimal() and len(c) < 3 for c in cells)
    advice = "If a comma has split a cell in two, put that cell in quotes."
    if counts:
        advice = f"If they count copies, use {log.option('quantity', column_letters(places[0]))}."
    message = (
        f"Cells under no heading are left out, such as {quoted(example)} "
        f"(column {listing([column_letters(place) for place in places])}). Add a heading or clear "
        f"them. {advice}"
    )
    log.warn("stray-cells", line.number, message)
