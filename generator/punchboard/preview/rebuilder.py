"""Reads and draws a game again after a save, redrawing only the pieces that it changed."""

import secrets
import threading
from collections.abc import Hashable
from pathlib import Path

from msgspec import Struct

from punchboard.compose.piece_cache import PieceCache
from punchboard.define.files.folder import FileLog
from punchboard.define.game import Game
from punchboard.define.load import load_game, locate
from punchboard.define.tables.table import TableOptions
from punchboard.output.folder import Progress, unwatched
from punchboard.pipeline import Composition, check_rules, compose
from punchboard.preview.print_check import print_problems
from punchboard.problems import Problem, Problems


class LoadedGame(Struct, frozen=True):
    """A game as its files stood at one moment. `game` is None if they have errors."""

    game: Game | None
    problems: tuple[Problem, ...]
    files: FileLog
    revision: str


class RebuiltGame(Struct, frozen=True):
    """The game drawn after one save. With errors, `composition` lacks some pieces, or is None."""

    composition: Composition | None
    problems: tuple[Problem, ...]
    print_problems: tuple[Problem, ...] = ()
    """What a build would meet once every piece is drawn. The pieces can still be shown."""

    @property
    def is_broken(self) -> bool:
        return any(problem.level == "error" for problem in self.problems)


class Rebuilder:
    """Any thread may call `load`. The other methods are for the one that watches the files."""

    def __init__(self, source: str, table: TableOptions, progress: Progress = unwatched) -> None:
        """Raise `BuildError` if there is no such source."""
        # Found once: while game.yaml is being replaced, its folder would pass for one of images.
        self.source = locate(source) or source
        self.table = table
        self.cache = PieceCache()
        self._progress = progress
        self._loading = threading.Lock()
        self._loaded: LoadedGame | None = None
        self._logs: tuple[FileLog, ...] = ()
        """Of every file that the last rebuild looked for."""

    def load(self) -> LoadedGame:
        """Return the game as its files are now. They are read again only if any has changed."""
        with self._loading:
            if self._loaded is None or self._loaded.files.changed():
                self._loaded = self._read()
            return self._loaded

    def start_over(
        self, source: str | Path | None = None, table: TableOptions | None = None
    ) -> None:
        """Forget all that was read and drawn, and go on with another source if one is given."""
        with self._loading:
            self.source, self.table = source or self.source, table or self.table
            self._loaded, self.cache = None, PieceCache()

    def rebuild(self) -> RebuiltGame:
        loaded, drawing, problems, composition = self.load(), FileLog(), Problems(), None
        self._logs = loaded.files, drawing
        problems.add(loaded.problems)
        if loaded.game:
            with problems.collecting():
                check_rules(loaded.game)
            with problems.collecting():
                composition = compose(loaded.game, problems, self._progress, self.cache, drawing)
        rebuilt = RebuiltGame(composition, tuple(problems))
        if composition and not rebuilt.is_broken:
            return RebuiltGame(composition, rebuilt.problems, print_problems(composition))
        return rebuilt

    def changed(self) -> dict[Path, Hashable]:
        """Return the files that were saved since the last rebuild looked for them."""
        return {path: stamp for log in self._logs for path, stamp in log.changed().items()}

    def folders(self) -> frozenset[Path]:
        return frozenset(folder for log in self._logs for folder in log.folders())

    def _read(self) -> LoadedGame:
        files, problems, game = FileLog(), Problems(), None
        if isinstance(self.source, Path):
            files.note(self.source)  # It is awaited even while it is missing.
        with problems.collecting():
            game = load_game(self.source, problems, self.table, files)
        return LoadedGame(game, tuple(problems), files, secrets.token_hex(6))
