"""A page that is read and not cut out, such as a sell sheet."""

from punchboard.compose.face_renderer import FaceRenderer
from punchboard.compose.outlines import rectangle
from punchboard.compose.pieces import Faces
from punchboard.compose.scene import Group, Scene
from punchboard.define.game import Component
from punchboard.geometry import shift


def page(component: Component, renderer: FaceRenderer) -> Faces:
    """Draw its sides, which can also read what the game holds."""
    entry, size = renderer.entry, component.size
    contents = renderer.assets.contents()
    extra = {name: value for name, value in contents.items() if name not in renderer.scope}
    front = renderer.face(entry.front, size, "rect", extra, is_cut=False)
    if entry.back is None:
        return Faces(front)
    extra |= renderer.back_values()
    return Faces(front, renderer.face(entry.back, size, "rect", extra, is_cut=False))


def on_sheet(side: Scene) -> Scene:
    """Return a page with the margin that its paper gives it."""
    margin = side.size.width / 14
    paper = side.size.box.grown(margin).size
    return Scene(
        paper, (Group(side.nodes, shift(margin, margin), side.trim),), rectangle(paper.box)
    )
