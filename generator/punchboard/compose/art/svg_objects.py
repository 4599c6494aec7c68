"""One object of an SVG file, as `icons.svg#wood` names it, made into an SVG of its own."""

import hashlib
import io
import math
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement, tostring

from punchboard import cache
from punchboard.compose.art import svg_values as values
from punchboard.compose.art.files import MissingObjectError
from punchboard.compose.art.svg_art import flat_nodes
from punchboard.compose.art.svg_document import LABEL, NAMESPACE, linked_ids, read_svg, read_tree
from punchboard.compose.measures import around, common, mapped
from punchboard.compose.outlines import flattened, transformed
from punchboard.compose.scene import Group, Node, Outline, Path
from punchboard.geometry import IDENTITY, Box, Matrix, bounds, then
from punchboard.names import key, suggest
from punchboard.problems import Invalid, quoted

_DRAWN = {
    *("g", "a", "svg", "symbol", "use", "image", "text"),
    *("path", "rect", "circle", "ellipse", "line", "polygon", "polyline"),
}
_OF_A_VIEWPORT = {"x", "y", "width", "height", "viewBox", "preserveAspectRatio", "id"}
_SEARCH_PIXELS = 1200


class _Sheet:
    """A file's objects, by their ids and by the names that a drawing program shows for them."""

    def __init__(self, root: Element) -> None:
        self.root = root
        self.parents = {child: parent for parent in root.iter() for child in parent}
        self.ids = {one.attrib["id"]: one for one in root.iter() if "id" in one.attrib}
        self.styles = list(root.iter("style"))
        drawn = [one for one in root.iter() if one.tag in _DRAWN and one is not root]
        self.objects = {
            one.attrib[naming]: one
            for naming in (LABEL, "data-name", "id")
            for one in reversed(drawn)
            if naming in one.attrib
        }
        self.by_key = {key(name): one for name, one in self.objects.items()}

    def alone(self, target: Element) -> Element:
        """Return a picture of this object under its groups' styles, with all that it refers to."""
        chain = [target]
        while chain[-1] in self.parents:
            chain.append(self.parents[chain[-1]])
        picture = parent = Element("svg", xmlns=NAMESPACE)
        definitions = SubElement(picture, "defs")
        has_view = target.tag in ("symbol", "svg")
        for one in reversed(chain):
            parent = _shown_copy(one, parent, is_target=one is target, moved=not has_view)
        parent.text = target.text
        parent.extend(target)
        definitions.extend(self.styles)
        waiting, held = [picture], set(target.iter())
        while waiting:
            for name in [name for one in waiting.pop().iter() for name in linked_ids(one)]:
                if (found := self.ids.get(name)) is not None and found not in held:
                    held.update(found.iter())
                    definitions.append(found)
                    waiting.append(found)
        return picture


def _shown_copy(element: Element, parent: Element, is_target: bool, moved: bool) -> Element:
    """Add an element without its children. An object on a hidden layer is shown all the same."""
    own = dict(element.attrib)
    is_group = not is_target or element.tag in ("symbol", "svg")
    for name in (*(_OF_A_VIEWPORT if is_group else ()), "display", "visibility"):
        own.pop(name, None)
    if not moved:
        own.pop("transform", None)
    style = values.declarations(own.pop("style", ""))
    style |= {"display": "inline", "visibility": "visible"}
    own["style"] = ";".join(f"{name}:{value}" for name, value in style.items())
    return SubElement(parent, "g" if is_group else element.tag, own)


@lru_cache(maxsize=2)  # A deck takes many objects from one file.
def _sheet(content: bytes, name: str) -> _Sheet:
    return _Sheet(read_tree(content, name))


def object_svg(content: bytes, name: str, wanted: str) -> bytes:
    """Return an SVG that holds only this object, and is cropped to it."""
    sheet = _sheet(content, name)
    target = sheet.objects.get(wanted, sheet.by_key.get(key(wanted)))
    if target is None:
        advice = suggest(wanted, reversed(sheet.objects)) if sheet.objects else "Give it that id."
        raise MissingObjectError(f"{name} has no object {quoted(wanted)}. {advice}")
    picture = sheet.alone(target)
    box = _view(target) if target.tag in ("symbol", "svg") else None
    if not (box := box or _ink_box(picture, _view(sheet.root) or Box(0, 0, 1000, 1000), name)):
        raise Invalid(f"The object {quoted(wanted)} of {name} draws nothing. Name another.")
    return _showing(picture, box)


def _view(element: Element) -> Box | None:
    try:
        if "viewBox" in element.attrib:
            return values.view_box(element.attrib["viewBox"])
        width, height = (values.length(element.get(side, "")) for side in ("width", "height"))
    except ValueError:
        return None
    return Box(0, 0, width, height) if min(width, height) > 0 else None


def _showing(picture: Element, box: Box) -> bytes:
    picture.set("viewBox", " ".join(f"{v:.7g}" for v in (box.x, box.y, box.width, box.height)))
    return tostring(picture, encoding="unicode").encode()


def _ink_box(picture: Element, page: Box, name: str) -> Box | None:
    nodes = flat_nodes(read_svg(_showing(picture, page.size.box), name))
    if nodes is None:
        return _pixel_box(picture, page, name)
    (whole,) = nodes
    assert isinstance(whole, Group)
    # The page's own clip is passed over, since objects are often kept beside the page.
    boxes = list(_path_boxes(whole.children, IDENTITY))
    return box if boxes and min((box := around(boxes)).width, box.height) > 1e-5 else None


def _path_boxes(nodes: tuple[Node, ...], matrix: Matrix) -> Iterator[Box]:
    for node in nodes:
        if isinstance(node, Path):
            scale = max(math.hypot(*matrix[:2]), math.hypot(*matrix[2:4]))
            half = node.stroke.width * scale / 2 if node.stroke else 0
            yield _span(node.outline, matrix).grown(half)
        elif isinstance(node, Group) and node.clip != ():
            inner = then(node.matrix, matrix)
            for box in _path_boxes(node.children, inner):
                seen = common(box, _span(node.clip, inner)) if node.clip else box
                yield from [seen] if min(seen.width, seen.height) >= 0 else []


def _span(outline: Outline, matrix: Matrix) -> Box:
    return bounds([at for one in transformed(outline, matrix) for at in flattened(one, 24)])


def _pixel_box(picture: Element, page: Box, name: str) -> Box | None:
    """Find text, gradients and blurs by drawing them: round the page first, and then close up."""
    from PIL import Image

    from punchboard.compose.art.svg_pixels import rasterised

    remembered = f"object box 1 {hashlib.sha256(_showing(picture, page)).hexdigest()}"
    if known := cache.recall(remembered):
        return Box(*map(float, known.split()))
    box = page.grown(max(page.width, page.height))
    for slack in (1, 0):
        scale = _SEARCH_PIXELS / max(box.width, box.height)
        pixels = math.ceil(box.width * scale), math.ceil(box.height * scale)
        box = Box(box.x, box.y, pixels[0] / scale, pixels[1] / scale)
        drawn = Image.open(io.BytesIO(rasterised(_showing(picture, box), name, pixels)))
        if not (found := drawn.convert("RGBA").getchannel("A").getbbox()):
            return None
        ink = bounds([found[:2], found[2:]]).grown(slack)
        box = mapped(ink, (1 / scale, 0, 0, 1 / scale, box.x, box.y))
    cache.keep(remembered, f"{box.x} {box.y} {box.width} {box.height}".encode())
    return box
