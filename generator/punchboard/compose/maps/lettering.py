"""The text of a map's labels: measured, placed and drawn."""

from collections.abc import Sequence

from msgspec import Struct, structs

from punchboard.compose.blocks import Block
from punchboard.compose.context import Context
from punchboard.compose.elements.text import text
from punchboard.compose.maps.coverage import Coverage
from punchboard.compose.maps.labels import LabelRequest, LabelSpot, label_spots, nearest_point
from punchboard.compose.outlines import line
from punchboard.compose.scene import Node, Path, Stroke
from punchboard.define.elements import MapElement, TextElement
from punchboard.expressions.insertions import Value, literal
from punchboard.geometry import POINT, Box, Size
from punchboard.problems import Origin, quoted

_LEAST, _MOST = 7 * POINT, 16 * POINT
_SMALLER = 0.85


class Caption(Struct, frozen=True):
    """Words that belong near a point: a place's name, or where a link that wraps leads."""

    words: str
    point: complex
    radius: float
    side: complex | None
    context: Context
    is_minor: bool = False


def label_words(element: MapElement, cells: dict[str, str], context: Context) -> str:
    if element.label is None:
        words = cells["label"].strip() or cells["name"].strip()
        return "" if cells["label"].strip().lower() == "none" else words
    return "" if element.label.source.strip().lower() == "none" else context.text(element.label)


class Lettering:
    def __init__(self, element: MapElement, place: float, context: Context) -> None:
        self._element = element
        usual = None if element.style else round(min(max(0.44 * place, _LEAST), _MOST), 2)
        self._size = context.length(element.label_size, usual, unit="pt")

    def draw(self, captions: Sequence[Caption], taken: Coverage, room: Box) -> list[Node]:
        captions = [caption for caption in captions if caption.words]
        if not captions:
            return []
        shapes = [self._shapes(caption, room) for caption in captions]
        requests = [
            LabelRequest(one.point, one.radius, tuple(size for _, size in ways), one.side)
            for one, ways in zip(captions, shapes, strict=True)
        ]
        height = min(request.sizes[0].height for request in requests)
        spots = label_spots(requests, taken, room, height)
        return [
            node
            for caption, ways, spot in zip(captions, shapes, spots, strict=True)
            for node in self._drawn(caption, ways[spot.shape][0], spot, height)
        ]

    def _shapes(self, caption: Caption, room: Box) -> list[tuple[TextElement, Size]]:
        """Return the label on one line and on two, and then both again in smaller type."""
        words, sizes = caption.words, [self._size]
        if self._size and self._element.label_size is None:
            smaller = max(_SMALLER * self._size, _LEAST)
            sizes = [smaller] if caption.is_minor else list(dict.fromkeys([self._size, smaller]))
        spaces = [place for place, letter in enumerate(words) if letter == " "]
        settings = [words]
        if spaces and "\n" not in words and "*" not in words:
            middle = min(spaces, key=lambda place: abs(2 * place + 1 - len(words)))
            settings.append(f"{words[:middle]}\n{words[middle + 1 :]}")
        shapes = []
        for label in (self._text(one, size, caption) for size in sizes for one in settings):
            size = _block(label, caption.context).natural(room.width, None)
            shapes.append((label, Size(min(size.width + 0.05, room.width), size.height)))
        return shapes

    def _text(self, words: str, size: float | None, caption: Caption) -> TextElement:
        at, style = self._element.at, self._element.style

        def usual(source: str) -> Value | None:
            return None if style else Value(source, at)

        return TextElement(
            at=at,
            text=Value(literal(words), caption.context.row),
            box=Value("", at),  # It has a place of its own, so no other text is in its way.
            style=style,
            size=Value(f"{size:.3f}mm", at) if size else None,
            bold=None if caption.is_minor else usual("true"),
            italic=Value("true", at) if caption.is_minor else None,
            colour=usual("auto"),
            line_height=usual("1"),
            align=Value("center", at),
            valign=Value("middle", at),
        )

    def _drawn(
        self, caption: Caption, label: TextElement, spot: LabelSpot, height: float
    ) -> list[Node]:
        context, at = caption.context, self._element.at
        ground = context.surface.beneath(spot.box.centre)
        if not spot.is_clear:
            _warn_of_crowding(caption, context.row)
        if not label.style and (ground is None or not spot.is_clear):
            label = structs.replace(label, outline=Value(ground.hex if ground else "white", at))
        nodes = _block(label, context).draw(spot.box)
        if spot.is_far:
            way = nearest_point(spot.box, caption.point) - caption.point
            ends = [caption.point + way / abs(way) * caption.radius, caption.point + way]
            ink = context.assets.colour("ink")
            dots = Stroke(ink, 0.13 * height, (0, 0.27 * height), "round")
            nodes.append(Path(line(*((end.real, end.imag) for end in ends)), stroke=dots))
        return nodes


def _block(label: TextElement, context: Context) -> Block:
    return text(label, context) or _Nothing()


class _Nothing(Block):
    """A label of which a style's `replace` has left no words."""

    def draw(self, box: Box) -> list[Node]:
        return []


def _warn_of_crowding(caption: Caption, at: Origin) -> None:
    message = (
        f"There is no clear spot for the label {quoted(caption.words)}, so it lies over something. "
        "Move its place, lower the map's label_size, or choose a spot in a column named side."
    )
    caption.context.problems.warn("crowded-map", at, message)
