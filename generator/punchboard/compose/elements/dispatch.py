"""Which function makes the block of each kind of element."""

from typing import assert_never

from punchboard.compose.blocks import Block
from punchboard.compose.context import Context
from punchboard.compose.elements.flow import column, row
from punchboard.compose.elements.grid import grid
from punchboard.compose.elements.icon import icon
from punchboard.compose.elements.image import image
from punchboard.compose.elements.pips import pips
from punchboard.compose.elements.shape import shape
from punchboard.compose.elements.stack import stack, use
from punchboard.compose.elements.text import text
from punchboard.define import elements


def block_of(element: elements.Element, context: Context) -> Block | None:
    """Return the element's block, or None if it has nothing to show.

    An element that holds others is handed this function, so that no module imports in a circle.
    Those that few games use are imported when they are met.
    """
    match element:
        case elements.TextElement():
            return text(element, context, block_of)
        case elements.ShapeElement():
            return shape(element, context)
        case elements.IconElement():
            return icon(element, context)
        case elements.ImageElement():
            return image(element, context)
        case elements.PipsElement():
            return pips(element, context)
        case elements.RowElement():
            return row(element, context, block_of)
        case elements.ColumnElement():
            return column(element, context, block_of)
        case elements.GridElement():
            return grid(element, context, block_of)
        case elements.StackElement():
            return stack(element, context, block_of)
        case elements.UseElement():
            return use(element, context, block_of)
        case elements.QrElement():
            from punchboard.compose.elements.qr import qr

            return qr(element, context)
        case elements.TerrainElement():
            from punchboard.compose.terrain.element import terrain

            return terrain(element, context, block_of)
        case elements.SpacesElement():
            from punchboard.compose.boards.spaces import spaces

            return spaces(element, context, block_of)
        case elements.TrackElement():
            from punchboard.compose.boards.track import track

            return track(element, context, block_of)
        case elements.MapElement():
            from punchboard.compose.maps.element import map_of

            return map_of(element, context, block_of)
        case elements.PieceElement():
            from punchboard.compose.shown.element import piece

            return piece(element, context)
        case _:
            assert_never(element)
