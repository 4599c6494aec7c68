"""`punchboard odds`: exact chances for dice and draws."""

import json
import math
from typing import TYPE_CHECKING

import click

from punchboard.cli.flags import TABLE_FLAGS, flags
from punchboard.cli.report import show_problems
from punchboard.cli.terminal import bar_block, say
from punchboard.output.options import read_request

if TYPE_CHECKING:
    from punchboard.define.game import Game
    from punchboard.odds.chances import Chances


@click.command()
@click.argument("source", required=False)
@click.option("--roll", metavar="EXPR", help='Dice, such as "2d6 + 1" or "d6 < d8".')
@click.option("--draw", metavar="N", type=click.IntRange(1), help="Draw N pieces from a deck.")
@click.option("--where", metavar="EXPR", help="Count the pieces drawn that meet this condition.")
@click.option("--same", metavar="COLUMN", help="Count the most pieces drawn that are alike in it.")
@click.option("--sum", "summed", metavar="COLUMN", help="Total it over the pieces drawn.")
@click.option("--at-least", metavar="K", type=float, help="Give only the chance of K or more.")
@click.option("--only", metavar="COMPONENT", help="The deck or the dice, if there are several.")
@click.option("--json", "as_json", is_flag=True, help="Print exact fractions as JSON.")
@flags("edition", *TABLE_FLAGS)
def odds(
    source: str | None,
    roll: str | None,
    draw: int | None,
    where: str | None,
    same: str | None,
    summed: str | None,
    at_least: float | None,
    only: str | None,
    as_json: bool,
    **options: object,
) -> None:
    """Give exact chances for dice and draws.

    With SOURCE alone, it shows how often each face of that game's dice comes up.
    """
    from punchboard.odds import draws
    from punchboard.problems import Invalid

    ways_to_count = (where is not None or summed is not None) + (same is not None)
    for wrong, advice in (
        (source is None and roll is None, 'Name a game, or give dice: --roll "2d6".'),
        (roll is not None and (draw or only), "--roll goes without --draw and --only."),
        (draw and ways_to_count != 1, "Say what --draw counts: --sum, --where or --same."),
        (ways_to_count and not draw, "Say how many pieces are drawn, with --draw."),
        (not math.isfinite(at_least or 0), "--at-least needs a number, such as 8 or 2.5."),
        (at_least is not None and not (roll or draw), "--at-least needs --roll or --draw."),
    ):
        if wrong:
            raise click.UsageError(advice)
    game = _load(source, options) if source is not None else None
    try:
        if roll is not None:
            _print(_rolled(roll, game), at_least, as_json)
        elif game and draw:
            deck = draws.component_named(game, only) if only else draws.only_deck(game)
            if summed is not None:
                chances = draws.total(deck, draw, summed, where)
            elif same is not None:
                chances = draws.alike(deck, draw, same)
            else:
                chances = draws.matching(deck, draw, where or "")
            _print(chances, at_least, as_json)
        elif game:
            _print_faces(game, only, as_json)
    except Invalid as invalid:
        raise click.UsageError(invalid.message) from None


def _load(source: str, options: dict[str, object]) -> "Game":
    from punchboard.define.load import load_game
    from punchboard.problems import Problems

    problems, request = Problems(), read_request(options)
    game = load_game(source, problems, request.table, edition=request.edition)
    show_problems(list(problems))
    return game


def _rolled(roll: str, game: "Game | None") -> "Chances":
    from punchboard.odds.bags import game_bags
    from punchboard.odds.rolls import roll_chances

    return roll_chances(roll, game_bags(game.components if game else ()))


def _print(chances: "Chances", at_least: float | None, as_json: bool) -> None:
    from punchboard.odds import chances as shown

    if at_least is not None:
        if chances.answer is not None or not chances.numbers:
            raise click.UsageError("--at-least needs a roll that gives a number. Leave it out.")
        chances = chances.at_least(at_least)
    _show(json.dumps(shown.as_json(chances)) if as_json else shown.as_text(chances, bar_block()))


def _print_faces(game: "Game", only: str | None, as_json: bool) -> None:
    from punchboard.odds.bags import face_chances
    from punchboard.odds.chances import Chances, as_text, fractions
    from punchboard.odds.draws import component_named

    chosen = [component_named(game, only)] if only else game.components
    found = {one.name: Chances(face_chances(one)) for one in chosen if one.dice}
    if as_json:
        say(json.dumps({name: fractions(chances) for name, chances in found.items()}))
    else:
        for name, chances in found.items():
            _show(f"{name}: one die, drawn blind and rolled\n{as_text(chances, bar_block())}")
    if not found:
        advice = 'Ask about ordinary dice with --roll "2d6", or about cards with --draw.'
        say(f"{only or game.name} has no dice of its own. {advice}", err=True)


def _show(text: str) -> None:
    for line in text.split("\n"):
        say(line)
