"""Art in other colours. A drawing is changed here, and a bitmap when its pixels are prepared."""

from msgspec import structs

from punchboard.compose.art.files import Drawing
from punchboard.compose.scene import Bitmap, Group, Node, Path
from punchboard.define.colours import WHITE, Colour


def tinted(art: Bitmap | Drawing, tint: Colour) -> Bitmap | Drawing:
    """Return the art as if printed on paper of that colour: white turns to it, and black stays."""
    tint = WHITE.mixed(tint, tint.alpha)
    if tint == WHITE:
        return art
    digest = f"{art.digest} tint {tint.hex}"
    if isinstance(art, Bitmap):
        return structs.replace(art, digest=digest, tint=tint)
    return Drawing(art.size, tuple(_tinted_node(node, tint) for node in art.nodes), digest)


def silhouette_bitmap(bitmap: Bitmap, colour: Colour) -> Bitmap:
    """Return the bitmap in one flat colour, and as see-through as it was."""
    digest = f"{bitmap.digest.partition(' ')[0]} silhouette {colour.hex}"
    return structs.replace(bitmap, digest=digest, tint=None, silhouette=colour)


def in_one_colour(node: Node, colour: Colour) -> Node:
    """Return a drawing in one colour. White stays, since it is how icons draw their holes."""
    if isinstance(node, Group):
        children = tuple(in_one_colour(child, colour) for child in node.children)
        return structs.replace(node, children=children, name="")
    if not isinstance(node, Path):
        return node
    fill = colour if node.fill not in (None, WHITE) else node.fill
    stroke = node.stroke
    if stroke and stroke.colour != WHITE:
        stroke = structs.replace(stroke, colour=colour)
    return structs.replace(node, fill=fill, stroke=stroke)


def _tinted_node(node: Node, tint: Colour) -> Node:
    if isinstance(node, Group):
        children = tuple(_tinted_node(child, tint) for child in node.children)
        return structs.replace(node, children=children, name="")
    if not isinstance(node, Path):
        return node
    fill = _multiplied(node.fill, tint) if isinstance(node.fill, Colour) else node.fill
    stroke = node.stroke
    stroke = stroke and structs.replace(stroke, colour=_multiplied(stroke.colour, tint))
    return structs.replace(node, fill=fill, stroke=stroke)


def _multiplied(colour: Colour, tint: Colour) -> Colour:
    pairs = (colour.red, tint.red), (colour.green, tint.green), (colour.blue, tint.blue)
    red, green, blue = (round(own * by / 255) for own, by in pairs)
    return Colour(red, green, blue, colour.alpha)
