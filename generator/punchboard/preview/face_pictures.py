"""Names each face's picture after its look, and gives the outlines to draw over it."""

from collections.abc import Iterator

from msgspec import Struct

from punchboard.compose.hashes import look_hash
from punchboard.compose.pieces import Composed, Piece
from punchboard.compose.scene import Scene
from punchboard.compose.surface import CUTS, safe_margin
from punchboard.define.game import Component
from punchboard.paint.svg import path_data
from punchboard.pipeline import Composition

_LONGEST_CAPTION = 60


class FaceOutline(Struct, frozen=True):
    """A face's size, and its guides as SVG paths."""

    width: float
    height: float
    trim: str = ""
    safe: str = ""


class FaceView(Struct, frozen=True):
    name: str
    picture: str
    shape: int


def named_faces(piece: Piece) -> Iterator[tuple[str, Scene]]:
    """Of copies that show their number, the first stands for all."""
    if piece.pages:
        yield from ((f"page {number}", page) for number, page in enumerate(piece.pages, 1))
        return
    yield "front", piece.copies[0].front
    if back := piece.copies[0].back:
        yield "back", back


def guide_faces(composed: Composed) -> Iterator[tuple[str, Scene]]:
    return ((f"guide {number}", page) for number, page in enumerate(composed.guides, 1))


def caption(piece: Piece, component: Component) -> str:
    """Call a piece by its title. A row that has none goes by its short cells, or its first long."""
    if piece.entry.title:
        return piece.entry.title
    if component.kind == "box" and len(component.entries) == 1:
        return component.name
    given = (cell for column, cell in piece.data.items() if column != component.quantity)
    cells = [" ".join(cell.split()) for cell in given if cell.strip()]
    words = next((cell for cell in cells if len(cell) > _LONGEST_CAPTION / 3), " ".join(cells))
    is_long = len(words) > _LONGEST_CAPTION
    return f"{words[: _LONGEST_CAPTION - 1]}…" if is_long else words or component.name


class FacePictures:
    """`faces` is by a piece's id, and for guides by their component's name and a slash."""

    def __init__(
        self, composition: Composition | None, earlier: "FacePictures | None" = None
    ) -> None:
        self.scenes: dict[str, Scene] = {}
        self.faces: dict[str, tuple[FaceView, ...]] = {}
        self.drawn: dict[str, tuple[Scene, ...]] = {}
        """The same faces with their own element boxes, which equal looks need not share."""
        self.captions: dict[str, str] = {}
        self.shapes: list[FaceOutline] = []
        self._shapes: dict[object, int] = {}
        self._looks: dict[int, str] = {}
        # Scenes are known by identity, which holds since the earlier instance keeps them alive.
        known = earlier._looks if earlier else {}
        for composed in composition.components if composition else ():
            for piece in composed.pieces:
                self._add(piece.id, named_faces(piece), composed, not piece.pages, known)
                self.captions[piece.id] = caption(piece, composed.component)
            if composed.guides:
                self._add(guides_id(composed), guide_faces(composed), composed, False, known)

    def _add(
        self,
        name: str,
        scenes: Iterator[tuple[str, Scene]],
        composed: Composed,
        is_cut: bool,
        known: dict[int, str],
    ) -> None:
        faces, drawn = [], []
        for side, scene in scenes:
            picture = self._looks[id(scene)] = known.get(id(scene)) or look_hash([scene])
            self.scenes[picture] = scene
            faces.append(FaceView(side, picture, self._shape(scene, composed, is_cut)))
            drawn.append(scene)
        self.faces[name], self.drawn[name] = tuple(faces), tuple(drawn)

    def _shape(self, scene: Scene, composed: Composed, is_cut: bool) -> int:
        size, component = scene.size, composed.component
        name = component.name, size, is_cut
        if name not in self._shapes:
            self._shapes[name] = len(self.shapes)
            trim = path_data(scene.trim) if is_cut else ""
            # A piece that folds has several panels, and no one safe zone.
            flat = is_cut and size == component.size
            safe = CUTS[component.shape](size.box.grown(-safe_margin(size))) if flat else ()
            self.shapes.append(FaceOutline(size.width, size.height, trim, path_data(safe)))
        return self._shapes[name]


def guides_id(composed: Composed) -> str:
    return f"{composed.component.name}/"
