"""A play folded in memory, with no server and no database."""

from msgspec import convert

from punchboard.play.events import Event, LogEntry
from punchboard.play.fold import fold, opening
from punchboard.play.rules import load_rules
from punchboard.play.rules.setup import resolve_settings
from punchboard.play.state import Play, PlaySetup


def rules_of(folder, tracker):
    file = folder / "game.yaml"
    indented = "".join(f"  {line}\n" for line in tracker.splitlines())
    file.write_text(f"name: Own\ntracker:\n{indented}", encoding="utf-8")
    return load_rules(file)


class FoldedPlay:
    """Its clock moves on by ten seconds with each event."""

    def __init__(self, rules, players=2, first=0, **setup):
        names, settings = tuple("ABCDEF"[:players]), resolve_settings(rules, players, {})
        setup = PlaySetup(players=names, settings=settings, first=first, started=0, **setup)
        self.play, self.now = Play(rules, setup), 0
        self.state = opening(self.play)

    def send(self, type, **event):
        """Fold an event, and return its facts."""
        self.now += 10
        entry = LogEntry(convert({"id": "e", "type": type, **event}, Event), self.now)
        self.state, facts = fold(self.play, self.state, entry)
        return facts

    def adjust(self, player, counter, by):
        return self.send("adjust", player=player, counter=counter, by=by)

    def next(self, times=1):
        return [self.send("next", turn=self.state.turn) for _ in range(times)][-1]

    def each(self, name):
        return [getattr(player, name) for player in self.state.players]
