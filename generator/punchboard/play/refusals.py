"""Why an event is turned down. The message is a sentence for the player."""

from collections.abc import Iterator
from contextlib import contextmanager

from punchboard.play.rules.questions import OUT_OF_BOUNDS
from punchboard.problems import Invalid


class Refused(Exception):
    """The event is against the rules, or out of date."""


class Malformed(Refused):
    """The event makes no sense in this game, whatever the state of the play."""


@contextmanager
def as_refusals() -> Iterator[None]:
    """Turn a failure of the rules' expressions into a refusal."""
    try:
        yield
    except Invalid as invalid:
        if invalid.code == "bad-value":
            raise Malformed(invalid.message) from None
        lead = "" if invalid.code == OUT_OF_BOUNDS else "The game's rules cannot work this out. "
        raise Refused(lead + invalid.message) from None
