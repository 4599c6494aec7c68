"""Finding pictures that no cell gives a path to: by a card's title, its number, or a bare name."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import PurePosixPath

from punchboard.define.files.folder import GameFolder
from punchboard.define.infer.art_files import holds_only_tables, picture_file
from punchboard.define.tables.pictures import SUFFIXES
from punchboard.define.tables.vocabulary import hints, words

_MOST_FOLDERS = 120
_DEEPEST = 3
_TRIED = 12
_ART_FOLDERS = frozenset(
    ["arts", "pics", "pictures", "photos", "imgs", "illustrations", "graphics", "assets", "bilder"]
)
# Other programs leave finished cards in these, and a finished card is not its own art.
_OUTPUT_FOLDERS = frozenset("output out build dist export exports render renders".split())  # noqa: SIM905
_BEFORE_NUMBERS = ("card", "art", "img", "image")


def pictures_of_cells(cells: Sequence[str], folder: GameFolder) -> dict[str, str]:
    """Return each cell's picture, if the cells name files that lie deeper or end differently."""
    names = sorted({cell for cell in cells if len(cell) < 300 and "://" not in cell})
    if not names or any(picture_file(folder, name) for name in names[:_TRIED]):
        return {}
    index = _index(_pictures(folder, lambda prefix: prefix.count("/") <= _DEEPEST))
    paths = {name: PurePosixPath(name.replace("\\", "/")) for name in names}
    found = {name: index.get(_plain(path.stem)) for name, path in paths.items() if path.suffix}
    if 2 * sum(map(bool, found.values())) <= len(names):
        return {}
    return {name: found.get(name) or name for name in names}


def pictures_named_after(names: Mapping[str, Sequence[str]], folder: GameFolder) -> dict[str, str]:
    """Return the picture of each card that has one. `names` has what each card may be called.

    A few matches among unrelated files are chance, unless they lie in a folder that is for art.
    """
    index = _index(_pictures(folder, _may_hold_art))
    if not index:
        return {}
    found = {
        card: path
        for card, options in names.items()
        if (path := next(filter(None, (index.get(_plain(one)) for one in options)), None))
    }
    if 2 * len(found) >= len(names):
        return found
    paths = (path.removeprefix("../") for path in found.values())
    meant = any(_is_for_art(path.partition("/")[0]) for path in paths if "/" in path)
    return found if meant else {}


def _is_for_art(name: str) -> bool:
    return "art" in hints(name) or not _ART_FOLDERS.isdisjoint(words(name))


def _may_hold_art(prefix: str) -> bool:
    first, *rest = prefix.removeprefix("../").split("/")[:-1]
    return not rest or (_is_for_art(first) and not rest[1:])


def _plain(name: str) -> str:
    """Return a name without case, accents, punctuation or leading zeros: Card_007 gives 7."""
    parts = [part.lstrip("0") or "0" for part in words(name.replace("(", " ").replace("[", " "))]
    numbered = len(parts) == 2 and parts[0] in _BEFORE_NUMBERS and parts[1].isdigit()
    return "".join(f"{part}." if part.isdigit() else part for part in parts[numbered:])


def _index(paths: Iterator[str]) -> dict[str, str]:
    """Return the pictures by their plain names. The nearest one wins, and then a drawing."""
    ranked = sorted(paths, key=lambda path: (path.count("/"), not path.endswith(".svg"), path))
    index = {_plain(PurePosixPath(path).stem): path for path in reversed(ranked)}
    index.pop("", None)
    return index


def _pictures(folder: GameFolder, goes_into: Callable[[str], bool]) -> Iterator[str]:
    """Yield the paths of the pictures in a folder, and in those below it that it `goes_into`."""
    queue = [""]
    if holds_only_tables(folder):
        queue += (f"../{n}/" for n in folder.log.subfolders(folder.path / "..") if _is_for_art(n))
    for prefix in islice(queue, _MOST_FOLDERS):
        place = folder.path / prefix
        # A build's own pictures, and those of another game, are no art of this one.
        if prefix and any(os.path.isfile(place / name) for name in ("manifest.json", "game.yaml")):  # noqa: PTH113
            continue
        yield from (prefix + name for name in folder.log.files_ending(place, SUFFIXES))
        inner = (n for n in folder.log.subfolders(place) if _OUTPUT_FOLDERS.isdisjoint(words(n)))
        queue += filter(goes_into, (f"{prefix}{name}/" for name in inner))
