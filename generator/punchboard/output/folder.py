"""Putting a run's files into the output folder: all of them, or none."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from punchboard.output.formats import Job, Tick
from punchboard.output.ownership import (
    OWNED_FILES,
    OwnedFile,
    OwnedFiles,
    digest_of,
    encoded_owned,
    is_ours,
    owner,
    read_owned,
    refuse_clashes,
)
from punchboard.output.staging import plain_failures, stage_in
from punchboard.replacing import remove_file, replace_file

Progress = Callable[[str, int], Tick]
"""Told a step's name and length, it gives what to call as each part of that step is done."""


def unwatched(label: str, total: int) -> Tick:
    return lambda: None


def publish(
    folder: Path,
    jobs: Sequence[Job],
    *,
    by: str,
    edition: str = "",
    outdates: Collection[str] = (),
    keep: Mapping[str, bytes] = {},
    progress: Progress = unwatched,
) -> None:
    """Write the jobs' files, and remove the others that runs of this kind (`by`) left.

    The last file, which describes the others, is taken away first and goes in last.
    `outdates` names more kinds of run whose files go stale.
    `keep` holds new files that no later run may touch. Other editions' files are left alone.
    """
    names = [name for job in jobs for name in job.files]
    with plain_failures(folder), stage_in(folder) as stage:
        new = stage / "new"
        for parent in {(new / name).parent for name in (OWNED_FILES, *keep, *names)}:
            parent.mkdir(parents=True, exist_ok=True)
        for job in jobs:
            job.write(new, progress(job.label, job.steps))
        for name, content in keep.items():
            (new / name).write_bytes(content)
        refuse_clashes(folder, [*keep, *names], edition)
        outdated = {owner(run, edition) for run in (by, *outdates)}
        _take_over(folder, stage, names, list(keep), owner(by, edition), outdated)


def _take_over(
    folder: Path, stage: Path, names: list[str], kept: list[str], by: str, outdated: set[str]
) -> None:
    old = read_owned(folder)
    final: OwnedFiles = {name: entry for name, entry in old.items() if entry.by not in outdated}
    for name in names:
        first_by = final[name].by if name in final else by
        final[name] = OwnedFile(first_by, (digest_of(stage / "new" / name),))
    stale = [name for name in old if name not in final and is_ours(folder, name, old)]
    # Should the power fail half-way, the old and the new files must both be known as ours.
    both = old | {
        name: OwnedFile(entry.by, entry.digests + (old[name].digests if name in old else ()))
        for name, entry in final.items()
    }
    (stage / "new" / OWNED_FILES).write_bytes(encoded_owned(both))
    (stage / OWNED_FILES).write_bytes(encoded_owned(final))
    _swap(folder, stage, [OWNED_FILES, *kept, *names[:-1], *stale], names[-1:])
    with suppress(OSError):
        replace_file(stage / OWNED_FILES, folder / OWNED_FILES)
    _prune(folder, stale)


def _swap(folder: Path, stage: Path, names: list[str], last: list[str]) -> None:
    """Put each staged file in place, remove each name that has none, and undo all on failure.

    A kill cannot be undone. The `last` file is absent meanwhile, so it never describes other files
    than those beside it.
    """
    begun: list[tuple[Path, Path, bool]] = []
    try:
        steps = [*((name, "gone") for name in last), *((name, "new") for name in (*names, *last))]
        for number, (name, source) in enumerate(steps):
            fresh, target, spare = stage / source / name, folder / name, stage / str(number)
            existed = target.exists()
            begun.append((target, spare, existed))
            if existed:
                _set_aside(target, spare)
            if fresh.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                replace_file(fresh, target)
            else:
                remove_file(target)
    except BaseException:
        for target, spare, existed in reversed(begun):
            with suppress(OSError):
                replace_file(spare, target) if existed else remove_file(target)
        _prune(folder, [*names, *last])
        raise


def _set_aside(target: Path, spare: Path) -> None:
    try:
        # With a second link, the name is never without a file, even if the build is killed.
        spare.hardlink_to(target)
    except (OSError, NotImplementedError):
        try:
            replace_file(target, spare)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(target)) from None


def _prune(folder: Path, names: list[str]) -> None:
    parents = {parent for name in names for parent in PurePosixPath(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()
