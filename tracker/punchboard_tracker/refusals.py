"""Why the tracker turns a request down, and the HTTP status of each reason."""

from punchboard.play.refusals import Malformed, Refused

__all__ = ["Malformed", "Refused"]


class NeedsConsent(Refused):
    """A careful undo would do more than it seems to. Sent again as a plain one, it is accepted."""


class NoKey(Refused):
    """The request needs the host's key."""


class Forbidden(Refused):
    """The request is not the sender's to make."""


class NotFound(Refused):
    """There is no such table, game or picture."""


class TooLarge(Refused):
    """The request passes one of the limits."""


class TooManyGuesses(Refused):
    """The sender has tried too many wrong codes or keys."""


class Busy(Refused):
    """The server has no room for another stream."""


class NotSaved(Refused):
    """The database could not be opened, read or written."""


_STATUSES: dict[type[Refused], int] = {
    Malformed: 400,
    NoKey: 401,
    Forbidden: 403,
    NotFound: 404,
    Refused: 409,
    NeedsConsent: 428,
    TooLarge: 413,
    TooManyGuesses: 429,
    Busy: 503,
    NotSaved: 507,
}


def http_status(refused: Refused) -> int:
    return next(_STATUSES[kind] for kind in type(refused).__mro__ if kind in _STATUSES)
