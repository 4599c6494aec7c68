"""What the commands print, where they print it, and how they end."""

import io
import json
import os
import subprocess
import sys

import click
import pytest

from punchboard.cli import main, progress
from tests.support.printed import Pdf, Printed, run, write_game
from tests.support.skirmish import skirmish, snapshot

LONG = "Long " * 200
COMMANDS = "new build check preview serve plays simulate odds export calibrate games icons"


def as_a_process(*arguments, cwd=None, **variables):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True)


def test_a_build_ends_with_pieces_sheets_and_file(tmp_path):
    result = run("build", skirmish(tmp_path / "game", more="    back: [{text: S}]"), cwd=tmp_path)
    code = Printed(tmp_path / "output" / "skirmish").manifest["build"]
    lines = result.stdout.replace("\\", "/").splitlines()
    assert (result.exit_code, result.stderr, lines[0]) == (0, "", f"Skirmish 0.1, build {code}")
    assert '"qty"' in lines[1]
    assert lines[-3:] == [
        "Pieces:   6 cards",
        "Sheets:   1 of card. Print 2 pages at actual size, on both sides, "
        "flipped on the long edge.",
        "Wrote:    output/skirmish/skirmish.pdf",
    ]


def test_a_warning_goes_to_standard_error_and_fails_only_a_strict_build(tmp_path):
    game = skirmish(tmp_path, [f"{LONG},1,1"])
    strict = run("build", game, "--strict", cwd=tmp_path)
    assert (strict.exit_code, strict.stdout) == (1, "")
    assert not (tmp_path / "output").exists()
    lenient = run("build", game, cwd=tmp_path)
    assert lenient.exit_code == 0
    assert lenient.stderr.startswith("warning: units.csv:2: ")
    assert lenient.stdout.endswith("Problems: 1 warning\n")


def test_many_problems_of_a_kind_are_grouped_and_check_shows_them_all(tmp_path):
    game = skirmish(tmp_path, [f"N{number} {LONG},1,1" for number in range(30)])
    lines = run("build", game, cwd=tmp_path).stderr.splitlines()
    assert len(lines) == 6
    assert lines[-1].startswith("  And 25 more like it, on lines 7, 8, 9,")
    assert len(run("check", game, cwd=tmp_path).stderr.splitlines()) == 30
    assert len(Printed(tmp_path / "output" / "skirmish").problems["text-overflow"]) == 30


def test_check_reports_what_the_build_does_and_writes_nothing(tmp_path):
    before = snapshot(skirmish(tmp_path, [f"{LONG},1,1"]))
    result = run("check", tmp_path, "--json", cwd=tmp_path)
    assert (result.exit_code, snapshot(tmp_path)) == (0, before)
    assert run("check", tmp_path, "--strict", cwd=tmp_path).exit_code == 1
    run("build", tmp_path, "-o", tmp_path / "out")
    assert json.loads(result.stdout) == {"problems": Printed(tmp_path / "out").manifest["problems"]}


def test_check_gives_json_for_a_game_that_cannot_be_read(tmp_path):
    result = run("check", write_game(tmp_path, "name: X\ncomponnets: {}\n"), "--json")
    [problem] = json.loads(result.stdout)["problems"]
    assert (result.exit_code, problem["code"], problem["line"]) == (1, "unknown-key", 2)


def test_one_run_finds_faults_in_the_cards_and_in_the_tracker(tmp_path):
    more = "      - {text: $nmae}\ntracker: {scroe: 1}"
    found = json.loads(run("check", skirmish(tmp_path, more=more), "--json").stdout)["problems"]
    assert {problem["code"] for problem in found} == {"unknown-column", "unknown-key"}


@pytest.mark.parametrize(
    ("arguments", "status", "advice"),
    [
        ("biuld .", 2, 'Did you mean "build"?'),
        ("build", 2, "SOURCE"),
        ("build . --paper a44", 2, 'Did you mean "a4"?'),
        ("build . --format pgn", 2, "png"),
        ("build . --bleed wide", 2, "not a length"),
        ("build . --dpi 0", 2, "10 to 2400"),
        ("build . --backs both", 2, "duplex"),
        ("build . --back-offset 1", 2, "right,down"),
        ("build . --since=", 2, "empty"),
        ("build . --only=", 2, "empty"),
        ("build . --out=", 2, "empty"),
        ("export . --to tts -o units.csv", 1, "needs a folder"),
        ("export .", 2, "--to"),
        ("export . --to mpc --base-url https://example.com", 2, "goes with --to tts"),
        ("export . --to tts --base-url example.com", 2, "web address"),
        ("calibrate --backs fold", 2, "duplex"),
        ("build . --only unist", 1, 'Did you mean "units"?'),
        ("build missing.csv", 1, "no such file"),
        ("build religion-raly", 1, "Did you mean religion-rally?"),
    ],
)
def test_a_wrong_call_is_2_and_a_problem_in_the_files_is_1(tmp_path, arguments, status, advice):
    result = run(*arguments.split(), cwd=skirmish(tmp_path))
    assert (result.exit_code, result.stdout) == (status, "")
    assert advice in result.stderr
    assert not (tmp_path / "output").exists()


def test_a_flag_overrides_the_game_files_print_section(tmp_path):
    game = skirmish(tmp_path, [f"{LONG},1,1"], more="print: {paper: letter, strict: true}")
    assert run("build", game, "-o", tmp_path / "out").exit_code == 1
    for flags, size in (([], [215.9, 279.4]), (["--paper", "a4"], [210, 297])):
        assert run("build", game, "-o", tmp_path / "out", "--no-strict", *flags).exit_code == 0
        assert Printed(tmp_path / "out").pages[0]["size_mm"] == size


def test_a_console_that_lacks_a_sign_gets_a_plainer_one(tmp_path):
    code = run("build", skirmish(tmp_path, ["Łucznik,1,1"]), cwd=tmp_path).stdout.split()[3]
    call = ("-m", "punchboard", "build", skirmish(tmp_path, ["Łucznik,2,1"]), "--since", code)
    result = as_a_process(*call, cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert result.returncode == 0
    assert rb'Changed "\u0141ucznik": cost 1 -> 2.' in result.stdout


def test_a_games_name_cannot_steer_the_terminal(tmp_path):
    game = write_game(tmp_path, 'name: "A\\e]0;B"\ncomponents: {a: {front: [{text: A}]}}')
    assert run("build", game, cwd=tmp_path).stdout.startswith("A?]0;B, build")


@pytest.mark.parametrize(("terminal", "patience"), [(True, 0), (True, 60), (False, 0)])
def test_the_bar_shows_only_on_a_terminal_and_on_long_work(monkeypatch, terminal, patience):
    class Console(io.StringIO):
        def isatty(self):
            return terminal

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", console := Console())
    monkeypatch.setattr(progress, "_PATIENCE", patience)
    with progress.working() as step:
        step("Drawing pieces", 4)()
    shown = "Drawing pieces" in console.getvalue() and "25%" in console.getvalue()
    assert shown == (terminal and not patience)


def test_help_loads_no_library_but_click():
    script = (
        "import sys\nbefore = set(sys.modules)\nfrom punchboard.cli import main\n"
        "main(['--help'], standalone_mode=False)\n"
        "loaded = {name.partition('.')[0] for name in set(sys.modules) - before}\n"
        "print(*sorted(loaded - sys.stdlib_module_names - {'colorama'}))"
    )
    assert as_a_process("-c", script).stdout.splitlines()[-1] == b"click punchboard"


@pytest.mark.parametrize("name", COMMANDS.split())
def test_each_command_is_listed_and_explains_itself(name):
    assert f"\n  {name} " in run("--help").stdout
    assert run(name, "--help").stdout.startswith(f"Usage: punchboard {name}")
    options = main.get_command(click.Context(main), name).params
    assert all(one.help for one in options if isinstance(one, click.Option))


def test_games_lists_the_six_by_the_names_that_build_takes():
    lines = run("games").stdout.splitlines()
    assert [line.split()[0] for line in lines if not line.startswith(" ")] == [
        *("alien-frontiers", "dice-chains", "dice-fighting-warriors"),
        *("house-of-horus", "religion-rally", "skye-frontier"),
    ]


def test_icons_finds_names_and_says_when_there_is_none():
    assert "broadsword" in run("icons", "sword").stdout.split()
    nothing = run("icons", "qqqqqq")
    assert nothing.stdout == "" and "qqqqqq" in nothing.stderr


def test_calibrate_writes_two_sides_and_replaces_only_its_own_file(tmp_path):
    for _ in range(2):
        assert run("calibrate", "--paper", "letter", cwd=tmp_path).exit_code == 0
    sheet = Pdf(tmp_path / "output" / "calibration.pdf")
    assert (sheet.page_count, sheet.page_size()) == (2, pytest.approx((215.9, 279.4), abs=0.1))
    (tmp_path / "mine.pdf").write_text("mine")
    assert run("calibrate", "-o", "mine.pdf", cwd=tmp_path).exit_code == 1
    assert (tmp_path / "mine.pdf").read_text() == "mine"
