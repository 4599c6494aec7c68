"""What the studio's threads tell each other: that there is news, and that a page is waiting."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET = 0.06  # seconds after a request, within which the page's next one usually comes


class Activity:
    def __init__(self) -> None:
        self.run = secrets.token_hex(4)
        """Tells this server from an earlier one, whose page may still be open."""
        self.tick = 0
        """Rises whenever the page should ask for the status again."""
        self.closed = False
        self._news = threading.Condition()
        self._requests = 0
        self._busy_until = 0.0

    def announce(self) -> int:
        """Say that something has changed, and return the new tick."""
        with self._news:
            self.tick += 1
            self._busy_until = time.monotonic() + _QUIET
            self._news.notify_all()
            return self.tick

    def wait(self, tick: int, seconds: float) -> bool:
        """Wait for any tick but this one, and say whether it came."""
        with self._news:
            return self._news.wait_for(lambda: self.tick != tick or self.closed, seconds)

    def close(self) -> None:
        self.closed = True
        self.announce()

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Hold up the drawing of the whole game while something on screen is being made."""
        with self._news:
            self._requests += 1
        try:
            yield
        finally:
            with self._news:
                self._requests -= 1
                self._busy_until = time.monotonic() + _QUIET

    def giving_way(self, title: str, total: int) -> Callable[[], None]:
        """A `Progress` that pauses between pieces for as long as a page is being served."""

        def pause() -> None:
            while not self.closed and (self._requests or time.monotonic() < self._busy_until):
                time.sleep(0.02)

        return pause
