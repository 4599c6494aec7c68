"""Keeps a game's plays in one history when the game gains an id or changes its name."""

from collections.abc import Sequence

from punchboard.problems import quoted
from punchboard_tracker.any_game import ANY
from punchboard_tracker.catalogue import OfferedGame
from punchboard_tracker.refusals import NotFound, Refused
from punchboard_tracker.store import Store


def follow_games(store: Store, offers: Sequence[OfferedGame]) -> None:
    """Put each offered game's earlier plays under the id or slug that it has now."""
    offered = {offer.rules.game for offer in offers}
    with store.transaction():
        for offer in offers:
            game = offer.rules.game
            for earlier in {offer.rules.slug, *offer.earlier} - offered - {""}:
                store.move_to_id(earlier, game)
            if store.history_of(game) not in offered:
                store.join(game, game)


def join_histories(store: Store, offers: Sequence[OfferedGame], game: str, history: str) -> str:
    """Make one history of two, and return its game: the one that is on offer, if either is."""
    offered = {offer.rules.game: offer.rules.name for offer in offers}
    with store.transaction():
        game, history = store.history_of(game), store.history_of(history)
        if game == history:
            return history
        if not {game, history} <= {*store.games(), *offered}:
            raise NotFound("One of these games has no plays here. Load the page again.")
        if ANY in (game, history):
            raise Refused("Any game holds the plays of many games, so it is joined to no other.")
        if game in offered and history in offered:
            both = f"{quoted(offered[game])} and {quoted(offered[history])}"
            raise Refused(f"{both} are both on offer, as two games. Join a game to its old name.")
        if game in offered:
            game, history = history, game
        store.join(game, history)
    return history
