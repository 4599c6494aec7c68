"""Runs the studio on waitress, where only this computer can reach it."""

import logging
import socket
from collections.abc import Callable
from contextlib import suppress

from waitress.server import create_server

from punchboard.processes import stop_on_signals
from punchboard.studio.app import REQUEST_BYTES, create_app
from punchboard.studio.running import Studio

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8700
_THREADS = 16  # Each open page holds one while it waits for a save.


def listening(port: int | None) -> socket.socket:
    """Listen on the port, or else on the usual one or any that is free. Raise `OSError`."""
    if port is None:
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, _USUAL_PORT))
    return socket.create_server((_LOOPBACK, port or 0))


def serve(studio: Studio, listener: socket.socket, ready: Callable[[str], None]) -> None:
    """Serve until Ctrl+C. `ready` is told the page's address."""
    for chatty in ("waitress.queue", "watchfiles"):
        logging.getLogger(chatty).setLevel(logging.ERROR)
    server = create_server(
        create_app(studio),
        sockets=[listener],
        threads=_THREADS,
        channel_request_lookahead=1,
        max_request_body_size=2 * REQUEST_BYTES,
        ident="Punchboard",
    )

    stop_on_signals(studio.activity.close)
    try:
        ready(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/")
        server.run()
    finally:
        studio.close()
