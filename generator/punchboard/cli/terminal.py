"""Writing to a console of any encoding, or to a pipe that may be closed."""

import codecs
import io
import os
import re
import sys
from contextlib import suppress

import click

# Controls start escape sequences, and direction overrides make a line read as something else.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_PLAINER = {"×": "x", "…": "...", "→": "->", "–": "-", "—": "-", "’": "'", "“": '"', "”": '"'}


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    return "".join(_PLAINER.get(sign) or ascii(sign)[1:-1] for sign in lacking), error.end


def prepare_streams() -> None:
    """Have a sign that the console lacks come out as a plainer one, or as its number."""
    if sys.platform == "win32":  # Its classic console prints escape codes unless it is told not to.
        import colorama

        colorama.just_fix_windows_console()
    codecs.register_error("plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")


def leave_ascii_locale() -> None:
    """Start again in Python's UTF-8 mode, if no file could otherwise have an accent in its name."""
    if sys.getfilesystemencoding() == "ascii":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def say(line: str = "", *, err: bool = False, label: str = "", colour: str | None = None) -> None:
    """Print one line as plain text, after a label that is coloured on a terminal."""
    stream = sys.stderr if err else sys.stdout
    lead = click.style(label, fg=None if os.environ.get("NO_COLOR") else colour) if label else ""
    try:
        click.echo(lead + _UNSAFE.sub("?", line), file=stream)
    except OSError:
        # The reader has gone, as `head` does. The work and its exit status still stand.
        with suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def bar_block() -> str:
    """Return what a chart's bars are made of. Output that Windows redirects cannot hold a block."""
    return "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
