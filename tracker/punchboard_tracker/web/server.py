"""Runs the application on waitress, with a thread to spare for every stream."""

import logging
import socket
import sys
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress.server import create_server

from punchboard_tracker import limits

_SPARE_THREADS = 24
_OPEN_FILES = 1024  # the most that `select` can watch on macOS


def listening(address: str, port: int) -> socket.socket:
    """Raises `OSError`. On Windows this refuses a port in use, which waitress alone would share."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return socket.create_server((address, port), family=family, backlog=1024)


def make_server(app: Flask, listener: socket.socket) -> Any:
    _allow_more_connections()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    return create_server(
        app,
        sockets=[listener],
        threads=limits.STREAMS + _SPARE_THREADS,
        # Windows can watch 512 sockets.
        connection_limit=500,
        asyncore_use_poll=sys.platform == "linux",
        channel_request_lookahead=1,
        channel_timeout=30,
        cleanup_interval=10,
        # Up to here a body is read, so that its sender can hear that it is too large.
        max_request_body_size=8_000_000,
        max_request_header_size=32_000,
        outbuf_high_watermark=500_000,
        ident="Punchboard",
    )


def _allow_more_connections() -> None:
    """macOS starts a program with room for 256 open files, and each connection counts as one."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= now < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))
