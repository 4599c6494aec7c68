"""Runs an export: reads and draws the game, then has one target turn it into files."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import get_args

from msgspec import Struct, structs

from punchboard.define.game import Component, Game
from punchboard.define.load import load_game
from punchboard.define.spec import Kind
from punchboard.export import kit, shops
from punchboard.export.request import ExportFiles, ExportRequest
from punchboard.export.tts import save as tts
from punchboard.output.folder import Progress, publish, unwatched
from punchboard.output.formats import credits_job
from punchboard.output.options import BuildRequest, known_components
from punchboard.output.ownership import refuse_clashes
from punchboard.output.staging import plain_failures
from punchboard.pipeline import assumptions, compose, default_folder
from punchboard.problems import BuildError, Origin, Problem, Problems, located


class _Target(Struct, frozen=True):
    kinds: tuple[str, ...]
    pack: Callable[[ExportRequest], ExportFiles]
    is_printed_at_home: bool = False
    """Whether it takes pieces as a build has them, and holds its own credits."""


TARGETS = {
    "tts": _Target(tts.KINDS, tts.for_tts),
    "gamecrafter": _Target(shops.KINDS, shops.for_gamecrafter),
    "mpc": _Target(shops.KINDS, shops.for_mpc),
    "kit": _Target(get_args(Kind), kit.for_kit, is_printed_at_home=True),
}


class Export(Struct, frozen=True):
    title: str
    folder: Path
    files: tuple[str, ...]
    remarks: tuple[str, ...]
    problems: tuple[Problem, ...]


def export_game(
    source: str,
    to: str,
    out: Path | None,
    request: BuildRequest,
    base_url: str | None = None,
    progress: Progress = unwatched,
) -> Export:
    """Raises `BuildError`, and leaves the folder as it was, as a build does."""
    problems, target = Problems(), TARGETS[to]
    game = load_game(source, problems, request.table, edition=request.edition)
    folder = out or default_folder(game) / to
    # What `print:` chooses is for the home printer. Only the call chooses here.
    only = known_components(game, request.print.get("only", ()), problems)
    chosen = [one for one in game.components if one.entries and (not only or one.name in only)]
    taken = [one for one in chosen if one.kind in target.kinds]
    with problems.collecting():
        address = base_url or Path(os.path.realpath(folder)).as_uri()
        wanted = _export_request(game, taken, target, address, problems, progress)
        made = target.pack(wanted)
        if not (jobs := [job for job in made.jobs if job.files]):
            message = f"There is nothing to export. {to} takes: {', '.join(target.kinds)}."
            problems.error("not-exported", Origin(game.at.file), message)
    problems.stop_on_errors()
    if request.print.get("strict", game.print.strict) and problems.concerning(only):
        raise BuildError(problems.concerning(only))
    if not target.is_printed_at_home:
        jobs.append(credits_job(wanted.composition.credits))
    files = tuple(name for job in jobs for name in job.files)
    with problems.collecting(), located(game.at), plain_failures(folder):
        refuse_clashes(folder, files, game.edition)
        publish(folder, jobs, by=to, edition=game.edition, progress=progress)
    problems.stop_on_errors()
    remarks = [*assumptions(game), *made.remarks]
    if left := [one.name for one in chosen if one.kind not in (*target.kinds, "page")]:
        remarks.append(f"Left out, to print at home: {', '.join(left)}.")
    title = f"{game.name} {game.version}".strip() + f", edition {game.edition}" * bool(game.edition)
    return Export(title, folder, files, tuple(remarks), problems.concerning(only))


def _export_request(
    game: Game,
    taken: list[Component],
    target: _Target,
    address: str,
    problems: Problems,
    progress: Progress,
) -> ExportRequest:
    # A standee is wanted as its two faces, which is how a token is drawn, and not as a strip.
    flat = [structs.replace(c, kind="token") if c.kind == "standee" else c for c in taken]
    left_out = tuple(one for one in game.components if all(one is not other for other in taken))
    game = structs.replace(
        game, components=tuple(taken if target.is_printed_at_home else flat), left_out=left_out
    )
    composition = compose(game, problems, progress)
    problems.stop_on_errors()
    drawn = zip(composition.components, taken, strict=True)
    components = tuple(structs.replace(one, component=real) for one, real in drawn if one.pieces)
    composition = structs.replace(composition, components=components)
    return ExportRequest(composition=composition, address=address.rstrip("/"), problems=problems)
