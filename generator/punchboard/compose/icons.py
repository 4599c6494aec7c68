"""Icons by name: a game's own, the bundled ones and files. Each is made once for each colour."""

from msgspec import Struct

from punchboard.compose.art.files import Drawing, find_object, load_art
from punchboard.compose.art.recolouring import in_one_colour
from punchboard.compose.file_cache import FileCache
from punchboard.compose.outlines import rectangle
from punchboard.compose.path_data import parse_path
from punchboard.compose.reads import ReadRecorder
from punchboard.compose.scene import Bitmap, Group, Image, Node, Path
from punchboard.define.colours import Colour
from punchboard.define.editions.wording import Wording
from punchboard.define.files.folder import GameFolder
from punchboard.define.game import Game
from punchboard.define.icons import GRID, Icon, bundled_icon, search_icons
from punchboard.geometry import Box, Size, onto
from punchboard.names import key, nearest
from punchboard.problems import Invalid, located, quoted


class LoadedIcon(Struct, frozen=True, eq=False):
    """An icon's art. `colour` is the one that it was given under the game's `icons`, if any."""

    art: Icon | Drawing | Bitmap
    size: Size
    colour: Colour | None = None

    @property
    def aspect(self) -> float:
        return self.size.width / self.size.height


class IconSet:
    def __init__(
        self, game: Game | None, folder: GameFolder | None, files: FileCache, recorder: ReadRecorder
    ) -> None:
        self._folder, self._files, self._recorder = folder, files, recorder
        self._wording = game.wording if game else Wording()
        self._credited: set[Icon] = set()
        self._found: dict[str, LoadedIcon | None] = {}
        self._drawn: dict[tuple[LoadedIcon, Colour | None], tuple[str, tuple[Node, ...]]] = {}
        self._advice: dict[str, str] = {}
        self._own: dict[str, LoadedIcon] = {}
        for name, named in game.icons.items() if game else ():
            with located(named.at):
                if not (loaded := self._loaded(named.icon)):
                    raise Invalid(self.advice(named.icon), "unknown-icon")
            self._own[name] = LoadedIcon(loaded.art, loaded.size, named.colour)

    def find(self, name: str) -> LoadedIcon | None:
        self._recorder.note("icon", name)
        if name not in self._found:
            self._found[name] = self._own.get(key(name)) or self._loaded(name)
        return self._found[name]

    def is_own(self, name: str) -> bool:
        """Say whether the game lists this name under its `icons`."""
        self._recorder.note("icon", name)
        return key(name) in self._own

    def adopt(self, name: str, loaded: LoadedIcon) -> None:
        """Let a drawing that is in no file, such as a piece, be found as an icon."""
        self._found[name] = loaded

    def digest(self, name: str) -> tuple[str, Colour | None] | None:
        """Return an icon's art in short and its own colour, to tell whether either has changed."""
        if not (loaded := self.find(name)):
            return None
        return loaded.art.name if isinstance(loaded.art, Icon) else loaded.art.digest, loaded.colour

    def advice(self, name: str) -> str:
        """Return what to tell someone who asked for an icon that does not exist."""
        if name not in self._advice:
            # Each search reads every name, so a column of nonsense gets only a few.
            searched = search_icons(name[:80]) if len(self._advice) < 20 and name[2:] else []
            close = [*nearest(name, self._own), *searched][:3]
            hint = f"Did you mean {' or '.join(map(quoted, close))}? " if close else ""
            if not name[2:]:  # One or two characters are a symbol of the game's own.
                hint += "Add it under icons. "
            self._advice[name] = (
                f"There is no icon {quoted(name)}. {hint}Find one with: punchboard icons WORD"
            )
        return self._advice[name]

    def draw(
        self, loaded: LoadedIcon, box: Box, usual: Colour, chosen: Colour | None = None
    ) -> Node:
        """Draw the icon over a box. A file keeps its own colours unless one is chosen for it."""
        if isinstance(loaded.art, Bitmap):
            return Group((Image(loaded.art, box),), clip=rectangle(box))
        colour = chosen or loaded.colour or (usual if isinstance(loaded.art, Icon) else None)
        if (loaded, colour) not in self._drawn:
            self.credit(loaded)
            self._drawn[loaded, colour] = _coloured(loaded.art, colour)
        name, nodes = self._drawn[loaded, colour]
        return Group(nodes, onto(loaded.size.box, box), name=name)

    def credit(self, loaded: LoadedIcon | None) -> None:
        """Name this icon's artists in the credits, if it is a bundled one."""
        if loaded and isinstance(loaded.art, Icon):
            self._credited.add(loaded.art)

    def credits(self) -> str:
        """Return the credit that the bundled icons' licence asks for, if any was drawn."""
        icons = self._credited
        names = {artist.replace("-", " ").title() for icon in icons for artist in icon.artists}
        artists = ", ".join(sorted(names))
        return self._wording.say("icon_credits", artists=artists) if icons else ""

    def _loaded(self, name: str) -> LoadedIcon | None:
        if icon := bundled_icon(name):
            return LoadedIcon(icon, Size(GRID, GRID))
        if not self._folder or "." not in name:
            return None
        file = self._folder.find_file(name)
        art = self._files.load(load_art, file) if file else None
        if not (art := art or find_object(name, self._folder.find_file, self._files)):
            return None
        return LoadedIcon(
            art, art.size if isinstance(art, Drawing) else Size(art.width, art.height)
        )


def _coloured(art: Icon | Drawing, colour: Colour | None) -> tuple[str, tuple[Node, ...]]:
    tint = f" {colour.hex} {colour.alpha:.2f}" if colour else ""
    if isinstance(art, Icon):
        return f"icon {art.name}{tint}", (Path(parse_path(art.path), colour),)
    nodes = tuple(in_one_colour(node, colour) for node in art.nodes) if colour else art.nodes
    return f"drawing {art.digest}{tint}", nodes
