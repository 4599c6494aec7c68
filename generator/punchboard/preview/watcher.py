"""Waits for a game's files to be saved, and draws the game again each time."""

import gc
import logging
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from punchboard.preview.collector import CollectionTimer
from punchboard.preview.rebuilder import Rebuilder, RebuiltGame
from punchboard.preview.state import PreviewState
from punchboard.problems import Problem

_SETTLING = 0.01  # seconds without a write, after which a file is taken to be whole
_SECOND_LOOK = 0.3  # seconds more, if it then seems broken or cut short
_POLLING = 0.5  # seconds between looks at the files, for drives that announce no changes
_FAULT = "Punchboard failed on this game. The terminal has the details: please report them."


class Watcher:
    def __init__(
        self,
        rebuilder: Rebuilder,
        state: PreviewState,
        announce: Callable[[], object] = lambda: None,
    ) -> None:
        """`announce` is called when a save is noticed, and again once the game is drawn."""
        self._announce = announce
        self._rebuilder, self._state = rebuilder, state
        self._asked, self._stopped = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._follow, daemon=True)
        self._is_drawing = False
        self._collections = CollectionTimer()

    @property
    def is_behind(self) -> bool:
        """Whether there has been a save that the state does not show yet."""
        return bool(self._rebuilder.changed()) or self._is_drawing

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(timeout=5)
        gc.unfreeze()  # Or the pieces of a game that is closed could stay for good.

    def read_again(self) -> None:
        """Draw everything anew, for what no file shows, such as an edited Google Sheet."""
        self._asked.set()

    def _follow(self) -> None:
        self._rebuild({})
        while not self._stopped.is_set():
            folders = self._rebuilder.folders()
            for _ in self._file_events(folders):
                if self._asked.is_set():
                    self._asked.clear()
                    self._rebuilder.start_over()
                    self._rebuild({})
                elif self._rebuilder.changed():
                    self._rebuild(self._settled())
                else:
                    self._collections.while_waiting()
                if self._rebuilder.folders() != folders:
                    break

    def _file_events(self, folders: frozenset[Path]) -> Iterator[object]:
        """Yield whenever a file may have changed. Only the files themselves can say."""
        yield None
        # A folder may be gone by now, or the system may have no watches left.
        with suppress(OSError, RuntimeError):
            if folders:
                yield from watchfiles.watch(
                    *folders,
                    watch_filter=None,
                    debounce=50,
                    step=10,
                    stop_event=self._stopped,
                    rust_timeout=round(_POLLING * 1000),
                    yield_on_timeout=True,
                    recursive=False,
                )
        while not self._stopped.wait(_POLLING):
            yield None

    def _settled(self) -> dict[Path, Hashable]:
        before, saved = None, self._rebuilder.changed()
        while saved != before and not self._stopped.wait(_SETTLING):
            before, saved = saved, self._rebuilder.changed()
        return saved

    def _rebuild(self, saved: dict[Path, Hashable]) -> None:
        """Draw the game, and look again if it seems broken: some programs save in several steps."""
        names = {path.name for path in saved}
        self._is_drawing = True
        while True:
            self._announce()
            rebuilt = self._rebuilt()
            doubted = saved and (rebuilt.is_broken or self._state.would_lose_pieces(rebuilt))
            if not self._saved_within(_SECOND_LOOK if doubted else 0) or self._stopped.is_set():
                break
            saved = self._settled()
            names |= {path.name for path in saved}
        self._state.put(rebuilt, sorted(names))
        self._is_drawing = False
        self._announce()
        self._collections.after_drawing()

    def _saved_within(self, seconds: float) -> bool:
        end = time.monotonic() + seconds
        while not (changed := self._rebuilder.changed()) and time.monotonic() < end:
            time.sleep(2 * _SETTLING)
        return bool(changed)

    def _rebuilt(self) -> RebuiltGame:
        try:
            return self._rebuilder.rebuild()
        except Exception:  # The page must not go on saying that it follows, and follow nothing.
            logging.exception(_FAULT)
            name = Path(self._rebuilder.source).name
            return RebuiltGame(None, (Problem("error", "unreadable", name, None, _FAULT),))
