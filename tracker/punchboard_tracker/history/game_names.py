"""Which game is meant by what was typed."""

from punchboard.bundled import bundled_games
from punchboard.names import slug, suggest
from punchboard.problems import quoted
from punchboard_tracker.any_game import ANY
from punchboard_tracker.refusals import NotFound
from punchboard_tracker.store import Store


def names_of(store: Store) -> dict[str, str]:
    """Each game that has a table, by its slug, the last played first."""
    latest = (table for game in store.games() for table in store.tables(game, most=1))
    return {table.play.rules.game: table.play.rules.name for table in latest}


def game_meant(store: Store, typed: str) -> str:
    """A slug, from a slug or a name. A bundled game is known before its first play."""
    names = names_of(store)
    known = {slug(name): game for game, name in reversed(names.items())}
    known |= {game: game for game in (*bundled_games(), ANY, *names)}
    if game := known.get(typed) or known.get(slug(typed)):
        return game
    if not names:
        return slug(typed)
    raise NotFound(f"No game called {quoted(typed)} was played. {suggest(typed, names)}")
