"""The plays on screen of one server: each event is run and saved before anyone hears of it."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from random import SystemRandom

from msgspec import json, structs

from punchboard.simulation.live import LiveScript
from punchboard.simulation.loading import ScriptedGame
from punchboard.simulation.process import ScriptError
from punchboard.simulation.script import Seating
from punchboard_tracker import limits
from punchboard_tracker.catalogue import Catalogue
from punchboard_tracker.new_table import NewTableRequest, code_meant, new_code, new_play
from punchboard_tracker.refusals import Busy, Forbidden, Malformed, Refused
from punchboard_tracker.screen import steps
from punchboard_tracker.screen.art import DrawnArt, GameArt, draw_apart
from punchboard_tracker.screen.keeping import ScreenStore, ScreenTable
from punchboard_tracker.screen.model import NewScreenRequest, ScreenEvent, ScreenPlay, ScreenSeat
from punchboard_tracker.screen.scripts import ScriptProcesses, ScriptTrust
from punchboard_tracker.store import Store

_WAITING_SECONDS = 25
_EVENTS_RECALLED = 30
_log = logging.getLogger(__name__)
_CHANGED = (
    "The same rolls and choices no longer lead to this play, so it is kept as it was. "
    "Put back any file that play.py reads, and take all chance from game.roll and game.draw."
)


class ScreenTables:
    """`changed` is called with a play's code once a change to it is on disk."""

    def __init__(
        self, store: Store, catalogue: Catalogue, trust: bool, changed: Callable[[str], None]
    ) -> None:
        self.kept, self.trust = ScreenStore(store), ScriptTrust(catalogue, trust)
        self._store, self._catalogue, self._changed = store, catalogue, changed
        self._processes = ScriptProcesses()
        self._freed = threading.Condition()
        self._in_hand: set[str] = set()
        self._drawing: set[str] = set()
        self._one_drawing = threading.Lock()
        self._bundled_art: dict[str, str] = {}
        self._closed = False

    def close(self) -> None:
        self._closed = True
        self._processes.close()

    def create(self, wanted: NewScreenRequest, phone: str) -> ScreenTable:
        offer = self._catalogue.fresh(wanted.game)
        game, rules, code = self.trust.load(offer), offer.rules, new_code()
        asked = NewTableRequest(
            game=wanted.game, players=wanted.players, settings=wanted.settings, first=wanted.first
        )
        setup = new_play(rules, asked, time.time(), SystemRandom()).setup
        computers = wanted.computers or (None,) * len(setup.players)
        if len(computers) != len(setup.players):
            raise Malformed('Give "easy", "strong" or null in computers for each of the players.')
        earlier = self.kept.get(code_meant(wanted.rematch_of)).play if wanted.rematch_of else None
        phones = {one.name: one.phone for one in earlier.seats} if earlier else {}
        seats = [
            ScreenSeat(name, computer, "" if computer else phones.get(name, ""))
            for name, computer in zip(setup.players, computers, strict=True)
        ]
        seats = seats[setup.first :] + seats[: setup.first]
        seating = Seating(tuple(one.name for one in seats), dict(setup.settings))
        seed = secrets.token_hex(16)
        try:
            with self._processes.running(code, lambda: game.script) as live:
                position = steps.reached(live, seating, (), seed)
        except ScriptError as failure:
            raise Refused(_in_words(failure)) from None
        with self._store.transaction():
            if self._store.count_records() >= limits.RECORDS:
                raise Refused("This database is full of plays. Delete some, or use another --db.")
            play = ScreenPlay(
                code=code,
                script=self.kept.keep(json.encode(game.script)),
                seating=seating,
                seats=tuple(seats),
                host_phone=phone,
                seed=seed,
                position=position,
                roll_label=_roll_label(game),
                started=setup.started,
                art=self._bundled_art.get(offer.source or ""),
            )
            self.kept.put(ScreenTable(play, rules))
        if earlier:
            self._amend(earlier.code, rematch=code)
        return ScreenTable(play, rules)

    def submit(self, code: str, event: ScreenEvent, phone: str, is_host: bool) -> None:
        """A fault in the script leaves the play as it was, with the fault for all to read."""
        with self._alone(code):
            table = self.kept.get(code)
            play = table.play
            if known := next((one for one in play.latest_events if one.id == event.id), None):
                if known != event:
                    raise Refused("Another event has this id already. Give each its own.")
                return
            if play.seq >= limits.EVENTS:
                raise Refused(f"This table has its {limits.EVENTS:,} entries. Start another.")
            try:
                after = self._after(table, event, phone, is_host)
            except ScriptError as failure:
                if self._closed:
                    raise Busy("The tracker is stopping.") from None
                after = structs.replace(play, fault=_in_words(failure), step=play.step + 1)
                _log.warning("%s: %s", table.rules.name, after.fault)
            is_over = after.waiting == "nothing"
            self._save(
                structs.replace(
                    after,
                    ended=(after.ended or time.time()) if is_over else None,
                    latest_events=(*play.latest_events[-_EVENTS_RECALLED:], event),
                )
            )
            if is_over:
                self._processes.end(code)

    def draw_soon(self, table: ScreenTable) -> None:
        """Begin drawing this play's board and rules, unless they are drawn."""
        code = table.play.code
        with self._freed:
            if table.play.art or code in self._drawing:
                return
            self._drawing.add(code)
        threading.Thread(target=self._draw, args=(table,), daemon=True).start()

    def _after(
        self, table: ScreenTable, event: ScreenEvent, phone: str, is_host: bool
    ) -> ScreenPlay:
        play = table.play
        if event.type == "sit":
            return steps.seated(play, _seat(play, event), phone)
        if event.type == "leave":
            return steps.unseated(play, _seat(play, event), phone, is_host)
        if event.step is None:
            raise Malformed("Give the step that this answers, from the state.")
        if event.step != play.step:
            raise Refused("The play has moved on since then.")
        if event.type == "abandon":
            return steps.abandoned(play, phone)
        if event.type == "reload":
            if not is_host:
                raise Forbidden("Only the host can change the rules of a play.")
            return self._reloaded(table)
        script = self.kept.script(play.script)
        self.trust.check_copy(script)
        with self._processes.running(play.code, lambda: script) as live:
            if steps.replays_alike(live, play):
                return _run(structs.replace(play, fault=""), live, event, phone)
        # The next process reads the files again, which may have been put back by then.
        self._processes.end(play.code)
        return structs.replace(play, fault=_CHANGED, step=play.step + 1)

    def _reloaded(self, table: ScreenTable) -> ScreenPlay:
        """Go on under play.py as it is now, if that makes the same of the play so far."""
        play, game = table.play, self.trust.load(self._catalogue.fresh(table.rules.game))
        with closing(LiveScript(game.script)) as live:
            try:
                is_alike = steps.replays_alike(live, play)
            except ScriptError as failure:
                raise Refused(_in_words(failure)) from None
            if not is_alike:
                raise Refused(
                    "Under play.py as it is now, the moves so far make a different play, so this "
                    "one keeps its rules. Start a new play to use the new ones."
                )
            position = steps.reached(live, play.seating, play.position.answers, play.seed)
        self._processes.end(play.code)
        renewed = structs.replace(
            play,
            script=self.kept.keep(json.encode(game.script)),
            position=position,
            roll_label=_roll_label(game),
            art=None,
            fault="",
            step=play.step + 1,
        )
        return steps.remarked(renewed, "table", None, "The play goes on with play.py as it is now.")

    def _draw(self, table: ScreenTable) -> None:
        offer = self._catalogue.named(table.rules.game)
        source = (offer and offer.source) or ""
        try:
            with self._one_drawing, suppress(Refused):
                if not (digest := self._bundled_art.get(source)):
                    gone = DrawnArt(GameArt(trouble="The game is no longer being served."))
                    has_board = ".show(" in self.kept.script(table.play.script).source
                    has_board |= bool(table.play.position.board)
                    drawn = draw_apart(source, has_board) if source else gone
                    digest = self.kept.keep_art(drawn)
                    if offer and not offer.own and not drawn.art.trouble:
                        self._bundled_art[source] = digest
                self._amend(table.play.code, art=digest)
        finally:
            with self._freed:
                self._drawing.discard(table.play.code)

    def _amend(self, code: str, **changes: object) -> None:
        with self._alone(code):
            self._save(structs.replace(self.kept.get(code).play, **changes))

    def _save(self, play: ScreenPlay) -> None:
        with self._store.transaction():
            # Read again, since the play may have been deleted or its game renamed meanwhile.
            rules = self.kept.get(play.code).rules
            self.kept.put(ScreenTable(structs.replace(play, seq=play.seq + 1), rules))
        self._changed(play.code)

    @contextmanager
    def _alone(self, code: str) -> Iterator[None]:
        """Hold one play, and never the database, while its script runs."""
        with self._freed:
            if not self._freed.wait_for(lambda: code not in self._in_hand, _WAITING_SECONDS):
                raise Busy("This game's rules are still running. Try again in a moment.")
            self._in_hand.add(code)
        try:
            yield
        finally:
            with self._freed:
                self._in_hand.discard(code)
                self._freed.notify_all()


def _run(play: ScreenPlay, live: LiveScript, event: ScreenEvent, phone: str) -> ScreenPlay:
    if event.type == "answer":
        if event.option is None:
            raise Malformed("Give the option, by its place in the question's list from 0.")
        return steps.answered(play, live, _seat(play, event), event.option, phone)
    if event.type == "roll":
        return steps.rolled(play, live, phone)
    if event.type == "undo":
        return steps.undone(play, live, phone)
    return steps.continued(play, live)


def _seat(play: ScreenPlay, event: ScreenEvent) -> int:
    if event.seat is None or not 0 <= event.seat < len(play.seats):
        raise Malformed(f"Give a seat from 0 to {len(play.seats) - 1}.")
    return event.seat


def _roll_label(game: ScriptedGame) -> str:
    if ".roll(" not in game.script.source:
        return ""
    rolls = list(game.rules.rolls.values())
    return rolls[0].look.label if len(rolls) == 1 else "Roll"


def _in_words(failure: ScriptError) -> str:
    fault = failure.fault
    return f"{fault.file}{f', line {fault.line}' if fault.line else ''}: {fault.message}"
