"""A script that nobody has trusted never runs."""

import shutil

import pytest

from punchboard.simulation.trust import forget_trust, is_trusted, remember_trust
from tests.support.printed import run
from tests.support.scripts import GAME, write_script

CARDS = "components:\n  cards:\n    data: [{name: Ace}]\n"


@pytest.fixture
def stranger(tmp_path):
    """A game whose script leaves a file beside itself as soon as any of it runs."""
    script = """
    from pathlib import Path
    Path(__file__).with_name("ran").touch()

    def play(game):
        pass
    """
    return write_script(tmp_path / "house-of-horus", script, GAME + CARDS)


@pytest.mark.parametrize("flags", [[], ["--json"], ["--replay", 1]])
def test_simulate_refuses_it_even_under_a_bundled_games_name(stranger, flags):
    result = run("simulate", "house-of-horus", *flags, cwd=stranger.parent)
    assert (result.exit_code, result.stdout, (stranger / "ran").exists()) == (1, "", False)
    assert "add --trust. [untrusted]" in result.stderr


def test_no_other_command_runs_it(stranger, tmp_path):
    for command in (["build", "-o", tmp_path / "out"], ["check"], ["odds"]):
        assert run(command[0], stranger, *command[1:]).exit_code == 0
    assert not (stranger / "ran").exists()


def test_the_flag_holds_for_one_run(stranger):
    assert run("simulate", stranger, "--trust", "--plays", 1).exit_code == 0
    assert (stranger / "ran").exists()
    assert run("simulate", stranger).exit_code == 1


def test_a_yes_holds_for_that_folder_alone_until_it_is_forgotten(stranger, tmp_path):
    remember_trust(stranger)
    assert run("simulate", ".", "--plays", 1, cwd=stranger).exit_code == 0
    copy = shutil.copytree(stranger, tmp_path / "copy")
    assert not any(map(is_trusted, (copy, stranger / "inner", tmp_path)))
    forget_trust(stranger)
    assert run("simulate", stranger).exit_code == 1


@pytest.mark.parametrize("answer", [True, False])
def test_a_person_at_a_terminal_is_asked(stranger, monkeypatch, answer):
    monkeypatch.setattr("punchboard_tracker.commands.simulate._is_terminal", lambda: True)
    monkeypatch.setattr("click.confirm", lambda *_, **__: answer)
    assert run("simulate", stranger, "--plays", 1).exit_code == (0 if answer else 1)
    assert (is_trusted(stranger), (stranger / "ran").exists()) == (answer, answer)


def test_a_bundled_game_imports_nothing_from_the_working_folder(stranger):
    shutil.copy(stranger / "play.py", stranger / "msgspec.py")
    assert run("simulate", "religion-rally", "--plays", 1, cwd=stranger).exit_code == 0
    assert not (stranger / "ran").exists()
