"""The games on offer. The host's own are read again for each table: edits need no restart."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct, structs

from punchboard.bundled import bundled_games
from punchboard.define.load import locate
from punchboard.names import slug, suggest
from punchboard.play.rules import Rules, load_rules
from punchboard.problems import BuildError, Origin, quoted, refusal
from punchboard_tracker.any_game import ANY, any_game
from punchboard_tracker.refusals import Malformed


class OfferedGame(Struct, frozen=True):
    rules: Rules
    source: str | None = None
    own: bool = False
    """Whether the host named it, and so may be editing it."""
    trouble: str = ""
    """Why the file cannot be read now. `rules` are then the last that could be."""


class Catalogue:
    """The host's games, the bundled ones and `any`. An unreadable source raises `BuildError`."""

    def __init__(self, sources: Iterable[str] = ()) -> None:
        self._offers: dict[str, OfferedGame] = {}
        for typed in sources:
            source = str(locate(typed) or typed)
            offer = OfferedGame(load_rules(source), source, own=True)
            name = offer.rules.game
            if name == ANY or self._offers.setdefault(name, offer).source != source:
                message = f"Another game is called {quoted(name)}. Give this one another name:."
                raise refusal("duplicate-key", Origin(Path(typed).name), message)
        for name, file in bundled_games().items():
            if name not in self._offers:
                self._offers[name] = OfferedGame(load_rules(file), str(file))
        self._offers[ANY] = OfferedGame(any_game())

    def offers(self) -> list[OfferedGame]:
        """Return the games as they were last read, the host's own first."""
        return list(self._offers.values())

    def fresh(self, game: str) -> OfferedGame:
        name = game if game in self._offers else slug(game)
        if name not in self._offers:
            raise Malformed(f"There is no game {quoted(game)}. {suggest(game, self._offers)}")
        offer = self._offers[name]
        if offer.own and offer.source:
            try:
                # It keeps its place in the list even if the edit was to its name.
                rules = structs.replace(load_rules(offer.source), game=name)
                offer = structs.replace(offer, rules=rules, trouble="")
            except BuildError as failure:
                offer = structs.replace(offer, trouble=str(failure.problems[0]))
            self._offers[name] = offer
        return offer
