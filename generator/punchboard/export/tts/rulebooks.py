"""A game's rulebooks as PDFs on the table."""

from punchboard.compose.hashes import look_hash
from punchboard.compose.pieces import Composed
from punchboard.define.print_options import PrintOptions
from punchboard.export.request import ExportRequest
from punchboard.export.tts.objects import UNTINTED, CustomPdf, TableObject, Transform
from punchboard.export.tts.textures import address_of
from punchboard.output.formats import Job, paint_pdf
from punchboard.pipeline import lay_out


def rulebook(composed: Composed, name: str, request: ExportRequest) -> tuple[TableObject, Job]:
    printing = lay_out(request.composition, [composed], PrintOptions(), request.problems)
    # The table keeps a file by its address for good, so a change needs a new name.
    file = f"images/{name}-{look_hash(page.scene for page in printing.pages)[:10]}.pdf"
    book = TableObject(
        name="Custom_PDF",
        nickname=composed.component.name,
        transform=Transform(),
        color_diffuse=UNTINTED,
        custom_pdf=CustomPdf(address_of(file, request.address)),
    )
    steps = len(printing.pages)
    return book, Job(
        "Writing the rules", (file,), steps, lambda to, tick: paint_pdf(printing, to / file, tick)
    )
