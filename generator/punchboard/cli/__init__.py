"""The `punchboard` command. A subcommand's code is loaded only when it is called."""

from importlib import import_module
from typing import Any

import click

from punchboard.cli.collector import seldom_collected
from punchboard.cli.terminal import leave_ascii_locale, prepare_streams, say

_INTERRUPTED = 130

# Listing the commands from this table keeps `--help` from importing any of them.
_SUMMARIES = {
    "studio": "Make, print and playtest a game in a browser.",
    "new": "Start a game folder to edit.",
    "build": "Make the PDF to print, and pictures of the pieces.",
    "check": "Report every problem that a build would, and write nothing.",
    "preview": "Show the pieces in a browser, following each save.",
    "serve": "Keep score on every phone at the table.",
    "plays": "Show past plays and their statistics.",
    "simulate": "Have bots play a game many times.",
    "summary": "Show each deck's curves and counts.",
    "odds": "Give exact chances for dice and draws.",
    "export": "Write files to publish, or for a virtual table or a print shop.",
    "calibrate": "Make a sheet that measures a printer's scale and offset.",
    "games": "List the bundled games.",
    "themes": "List the looks of the inferred card.",
    "icons": "Find a bundled icon.",
}
_BY_ENTRY_POINT = ("serve", "plays", "simulate")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUMMARIES)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_SUMMARIES.items()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _SUMMARIES and cmd_name not in _BY_ENTRY_POINT:
            with seldom_collected():
                own: click.Command = getattr(import_module(f"punchboard.cli.{cmd_name}"), cmd_name)
            return own
        from importlib.metadata import entry_points

        joined = entry_points(group="punchboard.commands", name=cmd_name)
        command: click.Command | None = next((entry.load() for entry in joined), None)
        if command is None and not ctx.resilient_parsing:
            from punchboard.names import suggest
            from punchboard.problems import quoted

            ctx.fail(f"There is no command {quoted(cmd_name)}. {suggest(cmd_name, _SUMMARIES)}")
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        if not args and "args" not in kwargs:  # The process is ours, and no caller's.
            leave_ascii_locale()
        prepare_streams()
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        from punchboard.problems import BuildError

        try:
            return super().invoke(ctx)
        except BuildError as failure:
            from punchboard.cli.report import show_problems

            show_problems(failure.problems)
            ctx.exit(1)
        except KeyboardInterrupt:
            say("Stopped.", err=True)
            ctx.exit(_INTERRUPTED)


@click.group("punchboard", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="punchboard", message="punchboard %(version)s")
def main() -> None:
    """Turn spreadsheets into print-and-play board games, and track their playtests.

    Try: punchboard build cards.csv
    """
