"""Excel's workbooks from before 2007."""

import io

import xlrd

from punchboard import limits
from punchboard.define.tables.grid import Grid, Merge, ReadingLog
from punchboard.define.tables.number_formats import FIRST_CUSTOM, NumberFormats


class Xls:
    def __init__(self, content: bytes, log: ReadingLog) -> None:
        if len(content) > limits.TABLE_BYTES:
            raise log.too_large(limits.TABLE_BYTES, "bytes")
        try:
            self._book = book = xlrd.open_workbook(
                file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
            )
        except Exception as failure:  # xlrd raises a dozen kinds on damaged files.
            raise ValueError from failure
        self._log = log
        self.sheets: dict[str, bool] = {one.name: not one.visibility for one in book.sheets()}
        codes = {n: one.format_str for n, one in book.format_map.items() if n >= FIRST_CUSTOM}
        used = [style.format_key for style in book.xf_list]
        self._formats = NumberFormats(used, codes, log, from_1904=bool(book.datemode))

    def read(self, sheet: str) -> Grid:
        found, grid = self._book.sheet_by_name(sheet), Grid(self._log, sheet)
        for row in range(found.nrows):
            grid.add(
                row + 1, {n: self._shown(c) for n, c in enumerate(found.row(row)) if c.value != ""}
            )
        for top, bottom, left, right in found.merged_cells:
            grid.merge(Merge(range(top + 1, bottom + 1), range(left, right)))
        grid.hidden.update(row + 1 for row, info in found.rowinfo_map.items() if info.hidden)
        return grid

    def _shown(self, cell: xlrd.sheet.Cell) -> str:
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_TEXT:
            return self._formats.text(cell.value, cell.xf_index)
        return self._formats.number(cell.value, cell.xf_index)
