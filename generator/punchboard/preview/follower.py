"""Waits for saves, and puts each new proof on the desk."""

import logging
import threading
import time
from collections.abc import Hashable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from punchboard.preview.proofing import Proof, Proofer
from punchboard.preview.state import PreviewState
from punchboard.problems import Problem

_SETTLING = 0.01  # seconds without a write, after which a file is taken to be whole
_DOUBT = 0.3  # seconds more, if it then seems broken or cut short
_ROUNDS = 0.5  # seconds between looks at the files, for drives that announce no changes
_FAULT = "Punchboard failed on this game. The terminal has the details: please report them."


class Follower:
    def __init__(self, proofer: Proofer, state: PreviewState) -> None:
        self._proofer, self._state = proofer, state
        self._asked, self._stopped = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._follow, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(timeout=5)

    def read_again(self) -> None:
        """For what no file shows: an edited Google Sheet, or a newly installed font."""
        self._asked.set()

    def _follow(self) -> None:
        self._renew({})
        while not self._stopped.is_set():
            folders = self._proofer.files.folders()
            for _ in self._stirrings(folders):
                if self._asked.is_set():
                    self._asked.clear()
                    self._proofer.forget_pieces()
                    self._renew({})
                elif self._proofer.files.changed():
                    self._renew(self._settled())
                if self._proofer.files.folders() != folders:
                    break

    def _stirrings(self, folders: frozenset[Path]) -> Iterator[object]:
        """Yields whenever a file may have changed. Only the files themselves can say."""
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
                    rust_timeout=round(_ROUNDS * 1000),
                    yield_on_timeout=True,
                    recursive=False,
                )
        while not self._stopped.wait(_ROUNDS):
            yield None

    def _settled(self) -> dict[Path, Hashable]:
        before, saved = None, self._proofer.files.changed()
        while saved != before and not self._stopped.wait(_SETTLING):
            before, saved = saved, self._proofer.files.changed()
        return saved

    def _renew(self, saved: dict[Path, Hashable]) -> None:
        """A program that saves in steps leaves its file missing or half written for a moment."""
        names = {path.name for path in saved}
        while True:
            proof = self._proof()
            doubted = saved and (proof.is_broken or self._state.would_lose_pieces(proof))
            if not self._saved_within(_DOUBT if doubted else 0) or self._stopped.is_set():
                break
            saved = self._settled()
            names |= {path.name for path in saved}
        self._state.put(proof, sorted(names))

    def _saved_within(self, seconds: float) -> bool:
        end = time.monotonic() + seconds
        while not (changed := self._proofer.files.changed()) and time.monotonic() < end:
            time.sleep(2 * _SETTLING)
        return bool(changed)

    def _proof(self) -> Proof:
        try:
            return self._proofer.rebuild()
        except Exception:  # The page must not go on saying that it follows, and follow nothing.
            logging.exception(_FAULT)
            name = Path(self._proofer.source).name
            return Proof(None, (Problem("error", "unreadable", name, None, _FAULT),))
