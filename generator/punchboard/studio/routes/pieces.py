"""Every piece of the game, with its marks, its notes and the lines that drew it."""

from flask import Blueprint, Response, abort, request

from punchboard.preview.elements import element_views
from punchboard.preview.notes import NotesView
from punchboard.studio.running import answer, open_game, studio

routes = Blueprint("pieces", __name__)


@routes.get("/api/view")
def view() -> Response:
    """Answer with the last drawing, less the pieces that revision `known` had, or with 204."""
    shown = open_game().state.view(request.args.get("known", ""))
    return answer(shown) if shown else Response(status=204)


@routes.get("/api/spots")
def spots() -> Response:
    shown = open_game().state.snapshot() or abort(404)
    scenes = shown.pictures.drawn.get(request.args.get("piece", "")) or abort(404)
    is_current = shown.composition and not shown.view.outdated
    folder = shown.composition.game.folder if shown.composition and is_current else None
    return answer([element_views(scene, folder) for scene in scenes])


@routes.get("/api/notes")
def notes() -> Response:
    opened = open_game()
    shown = opened.state.snapshot()
    if not (shown and shown.composition):
        return answer(NotesView([]))
    return answer(opened.notes.about(shown.composition.game, shown.keyed))


@routes.post("/api/clear-marks")
def clear_marks() -> Response:
    open_game().state.clear_marks()
    studio().activity.announce()
    return Response(status=204)


@routes.post("/api/read-again")
def read_again() -> Response:
    open_game().watcher.read_again()
    return Response(status=204)
