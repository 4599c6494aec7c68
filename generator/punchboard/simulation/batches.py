"""Plays a game many times on every core. The result depends on the seed and never on the cores."""

import itertools
import queue
import threading
import time
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing, suppress

from msgspec import Struct, structs

from punchboard.names import key, suggest
from punchboard.play.rules.model import Answer
from punchboard.play.rules.questions import FLAG_WORDS
from punchboard.problems import Invalid, quoted
from punchboard.processes import available_cores
from punchboard.simulation.loading import ScriptedGame
from punchboard.simulation.matches import Lineup, ToldPlay
from punchboard.simulation.process import ScriptError, WorkerProcess
from punchboard.simulation.requests import BatchRequest, ReplayRequest, seed_of
from punchboard.simulation.results import SimulatedVariant, variant_of
from punchboard.simulation.rows import plain_value
from punchboard.simulation.script import BOT_NAMES, Script, numbered_players
from punchboard.simulation.totals import Totals

MOST_PLAYS = 1_000_000
MOST_VARIANTS = 24
_BATCH_SECONDS = 0.1
_WAKE_SECONDS = 0.1
_HOPELESS_STEPS = 10_000_000
"""A variant is given up once its plays have taken this many answers and none has ended."""


class SimulationRequest(Struct, frozen=True, kw_only=True):
    """What to simulate. A setting's value may be given as it is typed."""

    plays: int = 1_000
    """Of each variant."""
    players: int | None = None
    bots: tuple[str, ...] = ("random",)
    settings: dict[str, Answer] = {}
    vary: dict[str, tuple[Answer, ...]] = {}
    """Every combination of these is a variant."""
    seed: int = 1
    cores: int | None = None


class SimulationCancelled(Exception):
    pass


def simulate(
    game: ScriptedGame,
    request: SimulationRequest,
    progress: Callable[[int, int], None] | None = None,
    cancel: threading.Event | None = None,
) -> list[SimulatedVariant]:
    """Return each variant's statistics. Nothing is stored.

    `progress` is told how many plays are done, and of how many, in the calling thread. Setting
    `cancel` from any thread raises `SimulationCancelled` here. A request that does not fit the
    game raises `Invalid`, and a fault in the script raises `ScriptError`.
    """
    lineups = lineups_of(game, request)
    cores = min(request.cores or available_cores(), request.plays)
    varied = [key(name) for name in request.vary]
    variants = []
    with closing(_WorkerPool(game.script, cores, cancel or threading.Event())) as pool:
        for place, lineup in enumerate(lineups):
            totals = Totals()
            with closing(pool.batches(lineup, request.seed, request.plays)) as batches:
                for batch in batches:
                    if not totals.plays and (hopeless := _given_up(totals, batch)):
                        totals = hopeless
                        break
                    totals.merge(batch)
                    if progress:
                        done = place * request.plays + totals.plays + totals.unfinished
                        progress(done, len(lineups) * request.plays)
            variants.append(variant_of(totals, game.rules, lineup, varied))
    return variants


def _given_up(before: Totals, batch: Totals) -> Totals | None:
    """Return the plays up to the one that uses up `_HOPELESS_STEPS`, if this batch has it."""
    for plays, work in enumerate(itertools.accumulate([*before.wasted, *batch.wasted]), 1):
        if work > _HOPELESS_STEPS:
            first = before.first_unfinished or batch.first_unfinished
            return Totals(unfinished=plays, first_unfinished=first)
    return None


def replay(game: ScriptedGame, lineup: Lineup, seed: int) -> ToldPlay:
    """Return the play with this seed, in words. Raises `ScriptError` if it cannot be told."""
    with closing(WorkerProcess(game.script)) as worker:
        return worker.ask(ReplayRequest(lineup, seed))


def lineups_of(game: ScriptedGame, request: SimulationRequest) -> list[Lineup]:
    """Return the players, bots and settings of each variant. Raises `Invalid`."""
    if not 1 <= request.plays <= MOST_PLAYS:
        raise Invalid(f"Ask for 1 to {MOST_PLAYS:,} plays.")
    for name in request.bots or ("",):
        if key(name) not in BOT_NAMES:
            raise Invalid(f"There is no bot {quoted(name)}. {suggest(name, BOT_NAMES)}")
    bots = tuple(bot for name in request.bots for bot in BOT_NAMES if bot == key(name))
    usual = min(max(2, game.rules.fewest_players), game.rules.most_players)
    players = request.players or (len(bots) if len(bots) > 1 else usual)
    if len(bots) not in (1, players):
        raise Invalid(f"Name one bot for all {players} players, or one for each.")
    names = [key(name) for name in (*request.settings, *request.vary)]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Invalid(f"The setting {quoted(twice)} is given twice. Keep one.")
    lineups: list[Lineup] = []
    for values in itertools.product(*request.vary.values()):
        given = request.settings | dict(zip(request.vary, values, strict=True))
        seating = game.seating(numbered_players(players), _as_answers(game, given))
        if (lineup := Lineup(seating, bots * (players // len(bots)))) not in lineups:
            lineups.append(lineup)
        if len(lineups) > MOST_VARIANTS:
            raise Invalid(f"That makes more than {MOST_VARIANTS} variants. Vary fewer at a time.")
    if not lineups:
        raise Invalid("Give a value for each setting that is varied.")
    return lineups


def _as_answers(game: ScriptedGame, typed: Mapping[str, Answer]) -> dict[str, Answer]:
    answers = dict(typed)
    for name, value in typed.items():
        question = game.rules.settings.get(key(name))
        if question and isinstance(value, str):
            if question.kind == "flag" and key(value) in FLAG_WORDS:
                answers[name] = key(value) in ("true", "yes")
            elif question.kind == "number":
                answers[name] = plain_value(value)
    return answers


class _Numbers:
    """Hands out the plays' numbers to the workers' threads, in runs."""

    def __init__(self, plays: int, workers: int) -> None:
        self._next, self._plays, self._workers = 0, plays, workers
        self._lock = threading.Lock()

    def take(self, most: int) -> range:
        with self._lock:
            # Runs shorten towards the end, so that no core is left waiting for another.
            count = min(most, -((self._next - self._plays) // (2 * self._workers)))
            self._next += count
            return range(self._next - count, self._next)

    def withdraw(self) -> None:
        with self._lock:
            self._next = self._plays


_Delivery = tuple[range, Totals | BaseException]


class _WorkerPool:
    def __init__(self, script: Script, cores: int, cancel: threading.Event) -> None:
        self._workers: Sequence[WorkerProcess] = [WorkerProcess(script) for _ in range(cores)]
        self._cancel = cancel

    def batches(self, lineup: Lineup, seed: int, plays: int) -> Generator[Totals, None, None]:
        """Yield the plays in order, so that the first fault is the same on any number of cores."""
        numbers, delivered = _Numbers(plays, len(self._workers)), queue.SimpleQueue[_Delivery]()
        for worker in self._workers:
            arguments = worker, BatchRequest(lineup, seed, range(0)), numbers, delivered
            threading.Thread(target=_keep_busy, args=arguments, daemon=True).start()
        waiting, done = dict[int, _Delivery](), 0
        try:
            while done < plays:
                if self._cancel.is_set():
                    raise SimulationCancelled
                if done not in waiting:
                    with suppress(queue.Empty):
                        delivery = delivered.get(timeout=_WAKE_SECONDS)
                        waiting[delivery[0].start] = delivery
                    continue
                taken, batch = waiting.pop(done)
                if isinstance(batch, BaseException):
                    raise batch
                done = taken.stop
                yield batch
        finally:
            numbers.withdraw()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


def _keep_busy(
    worker: WorkerProcess,
    request: BatchRequest,
    numbers: _Numbers,
    delivered: "queue.SimpleQueue[_Delivery]",
) -> None:
    size = 1
    while taken := numbers.take(size):
        began = time.monotonic()
        try:
            delivered.put((taken, _played(worker, structs.replace(request, plays=taken))))
        except BaseException as error:
            numbers.withdraw()
            delivered.put((taken, error))
        each = max(time.monotonic() - began, 1e-6) / len(taken)
        size = max(1, min(4 * size, int(_BATCH_SECONDS / each)))


def _played(worker: WorkerProcess, request: BatchRequest) -> Totals:
    try:
        return worker.ask(request)
    except ScriptError as error:
        if len(request.plays) == 1 and error.worker_lost:
            seed = seed_of(request.first_seed, request.plays[0])
            raise ScriptError(structs.replace(error.fault, seed=seed), request.lineup) from None
        if not error.worker_lost:
            raise ScriptError(error.fault, request.lineup) from None
    # A worker that died could not say in which play, so they are played again one at a time.
    totals = Totals()
    for play in request.plays:
        totals.merge(_played(worker, structs.replace(request, plays=range(play, play + 1))))
    return totals
