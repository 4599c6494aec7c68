"""What is on show: the last good drawing, its marks, and the problems of the latest save."""

import secrets
import threading
from collections import deque
from collections.abc import Sequence

from msgspec import Struct, structs

from punchboard.compose.scene import Scene
from punchboard.pipeline import Composition
from punchboard.preview.face_pictures import FacePictures
from punchboard.preview.marks import UnmarkedGame
from punchboard.preview.rebuilder import RebuiltGame
from punchboard.preview.view import View, as_difference, game_view, pieces_of
from punchboard.versions.facts import facts_of
from punchboard.versions.keys import KeyedPieces

_VIEWS_KEPT = 3


class Snapshot(Struct, frozen=True):
    view: View
    composition: Composition | None
    pictures: FacePictures
    keyed: KeyedPieces


class PreviewState:
    """Holds what the preview shows. It is safe to share between threads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._snapshot: Snapshot | None = None
        self._unmarked: UnmarkedGame | None = None
        """None until the game has been drawn without errors."""
        self._recent: deque[View] = deque(maxlen=_VIEWS_KEPT)

    def snapshot(self) -> Snapshot | None:
        """Return what is on show, or None before the first drawing."""
        with self._lock:
            return self._snapshot

    def view(self, known: str = "") -> View | None:
        """Return what is on show, without the pieces that the view of that revision had too."""
        recent = list(self._recent)
        earlier = next((view for view in recent if view.revision == known), None)
        return as_difference(recent[-1], earlier) if earlier else recent[-1] if recent else None

    def scene(self, picture: str) -> Scene | None:
        """Find a face that is on show, or that a removed piece had."""
        sources = (one.pictures.scenes for one in (self._snapshot, self._unmarked) if one)
        return next((scenes[picture] for scenes in sources if picture in scenes), None)

    def would_lose_pieces(self, rebuilt: RebuiltGame) -> bool:
        shown = self._snapshot.composition if self._snapshot else None
        return len(pieces_of(rebuilt.composition)) < len(pieces_of(shown))

    def put(self, rebuilt: RebuiltGame, saved: Sequence[str]) -> None:
        with self._lock:
            shown = self._snapshot
            outdated = rebuilt.is_broken and self._unmarked is not None
            composition = shown.composition if shown and outdated else rebuilt.composition
            keyed = shown.keyed if shown else KeyedPieces()
            if composition and not outdated:
                keyed = keyed.followed_by(facts_of(composition.components))
            pictures = FacePictures(composition, shown.pictures if shown else None)
            if self._unmarked is None and not rebuilt.is_broken:
                self._unmarked = UnmarkedGame(keyed, pictures)
            found = dict.fromkeys([*rebuilt.problems, *rebuilt.print_problems])
            problems = tuple(sorted(found, key=lambda problem: problem.level != "error"))
            view = View(revision="", saved=saved, problems=problems, outdated=outdated, game=None)
            self._show(Snapshot(view, composition, pictures, keyed))

    def clear_marks(self) -> None:
        with self._lock:
            if (shown := self._snapshot) and self._unmarked is not None:
                self._unmarked = UnmarkedGame(shown.keyed, shown.pictures)
                self._show(shown)

    def _show(self, snapshot: Snapshot) -> None:
        view, keyed, game = snapshot.view, snapshot.keyed, None
        if composition := snapshot.composition:
            unmarked = self._unmarked or UnmarkedGame(keyed, snapshot.pictures)
            game = game_view(composition, snapshot.pictures, view.problems, keyed, unmarked)
        # Not a count, or a page left open could take a restarted server's view for its own.
        view = structs.replace(view, revision=secrets.token_hex(6), game=game)
        self._recent.append(view)
        self._snapshot = structs.replace(snapshot, view=view)
