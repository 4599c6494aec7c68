"""An SVG file as a tree that refers to nothing outside itself and cannot grow without bound."""

import base64
import io
import re
from contextlib import suppress
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from msgspec import Struct

from punchboard import limits
from punchboard.compose.art.rasters import open_raster, raster_format
from punchboard.compose.art.svg_values import length, view_box
from punchboard.geometry import Size
from punchboard.problems import Invalid, quoted

NAMESPACE = "http://www.w3.org/2000/svg"
LABEL = "data-label"
"""The attribute that keeps an object's name as Inkscape shows it."""

_RENAMED = {
    "http://www.inkscape.org/namespaces/inkscape label": LABEL,
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_NEVER_DRAWN = {"metadata", "title", "desc", "script", "foreignObject"}
_URL = re.compile(r"url\(\s*+['\"]?\s*+([^'\")\s]*+)", re.IGNORECASE)
_CHARACTERS_A_SHAPE = 400  # A long path counts as several shapes.
_LONGEST_ENTITY = 500


class Document(Struct, frozen=True):
    """A parsed SVG file.

    `size` is in CSS pixels. `weight` counts the shapes drawn once every reuse is spelt out.
    """

    root: Element
    size: Size
    ids: dict[str, Element]
    weight: int


def read_svg(content: bytes, name: str) -> Document:
    root = read_tree(content, name)
    ids = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    weight, _ = _ShapeCounter(ids, name).weigh(root, 0)
    return Document(root, _size(root, name), ids, weight)


def read_tree(content: bytes, name: str) -> Element:
    root = _Parser(name).parse(content)
    _check_links(root, name)
    return root


def linked_ids(element: Element) -> list[str]:
    """Return the ids that an element refers to, in its attributes or as a style sheet."""
    sheet = element.text or "" if element.tag == "style" else ""
    links = [element.get("href", ""), *_URL.findall(" ".join([sheet, *element.attrib.values()]))]
    return [link[1:] for link in links if link.startswith("#")]


def _too_complex(name: str) -> Invalid:
    return Invalid(
        f"{name} has over {limits.ELEMENTS:,} shapes, or nests them over {limits.NESTING} deep. "
        "Simplify it, or save it as PNG.",
        "limit",
    )


def _outside(name: str, link: str) -> Invalid:
    return Invalid(
        f"{name} links to {quoted(link)}, and art may not read anything outside itself. "
        "Embed that as a PNG or JPEG, or save the whole picture as PNG.",
        "unreadable",
    )


class _Parser:
    """Keeps SVG's own elements and attributes, without their namespace. Editors add many others."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._tree = TreeBuilder()
        self._count = self._depth = self._skipping = self._characters = self._references = 0

    def parse(self, content: bytes) -> Element:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._entity
        self._references = content.count(b"&")
        try:
            parser.Parse(content.lstrip(), True)
        except (expat.ExpatError, ValueError, LookupError):
            where = f"line {parser.ErrorLineNumber}"
            message = f"{self._name} is damaged or incomplete at its {where}. Save it again."
            raise Invalid(message, "unreadable") from None
        return self._tree.close()

    def _entity(self, entity: str, _: bool, value: str | None, *source: str | None) -> None:
        # Illustrator names its namespaces with short, plain entities. Nothing else needs any.
        if value is None:
            raise _outside(self._name, source[1] or entity)
        expanded = len(value) * self._references
        if "&" in value or len(value) > _LONGEST_ENTITY or expanded > limits.ART_BYTES:
            message = f"{self._name} has entities that expand too far. Save it as plain SVG."
            raise Invalid(message, "limit")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        space, _, tag = tag.rpartition(" ")
        foreign = space not in ("", NAMESPACE)
        if not self._count and (foreign or tag != "svg"):
            raise Invalid(f"{self._name} is not an SVG picture. Save it again.", "unreadable")
        self._count += 1
        self._depth += 1
        self._spend(sum(map(len, attributes.values())))
        if self._count > limits.ELEMENTS or self._depth > limits.NESTING:
            raise _too_complex(self._name)
        if self._skipping or foreign or tag in _NEVER_DRAWN:
            self._skipping += 1
            return
        renamed = {_RENAMED.get(key, key): value for key, value in attributes.items()}
        self._tree.start(tag, {key: value for key, value in renamed.items() if " " not in key})

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if self._skipping:
            self._skipping -= 1
        else:
            self._tree.end(tag.rpartition(" ")[2])

    def _text(self, text: str) -> None:
        if not self._skipping:
            self._tree.data(text)

    def _spend(self, characters: int) -> None:
        """Count text against the limit: a document type can give each element a long attribute."""
        self._characters += characters
        if self._characters > limits.ART_BYTES:
            raise _too_complex(self._name)


def _check_links(root: Element, name: str) -> None:
    pixels = 0
    for element in root.iter():
        link = element.attrib.pop("href", "").strip()
        sheet = "".join(element.itertext()) if element.tag == "style" else ""
        if "@import" in sheet.lower():
            raise _outside(name, sheet[sheet.lower().index("@import") + 7 :].partition(";")[0])
        for url in _URL.findall(" ".join([sheet, *element.attrib.values()])):
            if not url.startswith(("#", "data:")):
                raise _outside(name, url)
        if not link or element.tag == "a":
            continue
        if link.startswith("data:"):
            link, area = _embedded(link, name)
            pixels += area
        elif element.tag == "image" or not re.fullmatch(r"#[^/\\]+", link):
            raise _outside(name, link)
        element.set("href", link)
    if pixels > limits.IMAGE_PIXELS:
        raise Invalid(f"The images in {name} have too many pixels. Save it as PNG.", "limit")


def _embedded(link: str, name: str) -> tuple[str, int]:
    """Return an embedded image under its true type, so no SVG passes for a PNG, and its pixels."""
    header, _, data = link.partition(",")
    content = unquote_to_bytes(data)
    with suppress(ValueError):
        content = base64.b64decode(content + b"==") if "base64" in header else content
    kind = raster_format(content[:16])
    if kind not in ("Png", "Jpeg", "Gif", "WebP"):
        raise _outside(name, header)
    width, height = open_raster(io.BytesIO(content), f"An image in {name}").size
    return f"data:image/{kind.lower()};base64,{base64.b64encode(content).decode()}", width * height


class _ShapeCounter:
    """Counts the shapes that elements draw, visiting each once however often it is reused."""

    def __init__(self, ids: dict[str, Element], name: str) -> None:
        self._ids, self._name = ids, name
        self._known: dict[Element, tuple[int, int]] = {}

    def weigh(self, element: Element, depth: int) -> tuple[int, int]:
        """Return how many shapes an element draws, and how deep they nest. A loop has no end."""
        if depth > limits.NESTING:
            raise _too_complex(self._name)
        if element not in self._known:
            parts = [self.weigh(part, depth + 1) for part in (*element, *self._reused(element))]
            own = len(element.get("d", "") + element.get("points", "")) // _CHARACTERS_A_SHAPE
            weight = 1 + own + sum(weight for weight, _ in parts)
            self._known[element] = weight, 1 + max((height for _, height in parts), default=0)
        weight, height = self._known[element]
        if weight > limits.ELEMENTS or depth + height > limits.NESTING:
            raise _too_complex(self._name)
        return weight, height

    def _reused(self, element: Element) -> list[Element]:
        found = map(self._ids.get, linked_ids(element) if element.tag != "style" else ())
        return [part for part in found if part is not None and not part.tag.endswith("Gradient")]


def _size(root: Element, name: str) -> Size:
    width, height = (_side(root.get(side, "")) for side in ("width", "height"))
    if width and height:
        return Size(width, height)
    try:
        view = view_box(root.get("viewBox", ""))
    except ValueError:
        message = f"{name} does not say how large it is. Give it a viewBox, or save it again."
        raise Invalid(message, "unreadable") from None
    scale = width / view.width or height / view.height or 1
    return Size(view.width * scale, view.height * scale)


def _side(text: str) -> float:
    try:
        side = length(text)
    except ValueError:
        return 0
    return side if side > 1e-6 else 0
