"""Files for elsewhere than the home printer, each kind in a folder of the game's output."""

import re
import zipfile
from pathlib import Path
from typing import IO

from msgspec import Struct, structs

from punchboard.define.load import load_game
from punchboard.define.print_options import Format
from punchboard.export.targets import TARGETS, Export, export_game
from punchboard.output.folder import publish
from punchboard.output.formats import jobs_for
from punchboard.output.options import BuildRequest
from punchboard.pipeline import assumptions, compose_game, lay_out
from punchboard.preview.rebuilder import Rebuilder
from punchboard.problems import Invalid, Problems, located, quoted
from punchboard.studio.printing.orders import PrintOrder, options_of, selection
from punchboard.studio.printing.printed_box import output_folder
from punchboard.studio.printing.printer import keep_records

_FORMATS: dict[str, tuple[Format, ...]] = {
    "pictures": ("png",),
    "drawings": ("svg",),
    "cutting": ("pdf", "cut"),
    "overview": ("overview",),
}


class ExportOrder(Struct, frozen=True, forbid_unknown_fields=True):
    to: str
    order: PrintOrder = PrintOrder()
    """Of this, the components, the edition and the options count."""
    base_url: str = ""


def export(rebuilder: Rebuilder, wanted: ExportOrder) -> Export:
    order = structs.replace(wanted.order, pieces=(), changed=False)
    if wanted.to in _FORMATS:
        return _in_formats(rebuilder, wanted.to, order)
    if wanted.to not in TARGETS:
        raise Invalid(f"There is no export called {quoted(wanted.to)}.")
    address = wanted.base_url.strip()
    if address and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        raise Invalid("Give a folder's web address, such as https://example.com/mygame.")
    source, table = rebuilder.source, rebuilder.table
    game = load_game(source, Problems(), table, edition=order.edition)
    request = BuildRequest({"only": order.only or ()}, table, order.edition)
    folder, assumed = output_folder(game) / wanted.to, assumptions(game)
    made = export_game(str(source), wanted.to, folder, request, address or None)
    own = (remark for remark in made.remarks if remark not in assumed)
    remarks = (remark.replace("use --base-url", "give the web address below") for remark in own)
    return structs.replace(made, remarks=tuple(remarks))


def sole_file(made: Export) -> Path | None:
    """Return the file that an export comes to, if it is one. Credits must go with their art."""
    return made.folder / made.files[0] if len(made.files) == 1 else None


def write_zip(made: Export, file: IO[bytes]) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in made.files:
            archive.write(made.folder / name, name)


def _in_formats(rebuilder: Rebuilder, to: str, order: PrintOrder) -> Export:
    composition = compose_game(rebuilder.source, rebuilder.table, edition=order.edition)
    game, problems = composition.game, Problems()
    options = structs.replace(options_of(game, order), format=_FORMATS[to])
    chosen = selection(composition, order, options, ())
    printing = lay_out(composition, chosen.components, options, problems)
    problems.stop_on_errors()
    if not (jobs := jobs_for(printing)):
        raise Invalid("There is nothing to export.")
    folder = output_folder(game) / to
    with located(game.at):
        publish(folder, jobs, by=to, edition=game.edition)
    if printing.pages:
        keep_records(composition, printing)
    files = tuple(name for job in jobs for name in job.files)
    return Export(game.name, folder, files, (), tuple(problems))
