"""Each test has its own data folder, so that the trust of whoever runs it is left alone."""

import json

import pytest

from tests.support.printed import run
from tests.support.scripts import GAME, write_script


@pytest.fixture(autouse=True)
def private_data(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.PlatformDirs.user_data_dir", str(tmp_path / "data"))


@pytest.fixture
def simulated(tmp_path):
    """Run `punchboard simulate` on a script, trusted, and on one core unless told otherwise."""

    def command(script, *flags, game=GAME):
        folder = write_script(tmp_path / "game", script, game)
        return run("simulate", folder, "--trust", "--cores", 1, *flags)

    return command


@pytest.fixture
def statistics(simulated):
    def groups(script, *flags, game=GAME):
        result = simulated(script, "--json", *flags, game=game)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)["statistics"]

    return groups
