"""The few primitives that every painter draws. Lengths are millimetres from the top left."""

from pathlib import Path as FilePath
from typing import Literal

from msgspec import Struct, structs

from punchboard.compose.typeset.typeface import Typeface, Word
from punchboard.define.colours import Colour
from punchboard.geometry import IDENTITY, Box, Matrix, Point, Size, apply, bounds, then, turn
from punchboard.problems import Origin

Segment = tuple[float, ...]
"""Two numbers draw a line to a point, and six a cubic curve: two handles, then the point."""

Role = Literal["background", "art", "ink", "cut", "fold", "shadow", "code", "piece"]
"""`background` fills the whole face. `cut` and `fold` lines guide the knife.

A `piece` is another piece that this face shows, and is treated as that piece is.
Low ink leaves out a `shadow`, and does not touch a `code`, which a phone must be able to read.
"""

MITRE_LIMIT = 4
"""A corner that would be longer than this many widths of its stroke is blunted, as in SVG."""


class Contour(Struct, frozen=True):
    """One unbroken line of straight and curved segments."""

    start: Point
    segments: tuple[Segment, ...]
    closed: bool = True


Outline = tuple[Contour, ...]


class Gradient(Struct, frozen=True):
    """Opaque colours at even steps from `start` to `end`; in rings about `start` if radial."""

    colours: tuple[Colour, ...]
    start: Point
    end: Point
    radial: bool = False


class Stroke(Struct, frozen=True):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"


class Path(Struct, frozen=True):
    outline: Outline
    fill: Colour | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    role: Role = "ink"


class Run(Struct, frozen=True):
    """Shaped words in one typeface, left to right from a point on their baseline."""

    x: float
    y: float
    typeface: Typeface
    size: float
    words: tuple[Word, ...]
    colour: Colour
    outline: Stroke | None = None

    @property
    def text(self) -> str:
        return "".join([word.text for word in self.words])

    @property
    def width(self) -> float:
        return sum([word.width for word in self.words]) * self.size


class Bitmap(Struct, frozen=True):
    """An image file, by reference. `width` and `height` are its pixels once turned upright."""

    file: FilePath
    digest: str
    width: int
    height: int
    kind: Literal["raster", "svg"] = "raster"
    """An `svg` has effects that paths cannot hold, and is drawn to pixels at any size."""
    svg_object: str | None = None
    """The one object of an SVG file that it shows."""
    tint: Colour | None = None
    """A colour that every pixel is multiplied by."""
    silhouette: Colour | None = None
    """A colour that every pixel becomes. Either colour is named in `digest`, after a space."""


class Image(Struct, frozen=True):
    """The whole of a bitmap, stretched over a box. A group's clip crops it."""

    bitmap: Bitmap
    box: Box


class Group(Struct, frozen=True):
    """Children under a transform. `clip` is in the children's own coordinates."""

    children: "tuple[Node, ...]"
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0
    name: str = ""
    """Groups of one name have the same children, so a painter may store those once."""
    role: Role = "ink"


Node = Path | Run | Image | Group


class ElementBox(Struct, frozen=True):
    """Where an element lies on a face, and where it is written."""

    kind: str
    at: Origin
    box: Box
    """Before it is turned, in the frame that `matrix` takes to the face."""
    room: Box
    """What its own `box` key is measured from, and what percentages there are taken of."""
    matrix: Matrix = IDENTITY
    turn: float = 0
    """Its own rotation, in degrees about its centre."""
    align: str | None = None
    valign: str | None = None
    """The alignment that it takes from its container."""
    art: Box | None = None
    """For an image, where the whole picture would lie if nothing were cropped."""

    @property
    def bounds(self) -> Box:
        """The upright box round it on the face."""
        matrix = then(turn(self.turn, self.box.centre), self.matrix)
        return bounds([apply(matrix, corner) for corner in self.box.corners])

    def moved(self, matrix: Matrix) -> "ElementBox":
        """Return its place once the face that it is on has been put into a larger one."""
        return structs.replace(self, matrix=then(self.matrix, matrix))


class Scene(Struct, frozen=True):
    """One face or one page. `trim` is the line along which it is cut out."""

    size: Size
    nodes: tuple[Node, ...]
    trim: Outline
    element_boxes: tuple[ElementBox, ...] = ()
    spaces: tuple[tuple[str, Box], ...] = ()
    """Where a piece can stand: each named space of a grid or a track, and each place of a map."""
