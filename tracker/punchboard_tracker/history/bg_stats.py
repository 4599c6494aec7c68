"""A link that hands one play to the BG Stats app."""

import hashlib
from datetime import UTC
from urllib.parse import quote

from msgspec import json

from punchboard.names import key
from punchboard.play.stats.groups import settings_in_words
from punchboard.play.stats.records import PlayerRecord, RecordedPlay
from punchboard_tracker.any_game import ANY

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def bg_stats_link(played: RecordedPlay) -> str:
    """The four flags are always there, since the Android app is reported to need them."""
    record, rules = played.record, played.rules
    version = [f"Version {record.version}"] if record.version else []
    # The app would otherwise take all that were played as Any game for one game.
    title = record.game == ANY and record.settings.get("title")
    play = {
        "sourceName": "Punchboard",
        # The code itself opens the table, and so stays here.
        "sourcePlayId": hashlib.sha256(record.code.encode()).hexdigest()[:16],
        "playDate": f"{record.started.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": round(record.minutes or 0),
        "comments": ". ".join(version + list(settings_in_words(played).values())),
        "game": {
            "name": rules.name,
            "sourceGameId": f"{ANY}/{key(str(title))}" if title else record.game,
            "highestWins": rules.wins == "highest",
            "noPoints": not any(player.score for player in record.players),
        },
        "players": [
            _player(player, seat in record.winners) for seat, player in enumerate(record.players)
        ],
    }
    return _ADDRESS + quote(json.encode(play), safe="")


def _player(player: PlayerRecord, won: bool) -> dict[str, object]:
    roles = [one for one in (player.team, *player.choices.values()) if isinstance(one, str)]
    return {
        "name": player.name,
        "sourcePlayerId": player.name.casefold(),
        "score": player.score,
        "rank": player.rank or 0,
        "role": ", ".join(roles),
        "winner": won,
        "startPlayer": player.order == 1,
    }
