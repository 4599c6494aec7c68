"""`punchboard build`."""

from pathlib import Path

import click

from punchboard.cli.build_report import build_report
from punchboard.cli.flags import BUILD_FLAGS, flags, out_flag
from punchboard.cli.progress import working
from punchboard.cli.report import all_or_nothing, show_problems
from punchboard.cli.terminal import say
from punchboard.output.options import read_request
from punchboard.pipeline import carry_out, plan_build


@click.command()
@click.argument("source")
@out_flag("The folder to write into.  [default: output/<game>]")
@flags(*BUILD_FLAGS)
def build(source: str, out: Path | None, **options: object) -> None:
    """Make the PDF to print, and pictures of the pieces.

    SOURCE is a game folder, a game.yaml, a bundled game's name, a spreadsheet or a folder of
    images. Each flag overrides the same key under print: in game.yaml.
    """
    with all_or_nothing(), working() as progress:
        plan = plan_build(source, out, read_request(options), progress)
        result = carry_out(plan, progress)
    show_problems(result.problems)
    for line in build_report(result, plan.printing):
        say(line)
