"""What the Balance page draws of simulated plays, and shows of a fault in `play.py`."""

from msgspec import Struct

from punchboard.play.stats.groups import Statistics
from punchboard.play.stats.intervals import Share
from punchboard.simulation.loading import SCRIPT_NAME, ScriptedGame
from punchboard.simulation.results import SimulatedVariant
from punchboard.simulation.script import BotName, ScriptFault


class ShownFault(Struct, frozen=True):
    message: str
    file: str
    line: int | None
    seed: str | None
    """As text, since a page's numbers cannot hold every seed."""
    source: str
    """The text of that line."""


class VariantFigures(Struct, frozen=True, kw_only=True):
    label: str
    statistics: Statistics
    ties: Share | None
    wins_by_bot: dict[BotName, Share]
    turns: list[tuple[float, int]]
    """Each length that a play had, and how many had it."""
    spreads: list[tuple[float, int]]
    unfinished: int
    first_unfinished: ShownFault | None
    oversights: list[str]


def figures_of(variant: SimulatedVariant, game: ScriptedGame) -> VariantFigures:
    fault = variant.first_unfinished
    return VariantFigures(
        label=variant.group.label,
        statistics=variant.group.statistics,
        ties=variant.ties,
        wins_by_bot=variant.wins_by_bot,
        turns=sorted(variant.turns.items()),
        spreads=sorted(variant.spreads.items()),
        unfinished=variant.unfinished,
        first_unfinished=shown_fault(fault, game) if fault else None,
        oversights=variant.oversights,
    )


def shown_fault(fault: ScriptFault, game: ScriptedGame) -> ShownFault:
    lines = game.script.source.split("\n") if fault.file == SCRIPT_NAME else []
    source = "".join(lines[fault.line - 1 : fault.line]).strip() if fault.line else ""
    seed = None if fault.seed is None else str(fault.seed)
    return ShownFault(fault.message, fault.file, fault.line, seed, source[:300])
