"""Excel's workbooks from before 2007."""

import io
from itertools import pairwise

import xlrd
from xlrd.compdoc import CompDoc

from punchboard import limits
from punchboard.define.tables.grid import Grid, Merge, ReadingLog
from punchboard.define.tables.number_formats import NumberFormats
from punchboard.define.tables.text_runs import PLAIN, RunStyle, StyledText

_SHIFTS = {1: 1, 2: -1}
_DATES_AND_FRACTIONS = range(9, 37)
# The start of a PNG or a JPEG.
_PICTURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"\xff\xd8\xff\xe1")


class Xls:
    def __init__(self, content: bytes, log: ReadingLog) -> None:
        if len(content) > limits.TABLE_BYTES:
            raise log.too_large(limits.TABLE_BYTES, "bytes")
        try:
            _check_chains(content)
            self._book = book = xlrd.open_workbook(
                file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
            )
        except Exception as failure:  # xlrd raises a dozen kinds on damaged files.
            raise ValueError from failure
        self._log = log
        self.sheets: dict[str, bool] = {one.name: not one.visibility for one in book.sheets()}
        # The file spells out the standard formats that have a currency, as its maker saw them.
        spelt = (one for one in book.format_list if one.format_key not in _DATES_AND_FRACTIONS)
        codes = {one.format_key: one.format_str for one in spelt}
        used = [style.format_key for style in book.xf_list]
        self._formats = NumberFormats(used, codes, log, from_1904=bool(book.datemode))
        self._fonts = {
            font.font_index: RunStyle(bool(font.struck_out), _SHIFTS.get(font.escapement, 0))
            for font in book.font_list
        }
        if any(start in content for start in _PICTURES):
            log.remarks.append("Pictures in an XLS file are left out. For them, save it as XLSX.")

    def read(self, sheet: str) -> Grid:
        found, grid = self._book.sheet_by_name(sheet), Grid(self._log, sheet)
        for row in range(found.nrows):
            filled = (place for place, cell in enumerate(found.row(row)) if cell.value != "")
            grid.add(row + 1, {place: self._cell(found, row, place, grid) for place in filled})
        for top, bottom, left, right in found.merged_cells:
            grid.merge(Merge(range(top + 1, bottom + 1), range(left, right)))
        grid.hidden.update(row + 1 for row, info in found.rowinfo_map.items() if info.hidden)
        hidden = (place for place, info in found.colinfo_map.items() if info.hidden)
        grid.hidden_columns += [range(place, place + 1) for place in hidden]
        return grid

    def _cell(self, sheet: xlrd.sheet.Sheet, row: int, place: int, grid: Grid) -> str:
        cell = sheet.cell(row, place)
        font = self._fonts.get(self._book.xf_list[cell.xf_index].font_index, PLAIN)
        if changes := sheet.rich_text_runlist_map.get((row, place)):
            text = grid.styled(row + 1, place, self._runs(cell.value, font, changes))
            return self._formats.text(text, cell.xf_index)
        shown = self._shown(cell)
        return grid.styled(row + 1, place, [(shown, font)]) if font.struck else shown

    def _runs(self, text: str, first: RunStyle, changes: list[tuple[int, int]]) -> StyledText:
        """Cut a text where its font changes. Those places are counted in UTF-16."""
        units = text.encode("utf-16-le", "surrogatepass")
        edges = pairwise([0, *(2 * start for start, _ in changes), len(units)])
        fonts = [first, *(self._fonts.get(font, PLAIN) for _, font in changes)]
        texts = (units[start:stop].decode("utf-16-le", "ignore") for start, stop in edges)
        return list(zip(texts, fonts, strict=True))

    def _shown(self, cell: xlrd.sheet.Cell) -> str:
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_TEXT:
            return self._formats.text(cell.value, cell.xf_index)
        return self._formats.number(cell.value, cell.xf_index)


def _check_chains(content: bytes) -> None:
    """Refuse a damaged file whose small sectors lead in a circle, which xlrd follows for ever."""
    following = CompDoc(content, logfile=io.StringIO()).SSAT
    reached_from: dict[int, int] = {}
    for start in range(len(following)):
        sector = start
        while 0 <= sector < len(following) and sector not in reached_from:
            reached_from[sector] = start
            sector = following[sector]
        if reached_from.get(sector) == start:
            raise ValueError("A chain of sectors has an end.")
