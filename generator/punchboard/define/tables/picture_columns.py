"""Turns the pictures on a sheet into cells that name them, as a column of file names would."""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from punchboard import limits
from punchboard.define.files.pasted_pictures import keep_picture
from punchboard.define.tables.anchors import SheetPicture
from punchboard.define.tables.grid import Grid, GridRow, ReadingLog, column_letters
from punchboard.define.tables.pictures import SUFFIXES
from punchboard.define.tables.vocabulary import hints, meanings
from punchboard.names import free_name, key
from punchboard.sentences import listing

_MOST_ROWS_COVERED = 3


def with_pictures(
    grid: Grid, lines: list[GridRow], names: dict[int, str], top: int, log: ReadingLog
) -> tuple[list[GridRow], dict[int, str]]:
    """Return the lines and the columns' names with the pictures that lie below row `top` added.

    A picture goes into the column that it lies in, if that is for pictures. Otherwise it goes into
    another that is, or else into a new one, since people paste art wherever there is room.
    """
    names, open_places = dict(names), _open_places(lines, names)
    for_art = [place for place in open_places if "art" in hints(names[place])]
    cells = {line.number: dict(line.cells) for line in lines}
    usual = 2 * len({picture.row for picture in grid.pictures} & cells.keys()) >= len(cells)
    merged_down = {(m.rows.start, m.columns.start): m.rows for m in grid.merges if len(m.rows) > 1}
    left, used = list[SheetPicture](), Counter[int]()
    for picture in sorted(
        grid.pictures, key=lambda one: (one.column not in open_places, one.column)
    ):
        own = picture.column in (names if picture.in_cell else open_places)
        rows = merged_down.get((picture.row, picture.column), range(picture.row, picture.row + 1))
        row = cells.get(picture.row, {})
        meant = own and (picture.in_cell or bool(hints(names[picture.column])))
        fits = usual or picture.rows_covered <= max(_MOST_ROWS_COVERED, len(rows))
        # A picture over the name of a file is only a reminder of what that file shows.
        beside = (picture.column,) if own else (picture.column, *for_art)
        reminder = any(_names_file(row.get(place, "")) for place in beside)
        if picture.row <= top or reminder or not (meant or (row and fits)):
            left.append(picture)
        elif name := _kept(picture, log):
            choices = [picture.column] if own else for_art
            place = next((p for p in choices if p not in row), None)
            place = _added_place(row, names, log) if place is None else place
            cells.setdefault(picture.row, row)
            grid.spend(min(len(rows), len(cells)), 0, picture.row)
            for number in rows[: limits.TABLE_ROWS]:
                cells.get(number, {})[place] = name
            used[place] += 1
    _report(used, names, left, log)
    return [GridRow(number, cells[number]) for number in sorted(cells)], names


def _open_places(lines: list[GridRow], names: Mapping[int, str]) -> list[int]:
    """Return the columns that hold no words, and whose headings do not ask for any."""
    worded = {p for line in lines for p, cell in line.cells.items() if _is_word(cell)}
    return [
        place
        for place, name in names.items()
        if place not in worded and (hints(name) & {"art", "icon", "back"} or not meanings(name))
    ]


def _is_word(cell: str) -> bool:
    return not cell.lower().endswith(SUFFIXES)


def _names_file(cell: str) -> bool:
    return not _is_word(cell) and not cell.startswith("pasted-") and "://" not in cell


def _added_place(row: Mapping[int, str], names: dict[int, str], log: ReadingLog) -> int:
    """Return the first added column in which this row has no picture, and name it if it is new."""
    place = next(place for place in count(Grid.ADDED) if place not in row)
    if place not in names:
        if len(names) >= limits.TABLE_COLUMNS:
            raise log.too_large(limits.TABLE_COLUMNS, "columns")
        taken = set(map(key, names.values()))
        names[place] = free_name("Picture", lambda name: key(name) in taken, joint=" ")
    return place


def _kept(picture: SheetPicture, log: ReadingLog) -> str | None:
    name = next(filter(None, map(keep_picture, picture.read())), None)
    if name is None:
        message = (
            f"The picture at {_cell_name(picture)} is only a link, or of a kind that cannot be "
            "printed, so it is left out. Insert it again from a PNG or JPEG file."
        )
        log.warn("skipped-file", picture.row, message)
    elif picture.altered:
        message = (
            f"The picture at {_cell_name(picture)} is cropped, turned or flipped in the sheet, but "
            "prints as it was inserted. Edit it in a picture program, and insert it again."
        )
        log.warn("altered-picture", picture.row, message)
    return name


def _cell_name(picture: SheetPicture) -> str:
    return f"{column_letters(picture.column)}{picture.row}"


def _report(
    used: Counter[int], names: Mapping[int, str], left: list[SheetPicture], log: ReadingLog
) -> None:
    if used:
        columns = [f'{number} as column "{names[place]}"' for place, number in used.items()]
        log.remarks.append(f"Pictures in the sheet are read: {listing(columns)}.")
    if left:
        log.remarks.append(
            f"Pictures left out: {listing([*map(_cell_name, left)])}. To print one, "
            "put it on its card's row, in an empty cell under the heading Art."
        )
