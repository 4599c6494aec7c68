"""Which typed marks are symbols, and the colour and icon that each one gets."""

import re
from functools import cache

from msgspec import Struct

from punchboard.bundled import bundled

_PLAIN = "#dedad4"


class SymbolLook(Struct, frozen=True):
    """A symbol is a disc of this colour. It shows a bundled icon, or else its own letters."""

    colour: str = _PLAIN
    icon: str = ""


@cache
def _looks() -> dict[str, SymbolLook]:
    lines = bundled("layouts", "icons", "symbols.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {word.casefold(): SymbolLook(*look) for words, *look in rows for word in words.split()}


def symbol_look(word: str) -> SymbolLook:
    return _looks().get(word.casefold(), SymbolLook())


def symbol_word(mark: re.Match[str]) -> str | None:
    """Return the word in a match of `MARKED`, or None if it is only a word in square brackets."""
    word: str = mark["double"] or mark["braced"] or mark["bracketed"]
    is_letter = len(word) == 1 and word.isupper()
    return word if not mark["bracketed"] or is_letter or symbol_look(word).icon else None
