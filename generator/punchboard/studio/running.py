"""All that one running studio holds, and how a route reaches it and answers."""

import json
import secrets
import threading
from pathlib import Path
from typing import TypeVar

import msgspec
from flask import Response, abort, current_app, request

from punchboard.define.tables.table import TableOptions
from punchboard.studio.activity import Activity
from punchboard.studio.open_game import OpenGame
from punchboard.studio.recent_games import remember
from punchboard.studio.simulator import SimulationRun
from punchboard.studio.tracker_process import TrackerProcess

T = TypeVar("T")


class Studio:
    """One game is open at a time. `db` is the tracker's database, or None for the usual one."""

    def __init__(self, db: Path | None) -> None:
        self.db = db
        self.activity = Activity()
        self.tracker = TrackerProcess(db, self.activity.announce)
        self.simulation: SimulationRun | None = None
        """The latest of the open game."""
        self.game: OpenGame | None = None
        self.key = ""
        """Changes with the open game, so that a page left on another cannot edit this one."""
        self.painting = threading.Lock()
        """One picture or PDF at a time bounds the memory, and leaves room to follow a save."""

    def open(self, source: str, table: TableOptions | None = None) -> OpenGame:
        """Close any open game, and open this one. Raise `BuildError` if there is no such source."""
        game = OpenGame(source, table or TableOptions(), self.activity, self.db)
        earlier, self.game, self.key = self.game, game, secrets.token_hex(6)
        self.stop_simulation()
        self.simulation = None
        if earlier:
            earlier.close()
        game.watcher.start()
        remember(game.rebuilder.source)
        self.activity.announce()
        return game

    def stop_simulation(self) -> None:
        if self.simulation:
            self.simulation.stop()

    def close(self) -> None:
        self.activity.close()
        self.stop_simulation()
        self.tracker.stop()
        if self.game:
            self.game.close()


def studio() -> Studio:
    running: Studio = current_app.extensions["punchboard"]
    return running


def open_game() -> OpenGame:
    """Return the open game, unless the page that asks was showing another."""
    running = studio()
    if running.game is None or request.headers.get("X-Game", running.key) != running.key:
        abort(409, "That game is no longer open.")
    return running.game


def body(kind: type[T]) -> T:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as failure:
        abort(400, f"This request cannot be read: {failure}")


def answer(value: object, status: int = 200) -> Response:
    try:
        content = msgspec.json.encode(value)
    except UnicodeEncodeError:
        # A file's name can hold bytes that are not text.
        content = json.dumps(msgspec.to_builtins(value)).encode()
    return Response(content, status, mimetype="application/json")


def lasting(response: Response) -> Response:
    """Let the browser keep an answer whose address changes with its content."""
    response.headers["Cache-Control"] = "private, max-age=86400, immutable"
    return response
