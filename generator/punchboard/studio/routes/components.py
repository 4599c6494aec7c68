"""Adds, renames and deletes a game's components."""

from flask import Blueprint, Response
from msgspec import Struct

from punchboard.editing.draft import Draft
from punchboard.studio.component_names import is_named_in_script, remove_component, rename_component
from punchboard.studio.open_game import EditRequest
from punchboard.studio.routes.faces import FacePicture, face_picture
from punchboard.studio.running import answer, body, open_game, studio
from punchboard.studio.starters import add_starter, starter_faces, starters

routes = Blueprint("components", __name__)


class StarterView(Struct, frozen=True):
    name: str
    title: str
    about: str
    faces: list[FacePicture]


class ComponentEdit(EditRequest, frozen=True, kw_only=True):
    name: str
    """Of the starter to add, or of the component to change."""
    to: str = ""


@routes.get("/api/starters")
def menu() -> Response:
    opened, found = open_game(), []
    with studio().activity.serving():
        scenes = starter_faces(opened.last_game())
        for name, starter in starters().items():
            faces = [face_picture(opened, "front", scene) for scene in scenes[name]]
            found.append(StarterView(name, starter.title, starter.about, faces))
    return answer(found)


@routes.post("/api/components/add")
def add() -> Response:
    opened, wanted = open_game(), body(ComponentEdit)

    def change(draft: Draft) -> str:
        return add_starter(wanted.name, opened.last_game(), opened.game_file(draft), draft)

    return answer(opened.edit(wanted, change))


@routes.post("/api/components/rename")
def rename() -> Response:
    """Answer with whether `play.py`, which the studio never writes, still has the old name."""
    opened, wanted = open_game(), body(ComponentEdit)

    def change(draft: Draft) -> bool:
        game, others = opened.game(), opened.versions(opened.rebuilder.load().files.found())
        rename_component(wanted.name, wanted.to, game, opened.game_file(draft), draft, others)
        return is_named_in_script(wanted.name, game)

    return answer(opened.edit(wanted, change))


@routes.post("/api/components/delete")
def delete() -> Response:
    opened, wanted = open_game(), body(ComponentEdit)

    def change(draft: Draft) -> None:
        remove_component(wanted.name, opened.last_game(), opened.game_file(draft))

    return answer(opened.edit(wanted, change))
