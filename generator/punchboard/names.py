"""Names as people type them: matched loosely, corrected kindly and made safe for files."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from punchboard.problems import quoted

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Return the form in which names are compared: case, spaces, hyphens and underscores aside."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[\s_-]+", "_", folded.strip())


def slug(text: str, otherwise: str = "") -> str:
    """Return text as letters, digits and hyphens, which is safe as a file name on every system."""
    folded = unicodedata.normalize("NFC", text[:200]).lower().replace("'", "").replace("’", "")
    kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in folded)
    # File systems count bytes, and some letters take four.
    short = "-".join(kept.split())[:60].encode()[:120].decode(errors="ignore").strip("-")
    return f"{short}-1" if _WINDOWS_DEVICES.fullmatch(short) else short or otherwise


def nearest(name: str, known: Iterable[str], most: int = 1) -> list[str]:
    from difflib import get_close_matches

    by_key = {key(candidate): candidate for candidate in known}
    return [by_key[match] for match in get_close_matches(key(name[:80]), by_key, most, 0.6)]


def suggest(name: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the likeliest of the known names, or else lists them."""
    names = list(known)
    if close := nearest(name, names):
        return f"Did you mean {quoted(close[0])}?"
    if not names:
        return "None is defined."
    return f"Choose from: {', '.join(names[:24])}{' …' if len(names) > 24 else ''}."
