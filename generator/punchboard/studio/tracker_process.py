"""The tracker as a child process, which phones can reach and which ends when the studio does."""

import os
import subprocess
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

import msgspec
from msgspec import Struct

from punchboard.problems import Invalid
from punchboard.processes import module_command

_START_SECONDS = 90
_STOP_SECONDS = 15
_BUSY = (
    "A tracker is already running with these plays, from another studio or from punchboard serve. "
    "Use the link in its window, or stop it there and try again."
)


class TrackerAddress(Struct, frozen=True):
    """What the tracker says once it is listening."""

    here: str = ""
    """Where this computer reaches it."""
    addresses: tuple[str, ...] = ()
    """Where a phone may reach it, the likeliest first."""
    port: int = 0
    key: str = ""
    game: str = ""
    busy: bool = False
    """Whether it did not start, because another tracker has the database."""

    def link(self, ip: str, page: str = "") -> str:
        """Return a link that gives the host's key, and then leads to this page."""
        query = urlencode({"key": self.key} | ({"then": page} if page else {}), safe="/")
        return f"http://{ip}:{self.port}/?{query}"


class ServedGame(Struct, frozen=True):
    source: str
    name: str
    opening: str
    """The studio's key for the game that was open when it started."""
    address: TrackerAddress


class TrackerProcess:
    """`changed` is called whenever the tracker starts or stops."""

    def __init__(self, db: Path | None, changed: Callable[[], object]) -> None:
        self._db, self._changed = db, changed
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._port = 0
        self.served: ServedGame | None = None
        self.trouble = ""
        """Why it stopped, if nobody asked it to."""

    def start(self, source: str, name: str, opening: str) -> ServedGame:
        """Serve this game in place of any other. Raise `Invalid` with the reason if it cannot."""
        with self._lock:
            if self.served is None or self.served.source != source:
                self._end()
                self._begin(source, name, opening)
            assert self.served
            return self.served

    def stop(self) -> None:
        with self._lock:
            self._end()

    def _begin(self, source: str, name: str, opening: str) -> None:
        log = tempfile.TemporaryFile()  # noqa: SIM115
        process = subprocess.Popen(
            self._command(source), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log
        )
        assert process.stdout
        timer = threading.Timer(_START_SECONDS, process.kill)
        timer.start()
        line = process.stdout.readline()
        timer.cancel()

        def last_words() -> str:
            with log, process:
                process.wait()
                log.seek(0)
                lines = log.read().decode(errors="replace").strip().splitlines()
            return lines[-1].removeprefix("Error: ") if lines else ""

        def watch() -> None:
            words = last_words()
            with self._lock:
                if self._process is process:
                    self._process = self.served = None
                    self.trouble = f"The tracker has stopped. Every play is saved. {words}".strip()
                    self._changed()

        try:
            address = msgspec.json.decode(line, type=TrackerAddress)
        except msgspec.DecodeError:
            if line:
                process.kill()
            raise Invalid(f"The tracker could not start. {last_words()}".strip()) from None
        if address.busy:
            last_words()
            raise Invalid(_BUSY)
        self._process, self._port = process, address.port
        self.served = ServedGame(source, name, opening, address)
        threading.Thread(target=watch, daemon=True).start()
        self._changed()

    def _command(self, source: str) -> list[str]:
        command = module_command("punchboard", "serve", "--for-studio")
        host, _, port = os.environ.get("PUNCHBOARD_TRACKER_ADDRESS", "").partition(":")
        # On the port that it had before, the phones of an open table find it again.
        options = {"--db": self._db, "--host": host, "--port": self._port or port}
        return [*command, *(f"{flag}={one}" for flag, one in options.items() if one), "--", source]

    def _end(self) -> None:
        process, self._process, self.served, self.trouble = self._process, None, None, ""
        if process and process.stdin:
            with suppress(OSError):
                process.stdin.close()
            try:
                process.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
            self._changed()
