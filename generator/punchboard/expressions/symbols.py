"""The ways in which designers type a symbol: `{R}`, `{{FISH}}`, `[wood]`, `2WW` and `2W 1S`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, get_args

Notation = Literal["marked", "letters", "counted"]
"""`marked` symbols are in braces or brackets. The other two also read a cell of bare capitals:
`2W` is 2 and W as `letters`, and W twice as `counted`."""
NOTATIONS: tuple[Notation, ...] = get_args(Notation)

_WORD = r"[^\W_][\w/+-]{0,15}"
MARKED = re.compile(
    rf"\{{\{{(?P<double>{_WORD})\}}\}}"
    rf"|(?<![$\\{{])\{{(?P<braced>(?!\d+\+\d){_WORD})\}}"
    rf"|@?\[(?P<bracketed>{_WORD})\](?!\()"
)
_BARE = re.compile(r"(?:\d{0,2}[A-Z][ ,+]{0,3}){1,12}")
_SYMBOL = re.compile(
    r"""
    \{(?P<braced>[^{}]*)\}
    | (?:(?P<times>\d{1,9})\s*(?:[x×*](?=[\s:A-Z])|[×*])?\s*)?
      (?: :(?P<icon>[^\W_][\w-]*):
        | (?P<word>[^\W\d_]+(?:[-_][^\W\d_]+)*)
        | (?P<sign>[^\w\s{},;+\-–—\ufe0f]\ufe0f?) )
    | (?P<amount>\d+)
    """,
    re.VERBOSE,
)
_MOST_REPEATS = 5


def cost_parts(cost: str) -> Iterator[tuple[str, str]]:
    """Yield each symbol of a cost after the digits that stand before it, if any do."""
    for match in _SYMBOL.finditer(cost):
        first, *others = _at_capitals(match["word"] or "") or [match[match.lastgroup or 0].strip()]
        if first:
            yield match["times"] or "", first
        yield from (("", other) for other in others)


def _at_capitals(word: str) -> list[str]:
    starts = [
        place
        for place, letter in enumerate(word)
        if not place or (letter.isupper() and word[place - 1] not in "-_")
    ]
    return [word[start:end] for start, end in pairwise([*starts, len(word)])]


def is_bare_cost(cell: str) -> bool:
    """Say whether a cell holds nothing but capitals and the numbers before them."""
    return bool(_BARE.fullmatch(cell)) and not re.search(r"FREE|NONE|\d ?(VP|AP|HP|GP|XP|MP)", cell)


def marked(text: str, notation: Notation) -> str:
    """Return a bare cost with each of its symbols in braces, and any other text as it is."""
    if notation == "marked" or not is_bare_cost(text):
        return text
    parts = []
    for digits, letter in cost_parts(text):
        if notation == "letters":
            parts.append(f"{{{digits}}}" * bool(digits) + f"{{{letter}}}")
        elif 0 < int(digits or 1) <= _MOST_REPEATS:
            parts.append(f"{{{letter}}}" * int(digits or 1))
        else:  # Nobody counts nine discs at a glance.
            parts.append(f" {digits}{{{letter}}} ")
    return "".join(parts).strip()
