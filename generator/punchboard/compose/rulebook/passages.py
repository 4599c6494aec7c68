"""What a rulebook is made of once its Markdown is read. Each `line` counts from 0."""

from msgspec import Struct

from punchboard.compose.typeset.markup import Paragraphs
from punchboard.compose.typeset.setting import Align


class Words(Struct, frozen=True):
    """A paragraph or a table's cell, divided at its forced line breaks."""

    line: int
    spans: Paragraphs
    align: Align | None = None

    @property
    def text(self) -> str:
        return "".join(span.text for spans in self.spans for span in spans).strip()


class Heading(Struct, frozen=True):
    level: int
    words: Words


class Listing(Struct, frozen=True):
    """A list. `start` is its first number, or None if it has bullets."""

    items: "tuple[tuple[Passage, ...], ...]"
    start: int | None


class Quote(Struct, frozen=True):
    passages: "tuple[Passage, ...]"


class TablePassage(Struct, frozen=True):
    """A table, whose first row holds its headings."""

    rows: tuple[tuple[Words, ...], ...]


class Figure(Struct, frozen=True):
    file: str
    caption: Words
    width: str


class Divider(Struct, frozen=True):
    line: int


class Inventory(Struct, frozen=True):
    """The place where the list of components goes."""

    line: int


Passage = Words | Heading | Listing | Quote | TablePassage | Figure | Divider | Inventory
