"""What people write before they have read the manual, and what to write instead."""

import re
from collections.abc import Iterable

from punchboard.names import key, suggest

# What is typed, the name that must be possible in that place, and the advice.
_GUESSES = (
    (r"qty|count|number|amount", "copies", "Write copies."),
    (r"authors?|by|creator", "designer", "Write designer."),
    (r"title", "designer", "Write name."),
    (r"description", "about", "Write about."),
    (r"cards|decks?|tokens|tiles", "components", "Put it under components."),
    (r"type", "kind", "Write kind."),
    (r"file|csv|source|rows|spreadsheet", "data", "Write data, or text for the file of rules."),
    (r"template|layout|elements", "front", "Write front."),
    (r"font_size", "size", "Write size."),
    (r"background|bg", "fill", "Write fill."),
    (r"border", "stroke", "Write stroke."),
    (r"x|y|position", "box", "Write box: [x, y, width, height]."),
    (r"from|to|length", "numbers", "Write numbers: 0..30."),
    (r"hex(agon|es)?", "tile", "Write kind: tile, and add shape: hex."),
    (r"d\d+", "dice", "Write kind: dice, and add its faces, as in faces: 1..8."),
    (r"deck", "card", "Write kind: card."),
    (r"coins?|chits?|counters?|markers?", "token", "Write kind: token."),
    (r"(score_)?track|map", "board", "Write kind: board, with a track or spaces in its front."),
    (r"\d+(\.\.|_)?\d*", "zigzag", "Write track: zigzag, loop or spiral, and this under numbers."),
)

EXAMPLES = {"grid": "grid: 10x3, for columns and rows", "dice": "dice: d6"}
"""For keys that are needed, and whose form is not plain."""


def advise(typed: str, known: Iterable[str]) -> str:
    """Return a sentence on what to write in place of a key or a choice that does not exist."""
    names = list(known)
    for pattern, needed, advice in _GUESSES:
        if needed in names and re.fullmatch(pattern, key(typed[:80])):
            return advice
    return suggest(typed, names)
