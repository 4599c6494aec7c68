"""Checks the request for a new table, makes a play of it, and gives the table a code."""

import secrets
import unicodedata
from random import Random
from typing import Literal

from msgspec import Struct

from punchboard.play.rules import Rules
from punchboard.play.rules.model import Answer
from punchboard.play.rules.setup import resolve_settings
from punchboard.play.state import Play, PlaySetup
from punchboard.problems import Invalid, quoted
from punchboard_tracker import limits
from punchboard_tracker.any_game import ANY, as_set, tidy_categories
from punchboard_tracker.refusals import Malformed, TooLarge

# Crockford's alphabet, which has no letter that reads as a digit. Ten of these are 50 bits.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011", " -")


class NewTableRequest(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str
    players: tuple[str, ...]
    settings: dict[str, Answer | tuple[str, ...]] = {}
    first: int | Literal["random"] = 0
    rematch_of: str | None = None
    """The code of a table whose phones are to be invited to this one."""


def new_code() -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(10))


def code_meant(typed: str) -> str:
    return "".join(filter(str.isprintable, typed.upper().translate(_AS_MEANT)))


def new_play(rules: Rules, wanted: NewTableRequest, now: float, chance: Random) -> Play:
    names = _names(rules, wanted.players)
    first = chance.randrange(len(names)) if wanted.first == "random" else wanted.first
    if not 0 <= first < len(names):
        raise Malformed(f'The start player is a seat from 0 to {len(names) - 1}, or "random".')
    given = {
        name: ", ".join(answer) if isinstance(answer, tuple) else answer
        for name, answer in wanted.settings.items()
    }
    try:
        settings = resolve_settings(rules, len(names), given)
    except Invalid as invalid:
        raise Malformed(invalid.message) from None
    if rules.game == ANY:
        settings["categories"] = tidy_categories(str(settings["categories"]))
    drawn = wanted.first == "random"
    setup = PlaySetup(players=names, settings=settings, first=first, started=now, drawn=drawn)
    return Play(as_set(rules, settings) if rules.game == ANY else rules, setup)


def _names(rules: Rules, typed: tuple[str, ...]) -> tuple[str, ...]:
    least, most = rules.fewest_players, rules.most_players
    if not least <= len(typed) <= most:
        count = f"{least} to {most}" if most > least else least
        raise Malformed(f"{rules.name} is for {count} players.")
    names = tuple(map(_one_line, typed))
    for place, name in enumerate(names):
        if not name:
            raise Malformed(f"Player {place + 1} needs a name.")
        if len(name) > limits.NAME_CHARACTERS:
            raise TooLarge(f"A name can have {limits.NAME_CHARACTERS} characters.")
        if name.casefold() in map(str.casefold, names[:place]):
            raise Malformed(f"Two players are named {quoted(name)}. Add an initial to one.")
    return names


def _one_line(text: str) -> str:
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())
