"""The `qr` element: a link or any short text as a QR code, on its own white margin."""

from functools import lru_cache
from itertools import groupby

import segno

from punchboard import limits
from punchboard.compose.blocks import Block, aligned
from punchboard.compose.context import Context
from punchboard.compose.outlines import rectangle
from punchboard.compose.preflight import check_on_face
from punchboard.compose.scene import Contour, Group, Node, Outline, Path
from punchboard.define.colours import BLACK, WHITE, contrast
from punchboard.define.elements import QrElement
from punchboard.geometry import Box, Size, onto
from punchboard.problems import Invalid

_MARGIN = 4  # modules, as the standard asks
_LEAST_MODULE = 0.3  # mm: a home printer blurs smaller ones
_USUAL_MODULE = 0.6
_LEAST_CONTRAST = 3.0


def qr(element: QrElement, context: Context) -> Block | None:
    code = context.read(element.qr, _encoded, None)
    if code is None or element.qr.inserts_nothing(context.scope):
        return None
    context.surface.spend(element.at, len(code[0]))
    return _Code(*code, element, context)


@lru_cache(maxsize=64)
def _encoded(text: str) -> tuple[Outline, int]:
    """Return the dark modules, and how many lie along a side with the margin."""
    content = text.encode(errors="replace")
    if len(content) > limits.QR_BYTES:
        most = f"{limits.QR_BYTES:,} letters"
        raise Invalid(f"A QR code can hold {most}. Link to a page that says the rest.", "limit")
    # Without being told that it is UTF-8, some phones guess wrongly at accents.
    code = segno.make_qr(content.decode(), error="m", encoding="utf-8", eci=not text.isascii())
    bars: list[Contour] = []
    for y, row in enumerate(code.matrix, _MARGIN):
        x = _MARGIN
        for dark, modules in groupby(row):
            length = len(list(modules))
            bars += rectangle(Box(x, y, length, 1)) if dark else ()
            x += length
    return tuple(bars), len(code.matrix) + 2 * _MARGIN


class _Code(Block):
    aspect = 1

    def __init__(self, bars: Outline, modules: int, element: QrElement, context: Context) -> None:
        self.bars, self.modules, self.element, self.context = bars, modules, element, context

    def natural(self, width: float, height: float | None) -> Size:
        side = min(width, self.modules * _USUAL_MODULE if height is None else height)
        return Size(side, side)

    def draw(self, box: Box) -> list[Node]:
        element, context = self.element, self.context
        side = min(box.width, box.height)
        place = aligned(Size(side, side), box, context.align, context.valign)
        colour = context.colour(element.colour, BLACK)
        check_on_face(place, element.at, context)
        if side < self.modules * _LEAST_MODULE:
            message = (
                f"At {side:.3g} mm this QR code is too fine to scan. "
                f"Make it {self.modules * _LEAST_MODULE + 0.5:.0f} mm wide, or shorten its text."
            )
            context.problems.warn("low-resolution", context.source(element.qr), message)
        if element.colour and contrast(WHITE.mixed(colour, colour.alpha), WHITE) < _LEAST_CONTRAST:
            message = f"A QR code in {colour.hex} is too pale to scan. Use a darker colour."
            context.problems.warn("low-contrast", context.source(element.colour), message)
        context.surface.lay(rectangle(place), place, None)
        whole = Size(self.modules, self.modules).box
        nodes = Path(rectangle(whole), WHITE), Path(self.bars, colour)
        return [Group(nodes, onto(whole, place), role="code")]
