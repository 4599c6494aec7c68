"""One simulation at a time, in a thread, so that a page can follow it and stop it."""

import threading
from typing import Literal

from punchboard.simulation.batches import (
    SimulationCancelled,
    SimulationRequest,
    lineups_of,
    simulate,
)
from punchboard.simulation.loading import ScriptedGame
from punchboard.simulation.process import ScriptError
from punchboard.studio.simulation_figures import VariantFigures, figures_of

RunState = Literal["running", "done", "stopped", "failed"]


class SimulationRun:
    """It starts at once. `files` stands for the game's files as they were then."""

    def __init__(self, game: ScriptedGame, request: SimulationRequest, files: object) -> None:
        """Raise `Invalid` if the request does not fit the game."""
        self.game, self.request, self.files = game, request, files
        self.lineups = lineups_of(game, request)
        self.state: RunState = "running"
        self.done, self.total = 0, len(self.lineups) * request.plays
        self.variants: list[VariantFigures] = []
        self.error: ScriptError | None = None
        self._cancel = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._cancel.set()
        self._thread.join(10)

    def _run(self) -> None:
        def advance(done: int, total: int) -> None:
            self.done = done

        state: RunState = "failed"
        try:
            variants = simulate(self.game, self.request, advance, self._cancel)
            self.variants, state = [figures_of(one, self.game) for one in variants], "done"
        except SimulationCancelled:
            state = "stopped"
        except ScriptError as error:
            self.error = error
        finally:
            self.state = state
