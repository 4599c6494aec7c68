"""The page itself: its scripts, styles and font."""

from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort

from punchboard.bundled import bundled
from punchboard.studio.running import lasting

_STATIC = Path(__file__).parents[1] / "static"
# Windows takes these from its registry, where they can be wrong, and browsers then refuse them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

routes = Blueprint("page", __name__)


@routes.get("/")
def index() -> Response:
    return Response((_STATIC / "index.html").read_bytes(), mimetype="text/html")


@routes.get("/static/<path:name>")
def static(name: str) -> Response:
    file = _static_files().get(name) or abort(404)
    return Response(file.read_bytes(), mimetype=_TYPES[file.suffix])


@routes.get("/fonts/<any(regular, bold):style>.ttf")
def font(style: str) -> Response:
    file = bundled("fonts", "source-sans-3", f"{style}.ttf")
    return lasting(Response(file.read_bytes(), mimetype="font/ttf"))


@cache
def _static_files() -> dict[str, Path]:
    files = (file for file in _STATIC.rglob("*") if file.suffix in _TYPES)
    return {file.relative_to(_STATIC).as_posix(): file for file in files}
