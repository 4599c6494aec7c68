"""A game's latest plays and notes, for the studio to list."""

from pathlib import Path

from punchboard.play.stats.records import RecordedPlay
from punchboard.problems import Invalid
from punchboard_tracker.history import wording
from punchboard_tracker.history.stored_plays import read_play, records_of, tables_of, with_rules
from punchboard_tracker.refusals import NotSaved
from punchboard_tracker.store import default_file, store_to_read

_READ = 30
"""The notes come from so many of the latest plays."""
_LISTED = 6
_PAGES = {"table": "t", "screen": "screen"}
"""Where a play goes on, by its source."""


def latest_plays(game: str, db: Path | None = None, slug: str = "") -> dict[str, object]:
    """Return the newest first. `slug` is that of the name of a game that has an id."""
    try:
        with store_to_read(db or default_file()) as store:
            if store is None:
                return {}
            tables, records = tables_of(store, game, slug), records_of(store, game, slug)
            plays = [read_play(store, table) for table in tables[:_READ]]
            plays += with_rules(store, records[:_READ])
    except NotSaved as failure:
        raise Invalid(str(failure), "unreadable") from None
    plays.sort(key=lambda one: one.record.started, reverse=True)
    remarks = [each for one in plays for each in wording.remarks(one.record, one.rules)[::-1]]
    return {
        "count": len(tables) + len(records),
        "plays": [_listed(one) for one in plays[:_LISTED]],
        "notes": [
            {"text": one.text, "who": one.who, "about": one.about, "when": one.when}
            | {"started": one.record.started.timestamp()}
            for one in remarks[:_LISTED]
        ],
    }


def _listed(play: RecordedPlay) -> dict[str, object]:
    record = play.record
    is_open = play.source in _PAGES and record.status not in ("finished", "abandoned")
    going = f"Being played: {play.rules.turn_name} {record.turns}"
    over = wording.outcome(record) if play.counts else record.status
    return {
        "page": f"/{_PAGES[play.source] if is_open else 'history'}/{record.code}",
        "started": record.started.timestamp(),
        "players": [player.name for player in record.players],
        "standing": going if is_open else over[:1].upper() + over[1:],
        "version": record.version,
    }
