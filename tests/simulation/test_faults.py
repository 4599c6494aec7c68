"""A broken script is reported with its line and its seed, and hangs nothing."""

import json
import re
import shlex

import pytest

from tests.support.printed import run
from tests.support.scripts import PIG, write_script

RARE_ERROR = """
def play(game):
    for seat in game.seats:
        game.begin_turn(seat)
        game.scores[seat] = share(game.settings["goal"], game.roll(40) - 1)

def share(coins, among):
    return coins / among
"""


def body(*lines):
    return "\n    ".join(["def play(game):", *lines])


def test_an_error_names_its_line_and_a_command_that_replays_it(simulated):
    flags = "--players", 3, "--set", "goal=8"
    one, three = (simulated(RARE_ERROR, *flags, "--cores", cores) for cores in (1, 3))
    assert (one.exit_code, one.stdout, one.stderr) == (1, "", three.stderr)
    error, command = one.stderr.splitlines()
    assert re.match(r"error: play.py:7: ZeroDivisionError: .* seed \d+\. \[play-error]", error)
    assert command.endswith("--players 3 --set goal=8")
    again = run(*shlex.split(command.replace("\\", "/"))[3:])
    assert (again.exit_code, again.stderr.strip()) == (1, error)
    assert again.stdout.endswith(" rolls 1.\n")


@pytest.mark.parametrize(
    ("script", "line", "words"),
    [
        (body("pass", "game.choose(0, [])"), 3, "options to choose from is empty"),
        (body("game.choose_together({0: [1], 1: ()})"), 2, "options to choose from is empty"),
        (body("try: game.choose(0, [])", "except Exception: pass"), 2, "is empty"),
        (body("game.draw([])"), 2, "nothing left to draw"),
        (body("game.roll(0)"), 2, "cannot have 0 sides"),
        (body("game.roll('d6')"), 2, "Write game.roll(6)"),
        (body("game.roll('2d10')"), 2, "Write game.roll(10), once for each of the 2."),
        (body("game.roll('dice')"), 2, '"dice" is not a die'),
        (body("game.roll(2, 6)"), 2, "game.roll(6), once for each die"),
        (body("game.choose(0, 'roll', 'hold')"), 2, '"roll" is not a list of options'),
        (body("game.choose_together({0: 'rock'})"), 2, '"rock" is not a list of options'),
        (body("game.choose(['a', 'b'], 'Which?')"), 2, "is not a seat"),
        (body("game.draw('cards')"), 2, "pile = game.pieces('cards')"),
        (body("game.shuffle([1, 2])"), 2, "game.draw(pile) takes a random item"),
        (body("game.say(0)"), 2, "Write game.say(seat, "),
        (body("game.say('Ana', 'waves.')"), 2, "Write game.say(seat, "),
        (body("game.say(0, 'has', 3)"), 2, "Write it as game.say(seat, "),
        (body("'You have ' + game.roll(6)"), 2, 'as in f"You have {coins}."'),
        (body("game.scores[0] += 'X'"), 2, "keep words out of a column of numbers"),
        (body("game.scores += 3"), 2, "game.scores[seat] += 3"),
        (body("game.choose(0, [“draw”])"), 2, "Type straight quotes"),
        (body("pass", "  pass"), 3, "four spaces further in"),
        (body("range(game.seats)"), 2, "for seat in game.seats:"),
        (body("game.scores[2] += 1"), 2, "count from 0"),
        (body("open('no-such-cards.csv')"), 2, "come from game.pieces"),
        (body("pass") + "\nplay(game)", 3, "which Punchboard calls for you"),
        (body("turn()") + "\ndef turn(): game.roll(6)", 3, "Hand it to this function"),
        ("def play(): pass", None, "def play(game):"),
        (body("game.choose(0, 3)"), 2, "Put them in [brackets]"),
        (body("game.choose(2, [1])"), 2, '"2" is not a seat'),
        (body("game.choose(['a', 'b'])"), 2, "game.choose() missing"),
        (body("game.chose(0, [1])"), 2, 'Did you mean "choose"?'),
        (body("total = 1", "totl + 1"), 3, 'Did you mean "total"?'),
        (body("game.settings['gaol']"), 2, 'There is no setting "gaol". Did you mean "goal"?'),
        (body("game.pieces('cards')"), 2, 'There is no component "cards"'),
        (body("game.count(0, 'role', 'Build')"), 2, "option='Build'"),
        (body("input('Roll? ')"), 2, "Ask with game.choose"),
        (body("raise SystemExit"), 2, "ends with return"),
        (body("play(game)"), 2, "calls itself"),
        (body("if True", "    pass"), 2, "End the line with a colon."),
        (body("1 +* 2"), 2, "Python cannot read this: invalid syntax. Retype"),
        (body("game.scores[0] = 'lots'"), None, "one number for each seat"),
        (body("game.scores[0] = float('nan')"), None, "one number for each seat"),
        (body("import os", "os._exit(3)"), None, "stopped Python itself"),
        ("def main(game): pass", None, "def play(game):"),
    ],
)
def test_a_mistake_is_explained(simulated, script, line, words):
    result = simulated(script, "--plays", 2)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"error: play.py{f':{line}' if line else ''}: ")
    assert words in result.stderr


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ("import random\n" + body("game.scores[0] = random.randint(1, 6)"), 3),
        ("from random import shuffle\n" + body("pass", "shuffle([1, 2])"), 4),
        ("import os\n" + body("game.scores[0] = int.from_bytes(os.urandom(5))"), None),
        ("import secrets\n" + body("for _ in range(secrets.randbelow(99)): game.roll(6)"), None),
    ],
)
def test_randomness_of_the_scripts_own_is_refused(simulated, script, line):
    result = simulated(script, "--plays", 9)
    assert (result.exit_code, "[own-randomness]" in result.stderr) == (1, True)
    assert f"play.py{f':{line}' if line else ''}: " in result.stderr


@pytest.mark.parametrize(
    "loop", ["while True: pass", "while True: game.begin_turn(0)", "while True: 9**9**9**9"]
)
def test_a_loop_that_never_asks_is_stopped(simulated, loop):
    result = simulated(body("game.roll(6)", loop), "--plays", 1, "--seed", 12)
    assert result.exit_code == 1
    assert re.match(r"error: play.py:3: .* seed 12\. \[never-ends]", result.stderr)


def test_an_error_that_a_bot_only_imagined_says_so(simulated):
    result = simulated(body("game.scores[0] = 1 / game.choose(0, [0, 1])"), "--bots", "greedy")
    assert re.match(r"error: play.py:2: ZeroDiv.* looking ahead\. .* seed 1\.", result.stderr)


def test_plays_that_never_end_are_counted_apart(simulated):
    script = body("if game.roll(4) == 1:", "    while True: game.roll(6)")
    script += "\n    game.begin_turn(0)\n    game.scores[0] = 1"
    result = simulated(script, "--plays", 60, "--json")
    (group,) = json.loads(result.stdout)["statistics"]
    assert (result.exit_code, group["plays"] + group["unfinished"]) == (0, 60)
    assert 5 < group["unfinished"] < 30
    assert result.stderr.startswith(f"warning: play.py:3: {group['unfinished']} of 60 plays never")
    told = simulated(script, "--replay", re.search(r"--replay (\d+)", result.stderr)[1])
    assert (told.exit_code, "19,880 more lines" in told.stdout) == (1, True)


def test_a_game_that_never_ends_is_given_up(simulated, monkeypatch):
    monkeypatch.setattr("punchboard.simulation.batches._HOPELESS_STEPS", 50_000)
    result = simulated(body("while True: game.choose(0, [1, 2])"), "--plays", 10**6)
    assert "0 simulated plays, and 3 unfinished" in result.stdout
    assert "so no more were tried" in result.stderr


def test_an_error_in_a_file_beside_the_script_names_that_file(simulated, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "scoring.py").write_text("def total():\n    return [][0]\n")
    result = simulated("from scoring import total\n" + body("total()"))
    assert result.stderr.startswith("error: scoring.py:2: IndexError")
    assert not (tmp_path / "game" / "__pycache__").exists()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("game.pieces('cards')[0].Cost", 'Write ["Cost"], with no dot.'),
        ("game.roll(game.pieces('cards')[0])", "This piece is not a die."),
        ("game.lookups['tax']['gem'] = 2", "A lookup cannot be changed."),
    ],
)
def test_a_mistake_with_a_piece_or_a_lookup_is_explained(simulated, line, words):
    game = "name: A\nlookups: {tax: {gem: 1}}\ncomponents: {cards: {data: [{Name: B, Cost: 2}]}}"
    result = simulated(body(line), "--plays", 1, game=game)
    assert result.stderr.startswith("error: play.py:2: ")
    assert words in result.stderr


@pytest.mark.parametrize(
    ("lines", "warned"),
    [
        (["game.begin_turn(0)", "return game.roll(2) - 1"], ["Every play ended with every score"]),
        (["game.scores[0] = game.roll(6)"], ["No turn was counted"]),
        (["game.begin_turn(0)", "game.scores[1] = -1"], []),
        (["game.begin_turn()", "game.scores = [2, 2]"], []),
    ],
)
def test_rules_that_keep_no_score_or_count_no_turn_get_one_warning(simulated, lines, warned):
    result = simulated(body(*lines), "--plays", 5, "--vary", "goal=1,2")
    assert (result.exit_code, len(result.stderr.splitlines())) == (0, len(warned))
    assert all(f"warning: play.py: {words}" in result.stderr for words in warned)


def test_naming_play_py_plays_its_game_and_still_needs_trust(tmp_path):
    folder = write_script(tmp_path, PIG)
    assert "[untrusted]" in run("simulate", folder / "play.py").stderr
    told = run("simulate", folder / "play.py", "--trust", "--replay", 1)
    assert told.stdout.startswith("Trial: the simulated play with seed 1")


def test_a_play_py_without_a_game_yaml_is_told_what_it_lacks(tmp_path):
    (write_script(tmp_path, PIG) / "game.yaml").unlink()
    result = run("simulate", tmp_path, "--trust")
    assert (result.exit_code, "a game.yaml and a play.py beside it" in result.stderr) == (1, True)


def test_a_say_that_is_commented_out_does_not_silence_the_story(simulated):
    script = body("game.begin_turn(0)", "# game.say(0, 'waits.')", "game.scores[0] = game.roll(1)")
    assert simulated(script, "--replay", 1).stdout.splitlines()[3:] == [
        "  Player 1 rolls 1.",
        "  Player 1 now has 1 point.",
        "The end. Player 1 has 1, Player 2 has 0.",
        "Player 1 wins.",
    ]
