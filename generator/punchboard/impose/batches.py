"""A component's pieces as the list of things to cut out."""

import math

from msgspec import structs

from punchboard.compose.outlines import corner_radius, hexagon_corners, regular_corners
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Scene
from punchboard.impose.sheets import Batch, Cutout, TrimShape


def batch_of(composed: Composed, with_backs: bool) -> Batch | None:
    name = composed.component.name
    items = tuple(
        Cutout(name, piece.id, "front", faces.front, faces.back if with_backs else None)
        for piece in composed.pieces
        if not piece.pages
        for faces in piece.copies
    )
    if not items:
        return None
    return Batch(composed.component, composed.size, _figure(items[0].scene), items)


def backs_apart(batch: Batch) -> Batch:
    """Make each back a cutout of its own, placed right after its front."""
    both = [
        side for item in batch.items for side in (structs.replace(item, back=None), item.reverse)
    ]
    return structs.replace(batch, items=tuple(filter(None, both)))


def _figure(face: Scene) -> TrimShape:
    box, contour = face.size.box, face.trim[0]
    if corner_radius(face.trim, box):
        return "rect"  # It is cut straight like any card, and its corners are rounded afterwards.
    if len(face.trim) > 1 or any(len(segment) > 2 for segment in contour.segments):
        return "other"
    points = [contour.start, *contour.segments]
    known = {"rect": box.corners, "hex": hexagon_corners(box), "triangle": regular_corners(3, box)}
    figures: tuple[TrimShape, ...] = ("rect", "hex", "triangle")
    for figure in figures:
        near = [[math.dist(point, corner) < 0.01 for corner in known[figure]] for point in points]
        if all(map(any, near)) and all(map(any, zip(*near, strict=True))):
            # A hexagon as wide as it is high would point the wrong way once it is turned.
            return "other" if figure == "hex" and box.width == box.height else figure
    return "other"
