"""Excel's workbooks, with each cell as Excel shows it."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from itertools import islice

from punchboard import limits
from punchboard.define.tables.date_formats import EPOCH
from punchboard.define.tables.grid import Grid, Merge, ReadingLog
from punchboard.define.tables.number_formats import NumberFormats
from punchboard.define.tables.packages import XmlTag, ZippedWorkbook, starts, tags

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_RANGE = re.compile(r"([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)")
_FILLED_ROW = re.compile(rb"</(?:v|is)>(?:[^<]++|<(?!/row>))*+")


class Xlsx:
    def __init__(self, package: ZippedWorkbook, log: ReadingLog) -> None:
        self._package, self._log = package, log
        main = next((path for _, kind, path in self._links("") if kind == "officeDocument"), "")
        links = list(self._links(main))
        self._by_kind = {kind: path for _, kind, path in links}
        worksheets = {link: path for link, kind, path in links if kind == "worksheet"}
        xml = package.part(main)
        self.sheets: dict[str, bool] = {}
        self._paths: dict[str, str] = {}
        for sheet in starts(xml, "sheet"):
            link = next((value for name, value in sheet.items() if name.endswith(":id")), "")
            if link in worksheets:
                self.sheets[sheet["name"]] = sheet.get("state", "visible") == "visible"
                self._paths[sheet["name"]] = worksheets[link]
        if not self.sheets:
            raise ValueError("A workbook has sheets.")
        self._from_1904 = any(_on(found, "date1904") for found in starts(xml, "workbookPr"))
        # A program that writes formulas without working them out saves 0, and sets this.
        self._uncalculated = any(_on(found, "fullCalcOnLoad") for found in starts(xml, "calcPr"))

    def _links(self, part: str) -> Iterator[tuple[str, str, str]]:
        """Yield the id, kind and path of each part that this one refers to."""
        folder, name = posixpath.split(part)
        xml = self._package.part(posixpath.join(folder, "_rels", f"{name}.rels"))
        for link in starts(xml, "Relationship"):
            path = posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
            yield link["Id"], link["Type"].rpartition("/")[2], path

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
    def _formats(self) -> NumberFormats:
        codes, used, section = {}, [], ""
        for tag in tags(self._optional("styles")):
            if tag.attributes is None:
                continue
            if tag.name in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
                section = tag.name
            elif (section, tag.name) == ("numFmts", "numFmt"):
                codes[int(tag.attributes["numFmtId"])] = tag.attributes["formatCode"]
            elif (section, tag.name) == ("cellXfs", "xf"):
                used.append(int(tag.attributes.get("numFmtId", 0)))
        return NumberFormats(used, codes, self._log, from_1904=self._from_1904)

    def read(self, sheet: str) -> Grid:
        xml, grid = self._package.part(self._paths[sheet]), Grid(self._log, sheet)
        filled = islice(_FILLED_ROW.finditer(xml), 2 * limits.TABLE_ROWS)
        grid.expect(0, xml.count(b"</v>") + xml.count(b"</is>"))
        grid.expect(sum(1 for _ in filled), 0)
        stream, number, place, cells = tags(xml), 0, -1, dict[int, str]()
        for tag in stream:
            if tag.attributes is None:
                if tag.name == "row":
                    grid.add(number, cells)
            elif tag.name == "c":
                letters = tag.attributes.get("r", "").rstrip("0123456789")
                place = _place(letters) if letters else place + 1
                if parts := _parts(stream, "c"):
                    cells[place] = self._shown(tag.attributes, parts, number)
            elif tag.name == "row":
                number, place, cells = int(tag.attributes.get("r", number + 1)), -1, {}
                if _on(tag.attributes, "hidden"):
                    grid.hidden.add(number)
            elif tag.name == "mergeCell" and (span := _RANGE.fullmatch(tag.attributes["ref"])):
                rows = range(int(span[2]), int(span[4]) + 1)
                grid.merge(Merge(rows, range(_place(span[1]), _place(span[3]) + 1)))
        return grid

    def _shown(self, cell: dict[str, str], parts: dict[str, str], row: int) -> str:
        kind, value, style = cell.get("t", "n"), parts.get("v"), int(cell.get("s", 0))
        unsaved = value is None or (kind != "str" and not value)
        if "f" in parts and "t" not in parts and (unsaved or (self._uncalculated and value == "0")):
            return self._log.unsaved_formula(f"={parts['f']}", row)
        if kind == "inlineStr" or not value:
            return self._formats.text(parts.get("t", ""), style)
        if kind in ("s", "str"):
            return self._formats.text(self._strings[int(value)] if kind == "s" else value, style)
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        if kind == "d" and "-" in value:
            days = (datetime.fromisoformat(value).replace(tzinfo=None) - EPOCH) / timedelta(days=1)
            return self._formats.number(days - 1462 * self._from_1904, style)
        return self._formats.number(float(value), style) if kind == "n" else value


def _parts(stream: Iterator[XmlTag], until: str) -> dict[str, str]:
    """Read the rest of an element, and return its value `v`, formula `f` and text `t`."""
    found: dict[str, list[str]] = {}
    # Japanese text carries its pronunciation, which is not shown.
    spoken = False
    for tag in stream:
        if tag.name == "rPh":
            spoken = tag.attributes is not None
        elif tag.attributes is None:
            if tag.name == until:
                break
            if tag.name in ("v", "f", "t") and not spoken:
                found.setdefault(tag.name, []).append(tag.text)
    return {name: _unescaped("".join(texts)) for name, texts in found.items()}


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


@lru_cache(maxsize=1024)
def _place(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError("A column has up to three letters.")
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1


def _on(attributes: dict[str, str], name: str) -> bool:
    return attributes.get(name) in ("1", "true")
