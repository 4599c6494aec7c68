"""A face while it is being drawn: its edges, and what lies on it so far."""

from collections.abc import Callable

from msgspec import Struct, structs

from punchboard import limits
from punchboard.compose.outlines import (
    ellipse,
    encloses,
    flattened,
    hexagon_corners,
    polygon,
    rectangle,
    regular_corners,
    rounded_polygon,
)
from punchboard.compose.scene import ElementBox, Gradient, Outline
from punchboard.define.colours import WHITE, Colour
from punchboard.define.spec import Cut
from punchboard.geometry import IDENTITY, Box, Matrix, Point, Size, apply, bounds
from punchboard.problems import Origin, refusal


def _kite(box: Box) -> Outline:
    """Return the face of a ten-sided die, point up."""
    middle, waist = box.centre[0], box.y + 0.72 * box.height
    return polygon([(middle, box.y), (box.right, waist), (middle, box.bottom), (box.x, waist)])


CUTS: dict[Cut, Callable[[Box], Outline]] = {
    "rect": rectangle,
    "square": rectangle,
    "round": ellipse,
    "hex": lambda box: polygon(hexagon_corners(box)),
    "triangle": lambda box: polygon(regular_corners(3, box)),
    "kite": _kite,
    "pentagon": lambda box: polygon(regular_corners(5, box)),
}

_INSIDE: dict[Cut, tuple[float, float, float, float]] = {
    "round": (0.18, 0.18, 0.64, 0.64),
    "hex": (0.19, 0.19, 0.62, 0.62),
    "triangle": (0.29, 0.5, 0.42, 0.44),
    "kite": (0.26, 0.41, 0.48, 0.4),
    "pentagon": (0.21, 0.29, 0.58, 0.59),
}
"""The box that lies safely inside each figure, in shares of its width and height."""


class _Ground(Struct, frozen=True):
    outline: Outline
    box: Box
    paint: Colour | Gradient | None
    matrix: Matrix
    opacity: float
    clips: tuple[Outline, ...]


def safe_margin(size: Size) -> float:
    """Return how far a cut may stray: 3 mm on a card, and less on a piece too small for that."""
    return min(3.0, 0.05 * min(size.width, size.height))


def safe_box(size: Size, cut: Cut) -> Box:
    if cut not in _INSIDE:
        return size.box.grown(-safe_margin(size))
    x, y, width, height = _INSIDE[cut]
    return Box(x * size.width, y * size.height, width * size.width, height * size.height)


class Surface:
    def __init__(self, size: Size, cut: Cut, alike: int = 1, corner: float = 0) -> None:
        """Start an empty face. `alike` faces like it share the limit on elements."""
        self.box = size.box
        self.cut = cut
        self.corner = corner
        self.trim = self.cut_outline(self.box)
        self.unit = min(size.width, size.height)
        """What a percentage is taken of, where no box gives it a meaning."""
        self.matrix = IDENTITY
        self.opacity = 1.0
        self.clips: tuple[Outline, ...] = ()
        """Those of the element that is being drawn. The clips are in the face's coordinates."""
        self.element_boxes: list[ElementBox] = []
        self.spaces: list[tuple[str, Box]] = []
        self._grounds: list[_Ground] = []
        self._texts: list[tuple[Box, float, str]] = []
        self._work = 0
        self._alike = alike
        self._most = min(limits.ELEMENTS, limits.COMPONENT_ELEMENTS // alike)

    def note_space(self, name: str, box: Box) -> None:
        """Note where a piece can stand, for playing on a screen."""
        self.spaces.append((name, bounds([apply(self.matrix, corner) for corner in box.corners])))

    def cut_outline(self, box: Box) -> Outline:
        """Return the shape that this face is cut to, in any box."""
        outline = CUTS[self.cut](box)
        if not self.corner or self.cut == "round" or not box.width or not box.height:
            return outline
        if self.cut in ("rect", "square"):
            return rectangle(box, self.corner)
        return rounded_polygon(flattened(outline[0]), self.corner)

    def spend(self, at: Origin, work: int = 1) -> None:
        self._work += work
        if self._work > self._most:
            excess = f"This face has over {limits.ELEMENTS:,} elements"
            if self._most < limits.ELEMENTS:
                most = limits.COMPONENT_ELEMENTS
                excess = f"{self._alike:,} faces like this one have over {most:,} elements"
            message = f"{excess}, where a long text or path counts as many. Repeat fewer of them."
            raise refusal("limit", at, message)

    def lay(self, outline: Outline, box: Box, paint: Colour | Gradient | None) -> None:
        """Note that an outline within `box` is painted. A `paint` of None stands for a picture."""
        self._grounds.append(_Ground(outline, box, paint, self.matrix, self.opacity, self.clips))
        self._texts.clear()

    def note_art(self, at: Origin, whole: Box) -> None:
        """Note where the uncropped picture lies, for the image element that is being drawn."""
        if self.element_boxes and self.element_boxes[-1].at is at:
            self.element_boxes[-1] = structs.replace(self.element_boxes[-1], art=whole)

    def overprints(self, ink: Box, size: float, words: str) -> bool:
        """Note a text, and say whether it lies directly on another of like size."""
        if self.matrix is not IDENTITY or self.opacity < 1:
            return False
        earlier, self._texts = self._texts, [*self._texts[-5:], (ink, size, words)]
        for other, its_size, its_words in earlier:
            across = min(ink.right, other.right) - max(ink.x, other.x)
            down = min(ink.bottom, other.bottom) - max(ink.y, other.y)
            if (
                across > min(ink.width, other.width) / 2
                and down > min(ink.height, other.height) / 2
                and size / 2 < its_size < size * 2
                and words != its_words
            ):
                return True
        return False

    def beneath(self, point: Point) -> Colour | None:
        """Return the colour painted so far under a point, or None if a picture lies there."""
        on_face, veils = apply(self.matrix, point), list[Colour]()
        for ground in reversed(self._grounds[-500:]):
            x, y = local = on_face if ground.matrix is IDENTITY else _undone(ground.matrix, on_face)
            box = ground.box
            if not (box.x <= x <= box.right and box.y <= y <= box.bottom):
                continue
            if not encloses(ground.outline, local):
                continue
            if ground.clips and not all(encloses(clip, on_face) for clip in ground.clips):
                continue
            if ground.paint is None:
                return None
            colour = _colour_at(ground.paint, local)
            veils.append(
                Colour(colour.red, colour.green, colour.blue, colour.alpha * ground.opacity)
            )
            if veils[-1].alpha == 1:
                break
        seen = WHITE
        for veil in reversed(veils):
            seen = veil if veil.alpha == 1 else seen.mixed(veil, veil.alpha)
        return seen

    def is_safe(self, ink: Box) -> bool:
        """Whether a stray cut would miss this part of the element that is being drawn."""
        margin = safe_margin(self.box.size) - 0.3
        if self.cut in _INSIDE:
            # Letters do not reach into the corners of their box.
            return all(encloses(self.trim, apply(self.matrix, corner)) for corner in ink.corners)
        right, bottom = self.box.width - margin, self.box.height - margin
        if self.matrix is not IDENTITY:
            ink = bounds([apply(self.matrix, corner) for corner in ink.corners])
        if self.corner and not all(encloses(self.trim, corner) for corner in ink.corners):
            return False
        return min(ink.x, ink.y) >= margin and ink.right <= right and ink.bottom <= bottom


def _undone(matrix: Matrix, point: Point) -> Point:
    """Return the point that this rotation takes to `point`."""
    a, b, c, d, e, f = matrix
    x, y = point[0] - e, point[1] - f
    return a * x + b * y, c * x + d * y


def _colour_at(paint: Colour | Gradient, point: Point) -> Colour:
    if isinstance(paint, Colour):
        return paint
    reach = complex(*paint.end) - complex(*paint.start)
    along = (complex(*point) - complex(*paint.start)) / (reach or 1)
    steps = len(paint.colours) - 1
    step = min(max(abs(along) if paint.radial else along.real, 0), 1) * steps
    first = min(int(step), steps - 1)
    return paint.colours[first].mixed(paint.colours[first + 1], step - first)
