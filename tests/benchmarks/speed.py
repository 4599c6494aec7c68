"""Times whole Punchboard processes against their targets. docs/speed.md explains the method."""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
PUNCHBOARD = Path(sysconfig.get_path("scripts"), "punchboard")


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float | None


@dataclass(frozen=True)
class Figure:
    """Without a value it was not measured, and without `most` it has no target."""

    work: str
    detail: str
    value: float | None
    unit: str
    most: float | None = None

    @property
    def missed(self):
        return None not in (self.value, self.most) and self.value > self.most

    def __str__(self):
        value = "not measured" if self.value is None else f"{self.value:.3g}{self.unit}"
        target = "" if self.most is None else f"{self.most:g}{self.unit}"
        return f"| {self.work} | {self.detail} | {value} | {target}{' MISSED' * self.missed} |"


class Bench:
    def __init__(self, folder, options):
        self.folder, self.options = folder, options
        self.out, self.cache = folder / "out", folder / "cache"

    def deck(self, count, kind="cards"):
        """Made by another process, since a child's peak memory starts from its parent's."""
        folder = self.folder / f"{kind}-{count}"
        if not folder.exists():
            self.run(sys.executable, HERE / "decks.py", kind, folder, count)
        return folder

    def run(self, *command, cwd=None, again=False):
        """From an empty cache and output folder, unless it is `again`."""
        for folder in () if again else (self.out, self.cache):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        settings = os.environ | {"PUNCHBOARD_CACHE": str(self.cache)}
        # An installed program has its bytecode, and so has everything that it is compared with.
        settings.pop("PYTHONDONTWRITEBYTECODE", None)
        with tempfile.TemporaryFile() as log:
            start = time.perf_counter()
            child = subprocess.Popen(
                list(map(str, command)), cwd=cwd, env=settings, stdout=log, stderr=log
            )
            cost = self._awaited(child, start)
            if child.returncode:
                log.seek(0)
                sys.exit(f"{child.args} failed:\n{log.read().decode(errors='replace')}")
        return cost

    def _awaited(self, child, start):
        if not hasattr(os, "wait4"):
            child.wait()
            return Cost(time.perf_counter() - start, None)
        _, status, usage = os.wait4(child.pid, 0)
        waited, worked = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
        child.returncode = os.waitstatus_to_exitcode(status)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        return Cost(worked if self.options.cpu else waited, peak)

    def build(self, source, *more, again=False):
        return self.run(PUNCHBOARD, "build", source, "-o", self.out, *more, again=again)

    def floor(self, deck):
        return self.run(sys.executable, HERE / "floor.py", deck, self.out / "floor.pdf")

    def peer(self, deck, kind):
        return self.run(self.options.protograf, HERE / "peer.py", kind, self.out, cwd=deck)

    def in_turn(self, *works, most=None):
        """Each one's median time and highest memory. Taking turns shares out the noise."""
        runs = min(self.options.runs, most or self.options.runs)
        rounds = [[work() for work in works] for _ in range(runs)]
        return [
            Cost(
                statistics.median(cost.seconds for cost in costs),
                costs[0].megabytes and max(cost.megabytes for cost in costs),
            )
            for costs in zip(*rounds, strict=True)
        ]

    def made(self, pattern, count=1):
        """A run that is quick because it printed nothing must not count."""
        files = list(self.out.rglob(pattern))
        if len(files) < count:
            sys.exit(f"Expected {count} of {pattern}, and found {len(files)}.")
        return files


def ratio(work, ours, name, theirs, most=None):
    detail = f"{ours.seconds:.3f} s; {name} {theirs.seconds:.3f} s"
    return Figure(work, detail, ours.seconds / theirs.seconds, "×", most)


def memory(work, cost, most):
    return Figure(work, "peak memory", cost.megabytes, " MB", most)


def pdf(bench):
    work, deck = "500 cards to PDF", bench.deck(500)
    floor, ours = bench.in_turn(lambda: bench.floor(deck), lambda: bench.build(deck))
    yield ratio(work, ours, "the floor", floor, 2.5)
    yield memory(work, ours, 150)
    yield Figure(work, "file", bench.made("*.pdf")[0].stat().st_size / 1e6, " MB", 2.1)
    if bench.options.protograf:
        (peer,) = bench.in_turn(lambda: bench.peer(deck, "pdf"), most=1)
        bench.made("*.pdf")
        yield ratio(work, ours, "protograf", peer)


def large(bench):
    small, big = bench.deck(500), bench.deck(5000)
    few, many = bench.in_turn(lambda: bench.build(small), lambda: bench.build(big))
    yield ratio("5,000 cards to PDF", many, "500 cards", few, 10)
    yield memory("5,000 cards to PDF", many, 200)


def png(bench):
    work, deck = "54 cards to PNG at 300 dpi", bench.deck(54)

    def painted(cost):
        if min(file.stat().st_size for file in bench.made("*.png", 54)) < 150_000:
            sys.exit("A card was painted without its art.")
        return cost

    def ours():
        return painted(bench.build(deck, "--format", "png", "--dpi", "300"))

    if bench.options.protograf:
        mine, peer = bench.in_turn(ours, lambda: painted(bench.peer(deck, "png")), most=3)
        yield ratio(work, mine, "protograf", peer, 0.5)
    else:
        (mine,) = bench.in_turn(ours)
        yield Figure(work, f"{mine.seconds:.3f} s; no --protograf given", None, "×", 0.5)


def photos(bench):
    work, deck = "100 cards with 12-megapixel photos", bench.deck(100, "photos")
    time.sleep(2)  # A file saved just now is never trusted to be unchanged.
    first, second = bench.in_turn(
        lambda: bench.build(deck), lambda: bench.build(deck, again=True), most=3
    )
    yield memory(work, first, 500)
    yield Figure(work, "file", bench.made("*.pdf")[0].stat().st_size / 1e6, " MB")
    yield ratio("The same again, unchanged", second, "the first build", first, 0.2)


def tiles(bench):
    deck = bench.deck(500)
    cards, game = bench.in_turn(lambda: bench.build(deck), lambda: bench.build("skye-frontier"))
    yield ratio("Skye Frontier", game, "500 cards", cards, 2)
    yield memory("Skye Frontier", game, 200)


def tabletop(bench):
    export = (PUNCHBOARD, "export", bench.deck(300), "--to", "tts", "-o", bench.out)
    (cost,) = bench.in_turn(lambda: bench.run(*export), most=3)
    bench.made("images/*", 5)  # A sheet holds at most 70 cards.
    yield Figure("300 cards to Tabletop Simulator", "time", cost.seconds, " s")
    yield memory("300 cards to Tabletop Simulator", cost, 250)


def preview(bench):
    deck = bench.deck(500)
    (whole,) = bench.in_turn(lambda: bench.build(deck))

    def delays(deck, save):
        figures = subprocess.check_output([sys.executable, HERE / "edit.py", deck, save])
        return [Cost(float(seconds), None) for seconds in figures.split()]

    yield ratio("One edited row of 500", delays(deck, "row")[0], "their build", whole, 0.2)
    large = bench.deck(5000)
    yield ratio("One edited row of 5,000", delays(large, "row")[0], "a build of 500", whole, 0.4)
    on_screen, all_drawn = delays(large, "template")
    yield ratio("A template of 5,000, on screen", on_screen, "all of them", all_drawn, 0.25)


def start(bench):
    bare, ours = bench.in_turn(
        lambda: bench.run(sys.executable, "-c", "pass"), lambda: bench.run(PUNCHBOARD, "--help")
    )
    yield ratio("`punchboard --help`", ours, "`python -c pass`", bare, 12)


CASES = {one.__name__: one for one in (pdf, large, png, photos, tiles, tabletop, preview, start)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--runs", type=int, default=7, help="how often each is timed")
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    parser.add_argument(
        "--protograf", type=os.path.abspath, metavar="PYTHON", help="a Python that has protograf"
    )
    options, missed = parser.parse_args(), False
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(
        f"{system}, Python {platform.python_version()}, {'CPU' if options.cpu else 'wall'} time\n"
    )
    print("| work | measured | result | target, at most |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options)
        bench.build(bench.deck(54), "--format", "pdf,png")  # Python compiles on a first run.
        for name in options.only:
            for figure in CASES[name](bench):
                print(figure, flush=True)
                missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
