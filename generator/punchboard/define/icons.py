"""The bundled game-icons.net set: one line an icon, found without reading the rest."""

import mmap
from functools import cache, lru_cache

from msgspec import Struct

from punchboard.bundled import bundled
from punchboard.names import key, nearest

GRID = 512


class Icon(Struct, frozen=True):
    """A bundled icon. `path` is SVG path data on a grid of 512."""

    name: str
    artists: tuple[str, ...]
    path: str


@cache
def _store() -> mmap.mmap:
    with bundled("layouts", "icons", "game-icons.tsv").open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


@lru_cache(maxsize=4096)
def bundled_icon(name: str) -> Icon | None:
    store, sought = _store(), key(name).replace("_", "-").encode(errors="replace")
    low, high = store.find(b"\n", 0), len(store) - 1
    # The lines are sorted, and `low` and `high` are always the ends of lines.
    while low < high:
        start = store.rfind(b"\n", low, (low + high) // 2 + 1)
        end = store.find(b"\n", start + 1)
        found, artists, path = store[start + 1 : end].split(b"\t")
        if found == sought:
            names = tuple(artist.strip() for artist in artists.decode().split(","))
            return Icon(found.decode(), names, path.decode())
        low, high = (end, high) if found < sought else (low, start)
    return None


@cache
def icon_names() -> tuple[str, ...]:
    return tuple(line[: line.find(b"\t")].decode() for line in _store()[:].splitlines()[1:])


def search_icons(word: str) -> list[str]:
    """Return the names that hold the word, best first, or else the ones spelt most like it."""
    sought = key(word).replace("_", "-")
    found = [name for name in icon_names() if all(part in name for part in sought.split("-"))]
    found.sort(key=lambda name: (f"-{sought}-" not in f"-{name}-", len(name)))
    return found or nearest(word, icon_names(), 5)
