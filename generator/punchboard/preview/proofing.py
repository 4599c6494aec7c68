"""Reads and draws a game again after a save, redrawing only the pieces that it changed."""

from pathlib import Path

from msgspec import Struct

from punchboard.compose.piece_cache import PieceCache
from punchboard.define.files.folder import FileLog
from punchboard.define.load import load_game, locate
from punchboard.define.tables.table import TableOptions
from punchboard.pipeline import Composition, check_rules, compose
from punchboard.problems import Problem, Problems


class Proof(Struct, frozen=True):
    """The game after one save. With errors, `composition` lacks some pieces, or is None."""

    composition: Composition | None
    problems: tuple[Problem, ...]

    @property
    def is_broken(self) -> bool:
        return any(problem.level == "error" for problem in self.problems)


class Proofer:
    def __init__(self, source: str, table: TableOptions) -> None:
        """Raise `BuildError` if there is no such source."""
        # Found once: while game.yaml is being replaced, its folder would pass for one of images.
        self.source = locate(source) or source
        self.table = table
        self.files = FileLog()
        """Every file that the last rebuild looked for."""
        self._cache = PieceCache()

    def forget_pieces(self) -> None:
        self._cache = PieceCache()

    def rebuild(self) -> Proof:
        self.files, problems, composition = FileLog(), Problems(), None
        if isinstance(self.source, Path):
            self.files.note(self.source)  # It is awaited even while it is missing.
        with problems.collecting():
            game = load_game(self.source, problems, self.table, self.files)
            with problems.collecting():
                check_rules(game)
            composition = compose(game, problems, cache=self._cache, log=self.files)
        return Proof(composition, tuple(problems))
