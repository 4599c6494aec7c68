"""`punchboard export`."""

import re
from pathlib import Path

import click

from punchboard.cli.build_report import written
from punchboard.cli.flags import TABLE_FLAGS, flags, out_flag
from punchboard.cli.progress import working
from punchboard.cli.report import all_or_nothing, show_problems, tally
from punchboard.cli.terminal import say
from punchboard.export.targets import TARGETS, export_game
from punchboard.output.options import read_request


@click.command()
@click.argument("source")
@click.option(
    "--to",
    required=True,
    type=click.Choice(list(TARGETS), case_sensitive=False),
    help="Tabletop Simulator, The Game Crafter, MakePlayingCards, or a print-and-play ZIP.",
)
@out_flag("The folder to write into.  [default: output/<game>/<to>]")
@click.option("--base-url", metavar="URL", help="For tts: where you will upload that folder.")
@flags("edition", "only", "strict", *TABLE_FLAGS)
def export(source: str, to: str, out: Path | None, base_url: str | None, **options: object) -> None:
    """Write files for a virtual table, a print shop or a print-and-play site.

    It takes the same SOURCE as build.
    """
    if base_url is not None and to != "tts":
        raise click.UsageError(
            "--base-url goes with --to tts. The others take the files themselves."
        )
    if base_url is not None and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", base_url):
        advice = "Give a folder's web address, with no ? or #, such as https://example.com/mygame."
        raise click.BadParameter(advice, param_hint="--base-url")
    with all_or_nothing(), working() as progress:
        result = export_game(source, to, out, read_request(options), base_url, progress)
    show_problems(result.problems)
    say(f"{result.title}, for {to}")
    for remark in result.remarks:
        say(f"  {remark}")
    for line in written(result.folder, result.files):
        say(line)
    if result.problems:
        say(f"Problems: {tally(result.problems)}")
