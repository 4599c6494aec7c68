"""Which columns hold symbols to draw, and how they are typed."""

import re
from collections.abc import Sequence

from punchboard.define.symbols import symbol_word
from punchboard.expressions.symbols import MARKED, Notation, is_bare_cost

_LONGEST_COST = 60


def has_symbols(cells: Sequence[str]) -> bool:
    """Say whether a cell may hold a symbol. A word in brackets is one if the game has its icon."""
    text = "\n".join(cells)
    return ("{" in text or "[" in text) and bool(MARKED.search(text))


def cost_notation(cells: Sequence[str]) -> Notation | None:
    """Return how a column of costs spells its symbols, or None if it is not made of symbols."""
    spelt = {cell for cell in cells if not re.fullmatch(r"\d+|X|[-–—]", cell)}
    bare = {cell for cell in spelt if is_bare_cost(cell)}
    # One letter throughout is a unit, as in 2G and 5G, and capitals with vowels are words.
    letters = {letter for cell in bare for letter in cell if letter.isalpha()}
    in_words = any(re.fullmatch(r"(?=.*[AEIOY])(?!.*(.)\1\1)[A-Z]{3,}", cell) for cell in bare)
    if len(letters) < 2 or in_words or letters == {"K", "M"}:
        bare = set()
    braced = {cell for cell in spelt if _is_marked_cost(cell)}
    if 2 * len(bare | braced) <= len(spelt):
        return None
    if any(re.search(r"\d[A-Z][ ,+]*\d", cell) for cell in bare):
        return "counted"
    return "letters" if bare else "marked"


def _is_marked_cost(cell: str) -> bool:
    rest = MARKED.sub(lambda mark: "" if symbol_word(mark) else mark[0], cell)
    return len(cell) < _LONGEST_COST and rest != cell and not re.search(r"[^\W\dx]", rest)
