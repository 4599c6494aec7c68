"""Excel's workbooks, with each cell as Excel shows it."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property, lru_cache, partial
from itertools import islice

from msgspec import structs

from punchboard import limits
from punchboard.define.tables.anchors import SheetAxis, SheetPicture
from punchboard.define.tables.date_formats import EPOCH
from punchboard.define.tables.grid import Grid, Merge, ReadingLog
from punchboard.define.tables.number_formats import NumberFormats
from punchboard.define.tables.packages import XmlTag, ZippedWorkbook, link_id, starts, tags
from punchboard.define.tables.text_runs import PLAIN, RunStyle
from punchboard.define.tables.xlsx_pictures import cell_pictures, floating_pictures

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_RANGE = re.compile(r"([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)")
_FILLED_ROW = re.compile(rb"</(?:v|is)>(?:[^<]++|<(?!/row>))*+")
_PICTURE_FORMULA = re.compile(r"(_xlfn\.)?(IMAGE|DISPIMG)\(", re.IGNORECASE)
_TEXT_KINDS = ("s", "str", "inlineStr")
_SHIFTS = {"superscript": 1, "subscript": -1}
_STYLE_SECTIONS = ("numFmts", "fonts", "cellXfs", "cellStyleXfs", "dxfs")
_ROW_POINTS, _COLUMN_POINTS, _LETTER_POINTS = 15, 48, 5.25
_LAST_COLUMN = 16_384


class _RichText(str):
    """A text of which some runs have a font of their own. The others have None, for the cell's."""

    runs: list[tuple[str, RunStyle | None]]


class Xlsx:
    def __init__(self, package: ZippedWorkbook, log: ReadingLog) -> None:
        self._package, self._log = package, log
        main = next((link.path for link in package.links("") if link.kind == "officeDocument"), "")
        links = list(package.links(main))
        self._by_kind = {link.kind: link.path for link in links}
        worksheets = {link.id: link.path for link in links if link.kind == "worksheet"}
        xml = package.part(main)
        self.sheets: dict[str, bool] = {}
        self._paths: dict[str, str] = {}
        for sheet in starts(xml, "sheet"):
            if link_id(sheet) in worksheets:
                self.sheets[sheet["name"]] = sheet.get("state", "visible") == "visible"
                self._paths[sheet["name"]] = worksheets[link_id(sheet)]
        if not self.sheets:
            raise ValueError("A workbook has sheets.")
        from_1904 = any(_on(found, "date1904") for found in starts(xml, "workbookPr"))
        self._days_from_epoch = 1462 * from_1904
        # A program that writes formulas without working them out saves 0, and sets this.
        self._uncalculated = any(_on(found, "fullCalcOnLoad") for found in starts(xml, "calcPr"))
        used, codes, self._fonts = _cell_styles(self._optional("styles"))
        self._formats = NumberFormats(used, codes, log, from_1904=from_1904)

    def _optional(self, kind: str) -> bytes:
        path = self._by_kind.get(kind, "")
        return self._package.part(path) if self._package.has(path) else b""

    @cached_property
    def _strings(self) -> list[str]:
        xml = self._optional("sharedStrings")
        if xml.count(b"si>") > 4 * limits.TABLE_CELLS:
            raise self._log.too_large(limits.TABLE_CELLS, "cells")
        stream = tags(xml)
        return [_parts(stream, "si").get("t", "") for tag in stream if tag.name == "si"]

    @cached_property
    def _cell_pictures(self) -> dict[str, str]:
        return cell_pictures(self._package, self._by_kind)

    def read(self, sheet: str) -> Grid:
        xml, grid = self._package.part(self._paths[sheet]), Grid(self._log, sheet)
        filled = islice(_FILLED_ROW.finditer(xml), 2 * limits.TABLE_ROWS)
        grid.expect(0, xml.count(b"</v>") + xml.count(b"</is>"))
        grid.expect(sum(1 for _ in filled), 0)
        rows, columns = SheetAxis(_ROW_POINTS), SheetAxis(_COLUMN_POINTS)
        stream, number, place, cells = tags(xml), 0, -1, dict[int, str]()
        for tag in stream:
            if (given := tag.attributes) is None:
                if tag.name == "row":
                    grid.add(number, cells)
            elif tag.name == "c":
                letters = given.get("r", "").rstrip("0123456789")
                place = _place(letters) if letters else place + 1
                if parts := _parts(stream, "c"):
                    cells[place] = self._cell(given, parts, grid, number, place)
            elif tag.name == "row":
                number, place, cells = int(given.get("r", number + 1)), -1, {}
                if _on(given, "hidden"):
                    grid.hidden.add(number)
                    rows.set(range(number - 1, number), 0)
                elif "ht" in given:
                    rows.set(range(number - 1, number), float(given["ht"]))
            else:
                _note_layout(tag.name, given, grid, rows, columns)
        for picture in floating_pictures(self._package, self._paths[sheet], rows, columns):
            grid.add_picture(picture)
        return grid

    def _cell(
        self, cell: dict[str, str], parts: dict[str, str], grid: Grid, row: int, place: int
    ) -> str:
        """Return the cell's text, and tell the grid what else it holds."""
        if "vm" in cell and (path := self._cell_pictures.get(cell["vm"])):
            read = partial(self._package.pictures, [path])
            grid.add_picture(SheetPicture(row, place, read, in_cell=True))
            return ""
        if "f" in parts:
            if _PICTURE_FORMULA.match(parts["f"]):
                self._log.picture_formula(row)
                return ""
            grid.note_formula(row, place, parts["f"])
        style = int(cell.get("s", 0))
        shown, font = self._shown(cell, parts, style, row), self._fonts.get(style, PLAIN)
        if isinstance(shown, _RichText):
            shown = grid.styled(row, place, [(text, own or font) for text, own in shown.runs])
        elif font.struck:
            shown = grid.styled(row, place, [(shown, font)])
        return self._formats.text(shown, style) if cell.get("t") in _TEXT_KINDS else shown

    def _shown(self, cell: dict[str, str], parts: dict[str, str], style: int, row: int) -> str:
        kind, value = cell.get("t", "n"), parts.get("v")
        unsaved = value is None or (kind != "str" and not value)
        if "f" in parts and "t" not in parts and (unsaved or (self._uncalculated and value == "0")):
            return self._log.unsaved_formula(f"={parts['f']}", row)
        if kind == "inlineStr" or not value:
            return parts.get("t", "")
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        if kind == "d" and "-" in value:
            days = (datetime.fromisoformat(value).replace(tzinfo=None) - EPOCH) / timedelta(days=1)
            return self._formats.number(days - self._days_from_epoch, style)
        return self._formats.number(float(value), style) if kind == "n" else value


def _cell_styles(xml: bytes) -> tuple[list[int], dict[int, str], dict[int, RunStyle]]:
    """Return each style's number format, the workbook's own formats, and each style's font."""
    used, codes, fonts, by_style = list[int](), dict[int, str](), list[RunStyle](), {}
    section = ""
    for tag in tags(xml):
        if (given := tag.attributes) is None:
            continue
        if tag.name in _STYLE_SECTIONS:
            section = tag.name
        elif (section, tag.name) == ("numFmts", "numFmt"):
            codes[int(given["numFmtId"])] = given["formatCode"]
        elif (section, tag.name) == ("fonts", "font"):
            fonts.append(PLAIN)
        elif section == "fonts" and fonts:
            fonts[-1] = _with_property(fonts[-1], tag.name, given)
        elif (section, tag.name) == ("cellXfs", "xf"):
            if (font := int(given.get("fontId", 0))) < len(fonts):
                by_style[len(used)] = fonts[font]
            used.append(int(given.get("numFmtId", 0)))
    return used, codes, by_style


def _with_property(style: RunStyle, name: str, given: dict[str, str]) -> RunStyle:
    if name == "strike":
        return structs.replace(style, struck=given.get("val", "1") in ("1", "true"))
    if name == "vertAlign":
        return structs.replace(style, shift=_SHIFTS.get(given.get("val", ""), 0))
    return style


def _note_layout(
    name: str, given: dict[str, str], grid: Grid, rows: SheetAxis, columns: SheetAxis
) -> None:
    """Note what an element outside the rows says of merged cells, hidden columns and sizes."""
    if name == "mergeCell" and (span := _RANGE.fullmatch(given["ref"])):
        merged = range(int(span[2]), int(span[4]) + 1)
        grid.merge(Merge(merged, range(_place(span[1]), _place(span[3]) + 1)))
    elif name == "col" and "min" in given and "max" in given:
        places = range(int(given["min"]) - 1, min(int(given["max"]), _LAST_COLUMN))
        if _on(given, "hidden"):
            grid.hidden_columns.append(places)
            columns.set(places, 0)
        elif "width" in given:
            columns.set(places, float(given["width"]) * _LETTER_POINTS)
    elif name == "sheetFormatPr":
        rows.usual = float(given.get("defaultRowHeight", 0)) or _ROW_POINTS
        columns.usual = float(given.get("defaultColWidth", 0)) * _LETTER_POINTS or _COLUMN_POINTS


def _parts(stream: Iterator[XmlTag], until: str) -> dict[str, str]:
    """Read the rest of an element, and return its value `v`, formula `f` and text `t`."""
    found: dict[str, str] = {}
    runs: list[tuple[str, RunStyle | None]] = []
    font: RunStyle | None = None
    # Japanese text carries its pronunciation, which is not shown.
    spoken = False
    for tag in stream:
        if tag.name == "rPh":
            spoken = tag.attributes is not None
        elif tag.attributes is not None:
            if tag.name in ("r", "rPr"):
                font = PLAIN if tag.name == "rPr" else None
            elif font:
                font = _with_property(font, tag.name, tag.attributes)
        elif tag.name == until:
            break
        elif tag.name == "t" and not spoken:
            runs.append((_unescaped(tag.text), font))
        elif tag.name in ("v", "f"):
            found[tag.name] = _unescaped(tag.text)
    if runs:
        found["t"] = "".join(text for text, _ in runs)
        if any(font for _, font in runs):
            found["t"] = rich = _RichText(found["t"])
            rich.runs = runs
    return found


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    # An emoji is escaped as the two halves that it has in UTF-16.
    halves = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)
    return halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")


@lru_cache(maxsize=1024)
def _place(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError("A column has up to three letters.")
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1


def _on(attributes: dict[str, str], name: str) -> bool:
    return attributes.get(name) in ("1", "true")
