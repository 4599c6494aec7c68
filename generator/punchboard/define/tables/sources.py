"""Whatever stands after `data:`, to a Table."""

import re
from pathlib import Path

from punchboard import limits
from punchboard.define.files.folder import GameFolder
from punchboard.define.files.text import read_bytes
from punchboard.define.tables.decoding import decoded
from punchboard.define.tables.grid import Grid, ReadingLog
from punchboard.define.tables.in_place import read_rows
from punchboard.define.tables.pasted import unsplit_text, without_markdown
from punchboard.define.tables.pictures import read_pictures
from punchboard.define.tables.separated import read_separated
from punchboard.define.tables.table import Table, TableOptions
from punchboard.define.tables.tabulate import tabulate
from punchboard.define.yaml.nodes import Items, Scalar
from punchboard.names import nearest
from punchboard.problems import BuildError, Problems, located, quoted, refusal

# A file is known by how it starts, since people rename them.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_data(
    data: Scalar | Items, folder: GameFolder, options: TableOptions, problems: Problems
) -> Table:
    """Warnings go to `problems`, and errors raise `BuildError`."""
    if isinstance(data, Items):
        return read_rows(data, options, ReadingLog(data.at.file, problems, bare=False))
    linked = re.match(r"\s*https?://", data.text)
    notes = ReadingLog("Google Sheet" if linked else data.text, problems, bare=data.at.line is None)
    if linked:
        from punchboard.define.tables.google import download

        with located(data.at):
            content = download(data.text.strip(), options.sheet, notes)
    elif file := folder.find_file(data.text):
        content = _content(file, data)
    elif pictures := folder.find_folder(data.text):
        return read_pictures(pictures, data.text, notes)
    else:
        raise _missing(data, folder)
    return tabulate(read_grid(content, options, notes), options, notes)


def read_grid(content: bytes, options: TableOptions, notes: ReadingLog) -> Grid:
    grid = _as_saved(content, options, notes)
    if text := unsplit_text(grid):
        notes.remarks.append("Each row was in one cell, and was split into columns.")
        return read_separated(text, notes)
    return grid


def _as_saved(content: bytes, options: TableOptions, notes: ReadingLog) -> Grid:
    if content.startswith(_WORKBOOKS):
        from punchboard.define.tables.workbooks import read_workbook

        return read_workbook(content, options.sheet, notes)
    if options.sheet is not None:
        option = notes.option("sheet", options.sheet)
        message = f"This is a text file, which has no sheets. Remove {option}, or name a workbook."
        raise notes.refusal("bad-value", None, message)
    return read_separated(without_markdown(decoded(content, options.encoding, notes)), notes)


def _content(file: Path, data: Scalar) -> bytes:
    zipped = file.suffix.lower() in (".xlsx", ".xlsm", ".ods")
    # Pictures pasted into a workbook make it large, and are never unpacked.
    return read_bytes(file, data.at, limits.WORKBOOK_BYTES if zipped else limits.TABLE_BYTES)


def _missing(data: Scalar, folder: GameFolder) -> BuildError:
    try:
        close = nearest(data.text, [file.name for file in folder.path.iterdir()])
    except OSError:
        close = []
    advice = f"Did you mean {quoted(close[0])}?" if close else "Put it beside the game file."
    return refusal("unreadable", data.at, f"There is no file {quoted(data.text)}. {advice}")
