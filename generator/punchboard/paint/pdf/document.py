"""Pages as one PDF, through ReportLab. The same pages always give the same bytes."""

import hashlib
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Literal

from reportlab.pdfbase.pdfdoc import PDFDocument

from punchboard.compose.scene import Scene
from punchboard.geometry import POINT
from punchboard.pages.page import Page
from punchboard.paint.art.bitmaps import prepared_bitmaps
from punchboard.paint.conventions import numbers
from punchboard.paint.pdf.content import PageContent
from punchboard.paint.pdf.objects import PdfObject, dictionary, stream, string
from punchboard.paint.pdf.resources import TRANSPARENCY, Resources

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", None: "/Simplex"}


def write_pdf(
    pages: Sequence[Page],
    file: Path,
    *,
    title: str = "",
    credits: str = "",
    duplex: Literal["long", "short"] | None = None,
    dpi: float = 300,
    tick: Callable[[], None] | None = None,
) -> None:
    """Art far above `dpi` is scaled down to it. `tick` is called after each page."""
    document = _painted([page.scene for page in pages], dpi, tick)
    document.info = dictionary(
        Title=string(title),
        Subject=string(credits) if credits else None,
        Creator="(Punchboard)",
        Producer="(ReportLab)",
    )
    document.updateSignature(string(title))
    document.Catalog.ViewerPreferences = dictionary(
        PrintScaling="/None",
        Duplex=_DUPLEX[duplex],
        PickTrayByPDFSize="true",
        DisplayDocTitle="true" if title else None,
    )
    _bookmark(document, pages)
    file.write_bytes(document.format())


def bare_pdf(scenes: Sequence[Scene], dpi: float) -> bytes:
    """A page for each scene, and nothing else."""
    return bytes(_painted(scenes, dpi, None).format())


def _painted(scenes: Sequence[Scene], dpi: float, tick: Callable[[], None] | None) -> PdfObject:
    document = PDFDocument(invariant=1, pdfVersion=(1, 7))
    document.signature = hashlib.md5(usedforsecurity=False)  # Its own takes in a date.
    document.Catalog.Outlines = None
    with prepared_bitmaps(scenes, dpi, masks_apart=True) as picture_of:
        resources = Resources(document, picture_of)
        content = PageContent(resources)
        for scene in scenes:
            _add_page(document, scene, content, resources)
            if tick:
                tick()
    resources.embed_fonts()
    if resources.has_transparency:
        # Left to itself, a viewer may blend in CMYK, which dulls every colour on the page.
        for page in document.Pages.pages:
            page["Group"] = TRANSPARENCY
    return document


def _add_page(
    document: PdfObject, scene: Scene, content: PageContent, resources: Resources
) -> None:
    width, height = scene.size.width / POINT, scene.size.height / POINT
    millimetres = numbers((1 / POINT, 0, 0, -1 / POINT, 0, height))
    drawn = f"q {millimetres} cm\n{content.of(scene.nodes)}Q\n"
    contents = stream(drawn.encode())
    document.updateSignature(contents.content)
    document.addPage(
        dictionary(
            Type="/Page",
            Parent=document.Reference(document.Pages),
            MediaBox=f"[0 0 {numbers((width, height))}]",
            Resources=resources.used_by(drawn),
            Contents=contents,
        )
    )


def _bookmark(document: PdfObject, pages: Sequence[Page]) -> None:
    refer, contents = document.Reference, dictionary(Type="/Outlines")
    marks = [
        dictionary(
            Title=string(name),
            Parent=refer(contents),
            Dest=b"[%s /Fit]" % refer(document.Pages[index]).format(document),
        )
        for index, page in enumerate(pages)
        for name in page.bookmarks
    ]
    if not marks:
        return
    for before, after in pairwise(marks):
        before["Next"], after["Prev"] = refer(after), refer(before)
    contents.dict.update(First=refer(marks[0]), Last=refer(marks[-1]), Count=len(marks))
    document.Catalog.Outlines = contents
    if len(marks) > 1:
        document.Catalog.showOutline()
