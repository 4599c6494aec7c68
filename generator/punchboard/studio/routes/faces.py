"""The faces of the rows that are on screen, and any face as a picture."""

from flask import Blueprint, Response, abort
from msgspec import Struct

from punchboard.compose.scene import Scene
from punchboard.paint.png import scaled_png
from punchboard.preview.face_pictures import named_faces
from punchboard.problems import Problem
from punchboard.studio.open_game import OpenGame
from punchboard.studio.running import answer, body, lasting, open_game, studio

_MOST_ROWS = 200

routes = Blueprint("faces", __name__)


class RowsRequest(Struct, frozen=True):
    component: str
    rows: list[int]
    if_behind: bool = False
    """Whether to draw nothing if the whole game's drawing is up to date."""


class FacePicture(Struct, frozen=True):
    side: str
    picture: str
    width: float
    height: float


class RowFaces(Struct, frozen=True):
    row: int
    title: str
    count: int
    faces: list[FacePicture]
    """Empty if `problems` holds an error."""
    problems: tuple[Problem, ...]


def face_picture(opened: OpenGame, side: str, scene: Scene) -> FacePicture:
    return FacePicture(side, opened.drawer.picture_of(scene), scene.size.width, scene.size.height)


@routes.post("/api/faces")
def faces() -> Response:
    """Draw some rows of a component from its files as they are now. Rows past its end are left.

    While those have errors, the rows are drawn as they last were.
    """
    opened, wanted = open_game(), body(RowsRequest)
    if wanted.if_behind and not opened.watcher.is_behind:
        return answer([])
    with studio().activity.serving():
        game = opened.game() if wanted.if_behind else opened.last_game()
        component = opened.component(wanted.component, game)
        places = [row for row in wanted.rows[:_MOST_ROWS] if 0 <= row < len(component.entries)]
        found = []
        for place, drawn in zip(places, opened.drawer.draw(game, component, places), strict=True):
            entry, scenes = (
                component.entries[place],
                named_faces(drawn.piece) if drawn.piece else (),
            )
            pictures = [face_picture(opened, side, scene) for side, scene in scenes]
            found.append(RowFaces(place, entry.title, entry.count, pictures, drawn.problems))
        return answer(found)


@routes.get("/pictures/<name>/<int(min=16, max=4096):pixels>.png")
def picture(name: str, pixels: int) -> Response:
    """Paint a face with so many pixels along its longer side."""
    opened, running = open_game(), studio()
    shown = opened.state.snapshot()
    scene = opened.drawer.scene(name) or opened.state.scene(name) or opened.printer.scene(name)
    if scene is None:
        abort(404)
    with running.activity.serving(), running.painting:
        response = Response(scaled_png(scene, pixels), mimetype="image/png")
    # An outdated face is painted with its art as the file is now, which its name does not say.
    return response if shown and shown.view.outdated else lasting(response)
