"""What the page can ask for."""

import io
import json
import threading
import time
from pathlib import Path

import msgspec
from flask import Blueprint, Flask, Response, abort, current_app, request, send_file
from werkzeug.exceptions import HTTPException

from punchboard.bundled import bundled
from punchboard.geometry import INCH
from punchboard.paint.png import png_file, render
from punchboard.pipeline import Composition
from punchboard.preview.elements import element_views
from punchboard.preview.guard import add_headers, refuse_strangers
from punchboard.preview.notes import NoteReader
from punchboard.preview.printing import PrintRequest, RecentSheets, printed
from punchboard.preview.rebuilder import Rebuilder
from punchboard.preview.state import PreviewState, Snapshot
from punchboard.preview.watcher import Watcher
from punchboard.problems import BuildError, Invalid
from punchboard.versions.keys import KeyedPieces

_STATIC = Path(__file__).parent / "static"
# Windows takes these from its registry, where they can be wrong, and browsers then refuse them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PATIENCE = 25  # seconds that a request waits for the next view
_REQUEST_BYTES = 10_000_000

routes = Blueprint("preview", __name__)


class Preview:
    """All that one running preview holds."""

    def __init__(self, rebuilder: Rebuilder, db: Path | None) -> None:
        self.rebuilder = rebuilder
        self.state = PreviewState()
        self.watcher = Watcher(rebuilder, self.state)
        self.sheets = RecentSheets()
        self.notes = NoteReader(db)
        # One at a time bounds the memory, and leaves room to follow a save.
        self.painting = threading.Lock()


def create_app(preview: Preview) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _REQUEST_BYTES
    app.extensions["punchboard"] = preview
    app.register_blueprint(routes)
    app.before_request(refuse_strangers)
    app.after_request(add_headers)
    return app


@routes.get("/")
def page() -> Response:
    return Response((_STATIC / "index.html").read_bytes(), mimetype="text/html")


@routes.get("/static/<name>")
def static(name: str) -> Response:
    file = next((file for file in _STATIC.iterdir() if file.name == name), None)
    if file is None or file.suffix not in _TYPES:
        abort(404)
    return Response(file.read_bytes(), mimetype=_TYPES[file.suffix])


@routes.get("/fonts/<any(regular, bold):style>.ttf")
def font(style: str) -> Response:
    file = bundled("fonts", "source-sans-3", f"{style}.ttf")
    return _lasting(Response(file.read_bytes(), mimetype="font/ttf"))


@routes.get("/api/view")
def view() -> Response:
    """Answers once there is a view other than `after`, or with 204 when it is tired of waiting."""
    state, end = _preview().state, time.monotonic() + _PATIENCE
    has_left = request.environ.get("waitress.client_disconnected", bool)
    while time.monotonic() < end and not state.closed and not has_left():
        if snapshot := state.snapshot(request.args.get("after", ""), seconds=0.5):
            return _json(snapshot.view)
    return Response(status=503 if state.closed else 204)


@routes.get("/pictures/<name>/<int(min=16, max=4096):pixels>.png")
def picture(name: str, pixels: int) -> Response:
    """`pixels` is along the longer side."""
    preview, snapshot = _preview(), _snapshot()
    scene = snapshot.pictures.scenes.get(name) or preview.sheets.scene(name) or abort(404)
    width, height = scene.size.width, scene.size.height
    scale = pixels / max(width, height)
    with preview.painting:
        image = render(scene, (max(1, round(width * scale)), max(1, round(height * scale))))
        response = Response(png_file(image, scale * INCH), mimetype="image/png")
    # An outdated face is painted with its art as the file is now, which its name does not say.
    return response if snapshot.view.outdated else _lasting(response)


@routes.get("/api/spots")
def spots() -> Response:
    snapshot = _snapshot()
    scenes = snapshot.pictures.drawn.get(request.args.get("piece", "")) or abort(404)
    folder = None if snapshot.view.outdated else _composition(snapshot).game.folder
    return _json([element_views(scene, folder) for scene in scenes])


@routes.get("/api/notes")
def notes() -> Response:
    snapshot = _snapshot()
    return _json(_preview().notes.about(_composition(snapshot).game, snapshot.keyed))


@routes.post("/api/sheets")
def sheets() -> Response:
    snapshot, wanted = _snapshot(), _print_request()
    return _json(_preview().sheets.sheets(_composition(snapshot), snapshot.keyed, wanted))


@routes.post("/api/pdf")
def pdf() -> Response:
    preview, wanted = _preview(), _print_request()
    snapshot = preview.state.snapshot()
    shown = snapshot.keyed if snapshot else KeyedPieces()
    with preview.painting:
        name, content = printed(preview.rebuilder.source, preview.rebuilder.table, shown, wanted)
    return send_file(io.BytesIO(content), "application/pdf", True, name)


@routes.post("/api/clear-marks")
def clear_marks() -> Response:
    _preview().state.clear_marks()
    return Response(status=204)


@routes.post("/api/read-again")
def read_again() -> Response:
    _preview().watcher.read_again()
    return Response(status=204)


@routes.app_errorhandler(HTTPException)
def _failed(failure: HTTPException) -> Response:
    return _json({"error": failure.description}, failure.code or 500)


@routes.app_errorhandler(Invalid)
def _invalid(invalid: Invalid) -> Response:
    return _json({"error": invalid.message}, 400)


@routes.app_errorhandler(BuildError)
def _unprintable(failure: BuildError) -> Response:
    errors = [str(problem) for problem in failure.problems if problem.level == "error"]
    return _json({"error": "\n".join(errors[:5])}, 409)


def _preview() -> Preview:
    preview: Preview = current_app.extensions["punchboard"]
    return preview


def _snapshot() -> Snapshot:
    return _preview().state.snapshot() or abort(409, "The game is still being read.")


def _composition(snapshot: Snapshot) -> Composition:
    return snapshot.composition or abort(409, "The game cannot be read. Mend its errors first.")


def _print_request() -> PrintRequest:
    try:
        return msgspec.json.decode(request.get_data(), type=PrintRequest)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as failure:
        abort(400, f"This is not an order for sheets: {failure}")


def _lasting(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, max-age=86400, immutable"
    return response


def _json(value: object, status: int = 200) -> Response:
    try:
        content = msgspec.json.encode(value)
    except UnicodeEncodeError:
        # A file's name can hold bytes that are not text.
        content = json.dumps(msgspec.to_builtins(value)).encode()
    return Response(content, status, mimetype="application/json")
