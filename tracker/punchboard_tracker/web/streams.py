"""Each table's latest state, handed to every phone that is listening."""

import threading
from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue

from punchboard_tracker import limits
from punchboard_tracker.refusals import Busy, Refused

BEAT_SECONDS = 4
# Writing is how the server finds that a phone has gone, and frees its thread.
_BEAT = b": beat\n\n"
_Inbox = SimpleQueue[bytes | None]
_StateOf = Callable[[str], bytes]


class Streams:
    """`state_of` gives a table's state as JSON, or raises `Refused`."""

    def __init__(self, state_of: _StateOf) -> None:
        self._state_of = state_of
        self._inboxes: dict[str, dict[_Inbox, _StateOf]] = {}
        self._lock = threading.Lock()

    def changed(self, code: str) -> None:
        # Reading under the lock is what keeps an older state from following a newer.
        with self._lock:
            made: dict[_StateOf, bytes | None] = {}
            for inbox, state_of in self._inboxes.get(code, {}).items():
                if state_of not in made:
                    try:
                        made[state_of] = _message(state_of(code))
                    except Refused:
                        made[state_of] = None
                inbox.put(made[state_of])

    def listen(self, code: str, own: _StateOf | None = None) -> tuple[_Inbox, Callable[[], None]]:
        """Return an inbox that holds the state now, and what to call when the phone has gone.

        `own` gives the state where each phone is shown a different one.
        """
        state_of = own or self._state_of
        inbox: _Inbox = SimpleQueue()
        with self._lock:
            if sum(map(len, self._inboxes.values())) >= limits.STREAMS:
                raise Busy("Too many phones are listening. Ask for the state now and then.")
            inbox.put(_message(state_of(code)))
            self._inboxes.setdefault(code, {})[inbox] = state_of

        def leave() -> None:
            with self._lock:
                self._inboxes.get(code, {}).pop(inbox, None)
                if not self._inboxes.get(code):
                    self._inboxes.pop(code, None)

        return inbox, leave

    def close(self) -> None:
        with self._lock:
            for inboxes in self._inboxes.values():
                for inbox in inboxes:
                    inbox.put(None)


def _message(state: bytes) -> bytes:
    return b"data: " + state + b"\n\n"


def messages(inbox: _Inbox) -> Iterator[bytes]:
    while True:
        try:
            message = inbox.get(timeout=BEAT_SECONDS)
        except Empty:
            message = _BEAT
        if message is None:
            return
        yield message
