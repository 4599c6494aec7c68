"""The record of what a piece read while it was drawn.

This one record says whether a piece's copies differ, whether it must be redrawn after a save, and
why it is reprinted. Nothing guesses any of that from a template's text.
"""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct, structs

from punchboard.define.templates import TableSource
from punchboard.expressions.cells import FormattedNumber, LookupTable, Numeral
from punchboard.problems import Origin, Problem

AssetKind = Literal[
    "colour", "style", "font", "icon", "image", "template", "table", "piece", "contents"
]


class AssetRead(NamedTuple):
    """One thing of the game's that a face asked for by name, whether or not it exists."""

    kind: AssetKind
    name: str
    source: str | TableSource | None = None
    """What else it takes to find it: an image's spreadsheet, a table's source, a fan's size."""


class Reads(Struct, frozen=True):
    names: frozenset[str] = frozenset()
    """The cells, lookups and other values that were asked for, by `names.key`."""
    assets: frozenset[AssetRead] = frozenset()

    @property
    def shows_number(self) -> bool:
        """Whether the piece asked which copy it is, so that its copies may differ."""
        return "piece_number" in self.names or "piece_total" in self.names


class ReadRecorder:
    """Collects the reads of the piece that is being drawn."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self._assets: set[AssetRead] = set()
        self._distinct: dict[Reads, Reads] = {}

    def note(self, kind: AssetKind, name: str, source: str | TableSource | None = None) -> None:
        self._assets.add(AssetRead(kind, str(name), source))  # A translated cell cannot be stored.

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Start an empty record for this block, and go back to the earlier one after it."""
        outer = self.names, self._assets
        self.names, self._assets = set(), set()
        try:
            yield
        finally:
            self.names, self._assets = outer

    def reads(self) -> Reads:
        """Return the record so far. Pieces that read the same things share one object."""
        reads = Reads(frozenset(self.names), frozenset(self._assets))
        return self._distinct.setdefault(reads, reads)


def fingerprint(value: object, places: bool) -> str:
    """Return a short text that differs whenever a value that was read differs.

    With `places` it also differs when the value has only moved, within its file or to another.
    """
    return hashlib.sha256(repr(_plain(value, places)).encode(errors="replace")).hexdigest()[:12]


def _plain(value: object, places: bool) -> object:
    if isinstance(value, Origin | Path | Problem):
        return value if places else None
    if isinstance(value, Numeral):
        return float(value), value.shown
    if isinstance(value, FormattedNumber):
        return value.amount, str(value)
    if isinstance(value, Struct):
        # Keys that are not given are left out, so that adding one to an element changes nothing.
        given = structs.asdict(value).items()
        return [(name, _plain(part, places)) for name, part in given if part is not None]
    if isinstance(value, LookupTable):
        return _plain(value.rows, places)
    if isinstance(value, Mapping):
        return [(name, _plain(part, places)) for name, part in value.items()]
    if isinstance(value, tuple | list):
        return [_plain(part, places) for part in value]
    return value
