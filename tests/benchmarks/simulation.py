"""Times simulations against their targets. Run it as: python -m tests.benchmarks.simulation

The peer is OpenSpiel's Python tic-tac-toe, which needs: pip install open_spiel
"""

import argparse
import json
import os
import platform
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path

from punchboard.processes import available_cores
from punchboard.simulation.live import LiveScript
from tests.benchmarks.speed import Figure
from tests.support.scripts import TIC_TAC_TOE, bundled_script, write_script

PEER_PLAYS = 5_000
HORUS = "house-of-horus"
# Four players with ten counted things each, so that no two plays come out alike.
HARVEST = """
def play(game):
    for _ in range(3):
        for seat in game.seats:
            game.begin_turn(seat)
            good = game.choose(seat, ["wood", "ore", "wool", "corn", "clay"])
            amount = game.roll(20)
            game.count(seat, "good", option=good)
            game.count(seat, good, by=amount)
            game.scores[seat] += amount
"""


def simulate(*arguments):
    """Run the whole command. Return its first group, its seconds and its megabytes at their peak.

    The memory is that of the command and its workers together, which only Linux can tell.
    """
    command = [sys.executable, "-m", "punchboard", "simulate", *map(str, arguments), "--json"]
    began, peaks = time.perf_counter(), {}
    # A file, since a pipe that nobody reads would stop a long report.
    with tempfile.TemporaryFile() as report, subprocess.Popen(command, stdout=report) as process:
        while process.poll() is None:
            peaks |= peak_megabytes(process.pid)
            time.sleep(0.05)
        seconds = time.perf_counter() - began
        report.seek(0)
        group = json.load(report)["statistics"][0]
    return group, seconds, sum(peaks.values()) or None


def peak_megabytes(pid):
    peaks = {}
    with suppress(OSError, IndexError):
        status = Path(f"/proc/{pid}/status").read_text()
        peaks[pid] = int(status.split("VmHWM:")[1].split()[0]) / 1_000
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                peaks |= peak_megabytes(child)
    return peaks


def peer_seconds_a_play():
    try:
        import_module("open_spiel.python.games.tic_tac_toe")
    except ImportError:
        return None
    game, dice = import_module("pyspiel").load_game("python_tic_tac_toe"), random.Random(1)
    began = time.perf_counter()
    for _ in range(PEER_PLAYS):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
        state.returns()
    return (time.perf_counter() - began) / PEER_PLAYS


def tic_tac_toe_figures(folder, plays):
    game, peer = write_script(folder, TIC_TAC_TOE), peer_seconds_a_play()
    _, one, _ = simulate(game, "--trust", "--plays", plays, "--cores", 1)
    yield Figure("OpenSpiel", "a play", peer and peer * 1e6, " µs")
    yield Figure("tic-tac-toe", "a play on one core, all in", one / plays * 1e6, " µs")
    yield Figure("tic-tac-toe", "of OpenSpiel's time", peer and one / plays / peer, "×", 1 / 5)
    two = None
    if available_cores() > 1:
        two = simulate(game, "--trust", "--plays", plays, "--cores", 2)[1] / one
    yield Figure("tic-tac-toe", "two cores, of one core's time", two, "×", round(1 / 1.7, 3))
    memory = simulate(game, "--trust", "--plays", 100_000, "--cores", 2)[2]
    yield Figure("tic-tac-toe", "memory for 100,000 plays, all processes", memory, " MB", 200)
    game = write_script(folder, HARVEST)
    memory = simulate(game, "--trust", "--plays", 100_000, "--players", 4, "--cores", 2)[2]
    yield Figure("four players", "memory for 100,000 plays, all processes", memory, " MB", 200)


def horus_figures():
    group, seconds, _ = simulate(HORUS, "--plays", 40, "--bots", "search,random")
    lost = 100 * group["wins_by_bot"]["random"]["share"]
    yield Figure("House of Horus", "games that search loses to random", lost, "%", 10)
    yield Figure("House of Horus", "forty such games", seconds, " s", 180)
    game, waits = bundled_script(HORUS), []
    seating = game.seating(["Search", "Random"], {})
    with closing(LiveScript(game.script)) as live:
        now = live.position(seating, [])
        while now.waiting != "nothing":
            if now.waiting == "roll":
                now = live.after_rolling(seating, now.answers, "benchmark")
                continue
            seat, began = now.choices[0].seat, time.perf_counter()
            answer = live.bot_answer(seating, now.answers, seat, ("search", "random")[seat], "")
            waits.append(time.perf_counter() - began)
            now = live.position(seating, [*now.answers, answer])
    yield Figure("House of Horus", "the slowest answer at a table", max(waits), " s", 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plays", type=int, default=400_000, help="of tic-tac-toe")
    options, missed = parser.parse_args(), False
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{system}, Python {platform.python_version()}, wall time\n")
    print("| work | measured | result | target, at most |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for figures in (tic_tac_toe_figures(Path(folder), options.plays), horus_figures()):
            for figure in figures:
                print(figure, flush=True)
                missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
