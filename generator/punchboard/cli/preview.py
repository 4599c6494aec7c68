"""`punchboard preview`."""

from typing import Any

import click

from punchboard.cli.studio import run_studio, server_flags


@click.command()
@click.argument("source")
@server_flags
def preview(source: str, **options: Any) -> None:
    """Show the pieces in a browser, following each save.

    SOURCE is a game folder, a game.yaml, a bundled game's name, a spreadsheet or a folder of
    images. This is the studio, opened at its pieces. Only this computer can open it.
    """
    run_studio("preview", "#/pieces", source, **options)
