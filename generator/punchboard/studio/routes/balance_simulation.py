"""Runs a game's `play.py` for the Balance page. Only a POST ever runs it."""

import threading
from contextlib import suppress

from flask import Blueprint, Response, request
from msgspec import Struct, structs

from punchboard.define.files.folder import file_stamp
from punchboard.play.rules import load_rules
from punchboard.play.rules.model import Answer
from punchboard.play.rules.setup import resolve_settings
from punchboard.problems import Invalid
from punchboard.simulation.batches import SimulationRequest, replay
from punchboard.simulation.loading import load_script, script_file
from punchboard.simulation.positions import StoryLine
from punchboard.simulation.trust import is_trusted, remember_trust
from punchboard.studio.open_game import OpenGame
from punchboard.studio.running import answer, body, open_game, studio
from punchboard.studio.simulation_figures import ShownFault, VariantFigures, shown_fault
from punchboard.studio.simulator import RunState, SimulationRun

_TOLD_LINES = 1_000

routes = Blueprint("balance_simulation", __name__)
_starting = threading.Lock()


class SettingView(Struct, frozen=True):
    name: str
    label: str
    about: str
    kind: str
    options: list[str]
    usual: Answer


class ScriptView(Struct, frozen=True, kw_only=True):
    fewest: int
    most: int
    players: int
    settings: list[SettingView]


class RunView(Struct, frozen=True, kw_only=True):
    state: RunState
    done: int
    total: int
    request: SimulationRequest
    turn_name: str
    variants: list[VariantFigures]
    fault: ShownFault | None
    outdated: bool
    """Whether the game's files have changed since."""


class StartRequest(Struct, frozen=True):
    simulation: SimulationRequest
    trust: bool = False
    """Whether the user has just said yes to this folder."""


class StoryRequest(Struct, frozen=True):
    seed: str
    variant: int | None = None
    """None stands for the one that failed."""


class StoryView(Struct, frozen=True):
    bots: tuple[str, ...]
    lines: tuple[StoryLine, ...]
    left_out: int
    """How many lines came before these."""
    scores: tuple[float, ...]
    fault: ShownFault | None


@routes.get("/api/balance/script")
def script() -> Response:
    """Answer with what can be asked of the game's `play.py`, or with false if it has none."""
    source = open_game().rebuilder.source
    if script_file(source) is None:
        return answer(False)
    rules = load_rules(source)
    fewest, most = rules.fewest_players, rules.most_players
    players = min(max(request.args.get("players", 2, int), fewest), most)
    usual = resolve_settings(rules, players, {})
    settings = [
        SettingView(
            name,
            one.look.label,
            one.look.about,
            one.kind,
            [option.label for option in one.options],
            usual[name],
        )
        for name, one in rules.settings.items()
    ]
    return answer(ScriptView(fewest=fewest, most=most, players=players, settings=settings))


@routes.post("/api/balance/simulate")
def start() -> Response:
    opened, wanted, running = open_game(), body(StartRequest), studio()
    source = opened.rebuilder.source
    if (file := script_file(source)) and not is_trusted(file.parent):
        if not wanted.trust:
            raise Invalid("play.py runs only once you have said yes to it.", "untrusted")
        with suppress(OSError):  # The answer then holds for this run alone.
            remember_trust(file.parent)
    files, game = _files(opened), load_script(source, wanted.trust)
    with _starting:
        running.stop_simulation()
        running.simulation = SimulationRun(
            game, structs.replace(wanted.simulation, cores=None), files
        )
    return progress()


@routes.get("/api/balance/run")
def progress() -> Response:
    """Answer with the latest simulation, or with false if there has been none."""
    opened, run = open_game(), studio().simulation
    if run is None:
        return answer(False)
    return answer(
        RunView(
            state=run.state,
            done=run.done,
            total=run.total,
            request=run.request,
            turn_name=run.game.rules.turn_name,
            variants=run.variants,
            fault=shown_fault(run.error.fault, run.game) if run.error else None,
            outdated=run.state != "running" and run.files != _files(opened),
        )
    )


@routes.post("/api/balance/stop")
def stop() -> Response:
    studio().stop_simulation()
    return progress()


@routes.post("/api/balance/story")
def story() -> Response:
    """Tell one play of the latest simulation in words."""
    open_game()
    wanted, run = body(StoryRequest), studio().simulation
    lineup = run.error.lineup if run and run.error else None
    if run and wanted.variant in range(len(run.lineups)):
        lineup = run.lineups[wanted.variant or 0]
    if not (run and lineup and wanted.seed.isdecimal() and len(wanted.seed) < 40):
        raise Invalid("That play is no longer here. Simulate again.")
    told = replay(run.game, lineup, int(wanted.seed))
    lines, scores = told.story[-_TOLD_LINES:], told.outcome.scores if told.outcome else ()
    fault = shown_fault(told.fault, run.game) if told.fault else None
    return answer(StoryView(told.bots, lines, len(told.story) - len(lines), tuple(scores), fault))


def _files(opened: OpenGame) -> object:
    """Return a value that changes with any file that a simulation reads."""
    programs = {file: file_stamp(file) for file in opened.folder.glob("*.py")}
    return dict(opened.rebuilder.load().files.found()), programs
