"""The pictures of a Tabletop Simulator export, each with the address that it will have."""

from urllib.parse import quote, unquote

from punchboard.compose.hashes import look_hash
from punchboard.compose.scene import Scene
from punchboard.export.request import ExportRequest
from punchboard.geometry import INCH, Size
from punchboard.output.formats import Picture

DPI = 300
MOST_PIXELS = 4096


class Textures:
    def __init__(self, request: ExportRequest) -> None:
        self.pictures: dict[str, Picture] = {}
        self._address = request.address
        self._known: dict[str, str] = {}

    def add(self, name: str, scene: Scene, pixels: tuple[int, int] | None = None) -> str:
        """The picture's URL. A look that is already here is not added again."""
        # The table keeps a picture by its address for good, so a change needs a new name.
        digest = look_hash((scene,))
        file = self._known.setdefault(digest, f"images/{name}-{digest[:10]}.png")
        self.pictures.setdefault(file, (scene, pixels or fitting(scene.size)))
        return address_of(file, self._address)


def address_of(file: str, folder: str) -> str:
    """Return a file's URL. The table takes a local one as a path, with its spaces as they are."""
    return f"{unquote(folder)}/{file}" if folder.startswith("file:") else f"{folder}/{quote(file)}"


def fitting(size: Size, columns: int = 1, rows: int = 1) -> tuple[int, int]:
    """The pixels of a grid of faces: whole ones for each face, and no more than the table takes."""
    across, down = MOST_PIXELS // columns / size.width, MOST_PIXELS // rows / size.height
    density = min(DPI / INCH, across, down)
    width, height = (max(1, round(mm * density)) for mm in (size.width, size.height))
    return width * columns, height * rows
