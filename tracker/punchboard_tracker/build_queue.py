"""Gets each new table its build code and pieces in the background, one process at a time."""

import logging
import subprocess
import threading
from collections.abc import Callable

from msgspec import DecodeError, json

from punchboard.processes import module_command
from punchboard_tracker.build_worker import BuildOutcome
from punchboard_tracker.catalogue import OfferedGame
from punchboard_tracker.refusals import Refused
from punchboard_tracker.store import PrintedPiece, StoredTable

_SECONDS = 300
_log = logging.getLogger(__name__)


class BuildQueue:
    def __init__(
        self, record: Callable[[StoredTable, str, tuple[PrintedPiece, ...]], None]
    ) -> None:
        self._record = record
        self._changed = threading.Condition()
        self._waiting: dict[str, list[StoredTable]] = {}
        self._without_build = 0
        self._unchanging: dict[str, BuildOutcome | None] = {}  # a bundled game is drawn only once
        self._working = self._closed = False
        self._process: subprocess.Popen[bytes] | None = None

    def add(self, offer: OfferedGame, table: StoredTable) -> None:
        if offer.source is None:
            return
        if outcome := self._unchanging.get(offer.source):
            self._deliver(outcome, table)
            return
        with self._changed:
            self._waiting.setdefault(offer.source, []).append(table)
            self._without_build += 1
            if not offer.own:
                self._unchanging.setdefault(offer.source, None)
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, daemon=True).start()

    def wait(self, seconds: float) -> bool:
        """Give the tables that have no build code yet this long to get one. True if all did."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._without_build, seconds)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            if self._process:
                self._process.kill()
            self._changed.wait_for(lambda: not self._working, 5)

    def _work(self) -> None:
        while True:
            with self._changed:
                if self._closed or not self._waiting:
                    self._working = False
                    self._changed.notify_all()
                    return
                source = next(iter(self._waiting))
                tables = self._waiting.pop(source)
            if outcome := self._unchanging.get(source):
                self._hand_out(outcome, tables)
            else:
                self._run(source, tables)

    def _run(self, source: str, tables: list[StoredTable]) -> None:
        command = module_command("punchboard_tracker.build_worker", source)
        try:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        except OSError as error:
            self._hand_out(BuildOutcome(trouble=str(error)), tables)
            return
        with self._changed:
            self._process = process
            if self._closed:
                process.kill()
        timer = threading.Timer(_SECONDS, process.kill)
        timer.daemon = True
        timer.start()
        with process:
            outcome = _read(process)
            if source in self._unchanging:
                self._unchanging[source] = outcome
            self._hand_out(outcome, tables)
        timer.cancel()

    def _hand_out(self, outcome: BuildOutcome, tables: list[StoredTable]) -> None:
        if outcome.trouble and not self._closed:
            name = tables[0].play.rules.name
            _log.warning("%s is played without a build code. %s", name, outcome.trouble)
        for table in tables:
            self._deliver(outcome, table)
        with self._changed:
            self._without_build -= len(tables)
            self._changed.notify_all()

    def _deliver(self, outcome: BuildOutcome, table: StoredTable) -> None:
        try:
            if outcome.build:
                self._record(table, outcome.build, outcome.pieces)
        except Refused as refused:
            _log.warning("A play's build code was not recorded. %s", refused)


def _read(process: "subprocess.Popen[bytes]") -> BuildOutcome:
    assert process.stdout
    try:
        return json.decode(process.stdout.readline(), type=BuildOutcome)
    except DecodeError:
        return BuildOutcome(trouble="Its pieces could not be drawn in time. Try: punchboard check")
