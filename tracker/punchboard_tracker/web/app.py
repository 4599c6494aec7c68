"""The Flask application: its routes, its headers and its errors."""

import gzip
from urllib.parse import urlsplit

from flask import Flask, Response, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from punchboard_tracker import limits
from punchboard_tracker.refusals import Forbidden, Refused, http_status
from punchboard_tracker.web.api import api
from punchboard_tracker.web.guests import guests
from punchboard_tracker.web.history import history
from punchboard_tracker.web.host import Host, as_json
from punchboard_tracker.web.pages import pages
from punchboard_tracker.web.past_plays import past_plays
from punchboard_tracker.web.screen import screen

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A page's address holds its table's code.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_SENTENCES = {
    404: "There is nothing at this address.",
    405: "This address does not take that method.",
    413: f"A request can have {limits.BODY_BYTES:,} bytes. Send less.",
    500: "Something went wrong in the tracker. The host's terminal says what.",
}
# Windows takes these from its registry, where they can be wrong, and browsers then refuse them.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
_ZIPPED = ("text/html", *_TYPES.values())


def create_app(host: Host) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.BODY_BYTES
    app.extensions["punchboard"] = host
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    for blueprint in (api, pages, guests, history, past_plays, screen):
        app.register_blueprint(blueprint)
    app.before_request(_refuse_other_sites)
    app.after_request(_finish)
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(HTTPException, _failed)
    return app


def _refuse_other_sites() -> None:
    origin = request.headers.get("Origin")
    if origin and request.method not in ("GET", "HEAD"):
        try:
            ours = urlsplit(origin).netloc.lower() == request.host.lower()
        except ValueError:
            ours = False
        if not ours:
            raise Forbidden("Another site's page cannot change a table.")


def _finish(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    if request.endpoint == "static" and response.status_code == 200:
        response.mimetype = _TYPES.get(request.path.rpartition(".")[2], response.mimetype or "")
    wanted = response.status_code == 200 and response.mimetype in _ZIPPED
    if wanted and request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        response.set_data(gzip.compress(response.get_data(), 6))
        response.content_encoding = "gzip"
        response.vary.add("Accept-Encoding")
    return response


def _refused(refused: Refused) -> Response:
    response = _error(str(refused), http_status(refused))
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if response.status_code == 429:
        response.headers["Retry-After"] = str(limits.GUESSING_SECONDS)
    return response


def _failed(failure: HTTPException) -> Response:
    status = failure.code or 500
    return _error(_SENTENCES.get(status, "This request cannot be read."), status)


def _error(sentence: str, status: int) -> Response:
    if request.path.startswith("/api/"):
        return as_json({"error": sentence}, status)
    return make_response(render_template("join.html", error=sentence), status)
