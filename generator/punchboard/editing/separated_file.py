"""Edits to a CSV or TSV file. Each changes the characters of its own cells and no others."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from punchboard.define.tables.decoding import decoded
from punchboard.define.tables.grid import ReadingLog, tidy
from punchboard.define.tables.separated import (
    NO_SEPARATOR,
    read_separated,
    separator_of,
    split_record,
    unsplit_text,
    without_markdown,
)
from punchboard.define.tables.table import TableOptions
from punchboard.define.tables.tabulate import headings_of
from punchboard.editing.draft import Draft
from punchboard.editing.stored_rows import NotEditable, StoredRow, no_column
from punchboard.editing.text_file import Splice
from punchboard.problems import BuildError, Invalid, Problems

_MARKS = ',;\t|"\n'


class _Record(NamedTuple):
    line: int
    start: int
    end: int
    cells: list[str]


class SeparatedFile:
    """Rows are counted from 0 at the top of the file, so that no edit of a cell renumbers them.

    As in a spreadsheet, a blank row is a row, and any row past the end can be written to.
    """

    def __init__(self, draft: Draft, name: str, options: TableOptions) -> None:
        self._draft, self.name, self._options = draft, name, options
        self._log = ReadingLog(name, Problems(), bare=False)
        if draft.content(name).startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise NotEditable(name, "a workbook")
        text = decoded(draft.content(name), options.encoding, self._log)
        self._file = draft.text(name, options.encoding, joins_accents=False)
        if without_markdown(text) != self._file.text:
            raise NotEditable(name, "not plain CSV")
        self._separator, self._records = self._split(text)

    @property
    def headings(self) -> list[str]:
        return list(self._layout[1])

    @property
    def first(self) -> int:
        """The number of the first row under the headings."""
        return self._layout[0]

    def rows(self) -> list[StoredRow]:
        """Return the rows from under the headings to the last that holds anything."""
        records, places = self._records[self.first :], self._layout[1].values()
        while records and not "".join(records[-1].cells).strip():
            records.pop()
        return [
            StoredRow(one.line, [tidy(one.cells[p]) if p < len(one.cells) else "" for p in places])
            for one in records
        ]

    def row_at(self, line: int | None) -> int:
        for number, record in enumerate(self._records):
            if record.line == line:
                return number
        raise Invalid(f"That row is no longer in {self.name}. Try again.")

    def heading_at(self, place: int) -> str | None:
        return next((name for name, its in self._layout[1].items() if its == place), None)

    def set_cells(self, changes: Mapping[int, Mapping[str, str]]) -> None:
        self._write(
            {
                row: {self._place(heading): text for heading, text in cells.items()}
                for row, cells in changes.items()
            }
        )

    def insert_row(self, before: int) -> None:
        if before < len(self._records):
            start = self._records[before].start
            self._apply([Splice(start, start, f"{self._blank()}\n")])

    def copy_rows(self, rows: Sequence[int]) -> None:
        """Add copies of these rows after the last of them."""
        if records := [self._records[row] for row in sorted(rows) if row < len(self._records)]:
            copies = "".join(f"\n{self._written(one)}" for one in records)
            self._apply([Splice(records[-1].end, records[-1].end, copies)])

    def delete_rows(self, rows: Collection[int]) -> None:
        text, splices, gone = self._file.text, [], set(rows)
        kept = max((n for n in range(len(self._records)) if n not in gone), default=-1)
        for number, one in enumerate(self._records):
            # A file that ends without a line end goes on doing so.
            if number in gone and 0 <= kept < number and not text.endswith("\n"):
                splices.append(Splice(one.start - 1, one.end, ""))
            elif number in gone:
                splices.append(Splice(one.start, min(one.end + 1, len(text)), ""))
        self._apply(splices)

    def reorder(self, order: Sequence[int]) -> None:
        """Put these rows, in this order, in the places that they now take up."""
        pairs = zip(sorted(order), order, strict=True)
        moved = [(self._records[to], self._records[row]) for to, row in pairs if to != row]
        self._apply([Splice(to.start, to.end, self._written(one)) for to, one in moved])

    def add_column(self, heading: str) -> None:
        self._give_headings()
        if self._separator == NO_SEPARATOR:
            self._add_second_column(heading)
            return
        # It goes past any notes beside the table, which would otherwise become its cells.
        records = self._records[self.first - 1 :]
        used = (p for one in records for p, cell in enumerate(one.cells) if cell.strip())
        self._write({self.first - 1: {max(used) + 1: heading}})

    def rename_column(self, heading: str, name: str) -> None:
        if self.first:
            self._write({self.first - 1: {self._place(heading): name}})
        else:
            self._give_headings({self._place(heading): name})

    def delete_column(self, heading: str) -> None:
        place, splices = self._place(heading), []
        for record in self._records[max(self.first - 1, 0) :]:
            if place < len(spans := self._spans(record)):
                start, end = spans[place]
                splices.append(
                    Splice(start - bool(place), end + (not place and bool(spans[1:])), "")
                )
        self._apply(splices)

    @property
    def _layout(self) -> tuple[int, dict[str, int]]:
        return _layout_of(self._file.text, self.name, self._options)

    def _split(self, text: str) -> tuple[str, list[_Record]]:
        return _records_of(text, self.name)

    def _spans(self, record: _Record) -> list[tuple[int, int]]:
        stops = split_record(self._file.text, record.start, self._separator, self._log)[1]
        return list(zip([record.start, *(stop + 1 for stop in stops)], stops, strict=False))

    def _written(self, record: _Record) -> str:
        return self._file.text[record.start : record.end]

    def _place(self, heading: str) -> int:
        if heading not in self._layout[1]:
            raise no_column(heading, self.name)
        return self._layout[1][heading]

    def _blank(self) -> str:
        return self._separator.replace(NO_SEPARATOR, "") * max(self._layout[1].values(), default=0)

    def _give_headings(self, chosen: Mapping[int, str] | None = None) -> None:
        """Write out the headings of a table that has none, such as "Column 1"."""
        if self.first:
            return
        names = {**{place: name for name, place in self._layout[1].items()}, **(chosen or {})}
        line = self._separator.join(_cell(names.get(p, "")) for p in range(max(names) + 1))
        self._apply([Splice(self._records[0].start, self._records[0].start, f"{line}\n")])
        if not self.first:
            message = f"{self.name} is read as having no headings. Call one of its columns Name."
            raise Invalid(message)

    def _write(self, changes: Mapping[int, Mapping[int, str]]) -> None:
        text, count = self._file.text, len(self._records)
        splices = [
            splice
            for row, cells in changes.items()
            if row < count
            for splice in self._writing(self._records[row], cells)
        ]
        last = max((row for row, cells in changes.items() if any(cells.values())), default=0)
        width = max(self._layout[1].values(), default=0) + 1
        added = [
            self._separator.join(_cell(changes.get(row, {}).get(p, "")) for p in range(width))
            for row in range(count, last + 1)
        ]
        if added:
            lines = "\n".join(added)
            lines = f"{lines}\n" if text.endswith("\n") else f"\n{lines}"
            tail = [one for one in splices if one.start == len(text)]
            splices = [one for one in splices if one not in tail]
            splices.append(Splice(len(text), len(text), "".join(t.text for t in tail) + lines))
        self._apply(splices)

    def _writing(self, record: _Record, cells: Mapping[int, str]) -> list[Splice]:
        spans, splices = self._spans(record), []
        beyond = max((place for place, text in cells.items() if text), default=0) + 1
        more = "".join(self._separator + _cell(cells.get(p, "")) for p in range(len(spans), beyond))
        for place, (start, end) in enumerate(spans):
            old, after = self._file.text[start:end], more if end == record.end else ""
            if place in cells and cells[place] != tidy(record.cells[place]):
                splices.append(Splice(start, end, _cell(cells[place], old) + after))
            elif after:
                splices.append(Splice(end, end, after))
        return splices

    def _add_second_column(self, heading: str) -> None:
        """Give a plain list a separator, and put in quotes the cells that it would cut in two."""
        separator, splices = "\t" if self.name.lower().endswith(".tsv") else ",", []
        for number, one in enumerate(self._records):
            old = self._written(one)
            new = _cell(one.cells[0]) if old == one.cells[0] else old
            new += separator + _cell(heading) if number == self.first - 1 else ""
            splices += [Splice(one.start, one.end, new)] if new != old else []
        self._separator = separator
        self._apply(splices)

    def _apply(self, splices: list[Splice]) -> None:
        """Save the change, unless the reader would then part the file's cells in another way."""
        file = self._file.spliced(splices)
        try:
            text = without_markdown(decoded(file.content, self._options.encoding, self._log))
            separator, records = self._split(text)
            meant = (
                self._split(f"sep={self._separator}\n{text}")[1]
                if self._separator != separator
                else records
            )
        except BuildError as failure:
            raise Invalid(f"This was not saved. {failure.problems[0].message}") from None
        if text != file.text or [one.cells for one in records] != [one.cells for one in meant]:
            message = (
                f"With this change, the columns of {self.name} would no longer be told apart, so "
                "it was not saved. Word it another way."
            )
            raise Invalid(message)
        self._draft.put(self.name, file.content)
        self._file, self._separator, self._records = file, separator, records


# An edit and the page that follows it look at the same text several times.
@lru_cache(maxsize=2)
def _records_of(text: str, name: str) -> tuple[str, list[_Record]]:
    """Return the separator, and every record, blank ones too."""
    log = ReadingLog(name, Problems(), bare=False)
    separator, at = separator_of(text, log)
    records, line = [], 1 + text.count("\n", 0, at)
    while at < len(text):
        end = len(text) if (found := text.find("\n", at)) < 0 else found
        if text.find('"', at, end) < 0:
            cells = text[at:end].split(separator)
        else:
            cells, stops = split_record(text, at, separator, log)
            end = stops[-1]
        records.append(_Record(line, at, end, cells))
        line, at = line + 1 + text.count("\n", at, end), end + 1
    return separator, records


@lru_cache(maxsize=2)
def _layout_of(text: str, name: str, options: TableOptions) -> tuple[int, dict[str, int]]:
    """Return the first row under the headings, and the place of each heading."""
    grid = read_separated(text, log := ReadingLog(name, Problems(), bare=False))
    if unsplit_text(grid):
        raise NotEditable(name, "saved with each row in one cell")
    line, names = headings_of(grid, options, log)
    first = sum(record.line <= line for record in _records_of(text, name)[1])
    return first, {heading: place for place, heading in sorted(names.items())}


def _cell(text: str, old: str = "") -> str:
    """Return a cell as it is written, with any quotes and leading space of the `old` one."""
    lead = old[: len(old) - len(old.lstrip(" "))] if text else ""
    was_quoted = old.lstrip(" ").startswith('"') and old.rstrip(" ").endswith('"')
    if was_quoted or any(mark in text for mark in _MARKS):
        return lead + '"' + text.replace('"', '""') + '"'
    return lead + text
