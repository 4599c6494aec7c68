"""A progress bar that appears only on a terminal, and only once the work has proved long."""

import atexit
import gc
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from punchboard.cli.collector import seldom_collected
from punchboard.output.folder import Progress, unwatched
from punchboard.output.formats import Tick

if TYPE_CHECKING:
    import rich.progress

_PATIENCE = 0.7  # seconds


class _Bar:
    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE
        self._shown: rich.progress.Progress | None = None

    def step(self, label: str, total: int) -> Tick:
        done = 0

        def tick() -> None:
            nonlocal done
            done += 1
            if time.monotonic() >= self._due:
                self._draw(label, done, total)

        return tick

    def _draw(self, label: str, done: int, total: int) -> None:
        if self._shown is None:
            from rich.console import Console
            from rich.progress import Progress

            # With no thread of its own, it is safe beside worker processes.
            self._shown = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)
            self._shown.add_task(label)
            self._shown.start()
        task = self._shown.task_ids[0]
        self._shown.update(task, description=label, completed=done, total=total, refresh=True)
        self._due = time.monotonic() + 0.1

    def close(self) -> None:
        if self._shown is not None:
            self._shown.stop()


@contextmanager
def working() -> Iterator[Progress]:
    """A stretch of long work."""
    bar = _Bar()
    atexit.register(gc.freeze)  # The collector need not walk the scenes as the process ends.
    # Asked to end, the work tidies up just as it does for Ctrl+C.
    on_ending = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with seldom_collected():
            yield bar.step if sys.stderr and sys.stderr.isatty() else unwatched
    finally:
        signal.signal(signal.SIGTERM, on_ending)
        bar.close()
