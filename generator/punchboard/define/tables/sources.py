"""Reads whatever stands after `data:` into a Table."""

import re
from itertools import groupby

from msgspec import structs

from punchboard import limits
from punchboard.define.files.folder import GameFolder
from punchboard.define.files.text import read_bytes
from punchboard.define.tables.decoding import decoded
from punchboard.define.tables.grid import Grid, ReadingLog
from punchboard.define.tables.joining import check_size, joined
from punchboard.define.tables.pictures import read_pictures
from punchboard.define.tables.records import read_records, read_rows, record_lists
from punchboard.define.tables.separated import read_separated, unsplit_text, without_markdown
from punchboard.define.tables.table import Table, TableOptions
from punchboard.define.tables.tabulate import tabulate
from punchboard.define.yaml.nodes import Items, Node, Scalar, read_yaml
from punchboard.names import nearest
from punchboard.problems import BuildError, Problems, located, quoted, refusal
from punchboard.sentences import listing

# A workbook is known by how it starts, since people rename them.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ZIPPED = (".xlsx", ".xlsm", ".ods")
_SPREADSHEETS = (".csv", ".tsv", ".xls", *_ZIPPED)
_RECORDS = (".json", ".yaml", ".yml")
_LINK = re.compile(r"\s*https?://")


def read_data(
    data: Scalar | Items, folder: GameFolder, options: TableOptions, problems: Problems
) -> Table:
    """Read a file, a link, a folder, rows, or a list of those.

    Warnings go to `problems`, and errors raise `BuildError`.
    """
    if isinstance(data, Items):
        return _read_list(data, folder, options, problems)
    log = _log_for(data, problems)
    if not _LINK.match(data.text) and not folder.find_file(data.text):
        if pictures := folder.find_folder(data.text):
            return read_pictures(pictures, data.text, folder, log)
        raise _missing(data, folder)
    if _LINK.match(data.text) and options.sheet is None:
        from punchboard.define.tables.google import sheet_in

        options = structs.replace(options, sheet=sheet_in(data.text.strip()))
    source = _fetched(data, folder, options, log, whole=options.sheet is not None)
    if isinstance(source, bytes):
        return tabulate(read_grid(source, options, log), options, log)
    return read_records(source, options, log)


def sheets_to_print(
    data: Scalar, folder: GameFolder, options: TableOptions
) -> tuple[list[str | None], tuple[str, ...]]:
    """Return the sheets that hold pieces, and a remark on the others.

    A source that has no sheets has the one sheet None. Warnings come when each sheet is read.
    """
    log = _log_for(data, Problems())
    if options.sheet is not None:
        raise log.refusal("bad-value", None, "Give either --sheet or --all-sheets, and not both.")
    if not _LINK.match(data.text) and not folder.find_file(data.text):
        return [None], ()
    source = _fetched(data, folder, options, log, whole=True)
    if not isinstance(source, bytes):
        if len(lists := record_lists(source)) > limits.SHEETS:
            raise log.too_large(limits.SHEETS, "lists")
        return [name or None for name in lists] or [None], ()
    if not source.startswith(_WORKBOOKS):
        return [None], ()
    from punchboard.define.tables.workbooks import judge_sheets

    verdicts = judge_sheets(source, log)
    left = {
        name: why
        for name, why in verdicts.items()
        if why and not (options.no_header and why not in ("hidden", "empty"))
    }
    listed = listing([f"{quoted(name)} ({why})" for name, why in left.items()], 20)
    if len(left) == len(verdicts):
        message = f"No sheet seems to hold pieces: {listed}. To print one, use --sheet NAME."
        raise log.refusal("unreadable", None, message)
    remark = f"Sheets left out: {listed}. To print one, use --sheet NAME."
    return [name for name in verdicts if name not in left], (remark,) if left else ()


def sheet_of_cards(data: Scalar, folder: GameFolder) -> tuple[str, str] | None:
    """Return a workbook's sheet of cards and a remark on it, if that is not its first sheet."""
    if not data.text.lower().endswith((".xls", *_ZIPPED)) or not folder.find_file(data.text):
        return None
    log = _log_for(data, Problems())
    source = _fetched(data, folder, TableOptions(), log, whole=True)
    if not isinstance(source, bytes) or not source.startswith(_WORKBOOKS):
        return None
    from punchboard.define.tables.workbooks import better_sheet

    return better_sheet(source, log)


def _log_for(data: Scalar, problems: Problems) -> ReadingLog:
    name = "Google Sheet" if _LINK.match(data.text) else data.text
    return ReadingLog(name, problems, bare=data.at.line is None)


def _fetched(
    data: Scalar, folder: GameFolder, options: TableOptions, log: ReadingLog, *, whole: bool
) -> bytes | Node:
    """Return the tree of a JSON or YAML file, or the bytes of any other file or link."""
    if _LINK.match(data.text):
        from punchboard.define.tables.google import download

        with located(data.at):
            return download(data.text.strip(), log, whole=whole)
    if (file := folder.find_file(data.text)) is None:
        raise _missing(data, folder)
    suffix = file.suffix.lower()
    if suffix in _RECORDS[1:]:
        return read_yaml(file, data.text)
    # Pictures make a workbook large.
    content = read_bytes(
        file, data.at, limits.WORKBOOK_BYTES if suffix in _ZIPPED else limits.TABLE_BYTES
    )
    if suffix == ".json":
        from punchboard.define.tables.json_tree import parse_json

        return parse_json(decoded(content, options.encoding, log, records=True), log)
    return content


def _read_list(data: Items, folder: GameFolder, options: TableOptions, problems: Problems) -> Table:
    """Read a list that names tables, holds rows, or does both."""
    log = ReadingLog(data.at.file, problems, bare=False)
    if not (named := named_tables(data, folder)):
        for item in _like_tables(data)[:1]:
            log.remarks.append(f"There is no file {quoted(item.text)}, so it is a row's name.")
        return read_rows(data, options, log)
    tables: list[tuple[str, Table]] = []
    faults, is_named, rows, width = Problems(), set(map(id, named)), 0, 0
    for are_tables, items in groupby(data.items, lambda item: id(item) in is_named):
        for part in items if are_tables else [Items(tuple(items), data.at)]:
            with faults.collecting():
                assert isinstance(part, Scalar | Items)
                name = _log_for(part, problems).file if isinstance(part, Scalar) else log.file
                tables.append((name, table := read_data(part, folder, options, problems)))
                rows, width = rows + len(table.rows), max(width, len(table.columns))
            check_size(rows, width, log, data.at.line)
    faults.stop_on_errors()
    return joined(tables, log, data.at.line)


def named_tables(data: Items, folder: GameFolder) -> list[Scalar]:
    """Return the items of a list that name tables."""
    named = _like_tables(data)
    # A card may be called "virus.txt", so words are rows until something shows them to be files.
    return named if any(_is_table(item.text, folder) for item in named) else []


def _like_tables(data: Items) -> list[Scalar]:
    return [item for item in data.items if isinstance(item, Scalar) and _may_be_table(item.text)]


def _may_be_table(text: str) -> bool:
    endings = (*_SPREADSHEETS, *_RECORDS, ".txt", ".md", "/", "\\")
    google = _LINK.match(text) and "//docs.google.com/" in text
    return bool(google) or (text.strip().lower().endswith(endings) and any(map(str.isalnum, text)))


def _is_table(text: str, folder: GameFolder) -> bool:
    if text.strip().lower().endswith(_SPREADSHEETS) or "//docs.google.com/" in text:
        return True
    return bool(folder.find_file(text) or folder.find_folder(text))


def read_grid(content: bytes, options: TableOptions, log: ReadingLog) -> Grid:
    grid = _as_saved(content, options, log)
    if text := unsplit_text(grid):
        log.remarks.append("Each row was in one cell, and was split into columns.")
        sheet, grid = grid.sheet, read_separated(text, log)
        grid.sheet, grid.split_from_one_column = sheet, True
    return grid


def _as_saved(content: bytes, options: TableOptions, log: ReadingLog) -> Grid:
    if content.startswith(_WORKBOOKS):
        from punchboard.define.tables.workbooks import read_workbook

        return read_workbook(content, options.sheet, log)
    if options.sheet is not None:
        option = log.option("sheet", options.sheet)
        message = f"This is a text file, which has no sheets. Remove {option}, or name a workbook."
        raise log.refusal("bad-value", None, message)
    return read_separated(without_markdown(decoded(content, options.encoding, log)), log)


def _missing(data: Scalar, folder: GameFolder) -> BuildError:
    try:
        close = nearest(data.text, [file.name for file in folder.path.iterdir()])
    except OSError:
        close = []
    advice = f"Did you mean {quoted(close[0])}?" if close else "Put it beside the game file."
    return refusal("unreadable", data.at, f"There is no file {quoted(data.text)}. {advice}")
