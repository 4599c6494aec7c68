"""The games on offer. The host's own are read again for each table: edits need no restart."""

import threading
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
    earlier: tuple[str, ...] = ()
    """The slugs or ids that it had since the server started."""


class Catalogue:
    """The host's games, the bundled ones and `any`. An unreadable source raises `BuildError`."""

    def __init__(self, sources: Iterable[str] = ()) -> None:
        self._offers: dict[str, OfferedGame] = {}
        self._lock = threading.Lock()
        for typed in sources:
            source = str(locate(typed) or typed)
            offer = OfferedGame(load_rules(source), source, own=True)
            name = offer.rules.game
            if name == ANY or self._offers.setdefault(name, offer).source != source:
                cure = "Give this one another " + ("id:." if offer.rules.slug else "name:.")
                message = f"Another game is called {quoted(name)}. {cure}"
                raise refusal("duplicate-key", Origin(Path(typed).name), message)
        for name, file in bundled_games().items():
            if not self._meant(name):
                self._offers[name] = OfferedGame(load_rules(file), str(file))
        self._offers[ANY] = OfferedGame(any_game())

    def offers(self) -> list[OfferedGame]:
        """Return the games as their files are now, the host's own first."""
        return [self.fresh(game) for game in list(self._offers)]

    def fresh(self, game: str) -> OfferedGame:
        """Return the game with this id or name, as its file is now."""
        with self._lock:
            if not (offer := self.named(game)):
                raise Malformed(f"There is no game {quoted(game)}. {suggest(game, self._offers)}")
            if not (offer.own and offer.source):
                return offer
            try:
                new = self._with_rules(offer, load_rules(offer.source))
            except BuildError as failure:
                new = structs.replace(offer, trouble=str(failure.problems[0]))
            others = (new if one is offer else one for one in self._offers.values())
            self._offers = {one.rules.game: one for one in others}
            return new

    def named(self, game: str) -> OfferedGame | None:
        """Return the game with this id or name, as it was last read."""
        return self._meant(game) or self._meant(slug(game))

    def _meant(self, name: str) -> OfferedGame | None:
        named = (one for one in self._offers.values() if name in (one.rules.slug, *one.earlier))
        return self._offers.get(name) or (next(named, None) if name else None)

    def _with_rules(self, offer: OfferedGame, rules: Rules) -> OfferedGame:
        """A new id holds at once. A game without one keeps its plays until the server stops."""
        before = offer.rules.game
        if not rules.slug or rules.game == before:
            return structs.replace(offer, rules=structs.replace(rules, game=before), trouble="")
        if rules.game in self._offers:
            trouble = f"Another game is called {quoted(rules.game)}. Give this one another id:."
            return structs.replace(offer, trouble=trouble)
        return structs.replace(offer, rules=rules, trouble="", earlier=(*offer.earlier, before))
