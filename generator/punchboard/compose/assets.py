"""Everything that a game's faces can ask for by name. Each request goes into the read record."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.compose.art.files import Drawing, find_object, load_art
from punchboard.compose.contents import contents_of
from punchboard.compose.file_cache import FileCache
from punchboard.compose.reads import AssetRead, ReadRecorder
from punchboard.compose.scene import Bitmap
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import Colour, parse_colour
from punchboard.define.elements import Style, Template
from punchboard.define.files.folder import FileLog, GameFolder
from punchboard.define.game import Game
from punchboard.define.templates import ElementTable, ReferenceReader, TableSource
from punchboard.define.yaml.nodes import Scalar
from punchboard.expressions.cells import Result
from punchboard.names import key
from punchboard.problems import BuildError, Invalid

if TYPE_CHECKING:
    from punchboard.compose.shown.catalogue import DrawFaces, PieceCatalogue, ShownPiece

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
"""The endings that are tried for an image whose name has none."""


class Assets:
    """The one way by which a face reaches a file.

    A file whose name is worked out while a face is drawn cannot be known to `define`. Those are
    art, icons and fonts, and a template file that a cell names, as in `use: $layout`.
    """

    def __init__(
        self,
        game: Game,
        log: FileLog | None = None,
        files: FileCache | None = None,
        draw_faces: "DrawFaces | None" = None,
    ) -> None:
        self._draw_faces = draw_faces
        self.game = game
        self.folder = GameFolder(game.folder, log)
        self.recorder = ReadRecorder()
        self._files = files or FileCache()
        self.typesetter = Typesetter(game, self.folder, self._files, self.recorder)
        self._references = ReferenceReader(self.folder, game.references)
        self._image_files: dict[tuple[str, str], Path | None] = {}
        self._colours: dict[str, Colour] = {}
        self._art: dict[tuple[str, str], Bitmap | Drawing | None] = {}

    def colour(self, text: str) -> Colour:
        self.recorder.note("colour", text)
        if text not in self._colours:
            self._colours[text] = parse_colour(text, self.game.colours)
        return self._colours[text]

    def own_colour(self, name: str) -> Colour | None:
        """Return the colour of that name under the game's `colours`, and never one of CSS."""
        self.recorder.note("colour", name)
        return self.game.colours.get(key(name))

    def style(self, name: str) -> Style | None:
        self.recorder.note("style", name)
        return self.game.styles.get(key(name))

    def template(self, name: str) -> Template:
        self.recorder.note("template", name)
        return self._references.template(name)

    def table(self, source: TableSource) -> ElementTable:
        data = source.data
        self.recorder.note("table", data.text if isinstance(data, Scalar) else data.at.file, source)
        return self._references.table(source)

    def image(self, name: str, row_file: str) -> Bitmap | Drawing | None:
        """Return the art of that name from the game's folder, or else from beside `row_file`."""
        self.recorder.note("image", name, row_file)
        if (name, row_file) not in self._art:
            file = self.image_file(name, row_file)
            art = self._files.load(load_art, file) if file else None
            find_file = partial(self.image_file, row_file=row_file)
            self._art[name, row_file] = art or find_object(name, find_file, self._files)
        return self._art[name, row_file]

    def image_file(self, name: str, row_file: str) -> Path | None:
        if (name, row_file) not in self._image_files:
            beside = self.folder.find_file(row_file)
            folders = [self.folder, *([self.folder.at(beside.parent)] if beside else [])]
            files = (at.find_file(name + end) for at in folders for end in ("", *IMAGE_SUFFIXES))
            self._image_files[name, row_file] = next(filter(None, files), None)
        return self._image_files[name, row_file]

    @cached_property
    def catalogue(self) -> "PieceCatalogue":
        """The game's pieces by id. A face asks for them through `pieces`."""
        from punchboard.compose.shown.catalogue import PieceCatalogue

        assert self._draw_faces, "Only a composer's assets can draw pieces."
        return PieceCatalogue(self.game, self._draw_faces)

    def pieces(self, name: str, most: int = 1) -> "tuple[ShownPiece, ...]":
        """Return the piece of an id, or up to `most` pieces of the component of that name."""
        self.recorder.note("piece", name, str(most))
        return self.catalogue.find(name, most)

    def contents(self) -> dict[str, Result]:
        self.recorder.note("contents", "components")
        return contents_of(self.game)

    def value_of(self, read: AssetRead) -> object:
        """Return what a face would get if it made this request now, or None if it would fail."""
        try:
            return self._value_of(read)
        except (Invalid, BuildError):
            return None

    def _value_of(self, read: AssetRead) -> object:
        match read.kind:
            case "colour":
                return self.colour(read.name)
            case "style":
                return self.style(read.name)
            case "font":
                return self.typesetter.fonts.digests(read.name)
            case "icon":
                return self.typesetter.icon_set.digest(read.name)
            case "image":
                art = self.image(read.name, str(read.source))
                return art.digest if isinstance(art, Drawing) else art
            case "template":
                return self.template(read.name)
            case "piece":
                found = self.pieces(read.name, int(str(read.source)))
                return [(one.is_card, one.front.hash, one.back and one.back.hash) for one in found]
            case "contents":
                return self.contents()
            case "table":
                assert isinstance(read.source, TableSource)
                return self.table(read.source)
