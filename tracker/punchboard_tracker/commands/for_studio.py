"""What `serve` does when the studio starts it: it answers in JSON, and ends with the studio."""

import _thread
import json
import os
import signal
import threading
from collections.abc import Sequence

from punchboard.cli.terminal import say
from punchboard_tracker.network import Address


def report_ready(address: str, found: Sequence[Address], port: int, key: str, game: str) -> None:
    """`address` is the one that it listens on, or empty for all of them."""
    for_phones = [address] if address else [one.ip for one in found]
    here = address or "127.0.0.1"
    say(json.dumps({"here": here, "addresses": for_phones, "port": port, "key": key, "game": game}))


def report_busy() -> None:
    say(json.dumps({"busy": True}))


def stop_when_input_ends() -> None:
    """The studio holds the other end of the pipe, which closes however the studio ends."""
    pipe = os.dup(0)
    # On Windows, whatever touches the standard input waits while a thread is reading it.
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)

    def wait() -> None:
        while os.read(pipe, 1024):
            pass
        _thread.interrupt_main(signal.SIGINT)

    threading.Thread(target=wait, daemon=True).start()
