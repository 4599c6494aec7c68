"""What the two kinds of editable table, CSV and rows in YAML, have in common."""

from typing import NamedTuple

from punchboard.problems import Invalid, quoted


class StoredRow(NamedTuple):
    """A row as its file has it, whether or not it is printed. It has a cell for each heading."""

    line: int
    cells: list[str]


class NotEditable(Invalid):
    def __init__(self, name: str, what: str) -> None:
        super().__init__(
            f"{name} is {what}, so its cells are not changed here. Change them in its own "
            "program, or make an editable copy on the Data page.",
            "not-editable",
        )
        self.what = what


def no_column(heading: str, name: str) -> Invalid:
    return Invalid(f"{name} has no column {quoted(heading)} any more.", "unknown-column")
