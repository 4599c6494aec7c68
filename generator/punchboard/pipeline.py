"""The one place that runs the stages: define, compose, impose, pages and paint."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import UNSET, Struct, structs

from punchboard.compose.assets import Assets
from punchboard.compose.composer import Composer
from punchboard.compose.piece_cache import PieceCache
from punchboard.compose.pieces import Composed
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.files.folder import FileLog
from punchboard.define.game import Game
from punchboard.define.load import load_game
from punchboard.define.print_options import PrintOptions
from punchboard.define.tables.table import TableOptions
from punchboard.impose.arrange import Splits, impose
from punchboard.output.details import inputs_to_keep, parts_to_keep
from punchboard.output.earlier_fronts import moved_fronts
from punchboard.output.folder import Progress, publish, unwatched
from punchboard.output.formats import Job, Printing, jobs_for, paint_pdf, pdf_name
from punchboard.output.history import earlier_build, folder_keeping, folder_named, records_to_keep
from punchboard.output.manifest import (
    MANIFEST,
    Manifest,
    build_code,
    component_record,
    encoded,
    page_record,
)
from punchboard.output.options import BuildRequest, options_for, read_request
from punchboard.output.ownership import refuse_clashes
from punchboard.output.reprint import plan_reprint
from punchboard.output.staging import plain_failures
from punchboard.pages.page import Page
from punchboard.pages.sequence import Excerpt, back_pages, drawn_pages
from punchboard.problems import BuildError, Origin, Problem, Problems, located
from punchboard.treatments.apply import treated


class Composition(Struct, frozen=True):
    """A game with every face drawn. `build` is the code of all its pieces."""

    game: Game
    components: tuple[Composed, ...]
    build: str
    credits: str
    assets: Assets
    problems: tuple[Problem, ...]

    @property
    def typesetter(self) -> Typesetter:
        return self.assets.typesetter


class Build(Struct, frozen=True, kw_only=True):
    """What a build wrote."""

    folder: Path
    manifest: Manifest
    remarks: tuple[str, ...]
    """What was assumed in reading the game."""
    since: str | None
    """The code of the build that it was compared with."""
    changes: tuple[str, ...]
    """What to take out of the box since then, and which values changed."""

    @property
    def pdf(self) -> Path | None:
        return self.folder / self.manifest.pdf if self.manifest.pdf else None

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(self.folder / name for name in self.manifest.files)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.manifest.problems


class BuildPlan(Struct, frozen=True, kw_only=True):
    """A build with all decided and nothing written."""

    result: Build
    composition: Composition
    printing: Printing
    jobs: tuple[Job, ...]
    earlier: Manifest | None
    leaves_folder: bool
    """Whether the output folder stays as it is, since there is nothing to put in its place."""


def build(source: str | Path, out: str | Path | None = None, **options: object) -> Build:
    """Write a game's files into `out`, or `output/<game>`. Options are those of the command.

    Raises `BuildError`, and leaves the folder as it was, if the game has an error or a strict
    build has a warning.
    """
    return carry_out(plan_build(source, out, read_request(options)))


def check(
    source: str | Path, out: str | Path | None = None, **options: object
) -> tuple[Problem, ...]:
    """Every problem that the same call of `build` would meet. Nothing is written.

    If no edition is chosen, the errors of every edition follow.
    """
    try:
        plan = plan_build(source, out, read_request(options))
    except BuildError as failure:
        return failure.problems
    return plan.result.problems + check_editions(source, plan)[0]


def check_editions(source: str | Path, plan: BuildPlan) -> tuple[tuple[Problem, ...], list[str]]:
    """Return the errors of a game's editions, and a remark on each that has warnings of its own."""
    game, errors, remarks = plan.composition.game, list[Problem](), []
    for name in () if game.edition else game.editions:
        problems = Problems()
        with problems.collecting():
            check_rules(compose(load_game(source, problems, edition=name), problems).game)
        own = [problem for problem in problems if problem not in plan.composition.problems]
        for error in (problem for problem in own if problem.level == "error"):
            errors.append(structs.replace(error, message=f"In edition {name}: {error.message}"))
        if any(problem.level == "warning" for problem in own):
            remarks.append(f"Edition {name} has warnings of its own. Check it with --edition.")
    return tuple(errors), remarks


def compose_game(
    source: str | Path,
    table: TableOptions | None = None,
    progress: Progress = unwatched,
    edition: str = "",
) -> Composition:
    """Read a game and draw its faces. Errors raise `BuildError`."""
    problems = Problems()
    composition = compose(load_game(source, problems, table, edition=edition), problems, progress)
    problems.stop_on_errors()
    return composition


def compose(
    game: Game,
    problems: Problems,
    progress: Progress = unwatched,
    cache: PieceCache | None = None,
    log: FileLog | None = None,
) -> Composition:
    """Draw all that can be drawn. Errors go to `problems`, and their pieces are left out."""
    with problems.collecting():
        composer = Composer(game, problems, cache, log)
        tick = progress("Drawing pieces", sum(len(c.entries) for c in game.components))
        components = []
        for component in game.components:
            with problems.about(component.name), problems.collecting():
                components.append(composer.compose(component, tick))
            if any(problem.code == "limit" for problem in problems):
                break
        code = build_code([component_record(composed) for composed in components])
        credits = composer.assets.typesetter.icon_set.credits()
        return Composition(game, tuple(components), code, credits, composer.assets, tuple(problems))
    raise BuildError(problems)


def selected(components: Sequence[Composed], copies: Mapping[str, int]) -> tuple[Composed, ...]:
    """Only the pieces of these ids, with at most so many copies of each."""
    parts = (
        structs.replace(
            composed,
            pieces=tuple(
                structs.replace(piece, copies=piece.copies[: copies[piece.id]])
                for piece in composed.pieces
                if copies.get(piece.id, 0) > 0
            ),
        )
        for composed in components
    )
    return tuple(part for part in parts if part.pieces)


def lay_out(
    composition: Composition,
    components: Sequence[Composed],
    options: PrintOptions,
    problems: Problems,
    excerpt: Excerpt | None = None,
) -> Printing:
    """Place any selection of a composition's pieces on sheets."""
    game, typesetter, credits = composition.game, composition.typesetter, composition.credits
    code, wanted = composition.build, [c for c in components if c.pieces or c.guides]
    chosen = treated(wanted, options, game.version, code, typesetter)
    pages: tuple[Page, ...] = ()
    fronts: tuple[Page, ...] = ()
    splits: Splits = []
    if chosen and {"pdf", "cut"} & set(options.format):
        # Backs alone are matched to the pages that their fronts have with no backs.
        first = structs.replace(options, backs="none") if options.backs_only else options
        sheets = impose(chosen, first, problems)
        pages = drawn_pages(
            game, chosen, sheets, first, code, typesetter, credits, problems, excerpt
        )
        if options.backs_only:
            sheets, fronts = impose(chosen, options, problems), pages
            pages = back_pages(game, sheets, fronts, options, code, typesetter, excerpt)
        splits = sheets.split
    return Printing(
        game=game,
        options=options,
        components=chosen,
        pages=pages,
        fronts=fronts,
        splits=splits,
        typesetter=typesetter,
        credits=credits,
    )


def print_pieces(
    composition: Composition,
    components: Sequence[Composed],
    options: PrintOptions,
    file: Path,
    excerpt: Excerpt | None = None,
) -> Printing:
    """Write any selection of pieces to a PDF, with no manifest. No pages make no file."""
    problems = Problems()
    options = structs.replace(options, format=("pdf",))
    printing = lay_out(composition, components, options, problems, excerpt)
    problems.stop_on_errors()
    if printing.pages:
        with located(composition.game.at):
            paint_pdf(printing, file)
    return printing


def default_folder(game: Game) -> Path:
    return Path("output", game.output_name)


def plan_build(
    source: str | Path,
    out: str | Path | None,
    request: BuildRequest,
    progress: Progress = unwatched,
) -> BuildPlan:
    """All of a build but the writing. It goes on past an error for as long as it can."""
    problems = Problems()
    with problems.collecting():
        game = load_game(source, problems, request.table, edition=request.edition)
        folder = default_folder(game) if out is None else Path(out)
        options, earlier = options_for(game, request, problems), None
        with problems.collecting():
            check_rules(game)
        with problems.collecting():
            if options.since:
                kept_in = folder_keeping(options.since, folder, game.folder / default_folder(game))
                earlier = earlier_build(options.since, kept_in, game.folder, game.edition)
        plan = _plan(compose(game, problems, progress), options, folder, earlier, problems)
        with plain_failures(folder):
            refuse_clashes(folder, [*plan.result.manifest.files, MANIFEST], game.edition)
    problems.stop_on_errors()
    return plan


def check_rules(game: Game) -> None:
    if game.tracker is not None:
        from punchboard.play.rules import read_rules

        read_rules(game)


def _plan(
    composition: Composition,
    options: PrintOptions,
    folder: Path,
    earlier: Manifest | None,
    problems: Problems,
) -> BuildPlan:
    game, whole = composition.game, composition.components
    chosen = tuple(c for c in whole if not options.only or c.component.name in options.only)
    is_empty, excerpt = not any(composed.pieces for composed in chosen), None
    if options.backs_only and not any(map(_has_backs, chosen)):
        message = (
            "No piece has a back to print. Give a component a back, or leave out --backs only."
        )
        problems.error("bad-value", Origin(game.at.file), message)
    if earlier:
        other = folder_named(options.since or "", game.folder) or game.folder / default_folder(game)
        kept_in = folder_keeping(earlier.build, folder, other)
        reprint = plan_reprint(earlier, whole, composition.assets, options, kept_in)
        chosen, excerpt = reprint.components, Excerpt(reprint.sentences, reprint.parts)
    printing = lay_out(composition, chosen, options, problems, excerpt)
    jobs = tuple(jobs_for(printing))
    files = tuple(name for job in jobs for name in job.files)
    manifest = Manifest(
        game=game.name,
        version=game.version,
        edition=game.edition or UNSET,
        build=composition.build,
        pdf=pdf_name(printing) if pdf_name(printing) in files else None,
        files=files,
        components=tuple(map(component_record, whole)),
        pages=tuple(page_record(number, page) for number, page in enumerate(printing.pages, 1)),
        problems=problems.concerning(options.only),
    )
    # A sheet that was saved empty by mistake must not cost the last good PDF.
    leaves_folder = is_empty and os.path.exists(folder / MANIFEST)  # noqa: PTH110 - It never raises.
    kept = ("There are no pieces, so the last build's files are left as they were.",)
    result = Build(
        folder=folder,
        manifest=manifest,
        remarks=_remarks(game, earlier) + moved_fronts(printing, folder) + kept * leaves_folder,
        since=earlier.build if earlier else None,
        changes=tuple(excerpt.changes if excerpt else ()),
    )
    return BuildPlan(
        result=result,
        composition=composition,
        printing=printing,
        jobs=jobs,
        earlier=earlier,
        leaves_folder=leaves_folder,
    )


def _has_backs(composed: Composed) -> bool:
    return any(piece.copies[0].back for piece in composed.pieces if not piece.pages)


def assumptions(game: Game) -> list[str]:
    """What was assumed in reading a game, as sentences."""
    several = len(game.components) > 1
    return [
        f"{component.name}: {remark}" if several else remark
        for component in game.components
        for remark in component.remarks
    ]


def _remarks(game: Game, earlier: Manifest | None) -> tuple[str, ...]:
    remarks = assumptions(game)
    if earlier and earlier.game != game.name and (earlier.edition or "") == game.edition:
        remarks.append(f"Build {earlier.build} is of a game with another name: {earlier.game}.")
    return tuple(remarks)


def approve(plan: BuildPlan) -> None:
    """A plan has no errors, but a strict one may not have warnings either."""
    if plan.printing.options.strict and plan.result.problems:
        raise BuildError(plan.result.problems)


def carry_out(plan: BuildPlan, progress: Progress = unwatched) -> Build:
    approve(plan)
    result, problems = plan.result, Problems()
    if plan.leaves_folder:
        return result

    def write_manifest(folder: Path, tick: object) -> None:
        (folder / MANIFEST).write_bytes(encoded(result.manifest))

    problems.add(result.problems)
    backs_only = plan.printing.options.backs_only
    with problems.collecting(), located(plan.printing.game.at), plain_failures(result.folder):
        records = records_to_keep(filter(None, [plan.earlier, result.manifest]), result.folder)
        publish(
            result.folder,
            [*plan.jobs, Job("Finishing", (MANIFEST,), 0, write_manifest)],
            by="backs" if backs_only else "reprint" if plan.earlier else "build",
            edition=plan.printing.game.edition,
            # The fronts' PDF stays beside that of their backs.
            outdates=[] if backs_only else ["reprint", "backs"],
            keep=records | details_to_keep(plan.composition, plan.printing, result.folder),
            progress=progress,
        )
    problems.stop_on_errors()
    return result


def details_to_keep(composition: Composition, printing: Printing, folder: Path) -> dict[str, bytes]:
    """Return the new files that let a later reprint explain itself and mend a split board."""
    components = composition.components
    inputs = inputs_to_keep(folder, composition.build, components, composition.assets)
    return inputs | parts_to_keep(folder, components, printing.splits, printing.options)


def write_calibration(file: Path, request: BuildRequest) -> None:
    from punchboard.output.calibration import save_calibration
    from punchboard.pages.calibration import calibration_pages

    options = PrintOptions(**request.print)
    with located(Origin(str(file))):
        save_calibration(calibration_pages(options, Typesetter()), options, file)
