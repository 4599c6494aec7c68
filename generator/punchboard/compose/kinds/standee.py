"""A standee: two faces joined at the top, and two feet that overlap underneath."""

from punchboard.compose.face_renderer import FaceRenderer
from punchboard.compose.kinds.folding import Net
from punchboard.compose.pieces import Faces
from punchboard.define.game import Component
from punchboard.geometry import Box, Size

_FOOT = 0.4  # of its height: the faces lean by 12 degrees


def standee(component: Component, renderer: FaceRenderer) -> Faces:
    width, height = component.size.width, component.size.height
    foot = round(_FOOT * height, 1)
    ridge = foot + height
    net = Net(renderer, Size(width, 2 * ridge))
    net.panel(renderer.entry.front, Box(0, ridge, width, height))
    net.panel(renderer.entry.back, Box(0, foot, width, height), 180, renderer.back_values())
    net.glue(Box(0, 0, width, foot))
    for y in (foot, ridge, ridge + height):
        net.crease((0, y), (width, y))
    return Faces(net.scene())
