"""`punchboard themes`."""

import click

from punchboard.cli.terminal import say
from punchboard.define.infer.theme_files import bundled_theme, theme_names


@click.command()
def themes() -> None:
    """List the looks of the inferred card.

    Choose one with: punchboard build cards.csv --theme NAME. Add --theme-back for its back.

    To say what a column is, add the like of --column Action=title. The roles are title, type,
    cost, text, answer, flavour, number, art, icon, colour, back, small, line, tag and hide.
    """
    names = theme_names()
    for name in names:
        say(f"{name:{max(map(len, names))}}  {bundled_theme(name).about}")
