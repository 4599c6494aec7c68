"""Codes that other card programs have designers type in a cell, such as `%n` for a new line."""

import re

from punchboard.define.infer.columns import InferredColumn

_WORDED = ("title", "text", "line", "flavour", "answer")
# Each code has what it prints, and a pattern for a cell in which it can mean nothing else.
_ESCAPES = {
    r"\q": ('"', r"\\q(?!uad).+\\q(?!uad)"),  # CardMaker
    "%n": ("\n", r"(?<!\d)%n"),  # Squib
    r"\newline": ("\n", r"\\newline"),  # LaTeX
    r"\%": ("%", r"\d ?\\%"),
    r"\&": ("&", r"\\&"),
    "``": ('"', "``[^`]+''"),
    "''": ('"', "``[^`]+''"),
}


def escapes_in(column: InferredColumn) -> dict[str, str]:
    """Return the codes that this column uses, with what each prints."""
    text = "\n".join(column.cells) if column.role in _WORDED else ""
    in_code = column.role in ("title", "type", "line") and _are_identifiers(column.cells)
    return ({"_": " "} if in_code else {}) | {
        code: meant
        for code, (meant, sign) in _ESCAPES.items()
        if code in text and re.search(sign, text)
    }


def _are_identifiers(cells: tuple[str, ...]) -> bool:
    """Say whether words are joined as in `starter_deck`, with no space in any cell."""
    joined = [cell for cell in set(cells) if "_" in cell]
    worded = all(re.fullmatch(r"[^\W_]{2,}(_[^\W_]+)+", cell) for cell in joined)
    return bool(joined) and worded and not any(" " in cell for cell in cells)


def unescaped(name: str, escapes: dict[str, str]) -> str:
    """Return an expression for the cell of this name, with its codes swapped."""
    for code, meant in escapes.items():
        name = f'replace({name}, "{code}", {meant!r})'
    return name
