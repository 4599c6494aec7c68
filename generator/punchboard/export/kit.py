"""One ZIP to publish: the pieces on A4 and Letter, in colour and low ink, with the rules apart."""

import tempfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec import Struct, structs

from punchboard import limits
from punchboard.compose.pieces import Composed
from punchboard.define.editions.wording import Wording
from punchboard.define.files.text import read_text
from punchboard.define.kinds import READ_KINDS
from punchboard.define.print_options import PARSERS, PrintOptions
from punchboard.export.request import ExportFiles, ExportRequest
from punchboard.names import slug
from punchboard.output.formats import Job, Printing, Tick, overview_job, paint_pdf
from punchboard.pages.page import paper_name
from punchboard.pages.thumbnails import facts
from punchboard.pipeline import Composition, lay_out
from punchboard.problems import Origin

_PAPERS = ("a4", "letter")
_OWN_CREDITS = ("CREDITS.txt", "CREDITS.md", "LICENSE", "LICENSE.txt", "LICENSE.md", "LICENCE.txt")
_DATE = (2000, 1, 1, 0, 0, 0)  # With no true date, the same game gives the same bytes.


class _KitPdf(Struct, frozen=True):
    name: str
    section: str
    """The phrase that heads it in the kit's notes."""
    printing: Printing


def for_kit(request: ExportRequest) -> ExportFiles:
    composition = request.composition
    game, pdfs = composition.game, [pdf for pdf in _pdfs(request) if pdf.printing.pages]
    if not pdfs:
        return ExportFiles((), ())
    texts = {"README.txt": _notes(composition, pdfs), "CREDITS.txt": _credits(composition)}
    cover, name = overview_job(pdfs[0].printing), f"{game.output_name}.zip"

    def write(folder: Path, tick: Tick) -> None:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            for pdf in pdfs:
                paint_pdf(pdf.printing, Path(scratch, pdf.name), tick)
            cover.write(Path(scratch), tick)
            files = [Path(scratch, one) for one in (*(pdf.name for pdf in pdfs), *cover.files)]
            _pack(folder / name, texts, files)

    steps = sum(len(pdf.printing.pages) for pdf in pdfs) + cover.steps
    listing = [f"{pdf.name}, {Wording().counted(len(pdf.printing.pages), 'page')}" for pdf in pdfs]
    remarks = (*listing, ", ".join([*cover.files, *texts]))
    return ExportFiles((Job("Writing the kit", (name,), steps, write),), remarks)


def _pdfs(request: ExportRequest) -> Iterator[_KitPdf]:
    composition, game = request.composition, request.composition.game
    # An offset, a stamp, a reprint or leaving out a side is for the designer's own printer and box.
    backs = game.print.backs if game.print.backs in ("fold", "duplex-short") else "duplex"
    usual = PrintOptions(backs=backs, bleed=game.print.bleed, dpi=game.print.dpi)

    def on_each_paper(
        section: str, stem: str, components: Sequence[Composed], inks: Sequence[bool] = (False,)
    ) -> Iterator[_KitPdf]:
        for paper, low_ink in ((paper, low_ink) for paper in _PAPERS for low_ink in inks):
            options = structs.replace(usual, paper=PARSERS["paper"](paper), low_ink=low_ink)
            printing = lay_out(composition, components, options, request.problems)
            yield _KitPdf(f"{stem}-{paper}{'-low-ink' * low_ink}.pdf", section, printing)

    def of_kind(kind: str) -> list[Composed]:
        return [one for one in composition.components if one.component.kind == kind]

    boxed = [one for one in composition.components if one.component.kind not in READ_KINDS]
    yield from on_each_paper("kit_choose", game.output_name, boxed, (False, True))
    rules = of_kind("rules")
    for composed in (*rules, *of_kind("page")):
        own = slug(composed.component.name, "pieces")
        if composed.component.kind == "rules":
            name = "rules" if len(rules) == 1 else f"rules-{own}"
            yield from on_each_paper("kit_rules", f"{game.output_name}-{name}", [composed])
        else:
            yield from on_each_paper("kit_pages", f"{game.output_name}-page-{own}", [composed])


def _title(composition: Composition) -> list[str]:
    game = composition.game
    build = game.wording.say("build", code=composition.build)
    return [game.name, ", ".join([*facts(game), build])]


def _notes(composition: Composition, pdfs: Sequence[_KitPdf]) -> str:
    game, width = composition.game, max(len(pdf.name) for pdf in pdfs)
    lines, wording = [*_title(composition), *["", game.about] * bool(game.about)], game.wording
    for section in dict.fromkeys(pdf.section for pdf in pdfs):
        lines += ["", wording.say(section)]
        for pdf in (pdf for pdf in pdfs if pdf.section == section):
            options = pdf.printing.options
            ink = "kit_low_ink" if options.low_ink else "kit_colour"
            pages = wording.counted(len(pdf.printing.pages), "page")
            what = wording.say(ink, paper=paper_name(options.paper))
            lines.append(f"  {pdf.name:{width}}  {what}, {pages}")
        if section == "kit_choose" and pdfs[0].printing.is_two_sided:
            is_short = pdfs[0].printing.options.backs == "duplex-short"
            lines.append(wording.say("flip_short" if is_short else "flip_long"))
    return "\n".join(lines)


def _credits(composition: Composition) -> str:
    """Name the designer and the icons' artists, and pass on the game's own credits and licence."""
    files = {
        file: name for name in _OWN_CREDITS if (file := composition.assets.folder.find_file(name))
    }
    own = [read_text(file, Origin(name), limits.YAML_BYTES).strip() for file, name in files.items()]
    return "\n\n".join(filter(None, ["\n".join(_title(composition)), composition.credits, *own]))


def _pack(archive: Path, texts: Mapping[str, str], files: Sequence[Path]) -> None:
    def member(name: str) -> zipfile.ZipInfo:
        info = zipfile.ZipInfo(name, _DATE)
        info.compress_type, info.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
        return info

    with zipfile.ZipFile(archive, "w") as packed:
        for name, text in texts.items():
            packed.writestr(member(name), f"{text}\n".encode(errors="replace"))
        for file in files:
            packed.writestr(member(file.name), file.read_bytes())
