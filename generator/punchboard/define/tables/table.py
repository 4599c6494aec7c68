"""The rows of a component, from whatever source they were read."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from punchboard.problems import Origin


class Row(Struct, frozen=True):
    """A row has a cell, as the spreadsheet shows it, under every heading of its table."""

    cells: dict[str, str]
    at: Origin
    count: int = 1
    """How many copies to print."""
    places: Mapping[str, int | Origin] = {}
    """By heading, the column on this row (from 1), or the whole place of a cell that is elsewhere.

    Most rows of a sheet share one mapping. Read it through `cell_at`.
    """

    def cell_at(self, heading: str) -> Origin | None:
        """Return where this cell is written, or None if the file has no place of its own for it.

        A cell that is merged over several rows is at the first of them. There is no place for a
        name that a YAML row omits, a column that `combine` adds, or the name of a picture file.
        """
        place = self.places.get(heading)
        if isinstance(place, int):
            return Origin(self.at.file, self.at.line, column=place, sheet=self.at.sheet)
        return place


class Table(Struct, frozen=True):
    """The headings and rows of one source, without its titles, sums and other bookkeeping."""

    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    quantity: str | None = None
    """The column that set each row's count."""
    remarks: tuple[str, ...] = ()
    """What was assumed in reading it, as sentences for the build's summary."""
    pictures: bool = False
    """Whether it is a folder of finished faces."""
    aliases: Mapping[str, str] = {}
    """Other names that a template may use for columns: "Heat 2" is also "Needs Heat"."""


class TableOptions(Struct, frozen=True, kw_only=True):
    """How to read a spreadsheet: flags on the command line, or keys beside `data:`."""

    sheet: str | None = None
    quantity: str | None = None
    no_header: bool = False
    encoding: str | None = None
    markup: Literal["html"] | None = None
    has_copies: bool = False
    """Whether the component has a `copies` key, which may read a column such as "cnt" itself."""
    all_sheets: bool = False
    """Only a bare spreadsheet has this, which gives it a component for each sheet."""
    column: tuple[tuple[str, str], ...] = ()
    """Headings and their roles. This and the next two are for a bare spreadsheet's design."""
    theme: str | None = None
    theme_back: bool = False
