"""One running tracker's parts, and the checks that its routes begin with."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar, cast

from flask import Response, current_app, request
from msgspec import DecodeError, json

from punchboard_tracker.build_queue import BuildQueue
from punchboard_tracker.catalogue import Catalogue
from punchboard_tracker.finished_tables import as_guests_see_it
from punchboard_tracker.history.renames import follow_games
from punchboard_tracker.new_table import code_meant
from punchboard_tracker.refusals import Malformed, NoKey, NotFound, NotSaved
from punchboard_tracker.screen.tables import ScreenTables
from punchboard_tracker.store import Store, StoredTable
from punchboard_tracker.tables import NO_TABLE, Tables
from punchboard_tracker.views import LATEST_LINES, TableView, table_view
from punchboard_tracker.web.guard import Guard
from punchboard_tracker.web.seats import TakenSeats
from punchboard_tracker.web.streams import Streams

T = TypeVar("T")
YEAR = 365 * 24 * 3600  # seconds
NEEDS_KEY = "This needs the host's key. Open the link that punchboard serve printed."


class Host:
    """`addresses` are the ones by which phones may reach this computer, the likeliest first."""

    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        key: str,
        addresses: Sequence[str] = (),
        trust: bool = False,
    ) -> None:
        self.store, self.catalogue, self.addresses = store, catalogue, addresses
        self.guard = Guard(key)
        self.seats = TakenSeats()
        self.streams = Streams(lambda code: json.encode(self.view(self.tables.get(code))))
        self.tables: Tables = Tables(store, self.streams.changed)
        self.screens = ScreenTables(store, catalogue, trust, self.streams.changed)
        self.builds = BuildQueue(self.tables.record_build)
        self.follow_games()

    def follow_games(self) -> None:
        """Keep each game's plays with it through a new id. On a full disk, that can wait."""
        with suppress(NotSaved):
            follow_games(self.store, self.catalogue.offers())

    def view(self, table: StoredTable) -> TableView:
        lines = self.store.lines(table.code, table.seq - LATEST_LINES + 1, table.seq)
        return table_view(as_guests_see_it(self.store, table), lines)

    def close(self) -> None:
        self.streams.close()
        self.builds.close()
        self.screens.close()
        self.store.close()


def host() -> Host:
    return cast(Host, current_app.extensions["punchboard"])


def visitor() -> str:
    return request.remote_addr or ""


def key_cookie() -> str:
    # Browsers share cookies between ports, and two trackers have two keys.
    return f"punchboard_key_{request.environ.get('SERVER_PORT', '')}"


def has_key() -> bool:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    stored = scheme.lower() != "bearer"
    given = request.cookies.get(key_cookie(), "") if stored else token.strip()
    return bool(given) and host().guard.is_key(visitor(), given, stored=stored)


def require_key() -> None:
    if not has_key():
        raise NoKey(NEEDS_KEY)


def open_table(typed: str) -> StoredTable:
    code = code_meant(typed)
    table = host().store.table(code)
    if not host().guard.admits(visitor(), code, table is not None) or table is None:
        raise NotFound(NO_TABLE)
    return table


def require_json() -> None:
    # No other site's page can send this type without asking first, and nothing here says yes.
    if request.mimetype != "application/json":
        raise Malformed("Send JSON, with the header Content-Type: application/json.")


def body(kind: type[T]) -> T:
    require_json()
    try:
        return json.decode(request.get_data(), type=kind)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(f"This request cannot be read: {str(error)[:200]}.") from None


def as_json(value: object, status: int = 200) -> Response:
    return Response(json.encode(value), status, mimetype="application/json")


def as_picture(svg: bytes) -> Response:
    """Answer with a piece's picture, which may run nothing even if it is opened by itself."""
    response = Response(svg, mimetype="image/svg+xml")
    response.headers["Cache-Control"] = "private, max-age=86400"
    response.headers["Content-Security-Policy"] = "default-src 'none'; img-src data:; sandbox"
    return response
