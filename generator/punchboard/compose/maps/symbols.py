"""The colours of a map, each with a symbol, so that nobody has to tell colours apart to play."""

from collections.abc import Iterable

from punchboard.compose.context import Context
from punchboard.define.colours import Colour
from punchboard.define.elements import MapElement
from punchboard.names import key

_USUAL = {
    "red": "hearts",
    "blue": "drop",
    "green": "clubs",
    "yellow": "round-star",
    "orange": "diamonds",
    "purple": "moon",
    "pink": "play-button",
    "black": "spades",
    "white": "plain-circle",
    "brown": "plain-square",
}
_PRINTED = {
    "red": "#d1302b",
    "blue": "#2463b8",
    "green": "#2f8a3c",
    "yellow": "#f7cd23",
    "orange": "#f0841c",
    "purple": "#7a3f9d",
    "pink": "#f094bd",
    "brown": "#86542c",
    "grey": "#c9c6bf",
    "gray": "#c9c6bf",
}
"""The inks that stand for the plainest names. A screen's pure blue or yellow glares on a board."""
_SPARE = (*_USUAL.values(), "hospital-cross", "power-lightning", "anchor", "crown", "shield")
_NEUTRAL = ("", "grey", "gray")


def map_colour(typed: str, context: Context) -> str:
    """Return the colour to print for a cell. The game's own `colours` come first."""
    return typed if context.assets.own_colour(typed) else _PRINTED.get(key(typed), typed)


def symbols_of(colours: Iterable[str], element: MapElement, context: Context) -> dict[str, str]:
    """Return an icon's name for each colour as it is typed. That of a neutral colour is empty."""
    given = {key(name): context.text(value) for name, value in element.symbols.items()}
    names = sorted({key(colour): colour for colour in colours}.items())
    by_colour: dict[Colour, str] = {}
    symbols = dict.fromkeys(_NEUTRAL, "") | _USUAL | given
    for name, typed in names:
        if name in symbols:
            by_colour.setdefault(context.assets.colour(typed), symbols[name])
    spare = [symbol for symbol in _SPARE if symbol not in (*by_colour.values(), *given.values())]
    for name, typed in names:
        if name in symbols:
            continue
        if (colour := context.assets.colour(typed)) not in by_colour:
            if not spare:
                message = (
                    f"This map has too many colours to give {typed} a symbol of its own. "
                    f"Add one, as in symbols: {{{typed}: anchor}}."
                )
                context.problems.warn("crowded-map", element.at, message)
            by_colour[colour] = spare.pop(0) if spare else ""
        symbols[name] = by_colour[colour]
    return {name: "" if key(symbol) == "none" else symbol for name, symbol in symbols.items()}
