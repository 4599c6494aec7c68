"""A component's distinct faces, each with a name that is safe on any file system."""

import unicodedata
from collections.abc import Iterable, Iterator

from msgspec import Struct

from punchboard import limits
from punchboard.compose.pieces import Composed, Piece
from punchboard.compose.scene import Scene
from punchboard.geometry import INCH, Size
from punchboard.names import slug
from punchboard.problems import Origin, refusal


class NamedFace(Struct, frozen=True):
    name: str
    scene: Scene
    is_cut: bool = True
    """A page of rules or a guide is not, so it has no bleed."""


class FileNames:
    """Hands out file names that differ even where letter case and accents' encoding do not."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        name, first = wanted, _folded(wanted)
        while _folded(name) in self._last:
            self._last[first] += 1
            name = f"{wanted}-{self._last[first]}"
        self._last[_folded(name)] = 1
        return name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKD", name.upper().casefold())


def look(scene: Scene) -> object:
    """Return a key that is equal for faces that are drawn alike, whichever lines made them."""
    return scene.size, scene.nodes, scene.trim


def piece_name(piece: Piece) -> str:
    return slug(piece.id.partition("/")[2] or piece.id, "piece")


def component_folders(components: Iterable[Composed]) -> Iterator[tuple[str, Composed]]:
    names = FileNames()
    for composed in components:
        yield names.claim(slug(composed.component.name, "pieces")), composed


def distinct_faces(composed: Composed) -> list[NamedFace]:
    """Name the faces after the first piece that has that front and back.

    A back that every piece shares is just `back`, and one that repeats its front is left out.
    """
    names = FileNames()
    return [NamedFace(names.claim(f.name), f.scene, f.is_cut) for f in _faces(composed)]


def _faces(composed: Composed) -> Iterator[NamedFace]:
    backs = {id(c.back): c.back for piece in composed.pieces for c in piece.copies}.values()
    common = len(composed.pieces) > 1 and len({back and look(back) for back in backs}) == 1
    if common and (back := next(iter(backs))):
        yield NamedFace("back", back)
    seen = set()
    for piece in composed.pieces:
        name = piece_name(piece)
        for number, page in enumerate(piece.pages, 1):
            yield NamedFace(f"{name}-page-{number}", page, is_cut=False)
        for copy in () if piece.pages else {id(c): c for c in piece.copies}.values():
            own = None if common else copy.back
            if (looks := (look(copy.front), own and look(own))) not in seen:
                seen.add(looks)
                yield NamedFace(name, copy.front)
                if own and looks[0] != looks[1]:
                    yield NamedFace(f"{name}-back", own)
    for number, guide in enumerate(composed.guides, 1):
        yield NamedFace(f"guide-page-{number}", guide, is_cut=False)


def pixels_of(size: Size, dpi: float, at: Origin) -> tuple[int, int]:
    # Half a pixel rounds up, wherever the arithmetic left it.
    width, height = (max(1, int(mm / INCH * dpi + 0.500001)) for mm in (size.width, size.height))
    if width * height > limits.IMAGE_PIXELS:
        most = int(dpi * (limits.IMAGE_PIXELS / (width * height)) ** 0.5) - 1
        message = (
            f"At {dpi:g} dpi this is {width:,} × {height:,} pixels, past the limit of "
            f"{limits.IMAGE_PIXELS:,}. Use --dpi {most} or less, or --format svg."
        )
        raise refusal("limit", at, message)
    return width, height
