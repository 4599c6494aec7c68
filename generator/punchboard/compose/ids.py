"""Names for pieces that survive inserting and sorting rows."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

from msgspec import structs

from punchboard.compose.pieces import Piece
from punchboard.define.game import Component, Entry
from punchboard.names import key, slug


def identified(component: Component, pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """The pieces with their ids and titles. Equal rows become copies of one piece."""
    prefix = slug(component.name, "pieces")
    by_stem: dict[str, dict[tuple[str, str], list[int]]] = defaultdict(lambda: defaultdict(list))
    for place, piece in enumerate(pieces):
        stem, content = stem_and_content(component, piece.entry)
        by_stem[stem][content, piece.hash].append(place)
    named: dict[int, Piece] = {}
    for stem, kinds in by_stem.items():
        contents = [content for content, _ in kinds]
        told_apart = len(set(contents)) == len(contents)
        for (content, look), places in kinds.items():
            # A slug has no double hyphen, so a mark cannot run into another row's name.
            mark = f"--{content if told_apart else _digest(content + look)}" if contents[1:] else ""
            first = pieces[places[0]]
            named[places[0]] = structs.replace(
                first,
                id=f"{prefix}/{stem}{mark}",
                title=first.title or _short(list(first.data.values())) or component.name,
                copies=tuple(faces for place in places for faces in pieces[place].copies),
            )
    return tuple(named[place] for place in sorted(named))


def stem_and_content(component: Component, entry: Entry) -> tuple[str, str]:
    """Return a row's name within its id, and the mark that tells it from rows of the same name."""
    title, written = entry.original or (entry.title, entry.cells)
    cells = {key(n): cell for n, cell in written.items() if cell and n != component.quantity}
    content = _digest(repr(sorted(cells.items())))
    name = cells.get("id") or title or _short(list(cells.values()))
    return slug(name) or (content if cells else slug(component.name, "pieces")), content


def _short(cells: list[str]) -> str:
    """A few short cells, such as a suit and a rank, are a name already."""
    name = " ".join(filter(None, cells))
    return name if len(name) <= 40 else ""


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
