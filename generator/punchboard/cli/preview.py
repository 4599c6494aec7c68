"""`punchboard preview`."""

import threading
import webbrowser
from pathlib import Path

import click

from punchboard.cli.flags import TABLE_FLAGS, flags
from punchboard.cli.terminal import say
from punchboard.output.options import read_request


@click.command()
@click.argument("source")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="NUMBER",
    help="The port to listen on.  [default: 8700, or any that is free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
@click.option(
    "--db",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The tracker's database, for its notes.  [default: the one that serve uses]",
)
@flags(*TABLE_FLAGS)
def preview(
    source: str, port: int | None, no_browser: bool, db: Path | None, **options: object
) -> None:
    """Show the pieces in a browser, following each save.

    SOURCE is a game folder, a game.yaml, a bundled game's name, a spreadsheet or a folder of
    images. Only this computer can open the page.
    """
    from punchboard.preview.rebuilder import Rebuilder
    from punchboard.preview.routes import Preview
    from punchboard.preview.server import listening, serve

    def ready(address: str) -> None:
        say(f"The preview is at {address}")
        say("It follows each save. Press Ctrl+C to stop.")
        if not no_browser:
            # Some browsers hold their caller until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    rebuilder = Rebuilder(source, read_request(options).table)
    try:
        listener = listening(port)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        message = f"Cannot listen on port {port}: {reason}. Choose another --port, or leave it out."
        raise click.ClickException(message) from None
    with listener:
        serve(Preview(rebuilder, db), listener, ready)
    say("Stopped.")
