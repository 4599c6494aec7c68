"""When a guest's page can no longer change how a play ended."""

import time

from punchboard.play.events import AbandonEvent, Event, FinishEvent, UndoEvent
from punchboard_tracker.store import Store, StoredTable

OPEN_SECONDS = 15 * 60
"""For so long after its results were shown, anyone at the table can correct a play."""


def changes_old_result(store: Store, table: StoredTable, event: Event) -> bool:
    """Return whether this is a new event that would change a result which the table has left."""
    if not (table.state.is_over and isinstance(event, UndoEvent | FinishEvent | AbandonEvent)):
        return False
    if store.line(table.code, event.id):
        return False
    closing = (one for type in ("finish", "ready") for one in store.lines_of_type(table.code, type))
    shown = max([table.state.ended or 0, *(line.entry.at for line in closing)])
    return bool(table.rematch) or time.time() - shown >= OPEN_SECONDS
