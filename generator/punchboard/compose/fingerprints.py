"""The values behind a piece's read record, in a form that two versions of a game can compare."""

from punchboard.compose.assets import Assets
from punchboard.compose.reads import AssetRead, Reads, fingerprint
from punchboard.define.game import Entry

Inputs = dict[tuple[str, str], str]
"""A fingerprint of each thing that a piece read, under its kind and its name.

The kinds are `face` (the row's front, back and sides), `value` (a cell, a lookup or another name)
and each `AssetKind`.
"""


class Fingerprints:
    """With `places`, a template or a file that has only moved counts as changed."""

    def __init__(self, assets: Assets, places: bool = False) -> None:
        self._assets, self._places = assets, places
        self._of_assets: dict[AssetRead, str] = {}
        self._of_records: dict[Reads, Inputs] = {}
        self._of_shared: dict[int, tuple[object, str]] = {}

    def inputs(self, entry: Entry, reads: Reads) -> Inputs:
        """Return what these reads find in this game, when they are made for this row."""
        if reads not in self._of_records:
            self._of_records[reads] = self._asset_inputs(reads)
        inputs = self._of_records[reads].copy()
        for name, face in (("front", entry.front), ("back", entry.back), ("sides", entry.sides)):
            if face is not None:
                inputs["face", name] = self._shared(face)
        for name in reads.names:
            value = entry.scope.get(name)
            if value is not None:
                inputs["value", name] = f"={value}" if type(value) is str else self._shared(value)
        return inputs

    def _asset_inputs(self, reads: Reads) -> Inputs:
        found: dict[tuple[str, str], list[str]] = {}
        for read in reads.assets:
            if read not in self._of_assets:
                self._of_assets[read] = fingerprint(self._assets.value_of(read), self._places)
            found.setdefault((read.kind, read.name), []).append(self._of_assets[read])
        return {name: "".join(sorted(prints)) for name, prints in found.items()}

    def _shared(self, value: object) -> str:
        """Templates and lookups are large, and the same object for every row."""
        if id(value) not in self._of_shared:
            # The value is kept too, so that no other object can take its id.
            self._of_shared[id(value)] = value, fingerprint(value, self._places)
        return self._of_shared[id(value)][1]
