"""The manifests of earlier builds, kept under the codes that their sheets carry."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from punchboard.output.manifest import (
    MANIFEST,
    Manifest,
    counts_by_hash,
    encoded,
    read_manifest,
)
from punchboard.problems import Invalid, Origin, located, quoted, refusal

HISTORY = "builds"


def earlier_build(named: str, folder: Path, game_folder: Path) -> Manifest:
    """The build that a code, a version or a manifest's path names. `folder` is the output."""
    typed = named.strip()
    if typed.isalnum() and (found := _kept(folder, f"{typed.lower()}*.json")):
        coded = [manifest for manifest in found if manifest.build == typed.lower()]
        if coded:
            return _sole(coded, typed, folder)
    known = (
        [] if typed.endswith(".json") else [*_kept(folder, "*.json"), *_read([folder / MANIFEST])]
    )
    for versions in ({typed}, {typed.removeprefix("v"), f"v{typed}"}):
        if alike := [m for m in known if m.version in versions or m.build == typed.lower()]:
            return _sole(alike, typed, folder)
    if file := _manifest_file(typed, game_folder):
        with located(Origin(typed)):
            return read_manifest(file)
    if known := known or _kept(folder, "*.json"):
        advice = f"Name the code in a sheet's margin. These are kept: {_listed(known)}."
    else:
        advice = "No builds are kept here. Give the -o that you built into, or a manifest's path."
    message = f"{quoted(typed)} is not an earlier build's code, version or manifest. {advice}"
    raise refusal("unknown-build", Origin(str(folder)), message)


def records_to_keep(manifests: Iterable[Manifest], folder: Path) -> dict[str, bytes]:
    """A new file for each of these builds that the folder lacks. None is ever rewritten."""
    added: dict[str, Manifest] = {}
    for manifest in manifests:
        code = manifest.build
        known = [*_kept(folder, f"{code}*.json"), *added.values()]
        # Raising the version keeps the code, and `--since` must still find either version.
        if any(m.version == manifest.version and _same_box(m, manifest) for m in known):
            continue
        names = (f"{HISTORY}/{code}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
        added[next(n for n in names if n not in added and not (folder / n).exists())] = manifest
    return {name: encoded(manifest) for name, manifest in added.items()}


def _manifest_file(typed: str, game_folder: Path) -> Path | None:
    for path in (Path(typed), game_folder / typed):
        with suppress(OSError, ValueError):
            if (file := path / MANIFEST if path.is_dir() else path).is_file():
                return file
    return None


def _kept(folder: Path, pattern: str) -> list[Manifest]:
    """Read the kept manifests whose names match, from the oldest."""
    try:
        files = sorted((folder / HISTORY).glob(pattern), key=lambda f: (f.stat().st_mtime_ns, f))
    except OSError:
        return []
    return list(_read(files))


def _read(files: Iterable[Path]) -> Iterator[Manifest]:
    for file in files:
        with suppress(Invalid):
            yield read_manifest(file)


def _same_box(one: Manifest, other: Manifest) -> bool:
    return counts_by_hash(one.components) == counts_by_hash(other.components)


def _sole(found: list[Manifest], typed: str, folder: Path) -> Manifest:
    if all(_same_box(found[0], other) for other in found[1:]):
        return found[-1]
    message = (
        f"{quoted(typed)} had several builds, from oldest to newest: {_listed(found)}. "
        f"Name the code in the margin of the sheets that you printed, or its file in {HISTORY}."
    )
    raise refusal("unknown-build", Origin(str(folder)), message)


def _listed(manifests: list[Manifest]) -> str:
    names = [f"{m.build} (version {m.version})" if m.version else m.build for m in manifests]
    distinct = list(dict.fromkeys(names))
    return ("… " if len(distinct) > 12 else "") + ", ".join(distinct[-12:])
