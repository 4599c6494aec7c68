"""Holding Ctrl+C back for a moment, where it would be lost."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Let a request to stop take effect only after this block.

    A C library that calls back into Python drops any exception raised there, and goes on with a
    result that has a part missing.
    """
    if threading.current_thread() is not threading.main_thread():  # Signals reach no other.
        yield
        return
    caught: list[int] = []
    numbers = (one for one in (signal.SIGINT, signal.SIGTERM) if callable(signal.getsignal(one)))
    handlers = {one: signal.signal(one, lambda number, _: caught.append(number)) for one in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
