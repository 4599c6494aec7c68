"""Counts and lists in English, for messages. What is printed on paper goes through `Wording`."""

from collections.abc import Sequence


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def listing(names: Sequence[str], most: int = 6) -> str:
    """Return the names as a list in a sentence, such as "a, b and 3 more"."""
    shown = names if len(names) <= most else [*names[:most], f"{len(names) - most:,} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
