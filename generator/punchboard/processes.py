"""Processes: how many can run at once, how ours are started, and how a server is stopped."""

import os
import signal
import sys
from collections.abc import Callable


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def module_command(module: str, *arguments: str) -> list[str]:
    """Return the command that runs a module in this Python, with file names in UTF-8."""
    # -P keeps Python from importing from the working folder, which may be a stranger's game.
    return [sys.executable, "-P", "-X", "utf8", "-m", module, *arguments]


def stop_on_signals(end_requests: Callable[[], None]) -> None:
    """Raise `KeyboardInterrupt` on Ctrl+C, on being asked to stop, and when the terminal is closed.

    Under nohup, closing the terminal is still ignored.
    """
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]

    def stop(number: int, frame: object) -> None:
        # A closed terminal and its shell each send one, and the second would cut the saving short.
        for each in numbers:
            signal.signal(each, signal.SIG_IGN)
        # Waitress waits for its threads, and a waiting page holds one until it is told to end.
        end_requests()
        raise KeyboardInterrupt

    for number in numbers:
        if not (number.name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            signal.signal(number, stop)
