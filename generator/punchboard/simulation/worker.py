"""The process in which a script runs, so that no fault in one can hang or end its caller.

Standard input brings the pickled `Script` and then requests. Standard output takes a reply, or a
`ScriptFault`, for each.
"""

import faulthandler
import os
import pickle
import random
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from punchboard.simulation.execution import CompiledScript
from punchboard.simulation.script import Misuse, Script, ScriptFailed

STUCK_SECONDS = 2
"""How long a script may compute between two rolls or choices."""
WAITING_SECONDS = 8
"""How long it may do so by the clock, which also covers sleeping and waiting."""
STUCK = "This ran for seconds with no roll or choice. Check that the loop can end."
_TICK = 0.25
_MOST_MEMORY = 2 * 2**30


class _Watchdog(threading.Thread):
    """Ends the process, with a fault that names the line, when a script stops asking."""

    def __init__(self, script: CompiledScript, replies: IO[bytes], crash_log: int) -> None:
        super().__init__(daemon=True)
        self.script, self.replies, self.crash_log = script, replies, crash_log
        self.busy, self.lock = threading.Event(), threading.Lock()

    @contextmanager
    def watching(self) -> Iterator[None]:
        # The timer starts here, since the script may never let the watchdog's thread run.
        self.busy.set()
        self._restart_timer()
        try:
            yield
        finally:
            with self.lock:
                self.busy.clear()
                faulthandler.cancel_dump_traceback_later()

    def _restart_timer(self) -> None:
        """One long sum, such as 9**9**9, stops every thread. This timer fires even then."""
        with self.lock:
            if self.busy.is_set():
                faulthandler.dump_traceback_later(WAITING_SECONDS, file=self.crash_log, exit=True)

    def run(self) -> None:
        seen, since, ticks = None, 0.0, 0
        while True:
            self.busy.wait()
            time.sleep(_TICK)
            self._restart_timer()
            game = self.script.running
            progress = game and (self.script.runs, game._used)
            if progress != seen or game is None:
                seen, since, ticks = progress, time.process_time(), 0
            ticks += 1
            if time.process_time() - since > STUCK_SECONDS or ticks * _TICK > WAITING_SECONDS:
                self._give_up()

    def _give_up(self) -> None:
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        frames = reversed(list(traceback.walk_stack(frame)))
        with suppress(OSError):
            _send(self.replies, self.script.fault("never-ends", STUCK, frames))
        os._exit(1)


def _send(replies: IO[bytes], reply: object) -> None:
    replies.write(pickle.dumps(reply))
    replies.flush()


def _forbid_own_randomness(folder: Path) -> None:
    """Make the functions of `random` fail when a script calls them, so that its line is known."""

    def refusing(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **named: Any) -> Any:
            if Path(sys._getframe(1).f_code.co_filename).parent != folder:
                return function(*arguments, **named)
            raise Misuse(
                f"random.{name} is the script's own randomness, which no seed can replay and no "
                "bot can look past. Use game.roll or game.draw.",
                "own-randomness",
            )

        return call

    for name in set(random.__all__) - {"Random", "SystemRandom"}:
        setattr(random, name, refusing(name, getattr(random, name)))


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def _main() -> None:
    # Ctrl+C is for the parent, which then ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies, crash_log = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), os.dup(2)
    # Nothing that a script prints or reads may touch the pipes.
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    faulthandler.enable(crash_log)
    _limit_memory()
    source: Script = pickle.load(requests)
    request = pickle.load(requests)
    try:
        script = CompiledScript(source)
    except ScriptFailed as failed:
        _send(replies, failed.fault)
        return
    _forbid_own_randomness(script.folder)
    sys.path.append(str(script.folder))
    sys.dont_write_bytecode = True
    watchdog = _Watchdog(script, replies, crash_log)
    watchdog.start()
    while True:
        try:
            with watchdog.watching():
                reply = request.carry_out(script)
        except ScriptFailed as failed:
            reply = failed.fault
        _send(replies, reply)
        request = pickle.load(requests)


if __name__ == "__main__":
    with suppress(EOFError, OSError):  # The parent has gone.
        _main()
    os._exit(0)
