"""Finds what would stop a build although every piece can be drawn, such as a piece too large."""

from msgspec import structs

from punchboard.compose.pieces import Composed
from punchboard.define.game import Game
from punchboard.output.history import earlier_build, folder_keeping
from punchboard.output.options import BuildRequest, options_for
from punchboard.pipeline import Composition, default_folder, lay_out
from punchboard.problems import BuildError, Problem, Problems


def print_problems(composition: Composition) -> tuple[Problem, ...]:
    """Lay out a sample of each component under the game's own print options."""
    problems = Problems()
    with problems.collecting():
        options = options_for(composition.game, BuildRequest(), problems)
        if options.since:
            problems.add(_since_problems(composition.game, options.since))
        samples = [
            _sample(composed)
            for composed in composition.components
            if not options.only or composed.component.name in options.only
        ]
        # Neither changes what fits, and both are slow.
        lay_out(
            composition, samples, structs.replace(options, low_ink=False, stamp=False), problems
        )
    return tuple(problems)


def _since_problems(game: Game, since: str) -> list[Problem]:
    """Only `build` reads this option, so it does not stop the studio's own prints."""
    usual = default_folder(game)
    try:
        earlier_build(since, folder_keeping(since, usual, game.folder / usual), game.folder)
    except BuildError as failure:
        said = "Under print, since stops a build from the command line: "
        return [
            structs.replace(one, level="warning", file="(print)", message=said + one.message)
            for one in failure.problems
        ]
    return []


def _sample(composed: Composed) -> Composed:
    """All of a component's pieces have one size, so only whether they have a back matters."""
    kinds = {piece.copies[0].back is None: piece for piece in composed.pieces}
    pieces = tuple(structs.replace(piece, copies=piece.copies[:1]) for piece in kinds.values())
    return structs.replace(composed, pieces=pieces)
