"""A die's sticker. A face whose words name an icon shows that icon."""

from punchboard.compose.assets import IMAGE_SUFFIXES
from punchboard.compose.face_renderer import FaceRenderer
from punchboard.compose.pieces import Faces
from punchboard.define.game import Component
from punchboard.expressions.cells import show
from punchboard.problems import located


def sticker(component: Component, renderer: FaceRenderer) -> Faces:
    name, extra = (
        show(renderer.scope["face_text"]).strip(":"),
        {"piece_shape": str(component.shape)},
    )
    icon_set = renderer.assets.typesetter.icon_set
    with located(renderer.entry.at):
        # A file that is missing gets its warning, and is not taken for a word.
        if name.lower().endswith(IMAGE_SUFFIXES) or (
            any(map(str.isalpha, name)) and icon_set.find(name)
        ):
            extra |= {"face_icon": name, "face_text": ""}
    size, cut, corner = component.size, component.shape, component.corner
    return Faces(renderer.face(renderer.entry.front, size, cut, extra, corner=corner))
