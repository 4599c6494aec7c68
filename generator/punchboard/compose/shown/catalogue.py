"""Finds a game's pieces by id, and draws their faces for whatever shows them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from punchboard import limits
from punchboard.compose.hashes import look_hash
from punchboard.compose.ids import stem_and_content
from punchboard.compose.pieces import Faces
from punchboard.compose.scene import Group, Node, Scene
from punchboard.define.game import Component, Entry, Game
from punchboard.names import key, nearest, slug
from punchboard.problems import BuildError, Invalid, quoted

DrawFaces = Callable[[Component, Entry], Faces]
"""Draws a row as it looks once it is cut out and folded."""

GROUP = "piece "
"""How the name of a group that holds a shown face starts."""

_LISTED = 6
_MOST_SEARCHES = 20  # Each reads every id, so a column of nonsense gets only a few.


class ShownFace(Struct, frozen=True):
    scene: Scene
    hash: str
    work: int
    """How many things it draws, with those of the pieces that it shows in turn."""
    depth: int
    """How many levels of pieces it holds, itself among them."""


class ShownPiece(Struct, frozen=True):
    id: str
    is_card: bool
    front: ShownFace
    back: ShownFace | None


class PieceCatalogue:
    """Each piece is drawn once, however often it is shown."""

    def __init__(self, game: Game, draw: DrawFaces) -> None:
        self._components = {
            slug(one.name, "pieces"): one for one in (*game.components, *game.left_out)
        }
        self._draw = draw
        self._entries: dict[str, dict[str, Entry]] = {}
        self._drawn: dict[str, ShownPiece] = {}
        self._failed: dict[str, BuildError] = {}
        self._open: list[str] = []
        self._measured: dict[str, tuple[int, int]] = {}
        self._advice: dict[str, str] = {}

    def is_meant(self, name: str) -> bool:
        """Whether this name starts as a piece's id does, or would but for a slip of the finger."""
        prefix, typed = _parts(name)
        if prefix in self._components:
            return True
        close = nearest(prefix, self._components)
        return any(self.has(f"{one}/{typed}") for one in close)

    def has(self, name: str) -> bool:
        prefix, typed = _parts(name)
        return prefix in self._components and f"{prefix}/{slug(typed)}" in self._entries_of(prefix)

    def find(self, name: str, most: int = 1) -> tuple[ShownPiece, ...]:
        """Return the piece of an id, or up to `most` pieces from across the component of a name."""
        return tuple(map(self._piece, self.ids(name, most)))

    def ids(self, name: str, most: int = 1) -> list[str]:
        prefix, typed = _parts(name)
        if prefix not in self._components:
            raise self._unknown(name)
        entries = self._entries_of(prefix)
        if not typed:
            if not entries:
                message = f"{quoted(name)} has no pieces to show. Check its rows and quantities."
                raise Invalid(message, "unknown-piece")
            # In the order of their ids, so that sorting the rows changes nothing.
            ids, count = sorted(entries), min(most, len(entries))
            return [ids[place * len(ids) // count] for place in range(count)]
        for wanted in (f"{prefix}/{typed.lower()}", f"{prefix}/{slug(typed)}"):
            if wanted in entries:
                return [wanted]
        if twins := [one for one in entries if one.startswith(f"{prefix}/{slug(typed)}--")]:
            message = (
                f"{len(twins)} pieces are called {quoted(name, 80)}. Give them an id column, "
                f"or name one of: {_listing(sorted(twins))}"
            )
            raise Invalid(message, "unknown-piece")
        raise self._unknown(name)

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """Forget the failures of this block, which draws what nobody asked to have shown."""
        failed = dict(self._failed)
        try:
            yield
        finally:
            self._failed = failed

    def _entries_of(self, prefix: str) -> dict[str, Entry]:
        if prefix not in self._entries:
            component, by_stem = (
                self._components[prefix],
                defaultdict[str, dict[str, Entry]](dict),
            )
            for entry in component.entries:
                stem, content = stem_and_content(component, entry)
                by_stem[stem].setdefault(content, entry)
            self._entries[prefix] = {
                f"{prefix}/{stem}{f'--{content}' if len(rows) > 1 else ''}": entry
                for stem, rows in by_stem.items()
                for content, entry in rows.items()
            }
        return self._entries[prefix]

    def _piece(self, id: str) -> ShownPiece:
        if id in self._failed:
            raise self._failed[id]
        if id not in self._drawn:
            self._refuse_circle(id)
            prefix = id.partition("/")[0]
            component = self._components[prefix]
            self._open.append(id)
            try:
                faces = self._draw(component, self._entries[prefix][id])
            except BuildError as failure:
                # The limit on levels depends on who is asking, so that failure is not kept.
                if not any(problem.code == "limit" for problem in failure.problems):
                    self._failed[id] = failure
                raise
            finally:
                self._open.pop()
            back = self._face(faces.back) if faces.back else None
            self._drawn[id] = ShownPiece(
                id, component.kind == "card", self._face(faces.front), back
            )
        if self._drawn[id].front.depth > limits.PIECE_NESTING:
            raise _too_deep()
        return self._drawn[id]

    def _refuse_circle(self, id: str) -> None:
        if id in self._open:
            others = self._open[self._open.index(id) + 1 :]
            through = f", through {' and '.join(others)}" if others else ""
            message = (
                f"{id} shows itself{through}, so it could never be finished. "
                "Show another piece here, or add an if that leaves this one out."
            )
            raise Invalid(message, "circular-piece")
        if len(self._open) > limits.PIECE_NESTING:
            raise _too_deep()

    def _face(self, scene: Scene) -> ShownFace:
        work, depth = self._measure(scene.nodes)
        face = ShownFace(scene, look_hash([scene]), work + 1, depth + 1)
        self._measured[GROUP + face.hash] = face.work, face.depth
        return face

    def _measure(self, nodes: tuple[Node, ...]) -> tuple[int, int]:
        parts = [
            self._measure(node.children)
            if isinstance(node, Group) and not node.name
            else self._measured.get(node.name if isinstance(node, Group) else "", (1, 0))
            for node in nodes
        ]
        return sum(work for work, _ in parts), max((depth for _, depth in parts), default=0)

    def _unknown(self, name: str) -> Invalid:
        if name not in self._advice:
            prefix, typed = _parts(name)
            prefixes = [prefix] if prefix in self._components else list(self._components)
            ids = [id for one in prefixes for id in self._entries_of(one)]
            stems = {id.partition("/")[2]: id for id in reversed(ids[:5000])}
            close: list[str] = []
            if len(self._advice) < _MOST_SEARCHES:
                close = [] if typed else nearest(prefix, self._components)
                close += [stems[one] for one in nearest(typed or prefix, stems, 3)]
            self._advice[name] = (
                f"Did you mean {' or '.join(quoted(one, 80) for one in close)}?"
                if close
                else f"Write a component, a slash and a piece's name: {_listing(ids)}"
            )
        message = f"There is no piece {quoted(name, 80)}. {self._advice[name]}"
        return Invalid(message, "unknown-piece")


def _parts(name: str) -> tuple[str, str]:
    component, _, piece = name.replace("\\", "/").partition("/")
    return slug(component), piece.strip()


def _listing(ids: list[str]) -> str:
    return ", ".join(ids[:_LISTED]) + (" …" if ids[_LISTED:] else ".")


def _too_deep() -> Invalid:
    message = (
        f"Pieces can show one another {limits.PIECE_NESTING} levels deep, and these go deeper. "
        "Show a plainer piece here."
    )
    return Invalid(message, "limit")


def face_asked_for(name: str, usual: str = "front") -> tuple[str, str]:
    """Split `cards/barge#back` into the piece's name and its face."""
    piece, mark, face = name.strip().rpartition("#")
    return (piece, key(face)) if mark and key(face) in ("front", "back") else (name.strip(), usual)
