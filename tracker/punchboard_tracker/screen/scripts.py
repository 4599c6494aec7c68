"""Decides which scripts this server may run, and keeps a process for each play that is going on."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from punchboard import cache
from punchboard.problems import BuildError
from punchboard.simulation.live import LiveScript
from punchboard.simulation.loading import ScriptedGame, load_script, script_file
from punchboard.simulation.script import Script
from punchboard.simulation.trust import is_trusted
from punchboard_tracker.catalogue import Catalogue, OfferedGame
from punchboard_tracker.refusals import Forbidden, Refused

_IDLE_PROCESSES = 6
_UNTRUSTED = (
    "This game's play.py is a program, and the host has not said that it may run. "
    "Say yes on the game's Play on screen page, or start punchboard serve with --trust."
)


def script_folder(offer: OfferedGame) -> Path | None:
    """Return the folder of this game's `play.py`, if it has one."""
    with suppress(BuildError, OSError):
        if offer.source and (file := script_file(offer.source)):
            return file.parent
    return None


class ScriptTrust:
    """`--trust` is for the games that were named beside it, and for no other in the database."""

    def __init__(self, catalogue: Catalogue, trust_named: bool) -> None:
        named = [one.source for one in catalogue.offers() if one.own] if trust_named else []
        self._named = {Path(source).parent.resolve() for source in named if source}

    def allows(self, folder: Path) -> bool:
        return folder.resolve() in self._named or is_trusted(folder)

    def load(self, offer: OfferedGame) -> ScriptedGame:
        """Read the game's script as it is now. Raises `Refused`."""
        if offer.trouble:
            raise Refused(f"The game cannot be read. {offer.trouble}")
        if not (offer.source and (folder := script_folder(offer))):
            raise Refused(f"{offer.rules.name} has no play.py, so it cannot be played on screen.")
        if not self.allows(folder):
            raise Forbidden(_UNTRUSTED)
        try:
            game = load_script(offer.source, trust=True)
        except BuildError as failure:
            raise Refused(f"The game cannot be read. {failure.problems[0]}") from None
        cache.keep(_receipt(game.script), b"read here")
        return game

    def check_copy(self, script: Script) -> None:
        """A database can come from anyone, so its copy must be one that this computer has read."""
        if not self.allows(Path(script.file).parent):
            raise Forbidden(_UNTRUSTED)
        if cache.recall(_receipt(script)):
            return
        with suppress(BuildError):
            if load_script(Path(script.file).parent, trust=True).script.source == script.source:
                return
        raise Forbidden(
            "This play was begun with a play.py that this computer no longer has. "
            "The host can go on with play.py as it is now."
        )


def _receipt(script: Script) -> str:
    content = f"{script.file}\n{script.source}".encode(errors="replace")
    return f"trusted script {hashlib.sha256(content).hexdigest()}"


class ScriptProcesses:
    """Each play has a process of its own, so that a script that is stuck holds up no other play."""

    def __init__(self) -> None:
        self._idle: OrderedDict[str, LiveScript] = OrderedDict()
        self._busy: set[LiveScript] = set()
        self._lock = threading.Lock()

    @contextmanager
    def running(self, code: str, script: Callable[[], Script]) -> Iterator[LiveScript]:
        """One play must not ask for this from two threads at once."""
        with self._lock:
            live = self._idle.pop(code, None)
        live = live or LiveScript(script())
        with self._lock:
            self._busy.add(live)
        try:
            yield live
        finally:
            with self._lock:
                self._busy.discard(live)
                self._idle[code] = live
                crowded = len(self._idle) > _IDLE_PROCESSES
                oldest = self._idle.popitem(last=False)[1] if crowded else None
            if oldest:
                oldest.close()

    def end(self, code: str) -> None:
        with self._lock:
            live = self._idle.pop(code, None)
        if live:
            live.close()

    def close(self) -> None:
        with self._lock:
            every = [*self._idle.values(), *self._busy]
            self._idle.clear()
        for live in every:
            live.close()
