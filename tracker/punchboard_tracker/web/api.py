"""The routes under /api for games, tables and events."""

import gzip
from typing import cast

from flask import Blueprint, Response, request

from punchboard.play.events import Event
from punchboard_tracker.build_worker import zipped_picture
from punchboard_tracker.finished_tables import changes_old_result
from punchboard_tracker.new_table import NewTableRequest, code_meant
from punchboard_tracker.refusals import Forbidden, NotFound, Refused
from punchboard_tracker.score_sheet import score_sheet
from punchboard_tracker.views import game_view, line_view, table_view
from punchboard_tracker.web.host import (
    as_json,
    as_picture,
    body,
    has_key,
    host,
    open_table,
    require_key,
    visitor,
)
from punchboard_tracker.web.seats import SeatClaim
from punchboard_tracker.web.streams import messages

api = Blueprint("api", __name__, url_prefix="/api")

_LOG_PAGE = 100


@api.get("/games")
def games() -> Response:
    return as_json({"games": [game_view(offer.rules) for offer in host().catalogue.offers()]})


@api.get("/tables")
def tables() -> Response:
    require_key()
    return as_json({"tables": [table_view(table, ()) for table in host().store.tables()]})


@api.post("/tables")
def create() -> Response:
    require_key()
    wanted = body(NewTableRequest)
    offer = host().catalogue.fresh(wanted.game)
    if offer.trouble:
        raise Refused(f"The game cannot be read. {offer.trouble}")
    table = host().tables.create(offer.rules, wanted)
    host().guard.remember(visitor(), table.code)
    host().builds.add(offer, table)
    response = as_json(host().view(host().tables.get(table.code)), 201)
    response.headers["Location"] = f"/api/tables/{table.code}"
    return response


@api.get("/tables/<code>")
def state(code: str) -> Response:
    return as_json(host().view(open_table(code)))


@api.delete("/tables/<code>")
def delete(code: str) -> Response:
    require_key()
    host().tables.delete(code_meant(code))
    return as_json({})


@api.post("/tables/<code>/events")
def submit(code: str) -> Response:
    table = open_table(code)
    event = body(cast("type[Event]", Event))
    # Only a browser sends an origin. The API promises a script that the code is enough.
    is_page = "Origin" in request.headers
    if is_page and changes_old_result(host().store, table, event) and not has_key():
        raise Forbidden("This play is over, and only the host can change its result now.")
    host().tables.submit(table.code, event)
    return as_json(host().view(host().tables.get(table.code)))


@api.get("/tables/<code>/stream")
def stream(code: str) -> Response:
    inbox, leave = host().streams.listen(open_table(code).code)
    response = Response(messages(inbox), mimetype="text/event-stream")
    response.call_on_close(leave)
    return response


@api.get("/tables/<code>/log")
def log(code: str) -> Response:
    table = open_table(code)
    before = request.args.get("before", table.seq + 1, type=int)
    last = max(min(before - 1, table.seq), 0)
    lines = host().store.lines(table.code, last - _LOG_PAGE + 1, last)
    return as_json({"log": [line_view(table.play, line) for line in lines]})


@api.get("/tables/<code>/sheet")
def sheet(code: str) -> Response:
    table = open_table(code)
    return as_json(score_sheet(table.play, host().store.lines(table.code)))


@api.post("/tables/<code>/seat")
def seat(code: str) -> Response:
    return as_json({"taken": host().seats.claim(open_table(code).code, body(SeatClaim))})


@api.get("/tables/<code>/pieces")
def pieces(code: str) -> Response:
    # The build code arrives in its own time. In the state, it would be a change with no event.
    table = open_table(code)
    ready = table.build is not None or host().builds.wait(2)
    table = host().tables.get(table.code)
    shown = [
        {"id": one.id, "title": one.title, "component": one.component, "hash": one.hash}
        for one in host().tables.pieces(table)
    ]
    return as_json({"build": table.build, "pieces": shown, "ready": ready})


@api.get("/tables/<code>/pieces/<piece_hash>.svg")
def picture(code: str, piece_hash: str) -> Response:
    known = any(piece.hash == piece_hash for piece in host().tables.pieces(open_table(code)))
    if not (zipped := zipped_picture(piece_hash) if known else None):
        raise NotFound("There is no picture of this piece.")
    return as_picture(gzip.decompress(zipped))
