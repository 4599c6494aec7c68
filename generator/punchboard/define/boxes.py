"""A tuck box's size, from the decks that it holds."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.define.game import Component
from punchboard.define.spec import ComponentSpec
from punchboard.define.units import parse_length
from punchboard.define.yaml.nodes import Scalar
from punchboard.geometry import Size
from punchboard.names import key, suggest
from punchboard.problems import Invalid, located, quoted, refusal

_CARD = "0.35"  # A sheet of 300 g/m² card.
_SLACK = 1.5
_LEAST_DEPTH = 8.0  # Narrower panels cannot be folded by hand.


def sized_box(box: Component, spec: ComponentSpec, others: Sequence[Component]) -> Component:
    decks = {key(c.name): c for c in others if c.kind in ("card", "tile") and c.entries}
    names = (spec.holds,) if isinstance(spec.holds, Scalar) else spec.holds
    if not decks or (not names and len(decks) > 1):
        advice = f"Write holds: {next(iter(decks))}." if decks else "Add a deck of cards or tiles."
        raise refusal(
            "unknown-component", spec.at, f"This box has no deck to take its size from. {advice}"
        )
    for name in names or ():
        if key(name.text) not in decks:
            message = f"There is no deck {quoted(name.text)} to hold. {suggest(name.text, decks)}"
            raise refusal("unknown-component", name.at, message)
    held = [decks[key(name.text)] for name in names] if names else list(decks.values())
    written = spec.thickness or Scalar(_CARD, spec.at)
    with located(written.at):
        if not 0 < (thickness := parse_length(written.text)) <= 10:
            raise Invalid("thickness is that of one card, up to 10 mm: 0.35, or 0.7 in sleeves.")
    narrow = max(min(deck.size.width, deck.size.height) for deck in held)
    long = max(max(deck.size.width, deck.size.height) for deck in held)
    depth = max(sum(deck.count for deck in held) * thickness + _SLACK, _LEAST_DEPTH)
    return structs.replace(box, size=Size(narrow + _SLACK, long + _SLACK), depth=depth)
