"""`punchboard check`."""

import json
from pathlib import Path

import click
import msgspec

from punchboard.cli.flags import BUILD_FLAGS, flags, out_flag
from punchboard.cli.progress import working
from punchboard.cli.report import show_problems, tally
from punchboard.cli.terminal import say
from punchboard.output.options import read_request
from punchboard.pipeline import approve, check_editions, plan_build
from punchboard.problems import BuildError


@click.command()
@click.argument("source")
@click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON.")
@out_flag("The folder that the build would use.  [default: output/<game>]")
@flags(*BUILD_FLAGS)
def check(source: str, as_json: bool, out: Path | None, **options: object) -> None:
    """Report every problem that a build would, and write nothing.

    It takes the same SOURCE and flags as build. With no --edition, it also reports the errors of
    every edition.
    """
    try:
        with working() as progress:
            plan = plan_build(source, out, read_request(options), progress)
        approve(plan)
        errors, about_editions = check_editions(source, plan)
        problems, remarks = plan.result.problems + errors, (*plan.result.remarks, *about_editions)
        status = 1 if errors else 0
    except BuildError as failure:
        problems, remarks, status = failure.problems, (), 1
    if as_json:
        say(json.dumps({"problems": msgspec.to_builtins(problems)}))
    else:
        show_problems(problems, most=None)
        for line in (*remarks, f"{tally(problems)}."):
            say(line)
    raise click.exceptions.Exit(status)
