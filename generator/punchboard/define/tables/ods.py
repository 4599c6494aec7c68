"""LibreOffice's workbooks, which keep each cell's text just as it was shown."""

import html
import re
from collections.abc import Iterator

from punchboard import limits
from punchboard.define.tables.grid import Grid, Merge, ReadingLog
from punchboard.define.tables.packages import XmlTag, ZippedWorkbook, starts, tags
from punchboard.expressions.cells import formatted_number

_SHEET = re.compile(rb"<table:table(\s[^<>]*?)/?>")
_NAME = re.compile(r"""table:(name|style-name)=(?:"([^"]*)"|'([^']*)')""")
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_NUMBERS = ("float", "percentage", "currency")
_VALUES = ("value", "string-value", "date-value", "time-value", "boolean-value")


class Ods:
    def __init__(self, package: ZippedWorkbook, log: ReadingLog) -> None:
        self._xml, self._log = package.part("content.xml"), log
        # All sheets share one file, so each is cut out of it unread.
        found = list(_SHEET.finditer(self._xml))
        hidden = _hidden_styles(self._xml[: found[0].start()])
        self.sheets: dict[str, bool] = {}
        self._starts: dict[str, re.Match[bytes]] = {}
        for sheet in found:
            named = {kind: a or b for kind, a, b in _NAME.findall(sheet[1].decode())}
            name = html.unescape(named.get("name", "Sheet"))
            self.sheets[name] = named.get("style-name") not in hidden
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
        stream, number = tags(xml), 1
        for tag in stream:
            if tag.name == "table-row" and tag.attributes is not None:
                rows = range(number, number + _count(tag.attributes, "number-rows-repeated"))
                if cells := self._row(stream, number, grid):
                    grid.expect(len(rows), 0)
                    for row in rows:
                        grid.add(row, cells)
                    if tag.attributes.get("table:visibility", "visible") != "visible":
                        grid.hidden.update(rows)
                number = rows.stop
        return grid

    def _row(self, stream: Iterator[XmlTag], number: int, grid: Grid) -> dict[int, str]:
        cells, place = dict[int, str](), 0
        for tag in stream:
            if (cell := tag.attributes) is None:
                break
            places = range(place, place + _count(cell, "number-columns-repeated"))
            text = _paragraphs(stream) or self._unshown(cell, number)
            # A covered cell may keep what it held before it was merged, which nobody sees.
            if text and tag.name == "table-cell":
                grid.expect(0, len(cells) + len(places))
                if cell.get("office:value-type") in _NUMBERS and "office:value" in cell:
                    text = formatted_number(text, float(cell["office:value"]))
                cells.update(dict.fromkeys(places, text))
                down, across = (
                    _count(cell, f"number-{way}-spanned") for way in ("rows", "columns")
                )
                if down * across > 1:
                    grid.merge(Merge(range(number, number + down), range(place, place + across)))
            place = places.stop
        return cells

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


def _hidden_styles(head: bytes) -> set[str]:
    styles = re.findall(rb'<style:style [^<>]*>\s*<[^<>]*table:display="false"', head)
    opened = (style[: style.index(b">")] + b"/>" for style in styles)
    return {found.get("style:name", "") for xml in opened for found in starts(xml, "style")}


def _paragraphs(stream: Iterator[XmlTag]) -> str:
    """Read the rest of a cell, and return its paragraphs without comments and drawings."""
    parts: list[str] = []
    path: list[str] = []
    size = 0
    for tag in stream:
        if path and path[0] == "p":
            parts.append(tag.text)
            if tag.attributes is not None and tag.name in _SPACES:
                count = max(int(tag.attributes.get("text:c", 1)), 0)
                size += count
                parts.append(_SPACES[tag.name] * (count if size < limits.TEXT_CHARACTERS else 1))
        if tag.attributes is not None:
            path.append(tag.name)
        elif not path:
            break
        elif path.pop() == "p" and not path:
            parts.append("\n")
    return "".join(parts).strip()


def _count(attributes: dict[str, str], name: str) -> int:
    return min(max(int(attributes.get(f"table:{name}", 1)), 1), 10**7)
