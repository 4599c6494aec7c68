"""Which game is meant by what was typed."""

from punchboard.bundled import bundled_games
from punchboard.names import key, slug, suggest
from punchboard.problems import quoted
from punchboard_tracker.any_game import ANY, ANY_NAME
from punchboard_tracker.history.named_games import named_games
from punchboard_tracker.refusals import NotFound
from punchboard_tracker.store import Store


def names_of(store: Store) -> dict[str, str]:
    """Return the latest name of each history, by its id or slug, the last played first."""
    return {game: _name_of(store, game) for game in store.games()}


def game_meant(store: Store, typed: str) -> str:
    """Return the history of an id, a slug or a name. A bundled game needs no play."""
    names = names_of(store)
    known = {slug(name): game for game, name in reversed(names.items())}
    known |= {game: game for game in (*bundled_games(), ANY, *names)}
    known |= {old: game for game in names for old in store.joined_to(game)}
    if game := known.get(typed) or known.get(slug(typed)):
        return game
    if any(key(str(settings["title"])) == key(typed) for settings in named_games(store)):
        return ANY
    if not names:
        return slug(typed)
    raise NotFound(f"No game called {quoted(typed)} was played. {suggest(typed, names)}")


def _name_of(store: Store, game: str) -> str:
    if game == ANY:
        return ANY_NAME
    if tables := store.tables(game, most=1):
        return tables[0].play.rules.name
    (latest,) = store.records(game, most=1)
    return latest.rules.name if latest.rules else latest.record.name or game
