"""Starts a worker process, asks it for one thing at a time, and outlives it."""

import os
import pickle
import re
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from punchboard.problems import BuildError, Problem
from punchboard.processes import module_command
from punchboard.simulation.execution import own_place
from punchboard.simulation.matches import Lineup
from punchboard.simulation.requests import Reply, WorkerRequest
from punchboard.simulation.script import Script, ScriptFault
from punchboard.simulation.worker import STUCK

_DUMPED_FRAME = re.compile(r'File "(.+)", line (\d+) in ')


def with_seed(fault: ScriptFault) -> str:
    seed = "" if fault.seed is None else f" This was in the play with seed {fault.seed}."
    return fault.message + seed


class ScriptError(BuildError):
    """A script went wrong. `problems` holds the one fault, worded for its designer."""

    def __init__(
        self, fault: ScriptFault, lineup: Lineup | None = None, worker_lost: bool = False
    ) -> None:
        super().__init__([Problem("error", fault.code, fault.file, fault.line, with_seed(fault))])
        self.fault, self.lineup, self.worker_lost = fault, lineup, worker_lost


class WorkerProcess:
    """A process for one script. It starts when it is first asked, and afresh after any fault."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._running: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None
        self._turn = threading.Lock()
        self._stopped = False

    def ask(self, request: WorkerRequest[Reply], seconds: float | None = None) -> Reply:
        """Return the reply. Raises `ScriptError`, also if none has come after `seconds`."""
        with self._turn:
            if self._stopped:
                raise ValueError("This worker has been closed.")
            if self._running and self._running[0].poll() is not None:
                self._end()
            sent = b"" if self._running else pickle.dumps(self._script)
            process, crash_log = self._running = self._running or _start()
            assert process.stdin and process.stdout
            timer = threading.Timer(seconds or 0, process.kill)
            if self._stopped:
                process.kill()
            elif seconds:
                timer.start()
            try:
                process.stdin.write(sent + pickle.dumps(request))
                process.stdin.flush()
                reply: Reply | ScriptFault = pickle.load(process.stdout)
            except (EOFError, OSError, pickle.UnpicklingError):
                fault = self._cause_of_loss(process, crash_log)
                self._end()
                raise ScriptError(fault, worker_lost=True) from None
            except BaseException:
                self._end()
                raise
            finally:
                timer.cancel()
            if isinstance(reply, ScriptFault):
                self._end()
                raise ScriptError(reply)
            return reply

    def close(self) -> None:
        """End the process for good. Any thread may call this, also while another is asking."""
        self._stopped = True
        if running := self._running:
            running[0].kill()
        with self._turn:
            self._end()

    def _end(self) -> None:
        if self._running:
            (process, crash_log), self._running = self._running, None
            process.kill()
            process.wait()
            for stream in filter(None, (process.stdin, process.stdout, crash_log)):
                with suppress(OSError):
                    stream.close()

    def _cause_of_loss(self, process: "subprocess.Popen[bytes]", log: IO[bytes]) -> ScriptFault:
        process.kill()
        process.wait()
        log.seek(0)
        dump = log.read(100_000).decode(errors="replace")
        # The dump lists the innermost call first, and spells other letters than ASCII as escapes.
        places = [(_unescaped(file), int(line)) for file, line in _DUMPED_FRAME.findall(dump)]
        file, line = own_place(reversed(places), Path(self._script.file).parent)
        if dump.startswith("Timeout"):
            return ScriptFault("never-ends", STUCK, file, line)
        message = "The rules took too long, or stopped Python itself. Look for a loop or an exit."
        return ScriptFault("play-error", message, file, line)


def _unescaped(file: str) -> str:
    escapes = r"\\x([89a-f][0-9a-f])|\\u([0-9a-f]{4})"
    return re.sub(escapes, lambda found: chr(int(found[1] or found[2], 16)), file)


def _start() -> tuple["subprocess.Popen[bytes]", IO[bytes]]:
    crash_log = tempfile.TemporaryFile()  # noqa: SIM115
    process = subprocess.Popen(
        module_command("punchboard.simulation.worker"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=crash_log,
        # A set of words then has one order in every process.
        env=os.environ | {"PYTHONHASHSEED": "0"},
    )
    return process, crash_log
