"""The Flask application: its routes, its guard and its errors."""

from flask import Flask, Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from punchboard import limits
from punchboard.problems import BuildError, Invalid
from punchboard.studio.guard import add_headers, refuse_strangers
from punchboard.studio.routes import (
    balance,
    balance_simulation,
    components,
    data,
    data_pictures,
    data_sources,
    data_themes,
    design,
    edits,
    faces,
    icons,
    page,
    pieces,
    play,
    play_setup,
    printing,
    problem_rows,
    rulebook,
    start,
    start_folders,
    status,
)
from punchboard.studio.running import Studio, answer

_BLUEPRINTS = (
    balance.routes,
    balance_simulation.routes,
    components.routes,
    data.routes,
    data_pictures.routes,
    data_sources.routes,
    data_themes.routes,
    design.routes,
    edits.routes,
    faces.routes,
    icons.routes,
    page.routes,
    pieces.routes,
    play.routes,
    play_setup.routes,
    printing.routes,
    problem_rows.routes,
    rulebook.routes,
    start.routes,
    start_folders.routes,
    status.routes,
)
# Files come in JSON as base 64, which is a third longer.
REQUEST_BYTES = limits.ART_BYTES * 4 // 3 + 1_000_000


def create_app(studio: Studio) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    app.extensions["punchboard"] = studio
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.before_request(refuse_strangers)
    app.after_request(add_headers)
    app.register_error_handler(HTTPException, _failed)
    app.register_error_handler(Invalid, _invalid)
    app.register_error_handler(BuildError, _broken)
    return app


def _failed(failure: HTTPException) -> Response:
    if isinstance(failure, RequestEntityTooLarge):
        most = limits.ART_BYTES // 1_000_000
        return answer({"error": f"This is over {most} MB. Add fewer or smaller files."}, 413)
    return answer({"error": failure.description}, failure.code or 500)


def _invalid(invalid: Invalid) -> Response:
    return answer({"error": invalid.message, "code": invalid.code}, 400)


def _broken(failure: BuildError) -> Response:
    errors = [str(problem) for problem in failure.problems if problem.level == "error"]
    return answer({"error": "\n".join(errors[:5]), "code": "broken"}, 409)
