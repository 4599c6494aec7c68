"""Runs the preview on waitress, where only this computer can reach it."""

import logging
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

from waitress.server import create_server

from punchboard.preview.routes import Preview, create_app

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8700
_THREADS = 16  # Each open page holds one while it waits for a save.


def listening(port: int | None) -> socket.socket:
    """Listen on the port, or else on the usual one or any that is free. Raises `OSError`."""
    if port is None:
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, _USUAL_PORT))
    return socket.create_server((_LOOPBACK, port or 0))


def serve(preview: Preview, listener: socket.socket, ready: Callable[[str], None]) -> None:
    """Serve until Ctrl+C. `ready` is told the page's address."""
    for chatty in ("waitress.queue", "watchfiles"):
        logging.getLogger(chatty).setLevel(logging.ERROR)
    server = create_server(
        create_app(preview),
        sockets=[listener],
        threads=_THREADS,
        channel_request_lookahead=1,
        ident="Punchboard",
    )

    def stop(number: int, frame: object) -> None:
        # Waitress waits for its threads, and a page holds one until it is told to let go.
        preview.state.close()
        raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    preview.watcher.start()
    try:
        ready(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/")
        server.run()
    finally:
        preview.watcher.stop()
