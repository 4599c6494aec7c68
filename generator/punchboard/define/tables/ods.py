"""LibreOffice's workbooks, which keep each cell's text just as it was shown."""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from punchboard import limits
from punchboard.define.tables.anchors import SheetAxis, SheetPicture
from punchboard.define.tables.grid import Grid, Merge, ReadingLog, number_cell
from punchboard.define.tables.ods_styles import OdsStyles, points
from punchboard.define.tables.packages import XmlTag, ZippedWorkbook, tags
from punchboard.define.tables.text_runs import PLAIN, RunStyle

_SHEET = re.compile(rb"<table:table(\s[^<>]*?)/?>")
_NAME = re.compile(r"""table:(name|style-name)=(?:"([^"]*)"|'([^']*)')""")
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_NUMBERS = ("float", "percentage", "currency")
_VALUES = ("value", "string-value", "date-value", "time-value", "boolean-value")
_ROW_POINTS, _COLUMN_POINTS = 12.8, 64


class Ods:
    def __init__(self, package: ZippedWorkbook, log: ReadingLog) -> None:
        self._package, self._xml, self._log = package, package.part("content.xml"), log
        # All sheets share one file, so each is cut out of it unread.
        found = list(_SHEET.finditer(self._xml))
        named_styles = package.part("styles.xml") if package.has("styles.xml") else b""
        self._styles = OdsStyles(named_styles, _automatic_styles(self._xml[: found[0].start()]))
        self.sheets: dict[str, bool] = {}
        self._starts: dict[str, re.Match[bytes]] = {}
        for sheet in found:
            named = {kind: a or b for kind, a, b in _NAME.findall(sheet[1].decode())}
            name = html.unescape(named.get("name", "Sheet"))
            style = self._styles.properties(named.get("style-name", ""))
            self.sheets[name] = style.get("table:display") != "false"
            self._starts[name] = sheet

    def read(self, sheet: str) -> Grid:
        start, grid = self._starts[sheet], Grid(self._log, sheet)
        if start[0].endswith(b"/>"):
            return grid
        end = b"</table:table>"
        xml = self._xml[start.start() : self._xml.index(end, start.end()) + len(end)]
        grid.expect(0, xml.count(b"office:value-type"))
        # Empty rows are written once, with a count, so nearly every row here is a filled one.
        grid.expect(xml.count(b"</table:table-row>") * 10 // 11, 0)
        reader = _OdsSheetReader(tags(xml), grid, self._styles, self._log)
        reader.read()
        for frame in reader.frames:
            if frame.paths:
                grid.add_picture(self._picture(frame, reader.rows, reader.columns))
        return grid

    def _picture(self, frame: "_OdsFrame", rows: SheetAxis, columns: SheetAxis) -> SheetPicture:
        given = frame.attributes
        x, y, width, height = (points(given.get(f"svg:{n}")) for n in ("x", "y", "width", "height"))
        row, covered = rows.place(frame.row, y, height)
        column, _ = columns.place(frame.column, x, width)
        cropped = self._styles.is_altered(given.get("draw:style-name", ""))
        read = partial(self._package.pictures, frame.paths)
        altered = cropped or "draw:transform" in given
        return SheetPicture(row + 1, column, read, covered, altered=altered)


class _OdsFrame(Struct):
    """A drawing's frame. Its row and column count from 0, and are None if it is on the page."""

    attributes: dict[str, str]
    row: int | None
    column: int | None
    paths: list[str] = []


class _OdsSheetReader:
    """Reads one sheet's cells into a grid, and notes its sizes and its drawings on the way."""

    def __init__(
        self, stream: Iterator[XmlTag], grid: Grid, styles: OdsStyles, log: ReadingLog
    ) -> None:
        self._stream, self._grid, self._styles, self._log = stream, grid, styles, log
        self.rows, self.columns = SheetAxis(_ROW_POINTS), SheetAxis(_COLUMN_POINTS)
        self.frames: list[_OdsFrame] = []
        # Where each run of columns ends, and the style of its cells that name none.
        self._column_ends, self._column_styles = [0], [""]

    def read(self) -> None:
        number = 1
        for tag in self._stream:
            if (given := tag.attributes) is None:
                continue
            if tag.name == "table-row":
                rows = range(number, number + _count(given, "number-rows-repeated"))
                self._add_rows(rows, given)
                number = rows.stop
            elif tag.name == "table-column":
                self._add_columns(given)
            else:
                self._note_drawing(tag.name, given, None, None)

    def _add_columns(self, given: dict[str, str]) -> None:
        first = self._column_ends[-1]
        places = range(first, first + _count(given, "number-columns-repeated"))
        self._column_ends.append(places.stop)
        self._column_styles.insert(-1, given.get("table:default-cell-style-name", ""))
        self.columns.set(places, self._size(given, "style:column-width", _COLUMN_POINTS))
        if _is_hidden(given):
            self._grid.hidden_columns.append(places)

    def _add_rows(self, rows: range, given: dict[str, str]) -> None:
        height = self._size(given, "style:row-height", _ROW_POINTS)
        self.rows.set(range(rows.start - 1, rows.stop - 1), height)
        if cells := self._cells(rows.start, given.get("table:default-cell-style-name")):
            self._grid.expect(len(rows), 0)
            for row in rows:
                self._grid.add(row, cells)
                if rows.start in self._grid.struck:
                    self._grid.struck[row] = self._grid.struck[rows.start]
            if _is_hidden(given):
                self._grid.hidden.update(rows)

    def _size(self, given: dict[str, str], name: str, usual: float) -> float:
        style = self._styles.properties(given.get("table:style-name", ""))
        return 0 if _is_hidden(given) else points(style.get(name)) or usual

    def _cells(self, number: int, row_style: str | None) -> dict[int, str]:
        cells, place, grid = dict[int, str](), 0, self._grid
        for tag in self._stream:
            if (cell := tag.attributes) is None:
                break
            places = range(place, place + _count(cell, "number-columns-repeated"))
            column_style = self._column_styles[bisect_right(self._column_ends, place) - 1]
            font = self._styles.font(cell.get("table:style-name", row_style or column_style), PLAIN)
            runs = self._runs(font, number, place)
            text = "".join(text for text, _ in runs).strip() or self._unshown(cell, number)
            numeric = cell.get("office:value-type") in _NUMBERS and "office:value" in cell
            # A covered cell may keep what it held before it was merged, which nobody sees.
            if (text or numeric) and tag.name == "table-cell":
                grid.expect(0, len(cells) + len(places))
                if numeric:
                    text = number_cell(text, float(cell["office:value"]))
                if any(style.struck or (style.shift and not numeric) for _, style in runs):
                    cells.update({at: grid.styled(number, at, runs) for at in places})
                else:
                    cells.update(dict.fromkeys(places, text))
                if formula := cell.get("table:formula"):
                    grid.note_formula(
                        number, place, re.sub(r"^\w*:?=|\[\.|(?<=:)\.|]", "", formula)
                    )
                down, across = (
                    _count(cell, f"number-{way}-spanned") for way in ("rows", "columns")
                )
                if down * across > 1:
                    grid.merge(Merge(range(number, number + down), range(place, place + across)))
            place = places.stop
        return cells

    def _runs(self, font: RunStyle, number: int, place: int) -> list[tuple[str, RunStyle]]:
        """Read the rest of a cell, and return its paragraphs without comments and drawings."""
        runs: list[tuple[str, RunStyle]] = []
        path: list[str] = []
        fonts, size = [font], 0
        for tag in self._stream:
            if in_paragraph := bool(path and path[0] == "p"):
                runs += [(tag.text, fonts[-1])] if tag.text else []
            if (given := tag.attributes) is not None:
                path.append(tag.name)
                fonts.append(self._styles.font(given.get("text:style-name", ""), fonts[-1]))
                self._note_drawing(tag.name, given, number - 1, place)
                if in_paragraph and tag.name in _SPACES:
                    count = max(int(given.get("text:c", 1)), 0)
                    size += count
                    spaces = _SPACES[tag.name] * (count if size < limits.TEXT_CHARACTERS else 1)
                    runs.append((spaces, fonts[-1]))
            elif not path:
                break
            else:
                fonts.pop()
                if path.pop() == "p" and not path:
                    runs.append(("\n", PLAIN))
        return runs

    def _note_drawing(
        self, name: str, given: dict[str, str], row: int | None, column: int | None
    ) -> None:
        if name == "frame":
            self._grid.spend(1, 0, (row or 0) + 1)
            self.frames.append(_OdsFrame(given, row, column))
        elif name == "image" and self.frames:
            path = given.get("xlink:href", "").removeprefix("./")
            # A chart carries a picture of itself, which is no card's art.
            if not path.startswith("ObjectReplacements/"):
                self.frames[-1].paths.append(path)

    def _unshown(self, cell: dict[str, str], row: int) -> str:
        """Return the value of a cell that a script wrote with no text to show for it."""
        if cell.get("calcext:value-type"):
            return ""
        for name in _VALUES:
            if f"office:{name}" in cell:
                return cell[f"office:{name}"].removesuffix(".0" if name == "value" else "")
        if formula := cell.get("table:formula"):
            return self._log.unsaved_formula(formula.removeprefix("of:"), row)
        return ""


def _automatic_styles(head: bytes) -> bytes:
    end = b"</office:automatic-styles>"
    first, last = head.find(b"<office:automatic-styles"), head.rfind(end)
    return head[first : last + len(end)] if 0 <= first < last else b""


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("table:visibility", "visible") != "visible"


def _count(attributes: dict[str, str], name: str) -> int:
    return min(max(int(attributes.get(f"table:{name}", 1)), 1), 10**7)
