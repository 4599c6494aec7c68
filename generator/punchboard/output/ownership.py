"""Which files in an output folder are Punchboard's own, and so may be replaced or removed.

A file is ours only while its bytes are the ones that we wrote. The manifest has no say: people
edit it, and copy it between folders.
"""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

import msgspec
from msgspec import Struct

from punchboard.names import slug
from punchboard.output.manifest import MANIFEST, is_manifest
from punchboard.problems import BuildError, Problem

OWNED_FILES = ".punchboard.json"

_OF_THE_LAST_RUN = (MANIFEST, "CREDITS.txt")
_PART = r"[^./\\:\x00][^/\\:\x00]*"
_OUR_KIND_OF_NAME = re.compile(rf"({_PART}/)*{_PART}\.(pdf|svg|png|json|txt|csv|zip)")


class OwnedFile(Struct, frozen=True):
    """A file that a run of kind `by` wrote. It has two digests while it is being replaced."""

    by: str
    digests: tuple[str, ...]


OwnedFiles = dict[str, OwnedFile]


def read_owned(folder: Path) -> OwnedFiles:
    try:
        file = folder / OWNED_FILES
        owned = msgspec.json.decode(file.read_bytes(), type=OwnedFiles) if file.is_file() else {}
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return {}
    return {name: entry for name, entry in owned.items() if _OUR_KIND_OF_NAME.fullmatch(name)}


def encoded_owned(owned: OwnedFiles) -> bytes:
    return msgspec.json.encode(owned, order="sorted")


def digest_of(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def is_ours(folder: Path, name: str, owned: OwnedFiles) -> bool:
    file = folder / name
    if name not in owned or _obstacle(folder, name) or not file.is_file():
        return False
    return digest_of(file) in owned[name].digests


def owner(run: str, edition: str) -> str:
    """Name the owner of a run's files, so that no edition removes another's."""
    return f"{run} {slug(edition)}".strip()


def refuse_clashes(folder: Path, names: Iterable[str], edition: str = "") -> None:
    """Raise if writing any of these would harm what is not ours, or not this edition's."""
    for place in (folder, *folder.parents):
        if place.exists() and not place.is_dir():
            message = "This is a file, where the output needs a folder. Choose another with -o."
            raise BuildError([Problem("error", "in-the-way", str(place), None, message)])
        # The usual folder may have come with a stranger's game, as a link to anywhere.
        if place.parts[:1] == ("output",) and _is_link(place):
            message = "This is a link. To write where it leads, name that folder with -o."
            raise BuildError([Problem("error", "in-the-way", str(place), None, message)])
    owned = read_owned(folder)
    names = list(names)
    clashes = dict(filter(None, (_clash(folder, name, owned) for name in names)))
    for name in (name for name in names if name in owned and name not in _OF_THE_LAST_RUN):
        other = owned[name].by.partition(" ")[2]
        if other != slug(edition) and is_ours(folder, name, owned):
            whose = f"the edition {other}" if other else "the game without an edition"
            clashes[folder / name.partition("/")[0]] = (
                f"This was made for {whose}, and would be lost."
            )
    if clashes:
        advice = "Move it away, or choose another folder with -o."
        raise BuildError(
            Problem("error", "in-the-way", str(place), None, f"{reason} {advice}")
            for place, reason in clashes.items()
        )


def _clash(folder: Path, name: str, owned: OwnedFiles) -> tuple[Path, str] | None:
    file = folder / name
    if place := _obstacle(folder, name):
        what = "a link" if _is_link(place) else "a folder" if place.is_dir() else "not a folder"
        return place, f"This is {what}, so Punchboard cannot write its output here."
    if not file.exists() or is_ours(folder, name, owned):
        return None
    if name == MANIFEST and (name in owned or is_manifest(file)):
        return None
    if name in owned:
        return file, "This was edited after Punchboard wrote it, and would be lost."
    return file, "Punchboard did not write this file, and will not overwrite it."


def _obstacle(folder: Path, name: str) -> Path | None:
    """Find a link on the way to this name, or a file where a folder belongs, or the reverse."""
    place, parts = folder, PurePosixPath(name).parts
    for depth, part in enumerate(parts, 1):
        place = place / part
        fits = place.is_file if depth == len(parts) else place.is_dir
        if _is_link(place) or (place.exists() and not fits()):
            return place
    return None


def _is_link(place: Path) -> bool:
    try:
        place.readlink()  # Unlike `is_symlink`, this knows the junctions of Windows too.
    except (OSError, ValueError):
        return False
    return True
