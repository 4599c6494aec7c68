"""Keeps Python's garbage collector from pausing between a save and its picture."""

import gc
import time

_QUIET = 20  # seconds without a save, after which a pause is unlikely to be noticed
_MOST_DRAWINGS = 100  # between collections, however closely the saves follow each other
_NEW_OBJECTS = 50_000  # between the small collections, so that reading a large table needs none


class CollectionTimer:
    """A full collection walks every drawn piece, which for thousands takes longer than an edit.

    So what a drawing leaves is frozen. It is still freed once nothing refers to it, and only
    its cycles wait for a quiet moment.
    """

    def __init__(self) -> None:
        self._drawings, self._drawn_at = 0, 0.0
        gc.set_threshold(_NEW_OBJECTS)

    def after_drawing(self) -> None:
        gc.freeze()
        self._drawings += 1
        self._drawn_at = time.monotonic()

    def while_waiting(self) -> None:
        is_quiet = time.monotonic() - self._drawn_at > _QUIET
        if self._drawings >= (1 if is_quiet else _MOST_DRAWINGS):
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._drawings = 0
