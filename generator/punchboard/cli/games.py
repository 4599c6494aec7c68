"""`punchboard games`."""

import click

from punchboard.bundled import bundled_games
from punchboard.cli.terminal import say
from punchboard.define.spec import GameSpec
from punchboard.define.yaml.nodes import read_yaml
from punchboard.define.yaml.reader import read


@click.command()
def games() -> None:
    """List the bundled games.

    Print one with: punchboard build NAME. Copy one to edit with: punchboard new DIR --from NAME.
    """
    found = bundled_games()
    width = max(map(len, found), default=0)
    for name, file in found.items():
        game = read(read_yaml(file, file.name), GameSpec)
        players = f" ({game.players.text} players)" if game.players else ""
        say(f"{name:{width}}  {game.name}{players}")
        for line in click.wrap_text(game.about, 76 - width).splitlines():
            say(f"{'':{width}}  {line}")
