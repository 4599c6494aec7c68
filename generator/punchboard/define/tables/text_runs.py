"""Text that is struck out, raised or lowered in part, as plain text that means the same."""

import re
from collections.abc import Sequence

from msgspec import Struct

_RAISED = dict(
    zip(
        "0123456789+-−=()abcdefghijklmnoprstuvwxyz ",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ ",
        strict=True,
    )
)
_LOWERED = str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋")
# These read the same on the line, as in 1st and 2e.
_ORDINAL = re.compile(r"st|nd|rd|th|e|er|re|ère|ème|nde?|o|a|tm", re.IGNORECASE)


class RunStyle(Struct, frozen=True):
    """The parts of a font that change what its text means."""

    struck: bool = False
    shift: int = 0
    """This is 1 for raised text, and -1 for lowered text."""


PLAIN = RunStyle()
StyledText = Sequence[tuple[str, RunStyle]]


def kept_and_struck(runs: StyledText) -> tuple[str, str]:
    """Return the text that stands, with 10² for a raised 2, and the text that is struck out."""
    # A cell that is raised as a whole was only meant to be small.
    shifts = any(text.strip() and not style.shift and not style.struck for text, style in runs)
    kept: list[str] = []
    struck: list[str] = []
    gap = False
    for text, style in runs:
        if style.struck and text.strip():
            struck.append(f" {text}" if struck and not gap else text)
            gap = True
        elif text:
            if gap and kept:
                kept[-1], text = _closed_up(kept[-1], text)
            kept.append(shifted(text, style.shift) if shifts else text)
            gap = False
    return "".join(kept), "".join(struck).strip()


def _closed_up(before: str, after: str) -> tuple[str, str]:
    """Return the two sides of a removed word or line with one space or break between them."""
    if before.endswith("\n"):
        return before, after.lstrip(" ").removeprefix("\n")
    if after[0] in " \n.,;!?":
        return before.rstrip(" "), after
    return before, after


def shifted(text: str, shift: int) -> str:
    """Return raised or lowered text in Unicode's small letters, or else after a ^."""
    if shift < 0:
        return text.translate(_LOWERED)
    word = text.strip()
    if not shift or _ORDINAL.fullmatch(word):
        return text
    if all(letter in _RAISED for letter in word):
        return "".join(_RAISED.get(letter, letter) for letter in text)
    if any(letter.isascii() and letter.isalnum() for letter in word):
        return text.replace(word, f"^{word}" if word.isalnum() else f"^({word})", 1)
    return text
