"""Checks the request for a new table, makes a play of it, and gives the table a code."""

import secrets
import unicodedata
from itertools import cycle, islice
from random import Random
from typing import Literal

from msgspec import Struct, structs

from punchboard.names import key, suggest
from punchboard.play.rules import Rules
from punchboard.play.rules.model import Answer
from punchboard.play.rules.setup import resolve_settings
from punchboard.play.state import Play, PlaySetup
from punchboard.problems import Invalid, quoted
from punchboard_tracker import limits
from punchboard_tracker.any_game import ANY, as_set, tidy_categories, without_idle_extras
from punchboard_tracker.controls import timer_of
from punchboard_tracker.refusals import Malformed, TooLarge

# Crockford's alphabet, which has no letter that reads as a digit. Ten of these are 50 bits.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011", " -")


class NewTableRequest(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str
    players: tuple[str, ...]
    settings: dict[str, Answer | tuple[str, ...]] = {}
    first: int | Literal["random"] = 0
    teams: tuple[str, ...] = ()
    """Each seat's team. Without it, a game's teams take every other seat."""
    rematch_of: str | None = None
    """The code of a table whose phones are to be invited to this one."""
    timer_waits: bool = False
    """Whether a timer, if the game has one, waits until the table starts it."""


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
        settings["title"] = title = _one_line(str(settings["title"]))
        if len(title) > limits.NAME_CHARACTERS:
            raise TooLarge(f"A game's name can have {limits.NAME_CHARACTERS} characters.")
        settings = without_idle_extras(settings)
    setup = PlaySetup(
        players=names,
        settings=settings,
        first=first,
        started=now,
        drawn=wanted.first == "random",
        teams=_teams(rules, wanted.teams, len(names)),
        timed=True,
    )
    if setup.teams and rules.game == ANY and settings.get("together"):
        raise Malformed("In a co-operative game everyone is on one side. Leave out the teams.")
    play = Play(as_set(rules, settings) if rules.game == ANY else rules, setup)
    waits = wanted.timer_waits and timer_of(play) is not None
    return Play(play.rules, structs.replace(setup, waits=waits))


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


def _teams(rules: Rules, typed: tuple[str, ...], players: int) -> tuple[str, ...]:
    known = {key(team.label): team.label for team in rules.teams}
    if not typed:
        return tuple(islice(cycle(known.values()), players)) if players > 1 else ()
    if not known and rules.game != ANY:
        raise Malformed(f"{rules.name} has no teams. Name them in its tracker: section first.")
    names = list(map(_one_line, typed))
    if len(names) != players or not all(names):
        raise Malformed(f"Give a team for each of the {players} players.")
    for name in names:
        if len(name) > limits.NAME_CHARACTERS:
            raise TooLarge(f"A name can have {limits.NAME_CHARACTERS} characters.")
        if not rules.teams:
            known.setdefault(key(name), name)
        elif key(name) not in known:
            raise Malformed(f"There is no team {quoted(name)}. {suggest(name, known.values())}")
    teams = tuple(known[key(name)] for name in names)
    if len(set(teams)) < 2:
        raise Malformed(f"Everyone is in {teams[0]}. Put someone in another team.")
    return teams


def _one_line(text: str) -> str:
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())
