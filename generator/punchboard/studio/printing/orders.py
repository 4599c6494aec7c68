"""What the Print page asks for, and the pieces and options that this comes to."""

from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.pieces import Composed
from punchboard.define.game import Game
from punchboard.define.print_options import PARSERS, PrintOptions
from punchboard.output.history import earlier_build, folder_keeping
from punchboard.output.manifest import Manifest
from punchboard.output.options import BuildRequest, options_for
from punchboard.output.reprint import plan_reprint
from punchboard.pages.sequence import Excerpt
from punchboard.pipeline import Composition, default_folder, selected
from punchboard.problems import Invalid, Problems, quoted
from punchboard.studio.printing.printed_box import output_folder, past_prints


class PrintOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """With nothing given, it orders what `build` would print."""

    pieces: tuple[str, ...] = ()
    """The keys or ids of the ticked pieces."""
    only: tuple[str, ...] | None = None
    """The components to print. None is as the game has it, and none at all means every one."""
    changed: bool = False
    """Whether to print only what the box lacks."""
    since: str = ""
    """The code of the build that is in the box, if that is not what the studio last printed."""
    edition: str = ""
    options: dict[str, str] = {}
    """Print options as they would be typed, in place of the game's own."""


class Selection(Struct, frozen=True):
    components: tuple[Composed, ...]
    excerpt: Excerpt | None = None


def typed_options(order: PrintOrder) -> dict[str, object]:
    if unknown := order.options.keys() - PARSERS.keys():
        raise Invalid(f"{quoted(min(unknown))} is not a print option.", "unknown-key")
    return {name: PARSERS[name](text) for name, text in order.options.items()}


def options_of(game: Game, order: PrintOrder) -> PrintOptions:
    """Raise `BuildError` if a component is named that the game lacks."""
    given, problems = typed_options(order) | {"format": ("pdf",), "since": None}, Problems()
    if order.pieces or order.only is not None:
        given["only"] = order.only or ()
    options = options_for(game, BuildRequest(given), problems)
    problems.stop_on_errors()
    return options


def box_of(game: Game, order: PrintOrder) -> Manifest | None:
    """Return what is taken to be in the designer's box, or None if nothing was printed yet."""
    folder = output_folder(game)
    if order.since:
        kept_in = folder_keeping(order.since, folder, default_folder(game))
        return earlier_build(order.since, kept_in, game.folder, game.edition)
    return next((one.box for one in reversed(past_prints(game))), None)


def selection(
    composition: Composition, order: PrintOrder, options: PrintOptions, ticked: Sequence[str]
) -> Selection:
    """Choose the pieces to print. `ticked` holds the present ids of the order's pieces."""
    whole, game = composition.components, composition.game
    if order.pieces:
        counts = {piece.id: piece.count for composed in whole for piece in composed.pieces}
        return Selection(selected(whole, {id: counts.get(id, 0) for id in ticked}), Excerpt())
    if order.changed and (box := box_of(game, order)):
        kept_in = folder_keeping(box.build, output_folder(game), default_folder(game))
        reprint = plan_reprint(box, whole, composition.assets, options, kept_in)
        return Selection(reprint.components, Excerpt(reprint.sentences, reprint.parts))
    return Selection(
        tuple(one for one in whole if not options.only or one.component.name in options.only)
    )
