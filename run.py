"""Run Punchboard from this folder, installing it into a private environment first.

python run.py                         the studio, in your browser
python run.py build religion-rally    any punchboard command
python run.py test [PYTEST OPTIONS]   the tests, on all cores
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

BROWSERS = [
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    *(
        os.path.expandvars(rf"%{place}%\Google\Chrome\Application\chrome.exe")
        for place in ("ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
    ),
]
LAUNCH = "import playwright.sync_api as p\nwith p.sync_playwright() as s: s.chromium.launch()"


def works(*command: object, quiet: bool = False) -> bool:
    """Standard output is kept for Punchboard's results, so a step's goes to standard error."""
    sink = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call([str(part) for part in command], stdout=sink, stderr=sink) == 0
    except OSError:
        return False


def install(extra: str = "") -> None:
    """Once, and again when the dependencies change or this folder moves."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv, which takes a minute or two.", file=sys.stderr, flush=True)
    pip = (PYTHON, "-m", "pip", "--disable-pip-version-check")
    if not works(*pip, "--version", quiet=True):
        clear = ["--clear"] if (VENV / "pyvenv.cfg").exists() else []
        if not works(sys.executable, "-m", "venv", *clear, VENV):
            sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    if not works(*pip, "install", "--quiet", "--editable", f"{ROOT}{extra}"):
        sys.exit("The install failed, as told above. Check the connection, and run this again.")
    # An editable install is not compiled, and some systems tell Python never to save that work.
    works(PYTHON, "-m", "compileall", "-q", ROOT / "generator", ROOT / "tracker", quiet=True)
    for done in (stamp, VENV / "installed"):
        done.write_text(wanted)


def system_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def browser() -> str | None:
    """The path of a Chromium, or None once Playwright's own is ready."""
    if found := os.environ.get("PUNCHBOARD_CHROMIUM") or system_browser():
        return found
    download = (PYTHON, "-m", "playwright", "install", "chromium")
    if works(*download) and works(PYTHON, "-c", LAUNCH, quiet=True):
        return None
    if sys.platform == "linux" and shutil.which("apt-get"):
        print("Playwright's Chromium is not to be had. Installing Debian's.", file=sys.stderr)
        apt = ["sudo"] * (os.geteuid() != 0) + ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        works(*apt, "update", "-qq")
        works(*apt, "install", "-qq", "--yes", "--no-install-recommends", "chromium")
    return system_browser() or sys.exit("The tests need Chrome or Chromium. Install either.")


def with_all_cores(options: list[str]) -> list[str]:
    """A file's tests stay together, as they share servers. The user's own options win."""
    needs_one_process = {"-s", "--capture=no", "--pdb", "--trace", "no:xdist", "-pno:xdist"}
    if needs_one_process.intersection(options) or os.environ.get("PYTEST_ADDOPTS"):
        return options
    return ["-n", "auto", "--dist", "loadfile", *options]


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Punchboard needs Python 3.11 or later. Get it from python.org.")
    testing = arguments[:1] == ["test"]
    install("[test]" if testing else "")
    if testing and (path := browser()):
        os.environ["PUNCHBOARD_CHROMIUM"] = path
    module = ["punchboard", *(arguments or ["studio"])]
    if testing:
        module = ["pytest", *with_all_cores(arguments[1:])]
        os.chdir(ROOT)
    # -P keeps a file in the user's folder from standing in for a library.
    command = [str(PYTHON), "-P", "-m", *module]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl+C reaches both, and is the child's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
