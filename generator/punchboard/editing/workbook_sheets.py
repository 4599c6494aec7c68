"""The sheets of a workbook that could be decks, and those that a game does not read yet."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from pathlib import Path

from punchboard.define.files.folder import GameFolder, file_stamp
from punchboard.define.tables.sources import sheets_to_print
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.nodes import Scalar
from punchboard.editing.draft import WORKBOOKS
from punchboard.editing.game_tables import GameTable
from punchboard.names import key
from punchboard.problems import BuildError, Origin


def sheets_of_pieces(file: Path) -> tuple[str, ...]:
    """Return none for a file that is no workbook, or that cannot be read."""
    return _judged(file, file_stamp(file)) if file.suffix.lower() in WORKBOOKS else ()


@lru_cache(maxsize=8)
def _judged(file: Path, stamp: Hashable) -> tuple[str, ...]:
    data = Scalar(file.name, Origin(file.name))
    try:
        sheets, _ = sheets_to_print(data, GameFolder(file.parent), TableOptions())
    except BuildError:
        return ()
    return tuple(filter(None, sheets))


def unread_sheets(workbook: str, tables: Sequence[GameTable], folder: Path) -> list[str]:
    """Return the sheets of pieces in this workbook that none of these tables is."""
    file = GameFolder(folder).find_file(workbook)
    sheets = sheets_of_pieces(file) if file else ()
    read = [one.options.sheet for one in tables if one.file == workbook]
    if not sheets or any(one and one.isdigit() and one not in sheets for one in read):
        return []  # A sheet that is given by its number could be any of them.
    names = {key(one or sheets[0]) for one in read}
    return [one for one in sheets if key(one) not in names]
