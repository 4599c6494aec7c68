"""Who may open what: the host key, table codes, and a limit on guessing either."""

import hashlib
import hmac
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable

from punchboard_tracker import limits
from punchboard_tracker.refusals import TooManyGuesses

_ADDRESSES = 5_000
_STALE_SECRETS = 8
_KEY = "(the key)"


class _Visitor:
    def __init__(self) -> None:
        self.wrong: deque[float] = deque(maxlen=limits.GUESSES)
        self.opened: set[str] = set()
        self.stale: deque[str] = deque(maxlen=_STALE_SECRETS)


class Guard:
    """An address that guesses too often still opens what it has opened before, and nothing else.

    So a stranger behind the same address as the players cannot lock them out.
    """

    def __init__(self, key: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._key, self._clock = key.encode(), clock
        self._visitors: OrderedDict[str, _Visitor] = OrderedDict()
        self._lock = threading.Lock()

    def is_key(self, address: str, given: str, *, stored: bool = False) -> bool:
        right = hmac.compare_digest(given.encode(errors="replace"), self._key)
        wrong_key = hashlib.sha256(given.encode(errors="replace")).hexdigest()
        return self.admits(address, _KEY if right else wrong_key, right, stored=stored)

    def admits(self, address: str, secret: str, right: bool, *, stored: bool = False) -> bool:
        """Return `right`, unless this address may not learn it.

        A browser sends a `stored` secret, one from a cookie, with every request, so a wrong one
        counts as a guess only the first time. The code of a table that was open here and has been
        deleted is no guess at all.
        """
        with self._lock:
            visitor, now = self._visitor(address), self._clock()
            wrong = visitor.wrong
            if secret in visitor.opened:
                return right
            if stored and not right and secret in visitor.stale:
                return False
            if len(wrong) == limits.GUESSES and now - wrong[0] < limits.GUESSING_SECONDS:
                raise TooManyGuesses("Too many wrong codes. Wait a minute, then try again.")
            if right:
                visitor.opened.add(secret)
            else:
                wrong.append(now)
                if stored:
                    visitor.stale.append(secret)
            return right

    def remember(self, address: str, code: str) -> None:
        with self._lock:
            self._visitor(address).opened.add(code)

    def _visitor(self, address: str) -> _Visitor:
        if address not in self._visitors:
            self._visitors[address] = _Visitor()
            if len(self._visitors) > _ADDRESSES:
                self._visitors.popitem(last=False)
        self._visitors.move_to_end(address)
        return self._visitors[address]
