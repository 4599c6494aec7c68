"""Notices a picture that Punchboard itself wrote, which no later edit of its piece would reach."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from punchboard.compose.context import Context
from punchboard.define.files.folder import file_stamp
from punchboard.names import slug
from punchboard.problems import Invalid, Origin, quoted

_OWNED_FILES = ".punchboard.json"
"""The list that every output folder keeps of the files that were written into it."""
_DEEPEST = 4  # folders between that list and a picture


def warn_if_exported(name: str, at: Origin, context: Context) -> None:
    file = context.assets.image_file(name, context.row.file)
    if file is None or file.suffix not in (".png", ".svg") or not _is_exported(file):
        return
    wanted = _piece_named(file, context)
    in_rules = context.row.file.lower().endswith(".md")
    cure = f"![]({wanted})" if in_rules else f"piece: {wanted}"
    message = (
        f"{quoted(name, 80)} is a picture from an earlier build, so it shows the piece as it was "
        f"then. To show the piece as it is now, write {cure} in its place."
    )
    context.problems.warn("exported-image", at, message)


def _is_exported(file: Path) -> bool:
    for folder in file.parents[:_DEEPEST]:
        if stamp := file_stamp(folder / _OWNED_FILES):
            return file.relative_to(folder).as_posix() in _owned(folder / _OWNED_FILES, stamp)
    return False


@lru_cache(maxsize=8)
def _owned(record: Path, stamp: object) -> frozenset[str]:
    with suppress(OSError, ValueError, RecursionError):
        if record.is_file() and isinstance(names := json.loads(record.read_bytes()), dict):
            return frozenset(names)
    return frozenset()


def _piece_named(file: Path, context: Context) -> str:
    """Return the id of the piece that a picture is of, or else an example of one."""
    folder, stem = slug(file.parent.name), file.stem
    guesses = [
        (f"{folder}/{stem}", ""),
        (f"{folder}/{stem.removesuffix('-back')}", "#back"),
        (folder, "#back" if stem == "back" else ""),
    ]
    for guess, face in guesses:
        with suppress(Invalid):
            return context.assets.catalogue.ids(guess)[0] + face
    return "cards/its-name"
