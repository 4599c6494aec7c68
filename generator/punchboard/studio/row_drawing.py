"""Draws single rows straight from the saved files, so that what is on screen need not wait."""

import threading
from collections import OrderedDict
from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.composer import Composer
from punchboard.compose.hashes import look_hash
from punchboard.compose.pieces import Piece
from punchboard.compose.scene import Scene
from punchboard.define.game import Component, Game
from punchboard.preview.rebuilder import Rebuilder
from punchboard.problems import Problem, Problems

_SCENES_KEPT = 1000


class DrawnRow(Struct, frozen=True):
    """One entry of a component. `piece` is None if `problems` holds an error."""

    piece: Piece | None
    problems: tuple[Problem, ...]


class RowDrawer:
    def __init__(self, rebuilder: Rebuilder) -> None:
        self._rebuilder = rebuilder
        self._lock = threading.Lock()
        self._scenes: OrderedDict[str, Scene] = OrderedDict()

    def draw(self, game: Game, component: Component, places: Sequence[int]) -> list[DrawnRow]:
        """Draw the entries at these places. Art and fonts that are unchanged stay loaded."""
        composer = Composer(game, Problems(), files=self._rebuilder.cache.files)
        return [DrawnRow(*composer.row(component, place)) for place in places]

    def picture_of(self, scene: Scene) -> str:
        """Return a name that changes with a face's look, and by which `scene` finds it again."""
        name = look_hash([scene])
        with self._lock:
            self._scenes[name] = scene
            self._scenes.move_to_end(name)
            if len(self._scenes) > _SCENES_KEPT:
                self._scenes.popitem(last=False)
        return name

    def scene(self, picture: str) -> Scene | None:
        return self._scenes.get(picture)
