"""A sheet's cut and fold lines for a cutting machine, as an SVG in true millimetres."""

from punchboard.compose.outlines import rectangle
from punchboard.pages.page import Page
from punchboard.paint.svg import blank, finished, path_data

_HAIRLINE = 0.1


def cut_svg(page: Page) -> str:
    """The machines' programs choose a tool by colour: red to cut, blue to score, green for none."""
    size = page.scene.size
    drawing = blank(size)
    # Cricut's and Silhouette's importers drop the page and keep only what is drawn.
    frame = path_data(rectangle(size.box))
    drawing.add(drawing.g(id="frame")).add(
        drawing.path(frame, fill="none", stroke="#00a000", stroke_width=_HAIRLINE)
    )
    # Scores come first, while the piece is still held by the sheet.
    for name, colour, outline in (("fold", "#0000ff", page.folds), ("cut", "#ff0000", page.cuts)):
        if outline:
            layer = drawing.add(drawing.g(id=name))
            for contour in outline:
                data = path_data((contour,))
                layer.add(drawing.path(data, fill="none", stroke=colour, stroke_width=_HAIRLINE))
    return finished(drawing)
