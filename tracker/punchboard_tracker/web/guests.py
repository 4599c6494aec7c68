"""What a guest gets beside the table: the way back to it, and the play's link to BG Stats."""

from contextlib import suppress

from flask import Blueprint, Response, request

from punchboard_tracker.history.bg_stats import bg_stats_link
from punchboard_tracker.history.stored_plays import read_play
from punchboard_tracker.new_table import code_meant
from punchboard_tracker.refusals import Refused
from punchboard_tracker.store import StoredTable
from punchboard_tracker.web.host import as_json, host, open_table, visitor

guests = Blueprint("guests", __name__)

_TABLES_RECALLED = 3
_RECALLED_SECONDS = 7 * 24 * 3600


@guests.get("/api/tables/<code>/bg-stats")
def bg_stats(code: str) -> Response:
    played = read_play(host().store, open_table(code))
    if not played.counts:
        raise Refused("Only a finished play can be sent to BG Stats.")
    return as_json({"link": bg_stats_link(played)})


@guests.after_app_request
def _recall_this_table(response: Response) -> Response:
    if request.endpoint == "pages.table" and response.status_code == 200 and request.view_args:
        codes = list(dict.fromkeys([code_meant(request.view_args["code"]), *_recalled_codes()]))
        value = "-".join(codes[:_TABLES_RECALLED])
        response.set_cookie(_cookie(), value, _RECALLED_SECONDS, httponly=True, samesite="Lax")
    return response


@guests.app_template_global()
def recalled_tables() -> list[StoredTable]:
    """Return the tables that this phone was at and that go on, and the last even if it is over."""
    found: list[StoredTable] = []
    with suppress(Refused):
        for place, code in enumerate(_recalled_codes()):
            table = host().store.table(code)
            admitted = host().guard.admits(visitor(), code, table is not None, stored=True)
            if admitted and table and not (place and table.state.is_over):
                found.append(table)
    return found


def _recalled_codes() -> list[str]:
    written = request.cookies.get(_cookie(), "").split("-")[:_TABLES_RECALLED]
    return [code for code in written if code.isascii() and code.isalnum() and len(code) == 10]


def _cookie() -> str:
    return f"punchboard_tables_{request.environ.get('SERVER_PORT', '')}"
