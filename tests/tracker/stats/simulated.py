"""Made-up plays, folded by the tracker's own code and saved in a real database.

    python -m tests.tracker.stats.simulated FILE [TIMES]

fills a database for a look at the history. Nobody played these: they say nothing of the games.
"""

import sys
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

from msgspec import convert, structs

from punchboard.play.events import Event, LogEntry
from punchboard.play.fold import opening
from punchboard_tracker.catalogue import Catalogue
from punchboard_tracker.log import new_line
from punchboard_tracker.new_table import NewTableRequest, new_code, new_play
from punchboard_tracker.store import Store, StoredTable

NAMES = ("Red", "Blue", "Green", "Yellow", "White")
START = 1_780_000_000
_catalogue = cache(Catalogue)


class Sitting:
    """One table. Its clock moves on by `pace` seconds with each event."""

    def __init__(self, store, game, players=NAMES[:2], version=None, build=None, pace=10, **wish):
        rules = _catalogue().fresh(game).rules
        rules = structs.replace(rules, version=version or rules.version)
        self.store, self.pace, self.now = store, pace, START + 9_000 * store.count_tables()
        play = new_play(
            rules, NewTableRequest(game=game, players=players, **wish), self.now, Random(0)
        )
        self.table = StoredTable(code=new_code(), play=play, state=opening(play), build=build)
        self.state, self.lines = self.table.state, []

    def send(self, type, **event):
        seq, self.now = len(self.lines) + 1, self.now + self.pace
        entry = LogEntry(convert({"id": f"e{seq}", "type": type, **event}, Event), self.now)
        self.lines.append(new_line(self.table.play, self.state, seq, entry))
        self.state = self.lines[-1].state
        return self

    def next(self):
        return self.send("next", turn=self.state.turn)

    def finish(self):
        while self.state.status != "finished":
            self.send("finish")
        return self

    def save(self):
        with self.store.transaction():
            self.store.add_table(self.table)
            self.store.put_lines(self.table.code, self.lines)
        return self.table.code


def chains(store, doubles, chain, **more):
    """A finished play of Dice Chains with these counters, by seat."""
    table = Sitting(store, "dice-chains", NAMES[: len(chain)], **more)
    for seat, count in enumerate(doubles):
        for _ in range(count):
            table.send("action", player=seat, name="double")
    table.send("finish")
    for seat, size in enumerate(chain):
        if size:
            table.send("adjust", player=seat, counter="chain", by=size)
    return table.finish()


def dice_chains(store, chance, count, worth, **more):
    """Each double adds `worth` to a player's largest group."""
    table = Sitting(store, "dice-chains", NAMES[:count], first=chance.randrange(count), **more)
    while table.state.status == "playing":
        seat = table.state.current
        double = table.state.players[seat].cells["dice"] > 1 and chance.random() < 1 / 6
        table.send("action", player=seat, name="double" if double else "place").next()
    for seat, player in enumerate(table.state.players):
        size = max(round(chance.gauss(4, 1.3) + worth * player.cells["doubles"]), 1)
        table.send("adjust", player=seat, counter="chain", by=size)
    return table.finish()


def warriors(store, chance):
    table = Sitting(store, "dice-fighting-warriors", NAMES[:3], first=chance.randrange(3), pace=25)
    chosen = chance.sample(["Ninja", "Pirate", "Viking", "Knight"], 3)
    for seat, warrior in enumerate(chosen):
        table.send("choose", player=seat, name="warrior", value=warrior)
    while table.next().state.status == "playing":
        seats = [seat for seat, player in enumerate(table.state.players) if not player.out]
        [seat] = chance.choices(seats, [1 if chosen[one] == "Ninja" else 2 for one in seats])
        if table.send("action", player=seat, name="hit").state.is_over:
            break
    return table


def skye(store, chance, **more):
    table = Sitting(store, "skye-frontier", NAMES[:3], first=chance.randrange(3), pace=40, **more)
    while table.state.status == "playing":
        table.send("choose", name="role", value=chance.choice(["Explore", "Build", "Trade"]))
        for seat in range(3):
            if gain := chance.choice([0, 0, 1, 2]):
                table.send("adjust", player=seat, counter="coins", by=gain)
        table.next()
    for seat in range(3):
        table.send("adjust", player=seat, counter="scrolls", by=chance.randint(1, 8))
    return table.finish()


def rated(table, chance, fun, changes=()):
    for seat in range(len(table.state.players)):
        liked = min(max(round(chance.gauss(fun, 0.9)), 1), 5)
        length = chance.choice(["short", "right", "right", "right", "long", "long"])
        change = chance.choice(changes) if changes and chance.random() < 0.06 else ""
        answers = {"fun": liked, "clarity": chance.randint(3, 5), "again": liked > 2}
        table.send("feedback", player=seat, length=length, change=change, **answers)
    return table


def fill(store, times=1):
    chance = Random(1)
    for _ in range(30 * times):
        rated(warriors(store, chance), chance, 3.6).save()
    for price, plays, build in ((2, 8, "h3xa"), (2, 6, "q81c"), (3, 3, "q81c")):
        for _ in range(plays * times):
            table = skye(store, chance, settings={"cube_price": price}, build=build)
            rated(table, chance, 4, ["Trade is too weak."]).save()
    changes = ["Let everyone place equally many dice.", "Covering should be easier."]
    for version, plays, fun in (("0.9", 12, 2.8), ("1.0", 36, 3.8)):
        for _ in range(plays * times):
            pace = chance.gauss(16 if version == "0.9" else 12, 2)
            count, build = chance.choice([2, 3, 3, 4]), "k7m2" if version == "1.0" else "c4tz"
            table = dice_chains(store, chance, count, 0.9, version=version, build=build, pace=pace)
            rated(table, chance, fun, changes).save()
    table = Sitting(store, "dice-chains", build="k7m2")
    table.send("note", player=0, text="The mat slides about.").send("abandon").save()


if __name__ == "__main__":
    with closing(Store(Path(sys.argv[1]))) as opened:
        fill(opened, *map(int, sys.argv[2:]))
