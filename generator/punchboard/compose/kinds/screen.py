"""A screen: a middle panel and two wings that fold back, so that it stands."""

from punchboard.compose.face_renderer import FaceRenderer
from punchboard.compose.kinds.folding import Net
from punchboard.compose.pieces import Faces
from punchboard.compose.scene import Scene
from punchboard.define.elements import Template
from punchboard.define.game import Component
from punchboard.geometry import Box, Size

_WING = 0.65  # of its height
_LEAST_WING = 0.4
_SHEET = 258  # The length that A4 and Letter both print, with room for bleed.


def screen(component: Component, renderer: FaceRenderer) -> Faces:
    entry, size = renderer.entry, component.size
    front = _side(entry.front, "table", size, renderer)
    return Faces(front, _side(entry.back, "player", size, renderer) if entry.back else None)


def _side(middle: Template, facing: str, size: Size, renderer: FaceRenderer) -> Scene:
    width, height = size.width, size.height
    wing = round(max(min(_WING * height, (_SHEET - width) / 2), _LEAST_WING * height), 1)
    net = Net(renderer, Size(width + 2 * wing, height))
    net.panel(middle, Box(wing, 0, width, height))
    for panel, x in (("left", 0), ("right", wing + width)):
        extra = {"panel": panel, "facing": facing}
        net.panel(renderer.entry.sides, Box(x, 0, wing, height), extra=extra)
    # A line printed on both sides would show every hair of a printer's drift.
    for x in (wing, wing + width) if facing == "table" else ():
        net.crease((x, 0), (x, height))
    return net.scene()
