"""Games with a play.py: written for a test, or played answer by answer."""

import runpy
import shutil
import sys
from contextlib import contextmanager
from functools import cache
from textwrap import dedent
from types import SimpleNamespace
from unittest.mock import patch

from punchboard.bundled import bundled_games
from punchboard.simulation.batches import lineups_of
from punchboard.simulation.execution import CompiledScript
from punchboard.simulation.loading import load_script
from punchboard.simulation.matches import play_match
from punchboard.simulation.requests import seed_of
from punchboard.simulation.rows import in_words
from punchboard.simulation.script import Halt, numbered_players
from punchboard.simulation.telling import ToldGame, position_of

GAME = """\
name: Trial
players: 1-4
tracker:
  settings:
    goal: 20
"""

PIG = """
def play(game):
    while True:
        for seat in game.seats:
            game.begin_turn(seat)
            pot = 0
            while (face := game.roll(6)) != 1:
                pot += face
                if game.choose(seat, ["roll", "hold"], f"You have {pot}.") == "hold":
                    game.scores[seat] += pot
                    break
            if game.scores[seat] >= game.settings["goal"]:
                return
"""

TIC_TAC_TOE = """
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))

def play(game):
    free, board = list(range(9)), [None] * 9
    for turn in range(9):
        seat = turn % 2
        game.begin_turn(seat)
        square = game.choose(seat, free)
        free.remove(square)
        board[square] = seat
        for a, b, c in LINES:
            if board[a] == seat and board[b] == seat and board[c] == seat:
                game.scores[seat] = 1
                return
"""


def write_script(folder, script, game=GAME):
    """Write a game's folder. The script's first line of code is line 1."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(dedent(game), encoding="utf-8")
    (folder / "play.py").write_text(dedent(script).lstrip("\n"), encoding="utf-8")
    return folder


bundled_script = cache(load_script)


class _Scripted(ToldGame):
    """Takes each roll, draw and choice from a list, by what a player would call it."""

    def __init__(self, script, seating, steps):
        super().__init__(script, seating, (), None)
        self.steps, self.outcomes = list(steps), []

    def roll(self, die):
        faces = die["faces"] if isinstance(die, dict) else die
        self.outcomes = range(1, die + 1) if isinstance(die, int) else faces
        return super().roll(die)

    def draw(self, pile):
        self.outcomes = list(pile)
        return super().draw(pile)

    def chance(self, game, count):
        if not self.steps:
            raise Halt
        return self._place([in_words(one) for one in self.outcomes], self.outcomes)

    def choice(self, game, seat, options, shortlist, start):
        if not self.steps:
            return super().choice(game, seat, options, shortlist, start)
        self._look_at_board()
        return self._place([self._offered(one).label for one in options], options)

    def _place(self, labels, items):
        step = self.steps.pop(0)
        if callable(step):
            return next(place for place, item in enumerate(items) if step(item))
        assert str(step) in labels, f"{step} is not among {labels}"
        return labels.index(str(step))


@contextmanager
def beside(script):
    """Let a script import the files beside it, as it can in a worker."""
    with (
        patch.object(sys, "path", [*sys.path, str(script.folder)]),
        patch.object(sys, "dont_write_bytecode", True),
        patch.dict(sys.modules),
    ):
        yield


def module_of(name, file="play.py"):
    """Return the names that a bundled game's file defines."""
    script = CompiledScript(bundled_script(name).script)
    with beside(script):
        return SimpleNamespace(**runpy.run_path(str(script.folder / file)))


def arranged(name, arrange, steps, players=2, **settings):
    """Play a bundled game's rules from a position: `arrange(game, rules)` stands in for `play`."""
    game, rules = bundled_script(name), module_of(name)
    script = CompiledScript(game.script)
    script._play = lambda told: arrange(told, rules)
    return _position(script, game, steps, players, settings)


def edited_script(name, folder, file, old, new):
    """Return a copy of a bundled game, with one edit."""
    shutil.copytree(bundled_games()[name].parent, folder / name)
    text = (folder / name / file).read_text("utf-8")
    assert old in text
    (folder / name / file).write_text(text.replace(old, new), "utf-8")
    return load_script(folder / name, trust=True)


def played(game, steps, players=2, **settings):
    """Return the position after these rolls, draws and choices. A step may be a test of items."""
    return _position(CompiledScript(game.script), game, steps, players, settings)


def _position(script, game, steps, players, settings):
    scripted = _Scripted(script, game.seating(numbered_players(players), settings), steps)
    with beside(script):
        position = position_of(script, scripted)
    assert not scripted.steps, f"The play ended before {scripted.steps}"
    return position


def outcomes(game, request):
    """Return how each of the plays that `simulate` would add up came out."""
    script, (lineup,) = CompiledScript(game.script), lineups_of(game, request)
    seeds = [seed_of(request.seed, play) for play in range(request.plays)]
    return [play_match(script, lineup, seed, [], check=False) for seed in seeds]


def offered(position):
    return [option.label for option in position.choices[0].options]


def said(position):
    return [line.text for line in position.story if line.kind != "turn"]
