"""The manifests of earlier builds, kept under the codes that their sheets carry."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from punchboard.names import free_name, key
from punchboard.output.manifest import (
    MANIFEST,
    Manifest,
    counts_by_hash,
    encoded,
    read_manifest,
)
from punchboard.problems import Invalid, Origin, located, quoted, refusal

HISTORY = "builds"


class _KeptBuild(Struct, frozen=True):
    manifest: Manifest
    made: float
    """When its file was written. A manifest holds no date, so that its bytes can be repeated."""


def earlier_build(named: str, folder: Path, game_folder: Path, edition: str = "") -> Manifest:
    """The build that a code, a version or a manifest's path names. `folder` is the output.

    A version means one of this edition, where several share the folder.
    """
    typed = named.strip()
    if typed.isalnum() and (found := _kept(folder, f"{typed.lower()}*.json")):
        coded = [kept for kept in found if kept.manifest.build == typed.lower()]
        if coded:
            return _sole(coded, typed, folder)
    known = (
        [] if typed.endswith(".json") else [*_kept(folder, "*.json"), *_read([folder / MANIFEST])]
    )
    for versions in ({typed}, {typed.removeprefix("v"), f"v{typed}"}):
        alike = [
            kept
            for kept in known
            if (kept.manifest.version in versions and _is_of(kept.manifest, edition))
            or kept.manifest.build == typed.lower()
        ]
        if alike:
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


def folder_keeping(code: str, usual: Path, other: Path) -> Path:
    """Return the other output folder if it alone keeps the build of this code, else the usual one.

    The studio keeps its builds inside the game's folder, wherever it was started.
    """
    code = code.strip().lower()

    def keeps(folder: Path) -> bool:
        return code.isalnum() and os.path.isfile(folder / HISTORY / f"{code}.json")  # noqa: PTH113

    return other if keeps(other) and not keeps(usual) else usual


def folder_named(typed: str, game_folder: Path) -> Path | None:
    """Return the output folder that `--since` names by its path, or by that of a manifest in it."""
    if not (file := _manifest_file(typed.strip(), game_folder)):
        return None
    return file.parent.parent if file.parent.name == HISTORY else file.parent


def records_to_keep(manifests: Iterable[Manifest], folder: Path) -> dict[str, bytes]:
    """A new file for each of these builds that the folder lacks. None is ever rewritten."""
    added: dict[str, Manifest] = {}
    for manifest in manifests:
        code = manifest.build
        known = [*(kept.manifest for kept in _kept(folder, f"{code}*.json")), *added.values()]
        # Raising the version keeps the code, and `--since` must still find either version.
        known = [one for one in known if one.edition == manifest.edition]
        if any(m.version == manifest.version and _same_box(m, manifest) for m in known):
            continue
        name = free_name(
            f"{HISTORY}/{code}", lambda n: n in added or (folder / n).exists(), ".json"
        )
        added[name] = manifest
    return {name: encoded(manifest) for name, manifest in added.items()}


def _manifest_file(typed: str, game_folder: Path) -> Path | None:
    for path in (Path(typed), game_folder / typed):
        with suppress(OSError, ValueError):
            if (file := path / MANIFEST if path.is_dir() else path).is_file():
                return file
    return None


def _kept(folder: Path, pattern: str) -> list[_KeptBuild]:
    """Read the kept manifests whose names match, from the oldest."""
    try:
        files = sorted((folder / HISTORY).glob(pattern), key=lambda f: (f.stat().st_mtime_ns, f))
    except OSError:
        return []
    return list(_read(files))


def _read(files: Iterable[Path]) -> Iterator[_KeptBuild]:
    for file in files:
        with suppress(Invalid, OSError):
            yield _KeptBuild(read_manifest(file), file.stat().st_mtime)


def _is_of(manifest: Manifest, edition: str) -> bool:
    return key(manifest.edition or "") == key(edition)


def _same_box(one: Manifest, other: Manifest) -> bool:
    return counts_by_hash(one.components) == counts_by_hash(other.components)


def _sole(found: list[_KeptBuild], typed: str, folder: Path) -> Manifest:
    if all(_same_box(found[0].manifest, other.manifest) for other in found[1:]):
        return found[-1].manifest
    message = (
        f"{quoted(typed)} had several builds, from oldest to newest: {_listed(found)}. "
        f"Name the code in the margin of the sheets that you printed, or its file in {HISTORY}."
    )
    raise refusal("unknown-build", Origin(str(folder)), message)


def _listed(builds: list[_KeptBuild]) -> str:
    """Name each build once, with the time at which it was first made."""
    made: dict[str, float] = {}
    for kept in builds:
        code, version = kept.manifest.build, kept.manifest.version
        facts = {"version": version, "edition": kept.manifest.edition}
        about = ", ".join(f"{what} {which}" for what, which in facts.items() if which)
        made.setdefault(f"{code} ({about})" if about else code, kept.made)
    names = [f"{name} of {datetime.fromtimestamp(at):%Y-%m-%d %H:%M}" for name, at in made.items()]
    return ("… " if len(names) > 12 else "") + ", ".join(names[-12:])
