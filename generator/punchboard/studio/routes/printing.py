"""The print options, the sheets, the PDF, the exports and the calibration sheet."""

import io
import re
import tempfile
from pathlib import Path

from flask import Blueprint, Response, abort, send_file
from msgspec import Struct, structs

from punchboard.define.load import load_game
from punchboard.define.print_options import PrintOptions
from punchboard.define.units import named_sizes, parse_size
from punchboard.editing.draft import Draft
from punchboard.editing.yaml_text import as_plain
from punchboard.output.options import BuildRequest
from punchboard.pipeline import write_calibration
from punchboard.problems import Invalid, Problems
from punchboard.studio.open_game import EditRequest
from punchboard.studio.printing.exports import ExportOrder, export, sole_file, write_zip
from punchboard.studio.printing.orders import PrintOrder, typed_options
from punchboard.studio.printing.printed_box import forget_last_print
from punchboard.studio.running import answer, body, open_game, studio

routes = Blueprint("printing", __name__)


class PrintSettings(Struct, frozen=True):
    options: dict[str, str]
    """The game's own, each as it would be typed."""
    only: tuple[str, ...]
    papers: list[str]
    editions: tuple[str, ...]


class OptionsEdit(EditRequest, frozen=True, kw_only=True):
    options: dict[str, str]
    edition: str = ""


@routes.post("/api/print")
def settings() -> Response:
    """Answer with the options of the order's edition, once those in the order have been read."""
    opened, order = open_game(), body(PrintOrder)
    typed_options(order)
    game = opened.last_game()
    if order.edition in game.editions:
        source, table = opened.rebuilder.source, opened.rebuilder.table
        game = load_game(source, Problems(), table, edition=order.edition)
    papers, options = list(named_sizes("papers")), _as_typed(game.print)
    return answer(PrintSettings(options, game.print.only, papers, game.editions))


@routes.post("/api/print/options")
def set_options() -> Response:
    """Save options under `print:`, or under the edition's if that has a value of its own."""
    opened, wanted = open_game(), body(OptionsEdit)
    values = typed_options(PrintOrder(options=wanted.options))

    def change(draft: Draft) -> None:
        file = opened.game_file(draft)
        for name, text in wanted.options.items():
            value = as_plain(re.split(r" *[,;] *", text) if name == "back_offset" else text)
            own = "editions", wanted.edition, "print", name
            if wanted.edition and file.get(own) is not None:
                file.set(own, value)
            elif values[name] != getattr(PrintOptions(), name):
                file.set(("print", name), value)
            else:
                file.delete(("print", name))
                if not file.get(("print",)):
                    file.delete(("print",))

    return answer(opened.edit(wanted, change))


@routes.post("/api/sheets")
def sheets() -> Response:
    return answer(open_game().printer.sheets(body(PrintOrder)))


@routes.post("/api/print/changes")
def changes() -> Response:
    return answer(open_game().printer.changes(body(PrintOrder)))


@routes.post("/api/print/forget")
def forget() -> Response:
    """Take back the last print, for a PDF that never reached the paper."""
    opened, order = open_game(), body(PrintOrder)
    game = opened.last_game()
    edition = order.edition if order.edition in game.editions else ""
    forget_last_print(structs.replace(game, edition=edition))
    studio().activity.announce()
    return Response(status=204)


@routes.post("/api/print/settle")
def settle() -> Response:
    open_game().printer.settle(body(PrintOrder))
    studio().activity.announce()
    return Response(status=204)


@routes.post("/api/pdf")
def pdf() -> Response:
    opened, order, running = open_game(), body(PrintOrder), studio()
    with running.painting:
        name, content = opened.printer.pdf(order)
    running.activity.announce()
    return send_file(io.BytesIO(content), "application/pdf", True, name)


@routes.post("/api/calibration")
def calibration() -> Response:
    game, order = open_game().last_game(), body(PrintOrder)
    options = structs.replace(game.print, **typed_options(order))
    backs = "duplex-short" if options.backs.endswith("-short") else "duplex"
    chosen = {"paper": options.paper, "backs": backs, "back_offset": options.back_offset}
    with tempfile.TemporaryDirectory() as folder, studio().painting:
        write_calibration(file := Path(folder, "calibration.pdf"), BuildRequest(chosen))
        return send_file(io.BytesIO(file.read_bytes()), "application/pdf", True, file.name)


@routes.post("/api/export")
def make_export() -> Response:
    opened, wanted = open_game(), body(ExportOrder)
    with studio().painting:
        opened.last_export = made = export(opened.rebuilder, wanted)
    facts = {"folder": str(made.folder), "files": len(made.files), "remarks": made.remarks}
    return answer({**facts, "problems": made.problems[:50]})


@routes.get("/api/export/download")
def download_export() -> Response:
    """Send the last export: its one file, or else all of them as a ZIP."""
    made = open_game().last_export or abort(404)
    try:
        if file := sole_file(made):
            return send_file(file, as_attachment=True)
        archive = tempfile.TemporaryFile()  # noqa: SIM115 - The response closes it.
        write_zip(made, archive)
    except OSError:
        raise Invalid("These files are no longer in their folder. Make them again.") from None
    archive.seek(0)
    name = f"{made.folder.parent.name}-{made.folder.name}.zip"
    return send_file(archive, "application/zip", True, name)


def _as_typed(options: PrintOptions) -> dict[str, str]:
    paper = options.paper
    named = (name for name in named_sizes("papers") if parse_size(name, "papers") == paper)
    flags = {"low_ink": options.low_ink, "stamp": options.stamp, "strict": options.strict}
    return {
        "paper": next(named, f"{paper.width:g}x{paper.height:g}"),
        "backs": options.backs,
        "bleed": f"{options.bleed:g}",
        "dpi": str(options.dpi),
        "back_offset": ", ".join(f"{length:g}" for length in options.back_offset),
        **{name: str(is_on).lower() for name, is_on in flags.items()},
    }
