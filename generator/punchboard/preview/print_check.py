"""Finds what would stop a build although every piece can be drawn, such as a piece too large."""

from msgspec import structs

from punchboard.compose.pieces import Composed
from punchboard.output.options import BuildRequest, options_for
from punchboard.pipeline import Composition, lay_out
from punchboard.problems import Problem, Problems


def print_problems(composition: Composition) -> tuple[Problem, ...]:
    """Lay out a sample of each component under the game's own print options."""
    problems = Problems()
    with problems.collecting():
        options = options_for(composition.game, BuildRequest(), problems)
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


def _sample(composed: Composed) -> Composed:
    """All of a component's pieces have one size, so only whether they have a back matters."""
    kinds = {piece.copies[0].back is None: piece for piece in composed.pieces}
    pieces = tuple(structs.replace(piece, copies=piece.copies[:1]) for piece in kinds.values())
    return structs.replace(composed, pieces=pieces)
