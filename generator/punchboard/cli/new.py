"""`punchboard new`."""

from pathlib import Path

import click

from punchboard.bundled import bundled_examples
from punchboard.cli.flags import TABLE_FLAGS, flags
from punchboard.cli.report import all_or_nothing, show_problems
from punchboard.cli.terminal import say
from punchboard.output.options import read_request
from punchboard.output.staging import plain_failures
from punchboard.problems import Problems


@click.command(
    epilog=f"Examples for --from, made to be taken apart: {', '.join(bundled_examples())}"
)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from", "source", metavar="SOURCE", help="A game, a spreadsheet or a folder of images."
)
@flags(*TABLE_FLAGS)
def new(folder: Path, source: str | None, **options: object) -> None:
    """Start a game folder to edit.

    It holds a small game, a copy of a bundled one, or your spreadsheet with its design written out.
    """
    from punchboard.starter import start_game

    problems = Problems()
    with all_or_nothing(), plain_failures(folder):
        files, remarks = start_game(folder, source, read_request(options).table, problems)
    show_problems(list(problems))
    for remark in remarks:
        say(remark)
    say(f"Started a game in {folder}:")
    for file in files[:12]:
        say(f"  {file}")
    if len(files) > 12:
        say(f"  and {len(files) - 12} more")
    typed = f'"{folder}"' if " " in str(folder) else folder
    say(f"See it as you edit:  punchboard preview {typed}")
    say(f"Print it:            punchboard build {typed}")
