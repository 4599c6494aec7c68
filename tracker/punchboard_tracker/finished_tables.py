"""What guests may still do at a finished table: correct its result, and follow its rematch."""

import time

from msgspec import structs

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


def as_guests_see_it(store: Store, table: StoredTable) -> StoredTable:
    """Return the table without the code of its rematch, unless that is theirs to join.

    It is while the rematch goes on, with one of the same players. Otherwise one evening's code
    would open every table after it.
    """
    rematch = store.table(table.rematch) if table.rematch else None
    if rematch is None:
        return table
    names = [{name.casefold() for name in one.play.setup.players} for one in (table, rematch)]
    is_theirs = names[0] & names[1] and not (rematch.state.is_over or rematch.rematch)
    return table if is_theirs else structs.replace(table, rematch=None)
