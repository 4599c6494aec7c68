"""The game that is open in the studio: its files as they are now, its pieces, and its edits."""

import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec import Struct, structs

from punchboard.bundled import bundled
from punchboard.define.files.folder import file_stamp
from punchboard.define.files.paths import is_yaml
from punchboard.define.game import Component, Game
from punchboard.define.tables.table import TableOptions
from punchboard.editing.draft import TEXTS, Draft, FileChange, version_of
from punchboard.editing.game_file import check_syntax, game_file_for
from punchboard.editing.undo import SavedEdit, UndoHistory
from punchboard.editing.yaml_edits import YamlFile
from punchboard.export.targets import Export
from punchboard.preview.notes import NoteReader
from punchboard.preview.rebuilder import Rebuilder
from punchboard.preview.state import PreviewState
from punchboard.preview.watcher import Watcher
from punchboard.problems import BuildError, Invalid, quoted
from punchboard.studio.activity import Activity
from punchboard.studio.printing.printer import Printer
from punchboard.studio.row_drawing import RowDrawer


class EditRequest(Struct, frozen=True, kw_only=True):
    """What the page sends with every edit."""

    label: str
    versions: dict[str, str]
    """The version of each file as the page last saw it."""
    series: str = ""


class EditAnswer(Struct, frozen=True):
    tick: int
    versions: dict[str, str]
    """The new versions of the files that it wrote."""
    label: str = ""
    result: object = None


class OpenGame:
    def __init__(
        self, source: str, table: TableOptions, activity: Activity, db: Path | None
    ) -> None:
        """Raise `BuildError` if there is no such source."""
        self.rebuilder = Rebuilder(source, table, activity.giving_way)
        self.state = PreviewState()
        self.watcher = Watcher(self.rebuilder, self.state, activity.announce)
        self.drawer = RowDrawer(self.rebuilder)
        self.notes = NoteReader(db)
        self.printer = Printer(self.rebuilder, self.state)
        self.last_export: Export | None = None
        self.history = UndoHistory()
        self.edited: set[str] = set()
        """The names of the files that any edit has changed."""
        self._activity = activity
        self._editing = threading.Lock()
        self._opened = self.rebuilder.source, table
        self._written: Path | None = None
        """The game file that an edit made for a bare spreadsheet."""

    @property
    def folder(self) -> Path:
        source = self.rebuilder.source
        return source.parent if isinstance(source, Path) else Path.cwd()

    @property
    def file(self) -> Path | None:
        """The game file, or None for a bare spreadsheet, a link or a folder of pictures."""
        source = self.rebuilder.source
        return source if isinstance(source, Path) and is_yaml(source) else None

    @property
    def is_bundled(self) -> bool:
        return self.folder.is_relative_to(bundled("layouts").resolve())

    def game(self) -> Game:
        """Return the game as its files are now, or raise `BuildError`."""
        loaded = self.rebuilder.load()
        if loaded.game is None:
            raise BuildError(loaded.problems)
        return loaded.game

    def last_game(self) -> Game:
        """Return the game as its files are now or, while they have errors, as it was last drawn."""
        return self.rebuilder.load().game or self.drawn_game() or self.game()

    def drawn_game(self) -> Game | None:
        """Return the game as it was last drawn, which its files may since have left behind."""
        shown = self.state.snapshot()
        return shown.composition.game if shown and shown.composition else None

    def component(self, name: str, game: Game | None = None) -> Component:
        components = (game or self.game()).components
        if found := next((one for one in components if one.name == name), None):
            return found
        raise Invalid(f"The game has no {quoted(name)} any more.", "unknown-component")

    def game_file(self, draft: Draft) -> YamlFile:
        """Return the game file to edit. For a bare spreadsheet, one is first written beside it."""
        if self.file is None and not (self._written and draft.exists(self._written.name)):
            name = "game.yaml"
            if draft.exists(name) or draft.exists("game.yml"):
                name = f"{self.game().slug}.yaml"
            source, table = self._opened
            text = game_file_for(self.game(), source, table)
            self._written = self.folder / draft.add("", name, text.encode())
        file = self.file or self._written
        assert file
        return YamlFile(draft, file.name)

    def edit(self, request: EditRequest, change: Callable[[Draft], object]) -> EditAnswer:
        """Save what `change` does to a draft as one step that can be undone."""
        if self.is_bundled:
            raise Invalid("This game came with Punchboard. Make your own copy to change it.")
        with self._editing:
            draft = Draft(self.folder, request.versions)
            result = change(draft)
            changes = draft.changes()
            check_syntax(changes, self.file or self._written)
            self.history.save(request.label[:100], changes, request.series)
            return structs.replace(self._saved(changes), result=result)

    def undo(self) -> EditAnswer:
        return self._step(self.history.undo)

    def redo(self) -> EditAnswer:
        return self._step(self.history.redo)

    def versions(self, stamps: Mapping[Path, object]) -> dict[str, str]:
        """Return the versions of the files that can be edited, by their paths from the folder."""
        folder, texts = self.folder, (one for one in stamps if one.suffix.lower() in TEXTS)
        real = {path.resolve(): stamps[path] for path in texts}
        own = (path for path in real if path.is_relative_to(folder))
        return {path.relative_to(folder).as_posix(): version_of(real[path]) for path in own}

    def close(self) -> None:
        self.watcher.stop()

    def _step(self, step: Callable[[], SavedEdit | None]) -> EditAnswer:
        with self._editing:
            try:
                edit = step() or SavedEdit("", ())
            except Invalid:
                self._activity.announce()  # The step may have been dropped.
                raise
            return structs.replace(self._saved(list(edit.changes)), label=edit.label)

    def _saved(self, changes: list[FileChange]) -> EditAnswer:
        for change in changes:
            if change.path == self._written and None in (change.before, change.after):
                source = self._opened if change.after is None else (change.path, TableOptions())
                self.rebuilder.start_over(*source)
                self.watcher.read_again()
        self.edited |= {change.path.name for change in changes}
        versions = self.versions({change.path: file_stamp(change.path) for change in changes})
        return EditAnswer(self._activity.announce(), versions)
