"""What a later reprint needs to know beyond a manifest, kept in a hidden folder under `builds`.

These files are private. A reprint that finds none, or cannot read one, explains less and prints
a split board whole.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from punchboard.compose.assets import Assets
from punchboard.compose.pieces import Composed, Piece
from punchboard.compose.reads import fingerprint
from punchboard.define.print_options import PrintOptions
from punchboard.impose.arrange import Splits
from punchboard.impose.sheets import Part
from punchboard.output.history import HISTORY
from punchboard.versions.inputs import BuildInputs, build_inputs
from punchboard.versions.parts import part_hashes

T = TypeVar("T")

DETAILS = f"{HISTORY}/.punchboard"


def stored_inputs(folder: Path, build: str) -> BuildInputs | None:
    return read_detail(folder / _inputs_name(build), BuildInputs)


def inputs_to_keep(
    folder: Path, build: str, components: Sequence[Composed], assets: Assets
) -> dict[str, bytes]:
    """Return the file that says what this build's pieces read, unless the folder has it."""
    name = _inputs_name(build)
    return (
        {} if (folder / name).exists() else {name: encoded_detail(build_inputs(components, assets))}
    )


def parts_to_keep(
    folder: Path, components: Sequence[Composed], splits: Splits, options: PrintOptions
) -> dict[str, bytes]:
    """Return a file of its parts' hashes for each split board that the folder has none for."""
    return {
        name: encoded_detail(_hashes(piece, parts))
        for piece, parts in split_pieces(components, splits)
        if not (folder / (name := _parts_name(piece.hash, parts, options))).exists()
    }


def changed_parts(
    folder: Path, old_look: str, piece: Piece, parts: Sequence[Part], options: PrintOptions
) -> list[int] | None:
    """Return the numbers of the parts that differ, or None if the old board was split otherwise."""
    old = read_detail(folder / _parts_name(old_look, parts, options), list[str])
    if old is None or len(old) != len(parts):
        return None
    compared = zip(parts, old, _hashes(piece, parts), strict=True)
    return [part.number for part, was, now in compared if was != now]


def split_pieces(
    components: Sequence[Composed], splits: Splits
) -> Iterator[tuple[Piece, tuple[Part, ...]]]:
    """Yield each split piece with its parts, but for those whose copies differ by their number."""
    by_name = {batch.component.name: parts for batch, parts in splits}
    for composed in components:
        if parts := by_name.get(composed.component.name):
            yield from ((piece, parts) for piece in composed.pieces if not piece.reads.shows_number)


def _hashes(piece: Piece, parts: Sequence[Part]) -> list[str]:
    return part_hashes(piece.copies[0], [part.box for part in parts])


def _inputs_name(build: str) -> str:
    return f"{DETAILS}/{build}.json"


def _parts_name(look: str, parts: Sequence[Part], options: PrintOptions) -> str:
    """A new part fits only a board that was cut up and printed in the same way."""
    boxes = [part.box for part in parts]
    way = look, boxes, options.low_ink, options.backs == "none"
    return f"{DETAILS}/parts-{fingerprint(way, False)}.json"


def encoded_detail(value: object) -> bytes:
    # Unlike msgspec, this takes a file's name that holds bytes which are not text.
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()


def read_detail(file: Path, kind: type[T]) -> T | None:
    """Return what a file of details holds, or None if it is missing or damaged."""
    try:
        return msgspec.convert(json.loads(file.read_bytes()), kind) if file.is_file() else None
    except (OSError, ValueError, RecursionError, msgspec.ValidationError):
        return None
