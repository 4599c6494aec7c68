"""When a table's code leads on to its rematch."""

from msgspec import structs

from punchboard_tracker.store import Store, StoredTable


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
