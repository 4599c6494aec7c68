"""The games that were played as Any game under a name of their own."""

from punchboard.names import key
from punchboard.play.rules.model import Answer
from punchboard_tracker.any_game import ANY
from punchboard_tracker.store import Store

LATEST_PLAYS = 200
"""A form offers the names from so many plays."""


def named_games(store: Store, most: int = -1) -> list[dict[str, Answer]]:
    """Return each one's latest settings. `most` bounds the tables and the other plays, apart."""
    tables = (table.play.setup.settings for table in store.tables(ANY, most))
    others = (stored.record.settings for stored in store.records(ANY, most))
    latest: dict[str, dict[str, Answer]] = {}
    for settings in (*tables, *others):
        if title := settings.get("title"):
            latest.setdefault(key(str(title)), settings)
    return list(latest.values())
