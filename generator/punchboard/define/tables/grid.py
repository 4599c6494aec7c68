"""A sheet's filled cells by row and column, before anything is known of what they mean."""

import re
import unicodedata

from msgspec import Struct

from punchboard import limits
from punchboard.define.tables.anchors import SheetPicture
from punchboard.define.tables.text_runs import StyledText, kept_and_struck
from punchboard.expressions.cells import FormattedNumber, formatted_number
from punchboard.problems import BuildError, Origin, Problems, quoted, refusal

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ud800-\udfff\ufffe\uffff]")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\u2028\u2029]")
_NUMBER = re.compile(r"[-+−(]?[$€£¥]? ?[.,]?\d[\d.,'\s]{0,24}[%$€£)]?")
_SUMMING = re.compile(
    r"(?:(?:ROUND|IFERROR)\()?(?:SUM|SUMPRODUCT|AVERAGE|MEDIAN|MIN|MAX|COUNTA?|SUBTOTAL)\("
    r"(?:\d+[,;])?([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})(?:[,;*][^()]*)?\)(?:[,;][^()]*\))?"
)
# Room for a title and headings above the largest deck.
_MOST_LINES = limits.TABLE_ROWS + 100


class GridRow(Struct, frozen=True):
    """`number` is the row as its program shows it, and `cells` has the filled ones from 0."""

    number: int
    cells: dict[int, str]


class Merge(Struct, frozen=True):
    """The cells in these rows and columns are joined into one."""

    rows: range
    columns: range


class ReadingLog:
    """A reader says here what it assumed or left out."""

    def __init__(self, file: str, problems: Problems, *, bare: bool) -> None:
        self.file = file
        self.bare = bare
        """Whether the spreadsheet was named in a command, and so has no game file."""
        self.sheet: str | None = None
        """The sheet that messages name, since a row's number alone would not find it."""
        self.remarks: list[str] = []
        self._problems = problems

    def option(self, name: str, value: str = "") -> str:
        """Return an option as this user would type it."""
        if self.bare:
            return f"--{name.replace('_', '-')} {value}".strip()
        return f"{name}: {value or 'true'}"

    def sheet_options(self) -> str:
        """Return the options that read other sheets, as this user would type them."""
        return self.option("sheet", "NAME") + (" or --all-sheets" if self.bare else "")

    def warn(self, code: str, line: int | None, message: str) -> None:
        self._problems.warn(code, Origin(self.file, line), self.in_sheet(message))

    def refusal(self, code: str, line: int | None, message: str) -> BuildError:
        return refusal(code, Origin(self.file, line), self.in_sheet(message))

    def in_sheet(self, message: str) -> str:
        return message if self.sheet is None else f"Sheet {quoted(self.sheet)}: {message}"

    def picture_formula(self, line: int) -> None:
        message = (
            "A formula on this row shows a picture that cannot be read, so its cell is empty. "
            "Paste the picture itself, or save it as a file and type that file's name."
        )
        self.warn("cell-error", line, message)

    def unsaved_formula(self, formula: str, line: int) -> str:
        """Warn of a formula with no result, and return what is printed in its place."""
        message = (
            f"The formula {quoted(formula)} has no saved result, so it prints as typed. "
            "Open the workbook in a spreadsheet program and save it."
        )
        self.warn("cell-error", line, message)
        return formula

    def too_large(self, most: int, things: str, line: int | None = None) -> BuildError:
        message = f"This table has more than the limit of {most:,} {things}. Split it."
        return self.refusal("limit", line, message)


class Grid:
    """A grid gathers the rows of one sheet, and refuses them once they pass a limit."""

    ADDED = 1_000_000
    """The place of the first column that is added for pictures, past any that a sheet has."""

    def __init__(self, log: ReadingLog, sheet: str | None = None) -> None:
        self.sheet = sheet
        self.lines: list[GridRow] = []
        self.written_at: dict[int, dict[int, tuple[int, int]]] = {}
        """By row and column, the row and column that hold a cell which is only shown here."""
        self.split_from_one_column = False
        self.merges: list[Merge] = []
        self.hidden: set[int] = set()
        self.hidden_columns: list[range] = []
        self.struck: dict[int, dict[int, str]] = {}
        """By row and column, the text that was left out because it is struck through."""
        self.blank_numbers: dict[tuple[int, int], str] = {}
        """By row and column, each number whose format shows nothing."""
        self.summing_rows: set[int] = set()
        """The rows in which a formula sums up, averages or counts the cells above it."""
        self.pictures: list[SheetPicture] = []
        self._log = log
        self._cells = 0
        self._characters = 0

    def add(self, number: int, cells: dict[int, str]) -> None:
        self.spend(len(cells), sum(map(len, cells.values())), number)
        if filled := {place: text for place, cell in cells.items() if (text := tidy(cell))}:
            self.lines.append(GridRow(number, filled))
            self.expect(len(self.lines), 0)
            for place in cells.keys() - filled.keys():
                if isinstance(cells[place], FormattedNumber):
                    self.blank_numbers[number, place] = cells[place]

    def add_record(self, number: int, cells: list[str]) -> None:
        """Add a whole line of a text file. Most need only their spaces trimmed, which is quick."""
        text = "".join(cells)
        self.spend(len(cells) - cells.count(""), len(text), number)
        is_plain = text.isprintable() and unicodedata.is_normalized("NFC", text)
        tidied = map(str.strip if is_plain else tidy, cells)
        if filled := {place: cell for place, cell in enumerate(tidied) if cell}:
            self.lines.append(GridRow(number, filled))
            self.expect(len(self.lines), 0)

    def styled(self, number: int, place: int, runs: StyledText) -> str:
        """Return the cell that these runs make, and keep what is struck out for the report."""
        self.spend(0, len(runs), number)
        kept, struck = kept_and_struck(runs)
        if struck:
            self.spend(0, len(struck), number)
            self.struck.setdefault(number, {})[place] = struck
        return kept

    def note_formula(self, number: int, place: int, formula: str) -> None:
        if ":" in formula and (found := _SUMMING.fullmatch(re.sub("[$ ]", "", formula[:200]))):
            above = int(found[2]) < int(found[3]) < number
            if above and found[1] == column_letters(place):
                self.summing_rows.add(number)

    def add_picture(self, picture: SheetPicture) -> None:
        self.pictures.append(picture)
        if len(self.pictures) > limits.SHEET_PICTURES:
            raise self._log.too_large(limits.SHEET_PICTURES, "pictures")

    def merge(self, merge: Merge) -> None:
        self.spend(1, 0, merge.rows.start)
        if merge.rows and merge.columns:
            self.merges.append(merge)

    def expect(self, rows: int, cells: int) -> None:
        """Refuse a sheet of this size, which a reader may know before it has read it."""
        if rows > _MOST_LINES:
            raise self._log.too_large(limits.TABLE_ROWS, "rows")
        if cells > limits.TABLE_CELLS:
            raise self._log.too_large(limits.TABLE_CELLS, "cells")

    def spend(self, cells: int, characters: int, line: int) -> None:
        self._cells += cells
        self._characters += characters
        self.expect(0, self._cells)
        if self._characters > limits.TABLE_BYTES:
            raise self._log.too_large(limits.TABLE_BYTES, "characters", line)


def number_cell(text: str, amount: float) -> str:
    """Return the cell that shows this text for a number, even if its format shows nothing."""
    if text:
        return formatted_number(text, amount)
    blank = FormattedNumber("")
    blank.amount = amount
    return blank


def tidy(cell: str) -> str:
    """Return the cell without the spaces around it, or characters that no spreadsheet shows."""
    if isinstance(cell, FormattedNumber):
        return formatted_number(tidy(str(cell)), cell.amount)
    if not cell.isprintable():
        cell = _INVISIBLE.sub("", _LINE_END.sub("\n", cell)).strip("\u200b")
    return (cell if cell.isascii() else unicodedata.normalize("NFC", cell)).strip()


def is_number(cell: str) -> bool:
    """Say whether this is a number in any country's spelling, with sign, currency or per cent."""
    return bool(_NUMBER.fullmatch(cell))


def column_letters(place: int) -> str:
    """Return the letters that a spreadsheet gives a column: A for 0, and AA for 26."""
    return (column_letters(place // 26 - 1) if place > 25 else "") + chr(65 + place % 26)
