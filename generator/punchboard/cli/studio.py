"""`punchboard studio`."""

import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from punchboard.cli.flags import TABLE_FLAGS, flags
from punchboard.cli.terminal import say
from punchboard.output.options import read_request

F = TypeVar("F", bound=Callable[..., Any])


def server_flags(command: F) -> F:
    """Add the flags that `studio` and `preview` share."""
    options = (
        click.option(
            "--port",
            type=click.IntRange(0, 65535),
            metavar="NUMBER",
            help="The port to listen on.  [default: 8700, or any that is free]",
        ),
        click.option("--no-browser", is_flag=True, help="Print the address, and open nothing."),
        click.option(
            "--db",
            type=click.Path(dir_okay=False, path_type=Path),
            help="The tracker's database.  [default: the one that serve uses]",
        ),
        flags(*TABLE_FLAGS),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command()
@click.argument("source", required=False)
@server_flags
def studio(source: str | None, **options: Any) -> None:
    """Make, print and playtest a game in a browser.

    SOURCE is a game folder, a game.yaml, a bundled game's name, a spreadsheet or a folder of
    images. Without it, the studio opens at its start page. Only this computer can open it.
    """
    run_studio("studio", "", source, **options)


def run_studio(
    name: str,
    page: str,
    source: str | None,
    port: int | None,
    no_browser: bool,
    db: Path | None,
    **table_options: object,
) -> None:
    from punchboard.define.tables.table import TableOptions
    from punchboard.studio.meant_source import meant_source
    from punchboard.studio.running import Studio
    from punchboard.studio.server import listening, serve

    def ready(address: str) -> None:
        say(f"The {name} is at {address}{page}")
        say("Keep this window open while you use it. Press Ctrl+C to stop.")
        if not no_browser:
            # Some browsers hold their caller until they are closed.
            threading.Thread(target=webbrowser.open, args=(address + page,), daemon=True).start()

    running = Studio(db)
    try:
        listener = listening(port)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        message = f"Cannot listen on port {port}: {reason}. Choose another --port, or leave it out."
        raise click.ClickException(message) from None
    with listener:
        if source is not None:
            table = read_request(table_options).table
            # A preview shows just what a build of the same source would print.
            as_given = name == "preview" or table != TableOptions()
            running.open(*((source, table) if as_given else meant_source(source)))
        serve(running, listener, ready)
    say("Stopped.")
