"""The wheel holds all that Punchboard needs, far from the checkout."""

import json
import os
import re
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support.printed import Printed
from tests.support.serving import Tracker
from tests.support.studio import RunningStudio

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """An environment with the wheel in it, which borrows the dependencies from this one."""
    home = tmp_path_factory.mktemp("far away")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(home), versions=["standard"])
    venv.create(home, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", home, "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", "--no-index", "--no-deps", wheel], check=True)
    # A folder named in a .pth file comes last, and its own link to the checkout is not read.
    libraries = next(home.rglob("site-packages"))
    (libraries / "borrowed.pth").write_text(str(Path(pytest.__file__).parents[1]))
    return home


def output_of(home, program, *arguments):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [home / SCRIPTS / program, *arguments]
    result = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_it_holds_every_source_and_data_file(home):
    script = "from punchboard.bundled import bundled; print(bundled())"
    package = Path(output_of(home, "python", "-c", script).strip())
    assert package.resolve().is_relative_to(home.resolve())
    for source, installed in (
        (ROOT / "generator", package.parent),
        (ROOT / "tracker", package.parent),
        (ROOT / "layouts", package / "layouts"),
        (ROOT / "fonts", package / "fonts"),
    ):
        names = [file.relative_to(source) for file in source.rglob("*.*") if file.suffix != ".pyc"]
        assert [name for name in names if not (installed / name).exists()] == []


def test_it_builds_a_bundled_game(home):
    output_of(home, "punchboard", "build", "religion-rally", "--strict")
    sheets = Printed(home / "output" / "religion-rally")
    assert sheets.pdf.name == "religion-rally.pdf"
    assert "Religion Rally" in sheets.text()


def test_its_studio_has_its_page_draws_and_starts_the_tracker(home):
    with RunningStudio(home, "dice-chains", python=home / SCRIPTS / "python") as studio:
        named = re.findall(r'(?:href|src)="(/[^"]+)"', studio.call("/")[1].decode())
        assert "/static/main.js" in named
        for path in (*named, "/static/vendor/preact.js", "/fonts/bold.ttf"):
            assert studio.call(path)[0] == 200, path
        assert studio.call("/api/pdf", {})[1].startswith(b"%PDF")
        assert "key=" in json.dumps(studio.ask("/api/play/start", {}))


def test_its_tracker_keeps_score_and_its_computer_plays(home):
    with Tracker(home / "served.sqlite3", python=home / SCRIPTS / "python") as tracker:
        code = tracker.table("skye-frontier")
        tracker.send(code, "adjust", player=1, counter="coins", by=7)
        assert [one["score"] for one in tracker.state(code)["players"]] == [0, 7]
        for path in (f"/t/{code}", "/static/table.js"):
            with closing(tracker.connect()) as connection:
                connection.request("GET", path)
                assert connection.getresponse().status == 200

        wish = {"game": "dice-chains", "players": ["Bo", "Ana"], "computers": ["easy", None]}
        state = tracker.call("POST", "/api/screens", wish, key=True)[1]
        while state["waiting"] == "computer" and not state["fault"]:
            event = {"id": f"e{state['seq']}", "type": "continue", "step": state["step"]}
            state = tracker.call("POST", f"/api/screens/{state['code']}/events", event, key=True)[1]
        assert (state["fault"], state["current"]) == ("", 1)
        assert any(line["seat"] == 0 and "places" in line["text"] for line in state["log"])


def test_it_simulates_in_several_processes(home):
    """Each is a new Python on every system, and so must find the installed package for itself."""
    options = ("--plays", "8", "--bots", "random", "--json")
    alone, shared = (
        json.loads(
            output_of(home, "punchboard", "simulate", "house-of-horus", *options, "--cores", cores)
        )
        for cores in ("1", "2")
    )
    assert alone == shared
    assert '"plays": 8' in json.dumps(shared)
