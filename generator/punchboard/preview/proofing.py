"""Reads and draws a game again after a save, doing no more than the save calls for."""

from collections.abc import Collection
from pathlib import Path

from msgspec import Struct

from punchboard.compose.piece_cache import PieceCache
from punchboard.define.files.paths import lookout
from punchboard.define.load import load_game, locate
from punchboard.define.tables.table import TableOptions
from punchboard.pipeline import Composition, check_rules, compose
from punchboard.preview.sources import Sources
from punchboard.problems import Problem, Problems

_WORDS_ONLY = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".md")
"""Files that reach a piece only through its row or its prose, which are compared anyway."""


class Proof(Struct, frozen=True):
    """With errors, `composition` lacks some pieces, or is None."""

    composition: Composition | None
    problems: tuple[Problem, ...]

    @property
    def is_broken(self) -> bool:
        return any(problem.level == "error" for problem in self.problems)


class Proofer:
    """Raises `BuildError` if there is no such source."""

    def __init__(self, source: str, table: TableOptions) -> None:
        # Found once: while game.yaml is being replaced, its folder would pass for one of images.
        self.source = locate(source) or source
        self.table = table
        self.sources = Sources()
        self._kept = PieceCache()

    def proof(self, saved: Collection[Path] = ()) -> Proof:
        """With nothing named as saved, everything is read and drawn anew."""
        if not saved or any(path.suffix.lower() not in _WORDS_ONLY for path in saved):
            self.sources, self._kept = Sources(), PieceCache()
        for path in saved:
            self.sources.forget(path)
        if isinstance(self.source, Path):
            self.sources.note(self.source)
        problems, composition = Problems(), None
        with lookout(self.sources.note), problems.collecting():
            game = load_game(self.source, problems, self.table)
            with problems.collecting():
                check_rules(game)
            composition = compose(game, problems, kept=self._kept)
        return Proof(composition, tuple(problems))
