"""Names as people type them: matched loosely, corrected kindly and made safe for files."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count

from punchboard.problems import quoted

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")
_MOST_LISTED = 80
"""More than any section has keys. Of a longer list, which is a user's own, the likeliest show."""
_MOST_COMPARED = 1_000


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


def free_name(
    stem: str, is_taken: Callable[[str], bool], suffix: str = "", joint: str = "-"
) -> str:
    """Return the first of `cards.csv`, `cards-2.csv`, `cards-3.csv` and so on that is not taken."""
    names = (f"{stem}{joint}{n}{suffix}" if n > 1 else stem + suffix for n in count(1))
    return next(name for name in names if not is_taken(name))


def nearest(name: str, known: Iterable[str], most: int = 1) -> list[str]:
    """Return the known names that this one could be a slip for, from the likeliest."""
    from difflib import get_close_matches

    typed, by_key = key(name[:80]), {key(candidate): candidate for candidate in known}
    alike = get_close_matches(typed, by_key, most + 10, 0.6)
    return [by_key[match] for match in alike if _is_near(typed, match)][:most]


def _is_near(typed: str, known: str) -> bool:
    """Whether one name is the other misspelt, cut short, or with a word or an ending changed."""
    shorter, longer = sorted((typed, known), key=len)
    own, others = (set(re.split(r"[\W_]+", name)) for name in (shorter, longer))
    if own <= others or longer.startswith(shorter) or longer.endswith(shorter):
        return True
    if "." in typed and typed.rpartition(".")[0] == known.rpartition(".")[0]:
        return True
    return letters_apart(typed, known) <= max(len(longer) // 3, 1)


def letters_apart(one: str, other: str) -> int:
    """Count the letters that are added, dropped, changed or swapped between two names."""
    earlier, last = list[int](), list(range(len(other) + 1))
    for i, letter in enumerate(one, 1):
        row = [i]
        for j, theirs in enumerate(other, 1):
            fewest = min(last[j] + 1, row[-1] + 1, last[j - 1] + (letter != theirs))
            swapped = i > 1 and j > 1 and (letter, one[i - 2]) == (other[j - 2], theirs)
            row.append(min(fewest, earlier[j - 2] + 1) if swapped else fewest)
        earlier, last = last, row
    return last[-1]


def suggest(name: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the likeliest of the known names, or else lists them."""
    from difflib import get_close_matches

    names = [" ".join(one.split()) for one in known if one.strip()]
    if close := nearest(name, names):
        return f"Did you mean {quoted(close[0])}?"
    if not names:
        return "None is defined."
    if len(names) <= _MOST_LISTED:
        return f"Choose from: {', '.join(names)}."
    alike = get_close_matches(name[:80], names[:_MOST_COMPARED], 24, 0)
    return f"Choose from: {', '.join(alike)} and {len(names) - len(alike):,} more."
