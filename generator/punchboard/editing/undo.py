"""The edits that were saved, so that they can be taken back and made again, across files."""

from collections.abc import Sequence

from msgspec import Struct

from punchboard.editing.draft import ChangedElsewhere, FileChange
from punchboard.editing.saving import save
from punchboard.problems import Invalid

_MOST_STEPS = 500
_MOST_BYTES = 200_000_000


class SavedEdit(Struct, frozen=True):
    label: str
    """What it did, in a designer's words, such as "Move the title"."""
    changes: tuple[FileChange, ...]
    series: str = ""
    """Edits of one series that follow each other, such as nudges, are undone together."""


class UndoHistory:
    def __init__(self) -> None:
        self._done: list[SavedEdit] = []
        self._undone: list[SavedEdit] = []

    @property
    def labels(self) -> tuple[str | None, str | None]:
        """What undo would take back, and what redo would make again."""
        undo, redo = (steps[-1].label if steps else None for steps in (self._done, self._undone))
        return undo, redo

    def save(self, label: str, changes: Sequence[FileChange], series: str = "") -> None:
        if not changes:
            return
        save(changes)
        edit = SavedEdit(label, tuple(changes), series)
        if self._done and not self._undone and (joined := _joined(self._done[-1], edit)):
            self._done[-1] = joined
        else:
            self._done.append(edit)
        self._undone.clear()
        while len(self._done) > _MOST_STEPS or (self._done[1:] and self._size() > _MOST_BYTES):
            del self._done[0]

    def undo(self) -> SavedEdit | None:
        return self._step(self._done, self._undone)

    def redo(self) -> SavedEdit | None:
        return self._step(self._undone, self._done)

    def _step(self, source: list[SavedEdit], target: list[SavedEdit]) -> SavedEdit | None:
        """Reverse the last edit of one list, and add that reversal to the other."""
        if not source:
            return None
        edit = source[-1]
        back = tuple(FileChange(one.path, one.after, one.before) for one in edit.changes)
        try:
            save(back)
        except ChangedElsewhere:
            source.pop()  # It can never succeed, and would bar the way to edits of other files.
            names = " or ".join(one.path.name for one in edit.changes[:3])
            message = f"{names} has since been changed in another program, so it was left as it is."
            raise Invalid(message) from None
        source.pop()
        target.append(SavedEdit(edit.label, back))
        return target[-1]

    def _size(self) -> int:
        changes = (change for edit in self._done for change in edit.changes)
        return sum(len(one.before or b"") + len(one.after or b"") for one in changes)


def _joined(first: SavedEdit, second: SavedEdit) -> SavedEdit | None:
    ends = [(one.path, one.after) for one in first.changes]
    starts = [(one.path, one.before) for one in second.changes]
    if not second.series or first.series != second.series or ends != starts:
        return None
    pairs = zip(first.changes, second.changes, strict=True)
    changes = tuple(FileChange(old.path, old.before, new.after) for old, new in pairs)
    return SavedEdit(second.label, changes, second.series)
