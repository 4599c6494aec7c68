"""What `run.py` decides to do. Its steps are recorded here, and not carried out."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "run.py"


@pytest.fixture
def script(tmp_path, monkeypatch):
    """`run.py` in an empty checkout. Steps go in `steps`, and fail on a `failing` word."""
    (tmp_path / "run.py").write_bytes(SCRIPT.read_bytes())
    (tmp_path / "pyproject.toml").write_text("one")
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    script.steps, script.failing, script.programs = [], set(), set()

    def works(*command, quiet=False):
        script.steps.append(words := list(map(str, command)))
        if command[0] == script.PYTHON and not script.PYTHON.exists():
            return False
        if "venv" in words:
            script.PYTHON.parent.mkdir(parents=True)
            script.PYTHON.touch()
        if "apt-get" in words and "chromium" in words:
            script.programs.add("chromium")
        return not script.failing & set(words)

    script.works = works
    monkeypatch.setattr("shutil.which", lambda name: name if name in script.programs else None)
    monkeypatch.delenv("PUNCHBOARD_CHROMIUM", raising=False)
    return script


def installs(script):
    return sum("--editable" in step for step in script.steps)


def test_it_installs_once_and_again_when_the_dependencies_change(script):
    for extra in ("[test]", "[test]", ""):
        script.install(extra)
    assert installs(script) == 1
    (script.ROOT / "pyproject.toml").write_text("two")
    script.install()
    assert installs(script) == 2


def test_a_failed_install_is_tried_again(script):
    script.failing = {"--editable"}
    with pytest.raises(SystemExit, match="run this again"):
        script.install()
    script.failing = set()
    script.install()
    assert installs(script) == 2


def test_a_system_browser_comes_first(script):
    script.programs = {"google-chrome"}
    assert (script.browser(), script.steps) == ("google-chrome", [])


def test_then_playwrights_own(script):
    script.install()
    script.programs = {"apt-get"}
    assert script.browser() is None
    assert not any("apt-get" in step for step in script.steps)


def test_then_debians_and_else_it_says_what_to_install(script, monkeypatch):
    script.install()
    script.failing = {"playwright"}
    with pytest.raises(SystemExit, match="Chrome or Chromium"):
        script.browser()
    script.programs = {"apt-get"}
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr("os.geteuid", lambda: 0, raising=False)
    assert script.browser() == "chromium"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot replace a process.")
@pytest.mark.parametrize(("given", "run"), [([], ["studio"]), (["games"], ["games"])])
def test_alone_it_opens_the_studio(script, monkeypatch, given, run):
    monkeypatch.setattr("os.execv", lambda program, command: sys.exit(command[3:]))
    with pytest.raises(SystemExit) as ended:
        script.main(given)
    assert ended.value.code == ["punchboard", *run]


@pytest.mark.parametrize(
    ("given", "workers"),
    [([], "1"), (["-n", "0"], None), (["-s"], None), (["-p", "no:xdist"], None)],
)
def test_the_tests_use_all_cores_unless_told_otherwise(script, monkeypatch, given, workers):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    (script.ROOT / "pyproject.toml").unlink()
    check = f"assert os.environ.get('PYTEST_XDIST_WORKER_COUNT') == {workers!r}"
    (script.ROOT / "test_one.py").write_text(f"import os\ndef test(): {check}")
    alone = {name: one for name, one in os.environ.items() if not name.startswith("PYTEST")}
    subprocess.run(
        [sys.executable, "-m", "pytest", *script.with_all_cores(given)],
        cwd=script.ROOT,
        env=alone | {"PYTEST_XDIST_AUTO_NUM_WORKERS": "1"},
        check=True,
    )


@pytest.mark.skipif(sys.platform == "win32", reason="It is a shell script.")
def test_the_launcher_for_macos_runs_the_script_beside_it(tmp_path):
    (folder := tmp_path / "My games").mkdir()
    launcher = shutil.copy(SCRIPT.with_name("Punchboard.command"), folder)
    (folder / "run.py").write_text("import sys; print(sys.argv)")
    path = f"{Path(sys.executable).parent}:/usr/bin:/bin"
    assert subprocess.check_output([launcher], env={"PATH": path}, text=True) == "['run.py']\n"
