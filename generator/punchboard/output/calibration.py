"""The printer's test sheet, as a file that takes the place of nothing but an earlier one."""

from collections.abc import Sequence
from pathlib import Path

from punchboard.define.print_options import PrintOptions
from punchboard.output.staging import plain_failures, stage_in
from punchboard.pages.page import Page
from punchboard.problems import Origin, refusal
from punchboard.replacing import replace_file

_TITLE = "Punchboard calibration sheet"


def save_calibration(pages: Sequence[Page], options: PrintOptions, file: Path) -> None:
    from punchboard.paint.pdf.document import write_pdf

    with plain_failures(file.parent), stage_in(file.parent) as stage:
        if file.is_file() and file.stat().st_size and _title(file) != _TITLE:
            message = "This is not a calibration sheet, and would be lost. Give -o another name."
            raise refusal("in-the-way", Origin(str(file)), message)
        short = options.backs == "duplex-short"
        write_pdf(pages, stage / "sheet", title=_TITLE, duplex="short" if short else "long")
        replace_file(stage / "sheet", file)


def _title(file: Path) -> str:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(file) as document:
            return str(document.get_metadata_value("Title"))
    except pypdfium2.PdfiumError:
        return ""
