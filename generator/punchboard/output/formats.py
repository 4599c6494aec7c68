"""The files of each format: named and checked first, painted only when a build goes ahead."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec import Struct

from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.game import Game
from punchboard.define.print_options import Format, PrintOptions
from punchboard.geometry import INCH
from punchboard.impose.arrange import Splits
from punchboard.output.faces import component_folders, distinct_faces, pixels_of
from punchboard.pages.page import Page
from punchboard.problems import Origin
from punchboard.treatments.bleed import with_bleed

Tick = Callable[[], None]
Picture = tuple[Scene, tuple[int, int]]

_OVERVIEW_PIXELS = 3000  # along the longer side


class Job(Struct, frozen=True):
    """`write` makes these files, by their names under a folder, and ticks `steps` times."""

    label: str
    files: tuple[str, ...]
    steps: int
    write: Callable[[Path, Tick], None]


class Printing(Struct, frozen=True, kw_only=True):
    """What is to be printed: the chosen pieces as they will look, and their sheets."""

    game: Game
    options: PrintOptions
    components: tuple[Composed, ...]
    pages: tuple[Page, ...]
    fronts: tuple[Page, ...] = ()
    """Where `pages` are backs alone, the pages that they go behind."""
    splits: Splits
    typesetter: Typesetter
    credits: str

    @property
    def is_two_sided(self) -> bool:
        return not self.options.backs_only and any(page.side == "back" for page in self.pages)

    def named(self, name: str) -> str:
        """A reprint's files stand apart, so that the build it was compared with stays whole."""
        return f"changes/{name}" if self.options.since else name


def paint_pdf(printing: Printing, file: Path, tick: Tick | None = None) -> None:
    from punchboard.paint.pdf.document import write_pdf

    game, options = printing.game, printing.options
    edge: Literal["short", "long"] = "short" if options.backs == "duplex-short" else "long"
    write_pdf(
        printing.pages,
        file,
        title=f"{game.name} {game.version}".strip(),
        credits=printing.credits,
        duplex=edge if printing.is_two_sided else None,
        dpi=options.dpi,
        tick=tick,
    )


def text_job(label: str, texts: Mapping[str, Callable[[], str]]) -> Job:
    def write(folder: Path, tick: Tick) -> None:
        for name, text in texts.items():
            (folder / name).write_bytes(text().encode(errors="replace"))
            tick()

    return Job(label, tuple(texts), len(texts), write)


def png_job(pictures: Mapping[str, Picture], dpi: int) -> Job:
    def write(folder: Path, tick: Tick) -> None:
        from punchboard.paint.png import write_pngs

        write_pngs([(s, folder / name, size) for name, (s, size) in pictures.items()], dpi, tick)

    return Job("Painting pictures", tuple(pictures), len(pictures), write)


def credits_job(credits: str) -> Job:
    return text_job("Writing credits", {"CREDITS.txt": lambda: f"{credits}\n"} if credits else {})


def pdf_name(printing: Printing) -> str:
    options = printing.options
    marks = "-changes" * bool(options.since) + "-backs" * options.backs_only
    return f"{printing.game.output_name}{marks}.pdf"


def _pdf(printing: Printing) -> Job:
    name = pdf_name(printing)
    return Job(
        "Writing the PDF",
        (name,) if printing.pages else (),
        len(printing.pages),
        lambda folder, tick: paint_pdf(printing, folder / name, tick),
    )


def _faces(printing: Printing, suffix: str) -> dict[str, tuple[Scene, Origin]]:
    bleed = printing.options.bleed
    return {
        printing.named(f"{suffix}/{folder}/{face.name}.{suffix}"): (
            with_bleed(face.scene, bleed) if bleed and face.is_cut else face.scene,
            composed.component.at,
        )
        for folder, composed in component_folders(printing.components)
        for face in distinct_faces(composed)
    }


def _svg(printing: Printing) -> Job:
    from punchboard.paint.svg import svg

    faces, dpi = _faces(printing, "svg"), printing.options.dpi
    return text_job("Writing SVG", {name: partial(svg, s, dpi) for name, (s, _) in faces.items()})


def _png(printing: Printing) -> Job:
    faces, dpi = _faces(printing, "png"), printing.options.dpi
    return png_job({name: (s, pixels_of(s.size, dpi, at)) for name, (s, at) in faces.items()}, dpi)


def _cut(printing: Printing) -> Job:
    from punchboard.paint.cut import cut_svg

    digits = max(2, len(str(len(printing.pages))))
    sheets = {
        printing.named(f"cut/page-{number:0{digits}}.svg"): partial(cut_svg, page)
        for number, page in enumerate(printing.pages, 1)
        if page.side == "front" and page.slots
    }
    return text_job("Writing cut files", sheets)


def overview_job(printing: Printing) -> Job:
    from punchboard.pages.overview import overview

    boxed = [one for one in printing.components if one.component.kind != "page"]
    if not any(composed.pieces for composed in boxed):
        return png_job({}, printing.options.dpi)
    scene = overview(printing.game, boxed, printing.typesetter)
    fitting = int(_OVERVIEW_PIXELS * INCH / max(scene.size.width, scene.size.height))
    dpi = max(1, min(printing.options.dpi, fitting))
    pixels = pixels_of(scene.size, dpi, printing.game.at)
    return png_job({printing.named("overview.png"): (scene, pixels)}, dpi)


_FORMATS: dict[Format, Callable[[Printing], Job]] = {
    "pdf": _pdf,
    "svg": _svg,
    "png": _png,
    "cut": _cut,
    "overview": overview_job,
}


def jobs_for(printing: Printing) -> Sequence[Job]:
    jobs = [plan(printing) for name, plan in _FORMATS.items() if name in printing.options.format]
    if any(job.files for job in jobs):
        jobs.append(credits_job(printing.credits))
    return [job for job in jobs if job.files]
